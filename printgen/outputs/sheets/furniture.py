"""What a sheet carries besides its cards: cut marks, fold lines, the caption and the ruler."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from printgen.art.look import Look
from printgen.base.colours import BLACK, WHITE
from printgen.base.lengths import PT, Size
from printgen.base.notices import small_print
from printgen.layout.grid import CAPTION_DEPTH, Box
from printgen.layout.imposition import Sheet, Slot
from printgen.pdf.canvas import record, stamp
from printgen.pdf.paths import Point, clipped, line, moved, paint, rectangle, set_fill
from printgen.type.lettering import draw_line
from printgen.type.shaping import shape

_ARM = 1.4  # of the cross on a card's corner
_TICK = 5.0  # longest mark in a margin
_INK = "#404040"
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


def draw_caption(canvas: Canvas, look: Look, size: Size, strip: Strip, reach: float, runs: Sequence[str]) -> None:
    inset = reach + 6
    length = (size.height if strip.upright else size.width) - 2 * inset
    ruler = 50 if length > 170 else 20
    lines = [shape(run, look.fonts["text"]) for run in runs]
    ems = sum(each.width for each in lines)
    points = min(_CAPTION_SIZE * look.theme.text_scale, (length - ruler - 14) / ems / PT)
    record(canvas, small_print("the sheets' captions", points, 4.5))
    with moved(canvas, *((strip.start, size.height - inset, 90) if strip.upright else (inset, strip.start, 0))):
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
    look.write(canvas, f"{length} mm", -1.5, 1.45, _CAPTION_SIZE, 10, colour=_INK, align="right")


def draw_cut_marks(canvas: Canvas, sheet: Sheet, style: str, strip: Strip, reach: float, bleed: float) -> None:
    """Mark every corner, so that each strip still shows its cuts once the margins are gone."""
    size, clear = sheet.size, strip.start + CAPTION_DEPTH - 0.6
    left, bottom = (max(reach, clear), reach) if strip.upright else (reach, max(reach, clear))
    with clipped(canvas, rectangle(left, bottom, size.width - reach - left, size.height - reach - bottom)):
        if style != "none":
            marks = _marks(tuple(slot.outline for slot in sheet.slots), size.height, style, bleed)
            stamp(canvas, marks, (0, 0, *size), partial(_draw_cased, marks, BLACK, ()))
        folds = "".join(_fold(slot, size.height) for slot in sheet.slots if slot.hinge)
        _draw_cased(folds, _INK, (1, 2), canvas)


def _draw_cased(path: str, colour: str, dash: Sequence[float], canvas: Canvas) -> None:
    """Draw a hairline with white beside it, so that it shows on dark covers."""
    paint(canvas, path, None, WHITE, 0.42, dash)
    paint(canvas, path, None, colour, 0.14, dash)


@lru_cache(maxsize=16)
def _marks(outlines: Sequence[Box], page_height: float, style: str, bleed: float) -> str:
    taken = [(b.x, b.y, b.right, b.bottom) for b in (box.grown(bleed + 1) for box in outlines)]
    strokes: dict[tuple[Point, ...], None] = {}
    for box in outlines:
        for (x, outward_x), (y, outward_y) in product(((box.x, -1), (box.right, 1)), ((box.y, -1), (box.bottom, 1))):
            for dx, dy, side in ((outward_x, 0, box.width), (0, outward_y, box.height)):
                # An arm that points into empty paper grows into a tick to lay the ruler on.
                out, back = bleed + _TICK, side / 2 if style == "lines" else _ARM
                tip_x, tip_y = x + dx * out, y + dy * out
                for left, top, right, bottom in taken:
                    if left < tip_x < right and top < tip_y < bottom:
                        out = max(_ARM, bleed)
                        break
                ends = ((x - dx * back, page_height - y + dy * back), (x + dx * out, page_height - y - dy * out))
                strokes[min(ends), max(ends)] = None
    return "".join(line(*ends) for ends in strokes)


def fold_line(slot: Slot) -> tuple[tuple[float, float], tuple[float, float]]:
    """Return the ends of a fold-over's hinge, from the page's top left."""
    front = slot.front.box
    return (front.right, front.y) if slot.hinge == "vertical" else (front.x, front.bottom), (front.right, front.bottom)


def _fold(slot: Slot, page_height: float) -> str:
    return line(*((x, page_height - y) for x, y in fold_line(slot)))
