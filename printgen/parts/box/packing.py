"""Pack a kit's cards: into tuck boxes, or side by side in one tray."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from printgen.base.lengths import Size

PLAY = 1.5  # mm of room round the cards, over and above the box's own walls
GLUE = 8.0
TUCK = 11.0
PEN = 0.3  # room for the width of the outline
NOTES = 12.0  # under a lid, for how to make it
_LEAST_DEPTH = 12.0
_MOST_PILES = 12
_LID_SHARE = 0.7  # of the tray's depth, so that there is some tray to hold


class Deck(NamedTuple):
    part: str
    size: Size  # long side first
    layers: Sequence[int]  # of stock, for each card


class Stack(NamedTuple):
    part: str
    cards: int
    size: Size  # long side first
    depth: float


class Carton(NamedTuple):
    """The distances between a box's folds, and what goes in it."""

    width: float
    height: float
    depth: float
    stacks: tuple[Stack, ...]

    @property
    def flat(self) -> Size:
        return Size(GLUE + 2 * (self.width + self.depth + PEN), self.height + 2 * (self.depth + TUCK + PEN))


class Tray(NamedTuple):
    """The distances between the folds of an open box, or of its lid."""

    width: float
    height: float
    depth: float
    wells: tuple[tuple[Size, float], ...] = ()  # the floor under each pile of cards, and the pile's height

    @property
    def flat(self) -> Size:
        return Size(self.width + 2 * (self.depth + PEN), self.height + 2 * (self.depth + PEN))


def _fits(flat: Size, room: Size) -> bool:
    return max(flat) <= room.width and min(flat) <= room.height


def stack_of(deck: Deck, thickness: float) -> Stack:
    return Stack(deck.part, len(deck.layers), deck.size, sum(deck.layers) * thickness)


def carton_for(stacks: Sequence[Stack], thickness: float, room: Size) -> Carton | None:
    spare = PLAY + thickness
    width, height = (max(sides) + spare for sides in zip(*(stack.size for stack in stacks), strict=True))
    box = Carton(width, height, max(math.fsum(stack.depth for stack in stacks) + spare, _LEAST_DEPTH), tuple(stacks))
    return box if _fits(box.flat, room) else None


def cartons_for(decks: Sequence[Deck], thickness: float, room: Size) -> list[Carton]:
    """Pack whole decks where they fit together, and split one that is too thick. Each card must fit in some box."""
    cartons: list[Carton] = []
    for deck in decks:
        count = len(deck.layers)
        for shares in range(1, count + 1):
            runs = (deck.layers[count * n // shares : count * (n + 1) // shares] for n in range(shares))
            stacks = [stack_of(deck._replace(layers=run), thickness) for run in runs]
            if all(carton_for([stack], thickness, room) for stack in stacks):
                break
        for stack in stacks:
            held = enumerate([*(box.stacks for box in cartons), ()])
            options = ((n, carton_for([*others, stack], thickness, room)) for n, others in held)
            place, box = next((n, box) for n, box in options if box)
            cartons[place : place + 1] = [box]
    return cartons


def tray_for(decks: Sequence[Deck], thickness: float, room: Size) -> tuple[Tray, Tray] | None:
    """Find the tray that takes the least paper, and its lid. A long, thin one is the last resort."""
    stacks = sorted((stack_of(deck, thickness) for deck in decks), key=lambda stack: -stack.size.height)
    # Piles a little higher than an even share may keep the large cards to fewer rows.
    shares = (math.fsum(stack.depth for stack in stacks) / count for count in range(1, _MOST_PILES + 1))
    piles = sorted({max(math.ceil(share) + more, _LEAST_DEPTH) for share in shares for more in (0, 2, 4, 8)})
    trays = (_poured(stacks, columns, pile, thickness) for columns in (1, 2, 3) for pile in piles)
    fitting = (tray for tray in trays if tray and _fits(tray.flat, room))
    for tray in sorted(fitting, key=lambda tray: (max(tray[:2]) > 1.7 * min(tray[:2]), round(math.prod(tray.flat)))):
        tray = tray._replace(width=max(tray[:2]), height=min(tray[:2]))
        width, height = (side + 0.6 + 2 * thickness for side in tray[:2])
        spare = min(room.width - width, room.height - height - NOTES) / 2 - PEN
        if spare >= _LEAST_DEPTH:
            return tray, Tray(width, height, min(max(_LID_SHARE * tray.depth, _LEAST_DEPTH), spare - 0.01))
    return None


def _poured(stacks: Sequence[Stack], columns: int, pile: float, thickness: float) -> Tray | None:
    """Fill rows of piles, the tallest cards first. The piles must cover the floor, so that none can slide about."""
    total, width = math.fsum(stack.depth for stack in stacks), max(stack.size.width for stack in stacks)
    count = math.ceil(round(total / pile, 6))
    if count % columns or count > 4 * columns:
        return None
    rows: list[float] = []
    filled = 0.0
    for stack in stacks:
        filled += stack.depth
        while len(rows) * columns * pile < round(filled, 6):
            rows.append(stack.size.height)
    wells = tuple((Size(width, rows[n // columns]), min(pile, total - n * pile)) for n in range(count))
    spare = PLAY + thickness
    # A pile may end a folded card above its share.
    return Tray(
        columns * (width + 0.5) + spare, math.fsum(rows) + 0.5 * len(rows) + spare, pile + spare + thickness, wells
    )
