"""Gradients: drawn as they are where they fill evenly opaque, and otherwise as their mean colour over the shape."""

import math
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import accumulate

from printgen.inputs.svg.document import Element
from printgen.inputs.svg.drawing import Gradient, Paint
from printgen.inputs.svg.geometry import Box, Matrix, length, transform
from printgen.inputs.svg.styles import Styles, colour, share

Stops = Sequence[tuple[float, Paint]]

_MOST_STOPS = 64
_GRID = [(column + 0.5) / 7 + 1j * (row + 0.5) / 7 for column in range(7) for row in range(7)]
_SAMPLES = [point for point in _GRID if abs(point - 0.5 - 0.5j) < 0.5]  # few shapes fill the corners of their box


def stops_of(element: Element, styles: Styles) -> Stops:
    """Read a gradient's own stops, with one more at each end."""
    offsets, paints = [], []
    stops = [child for child in element.children if child.tag == "stop"]
    for stop in stops[:: len(stops) // _MOST_STOPS + 1]:
        style = styles.of(stop, {})
        paint = colour(style.get("stop-color", "")) or Paint(0, 0, 0)
        offsets.append(share(style.get("offset"), 0))
        paints.append(paint._replace(opacity=paint.opacity * share(style.get("stop-opacity"))))
    return [(0, paints[0]), *zip(accumulate(offsets, max), paints, strict=True), (1, paints[-1])] if paints else []


def _mean(paints: Sequence[tuple[float, Paint]]) -> Paint:
    """Mix paints by weights that add up to 1. Each counts by its opacity too, so that a fade keeps its hue."""
    opacity = sum(weight * paint.opacity for weight, paint in paints)
    red, green, blue = (
        min(sum(weight * paint.opacity * paint[at] for weight, paint in paints) / (opacity or 1), 1) for at in range(3)
    )
    return Paint(red, green, blue, min(round(opacity, 6), 1))


def _paint_at(stops: Stops, offset: float) -> Paint:
    after = max(1, bisect_left(stops, offset, key=lambda stop: stop[0]))
    (start, first), (end, second) = stops[after - 1], stops[after]
    way = (offset - start) / (end - start) if end > start else 1
    return _mean([(1 - way, first), (way, second)])


def shading(
    is_radial: bool, given: Mapping[str, str], stops: Stops, box: Box, size: tuple[float, float]
) -> tuple[Paint, Gradient | None]:
    """Return a gradient's mean over a shape's box, and the gradient itself if it can be drawn."""
    frame = Matrix(box[2] - box[0] or 1, 0, 0, box[3] - box[1] or 1, box[0], box[1])
    matrix = transform(given.get("gradientTransform", ""))
    if given.get("gradientUnits") != "userSpaceOnUse":
        matrix, size = frame @ matrix, (1, 1)

    def point(x: str, y: str, default: complex) -> complex:
        return complex(length(given.get(x), size[0], default.real), length(given.get(y), size[1], default.imag))

    if is_radial:
        end = point("cx", "cy", complex(*size) / 2)
        diagonal = math.hypot(*size) / math.sqrt(2)
        start, reach = point("fx", "fy", end), length(given.get("r"), diagonal, diagonal / 2)
        if abs(start - end) > 0.99 * reach > 0:
            start = end + (start - end) * 0.99 * reach / abs(start - end)
    else:
        start, end = point("x1", "y1", 0j), point("x2", "y2", complex(size[0]))
        reach = abs(end - start)
    if not (reach > 1e-9 and 1e-9 < matrix.scale < 1e9):
        return stops[-1][1], None
    ((_, points),) = (matrix.inverse() @ frame).moved((("L", tuple(_SAMPLES)),))
    offsets = [abs(at - end) / reach if is_radial else ((at - start) / (end - start)).real for at in points]
    is_padded = given.get("spreadMethod", "pad") == "pad"
    offsets = [min(max(offset, 0), 1) if is_padded else offset % 1 for offset in offsets]
    mean = _mean([(1 / len(offsets), _paint_at(stops, offset)) for offset in offsets])
    if not is_padded or len({paint.opacity for _, paint in stops}) > 1 or len({paint for _, paint in stops}) == 1:
        return mean, None
    opaque = tuple((offset, paint._replace(opacity=1)) for offset, paint in stops)
    return mean, Gradient(start, end, reach if is_radial else None, opaque, matrix)
