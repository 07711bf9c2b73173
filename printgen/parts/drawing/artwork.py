"""Place a user's picture without ever stretching it."""

from typing import TYPE_CHECKING

from reportlab.pdfgen.canvas import Canvas

from printgen.pdf.canvas import draw_jpeg

if TYPE_CHECKING:
    from printgen.inputs.photos.preparing import Print


def draw_print(
    canvas: Canvas, use: str, picture: "Print", x: float, y: float, width: float, height: float, *, cover: bool = False
) -> None:
    """Centre a picture on (x, y), inside a box or covering it. `use` keeps equal names apart."""
    scale = (max if cover else min)(width / picture.pixels[0], height / picture.pixels[1])
    width, height = picture.pixels[0] * scale, picture.pixels[1] * scale
    place = (x - width / 2, y - height / 2, width, height)
    draw_jpeg(
        canvas, f"{use} {picture.name}", picture.jpeg, picture.pixels, *place, grey=picture.grey, alpha=picture.alpha
    )


def draw_logo(canvas: Canvas, logo: "Print", right: float, y: float, widest: float, height: float) -> float:
    """Set a logo flush with `right`, its middle at height `y`, and return its width."""
    width = min(widest, height * logo.pixels[0] / logo.pixels[1])
    draw_print(canvas, "logo", logo, right - width / 2, y, width, height)
    return width
