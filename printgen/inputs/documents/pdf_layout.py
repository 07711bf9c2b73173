"""Find the paragraphs and tables of a PDF, which itself knows only where each letter stands."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise
from statistics import median

from printgen.inputs.documents.model import ASIDE, BULLET, MARKER, Block, Grid, Paragraph
from printgen.inputs.documents.pdf_lines import Line, Page

Stack = list[Line]  # the lines of a cell or a column
Row = list[Stack]

_EDGE = 0.12  # the share of a page's height in which a running head stands
_RIM = 0.04  # in which a browser prints the date and the address
_PAGE_NUMBER = r"\W*(?:[^\W\d]+\.? ?)?\d{1,4}(?: ?(?:/|[^\W\d]{1,4}) ?\d{1,4})?\W*"
_LEADER = r"\.{5}|___"  # fills a line that is no paragraph
_TIGHT = 1.6  # the most that lines of one paragraph stand apart, in sizes of their type
_TALLEST_CELL = 4  # lines, if they are short
_FULL_LINE = 30  # characters


def blocks_of(pages: list[Page]) -> Iterator[Block]:
    size = median([line.size for page in pages for line in page.lines for _ in line.text] or [0])
    seen = Counter(place for page in pages for place in set(map(_place, page.lines)))
    for page in pages:
        bases = {base for is_top in (True, False) for base in _margin(page, is_top, size, seen)}
        yield from (line.paragraph._replace(role=ASIDE) for line in page.lines if round(line.base) in bases)
        yield from [Paragraph(page.slanted, ASIDE)] if page.slanted else ()
        body = _with_markers([line for line in page.lines if round(line.base) not in bases], page)
        yield from _blocks(_rows(body, page), page)


def _place(line: Line) -> tuple[str, int]:
    return re.sub(r"\d", "", line.text), round(line.base)


def _margin(page: Page, is_top: bool, size: float, seen: Counter[tuple[str, int]]) -> Iterator[int]:
    """Yield the baselines of a page's running head or foot, from the edge inwards."""
    levels: dict[int, list[Line]] = {}
    for line in sorted(page.lines, key=lambda line: line.base, reverse=not is_top):
        levels.setdefault(round(line.base), []).append(line)
    gaps = [abs(one - other) for one, other in pairwise(levels)]
    has_numbers = sum(line.text.isdigit() for line in page.lines) > 2
    for (base, lines), (_, inner), gap in zip([*levels.items()][:2], [*levels.items()][1:], gaps, strict=False):
        depth = (base if is_top else page.height - base) / page.height
        is_apart, is_ruled = gap > 1.3 * median(gaps), page.ruled_between(0.15 * page.width, 0.85 * page.width, base)
        is_small = any(line.size < 0.9 * size for line in lines)
        is_alone = is_apart or len(lines) == 1
        is_number = any(re.fullmatch(_PAGE_NUMBER, line.text) for line in lines) and (is_apart or not has_numbers)
        recurs = is_alone and all(seen[_place(line)] > 1 and re.search(r"[^\W\d]", line.text) for line in lines)
        is_above_title = is_top and len(inner) == 1 and inner[0].size > 1.2 * max(size, lines[0].size)
        signs = (is_small and is_alone, is_number and (is_apart or lines[0].text.isdigit()), recurs, is_above_title)
        if not ((depth < _RIM and is_small) or (depth < _EDGE and not is_ruled and any(signs))):
            return
        yield base


def _with_markers(lines: list[Line], page: Page) -> list[Line]:
    """Join each bullet or number to the text after it."""
    joined: list[Line] = []
    for line in lines:
        last = joined[-1] if joined else line
        is_after = 0 < line.left - last.right < 4 * line.size and abs(line.base - last.base) < line.size / 2
        if is_after and not page.ruled_between(last.right, line.left, line.base):
            is_bullet = re.fullmatch(rf"{BULLET}|[o\ue000-\uf8ff\ufffd\U0001f780-\U0001f8ff]", last.text)
            if is_bullet or re.fullmatch(MARKER, last.text + " "):
                text = f"{'•' if is_bullet else last.text} {line.text}"
                line = replace(line, paragraph=line.paragraph._replace(text=text), left=joined.pop().left)
        joined.append(replace(line, is_marked=bool(re.match(MARKER, line.text))))
    return joined


def _rows(lines: list[Line], page: Page) -> list[Row]:
    """A table is drawn row by row, and each cell from top to bottom. Columns of a page come out as one tall row."""
    rows: list[Row] = []
    for last, line in pairwise([*lines[:1], *lines]):
        row = rows[-1] if rows else []
        if row and line.base < last.base + 0.7 * line.size and line.left >= last.right - 1:
            while (
                len(row) == 1
                and len(rows) > 1
                and len(rows[-2]) == 1
                and _is_beside(rows[-2][0][-1], row[0][0], line, page)
            ):
                row[0][:0] = rows.pop(-2)[0]
            row.append([line])
        elif len(row) > 1 and line.base > last.base and line.left > row[-2][0].right and _goes_on(row, line, page):
            row[-1].append(line)
        else:
            rows.append([[line]])
    return rows


