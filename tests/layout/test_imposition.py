from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from kits import SIDES

from printgen import InputError
from printgen.base.lengths import PAPERS, Size
from printgen.layout.grid import Paper, load_stock
from printgen.layout.imposition import Card, impose

SLACK = 1e-4
papers = st.sampled_from(list(PAPERS.values())) | st.builds(Size, st.integers(100, 450), st.integers(100, 450))
sizes = st.builds(Size, st.integers(25, 130), st.integers(25, 130))


def overlap(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    return across > SLACK and min(one.bottom, other.bottom) - max(one.y, other.y) > SLACK


def top_edge(place):
    """Return the middle of a face's top edge."""
    box = place.box
    x, y = box.x + box.width / 2, box.y + box.height / 2
    return {0: (x, box.y), 90: (box.right, y), 180: (x, box.bottom), 270: (box.x, y)}[place.turn]


def most_that_fit(room, size, bleed):
    width, height = size.width + 2 * bleed, size.height + 2 * bleed
    return max(room[0] // width * (room[1] // height), room[0] // height * (room[1] // width))


@settings(max_examples=300)
@given(
    papers,
    st.lists(sizes, min_size=1, max_size=2),
    st.lists(st.tuples(st.booleans(), st.booleans()), min_size=1, max_size=40),
    st.sampled_from([0, 1.5, 3]),
    st.integers(0, 20),
    st.sampled_from(SIDES),
)
def test_every_card_is_placed_whole_with_its_back_behind_it(paper, shapes, kinds, bleed, margin, sides):
    cards = [Card(str(n), shapes[-second], has_back) for n, (second, has_back) in enumerate(kinds)]
    room = (paper.width - 2 * margin, paper.height - 2 * margin)

    def fits(card):
        width, height = card.size
        folded = card.has_back and sides in ("single", "fold")
        outlines = [Size(2 * width, height), Size(width, 2 * height)] if folded else [card.size]
        return any(most_that_fit(room, outline, bleed) for outline in outlines)

    if not all(map(fits, cards)):
        with pytest.raises(InputError, match="does not fit"):
            impose(cards, Paper(paper, margin, bleed), sides)
        return
    sheets = impose(cards, Paper(paper, margin, bleed), sides)
    assert sorted(slot.card for sheet in sheets for slot in sheet.slots) == list(range(len(cards)))
    for sheet in sheets:
        boxes = [slot.outline.grown(bleed) for slot in sheet.slots]
        assert not any(overlap(*pair) for pair in combinations(boxes, 2))
        assert all(min(b.x, b.y, paper.width - b.right, paper.height - b.bottom) >= margin - SLACK for b in boxes)
        for index, outline, front, back, hinge in sheet.slots:
            assert front.box[2:] == (cards[index].size.turned() if front.turn % 180 else cards[index].size)
            assert (back is not None) == cards[index].has_back
            if not back:
                continue
            if hinge:
                sideways, sum_x, sum_y = hinge == "vertical", outline.x + outline.right, outline.y + outline.bottom
                assert not overlap(front.box, back.box)
            else:
                sideways, (sum_x, sum_y) = (sides == "duplex") == (paper.height >= paper.width), paper
            x, y = top_edge(front)
            assert top_edge(back) == pytest.approx((sum_x - x, y) if sideways else (x, sum_y - y))
            assert back.box[2:] == front.box[2:]


@given(papers, sizes, st.sampled_from([0, 2]), st.integers(0, 15))
def test_a_sheet_takes_as_many_cards_as_fit_and_slots_stay_put(paper, size, bleed, margin):
    most = int(most_that_fit((paper.width - 2 * margin, paper.height - 2 * margin), size, bleed))
    if most:
        full, last = impose([Card("c", size, False)] * (most + 1), Paper(paper, margin, bleed), "duplex")
        assert len(full.slots) == most
        assert last.slots[0].front == full.slots[0].front


@pytest.mark.parametrize(
    ("paper", "size", "count"), [("a4", (66, 44), 9), ("letter", (66, 55), 6), ("a4", (66, 66), 6)]
)
def test_fold_overs_take_the_edge_that_saves_paper(paper, size, count):
    assert len(impose([Card("c", Size(*size), True)] * 20, Paper(PAPERS[paper], 6), "fold")[0].slots) == count


def test_one_fold_over_shares_the_last_sheet():
    cards = [Card("c", Size(66, 44), n == 24) for n in range(25)]
    assert [len(sheet.slots) for sheet in impose(cards, Paper(PAPERS["a4"], 6), "single")] == [18, 7]


def test_the_back_offset_moves_only_backs():
    plain, moved = (
        impose([Card("c", Size(66, 44), True)], Paper(PAPERS["a4"], 6), "duplex", offset)[0].slots[0]
        for offset in ((0, 0), (2, -1.5))
    )
    assert moved.front == plain.front
    assert (moved.back.box.x - plain.back.box.x, moved.back.box.y - plain.back.box.y) == (2, -1.5)


@pytest.mark.parametrize(
    ("name", "first", "last"),
    [
        ("avery-5371", (19.05, 12.7, 88.9, 50.8), (107.95, 215.9, 88.9, 50.8)),
        ("avery-c32011", (15, 13.5, 85, 54), (110, 229.5, 85, 54)),
    ],
)
def test_stock_slots_lie_on_the_perforations(name, first, last):
    stock = load_stock(name)
    slots = impose([Card("c", stock.card, True)] * 11, stock, "duplex")[0].slots
    assert (len(slots), slots[0].front.box, slots[-1].front.box) == (10, pytest.approx(first), pytest.approx(last))
    sheets = impose([Card("c", stock.card, n == 3) for n in range(4)], stock, "single")
    assert [slot.outline.y for slot in sheets[0].slots][-1] == pytest.approx(first[1] + 2 * first[3])
