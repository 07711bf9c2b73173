"""Read the sheets of an .xls workbook.

calamine can too, but lays each sheet out in full before it can be measured, and gives no number formats.
"""

import io
from collections.abc import Iterator
from functools import partial
from typing import Any

import xlrd

from printgen.base.messages import msg
from printgen.inputs.words.formats.numbers import plainly, shown
from printgen.inputs.words.formats.workbook_size import CELLS, TOO_MUCH_TEXT, UNPACKED_BYTES
from printgen.inputs.words.rows import Sheet
from printgen.inputs.zips import TooBig

MOST_BYTES = 5_000_000
_MOST_SHEETS = 100
_CELLS_A_ROW = 20  # what even an empty row costs


def xls_sheets(data: bytes) -> Iterator[Sheet]:
    """Load one sheet after the other, for as long as they stay within the limits."""
    if len(data) > MOST_BYTES:
        raise TooBig(msg("{name} is too big: an .xls file may have {size} MB.", size=MOST_BYTES // 1_000_000))
    book = xlrd.open_workbook(
        file_contents=data, logfile=io.StringIO(), formatting_info=True, on_demand=True, ragged_rows=True
    )
    if book.nsheets > _MOST_SHEETS:
        raise TooBig(msg("{name} is too big: it has more than {limit} sheets.", limit=_MOST_SHEETS))
    cells = text = 0
    for sheet in map(book.sheet_by_index, range(book.nsheets)):
        cells += sum(max(sheet.row_len(row), _CELLS_A_ROW) for row in range(sheet.nrows))
        if cells > CELLS:
            raise TooBig(msg("{name} is too big: it spans more than {limit} cells.", limit=CELLS))
        sizes = [sum(len(str(value)) for value in sheet.row_values(row)) for row in range(sheet.nrows)]
        if (text := text + sum(sizes)) > UNPACKED_BYTES:
            raise TooBig(TOO_MUCH_TEXT)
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
