"""Measure a motif that is to be the body of something else, so that heads, tails and handles meet its edges."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from printgen.art.scenes.limbs import fitted
from printgen.art.scenes.notation import length
from printgen.art.scenes.outlines import layers, outline
from printgen.art.scenes.stage import Pose, Stage, pin


class Body(NamedTuple):
    """A posed motif. Each edge is found at a share of its width or height from its centre of mass."""

    name: str
    pose: Pose

    def left(self, up: float = 0) -> complex:
        drawn = outline(self.name)
        return self.pose(drawn.sides(drawn.centre.imag + up * drawn.height)[0])

    def right(self, up: float = 0) -> complex:
        drawn = outline(self.name)
        return self.pose(drawn.sides(drawn.centre.imag + up * drawn.height)[1])

    def top(self, across: float = 0) -> complex:
        drawn = outline(self.name)
        return self.pose(drawn.upper_edge(drawn.centre.real + across * drawn.width))

    def bottom(self, across: float = 0) -> complex:
        drawn = outline(self.name)
        return self.pose(drawn.lower_edge(drawn.centre.real + across * drawn.width))

    @property
    def hull(self) -> list[complex]:
        return self.pose.all(outline(self.name).hull)

    def show(self, stage: Stage) -> None:
        """Add the motif, over the roots of whatever has been attached to it."""
        stage.motif(self.name, self.pose)


def about(name: str, at: complex, width: float, height: float, turn: float = 0) -> Body:
    """Fit a body to a box, by its centre of mass."""
    return Body(name, pin(outline(name).centre, at, fitted(name, width, height), turn))


def upon(name: str, at: complex, width: float, height: float, turn: float = 0) -> Body:
    """Fit a body to a box that stands on a point."""
    return Body(name, pin(complex(50, outline(name).bottom), at, fitted(name, width, height), turn))


def round_the_edge(name: str, spacing: float) -> Iterator[tuple[complex, complex]]:
    """Walk round a motif's silhouette in even strides, giving each point and the way out from it."""
    edge = layers(name).edge
    stops, ahead = [], 0.0
    for start, end in pairwise([*edge, edge[0]]):
        stretch = length(end - start)
        while ahead < stretch:
            stops.append(start + (end - start) * (ahead / stretch))
            ahead += spacing
        ahead -= stretch
    for before, stop, after in zip([stops[-1], *stops], stops, [*stops[1:], stops[0]], strict=False):
        yield stop, -1j * (after - before) / length(after - before)
