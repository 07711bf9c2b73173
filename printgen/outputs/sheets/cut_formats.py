"""Write a sheet's cuts and folds as SVG or DXF, inside a frame the size of the page.

A machine's program may scale a drawing by the bounds of its shapes. With the frame, those bounds are the paper's.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printgen.base.lengths import Size
from printgen.layout.grid import Box
from printgen.pieces import Polyline

CORNER_RADIUS = 3.0  # mm
_COLOURS = {"cut": ("#ff0000", 1), "fold": ("#0000ff", 5), "page": ("#00ff00", 3)}  # each layer's, in SVG and in DXF
_QUARTER_CIRCLE = math.tan(math.pi / 8)  # as the bulge of a DXF polyline

Vertex = tuple[float, float, float]  # x, y and the bulge of the line that starts there


class Cuts(NamedTuple):
    """Lengths are mm from the page's top left."""

    page: Size
    cards: Sequence[Box]
    lines: Sequence[Polyline]
    folds: Sequence[Polyline]


def svg(cuts: Cuts) -> bytes:
    """Every shape carries its own colour, for Design Space ignores a group's."""

    def polyline(points: Polyline) -> str:
        return 'polyline points="' + " ".join(f"{x:.3f},{y:.3f}" for x, y in points) + '"'

    width, height = cuts.page
    cards = [
        f'rect x="{x:.3f}" y="{y:.3f}" width="{w:.3f}" height="{h:.3f}" rx="{CORNER_RADIUS:g}"'
        for x, y, w, h in cuts.cards
    ]
    layers = {
        "page": [f'rect width="{width:g}" height="{height:g}"'],
        "cut": [*cards, *map(polyline, cuts.lines)],
        "fold": [*map(polyline, cuts.folds)],
    }
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}mm" height="{height:g}mm" '
        f'viewBox="0 0 {width:g} {height:g}">',
        f"<!-- Made by printgen. The green frame is {cuts.page}. Red is cut, and blue is folded. -->",
    ]
    for name, shapes in layers.items():
        style = f'fill="none" stroke="{_COLOURS[name][0]}" stroke-width="0.1"'
        lines += [f'<g id="{name}">', *(f"<{shape} {style}/>" for shape in shapes), "</g>"] if shapes else []
    return "\n".join([*lines, "</svg>\n"]).encode()


def dxf(cuts: Cuts) -> bytes:
    """Write release 12, which every program reads. Its origin is the page's bottom left."""
    width, height = cuts.page
    frame = [(0, height), (width, height), (width, 0), (0, 0), (0, height)]
    straight = (("page", [frame]), ("cut", cuts.lines), ("fold", cuts.folds))
    shapes = [("cut", _rounded(box), True) for box in cuts.cards]
    for layer, points in ((layer, points) for layer, lines in straight for points in lines):
        closed = points[0] == points[-1]
        shapes.append((layer, [(x, y, 0) for x, y in points[: len(points) - closed]], closed))

    tags: list[object] = [999, "Made by printgen", 0, "SECTION", 2, "HEADER", 9, "$ACADVER", 1, "AC1009"]
    tags += [9, "$INSUNITS", 70, 4, 9, "$MEASUREMENT", 70, 1]  # millimetres
    tags += [9, "$EXTMIN", 10, 0, 20, 0, 30, 0, 9, "$EXTMAX", 10, f"{width:g}", 20, f"{height:g}", 30, 0, 0, "ENDSEC"]
    tags += [0, "SECTION", 2, "TABLES", 0, "TABLE", 2, "LTYPE", 70, 1]
    tags += [0, "LTYPE", 2, "CONTINUOUS", 70, 0, 3, "Solid line", 72, 65, 73, 0, 40, 0, 0, "ENDTAB"]
    tags += [0, "TABLE", 2, "LAYER", 70, len(_COLOURS)]
    for layer, (_, colour) in _COLOURS.items():
        tags += [0, "LAYER", 2, layer, 70, 0, 62, colour, 6, "CONTINUOUS"]
    tags += [0, "ENDTAB", 0, "ENDSEC", 0, "SECTION", 2, "ENTITIES"]
    for layer, vertices, closed in shapes:
        tags += _polyline(layer, vertices, closed, height)
    tags += [0, "ENDSEC", 0, "EOF"]
    return "".join(f"{code:>3}\r\n{value}\r\n" for code, value in zip(tags[::2], tags[1::2], strict=True)).encode()


def _rounded(box: Box) -> list[Vertex]:
    """Go anticlockwise. One polyline with arcs is cut in one stroke, where lines and arcs would each be their own."""
    left, top, right, bottom, r, arc = box.x, box.y, box.right, box.bottom, CORNER_RADIUS, _QUARTER_CIRCLE
    return [
        *((right - r, bottom, arc), (right, bottom - r, 0), (right, top + r, arc), (right - r, top, 0)),
        *((left + r, top, arc), (left, top + r, 0), (left, bottom - r, arc), (left + r, bottom, 0)),
    ]


def _polyline(layer: str, vertices: Sequence[Vertex], closed: bool, page_height: float) -> Iterator[object]:
    yield from (0, "POLYLINE", 8, layer, 62, _COLOURS[layer][1], 66, 1, 10, 0, 20, 0, 30, 0, 70, int(closed))
    for x, y, bulge in vertices:
        yield from (0, "VERTEX", 8, layer, 10, f"{x:z.3f}", 20, f"{page_height - y:z.3f}", 30, 0)
        yield from (42, f"{bulge:.6f}") if bulge else ()
    yield from (0, "SEQEND", 8, layer)
