"""Deal a class its boards, each with a key and a code that ties the two together."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from printgen.game.chance import below
from printgen.game.deal import spread_own_first
from printgen.game.keys import Grid, deal_duet_keys, deal_keys
from printgen.game.rules import Rules

_CODE_LETTERS = "BCDFGHJKLMNPRSTVWXZ"  # without vowels, a code spells no word


class Board(NamedTuple):
    code: str
    rules: Rules
    group: int
    round: int
    cards: tuple[int, ...]  # places in the deck, row by row
    grids: tuple[Grid, Grid]  # one for each spymaster, both laid out like the board
    starts: str | None


def deal_boards(
    seed: str,
    rules: Rules,
    deck: Sequence[str],
    groups: int,
    rounds: int,
    first_number: int = 1,
    filler: Collection[int] = (),
) -> list[Board]:
    """Deal round by round, so that more rounds leave the earlier ones as they were. `deck` names the cards.

    `filler` holds the places in the deck of the cards that only fill a board up.
    """
    count = groups * rounds
    keys: list[tuple[tuple[Grid, Grid], str | None]]
    if rules.game == "duet":
        keys = [((key.a, key.b), None) for key in deal_duet_keys(seed, count, "board key")]
    else:
        keys = [((key.grid, key.grid), key.starts) for key in deal_keys(seed, rules, count, "board key")]
    boards = []
    for n, cards in enumerate(spread_own_first(f"{seed} {rules.game}", len(deck), filler, rules.cells, count)):
        grids, starts = keys[n]
        # The letters depend on the cards and the key, so a key from another run is very unlikely to match.
        content = "\n".join([*(deck[card] for card in cards), *grids[0]])
        letters = "".join(_CODE_LETTERS[below(len(_CODE_LETTERS), seed, f"code {i} {content}")] for i in range(3))
        boards.append(
            Board(f"{first_number + n}-{letters}", rules, n % groups + 1, n // groups + 1, tuple(cards), grids, starts)
        )
    return boards
