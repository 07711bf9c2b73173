"""Choose words, pair faces into cards, and spread them over boards."""

from collections import deque
from collections.abc import Collection, Iterable, Sequence
from typing import TypeVar

from printgen.base.spelling import identity
from printgen.game.chance import shuffled

T = TypeVar("T")


def deal_words(seed: str, pools: Iterable[Sequence[str]], count: int) -> list[str]:
    """Take `count` words, using up each pool before the next, and mix them."""
    chosen: list[str] = []
    for pool in pools:
        room = count - len(chosen)
        if room > 0:
            chosen += pool if len(pool) <= room else shuffled(pool, seed, "word choice", identity)[:room]
    return shuffled(chosen, seed, "word order", identity)


def pair_up(faces: Sequence[T], cells: int) -> list[tuple[T, T | None]]:
    """Put two faces on a card if that still makes enough cards for a grid; an odd one out gets its own."""
    if len(faces) < 2 * cells:
        return [(face, None) for face in faces]
    return [(faces[n], faces[n + 1] if n + 1 < len(faces) else None) for n in range(0, len(faces), 2)]


def spread(seed: str, items: int, cells: int, boards: int) -> list[list[int]]:
    """Fill boards with item numbers: none twice on a board, and none used twice more often than another."""
    pile: deque[int] = deque()
    filled = []
    for number in range(boards):
        board = [pile.popleft() for _ in range(min(cells, len(pile)))]
        if missing := cells - len(board):
            fresh = shuffled(range(items), seed, f"board pile {number}")
            drawn = [item for item in fresh if item not in board][:missing]
            pile.extend(item for item in fresh if item not in drawn)
            board += drawn
        filled.append(shuffled(board, seed, f"board {number}"))
    return filled


def spread_own_first(seed: str, items: int, filler: Collection[int], cells: int, boards: int) -> list[list[int]]:
    """Fill boards as `spread` does, but take from the `filler` only what the other items leave empty."""
    own, spare = [item for item in range(items) if item not in filler], sorted(filler)
    if not own or len(own) >= cells:
        pool = own or spare
        return [[pool[at] for at in board] for board in spread(seed, len(pool), cells, boards)]
    return [
        shuffled([*own, *(spare[at] for at in board)], seed, f"board {number}")
        for number, board in enumerate(spread(seed, len(spare), cells - len(own), boards))
    ]