def _is_beside(above: Line, first: Line, other: Line, page: Page) -> bool:
    """Tell whether a line belongs to the first cell of the row below it, in which `other` starts the second."""
    if above.right > other.left + 1 or above.base > first.base:
        return False
    if above.base > other.base - 0.8 * other.size:
        return True
    return page.ruled_between(above.right, other.left, above.base) and not page.ruled_under(above, first)


def _goes_on(row: Row, line: Line, page: Page) -> bool:
    last = row[-1][-1]
    if line.base < max(stack[-1].base for stack in row) + line.size / 2:
        return True
    return line.base - last.base < _TIGHT * line.size * (1 + (len(row[-1]) > 2)) and not page.ruled_under(last, line)


def _blocks(rows: list[Row], page: Page) -> Iterator[Block]:
    """Make a table of each stretch of rows that have several cells. A lone cell may be a row of it too."""
    in_table = [len(row) > 1 for row in rows]
    for order in (range(len(rows)), range(len(rows) - 1, -1, -1)):
        for near, place in pairwise(order):
            if in_table[near] and not in_table[place]:
                in_table[place] = _is_row(rows[place][0][0], rows[near], place > near, page)
    for is_table, group in groupby(zip(in_table, rows, strict=True), lambda pair: pair[0]):
        some = [row for _, row in group]
        if is_table:
            yield _grid(some, page)
        else:
            lines = [row[0][0] for row in some]
            yield from _unwrapped(lines, max(0.7 * page.width, *(line.right for line in lines)))


def _is_row(line: Line, near: Row, is_below: bool, page: Page) -> bool:
    if page.ruled_between(near[0][0].right, near[-1][0].left, line.base) and len(near) > 1:
        return True
    first, last = near[0][0], max((stack[-1] for stack in near), key=lambda each: each.base)
    is_alike = (line.size, line.paragraph.bold, line.is_marked) == (first.size, first.paragraph.bold, first.is_marked)
    fits = len(near) == 1 or line.right < near[1][0].left
    return (
        is_below
        and is_alike
        and fits
        and abs(line.left - first.left) < line.size
        and 0 < line.base - last.base < 2.2 * line.size
    )


def _grid(rows: list[Row], page: Page) -> Grid:
    """Put the cells of a row that lacks some under those of the full rows."""
    width = max(map(len, rows))
    full = [row for row in rows if len(row) == width]
    spans = [
        (min(row[n][0].left for row in full), max(line.right for row in full for line in row[n])) for n in range(width)
    ]
    grid: Grid = []
    for row in rows:
        cells: list[list[Paragraph]] = [[] for _ in spans]
        for place, stack in enumerate(row):
            if len(row) < width:
                shared = [min(right, stack[0].right) - max(left, stack[0].left) for left, right in spans]
                place = shared.index(max(shared))
            is_list = len(rows) < 3 or len(stack) > _TALLEST_CELL
            right, y = spans[place][1], stack[0].base
            borders = [at for at, start, end in page.down if at >= right - 1 and start <= y <= end]
            edge = min([*borders, *(left for left, _ in spans[place + 1 :])], default=max(right, 0.7 * page.width))
            cells[place] += _unwrapped(stack, edge - stack[0].size / 2, _FULL_LINE if is_list else 0)
        grid.append([*cells])
    return grid


def _unwrapped(lines: Stack, edge: float, shortest: int = _FULL_LINE) -> Iterator[Paragraph]:
    """Join the lines of a paragraph, and put an empty one where a wider gap parts two."""
    usual = median([below.base - above.base for above, below in pairwise(lines)] or [0])
    first, text = lines[0], lines[0].text
    for above, line in pairwise(lines):
        is_near = 0 < line.base - above.base < _TIGHT * line.size and line.size == above.size and not line.is_marked
        word = (line.right - line.left) * (len(line.text.split(" ")[0]) + 3) / len(line.text)
        is_full = above.right + word > edge and len(above.text) >= shortest and not re.search(_LEADER, above.text)
        starts_entry = all(re.match(r"[^:=–—]{1,30}?(?::| [-–—=]) ", each) for each in (text, line.text))
        hangs = first.is_marked and 0.3 * line.size < line.left - first.left < 4 * line.size
        if is_near and (hangs or (is_full and not starts_entry)):
            text += line.text if re.search(r"\w-$", text) else " " + line.text
            continue
        yield first.paragraph._replace(text=text)
        yield from [Paragraph("")] if line.base - above.base > 1.5 * usual > 0 else ()
        first, text = line, line.text
    yield first.paragraph._replace(text=text)
