"""A word card without its word: the ground, the plate and its scene, and where the word then goes."""

from functools import lru_cache, partial
from typing import TYPE_CHECKING, NamedTuple

from reportlab.pdfgen.canvas import Canvas

from printgen.art.cards import HEADROOM, VARIANTS, Stage, draw_actor, draw_scene
from printgen.art.look import Look
from printgen.art.patterns import bleed_box, flood
from printgen.art.ribbons import draw_ribbon
from printgen.base.colours import WHITE
from printgen.base.lengths import Size
from printgen.parts.drawing.artwork import draw_ground
from printgen.pdf.canvas import stamp
from printgen.pdf.paths import Point, clipped, moved, paint, rectangle
from printgen.pieces import SAFE, Trim

if TYPE_CHECKING:
    from printgen.inputs.photos.preparing import Print

USUAL, TALL, WHOLE = 0.625, 0.74, 1.0  # how far up the safe area the plate reaches
_DRAWN_FOR = Size(66, 44)  # the theme's sizes are for this card
_FOOT = 2.6  # mm under the plate, for the id
_CORNERS = 3.0  # units of its width that a plate's corners take from several lines


class Side:
    """What all the fronts of a deck have in common, or all its backs."""

    def __init__(self, look: Look, style: str, reach: float, picture: "Print | None") -> None:
        self.look, self.style, self.reach, self.picture = look, style, reach, picture
        self.has_plain_panel = picture is not None or (reach == WHOLE and look.needs_panel)
        self.has_scene = reach < WHOLE and not self.has_plain_panel
        self.lettering = look.for_cards(self.has_plain_panel)
        self.name = ("word card", style, reach, picture and picture.digest)


class Layout(NamedTuple):
    """Where things go on a card, in mm from its bottom left."""

    scale: float  # of type
    unit: float  # of the scene
    plate: tuple[float, float, float, float]  # left, bottom, width, height
    box: Size  # for the entry
    narrow: float  # its width for several lines
    middle: float
    echo: Size
    echo_middle: float
    id_at: Point | None


@lru_cache(maxsize=32)
def layout_of(trim: Trim, reach: float, on_a_panel: bool = False) -> Layout:
    scale = min(trim.width / _DRAWN_FOR.width, trim.height / _DRAWN_FOR.height)
    width, top = trim.width - 2 * SAFE, SAFE + reach * (trim.height - 2 * SAFE)
    if reach == WHOLE:
        unit, inset = scale, 1.6 * scale * on_a_panel
        plate, bottom, top = (SAFE, SAFE, width, top - SAFE), SAFE + 1.3 + inset / 3, top - inset
        box, echo = Size(width - 2 * inset - 1, top - bottom), Size(0, 0)
    else:
        unit = min((trim.height - SAFE - top) / HEADROOM, trim.width / _DRAWN_FOR.width)
        bottom = SAFE + _FOOT * scale**0.5
        plate = (SAFE, bottom, width, top - bottom)
        box, echo = Size(width - 5.6 * unit, top - bottom - 4 * unit), Size(width - 34 * unit, 7.2 * unit)
    echo_middle = top + (4.4 if on_a_panel else 6.5) * unit
    id_at = (SAFE + 3 * unit, plate[1] + 0.6) if on_a_panel else None
    return Layout(scale, unit, plate, box, box.width - _CORNERS * unit, (top + bottom) / 2, echo, echo_middle, id_at)


def draw_empty_card(canvas: Canvas, side: Side, number: int, trim: Trim) -> Layout:
    layout, variant = layout_of(trim, side.reach, side.has_plain_panel), number % VARIANTS * side.has_scene

    def draw(canvas: Canvas) -> None:
        stamp(canvas, (side.name, trim), bleed_box(trim), partial(_draw_setting, side, layout, trim))
        if side.has_scene:  # a figure stays inside the trim, so one stamp serves any bleed
            actor = partial(_draw_actor, side, layout, trim, variant)
            stamp(canvas, (side.name, "actor", trim[:2], variant), (0, 0, *trim[:2]), actor)

    stamp(canvas, (side.name, trim, variant), bleed_box(trim), draw)
    return layout


def _stage(layout: Layout, trim: Trim) -> tuple[float, Stage]:
    """Give the height of the plate's top, and the card as seen from there."""
    _, bottom, width, height = layout.plate
    top = bottom + height
    lengths = (trim.width / 2, width / 2, height, trim.height - top, -top, trim.bleed)
    return top, Stage(*(length / layout.unit for length in lengths))


def _draw_actor(side: Side, layout: Layout, trim: Trim, variant: int, canvas: Canvas) -> None:
    top, stage = _stage(layout, trim)
    with moved(canvas, trim.width / 2, top, scale=layout.unit):
        draw_actor(canvas, side.look, side.style, stage, variant)


def _draw_setting(side: Side, layout: Layout, trim: Trim, canvas: Canvas) -> None:
    look, unit = side.look, layout.unit
    if look.colours["ground"] != WHITE:
        flood(canvas, trim, look.colours["ground"])
    if side.picture:
        draw_ground(f"word {side.picture.digest}", side.picture, canvas, trim)
    if side.has_scene:
        top, stage = _stage(layout, trim)
        with moved(canvas, trim.width / 2, top, scale=unit):
            draw_scene(canvas, look, side.style, stage)
    elif side.has_plain_panel:
        _draw_panel(canvas, look, layout)
    elif look.theme.ribbon == "sprig":  # a sprig has a centre and cannot repeat, so one goes on each side
        for x in (SAFE - 3 * unit, trim.width - SAFE - 12 * unit):
            draw_ribbon(canvas, look, x, trim.height - SAFE - 2 * unit, 15 * unit, 0.5 * unit)
    else:  # the ribbon seems to pass behind the word's picture
        stub = trim.bleed + 0.19 * trim.width
        ends = (rectangle(x, 0, stub, trim.height) for x in (-trim.bleed, trim.width + trim.bleed - stub))
        with clipped(canvas, "".join(ends)):
            draw_ribbon(canvas, look, 0, trim.height - SAFE - 2.2 * unit, trim.width, 0.8 * unit, trim.bleed)


def _draw_panel(canvas: Canvas, look: Look, layout: Layout) -> None:
    """Set the word apart from a ground that could be anything, with a tab for its echo."""
    if not look.panel:
        return
    (left, bottom, width, height), unit = layout.plate, layout.unit
    path = rectangle(left, bottom, width, height, 3.5 * unit)
    if layout.echo.width:
        tab = layout.echo.width + 3 * unit
        path += rectangle(left + (width - tab) / 2, bottom + height - 3 * unit, tab, 12 * unit, 2.5 * unit)
    paint(canvas, path, None, look.colours["accent"], 0.5 * unit)
    paint(canvas, path, look.panel)
