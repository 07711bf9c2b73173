import math
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from kits import Kit

from printgen import InputError
from printgen.parts.box import Carton, carton_net
from printgen.parts.box.nets import tray_net
from printgen.parts.box.packing import Tray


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


@given(st.floats(45, 200), st.floats(45, 140), st.floats(12, 70), st.booleans())
def test_a_trays_walls_are_equally_high_and_its_tabs_fit_behind_them(width, height, depth, notched):
    tray = Tray(width, height, depth)
    (outline,), folds = tray_net(tray, notched=notched)
    xs, ys = (sorted({round(point[axis], 6) for point in outline}) for axis in (0, 1))
    left, right = sorted(start[0] for start, end in folds if start[0] == end[0])
    bottom, top = sorted(start[1] for start, end in folds if start[1] == end[1])
    assert outline[0] == outline[-1]
    assert (right - left, top - bottom) == pytest.approx((width, height))
    assert [left - xs[0], xs[-1] - right, bottom - ys[0], ys[-1] - top] == pytest.approx([depth] * 4, abs=1e-5)
    assert 0 < xs[0] < xs[1] < left - 5  # a tab
    assert left - xs[1] < height / 2


def assert_piles_hold(box, sizes, thickness):
    """Deal the cards, the largest first, onto piles as high as the tray."""
    width, height, depth = box["inside"]
    waiting = sorted(sizes, key=lambda size: -size[1])
    for long, short, _ in box["piles"]:
        pile, waiting = waiting[: int((depth - 1) / thickness)], waiting[int((depth - 1) / thickness) :]
        assert all(card[0] <= long and card[1] <= short for card in pile)
    assert not waiting
    floor = sum(long * short for long, short, _ in box["piles"])
    assert 0.93 * width * height < floor < width * height


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_default_kit_goes_into_one_tray_whose_lid_fits_it(tmp_path, paper):
    kit = Kit(tmp_path, only="box", paper=paper, title="Our Game", subtitle="For the holidays")
    tray, lid = kit.faces("box")
    assert sum(held["cards"] for held in tray["holds"]) == 485
    assert all(
        0.6 + 0.5 <= outer - inner <= 0.6 + 1
        for outer, inner in zip(lid["inside"][:2], tray["inside"][:2], strict=True)
    )
    assert 20 < lid["inside"][2] < tray["inside"][2]
    assert "OUR GAME For the holidays" in kit.text("box.pdf", lid["page"])


@pytest.mark.parametrize(
    "settings",
    [{}, {"paper": "letter", "sides": "single"}, {"sides": "fold", "thickness": 0.4}, {"paper": "a3"}, {"paper": "a5"}],
    ids=str,
)
def test_the_boxes_hold_every_card_of_the_kit(tmp_path, settings):
    kit = Kit(tmp_path, game="classic,duet", **settings)
    packed = Counter()
    for box in (card["front"] for card in kit.cards("box")):
        width, height, depth = box["inside"]
        sizes = []
        for held in box["holds"]:
            cards = kit.cards(held["part"])[packed[held["part"]] :][: held["cards"]]
            packed[held["part"]] += held["cards"]
            for card in cards:
                sizes += [sorted(card["front"]["box"][2:])[::-1]] * (2 if card["back"] and "sides" in settings else 1)
        if "piles" in box:
            assert_piles_hold(box, sizes, kit.edition.thickness)
        elif sizes:
            stack = len(sizes) * kit.edition.thickness
            assert all(long < width and short < height for long, short in sizes)
            assert stack + 1 <= depth <= max(stack + 2, 12)
    assert packed == {part: len(kit.cards(part)) for part in ("words", "keys", "covers", "duet-keys", "duet-covers")}
    assert "COVER STORY" in kit.text("box.pdf")


def test_a_box_that_cannot_fit_is_named_or_if_asked_for_refused(tmp_path):
    settings = {"game": "classic", "card_size": "180x120", "count": 25, "keys": 1}
    assert "There is no box" in Kit(tmp_path, **settings).warnings
    with pytest.raises(InputError, match="larger --paper"):
        Kit(tmp_path, only="box", **settings)
