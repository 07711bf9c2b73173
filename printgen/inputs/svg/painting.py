"""Work out the fill and the stroke that an element's style asks for."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from printgen.inputs.svg.document import Element
from printgen.inputs.svg.drawing import CAPS, JOINS, Clip, Gradient, Paint, Stroke, Undrawn
from printgen.inputs.svg.geometry import Matrix, Path, bounds, length
from printgen.inputs.svg.gradients import Stops, shading, stops_of
from printgen.inputs.svg.styles import Style, Styles, colour, share

_LONGEST_CHAIN = 10
_GREY = Paint(0.6, 0.6, 0.6)  # stands in for a paint that cannot be drawn, so that the shape still shows


class Place(NamedTuple):
    """What an element takes from those around it."""

    style: Style
    matrix: Matrix
    size: tuple[float, float]  # of the viewport, for percentages
    opacity: float = 1
    clips: tuple[Clip, ...] = ()
    within: tuple[Element, ...] = ()
    is_clip: bool = False


class Painter:
    """A file's styles and named elements, and what it asks for that cannot be drawn."""

    def __init__(self, elements: Sequence[Element]) -> None:
        self.styles = Styles(elements)
        self.ids = {each.attributes["id"]: each for each in reversed(elements) if "id" in each.attributes}
        self.left_out = set() if self.styles.is_whole else {Undrawn.STYLE_RULES}
        self.gradients: dict[Element, tuple[Mapping[str, str], Stops]] = {}

    def target(self, link: str) -> Element | None:
        """Follow a link within the file."""
        match = re.match(r"""(?:url\(\s*['"]?)?#([^'")]+)""", link.strip())
        return self.ids.get(match[1].strip()) if match else None

    def gradient(self, element: Element, path: Path, place: Place) -> tuple[Paint | None, Gradient | None]:
        if element not in self.gradients:
            given: Mapping[str, str] = {}
            stops: Stops = ()
            source: Element | None = element
            for _ in range(_LONGEST_CHAIN):  # a gradient may borrow its stops and attributes
                if source:
                    given, stops = {**source.attributes, **given}, stops or stops_of(source, self.styles)
                    source = self.target(source.attributes.get("href", ""))
            self.gradients[element] = given, stops
        (given, stops), box = self.gradients[element], bounds(path)
        return (
            shading(element.tag == "radialGradient", given, stops, box, place.size) if stops and box else (None, None)
        )

    def paint(self, what: str, path: Path, place: Place) -> tuple[Paint | None, Gradient | None]:
        text = place.style.get(what) or ("black" if what == "fill" else "none")
        server = self.target(text) if text.startswith("url") else None
        if text.startswith("url") and not server:
            if not re.match(r"""url\(\s*['"]?#""", text):
                self.left_out.add(Undrawn.OTHER_FILES)
            text = text.partition(")")[2].strip() or "none"
        if text.lower() == "currentcolor":
            text = place.style.get("color", "black")
        if text.lower() == "none":
            return None, None
        gradient = None
        if server and server.tag in ("linearGradient", "radialGradient"):
            paint, gradient = self.gradient(server, path, place)
        elif server or not (paint := colour(text)):
            self.left_out.add(Undrawn.PATTERNS if server else Undrawn.COLOURS)
            paint = _GREY
        opacity = paint.opacity * place.opacity * share(place.style.get(f"{what}-opacity")) if paint else 0
        return (paint._replace(opacity=opacity), gradient) if paint and opacity else (None, None)

    def stroke(self, path: Path, place: Place) -> Stroke | None:
        style, diagonal = place.style, math.hypot(*place.size) / math.sqrt(2)
        paint, width = self.paint("stroke", path, place)[0], length(style.get("stroke-width"), diagonal, 1)
        if not paint or width <= 0:
            return None
        if style.get("vector-effect") == "non-scaling-stroke":
            width /= place.matrix.scale
        cap, join = style.get("stroke-linecap", ""), style.get("stroke-linejoin", "")
        dashes = tuple(length(dash, diagonal) for dash in style.get("stroke-dasharray", "").replace(",", " ").split())
        return Stroke(
            paint,
            width,
            CAPS.index(cap) if cap in CAPS else 0,
            JOINS.index(join) if join in JOINS else 0,
            max(length(style.get("stroke-miterlimit"), default=4), 1),
            dashes if sum(dashes) > width / 100 and min(dashes) >= 0 else (),
            length(style.get("stroke-dashoffset"), diagonal),
        )
