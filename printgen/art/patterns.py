"""Busy patterns that hide what is on a card's other side. They tile from card to card, so drift does not show."""

import math
from collections.abc import Callable, Iterator

from reportlab.pdfgen.canvas import Canvas

from printgen.art.colours import WHITE, mix
from printgen.art.look import Look
from printgen.art.pdf import stamp
from printgen.art.shapes import bend, line, moved, paint, rectangle
from printgen.art.symbols import draw_symbol
from printgen.game.chance import below
from printgen.pieces import Trim

Tile = tuple[float, float, float, float, int]  # x, y, width, height and a number that is the same on every card


def _tiles(trim: Trim, side: float) -> Iterator[Tile]:
    columns, rows = max(round(trim.width / side), 1), max(round(trim.height / side), 1)
    width, height = trim.width / columns, trim.height / rows
    past = math.ceil(trim.bleed / min(width, height)) + 1
    for row in range(-past, rows + past):
        for column in range(-past, columns + past):
            yield column * width, row * height, width, height, below(3600, "tile", f"{column % columns} {row % rows}")


def _maze(canvas: Canvas, look: Look, trim: Trim, colour: str) -> None:
    path = ""
    for x, y, width, height, chance in _tiles(trim, 3.7):
        middle = (x + width / 2, y + height / 2)
        ends = [(middle[0], y), (middle[0], y + height)][:: 1 if chance % 2 else -1]
        for start, end in zip([(x, middle[1]), (x + width, middle[1])], ends, strict=True):
            path += line(start) + bend(start, middle, end)
    paint(canvas, path, None, colour, 0.85)


def _hatch(canvas: Canvas, look: Look, trim: Trim, colour: str) -> None:
    strokes = (
        line((x, y + height * (chance % 2)), (x + width, y + height * (1 - chance % 2)))
        for x, y, width, height, chance in _tiles(trim, 2.2)
    )
    paint(canvas, "".join(strokes), None, colour, 0.2)


def _confetti(canvas: Canvas, look: Look, trim: Trim, colour: str) -> None:
    shapes = ("sparkle", "leaf", "heart", "diamond", "moon")  # none is a role's symbol in the playful theme
    tints = [mix(look.colours[name], WHITE, 0.4) for name in ("red", "blue", "agent", "accent")]
    for x, y, _, _, chance in _tiles(trim, 5.5):
        with moved(canvas, x + chance % 7 * 0.2, y + chance % 11 * 0.12, turn=chance / 10):
            draw_symbol(
                canvas,
                shapes[chance % 5],
                0,
                0,
                2.2,
                tints[chance % 4] if colour == look.colours["pattern"] else colour,
            )


def _fans(canvas: Canvas, look: Look, trim: Trim, colour: str) -> None:
    path = ""
    for x, y, width, height, _ in _tiles(trim, 11):
        for centre, base in ((x, y), (x + width / 2, y + height / 2)):
            foot, top = (centre, base - height / 2), (centre, base + height / 2)
            for side in (width / 2, -width / 2):
                rim = (centre + side, base)
                path += line(rim) + bend(rim, (rim[0], top[1]), top)
                for spread, rise in ((0.78, 0.313), (0.43, 0.451)):  # ribs, which end on the rim
                    end = (centre + side * spread, base + height * rise)
                    path += line(foot) + f"{centre:.3f} {base + height * rise / 3:.3f} {end[0]:.3f} {end[1]:.3f} y "
            path += line(foot, top)
    paint(canvas, path, None, colour, 0.25)


PATTERNS: dict[str, Callable[[Canvas, Look, Trim, str], None]] = {
    "maze": _maze,
    "hatch": _hatch,
    "confetti": _confetti,
    "fans": _fans,
}


def draw_pattern(canvas: Canvas, look: Look, trim: Trim, colour: str | None = None) -> None:
    """Cover a face and its bleed with the theme's pattern."""
    ink = colour or look.colours["pattern"]
    draw = PATTERNS[look.theme.pattern]
    stamp(canvas, f"pattern {trim} {ink}", bleed_box(trim), lambda canvas: draw(canvas, look, trim, ink))


def bleed_box(trim: Trim) -> tuple[float, float, float, float]:
    return -trim.bleed, -trim.bleed, trim.width + trim.bleed, trim.height + trim.bleed


def flood(canvas: Canvas, trim: Trim, colour: str) -> None:
    """Fill a face and its bleed."""
    paint(
        canvas, rectangle(-trim.bleed, -trim.bleed, trim.width + 2 * trim.bleed, trim.height + 2 * trim.bleed), colour
    )
