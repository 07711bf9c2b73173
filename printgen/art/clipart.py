"""Draw a word's picture into a box. Each picture is stored once in a document, however often it is shown."""

from itertools import groupby

from reportlab.lib.colors import Color, HexColor
from reportlab.pdfgen.canvas import Canvas

from printgen.inputs.dictionary.pictures import GRID, outline
from printgen.inputs.svg.drawing import Drawing, Gradient, Paint, Shape
from printgen.inputs.svg.geometry import Matrix, Path
from printgen.pdf.canvas import stamp, stamp_stream

_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


def _fitted(size: tuple[float, float], x: float, y: float, width: float, height: float) -> str:
    """Return the operator that centres a picture in a box, as large as it fits."""
    scale = min(width / size[0], height / size[1])
    left, bottom = x + (width - scale * size[0]) / 2, y + (height - scale * size[1]) / 2
    return f"{scale:.6f} 0 0 {scale:.6f} {left:z.3f} {bottom:z.3f} cm"


def draw_picture(
    canvas: Canvas, picture: str, x: float, y: float, width: float, height: float, colour: Color | str
) -> None:
    """Draw a picture of the dictionary in one colour. `x` and `y` are the box's lower left corner."""
    stream, stroke = outline(picture)
    ink = "{:.3f} {:.3f} {:.3f}".format(*(HexColor(colour) if isinstance(colour, str) else colour).rgb())
    canvas.addLiteral(f"q {_fitted((GRID, GRID), x, y, width, height)} {ink} rg {ink} RG {stroke:.1f} w 1 j []0 d")
    stamp_stream(canvas, f"picture {picture}", (0, 0, GRID, GRID), stream)
    canvas.addLiteral("Q")


def draw_drawing(
    canvas: Canvas, drawing: Drawing, x: float, y: float, width: float, height: float, grey: bool = False
) -> None:
    """Draw a user's clip art in its own colours, or in their greys."""
    # Every drawing is stored at one size, so that two decimals are enough whatever units its file had.
    scale = GRID / max(drawing.width, drawing.height)
    size = scale * drawing.width, scale * drawing.height
    upright = Matrix(scale, 0, 0, -scale, -scale * drawing.left, size[1] + scale * drawing.top)

    def draw(form: Canvas) -> None:
        for clips, shapes in groupby(drawing.shapes, lambda shape: shape.clips):
            form.saveState()
            for path, even_odd in clips:
                form.addLiteral(f"{_traced(upright.moved(path))} W{'*' * even_odd} n")
            for shape in shapes:
                _draw_shape(form, shape, upright @ shape.matrix, grey)
            form.restoreState()

    canvas.addLiteral(f"q {_fitted(size, x, y, width, height)}")
    stamp(canvas, ("drawing", drawing.digest, grey), (0, 0, *size), draw)
    canvas.addLiteral("Q")


def _traced(path: Path) -> str:
    return " ".join(
        "".join(f"{at.real:z.2f} {at.imag:z.2f} " for at in points) + _OPERATORS[verb] for verb, points in path
    )


def _lightness(paint: Paint) -> float:
    return 0.299 * paint.red + 0.587 * paint.green + 0.114 * paint.blue


def _shade(canvas: Canvas, gradient: Gradient, matrix: Matrix, grey: bool) -> None:
    """Paint a gradient over all that is not clipped. A focus off the centre is drawn at the centre."""
    start, end, radius, stops, own = gradient
    # Its units may be tiny, and reportlab rounds: so it is drawn along 100 units of the x axis.
    axis = (end - start if radius is None else complex(radius)) / 100
    origin = start if radius is None else end
    placed = matrix @ own @ Matrix(axis.real, axis.imag, -axis.imag, axis.real, origin.real, origin.imag)
    canvas.addLiteral(f"{' '.join(f'{number:z.6f}' for number in placed)} cm")
    colours = [Color(*((_lightness(paint),) * 3 if grey else paint[:3])) for _, paint in stops]
    offsets = [
        (offset + place * 1e-5) / (1 + (len(stops) - 1) * 1e-5) for place, (offset, _) in enumerate(stops)
    ]  # no two alike
    if radius is None:
        canvas.linearGradient(0, 0, 100, 0, colours, offsets)
    else:
        canvas.radialGradient(0, 0, 100, colours, offsets)


def _ink(paint: Paint, grey: bool) -> str:
    if grey:
        return f"{_lightness(paint):.3f} g"
    return f"{paint.red:.3f} {paint.green:.3f} {paint.blue:.3f} rg"


def _draw_shape(canvas: Canvas, shape: Shape, matrix: Matrix, grey: bool) -> None:
    """Fill and stroke a shape. Only the pen is transformed, since a stretched shape has a stretched line."""
    scale = matrix.scale
    canvas.saveState()
    if fill := shape.fill:
        canvas.setFillAlpha(round(fill.opacity, 2))
        path, rule = _traced(matrix.moved(shape.path)), "*" * shape.even_odd
        if shape.gradient:
            canvas.saveState()
            canvas.addLiteral(f"{path} W{rule} n")
            _shade(canvas, shape.gradient, matrix, grey)
            canvas.restoreState()
        else:
            canvas.addLiteral(f"{_ink(fill, grey)} {path} f{rule}")
    if stroke := shape.stroke:
        canvas.setStrokeAlpha(round(stroke.paint.opacity, 2))
        pen = Matrix(*(number / scale for number in matrix[:4]))
        dashes = " ".join(f"{dash * scale:.3f}" for dash in stroke.dashes)
        offset = stroke.dash_offset % (2 * sum(stroke.dashes)) * scale if stroke.dashes else 0
        canvas.addLiteral(
            f"{_ink(stroke.paint, grey).upper()} {stroke.width * scale:.3f} w {stroke.cap} J {stroke.join} j "
            f"{stroke.miter_limit:.2f} M [{dashes}] {offset:.3f} d {' '.join(f'{number:z.6f}' for number in pen)} cm "
            f"{_traced((pen.inverse() @ matrix).moved(shape.path))} S"
        )
    canvas.restoreState()
