"""Where the slots lie on a sheet. Lengths are mm from the page's top left."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printgen.base.lengths import Size, paper_size
from printgen.base.resources import read_data

CAPTION_DEPTH = 3.4  # of the strip that holds a sheet's caption and ruler
MARGIN_PAST_REACH = 1.0  # cards stay this far inside what the printer reaches, to leave room for cut marks
_BETWEEN_RUNS = 6.0  # of cards of different shapes on one sheet
_TOLERANCE = 1e-6


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def joined(self, other: "Box") -> "Box":
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Box(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)


class Spot(NamedTuple):
    """Room for one card or, if `hinge` is set, for its two faces either side of a fold."""

    outline: Box
    turn: int = 0  # of the front, clockwise
    hinge: str | None = None  # "vertical" or "horizontal", as it runs on the page


def shapes_of(card: Size, folded: bool) -> Iterator[Spot]:
    """List the ways in which a card can lie."""
    for turn, face in ((0, card), (90, card.turned())):
        for hinge in ("horizontal", "vertical") if folded else (None,):
            width, height = face.width * (1 + (hinge == "vertical")), face.height * (1 + (hinge == "horizontal"))
            yield Spot(Box(0, 0, width, height), turn, hinge)


def fitting(room: float, pitch: float) -> int:
    return max(int(room / pitch + _TOLERANCE), 0)


class Grid(NamedTuple):
    """Equal spots in rows."""

    first: Spot
    pitch: Size
    columns: int
    rows: int

    def spots(self, x: float, y: float) -> list[Spot]:
        (_, _, width, height), turn, hinge = self.first
        return [
            Spot(Box(x + column * self.pitch.width, y + row * self.pitch.height, width, height), turn, hinge)
            for row in range(self.rows)
            for column in range(self.columns)
        ]


class Paper(NamedTuple):
    """Plain paper, on which cards can go anywhere inside the margin."""

    size: Size
    margin: float
    bleed: float = 0

    def spots(self, card: Size, folded: bool, below: Box | None = None) -> Sequence[Spot]:
        """Find the fullest grid: on a fresh sheet, or `below` what is already on one."""
        room = Size(self.size.width - 2 * self.margin, self.size.height - 2 * self.margin)
        if below:
            top = below.bottom + self.bleed + _BETWEEN_RUNS
            room = Size(room.width, self.size.height - self.margin - CAPTION_DEPTH - top)
        grid = max(self._grids(card, folded, room), key=lambda grid: grid.columns * grid.rows)
        spare_x = room.width - grid.columns * grid.pitch.width
        spare_y = room.height - grid.rows * grid.pitch.height
        x, y = spare_x / 2, spare_y / 2
        # Centred, unless the caption then has no room: it goes in the widest margin, so give one side what it needs.
        needed = CAPTION_DEPTH - MARGIN_PAST_REACH
        if max(x, y) < needed:
            x, y = (x, max(spare_y - needed, 0)) if spare_y >= spare_x else (min(spare_x, needed), y)
        corner_x, corner_y = self.margin + x, top if below else self.margin + y
        if below:  # keep to the columns above where they fit, so that one cut serves both
            corner_x = min(below.x - self.bleed, self.margin + spare_x)
        return grid.spots(corner_x + self.bleed, corner_y + self.bleed)

    def _grids(self, card: Size, folded: bool, room: Size) -> Iterator[Grid]:
        for shape in shapes_of(card, folded):
            pitch = Size(shape.outline.width + 2 * self.bleed, shape.outline.height + 2 * self.bleed)
            yield Grid(shape, pitch, fitting(room.width, pitch.width), fitting(room.height, pitch.height))


class Stock(NamedTuple):
    """A perforated sheet, whose cards are fixed."""

    paper: str
    first: Box
    pitch: Size
    columns: int
    rows: int

    @property
    def size(self) -> Size:
        return paper_size(self.paper)

    @property
    def card(self) -> Size:
        return Size(self.first.width, self.first.height)

    @property
    def quarter(self) -> Size:
        return Size(self.first.width / 2, self.first.height / 2)

    def spots(self, card: Size, folded: bool, below: Box | None = None) -> Sequence[Spot]:
        """Use the rows that are still free. A fold-over takes two, and folds on the perforation."""
        first, pitch, rows = self.first, self.pitch, self.rows
        taken = math.ceil((below.bottom - first.y) / pitch.height - _TOLERANCE) if below else 0
        corner, rows = (first.x, first.y + taken * pitch.height), rows - taken
        if folded:
            shape = Spot(first._replace(height=2 * card.height), hinge="horizontal")
            return Grid(shape, Size(pitch.width, 2 * pitch.height), self.columns, rows // 2).spots(*corner)
        cards = Grid(Spot(first), pitch, self.columns, rows).spots(*corner)
        if card != self.quarter:
            return cards
        quarters = Grid(Spot(Box(0, 0, *card)), card, 2, 2)
        return [spot for each in cards for spot in quarters.spots(each.outline.x, each.outline.y)]


def load_stock(name: str) -> Stock:
    data = read_data("stock", name)
    first = Box(*data["corner"], *data["card"])
    return Stock(data["paper"], first, Size(*data["pitch"]), data["columns"], data["rows"])
