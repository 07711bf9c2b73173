"""What a sheet carries besides its cards: cut marks, fold lines, the caption and the ruler."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from printgen.art.look import Look
from printgen.base.colours import BLACK, WHITE
from printgen.base.lengths import PT, Size
from printgen.base.messages import msg
from printgen.base.notices import small_print
from printgen.layout.grid import CAPTION_DEPTH, Box, Spot, Stock
from printgen.layout.imposition import Sheet, front_of
from printgen.pdf.canvas import record, stamp
from printgen.pdf.mirroring import mirrored
from printgen.pdf.paths import Point, clipped, line, moved, paint, rectangle, set_fill
from printgen.type.lettering import draw_line
from printgen.type.shaping import shape

_ARM = 1.2  # of the cross on a card's corner
_TICK = 5.0  # longest mark in a margin
_INK, _FAINT = "#404040", "#a8a8a8"
_CAPTION_SIZE = 6.5  # pt


class Strip(NamedTuple):
    """The margin that holds the caption: the bottom or the left one, whichever is wider."""

    upright: bool
    width: float  # from the paper's edge to the cards
    start: float  # from the paper's edge to the caption


def caption_strip(size: Size, extent: Box, reach: float) -> Strip:
    bottom, left = size.height - extent.bottom, extent.x
    width = max(bottom, left)
    room = width - reach - CAPTION_DEPTH
    return Strip(left > bottom, width, max(reach + min(room, room / 4, 2), 0))


def page_rectangle(box: Box, size: Size) -> str:
    return rectangle(box.x, size.height - box.bottom, box.width, box.height)


def draw_caption(canvas: Canvas, look: Look, size: Size, strip: Strip, inset: float, runs: Sequence[str]) -> None:
    length = (size.height if strip.upright else size.width) - 2 * inset
    ruler = 50 if length > 170 else 20
    lines = [shape(run, look.sheet_fonts["text"], right_to_left=look.mirrored or None) for run in runs]
    ems = sum(each.width for each in lines)
    points = min(_CAPTION_SIZE * look.theme.text_scale, (length - ruler - 14) / ems / PT)
    record(canvas, small_print(msg("the sheets' captions"), points, 4.5))
    origin = (strip.start, size.height - inset, 90) if strip.upright else (inset, strip.start, 0)
    with moved(canvas, *origin), mirrored(canvas, length, look.mirrored):
        stamp(
            canvas,
            ("ruler", ruler),
            (-14, 0, ruler + 1, CAPTION_DEPTH),
            partial(_draw_ruler, look, ruler),
            [(length - ruler, 0)],
        )
        set_fill(canvas, _INK)
        x = 0.0
        for each in lines:
            draw_line(canvas, each, x, 0.65, points)
            x += each.width * points * PT


def _draw_ruler(look: Look, length: int, canvas: Canvas) -> None:
    marks = (line((n, 0.3), (n, 2.4 if n % 10 == 0 else 1.4)) for n in range(0, length + 1, 5))
    paint(canvas, "".join(marks) + line((0, 0.3), (length, 0.3)), None, _INK, 0.15)
    look.write(
        canvas, look.say("sheet_ruler", length=length), -1.5, 1.45, _CAPTION_SIZE, 10, colour=_INK, align="right"
    )


def draw_cut_marks(canvas: Canvas, sheet: Sheet, style: str, strip: Strip, reach: float, bleed: float) -> None:
    """Mark every corner, so that each strip still shows its cuts once the margins are gone."""
    size, clear = sheet.size, strip.start + CAPTION_DEPTH - 0.6
    left, bottom = (max(reach, clear), reach) if strip.upright else (reach, max(reach, clear))
    with clipped(canvas, rectangle(left, bottom, size.width - reach - left, size.height - reach - bottom)):
        marks = _marks(tuple(slot.outline for slot in sheet.slots), size.height, style, bleed)
        stamp(canvas, marks, (0, 0, *size), partial(_draw_marks, *marks))


def _draw_marks(crosses: str, ticks: str, canvas: Canvas) -> None:
    _draw_faint(crosses, canvas)
    paint(canvas, ticks, None, BLACK, 0.14)


def _draw_faint(path: str, canvas: Canvas) -> None:
    """What stays on a cut card is pale. The white beside it shows on covers that are as light as the grey."""
    paint(canvas, path, None, WHITE, 0.3)
    paint(canvas, path, None, _FAINT, 0.16)


def draw_folds(canvas: Canvas, sheet: Sheet) -> None:
    hinges = (fold_line(slot.spot) for slot in sheet.slots if slot.hinge)
    folds = "".join(line(*((x, sheet.size.height - y) for x, y in ends)) for ends in hinges)
    paint(canvas, folds, None, WHITE, 0.42, (1, 2))
    paint(canvas, folds, None, _INK, 0.14, (1, 2))


def draw_quarters(canvas: Canvas, sheet: Sheet, stock: Stock) -> None:
    """Cross each perforated card that holds tokens."""
    corners = {slot.outline[:2] for slot in sheet.slots if slot.outline[2:] == stock.quarter}
    for box in (spot.outline for spot in stock.spots(stock.card, False)):
        if any(math.dist(corner, box[:2]) < 1 for corner in corners):
            x, y = box.x + box.width / 2, sheet.size.height - box.y - box.height / 2
            _draw_faint(
                line((box.x, y), (box.right, y)) + line((x, y - box.height / 2), (x, y + box.height / 2)), canvas
            )


def draw_registration(canvas: Canvas, marks: Sequence[Box], paper: Size) -> None:
    paint(canvas, "".join(page_rectangle(box, paper) for box in marks), BLACK)


@lru_cache(maxsize=16)
def _marks(outlines: Sequence[Box], page_height: float, style: str, bleed: float) -> tuple[str, str]:
    """Return the paths of the crosses, which lie on the cards, and of the ticks, which lie on waste paper."""
    taken = [(b.x, b.y, b.right, b.bottom) for b in (box.grown(bleed + 1) for box in outlines)]
    crosses: dict[tuple[Point, ...], None] = {}
    ticks: dict[tuple[Point, ...], None] = {}
    for box in outlines:
        for (x, outward_x), (y, outward_y) in product(((box.x, -1), (box.right, 1)), ((box.y, -1), (box.bottom, 1))):
            for dx, dy, side in ((outward_x, 0, box.width), (0, outward_y, box.height)):
                back, out, tip = side / 2 if style == "lines" else _ARM, max(_ARM, bleed), bleed + _TICK
                ends = ((x - dx * back, page_height - y + dy * back), (x + dx * out, page_height - y - dy * out))
                crosses[min(ends), max(ends)] = None
                # An arm that points into empty paper grows into a tick to lay the ruler on.
                tip_x, tip_y = x + dx * tip, y + dy * tip
                for left, top, right, bottom in taken:
                    if left < tip_x < right and top < tip_y < bottom:
                        break
                else:
                    ticks[(x + dx * _ARM, page_height - y - dy * _ARM), (tip_x, page_height - tip_y)] = None
    return "".join(line(*ends) for ends in crosses), "".join(line(*ends) for ends in ticks)


def fold_line(spot: Spot) -> tuple[Point, Point]:
    """Return the ends of a fold-over's hinge, from the page's top left."""
    front = front_of(spot).box
    return (front.right, front.y) if spot.hinge == "vertical" else (front.x, front.bottom), (front.right, front.bottom)
