"""A vector drawing as a value, and the same written as SVG again."""

from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from printgen.base.messages import Message, all_of, msg
from printgen.inputs.svg.geometry import Matrix, Path

CAPS = ("butt", "round", "square")  # in the order of PDF's numbers for them
JOINS = ("miter", "round", "bevel")


class Undrawn(Enum):
    """What a file may hold that is not drawn."""

    ARROWHEADS = msg("arrowheads")
    BLENDING = msg("blending")
    DAMAGED_PATHS = msg("damaged paths")
    PICTURES = msg("embedded pictures")
    FILTERS = msg("filters")
    MASKS = msg("masks")
    STYLE_RULES = msg("more complex style rules")
    OTHER_FILES = msg("parts kept in other files")
    PATTERNS = msg("patterns")
    # Translators: this and its neighbours are things that an SVG picture may hold.
    TEXT = msg("text")
    COLOURS = msg("unknown colours")


class Paint(NamedTuple):
    """A colour and its opacity, each from 0 to 1."""

    red: float
    green: float
    blue: float
    opacity: float = 1


class Gradient(NamedTuple):
    """Colours along a line, or between a focus and a circle. `matrix` takes its units to those of its shape."""

    start: complex
    end: complex
    radius: float | None  # around `end`, if the gradient is radial
    stops: tuple[tuple[float, Paint], ...]  # from 0 to 1, and opaque
    matrix: Matrix


class Stroke(NamedTuple):
    """How an edge is drawn. Lengths are in the units of its shape."""

    paint: Paint
    width: float
    cap: int
    join: int
    miter_limit: float
    dashes: tuple[float, ...]
    dash_offset: float


class Clip(NamedTuple):
    """An area outside which nothing shows, in the units of the file's outermost element."""

    path: Path
    even_odd: bool


class Shape(NamedTuple):
    """A path, the matrix that takes it to the units of the file's outermost element, and how it is painted."""

    path: Path
    matrix: Matrix
    fill: Paint | None
    even_odd: bool
    stroke: Stroke | None
    clips: tuple[Clip, ...]
    gradient: Gradient | None = None  # in place of the fill's colour, with its opacity


@dataclass(frozen=True)
class Drawing:
    """Shapes from back to front, cropped to their ink. As in SVG, y runs down from `top`."""

    digest: str  # SHA-256 of the file
    left: float
    top: float
    width: float
    height: float
    shapes: tuple[Shape, ...] = field(compare=False, repr=False)
    left_out: tuple[Undrawn, ...] = ()

    def warning(self, name: str) -> Message | None:
        """Say how the print will differ from what the user sees in an editor."""
        if self.left_out:
            things = all_of(each.value for each in self.left_out)
            cause = msg("{name} is drawn without its {things}.", name=name, things=things)
            if self.left_out == (Undrawn.TEXT,):
                return cause + msg("Convert the text to paths, or save it as a PNG to keep everything.")
            return cause + msg("Save it as a PNG to keep everything.")
        paints = [
            paint for shape in self.shapes for paint in (shape.fill, shape.stroke and shape.stroke.paint) if paint
        ]
        if all(min(paint[:3]) > 0.95 for paint in paints):
            return msg("{name} is white all over, so it will not show on white paper. Use a darker version.", name=name)
        return None


def _data(path: Path) -> str:
    return "".join(verb + " ".join(f"{at.real:.7g} {at.imag:.7g}" for at in points) for verb, points in path)


def _hex(paint: Paint) -> str:
    return "#" + bytes(round(255 * channel) for channel in paint[:3]).hex()


def _numbers(matrix: Matrix) -> str:
    return " ".join(f"{number:.7g}" for number in matrix)


def _gradient(gradient: Gradient, name: str) -> str:
    start, end, radius, stops, matrix = gradient
    tag, axes = ("linearGradient", "x1 y1 x2 y2") if radius is None else ("radialGradient", "fx fy cx cy r")
    places = zip(axes.split(), (start.real, start.imag, end.real, end.imag, radius), strict=False)
    return (
        f'<{tag} id="{name}" gradientUnits="userSpaceOnUse" gradientTransform="matrix({_numbers(matrix)})"'
        + "".join(f' {axis}="{place:.7g}"' for axis, place in places)
        + ">"
        + "".join(f'<stop offset="{offset:.4f}" stop-color="{_hex(paint)}"/>' for offset, paint in stops)
        + f"</{tag}>"
    )


def _painted(what: str, paint: Paint | None, server: str = "") -> str:
    if not paint:
        return f' {what}="none"'
    return f' {what}="{server or _hex(paint)}"' + (
        f' {what}-opacity="{paint.opacity:.3f}"' if paint.opacity < 1 else ""
    )


def _element(shape: Shape, name: str) -> str:
    style = (
        _painted("fill", shape.fill, f"url(#{name})" if shape.gradient else "")
        + ' fill-rule="evenodd"' * shape.even_odd
    )
    if stroke := shape.stroke:
        style += (
            f'{_painted("stroke", stroke.paint)} stroke-width="{stroke.width:.5g}" stroke-linecap="{CAPS[stroke.cap]}"'
            f' stroke-linejoin="{JOINS[stroke.join]}" stroke-miterlimit="{stroke.miter_limit:.4g}"'
        )
        if stroke.dashes:
            dashes = " ".join(f"{dash:.5g}" for dash in stroke.dashes)
            style += f' stroke-dasharray="{dashes}" stroke-dashoffset="{stroke.dash_offset:.5g}"'
    gradient = _gradient(shape.gradient, name) if shape.gradient else ""
    return f'{gradient}<path transform="matrix({_numbers(shape.matrix)})"{style} d="{_data(shape.path)}"/>'


def svg_markup(drawing: Drawing) -> str:
    """Write a drawing as SVG that holds only numbers and our own names, so that a page can safely show it."""
    names: dict[Clip, str] = {}
    elements = []
    for number, shape in enumerate(drawing.shapes):
        element = _element(shape, f"g{drawing.digest[:8]}-{number}")
        used = [names.setdefault(clip, f"c{drawing.digest[:8]}-{len(names)}") for clip in shape.clips]
        elements += [*(f'<g clip-path="url(#{name})">' for name in used), element, "</g>" * len(used)]
    clips = "".join(
        f'<clipPath id="{name}"><path clip-rule="{"evenodd" if even_odd else "nonzero"}" d="{_data(path)}"/></clipPath>'
        for (path, even_odd), name in names.items()
    )
    # The inner element clips to the drawing, where the outer one is given a box of another shape.
    box = f"{drawing.left:.7g} {drawing.top:.7g} {drawing.width:.7g} {drawing.height:.7g}"
    size = f"{drawing.width:.7g}", f"{drawing.height:.7g}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size[0]} {size[1]}">'
        f'<svg width="{size[0]}" height="{size[1]}" viewBox="{box}">{clips}{"".join(elements)}</svg></svg>'
    )
