"""A stage collects motifs, props and lines from back to front, and then fits them into a square at one line weight."""

import cmath
import math
from collections.abc import Sequence
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from printgen.art.scenes.notation import along, cubic, parse, written
from printgen.art.scenes.outlines import GRID, outline
from printgen.pdf.canvas import stamp_stream

LINE = 0.012  # of the square's side: 0.65 mm on a card
MARGIN = 0.016  # of the side; extents are taken along the middle of lines, and a limb is two lines wide
CASING = 0.8  # standard lines of white on each side of a cased line
TINT = 0.13  # of the ink, for water, glass and shadows
_FORM_BOX = (-GRID / 10, -GRID / 10, GRID * 1.1, GRID * 1.1)


class Pose(NamedTuple):
    """Where a drawing stands. Calling it turns a point of the drawing into a point of the stage."""

    origin: complex = 0
    factor: complex = 1
    mirrored: bool = False

    def __call__(self, point: complex) -> complex:
        return self.origin + self.factor * (-point.conjugate() if self.mirrored else point)

    def all(self, points: Sequence[complex]) -> list[complex]:
        """Move many points at once."""
        origin, factor, mirrored = self
        if mirrored:
            return [origin - factor * point.conjugate() for point in points]
        return [origin + factor * point for point in points]

    def matrix(self, unit: float = 1) -> str:
        """Write the PDF operator that takes up this pose, for a drawing whose numbers count in `unit`."""
        origin, factor = self.origin, self.factor * unit
        across = -factor if self.mirrored else factor
        if not factor.imag:
            return f"{across.real:.4f} 0 0 {factor.real:.4f} {origin.real:.2f} {origin.imag:.2f} cm"
        turn = f"{across.real:.4f} {across.imag:.4f} {-factor.imag:.4f} {factor.real:.4f}"
        return f"{turn} {origin.real:.2f} {origin.imag:.2f} cm"


def pin(anchor: complex, at: complex, scale: float = 1, turn: float = 0, mirrored: bool = False) -> Pose:
    """Pose a drawing with its `anchor` at a point of the stage, turned anticlockwise about it by degrees."""
    factor = cmath.rect(scale, math.radians(turn))
    return Pose(at - factor * (-anchor.conjugate() if mirrored else anchor), factor, mirrored)


class _Motif(NamedTuple):
    name: str
    pose: Pose
    clip: str


class _Shapes(NamedTuple):
    operators: str
    weight: float


class Stage:
    """A scene being put together, in any unit and at any place."""

    def __init__(self) -> None:
        self._layers: list[_Motif | _Shapes] = []
        self._foreground: list[_Motif] = []
        self._extent: list[complex] = []

    def motif(self, name: str, pose: Pose, within: Sequence[complex] = (), foremost: bool = False) -> Pose:
        """Add a motif, which hides what is behind it. Only what lies `within` a polygon shows, if one is given.

        A `foremost` motif stays in front of whatever is added later.
        """
        hull, clip = pose.all(outline(name).hull), ""
        if within:
            clip = f"{written(within[:1])} m {written(within[1:], ' l ')} l W n"
            floor = min(point.imag for point in within)
            hull = [point for point in hull if point.imag > floor]
        (self._foreground if foremost else self._layers).append(_Motif(name, pose, clip))
        self._extent += hull
        return pose

    def prop(self, drawing: str, pose: Pose, weight: float = 1) -> Pose:
        """Add a drawing in the language of paths.py. `weight` is its line's width, in standard lines."""
        operators, points = parse(drawing)
        self._layers.append(_Shapes(f"{pose.matrix()} {operators}", weight / abs(pose.factor)))
        self._extent += pose.all(points)
        return pose

    def line(self, start: complex, end: complex, bow: float = 0, weight: float = 1, cased: bool = False) -> None:
        """Add a line. `bow` bends it to the left by that share of its length. A cased line shows on black too."""
        curve = cubic(start, (start + end) / 2 + (end - start) * 2j * bow, end)
        path = f"{written(curve[:1])} m {written(curve[1:])} c S"
        if cased:
            self._layers.append(_Shapes(f"1 G {path}", weight + 2 * CASING))
        self._layers.append(_Shapes(path, weight))
        self._extent += [start, *along(*curve)] if bow else [start, end]

    def draw(self, canvas: Canvas, x: float, y: float, size: float, ink: str, mirrored: bool = False) -> None:
        """Draw everything as large as fits the square with lower left (x, y), centred."""
        across, up = [point.real for point in self._extent], [point.imag for point in self._extent]
        low, high = complex(min(across), min(up)), complex(max(across), max(up))
        side = max((high - low).real, (high - low).imag) / (1 - 2 * MARGIN)
        fit = pin((low + high) / 2, complex(x + size / 2, y + size / 2), size / side, mirrored=mirrored)
        colours, line = _palette(ink), LINE * side
        canvas.addLiteral(f"q {fit.matrix()} 1 J 1 j [] 0 d {colours['ink']} RG {colours['ink']} rg")
        for layer in (*self._layers, *self._foreground):
            if isinstance(layer, _Motif):
                draw_motif(canvas, layer.name, layer.pose, line, layer.clip)
            else:
                canvas.addLiteral(f"q {line * layer.weight:.2f} w {layer.operators.format_map(colours)} Q")
        canvas.addLiteral("Q")


def draw_motif(canvas: Canvas, name: str, pose: Pose, line: float, clip: str = "") -> None:
    """Draw a motif in the current colours, stroking its edges to bring its line up to the width `line`."""
    drawn = outline(name)
    stroke = max(line / abs(pose.factor) - drawn.line, 0.1) * GRID / 100
    canvas.addLiteral(f"q {clip} {pose.matrix(100 / GRID)} {stroke:.1f} w")
    stamp_stream(canvas, f"motif {name}", _FORM_BOX, drawn.stream)
    canvas.addLiteral("Q")


def _palette(ink: str) -> dict[str, str]:
    channels = [channel / 255 for channel in bytes.fromhex(ink.removeprefix("#"))]
    strengths = {"ink": 1, "tint": TINT, "paper": 0}
    return {name: " ".join(f"{1 - share * (1 - c):.3g}" for c in channels) for name, share in strengths.items()}
