"""A small path language for props.

A drawing is a list of shapes, back to front, parted by semicolons. A shape is a paint (see PAINTS) and then SVG's
absolute commands M, L, Q, C and Z, with y upwards. A point is written `x,y`. `O centre radii` is an ellipse, and
`T first,last start curves` a tube that tapers between two widths along cubic curves. After the paint, `both` repeats
the shape mirrored about x = 0, and `fused` draws one outline round all its pieces.
"""

import json
import math
import re
from collections.abc import Iterator, Sequence
from functools import cache
from hashlib import sha256
from itertools import pairwise
from typing import Any, NamedTuple

from printgen.game.motifs import FOLDER

BAKED = FOLDER / "props.json"

Segment = tuple[str, list[complex]]

# The fill that each paint needs, and its PDF operator.
PAINTS = {
    "line": ("", "S"),
    "paper": ("paper", "B"),
    "tint": ("tint", "B"),
    "shade": ("shade", "B"),
    "ink": ("ink", "B"),
    "blank": ("paper", "f"),
    "wash": ("tint", "f"),
    "dusk": ("shade", "f"),
}
_COMMANDS = re.compile("([MLQCOTZ])([^MLQCOTZ]*)")
_LATER_MOVES = re.compile(r"(?= \S+ \S+ m)")
_DIRECTIONS = (1, 2 + 1j, 1 + 2j, 1j, -1 + 2j, -2 + 1j)
_ARC_HANDLE = 0.5523  # of the radius, for a quarter circle as a cubic curve
_QUARTER = (complex(1, _ARC_HANDLE), complex(_ARC_HANDLE, 1), 1j)
_CIRCLE = [((turn * point).real, (turn * point).imag) for turn in (1, 1j, -1, -1j) for point in _QUARTER]
_OPERANDS = {"m": "%.1f %.1f m ", "l": "%.1f %.1f l ", "c": "%.1f %.1f %.1f %.1f %.1f %.1f c "}


class Drawing(NamedTuple):
    """PDF operators with a `{name}` for each fill colour, and their outermost points."""

    operators: str
    points: list[complex]


def length(step: complex) -> float:
    """Measure a step. abs() calls hypot, whose last bit differs between systems; a square root's does not."""
    return math.sqrt(step.real * step.real + step.imag * step.imag)


def _segments(shape: str) -> Iterator[Segment]:
    """Turn commands into runs of PDF's moves, lines and curves. As in SVG, a command repeats while points follow."""
    pen = 0j
    for command, words in _COMMANDS.findall(shape):
        if command == "Z":
            yield "h", []
            continue
        numbers = map(float, words.replace(",", " ").split())
        points = list(map(complex, numbers, numbers))
        if command == "T":
            yield from _tube(points[0], points[1:])
        elif command == "O":
            for centre, radii in zip(points[::2], points[1::2], strict=True):
                yield "m", [centre + radii.real]
                yield "c", [centre + complex(x * radii.real, y * radii.imag) for x, y in _CIRCLE]
        elif command == "Q":
            for bend, end in zip(points[::2], points[1::2], strict=True):
                yield "c", cubic(pen, bend, end)[1:]
                pen = end
        elif command == "M" and len(points) > 1:
            yield from (("m", points[:1]), ("l", points[1:]))
        else:
            yield command.lower(), points
        pen = points[-1]


