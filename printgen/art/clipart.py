"""Draw a word's picture into a box. Each picture is stored once in a document, however often it is shown."""

from reportlab.lib.colors import Color, HexColor
from reportlab.pdfgen.canvas import Canvas

from printgen.inputs.dictionary.pictures import GRID, outline
from printgen.pdf.canvas import stamp_stream


def _fitted(size: tuple[float, float], x: float, y: float, width: float, height: float) -> str:
    """Return the operator that centres a picture in a box, as large as it fits."""
    scale = min(width / size[0], height / size[1])
    left, bottom = x + (width - scale * size[0]) / 2, y + (height - scale * size[1]) / 2
    return f"{scale:.6f} 0 0 {scale:.6f} {left:z.3f} {bottom:z.3f} cm"


def draw_picture(
    canvas: Canvas, picture: str, x: float, y: float, width: float, height: float, colour: Color | str
) -> None:
    """Draw an emoji as a line drawing in one colour. `x` and `y` are the box's lower left corner."""
    stream, stroke = outline(picture)
    ink = "{:.3f} {:.3f} {:.3f}".format(*(HexColor(colour) if isinstance(colour, str) else colour).rgb())
    canvas.addLiteral(f"q {_fitted((GRID, GRID), x, y, width, height)} {ink} rg {ink} RG {stroke:.1f} w 1 j []0 d")
    stamp_stream(canvas, f"picture {picture}", (0, 0, GRID, GRID), stream)
    canvas.addLiteral("Q")
