"""Place a user's picture without ever stretching it."""

from typing import TYPE_CHECKING

from reportlab.pdfgen.canvas import Canvas

from printgen.pdf.canvas import draw_jpeg
from printgen.pdf.mirroring import unmirrored
from printgen.pdf.paths import clipped, paint, rectangle
from printgen.pieces import Trim

if TYPE_CHECKING:
    from printgen.inputs.photos.preparing import Print

PLATE = "#262626"  # under a white logo


def draw_print(
    canvas: Canvas, use: str, picture: "Print", x: float, y: float, width: float, height: float, *, cover: bool = False
) -> None:
    """Centre a picture on (x, y), inside a box or covering it. `use` keeps equal names apart."""
    if not picture.jpeg:  # it stands in for a file that is missing, which only a preview shows
        paint(canvas, rectangle(x - width / 2, y - height / 2, width, height), "#e4e4e4")
        return
    scale = (max if cover else min)(width / picture.pixels[0], height / picture.pixels[1])
    width, height = picture.pixels[0] * scale, picture.pixels[1] * scale
    place = (x - width / 2, y - height / 2, width, height)
    with unmirrored(canvas, x):
        draw_jpeg(
            canvas,
            f"{use} {picture.name}",
            picture.jpeg,
            picture.pixels,
            *place,
            grey=picture.grey,
            alpha=picture.alpha,
        )


def draw_ground(use: str, picture: "Print", canvas: Canvas, trim: Trim) -> None:
    """Fill a face with a picture. Its edges meet the trim whatever the bleed, which a larger copy fills."""
    x, y = trim.width / 2, trim.height / 2
    for bleed in (trim.bleed, 0) if trim.bleed and not picture.alpha else (0,):
        size = (trim.width + 2 * bleed, trim.height + 2 * bleed)
        with clipped(canvas, rectangle(-bleed, -bleed, *size)):
            draw_print(canvas, use, picture, x, y, *size, cover=True)


def place_logo(canvas: Canvas, logo: "Print", x: float, y: float, width: float, height: float) -> None:
    """Centre a logo in a box on a pale ground. A white one gets a dark plate."""
    if logo.is_light:
        pad = 0.12 * min(width, height)
        scale = min((width - 2 * pad) / logo.pixels[0], (height - 2 * pad) / logo.pixels[1])
        width, height = (side * scale for side in logo.pixels)
        paint(
            canvas, rectangle(x - width / 2 - pad, y - height / 2 - pad, width + 2 * pad, height + 2 * pad, pad), PLATE
        )
    draw_print(canvas, "logo", logo, x, y, width, height)


def draw_logo(canvas: Canvas, logo: "Print", right: float, y: float, widest: float, height: float) -> float:
    """Set a logo flush with `right`, its middle at height `y`, and return its width."""
    width = min(widest, height * logo.pixels[0] / logo.pixels[1])
    place_logo(canvas, logo, right - width / 2, y, width, height)
    return width