def _tube(widths: complex, spine: list[complex]) -> Iterator[Segment]:
    """Outline a tapering tube with round ends, by a smooth curve through points on either side of its spine."""
    middles = spine[:1]
    for start in range(0, len(spine) - 1, 3):
        middles += along(*spine[start : start + 4])
    last = len(middles) - 1
    ways = [spine[1] - spine[0], *(b - a for a, b in zip(middles, middles[2:], strict=False)), spine[-1] - spine[-2]]
    radii = [(widths.real + (widths.imag - widths.real) * index / last) / 2 for index in range(last + 1)]
    aheads = [way * (radius / length(way)) for way, radius in zip(ways, radii, strict=True)]
    right = [middle - 1j * ahead for middle, ahead in zip(middles, aheads, strict=True)]
    left = [middle + 1j * ahead for middle, ahead in zip(middles, aheads, strict=True)][::-1]
    yield "m", right[:1]
    for side, other, cap in ((right, left, aheads[-1] * 4 / 3), (left, right, aheads[0] * -4 / 3)):
        padded = [2 * side[0] - side[1], *side, 2 * side[-1] - side[-2]]
        handles = [(b - a) / 6 for a, b in zip(padded, padded[2:], strict=False)]
        for (begin, out), (end, into) in pairwise(zip(side, handles, strict=True)):
            yield "c", [begin + out, end - into, end]
        yield "c", [side[-1] + cap, other[0] + cap, other[0]]


def cubic(start: complex, bend: complex, end: complex) -> list[complex]:
    """Give the four points of the cubic curve that equals a quadratic one."""
    return [start, (start + 2 * bend) / 3, (end + 2 * bend) / 3, end]


def along(a: complex, b: complex, c: complex, d: complex) -> list[complex]:
    """Sample a cubic curve at each quarter of its way."""
    return [(27 * (a + b) + 9 * c + d) / 64, (a + 3 * (b + c) + d) / 8, (a + 9 * b + 27 * (c + d)) / 64, d]


def written(points: Sequence[complex], between: str = " ") -> str:
    """Write points as PDF operands."""
    return between.join([f"{point.real:z.1f} {point.imag:z.1f}" for point in points])


def _outermost(points: list[complex]) -> list[complex]:
    """Keep the points that reach farthest in each of a few directions. The rest cannot touch a scene's edge."""
    kept: list[complex] = []
    for direction in _DIRECTIONS:
        reaches = [(point * direction).real for point in points]
        kept += points[reaches.index(min(reaches))], points[reaches.index(max(reaches))]
    return list(dict.fromkeys(kept))


def _path(shape: str) -> tuple[str, list[complex]]:
    """Write a shape's path, and list points along it. A deck has thousands of numbers, so they are written at once."""
    template = ""
    given: list[complex] = []
    reached: list[complex] = []
    for operator, points in _segments(shape):
        if operator == "c":
            template += _OPERANDS["c"] * (len(points) // 3)
            for start in range(0, len(points), 3):
                reached += along(reached[-1], *points[start : start + 3])
        else:
            template += _OPERANDS[operator] * len(points) if points else "h "
            reached += points
        given += points
    path = template % tuple([number for point in given for number in (point.real, point.imag)])
    return path.replace("-0.0 ", "0 ").replace(".0 ", " "), reached


def digest(text: str) -> str:
    """Name a drawing by its text, so that one which has been edited is not found among the baked."""
    return sha256(text.encode()).hexdigest()[:16]


@cache
def _baked() -> Any:
    return json.loads(BAKED.read_bytes())


@cache
def parse(text: str) -> Drawing:
    """Look a drawing up among those that tools/bake_props.py has read ahead of time, or else read it."""
    if not (found := _baked().get(digest(text))):
        return read(text)
    return Drawing(found[0], list(map(complex, found[1::2], found[2::2])))


def read(text: str) -> Drawing:
    """Read a drawing."""
    operators: list[str] = []
    reached: list[complex] = []
    for shape in text.split(";"):
        paint, *manners = shape.split(None, 3)[:3]
        fill, painter = PAINTS[paint]
        path, points = _path(shape)
        if "fused" in manners:  # each piece is filled alone, so that the way in which it winds does not matter
            path = f"q {{double}} w {path}S Q {_LATER_MOVES.sub(' f', path)}f"
        else:
            path += painter
        operators.append(f"{{{fill}}} rg {path}" if fill else path)
        reached += points
        if "both" in manners:
            operators.append(f"q -1 0 0 1 0 0 cm {path} Q")
            reached += [-point.conjugate() for point in points]
    return Drawing(" ".join(operators), _outermost(reached))
