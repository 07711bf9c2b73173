"""Let art run past a card into empty paper, so that a back that drifts shows no white edge."""

from collections.abc import Sequence
from functools import lru_cache

from printgen.layout.grid import Box

OVERRUN = 3.0  # mm


def _meet(one: Box, other: Box) -> Box | None:
    x, y = max(one.x, other.x), max(one.y, other.y)
    box = Box(x, y, min(one.right, other.right) - x, min(one.bottom, other.bottom) - y)
    return box if min(box.width, box.height) > 0.01 else None


@lru_cache(maxsize=16)
def overruns(cards: Sequence[Box], printable: Box) -> list[list[Box]]:
    """List for each card the boxes that its art may fill: its own, and the strips round it that touch no other card."""
    areas = []
    for card in cards:
        near = [other for other in cards if _meet(other, card.grown(OVERRUN))]
        columns = ((card.x - OVERRUN, OVERRUN), (card.x, card.width), (card.right, OVERRUN))
        rows = ((card.y - OVERRUN, OVERRUN), (card.y, card.height), (card.bottom, OVERRUN))
        strips = (_meet(Box(x, y, width, height), printable) for x, width in columns for y, height in rows)
        areas.append([card, *(strip for strip in strips if strip and not any(_meet(strip, other) for other in near))])
    return areas
