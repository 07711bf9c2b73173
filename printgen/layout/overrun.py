"""Let art run past a card into empty paper, so that a back that drifts shows no white edge."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, product

from printgen.layout.grid import Box

OVERRUN = 3.0  # mm
_SLIVER = 0.01  # boxes that overlap by less only touch


@lru_cache(maxsize=16)
def overruns(cards: Sequence[Box], printable: Box) -> list[list[Box]]:
    """List for each card the boxes that its art may fill: its own, and the strips round it that touch no other card."""
    taken = [(x + _SLIVER, y + _SLIVER, x + width - _SLIVER, y + height - _SLIVER) for x, y, width, height in cards]
    areas = []
    for card in cards:
        area = [card]
        columns = pairwise(_edges(card.x, card.right, printable.x, printable.right))
        rows = pairwise(_edges(card.y, card.bottom, printable.y, printable.bottom))
        for (left, right), (top, bottom) in product(columns, rows):
            for x0, y0, x1, y1 in taken:
                if top < y1 and y0 < bottom and left < x1 and x0 < right:
                    break
            else:
                area.append(Box(left, top, right - left, bottom - top))
        areas.append(area)
    return areas


def _edges(start: float, end: float, least: float, most: float) -> tuple[float, ...]:
    return min(max(start - OVERRUN, least), start), start, end, max(min(end + OVERRUN, most), end)
