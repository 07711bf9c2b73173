"""Walk an SVG file's elements and collect what they paint."""

import math
import re
from collections.abc import Iterator, Sequence
from hashlib import sha256

from printgen.base.errors import InputError
from printgen.base.messages import all_of, msg
from printgen.inputs.svg.document import MOST_DEPTH, SAVE_AS_PNG, Element, parse, too_deep
from printgen.inputs.svg.drawing import Clip, Drawing, Shape, Undrawn
from printgen.inputs.svg.geometry import (
    Box,
    Matrix,
    Path,
    bounds,
    length,
    numbers,
    overlap,
    path_data,
    rectangle,
    transform,
    view_matrix,
)
from printgen.inputs.svg.painting import Painter, Place
from printgen.inputs.svg.styles import Style, share

MOST_STEPS = 300_000  # elements, their style rules and path segments, counted again each time that one is used
_FIGURES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
_GROUPS = {"svg", "g", "a", "switch", "use"}
_UNDRAWN = dict.fromkeys(("text", "flowRoot", "foreignObject"), Undrawn.TEXT) | {"image": Undrawn.PICTURES}
_EFFECTS = {"filter": Undrawn.FILTERS, "mask": Undrawn.MASKS} | dict.fromkeys(
    ("marker", "marker-start", "marker-mid", "marker-end"), Undrawn.ARROWHEADS
)
_EVERYWHERE = (-1e7, -1e7, 1e7, 1e7)


def _has_text(element: Element) -> bool:
    return any(text.strip() for text in element.text) or any(map(_has_text, element.children))


