"""The ways in which a theme can draw a cover."""

from collections.abc import Callable
from functools import partial

from reportlab.pdfgen.canvas import Canvas

from printgen.art.figures import draw_figure
from printgen.art.look import Look
from printgen.art.patterns import draw_pattern, flood
from printgen.art.roles import draw_plate, draw_role_symbol
from printgen.base.colours import WHITE, lightness, mix
from printgen.base.lengths import Size
from printgen.pdf.paths import around, circle, moved, paint, rectangle, set_fill
from printgen.pieces import SAFE, Trim
from printgen.type.casing import capitals
from printgen.type.lettering import draw_block


def _draw_labels(
    canvas: Canvas, look: Look, labels: list[str], x: float, y: float, room: Size, scale: float, ink: str
) -> None:
    """Centre the role's name, and under it in small what kind of cover this is, in a `room` about (x, y)."""
    name, *kinds = (capitals(label, look.lang) for label in labels)
    gap = 1.5 * scale
    under = [
        look.fit_label(
            canvas,
            kind,
            7 * scale,
            room.width,
            font="strong",
            height=0.42 * room.height,
            tracking=0.14 * (len(kind) < 16),
        )
        for kind in kinds
    ]
    left = room.height - sum(block.height + gap for block in under)
    blocks = [look.fit_label(canvas, name, 14 * scale, room.width, font="word", height=left, tracking=0.05), *under]
    top = y + (sum(block.height + gap for block in blocks) - gap) / 2
    set_fill(canvas, ink)
    for block in blocks:
        draw_block(canvas, block, x, top - block.height / 2)
        top -= block.height + gap


def _figure(canvas: Canvas, look: Look, trim: Trim, role: str, number: int, labels: list[str]) -> str:
    """A portrait in a spotlight, with the symbol and name beside it or, on a square card, above it."""
    colour, ink = look.colours[role], look.on(role)
    flood(canvas, trim, colour)
    cast = {"bystander": "passer-by", "assassin": "assassin"}.get(role, "spy")
    oblong = trim.width > 1.25 * trim.height
    scale = min(trim.width / 66, trim.height / (44 if oblong else 66))
    height, x = (
        (40 * scale, trim.width * 0.3) if oblong else (min(trim.width, trim.height - SAFE - 16 * scale), trim.width / 2)
    )
    glow = mix(colour, look.colours["accent"], 0.22) if lightness(colour) > 80 else mix(colour, WHITE, 0.13)
    paint(canvas, circle(x, height * 0.53, height * 0.44), glow)
    draw_figure(canvas, cast, number, x, 0, height, colour)
    if oblong:
        left, right = x + height * 0.48, trim.width - SAFE
        draw_role_symbol(canvas, look, role, (left + right) / 2, trim.height / 2 + 7 * scale, 7.6 * scale)
        room = Size(right - left, min(16 * scale, trim.height / 2 - SAFE - 0.6 * scale))
        _draw_labels(
            canvas,
            look,
            labels,
            (left + right) / 2,
            trim.height / 2 - 0.6 * scale - room.height / 2,
            room,
            0.92 * scale,
            ink,
        )
    else:
        y = trim.height - SAFE - 7.5 * scale
        for side in (SAFE + 6.4 * scale, trim.width - SAFE - 6.4 * scale):
            draw_role_symbol(canvas, look, role, side, y, 5.8 * scale)
        _draw_labels(canvas, look, labels, x, y, Size(trim.width - 2 * SAFE - 28 * scale, 14 * scale), 1.1 * scale, ink)
    return WHITE if oblong and lightness(colour) <= 80 else ink


def _emblem_layout(trim: Trim) -> tuple[float, float, float, float]:
    """Return the scale, the emblem's radius and middle height, and the labels' height."""
    scale = min(trim.width / 66, trim.height / 44)
    radius = min((trim.height - 2 * SAFE - 12 * scale) / 2, trim.width * 0.28)
    return scale, radius, trim.height / 2 + 5.6 * scale, trim.height / 2 - radius - 0.6 * scale


def _outline(canvas: Canvas, look: Look, trim: Trim, role: str, number: int, labels: list[str]) -> str:
    """The key's own tile, large, on white."""
    scale, radius, y, label_y = _emblem_layout(trim)
    width = min(3.2 * radius, trim.width - 2 * SAFE - 8 * scale)
    draw_plate(canvas, look, role, rectangle((trim.width - width) / 2, y - radius, width, 2 * radius - 0.6, 0.8))
    draw_role_symbol(canvas, look, role, trim.width / 2, y - 0.3, radius * 0.76)
    _draw_labels(
        canvas,
        look,
        labels,
        trim.width / 2,
        label_y,
        Size(trim.width - 2 * SAFE - 12, 10.4 * scale),
        scale,
        look.colours["ink"],
    )
    return look.colours["muted"]


def _framed(scalloped: bool, canvas: Canvas, look: Look, trim: Trim, role: str, number: int, labels: list[str]) -> str:
    """The symbol in a rosette or a gold ring, on the theme's pattern."""
    colour, ink = look.colours[role], look.on(role)
    scale, radius, y, label_y = _emblem_layout(trim)
    flood(canvas, trim, colour)
    draw_pattern(canvas, look, trim, mix(colour, ink, 0.09 if scalloped else 0.17))
    with moved(canvas, trim.width / 2, y):
        if scalloped:
            petals = "".join(circle(*point, radius * 0.17) for point in around(18, radius * 0.83))
            paint(canvas, petals + circle(0, 0, radius * 0.85), WHITE)
            paint(canvas, circle(0, 0, radius * 0.78), colour)
        else:
            gold = mix(look.colours["accent"], WHITE, 0.45 if ink == WHITE else 0)
            paint(canvas, circle(0, 0, radius - 0.3), colour, gold, 0.45)
            paint(canvas, circle(0, 0, radius * 0.89), None, gold, 0.18)
        draw_role_symbol(canvas, look, role, 0, 0, radius * 0.56)
    _draw_labels(
        canvas, look, labels, trim.width / 2, label_y, Size(trim.width - 2 * SAFE - 12, 10.4 * scale), scale, ink
    )
    return ink


# Each draws a cover and returns the colour that shows in its bottom left corner.
STYLES: dict[str, Callable[[Canvas, Look, Trim, str, int, list[str]], str]] = {
    "figure": _figure,
    "outline": _outline,
    "badge": partial(_framed, True),
    "medallion": partial(_framed, False),
}
