"""A small path language for props.

A drawing is a list of shapes, back to front, parted by semicolons. A shape is a paint (see PAINTS) and then SVG's
absolute commands M, L, Q, C and Z, with y upwards, or `O centre radii` for an ellipse. A point is written `x,y`.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

# The fill that each paint needs, and its PDF operator.
PAINTS = {"line": ("", "S"), "paper": ("paper", "B"), "tint": ("tint", "B"), "ink": ("ink", "B"), "wash": ("tint", "f")}
_POINTS_TAKEN = {"M": 1, "L": 1, "Q": 2, "C": 3, "O": 2}
_DIRECTIONS = (1, 2 + 1j, 1 + 2j, 1j, -1 + 2j, -2 + 1j)
_ARC_HANDLE = 0.5523  # of the radius, for a quarter circle as a cubic curve


class Drawing(NamedTuple):
    """PDF operators with a `{name}` for each fill colour, and their outermost points."""

    operators: str
    points: list[complex]


def _segments(words: list[str]) -> Iterator[tuple[str, list[complex]]]:
    """Turn commands into PDF's moves, lines and cubic curves. As in SVG, a command repeats while points follow."""
    command, points, pen = "", [], 0j
    for word in words:
        if word == "Z":
            yield "h", []
        elif word in _POINTS_TAKEN:
            command = word
        else:
            points.append(complex(*map(float, word.split(","))))
        if not points or len(points) < _POINTS_TAKEN[command]:
            continue
        if command == "O":
            yield from _ellipse(*points)
        elif command == "Q":
            yield "c", cubic(pen, *points)[1:]
        else:
            yield command.lower(), points
        command, points, pen = command.replace("M", "L"), [], points[-1]


def _ellipse(centre: complex, radii: complex) -> Iterator[tuple[str, list[complex]]]:
    yield "m", [centre + radii.real]
    for quarter in (1, 1j, -1, -1j):
        arc = [quarter * point for point in (complex(1, _ARC_HANDLE), complex(_ARC_HANDLE, 1), 1j)]
        yield "c", [centre + complex(point.real * radii.real, point.imag * radii.imag) for point in arc]


def cubic(start: complex, bend: complex, end: complex) -> list[complex]:
    """Give the four points of the cubic curve that equals a quadratic one."""
    return [start, (start + 2 * bend) / 3, (end + 2 * bend) / 3, end]


def along(a: complex, b: complex, c: complex, d: complex) -> list[complex]:
    """Sample a cubic curve at each quarter of its way."""
    return [(27 * (a + b) + 9 * c + d) / 64, (a + 3 * (b + c) + d) / 8, (a + 9 * b + 27 * (c + d)) / 64, d]


def written(points: Sequence[complex], between: str = " ") -> str:
    """Write points as PDF operands."""
    return between.join([f"{point.real:.1f} {point.imag:.1f}" for point in points])


def _outermost(points: list[complex]) -> list[complex]:
    """Keep the points that reach farthest in each of a few directions. The rest cannot touch a scene's edge."""
    kept: list[complex] = []
    for direction in _DIRECTIONS:
        reaches = [(point * direction).real for point in points]
        kept += points[reaches.index(min(reaches))], points[reaches.index(max(reaches))]
    return list(dict.fromkeys(kept))


@cache
def parse(text: str) -> Drawing:
    """Read a drawing."""
    operators: list[str] = []
    reached: list[complex] = []
    for shape in text.split(";"):
        paint, *words = shape.split()
        fill, painter = PAINTS[paint]
        if fill:
            operators.append(f"{{{fill}}} rg")
        for operator, points in _segments(words):
            operators.append(f"{written(points)} {operator}".replace(".0 ", " "))
            reached += along(reached[-1], *points) if operator == "c" else points
        operators.append(painter)
    return Drawing(" ".join(operators), _outermost(reached))