def _least_segments(element: Element) -> int:
    data = element.attributes.get("d") or element.attributes.get("points", "")
    return max(sum(map(data.count, "MmLlHhVvCcSsQqTtAa")), len(data) // 100) if element.tag in _FIGURES else 0


def _view_box(element: Element) -> list[float] | None:
    view = numbers(element.attributes.get("viewBox") or element.attributes.get("viewbox", ""))
    return view if len(view) == 4 and min(view[2:]) > 0 else None


class _Reader(Painter):
    def __init__(self, elements: Sequence[Element], name: str) -> None:
        super().__init__(elements)
        self.name, self.steps = name, 0
        self.least: dict[Element, int] = {}

    def least_steps(self, element: Element, depth: int = 0) -> int:
        """Reckon an element's work without doing it, so that a file far past the limit is refused at once."""
        if element not in self.least and depth <= MOST_DEPTH:
            self.least[element] = 0  # one that uses itself ends here
            attributes = element.attributes
            is_hidden = attributes.get("display") == "none" or "display:none" in attributes.get("style", "")
            if not is_hidden and (element.tag in _FIGURES or element.tag in _GROUPS or element.tag == "symbol"):
                own = 1 + sum(map(len, self.styles.rules_for(element))) + _least_segments(element)
                inner = (each for each in self.children(element) if each.tag != "symbol" or element.tag == "use")
                self.least[element] = own + sum(self.least_steps(each, depth + 1) for each in inner)
        return self.least.get(element, 0)

    def count(self, steps: int) -> None:
        self.steps += steps
        self.refuse_past_limit(self.steps)

    def refuse_past_limit(self, steps: int) -> None:
        if steps > MOST_STEPS:
            cause = msg(
                "{name} is too complex to draw: it has over {most} lines and curves.", name=self.name, most=MOST_STEPS
            )
            raise InputError(cause, SAVE_AS_PNG)

    def shapes(self, element: Element, place: Place) -> Iterator[Shape]:
        """Give what an element paints, from back to front."""
        tag, style = element.tag, self.styles.of(element, place.style)
        self.count(1)
        if len(place.within) > MOST_DEPTH:
            raise too_deep(self.name)
        if style.get("display") == "none" or element in place.within or not share(style.get("opacity")):
            return
        if tag in _UNDRAWN and (tag == "image" or _has_text(element)):
            self.left_out.add(_UNDRAWN[tag])
        is_used = bool(place.within) and place.within[-1].tag == "use"
        if not (tag in _FIGURES or tag in _GROUPS or (tag == "symbol" and is_used)):
            return
        self.left_out |= {what for key, what in _EFFECTS.items() if style.get(key, "none") != "none"}
        if style.get("mix-blend-mode", "normal") != "normal":
            self.left_out.add(Undrawn.BLENDING)
        matrix = place.matrix @ self.own_matrix(style, place)
        if tag == "use":
            matrix @= Matrix(e=length(style.get("x"), place.size[0]), f=length(style.get("y"), place.size[1]))
        opacity, within = place.opacity * share(style.get("opacity")), (*place.within, element)
        inner = place._replace(style=style, matrix=matrix, opacity=opacity, within=within)
        if clipper := self.target(style.get("clip-path", "")):
            inner = inner._replace(clips=(*inner.clips, *self.clips(clipper, element, inner)))
        if tag in _FIGURES:
            yield from self.painted(self.path(element, inner), inner)
            return
        if tag in ("svg", "symbol") and place.within:
            inner = self.viewport(element, inner, place.style if is_used else {})
        for child in self.children(element):
            yield from self.shapes(child, inner)

    def own_matrix(self, style: Style, place: Place) -> Matrix:
        if "transform" not in style:
            return Matrix()
        origin = style.get("transform-origin", "0 0").replace("center", "50%").split()
        if "transform-origin" in style and style.get("transform-box", "view-box") != "view-box":
            self.left_out.add(Undrawn.STYLE_RULES)
        x, y = (length(text, whole) for text, whole in zip([*origin, "50%", "50%"], place.size, strict=False))
        return Matrix(e=x, f=y) @ transform(style["transform"]) @ Matrix(e=-x, f=-y)

    def children(self, element: Element) -> Sequence[Element]:
        if element.tag == "switch":  # Illustrator puts its own format first
            return [each for each in element.children if "requiredExtensions" not in each.attributes][:1]
        if element.tag != "use":
            return element.children
        link = element.attributes.get("href", "")
        if link and not link.strip().startswith("#"):
            self.left_out.add(Undrawn.OTHER_FILES)
        return [used] if (used := self.target(link)) else []

    def viewport(self, element: Element, place: Place, use: Style) -> Place:
        """Enter a symbol or an inner svg, whose size the element that uses it may set."""
        style, (across, down) = place.style, place.size
        x, y = length(style.get("x"), across), length(style.get("y"), down)
        width = length(use.get("width", style.get("width")), across, across)
        height = length(use.get("height", style.get("height")), down, down)
        matrix, view = place.matrix @ Matrix(e=x, f=y), _view_box(element)
        if style.get("overflow") not in ("visible", "auto"):
            place = place._replace(clips=(*place.clips, Clip(matrix.moved(rectangle(0, 0, width, height)), False)))
        if view:
            matrix @= view_matrix(view, width, height, style.get("preserveAspectRatio", ""))
        return place._replace(matrix=matrix, size=(view[2], view[3]) if view else (width, height))

    def clips(self, clipper: Element, clipped: Element, place: Place) -> list[Clip]:
        if clipper.tag != "clipPath" or clipper in place.within:
            return []
        style = self.styles.of(clipper, {})
        matrix = place.matrix @ transform(style.get("transform", ""))
        if style.get("clipPathUnits") == "objectBoundingBox":
            if clipped.tag not in _FIGURES or not (box := bounds(self.path(clipped, place))):
                self.left_out.add(Undrawn.MASKS)
                return []
            matrix @= Matrix(box[2] - box[0], 0, 0, box[3] - box[1], box[0], box[1])
        inside = Place(style, matrix, place.size, within=(*place.within, clipper), is_clip=True)
        shapes = [shape for child in clipper.children for shape in self.shapes(child, inside)]
        path = tuple(segment for shape in shapes for segment in shape.matrix.moved(shape.path))
        outer = self.target(style.get("clip-path", ""))
        more = self.clips(outer, clipped, place._replace(within=inside.within)) if outer else []
        if len(shapes) == 1:
            more += shapes[0].clips
        return [Clip(path, len(shapes) == 1 and shapes[0].even_odd), *more]

    def path(self, element: Element, place: Place) -> Path:
        style, (across, down) = place.style, place.size

        def pair(x: str, y: str) -> tuple[float, float]:
            return length(style.get(x), across), length(style.get(y), down)

        rx, ry = pair("rx" if "rx" in style else "ry", "ry" if "ry" in style else "rx")
        match element.tag:
            case "rect":
                size = pair("width", "height")
                return rectangle(*pair("x", "y"), *size, rx, ry) if min(size) > 0 else ()
            case "circle" | "ellipse":
                if element.tag == "circle":
                    rx = ry = length(style.get("r"), math.hypot(across, down) / math.sqrt(2))
                x, y = pair("cx", "cy")
                return rectangle(x - rx, y - ry, 2 * rx, 2 * ry, rx, ry) if min(rx, ry) > 0 else ()
            case "line":
                return ("M", (complex(*pair("x1", "y1")),)), ("L", (complex(*pair("x2", "y2")),))
            case "path":
                data = element.attributes.get("d", "")
            case _:
                data = f"M{points}{'z' * (element.tag == 'polygon')}" if (points := style.get("points")) else ""
        path, is_whole = path_data(data, MOST_STEPS - self.steps + 1)
        if not is_whole:
            self.left_out.add(Undrawn.DAMAGED_PATHS)
        return path

    def painted(self, path: Path, place: Place) -> Iterator[Shape]:
        self.count(len(path) + sum(len(clip.path) for clip in place.clips) // 10)
        is_sound = place.matrix.scale > 1e-9 and all(abs(number) < 1e9 for number in place.matrix)
        if len(path) < 2 or not is_sound or place.style.get("visibility") in ("hidden", "collapse"):
            return
        if place.is_clip:
            yield Shape(path, place.matrix, None, place.style.get("clip-rule") == "evenodd", None, place.clips)
            return
        (fill, gradient), stroke = self.paint("fill", path, place), self.stroke(path, place)
        shape = Shape(
            path, place.matrix, fill, place.style.get("fill-rule") == "evenodd", stroke, place.clips, gradient
        )
        if fill and stroke and re.match("(?:markers )?stroke", place.style.get("paint-order", "")):
            yield from (shape._replace(fill=None, gradient=None), shape._replace(stroke=None))
        elif fill or stroke:
            yield shape


def _ink(shape: Shape, page: Box, clip_boxes: dict[int, Box | None]) -> Box | None:
    """Find the box in which a shape shows."""
    box = bounds(shape.matrix.moved(shape.path))
    if box and shape.stroke:
        # A mitred corner reaches further than half the line's width.
        reach = (
            shape.stroke.width
            * (0.5 if shape.stroke.join else 1)
            * max(map(abs, (*shape.matrix[:4], shape.matrix.scale)))
        )
        box = box[0] - reach, box[1] - reach, box[2] + reach, box[3] + reach
    for clip in shape.clips:
        if id(clip) not in clip_boxes:
            clip_boxes[id(clip)] = bounds(clip.path)
        box = overlap(box, clip_boxes[id(clip)])
    return overlap(box, page)


def read_svg(data: bytes, name: str) -> Drawing:
    """Read a file's drawing, without the empty page around it. `name` is what errors call the file."""
    elements = parse(data, name)
    root, reader = elements[0], _Reader(elements, name)
    reader.refuse_past_limit(reader.least_steps(root))
    size = [length(root.attributes.get(side), 0) for side in ("width", "height")]
    view = _view_box(root) or ([0, 0, *size] if min(size) > 0 else None)
    page = (view[0], view[1], view[0] + view[2], view[1] + view[3]) if view else _EVERYWHERE
    shapes = list(reader.shapes(root, Place({}, Matrix(), (view[2], view[3]) if view else (300, 150))))
    clip_boxes: dict[int, Box | None] = {}
    shown = [(shape, box) for shape in shapes if (box := _ink(shape, page, clip_boxes))]
    if not shown:  # An editor shows what lies beside the page, so the user may not know that it does.
        page = _EVERYWHERE
        shown = [(shape, box) for shape in shapes if (box := _ink(shape, page, clip_boxes))]
    left_out = tuple(each for each in Undrawn if each in reader.left_out)
    if not shown and left_out:
        things = all_of(each.value for each in left_out)
        raise InputError(msg("{name} has only {things}, which cannot be drawn.", name=name, things=things), SAVE_AS_PNG)
    if not shown:
        raise InputError(msg("{name} has no shapes.", name=name), SAVE_AS_PNG)
    lefts, tops, rights, bottoms = zip(*(box for _, box in shown), strict=True)
    left, top, right, bottom = min(lefts), min(tops), max(rights), max(bottoms)
    spare = max(right - left, bottom - top) / 200  # curves were measured at a few points only
    left, top, right, bottom = overlap((left - spare, top - spare, right + spare, bottom + spare), page) or page
    drawn = tuple(shape for shape, _ in shown)
    return Drawing(sha256(data).hexdigest(), left, top, right - left, bottom - top, drawn, left_out)
