"""Measure what a workbook would take in memory.

calamine lays a sheet out in full, from its first cell to its last, with a copy of the text in every cell, and a failed
allocation ends the whole process. A file of 1 kB can ask for a terabyte that way.
"""

import re
from functools import cache
from xml.parsers import expat

from printgen.base.messages import msg
from printgen.inputs.zips import TooBig

UNPACKED_BYTES = 50_000_000
CELLS = 4_000_000

_BYTES_A_STRING = 24
_EMPTY_CELLS = rb"(?:<table:table-cell(?![^<>]*value)[^<>]*/>\s*){1,1000}(</table:table-row>)?"
TOO_MUCH_TEXT = msg("{name} is too big: its cells hold more than {size} MB of text.", size=UNPACKED_BYTES // 1_000_000)


def measured(parts: dict[str, bytes]) -> dict[str, bytes]:
    """Return the parts of an xlsx or ods archive, if they are within the limits."""
    if "content.xml" in parts:
        # LibreOffice pads each formatted row with empty cells out to the sheet's edge.
        content = re.sub(_EMPTY_CELLS, lambda run: run[1] or run[0], parts["content.xml"])
        _OdsMeter().scan(content)
        return {path: part for path, part in parts.items() if not path.startswith("xl/")} | {"content.xml": content}
    meter = _XlsxMeter()
    for path in sorted(parts, key=lambda path: "sharedstrings" not in path.lower()):
        if parts[path] and path != "mimetype":
            meter.in_strings = "sharedstrings" in path.lower()
            meter.start_sheet()
            meter.scan(parts[path])
    return parts


class _Meter:
    """Add up the area that the sheets span and the text that they hold."""

    cells = text = row = column = height = width = 0

    def scan(self, part: bytes) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self.element
        parser.CharacterDataHandler = self.characters
        parser.Parse(part, True)

    def element(self, tag: str, attributes: dict[str, str]) -> None:
        raise NotImplementedError

    def characters(self, text: str) -> None:
        raise NotImplementedError

    def start_sheet(self) -> None:
        self.row = self.column = self.height = self.width = 0

    def reach_cell(self) -> None:
        if self.row > self.height or self.column > self.width:
            before = self.height * self.width
            self.height, self.width = max(self.height, self.row), max(self.width, self.column)
            self.add_cells(self.height * self.width - before)

    def add_cells(self, count: int) -> None:
        self.cells += count
        if self.cells > CELLS:
            cause = msg("{name} is too big: it spans more than {limit} cells, out to row {row}, column {column}.")
            raise TooBig(cause.filled(limit=CELLS, row=self.row, column=self.column))

    def add_text(self, size: int) -> None:
        self.text += size
        if self.text > UNPACKED_BYTES:
            raise TooBig(TOO_MUCH_TEXT)


class _XlsxMeter(_Meter):
    """Cells have addresses, and share their text through a table of strings."""

    def __init__(self) -> None:
        self.in_strings = False
        self.string_sizes: list[int] = []
        self.is_shared = self.in_value = False
        self.sheet_links: set[str] = set()

    def element(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        self.in_value = tag == "v" and self.column > 0  # a chart has values too, but no cells
        match tag:
            case "c":
                self.is_shared = attributes.get("t") == "s"
                self.column += 1
                if address := attributes.get("r"):
                    letters = address.rstrip("0123456789")
                    self.row, self.column = int(address[len(letters) :] or self.row), _column_number(letters)
            case "v" | "is":
                self.reach_cell()
            case "row":
                self.row, self.column = _count(attributes, "r", self.row + 1), 0
            case "si":
                self.string_sizes.append(0)
            case "sst":
                self.add_text(_BYTES_A_STRING * _count(attributes, "uniqueCount"))  # reserved before any is read
            case "sheet" if "sheetId" in attributes:
                self._link_once(next((value for key, value in attributes.items() if key.endswith(":id")), None))
            case "Relationship" if attributes.get("Type", "").endswith("/worksheet"):
                self._link_once(attributes.get("Target"))

    def _link_once(self, link: str | None) -> None:
        """Refuse two sheets made of one part, which was measured only once."""
        if link in self.sheet_links:
            raise ValueError(link)
        if link:
            self.sheet_links.add(link)

    def characters(self, text: str) -> None:
        if self.in_strings and self.string_sizes:
            self.string_sizes[-1] += len(text)
        elif self.is_shared and self.in_value and not text.isspace():
            self.add_text(self.string_sizes[int(text)])


class _OdsMeter(_Meter):
    """Rows, cells and spaces say how often they repeat."""

    row_repeats = copies = 1

    def element(self, tag: str, attributes: dict[str, str]) -> None:
        match tag:
            case "table:table":
                self.start_sheet()
            case "table:table-row":
                self.row_repeats = _count(attributes, "table:number-rows-repeated")
                self.row, self.column = self.row + self.row_repeats, 0
            case "table:table-cell" | "table:covered-table-cell":
                self._cell(attributes)
            case "text:s":
                self.add_text(self.copies * _count(attributes, "text:c"))

    def _cell(self, attributes: dict[str, str]) -> None:
        across = _count(attributes, "table:number-columns-repeated")
        self.column += across
        self.copies = 1
        if any("value" in key or "formula" in key for key in attributes):
            self.copies = across * self.row_repeats
            self.reach_cell()
            self.add_text(self.copies * sum(map(len, attributes.values())))
        elif self.column > self.width:
            self.add_cells(across)

    def characters(self, text: str) -> None:
        self.add_text(self.copies * len(text))


def _count(attributes: dict[str, str], key: str, default: int = 1) -> int:
    count = int(attributes.get(key, default))
    if count < 0:
        raise ValueError(count)
    return max(count, 1)


@cache
def _column_number(letters: str) -> int:
    if not re.fullmatch("[A-Za-z]{1,3}", letters):
        raise ValueError(letters)
    return sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters.upper())))
