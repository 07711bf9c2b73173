"""Read the sheets of an .xls workbook.

calamine can too, but lays each sheet out in full before it can be measured, and gives no number formats.
"""

import io
from collections.abc import Iterator
from functools import partial
from typing import Any

import xlrd

from printgen.inputs.words.formats.extents import CELLS, UNPACKED_BYTES, TooBigError
from printgen.inputs.words.formats.numbers import plainly, shown
from printgen.inputs.words.rows import Sheet

MOST_BYTES = 5_000_000
_MOST_SHEETS = 100
_CELLS_A_ROW = 20  # what even an empty row costs


def xls_sheets(data: bytes) -> Iterator[Sheet]:
    """Load one sheet after the other, for as long as they stay within the limits."""
    if len(data) > MOST_BYTES:
        raise TooBigError(f"an .xls file may have {MOST_BYTES // 1_000_000} MB")
    book = xlrd.open_workbook(
        file_contents=data, logfile=io.StringIO(), formatting_info=True, on_demand=True, ragged_rows=True
    )
    if book.nsheets > _MOST_SHEETS:
        raise TooBigError(f"it has more than {_MOST_SHEETS} sheets")
    cells = text = 0
    for sheet in map(book.sheet_by_index, range(book.nsheets)):
        cells += sum(max(sheet.row_len(row), _CELLS_A_ROW) for row in range(sheet.nrows))
        if cells > CELLS:
            raise TooBigError(f"it spans more than {CELLS:,} cells")
        sizes = [sum(len(str(value)) for value in sheet.row_values(row)) for row in range(sheet.nrows)]
        if (text := text + sum(sizes)) > UNPACKED_BYTES:
            raise TooBigError(f"its cells hold more than {UNPACKED_BYTES // 1_000_000} MB of text")
        unformatted: set[str] = set()
        values = partial(_values, book, sheet, unformatted)
        yield Sheet(sheet.name, not sheet.visibility, sum(map(bool, sizes)), values, unformatted)


def _values(book: Any, sheet: Any, unformatted: set[str]) -> list[list[Any]]:
    def value(cell: Any) -> object:
        if cell.ctype == xlrd.XL_CELL_DATE and 0 <= cell.value < 1e6:
            moment = xlrd.xldate_as_datetime(cell.value, book.datemode)
            return moment.time() if cell.value < 1 else moment.date() if cell.value.is_integer() else moment
        if cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
            form = book.format_map.get(book.xf_list[cell.xf_index].format_key)
            if text := shown(cell.value, (form and form.format_str) or ""):
                return text
            unformatted.add(plainly(cell.value))
        return {xlrd.XL_CELL_BOOLEAN: bool(cell.value), xlrd.XL_CELL_ERROR: ""}.get(cell.ctype, cell.value)

    return [[value(cell) for cell in row] for row in sheet.get_rows()]
