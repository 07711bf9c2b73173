"""Deal keys. Each depends only on those before it, so asking for more leaves the first ones as they were."""

from collections.abc import Sequence
from itertools import count as attempts
from math import factorial, prod
from typing import NamedTuple, TypeVar

from printgen.base.errors import InputError
from printgen.base.messages import Field, msg, plural
from printgen.game.chance import below, shuffled
from printgen.game.rules import ASSASSIN, BLUE, BYSTANDER, DUET, DUET_PAIRS, RED, Rules

T = TypeVar("T")
Grid = tuple[str, ...]  # rows of role letters, as read on the upright face


class Key(NamedTuple):
    starts: str
    grid: Grid


class DuetKey(NamedTuple):
    """Both sides' roles, as the player on side A sees the table."""

    a: Grid
    b: Grid


def half_turn(grid: Grid) -> Grid:
    """Show a grid as it looks from across the table."""
    return tuple(row[::-1] for row in reversed(grid))


def _turns(grid: Grid) -> list[Grid]:
    """List the ways that a grid can stand."""
    turns = [grid, half_turn(grid)]
    if len(grid) == len(grid[0]):
        quarter = tuple(map("".join, zip(*reversed(grid), strict=True)))
        turns += [quarter, half_turn(quarter)]
    return turns


def _scatter(roles: Sequence[T], seed: str, label: str) -> list[T]:
    return [roles[position] for position in shuffled(range(len(roles)), seed, label)]


def _rows(letters: Sequence[str], columns: int) -> Grid:
    return tuple("".join(letters[start : start + columns]) for start in range(0, len(letters), columns))


def different_keys(rules: Rules) -> int:
    """Count the keys that no turn makes alike, by Burnside's lemma."""
    counts = (rules.first, rules.second, rules.bystanders, rules.assassins)

    def unchanged_by(order: int) -> int:
        # Such a turn moves cells in rings of `order`, and each ring must be of one role. An odd grid's centre stays.
        if sum(count % order for count in counts) != rules.cells % 2 and order > 1:
            return 0
        rings = [count // order for count in counts]
        return factorial(sum(rings)) // prod(map(factorial, rings))

    orders = (1, 2, 4, 4) if rules.columns == rules.rows else (1, 2)
    grids = sum(map(unchanged_by, orders)) // len(orders)
    return grids if rules.first == rules.second else 2 * grids


def deal_keys(seed: str, rules: Rules, count: int, label: str = "key") -> list[Key]:
    """Deal keys that differ however they stand. Of each pair, red starts one and blue the other."""
    if count > (most := different_keys(rules)):
        raise InputError(
            plural(
                "Only {count} different key exists for this grid and split, and {needed} are needed.",
                "Only {count} different keys exist for this grid and split, and {needed} are needed.",
                most,
                needed=count,
            ),
            msg(
                "Ask for {most} at most ({keys}, or fewer boards), or choose a larger {grid}.",
                most=most,
                keys=Field("keys"),
                grid=Field("grid"),
            ),
            setting="keys",
        )
    label = f"{rules.game} {label}"
    keys: list[Key] = []
    seen: set[Grid] = set()
    for number in range(count):
        red_starts = (number + below(2, seed, f"{label} pair {number // 2}")) % 2 == 0
        first, second = (RED, BLUE) if red_starts else (BLUE, RED)
        roles = first * rules.first + second * rules.second + BYSTANDER * rules.bystanders + ASSASSIN * rules.assassins
        grids = (_rows(_scatter(roles, seed, f"{label} {number} try {n}"), rules.columns) for n in attempts())
        grid = next(grid for grid in grids if grid not in seen)
        seen.update(_turns(grid))
        keys.append(Key("red" if red_starts else "blue", grid))
    return keys


def deal_duet_keys(seed: str, count: int, label: str = "key") -> list[DuetKey]:
    """Deal two-sided keys on which no side looks like another, however it stands."""
    pairs = [pair for pair, words in DUET_PAIRS.items() for _ in range(words)]
    keys = []
    seen: set[Grid] = set()
    for number in range(count):
        for attempt in attempts():
            placed = _scatter(pairs, seed, f"duet {label} {number} try {attempt}")
            key = DuetKey(*(_rows(side, DUET.columns) for side in zip(*placed, strict=True)))
            if seen.isdisjoint(key):
                break
        seen.update(_turns(key.a), _turns(key.b))
        keys.append(key)
    return keys
