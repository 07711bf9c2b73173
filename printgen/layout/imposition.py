"""Put cards on sheets so that each back lands behind its own front, the right way up."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from typing import NamedTuple, Protocol

from printgen.base.errors import InputError
from printgen.base.lengths import Size
from printgen.base.messages import Field, msg
from printgen.layout.grid import Box, Spot

_TOUCH = 0.01  # mm


class Ground(Protocol):
    """Plain paper, perforated stock or a machine's mat."""

    @property
    def size(self) -> Size: ...

    def spots(self, card: Size, folded: bool, below: Box | None = None) -> Sequence[Spot]: ...


class Card(NamedTuple):
    """All that imposition knows of a piece."""

    name: str
    size: Size
    has_back: bool
    team: str = ""  # of a cover


class Place(NamedTuple):
    box: Box
    turn: int  # clockwise, in degrees


class Slot(NamedTuple):
    card: int  # its place in the list given to `impose`
    outline: Box  # where to cut
    front: Place
    back: Place | None
    hinge: str | None  # if set, the back lies beside the front and not on the sheet's other side

    @property
    def spot(self) -> Spot:
        return Spot(self.outline, self.front.turn, self.hinge)


class Sheet(NamedTuple):
    size: Size
    extent: Box  # of the slots, with those left empty
    slots: list[Slot]
    spots: Sequence[Spot]  # what a machine may cut: on a sheet of one shape, the empty ones too

    @property
    def filled(self) -> Box:
        return bounds(slot.outline for slot in self.slots)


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


def impose(cards: Sequence[Card], paper: Ground, sides: str, back_offset: tuple[float, float] = (0, 0)) -> list[Sheet]:
    """Lay cards out in order. Without duplex, every card that has a back becomes a fold-over."""
    axis = flip_axis(paper.size, sides)
    runs: dict[tuple[Size, bool], list[int]] = {}
    for index, card in enumerate(cards):
        runs.setdefault((card.size, card.has_back and not axis), []).append(index)

    def slot(index: int, spot: Spot) -> Slot:
        return _slot(index, spot, axis if cards[index].has_back else None, paper.size, back_offset)

    sheets: list[Sheet] = []
    for (size, folded), run in runs.items():
        # A short run of another shape, such as one fold-over, shares the last sheet if there is room under it.
        if sheets and len(spots := paper.spots(size, folded, sheets[-1].filled)) >= len(run):
            slots = [*sheets[-1].slots, *map(slot, run, spots)]
            extent = bounds([sheets[-1].extent, *(each.outline for each in slots)])
            sheets[-1] = Sheet(paper.size, extent, slots, [each.spot for each in slots])
            continue
        if not (spots := paper.spots(size, folded)):
            raise _does_not_fit(cards[run[0]], folded, paper)
        extent, free = bounds(spot.outline for spot in spots), iter(spots[:0])
        for index in run:
            rivals = sheets[-1].slots if cards[index].team and sheets else ()
            spot = next((each for each in free if not _meets_rival(each, cards[index].team, rivals, cards)), None)
            if spot is None:
                sheets.append(Sheet(paper.size, extent, [], spots))
                spot = next(free := iter(spots))
            sheets[-1].slots.append(slot(index, spot))
    return sheets


def bounds(boxes: Iterable[Box]) -> Box:
    return reduce(Box.joined, boxes)


def _meets_rival(spot: Spot, team: str, slots: Sequence[Slot], cards: Sequence[Card]) -> bool:
    """Tell whether a card here would share a cut with one of another team, and so might get a sliver of its colour."""
    here = spot.outline
    for there in (slot.outline for slot in slots if cards[slot.card].team not in ("", team)):
        across = min(here.right, there.right) - max(here.x, there.x)
        down = min(here.bottom, there.bottom) - max(here.y, there.y)
        if min(across, down) > -_TOUCH and max(across, down) > _TOUCH:
            return True
    return False


def front_of(spot: Spot) -> Place:
    """A fold-over's front is its left or its upper half."""
    box = spot.outline
    if spot.hinge:
        box = box._replace(width=box.width / 2) if spot.hinge == "vertical" else box._replace(height=box.height / 2)
    return Place(box, spot.turn)


def _slot(index: int, spot: Spot, axis: str | None, paper: Size, offset: tuple[float, float]) -> Slot:
    front = front_of(spot)
    if spot.hinge:
        return Slot(index, spot.outline, front, behind(front, spot.hinge, spot.outline), spot.hinge)
    return Slot(index, spot.outline, front, on_the_back(front, axis, paper, offset) if axis else None, None)


def _does_not_fit(card: Card, folded: bool, paper: Ground) -> InputError:
    from printgen.layout.machines import CRICUT_MAT, Mat

    if folded:
        what = msg("{name} ({size}, twice that as a fold-over)", name=card.name, size=card.size)
    else:
        what = msg("{name} ({size})", name=card.name, size=card.size)
    if paper is CRICUT_MAT:
        cause = msg("{card} is larger than the {size} that a Cricut prints and cuts.", card=what, size=paper.size)
        return InputError(
            cause, msg("Choose a smaller {card_size}.", card_size=Field("card_size")), setting="card_size"
        )
    if isinstance(paper, Mat):
        cause = msg("{card} does not fit inside the marks on {size} paper.", card=what, size=paper.size)
    else:
        cause = msg("{card} does not fit inside the margins of {size} paper.", card=what, size=paper.size)
    fields = {name: Field(name) for name in ("paper", "card_size", "margin", "bleed")}
    remedy = msg("Choose a larger {paper}, or a smaller {card_size}, {margin} or {bleed}.", **fields)
    return InputError(cause, remedy, setting="paper")
