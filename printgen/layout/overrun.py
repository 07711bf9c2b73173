"""Let art run past a card into empty paper, so that a back that drifts shows no white edge."""

from collections.abc import Sequence
from functools import lru_cache

from printgen.layout.grid import Box

OVERRUN = 3.0  # mm
_SLIVER = 0.01  # boxes that overlap by less only touch


def _meet(one: Box, other: Box) -> Box | None:
    if abs(2 * (one.x - other.x) + one.width - other.width) > one.width + other.width - _SLIVER:
        return None
    if abs(2 * (one.y - other.y) + one.height - other.height) > one.height + other.height - _SLIVER:
        return None
    x, y = max(one.x, other.x), max(one.y, other.y)
    return Box(x, y, min(one.right, other.right) - x, min(one.bottom, other.bottom) - y)


@lru_cache(maxsize=16)
def overruns(cards: Sequence[Box], printable: Box) -> list[list[Box]]:
    """List for each card the boxes that its art may fill: its own, and the strips round it that touch no other card."""
    areas = []
    for card in cards:
        around = card.grown(OVERRUN)
        near = [other for other in cards if _meet(other, around)]
        columns = ((card.x - OVERRUN, OVERRUN), (card.x, card.width), (card.right, OVERRUN))
        rows = ((card.y - OVERRUN, OVERRUN), (card.y, card.height), (card.bottom, OVERRUN))
        strips = (_meet(Box(x, y, width, height), printable) for x, width in columns for y, height in rows)
        areas.append([card, *(strip for strip in strips if strip and not any(_meet(strip, other) for other in near))])
    return areas
