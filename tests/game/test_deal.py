from collections import Counter

from hypothesis import given
from hypothesis import strategies as st
from kits import some_words

from printgen.game.deal import deal_words, pair_up, spread, spread_own_first


def test_fixing_a_typo_leaves_the_other_words_in_the_deck():
    words = some_words(800)
    before = deal_words("7", [words], 400)
    after = deal_words("7", [[f"{word}x" if word == before[0] else word for word in words]], 400)
    assert len(set(before) - set(after)) == 1


def test_the_order_of_a_list_does_not_change_the_deal():
    assert deal_words("7", [some_words(90)], 50) == deal_words("7", [some_words(90)[::-1]], 50)


@given(st.integers(25, 120))
def test_pairing_loses_no_face_and_leaves_enough_cards(count):
    cards = pair_up(range(1, count + 1), 25)
    assert [face for card in cards for face in card if face] == list(range(1, count + 1))
    assert len(cards) == (count if count < 50 else (count + 1) // 2)


@given(st.text(max_size=5), st.integers(9, 36), st.integers(0, 90), st.integers(1, 14))
def test_boards_use_words_evenly_and_never_twice(seed, cells, spare, count):
    boards = spread(seed, cells + spare, cells, count)
    assert all(len(board) == len(set(board)) == cells for board in boards)
    uses = Counter(item for board in boards for item in board)
    assert max(uses.values()) - min(uses[item] for item in range(cells + spare)) <= 1
    assert spread(seed, cells + spare, cells, count + 1)[:count] == boards


@given(st.integers(1, 40), st.integers(25, 40), st.integers(1, 8))
def test_filler_takes_only_the_cells_that_own_words_leave(own, spare, count):
    filler = set(range(spare))
    for board in spread_own_first("7", own + spare, filler, 25, count):
        assert len(set(board)) == 25
        assert len(set(board) - filler) == min(own, 25)


def test_without_filler_the_boards_are_the_evenly_spread_ones():
    assert spread_own_first("7", 40, (), 25, 6) == spread("7", 40, 25, 6)
