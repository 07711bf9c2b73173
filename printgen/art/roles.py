"""A role's tile: its colour and its symbol, the same on keys, in legends and on boards."""

from collections.abc import Sequence

from reportlab.pdfgen.canvas import Canvas

from printgen.art.look import ROLES, Look
from printgen.art.symbols import draw_symbol
from printgen.base.colours import lightness, mix
from printgen.pdf.canvas import stamp
from printgen.pdf.paths import Point, paint, rectangle


def draw_plate(canvas: Canvas, look: Look, role: str, path: str) -> None:
    """Fill a shape with a role's colour. A pale one gets an edge, or a photocopy would lose it."""
    colour = look.colours[role]
    edge = mix(colour, look.colours["ink"], 0.5 if look.theme.black_only else 0.2) if lightness(colour) > 78 else None
    paint(canvas, path, colour, edge, 0.18)


def draw_role_symbol(canvas: Canvas, look: Look, role: str, x: float, y: float, radius: float) -> None:
    """Draw a role's symbol on the role's own colour."""
    colour = mix(look.colours[role], look.on(role), 0.5) if role == "bystander" else look.on(role)
    draw_symbol(canvas, look.theme.symbols[role], x, y, radius, colour)


def _draw_tiles(canvas: Canvas, look: Look, role: str, centres: Sequence[Point], width: float, height: float) -> None:
    side = min(width, height)

    def draw(canvas: Canvas) -> None:
        draw_plate(canvas, look, role, rectangle(-width / 2, -height / 2, width, height, side * look.theme.roundness))
        draw_role_symbol(canvas, look, role, 0, 0, side * 0.31)

    stamp(canvas, ("tile", role, width, height), (-width, -height, width, height), draw, centres)


def draw_tile(canvas: Canvas, look: Look, role: str, x: float, y: float, width: float, height: float = 0) -> None:
    """Draw a tile centred on (x, y), square unless it has a `height`."""
    _draw_tiles(canvas, look, role, [(x, y)], width, height or width)


def draw_key_grid(
    canvas: Canvas, look: Look, grid: Sequence[str], x: float, y: float, pitch_x: float, pitch_y: float
) -> None:
    """Draw rows of role letters as tiles, centred on (x, y)."""
    gap = 0.09 * min(pitch_x, pitch_y)
    left, top = x - (len(grid[0]) - 1) * pitch_x / 2, y + (len(grid) - 1) * pitch_y / 2
    centres: dict[str, list[Point]] = {}
    for row, letters in enumerate(grid):
        for column, letter in enumerate(letters):
            centres.setdefault(letter, []).append((left + column * pitch_x, top - row * pitch_y))
    for letter, points in centres.items():
        _draw_tiles(canvas, look, ROLES[letter], points, pitch_x - gap, pitch_y - gap)
