"""Where the slots lie on a sheet. Lengths are mm from the page's top left."""

from collections.abc import Iterator
from typing import NamedTuple

from printgen.base.lengths import Size, paper_size
from printgen.base.resources import read_data

CAPTION_DEPTH = 3.4  # of the strip that holds a sheet's caption and ruler
MARGIN_PAST_REACH = 1.0  # cards stay this far inside what the printer reaches, to leave room for cut marks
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


class Grid(NamedTuple):
    """Equal slots in rows. A slot holds one card or, if `hinge` is set, its two faces either side of a fold."""

    first: Box
    pitch: Size
    columns: int
    rows: int
    turn: int = 0  # of the fronts, clockwise
    hinge: str | None = None  # "vertical" or "horizontal", as it runs on the page

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def slot(self, index: int) -> Box:
        row, column = divmod(index, self.columns)
        return self.first._replace(x=self.first.x + column * self.pitch.width, y=self.first.y + row * self.pitch.height)


class Paper(NamedTuple):
    """Plain paper, on which slots can go anywhere inside the margin."""

    size: Size
    margin: float
    bleed: float = 0

    def grid(self, card: Size, folded: bool, below: Grid | None = None, used: int = 0) -> Grid | None:
        """Find the fullest grid: on a fresh sheet, or under the first `used` slots of the grid `below`."""
        room = Size(self.size.width - 2 * self.margin, self.size.height - 2 * self.margin)
        if below:
            top = below.slot(used - 1).bottom + self.bleed + 6
            room = Size(room.width, self.size.height - self.margin - CAPTION_DEPTH - top)
        grid = max(self._grids(card, folded, room), key=lambda grid: grid.capacity)
        if not grid.capacity:
            return None
        spare_x = room.width - grid.columns * grid.pitch.width
        spare_y = room.height - grid.rows * grid.pitch.height
        x, y = spare_x / 2, spare_y / 2
        # Centred, unless the caption then has no room: it goes in the widest margin, so give one side what it needs.
        needed = CAPTION_DEPTH - MARGIN_PAST_REACH
        if max(x, y) < needed:
            x, y = (x, max(spare_y - needed, 0)) if spare_y >= spare_x else (min(spare_x, needed), y)
        corner_x, corner_y = self.margin + x, top if below else self.margin + y
        if below:  # keep to the columns above where they fit, so that one cut serves both
            corner_x = min(below.first.x - self.bleed, self.margin + spare_x)
        return grid._replace(first=grid.first._replace(x=corner_x + self.bleed, y=corner_y + self.bleed))

    def _grids(self, card: Size, folded: bool, room: Size) -> Iterator[Grid]:
        for turn, face in ((0, card), (90, card.turned())):
            for hinge in ("horizontal", "vertical") if folded else (None,):
                slot = Size(face.width * (1 + (hinge == "vertical")), face.height * (1 + (hinge == "horizontal")))
                pitch = Size(slot.width + 2 * self.bleed, slot.height + 2 * self.bleed)
                columns = max(int(room.width / pitch.width + _TOLERANCE), 0)
                rows = max(int(room.height / pitch.height + _TOLERANCE), 0)
                yield Grid(Box(0, 0, *slot), pitch, columns, rows, turn, hinge)


class Stock(NamedTuple):
    """A perforated sheet, whose slots are fixed."""

    paper: str
    slots: Grid

    @property
    def size(self) -> Size:
        return paper_size(self.paper)

    @property
    def card(self) -> Size:
        return Size(self.slots.first.width, self.slots.first.height)

    def grid(self, card: Size, folded: bool, below: Grid | None = None, used: int = 0) -> Grid | None:
        """Return the rows that are still free. A fold-over takes two of them and folds on the perforation."""
        first, pitch, columns, rows, *_ = self.slots
        if below:
            taken = -(-used // columns) * (2 if below.hinge else 1)
            first, rows = self.slots.slot(taken * columns), rows - taken
        if folded:
            first, pitch, rows = first._replace(height=2 * card.height), Size(pitch.width, 2 * pitch.height), rows // 2
        return Grid(first, pitch, columns, rows, hinge="horizontal" if folded else None) if rows else None


def load_stock(name: str) -> Stock:
    data = read_data("stock", name)
    slots = Grid(Box(*data["corner"], *data["card"]), Size(*data["pitch"]), data["columns"], data["rows"])
    return Stock(data["paper"], slots)
