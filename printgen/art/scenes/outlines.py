"""The motifs' outlines and measurements, as tools/bake_motifs.py left them.

A point is a complex number, x + yj with y upwards, so that adding moves it and multiplying turns and scales it. Each
motif is centred in a square of side 100.
"""

import json
import zlib
from functools import cache
from typing import Any, NamedTuple

from printgen.game.motifs import FOLDER

STREAMS = FOLDER / "outlines.bin"
MEASUREMENTS = FOLDER / "outlines.json"
GRID = 1000  # the square's side in the streams, which hold whole numbers
PROFILE_STEP = 5


class Outline(NamedTuple):
    """A motif's drawing as a compressed PDF stream, and where its ink lies."""

    stream: bytes
    line: float
    left: int
    bottom: int
    right: int
    top: int
    centre: complex
    hull: list[complex]
    lows: bytes
    highs: bytes
    lefts: bytes
    rights: bytes

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.top - self.bottom

    @property
    def foot(self) -> complex:
        """The point on the ground under the centre of mass."""
        return complex(self.centre.real, self.bottom)

    def upper_edge(self, x: float) -> complex:
        """Find the highest ink in the measured column nearest to `x`."""
        column = _nearest(x, self.left, self.right)
        return complex(column * PROFILE_STEP, self.highs[column])

    def lower_edge(self, x: float) -> complex:
        """Find the lowest ink in the measured column nearest to `x`."""
        column = _nearest(x, self.left, self.right)
        return complex(column * PROFILE_STEP, self.lows[column])

    def sides(self, y: float) -> tuple[complex, complex]:
        """Find the leftmost and rightmost ink in the measured row nearest to `y`."""
        row = _nearest(y, self.bottom, self.top)
        return complex(self.lefts[row], row * PROFILE_STEP), complex(self.rights[row], row * PROFILE_STEP)


def _nearest(position: float, start: int, end: int) -> int:
    return min(max(round(position / PROFILE_STEP), start // PROFILE_STEP + 1), (end - 1) // PROFILE_STEP)


@cache
def _baked() -> tuple[dict[str, Any], bytes]:
    return json.loads(MEASUREMENTS.read_bytes()), STREAMS.read_bytes()


@cache
def outline(name: str) -> Outline:
    """Look up a motif's outline."""
    entries, streams = _baked()
    entry = entries[name]
    left, bottom, right, top = entry["box"]
    stream, centre = streams[slice(*entry["span"])], complex(*entry["centre"])
    # Runs of measurements are kept as hexadecimal bytes, which load far faster than lists of numbers.
    corners, profiles = bytes.fromhex(entry["hull"]), map(bytes.fromhex, entry["profiles"])
    hull = list(map(complex, corners[::2], corners[1::2]))
    return Outline(stream, entry["line"], left, bottom, right, top, centre, hull, *profiles)


class Layers(NamedTuple):
    """A motif's silhouette, as a PDF path and as points of its square, and a stream of its lines alone."""

    silhouette: str
    edge: list[complex]
    lines: bytes


@cache
def layers(name: str) -> Layers:
    """Take a motif apart."""
    white, lines = zlib.decompress(outline(name).stream).decode("ascii").split(" B Q ")
    path = white.removeprefix("q 1 g 1 G ").replace("-0 ", "0 ")
    largest = max(path.split("h"), key=len).split()
    edge = [complex(int(x), int(y)) * (100 / GRID) for x, y in zip(largest[::3], largest[1::3], strict=True)]
    return Layers(path, edge, zlib.compress(lines.encode("ascii"), 1))
