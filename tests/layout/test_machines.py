"""Cards on a machine's mat."""

from hashlib import sha256
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printgen.base.lengths import PAPERS, Size
from printgen.layout.grid import Paper
from printgen.layout.machines import CRICUT_MAT, Marks, silhouette_mat

CARDS = (Size(66, 44), Size(66, 66), Size(66, 55), Size(33, 22))
GROUNDS = {
    "silhouette a4": silhouette_mat(PAPERS["a4"], Marks(), 5, 1),
    "silhouette letter": silhouette_mat(PAPERS["letter"], Marks(), 5, 1),
    "cricut": CRICUT_MAT,
    "cut file a4": Paper(PAPERS["a4"], 6),
    "cut file letter, with bleed": Paper(PAPERS["letter"], 6, 1),
}
# A promise: people keep these layouts in their machines' programs. Never change them.
PINNED = {
    "silhouette a4": ([15, 8, 12, 57, 7, 4, 6, 30], "e766212d162b"),
    "silhouette letter": ([14, 6, 11, 57, 7, 3, 5, 29], "a2efecb4b796"),
    "cricut": ([11, 6, 9, 42, 5, 3, 4, 23], "3e88436774fc"),
    "cut file a4": ([18, 12, 15, 72, 9, 6, 6, 36], "781d052fbdfc"),
    "cut file letter, with bleed": ([12, 6, 9, 56, 6, 3, 4, 28], "c86a62077275"),
}


def apart(one, other):
    return max(one.x - other.right, other.x - one.right, one.y - other.bottom, other.y - one.bottom)


@pytest.mark.parametrize("name", GROUNDS)
def test_the_geometry_never_changes(name):
    layouts = [GROUNDS[name].spots(card, folded) for folded in (False, True) for card in CARDS]
    text = " ".join(f"{length:.2f}{spot.hinge}" for spots in layouts for spot in spots for length in spot.outline)
    assert ([*map(len, layouts)], sha256(text.encode()).hexdigest()[:12]) == PINNED[name]


@settings(max_examples=60)
@given(
    st.sampled_from(list(PAPERS.values())),
    st.builds(Size, st.integers(35, 130), st.integers(35, 130)),
    st.booleans(),
    st.sampled_from([0, 1, 3]),
)
def test_cuts_keep_inside_the_marks_and_their_bleed_away_from_them(paper, card, folded, bleed):
    boxes = [spot.outline for spot in silhouette_mat(paper, Marks(), 5, bleed).spots(card, folded)]
    assert all(apart(*pair) >= 2 * bleed - 0.01 for pair in combinations(boxes, 2))
    assert all(min(box.x, box.y, paper.width - box.right, paper.height - box.bottom) > 10 for box in boxes)
    assert all(apart(box, mark) >= 3 + bleed - 0.01 for box in boxes for mark in Marks().boxes(paper))
    between_the_marks = Paper(paper, 18.25, bleed).spots(card, folded)
    assert len(boxes) >= len(between_the_marks)
