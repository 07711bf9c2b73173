"""Read the sheets of an .xls workbook.

calamine can too, but lays each sheet out in full before it can be measured, and gives no number formats.
"""

import io
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import Any

import xlrd

from printgen.base import limits
from printgen.base.messages import msg
from printgen.inputs.documents.model import scripted, spelled
from printgen.inputs.words.formats.numbers import plainly, shown
from printgen.inputs.words.formats.spreadsheets import Sheet
from printgen.inputs.words.formats.workbook_size import CELLS_A_ROW, Size, too_many_sheets
from printgen.inputs.zips import TooBig

MOST_BYTES = 5_000_000


def xls_sheets(data: bytes) -> Iterator[Sheet]:
    """Load one sheet after the other, for as long as they stay within the limits."""
    if len(data) > MOST_BYTES:
        raise TooBig(msg("{name} is too big: an .xls file may have {size} MB.", size=MOST_BYTES // 1_000_000))
    book = xlrd.open_workbook(
        file_contents=data, logfile=io.StringIO(), formatting_info=True, on_demand=True, ragged_rows=True
    )
    if book.nsheets > limits.SHEETS:
        raise too_many_sheets()
    size = Size()
    for sheet in map(book.sheet_by_index, range(book.nsheets)):
        size.add(cells=sum(max(sheet.row_len(row), CELLS_A_ROW) for row in range(sheet.nrows)))
        sizes = [sum(len(str(value)) for value in sheet.row_values(row)) for row in range(sheet.nrows)]
        size.add(text=sum(sizes))
        unformatted: set[str] = set()
        values = partial(_values, book, sheet, unformatted)
        rows = {row for row, about in sheet.rowinfo_map.items() if about.hidden}
        columns = [range(column, column + 1) for column, about in sheet.colinfo_map.items() if about.hidden]
        yield Sheet(sheet.name, not sheet.visibility, sum(map(bool, sizes)), values, unformatted, rows, columns)


def _values(book: Any, sheet: Any, unformatted: set[str]) -> list[list[Any]]:
    def value(cell: Any, runs: list[tuple[int, int]] | None) -> object:
        if cell.ctype == xlrd.XL_CELL_TEXT:  # `runs` say where each further font starts
            first = (0, book.xf_list[cell.xf_index].font_index)
            spans = pairwise([first, *(runs or ()), (len(cell.value), 0)])
            return "".join(_in_font(cell.value[start:end], book.font_list[font]) for (start, font), (end, _) in spans)
        if cell.ctype == xlrd.XL_CELL_DATE and 0 <= cell.value < 1e6:
            moment = xlrd.xldate_as_datetime(cell.value, book.datemode)
            return moment.time() if cell.value < 1 else moment.date() if cell.value.is_integer() else moment
        if cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
            form = book.format_map.get(book.xf_list[cell.xf_index].format_key)
            if text := shown(cell.value, (form and form.format_str) or ""):
                return text
            unformatted.add(plainly(cell.value))
        return {xlrd.XL_CELL_BOOLEAN: bool(cell.value), xlrd.XL_CELL_ERROR: ""}.get(cell.ctype, cell.value)

    runs = sheet.rich_text_runlist_map
    return [[value(cell, runs.get((y, x))) for x, cell in enumerate(row)] for y, row in enumerate(sheet.get_rows())]


def _in_font(text: str, font: Any) -> str:
    return scripted(spelled(text, font.name), {1: "super", 2: "sub"}.get(font.escapement, ""))
