import math
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from kits import Kit

from printgen import InputError
from printgen.parts.box import Carton, carton_net


@given(st.floats(45, 110), st.floats(27, 70), st.floats(12, 70))
def test_mating_edges_match_and_every_fold_ends_on_the_outline_or_a_fold(width, height, depth):
    box = Carton(width, height, depth, ())
    (outline,), folds = carton_net(box)
    assert outline[0] == outline[-1]
    assert all(0 < x < box.flat.width and 0 < y < box.flat.height for x, y in outline)
    upright = sorted(start[0] for start, end in folds if start[0] == end[0])
    panels = [right - left for left, right in pairwise([*upright, max(x for x, _ in outline)])]
    assert panels == pytest.approx([width, depth, width, depth])
    levels = sorted({start[1] for start, end in folds if start[1] == end[1]})
    assert [high - low for low, high in pairwise(levels)] == pytest.approx([depth, height, depth])
    for fold in folds:
        others = [*outline, *(point for other in folds if other is not fold for point in other)]
        assert all(min(math.dist(end, point) for point in others) < 1e-6 for end in fold)


@pytest.mark.parametrize(
    "settings",
    [{}, {"paper": "letter", "sides": "single"}, {"sides": "fold", "thickness": 0.4}, {"paper": "a3"}],
    ids=str,
)
def test_the_boxes_hold_every_card_of_the_kit(tmp_path, settings):
    kit = Kit(tmp_path, game="classic,duet", **settings)
    packed = Counter()
    for box in (card["front"] for card in kit.cards("box")):
        width, height, depth = box["inside"]
        stack = 0
        for held in box["holds"]:
            cards = kit.cards(held["part"])[packed[held["part"]] :][: held["cards"]]
            packed[held["part"]] += held["cards"]
            stack += sum(2 if card["back"] and "sides" in settings else 1 for card in cards) * kit.edition.thickness
            assert all(
                max(card["front"]["box"][2:]) < width and min(card["front"]["box"][2:]) < height for card in cards
            )
        assert stack + 1 <= depth <= max(stack + 2, 12)
    assert packed == {part: len(kit.cards(part)) for part in ("words", "keys", "covers", "duet-keys", "duet-covers")}
    assert "COVER STORY" in kit.text("box.pdf", 1)


def test_a_box_that_cannot_fit_is_named_or_if_asked_for_refused(tmp_path):
    settings = {"game": "classic", "card_size": "180x120", "count": 25, "keys": 1}
    assert "There is no box" in Kit(tmp_path, **settings).warnings
    with pytest.raises(InputError, match="larger --paper"):
        Kit(tmp_path, only="box", **settings)
