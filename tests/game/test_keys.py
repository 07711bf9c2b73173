from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from kits import DUET_TABLE, duet_pairs

from printgen import InputError
from printgen.game.keys import deal_duet_keys, deal_keys, different_keys, half_turn
from printgen.game.rules import Rules, rules_for

seeds = st.text(min_size=1, max_size=12)


def turns(grid):
    found = []
    for _ in range(4):
        grid = tuple("".join(row[column] for row in reversed(grid)) for column in range(len(grid[0])))
        found.append(grid)
    return found


@given(seeds, st.sampled_from([("classic", 5, 5, (9, 8, 7, 1)), ("pictures", 5, 4, (8, 7, 4, 1))]))
def test_keys_have_the_games_split_and_half_start_red(seed, game):
    name, columns, rows, split = game
    keys = deal_keys(seed, rules_for(name), 40)
    for key in keys:
        first, second = "RB" if key.starts == "red" else "BR"
        assert [len(row) for row in key.grid] == [columns] * rows
        assert Counter("".join(key.grid)) == dict(zip(first + second + "NA", split, strict=True))
    assert Counter(key.starts for key in keys) == {"red": 20, "blue": 20}
    assert len({min(turns(key.grid)) for key in keys}) == 40


@given(seeds)
def test_more_keys_leave_the_first_as_they_were(seed):
    assert deal_keys(seed, rules_for("classic"), 12)[:7] == deal_keys(seed, rules_for("classic"), 7)
    assert deal_duet_keys(seed, 5)[:3] == deal_duet_keys(seed, 3)


def test_every_position_is_equally_likely_for_every_role():
    grids = ["".join(key.grid) for key in deal_keys("fair", rules_for("classic"), 5000)]
    for role, share in {"R": 8.5 / 25, "B": 8.5 / 25, "N": 7 / 25, "A": 1 / 25}.items():
        expected = len(grids) * share
        chi_square = sum((sum(grid[n] == role for grid in grids) - expected) ** 2 for n in range(25))
        assert chi_square / (expected * (1 - share)) < 55  # 24 degrees of freedom: chance passes this once in 3,000


@pytest.mark.parametrize("split", [(3, 2, 1), (2, 2, 0), (4, 4, 1), (4, 4, 0), (1, 1, 0), (5, 4, 0), (4, 1, 4)])
def test_the_count_of_different_keys_is_exact_and_all_can_be_dealt(split):
    rules = Rules("classic", 3, 3, *split)
    grids = set()

    def fill(letters, left):
        if len(letters) == 9:
            grids.add(min(turns((letters[:3], letters[3:6], letters[6:]))))
        for letter in +left:
            fill(letters + letter, left - Counter(letter))

    for first, second in ("RB", "BR"):
        fill("", Counter({first: rules.first, second: rules.second, "N": rules.bystanders, "A": rules.assassins}))
    assert different_keys(rules) == len(grids)
    if len(grids) < 400:
        assert {min(turns(key.grid)) for key in deal_keys("7", rules, len(grids))} == grids
    with pytest.raises(InputError, match=f"Only {len(grids):,} different keys"):
        deal_keys("7", rules, len(grids) + 1)


def test_oblong_grids_count_half_turns_only():
    assert different_keys(Rules("classic", 4, 3, 1, 1, 0)) == 12 * 11 // 2
    assert different_keys(Rules("classic", 4, 3, 2, 2, 0)) == (66 * 45 + 6 * 5) // 2


@given(seeds)
def test_duet_keys_follow_the_overlap_table(seed):
    keys = deal_duet_keys(seed, 10)
    assert all(duet_pairs(key.a, half_turn(key.b)) == DUET_TABLE for key in keys)
    assert len({min(turns(side)) for key in keys for side in key}) == 20


def test_every_grid_has_a_playable_split():
    for columns, rows in product(range(3, 7), repeat=2):
        rules = rules_for("classic", f"{columns}x{rows}")
        assert rules.first == rules.second + 1
        assert 0.2 <= rules.bystanders / rules.cells <= 0.4


@pytest.mark.parametrize(
    ("house_rules", "message"),
    [
        (("classic", "3x3", "5+4", None), "need 10 cards"),
        (("classic", None, None, 9), "need 26 cards"),
        (("classic", None, "7+8", None), r"Write it as 8\+7"),
        (("duet", "4x4", None, None), "Clear --grid"),
        (("duet", None, None, 0), "Clear --assassins"),
    ],
)
def test_impossible_house_rules_are_refused(house_rules, message):
    with pytest.raises(InputError, match=message):
        rules_for(*house_rules)
