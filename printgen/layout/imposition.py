"""Put cards on sheets so that each back lands behind its own front, the right way up."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from printgen.base.errors import InputError
from printgen.base.lengths import Size
from printgen.layout.grid import Box, Grid, Paper, Stock


class Card(NamedTuple):
    """All that imposition knows of a piece."""

    name: str
    size: Size
    has_back: bool


class Place(NamedTuple):
    box: Box
    turn: int  # clockwise, in degrees


class Slot(NamedTuple):
    card: int  # its place in the list given to `impose`
    outline: Box  # where to cut
    front: Place
    back: Place | None
    hinge: str | None  # if set, the back lies beside the front and not on the sheet's other side


class Sheet(NamedTuple):
    size: Size
    extent: Box  # of the slots, with those left empty
    slots: list[Slot]


def flip_axis(paper: Size, sides: str) -> str | None:
    """Tell which way the edge that the sheet turns over runs on the page, or None if it is printed on one side."""
    if sides not in ("duplex", "duplex-short"):
        return None
    return "vertical" if (paper.height >= paper.width) == (sides == "duplex") else "horizontal"


def behind(front: Place, axis: str, within: Box) -> Place:
    """Mirror a place about the middle of `within`, keeping the same edge of the card at the top."""
    box, turn = front
    if axis == "vertical":
        return Place(box._replace(x=within.x + within.right - box.right), -turn % 360)
    return Place(box._replace(y=within.y + within.bottom - box.bottom), (180 - turn) % 360)


@lru_cache(maxsize=256)
def on_the_back(front: Place, axis: str, paper: Size, offset: tuple[float, float]) -> Place:
    """Find the place on a sheet's other side, moved to cancel a printer's drift."""
    box, turn = behind(front, axis, Box(0, 0, *paper))
    return Place(box._replace(x=box.x + offset[0], y=box.y + offset[1]), turn)


def impose(
    cards: Sequence[Card], paper: Paper | Stock, sides: str, back_offset: tuple[float, float] = (0, 0)
) -> list[Sheet]:
    """Lay cards out in order. Without duplex, every card that has a back becomes a fold-over."""
    axis = flip_axis(paper.size, sides)
    runs: dict[tuple[Size, bool], list[int]] = {}
    for index, card in enumerate(cards):
        runs.setdefault((card.size, card.has_back and not axis), []).append(index)

    sheets: list[Sheet] = []
    grid, used = None, 0
    for (size, folded), run in runs.items():
        # A short run of another shape, such as one fold-over, shares the last sheet if there is room under it.
        grid = grid and paper.grid(size, folded, grid, used)
        shares = grid is not None and grid.capacity >= len(run)
        if not shares:
            grid = paper.grid(size, folded)
        if grid is None:
            raise _does_not_fit(cards[run[0]], folded, paper)
        for n, index in enumerate(run):
            used = n % grid.capacity + 1
            if shares:
                sheets[-1] = sheets[-1]._replace(extent=sheets[-1].extent.joined(grid.slot(n)))
            elif used == 1:
                sheets.append(Sheet(paper.size, grid.first.joined(grid.slot(grid.capacity - 1)), []))
            flips = axis if cards[index].has_back else None
            sheets[-1].slots.append(Slot(index, *_places(grid, used - 1, flips, paper.size, back_offset), grid.hinge))
    return sheets


def _places(
    grid: Grid, index: int, axis: str | None, paper: Size, offset: tuple[float, float]
) -> tuple[Box, Place, Place | None]:
    """Return a slot's outline, and where its front and its back go."""
    outline = grid.slot(index)
    if grid.hinge:
        half = {"width": outline.width / 2} if grid.hinge == "vertical" else {"height": outline.height / 2}
        front = Place(outline._replace(**half), grid.turn)
        return outline, front, behind(front, grid.hinge, outline)
    front = Place(outline, grid.turn)
    return outline, front, on_the_back(front, axis, paper, offset) if axis else None


def _does_not_fit(card: Card, folded: bool, paper: Paper | Stock) -> InputError:
    what = f"{card.name} ({card.size}{', twice that as a fold-over' if folded else ''})"
    return InputError(
        f"{what} does not fit inside the margins of {paper.size} paper.",
        "Choose a larger --paper, or a smaller --card-size, --margin or --bleed.",
        setting="paper",
    )
