"""Read rich text (RTF), with striprtf's tables of its control words and code pages.

striprtf's own function gives plain text, in which hidden words show and a table's cells and superscripts are lost.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from printgen.base import limits
from printgen.base.messages import msg
from printgen.inputs import zips
from printgen.inputs.documents.model import HEADING, SYMBOL_FONTS, Block, Cell, Look, Run, paragraph, table

_TOKEN = rb"(?s)\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|((?:\\'[\da-fA-F]{2}|[^\\{}])++)|\\(.)|([{}])"
_MOST_MARKS = 1_000_000
_TEXT_BOX = ("shp", "shpinst", "shpgrp", "shptxt")
_SKIPPED = ("listtext", "pntext", "nonshppict")


class _State(NamedTuple):
    """What a group in braces inherits, and what is restored at its end."""

    look: Look = Look()
    place: str = ""  # "fonttbl", "stylesheet", "shp" or "skipped", or nothing for the text
    font: int = 0
    fallback: int = 1  # characters that follow a Unicode one, for old programs
    style: int = 0
    linked: bool = False
    in_table: bool = False
    level: int | None = None


def read_rtf(data: bytes) -> list[Block]:
    """Raise DamagedZip if the file is cut short or its bytes are in no code page that it names."""
    if data.count(b"\\") + data.count(b"{") + data.count(b"}") > _MOST_MARKS:
        raise zips.TooBig(msg("{name} is too big: it has more than {limit} formatting marks.", limit=_MOST_MARKS))
    try:
        return _Reader().read(data)
    except (LookupError, ValueError):
        raise zips.DamagedZip from None


def _tokens(data: bytes) -> Iterator[tuple[str, int, bytes]]:
    """Yield each control word or brace with its number, and each stretch of text."""
    pattern, end = re.compile(_TOKEN), 0
    while token := pattern.match(data, end):
        word, number, text, symbol, brace = token.groups()
        end = token.end() + (max(int(number or 0), 0) if word == b"bin" else 0)
        name = (
            "\\" + symbol.decode("latin-1")
            if symbol in (b"{", b"}")
            else (word or symbol or brace or b"").decode("latin-1")
        )
        yield name, int(number or 1), text or b""


class _Reader:
    def __init__(self) -> None:
        self.state = _State()
        self.code_page = "cp1252"
        self.default_font = 0
        self.code_pages: dict[int, str] = {}
        self.names: dict[tuple[str, int], str] = {}  # of fonts and styles
        self.to_skip = 0
        self.is_item = self.in_link = self.shrinks = False
        self.runs: list[Run] = []
        self.blocks: list[Block] = []
        self.cell: list[Block] = []
        self.row: list[Cell] = []
        self.rows: list[list[Cell]] = []

    def read(self, data: bytes) -> list[Block]:
        from striprtf.striprtf import charset_map, destinations, specialchars

        outer: list[_State] = []
        starred = False
        for word, number, text in _tokens(data):
            place = self.state.place
            if word == "{":
                outer.append(self.state)
                if len(outer) > limits.DOCUMENT_DEPTH:
                    raise zips.TooBig(zips.TOO_DEEP)
            elif word == "}" and len(outer) == 1:
                self.state = self.state._replace(in_table=False)
                self._end_paragraph()
                return self.blocks
            elif word == "}":
                self.state, self.to_skip = outer.pop(), 0
            elif place == "skipped":
                self.in_link |= b"HYPERLINK" in text
            elif word == "fldrslt":  # what a field shows
                self.state, self.in_link = self.state._replace(linked=self.in_link), False
            elif word == "updnprop":  # LibreOffice's way to say that the next shift is in smaller type
                self.state, self.shrinks = self.state._replace(place="skipped"), True
            elif word in _TEXT_BOX:
                self.state = self.state._replace(place="" if word == "shptxt" else "shp")
            elif word in ("fonttbl", "stylesheet"):
                self.state = self.state._replace(place=word)
            elif starred or word in destinations or word in _SKIPPED:
                self.is_item |= word in ("listtext", "pntext")  # its bullet or number
                self.state = self.state._replace(place="skipped")
            elif word == "fcharset" and number in charset_map and number:
                self.code_pages[self.state.font] = charset_map[number]
            elif text:
                self._add_bytes(text)
            elif word in ("par", "\n", "\r", "cell", "nestcell", "row", "sect", "page", "column"):
                self._end(word)
            elif word in specialchars or word in ("\\{", "\\}"):
                self._add(specialchars.get(word, word[-1]))
            else:
                self._obey(word, number)
            starred = word == "*"
        raise zips.DamagedZip

    def _obey(self, word: str, number: int) -> None:
        state, look = self.state, self.state.look
        match word:
            case "u":
                self._add(chr(number % 0x10000))
                self.to_skip = state.fallback
            case "ansicpg" if number:
                self.code_page = f"cp{number}" if number != 10000 else "mac-roman"
            case "mac":
                self.code_page = "mac-roman"
            case "deff":
                self.default_font, state = number, state._replace(font=number)
            case "uc":
                state = state._replace(fallback=number)
            case "f":
                state = state._replace(font=number)
            case "s":
                state = state._replace(style=number)
            case "intbl":
                state = state._replace(in_table=True)
            case "ilvl":
                state = state._replace(level=number)
            case "pard":
                state = state._replace(style=0, in_table=False, level=None)
            case "plain":
                state, look = state._replace(font=self.default_font), Look()
            case "b":
                look = look._replace(bold=bool(number))
            case "v":
                look = look._replace(hidden=bool(number))
            case "deleted" if number:
                state = state._replace(place="skipped")
            case "fs":
                look = look._replace(size=number / 2)
            case "super" | "sub" | "nosupersub":
                look = look._replace(script="" if word == "nosupersub" else word)
            case "up" | "dn":
                script = {"up": "super", "dn": "sub"}[word] if self.shrinks else word
                look, self.shrinks = look._replace(script=script if number else ""), False
            case _:
                return
        self.state = state._replace(look=look)

    def _add_bytes(self, text: bytes) -> None:
        state = self.state
        text = re.sub(rb"\\'(..)", lambda code: bytes([int(code[1], 16)]), text.translate(None, b"\r\n"))
        text, self.to_skip = text[self.to_skip :], max(self.to_skip - len(text), 0)
        if state.place:
            key = state.place, state.font if state.place == "fonttbl" else state.style
            self.names[key] = self.names.get(key) or text.decode("latin-1").strip("; ")
        else:
            is_symbol = self.names.get(("fonttbl", state.font), "").startswith(SYMBOL_FONTS)
            self._add(text.decode("latin-1" if is_symbol else self.code_pages.get(state.font, self.code_page)))

    def _add(self, text: str) -> None:
        if not self.state.place:
            font = self.names.get(("fonttbl", self.state.font), "")
            self.runs.append((text, self.state.look._replace(font=font, linked=self.state.linked)))

    def _end(self, word: str) -> None:
        if self.state.place:
            return
        if word == "row":
            self.rows.append(self.row)
            self.row = []
        elif word == "cell":
            self.state = self.state._replace(in_table=True)
            self._end_paragraph()
            self.row.append(Cell(self.cell))
            self.cell = []
        else:
            self._end_paragraph()

    def _end_paragraph(self) -> None:
        state = self.state
        style = self.names.get(("stylesheet", state.style), "").lower() if state.style else ""
        role = HEADING if style.startswith(("heading", "title", "subtitle")) else ""
        level = (state.level or 0) if self.is_item else None
        if self.rows and not state.in_table:
            width = max(map(len, self.rows))
            self.blocks += table([[row[0]._replace(across=width)] if len(row) == 1 else row for row in self.rows])
            self.rows = []
        (self.cell if state.in_table else self.blocks).append(paragraph(self.runs, role, level))
        self.runs, self.is_item = [], False
