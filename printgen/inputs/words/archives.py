"""Check a spreadsheet's archive before calamine sees it.

calamine lays a sheet out in full, from its first cell to its last, and a failed allocation ends the whole process. So
what a sheet would take is measured here, and calamine gets a fresh archive of only the parts that were measured.
"""

import io
import re
import zipfile
import zlib
from functools import cache
from xml.parsers import expat

from printgen.errors import InputError
from printgen.inputs.words.kinds import EXTRACT, SAVE_AS_TABLE, UNPACK, not_a_list

UNPACKED_BYTES = 50_000_000
TAGS = 2_000_000
CELLS = 4_000_000
_MOST_PARTS = 5_000

_OTHER_KINDS = (
    ("word/", "a Word document", EXTRACT),
    ("ppt/", "a presentation", "Paste the list into a plain text file."),
    ("META-INF/container.xml", "an e-book", EXTRACT),
    ("Index", "an Apple Numbers or Pages file", "Choose File > Export To, then CSV or Plain Text."),
    ("collection.anki", "an Anki package", 'In Anki, export it as "Notes in Plain Text".'),
    ("xl/workbook.bin", "a binary Excel workbook", SAVE_AS_TABLE),
)


def damaged(name: str) -> InputError:
    """Word the error for a spreadsheet that cannot be opened."""
    return InputError(f"{name} is damaged or incomplete.", "Open it and save it again as .xlsx.", setting="words")


class _TooBigError(Exception):
    """Carries the limit that was passed."""


def checked_workbook(data: bytes, name: str) -> io.BytesIO:
    """Return an xlsx or ods archive that is safe to open."""
    try:
        parts = _unpack(data, name)
        _measure(parts)
    except _TooBigError as limit:
        raise InputError(
            f"{name} is too big: {limit}.", "Copy the words into a new sheet, or save them as .csv.", setting="words"
        ) from None
    except (zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, LookupError, RuntimeError, ValueError):
        raise damaged(name) from None
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, part in parts.items():
            archive.writestr(path, part)
    packed.seek(0)
    return packed


def _unpack(data: bytes, name: str) -> dict[str, bytes]:
    if data.count(b"PK\1\2") > _MOST_PARTS:
        raise _TooBigError(f"it has more than {_MOST_PARTS:,} parts")
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        paths = [path.replace("\\", "/") for path in archive.namelist()]
        for start, kind, remedy in _OTHER_KINDS:
            if any(path.startswith(start) for path in paths):
                raise not_a_list(name, kind, remedy)
        if "content.xml" not in paths and not any(path.startswith("xl/") for path in paths):
            raise not_a_list(name, "an archive", UNPACK)
        needed = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels", "mimetype"))]
        if sum(part.file_size for part in needed) > UNPACKED_BYTES:
            raise _TooBigError(f"it unpacks to more than {UNPACKED_BYTES // 1_000_000} MB")
        if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in needed):
            raise zipfile.BadZipFile
        # Asking for the declared size keeps a part that lies about it from being unpacked in full.
        parts = {part.filename: archive.open(part).read(part.file_size + 1) for part in needed}
    if b"spreadsheet" not in parts.get("mimetype", b"spreadsheet"):
        raise not_a_list(name, "an OpenDocument text or drawing", "Paste the list into a plain text file.")
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise not_a_list(name, "protected by a password", SAVE_AS_TABLE)
    return parts


def _measure(parts: dict[str, bytes]) -> None:
    if sum(part.count(b"<") for part in parts.values()) > TAGS:
        raise _TooBigError(f"it has more than {TAGS:,} XML tags")
    extent = _Extent()
    for path in sorted(parts, key=lambda path: "sharedstrings" not in path.lower()):
        if path != "mimetype" and parts[path]:
            extent.scan(parts[path])


def _refuse_doctype(*_: object) -> None:
    raise expat.ExpatError  # no spreadsheet has one, and its entities could expand without end


class _Extent:
    """Follow the cells of xlsx and ods sheets, adding up the area that they span and the text that they hold."""

    def __init__(self) -> None:
        self._string_sizes: list[int] = []  # of xlsx's shared strings, which every cell that uses one copies
        self._text = 0
        self._earlier_sheets = 0
        self._start_sheet()

    def _start_sheet(self) -> None:
        self._row = self._column = self._height = self._width = 0
        self._row_repeats = self._copies = 1
        self._is_shared = False

    def scan(self, part: bytes) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = _refuse_doctype
        parser.StartElementHandler = self._element
        parser.CharacterDataHandler = self._characters
        parser.Parse(part, True)

    def _element(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "c":
                self._is_shared = attributes.get("t") == "s"
                self._move_to(attributes.get("r"))
            case "v" | "is" | "f":
                self._fill()
            case "row":
                self._row, self._column = int(attributes.get("r", self._row + 1)), 0
            case "si":
                self._string_sizes.append(0)
            case "sst":
                self._check_text(24 * int(attributes.get("uniqueCount", 0)))  # room for them is reserved at once
            case "sheetData" | "table":
                self._earlier_sheets += self._height * self._width
                self._start_sheet()
            case "table-row":
                self._row_repeats = _repeats(attributes, "table:number-rows-repeated")
                self._row, self._column = self._row + self._row_repeats, 0
            case "table-cell" | "covered-table-cell":
                across = _repeats(attributes, "table:number-columns-repeated")
                self._column += across
                self._copies = across * self._row_repeats
                if any("value" in key or "formula" in key for key in attributes):
                    self._fill()
                    self._check_text(self._copies * sum(map(len, attributes.values())))
            case "s":
                self._check_text(self._copies * _repeats(attributes, "text:c"))

    def _move_to(self, reference: str | None) -> None:
        if reference is None:
            self._column += 1
            return
        letters = reference.rstrip("0123456789")
        self._row, self._column = int(reference[len(letters) :]), _column_number(letters)

    def _fill(self) -> None:
        if self._row > self._height or self._column > self._width:
            self._height, self._width = max(self._height, self._row), max(self._width, self._column)
            if self._earlier_sheets + self._height * self._width > CELLS:
                raise _TooBigError(f"it spans more than {CELLS:,} cells, out to row {self._height:,}")

    def _characters(self, text: str) -> None:
        if self._is_shared and text.strip().isdecimal():
            self._check_text(self._string_sizes[int(text)])
        elif self._string_sizes and not self._row:
            self._string_sizes[-1] += len(text)
        else:
            self._check_text(self._copies * len(text))

    def _check_text(self, size: int) -> None:
        self._text += max(size, 0)
        if self._text > UNPACKED_BYTES:
            raise _TooBigError(f"its cells hold more than {UNPACKED_BYTES // 1_000_000} MB of text")


def _repeats(attributes: dict[str, str], key: str) -> int:
    count = int(attributes.get(key, 1))
    if count < 0:
        raise ValueError(count)
    return count


@cache
def _column_number(letters: str) -> int:
    if not re.fullmatch("[A-Za-z]{1,3}", letters):
        raise ValueError(letters)
    return sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters.upper())))
