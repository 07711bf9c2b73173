"""A person's own words are on every board, whichever way the rest are added."""

import pytest
from kits import Kit
from serving import WORDS

import printgen

OWN = WORDS[:18]
ROUTES = [
    {"fill": "en-easy"},
    {"words": "en-easy"},
    {"words": ["animals", "food"]},
    {"words": "illustrated"},
    {"topic": "sea"},
    {"words": "en-easy", "corrections": {"moon": "", "apple": "Bramley"}},
    {"fill": "en-easy", "corrections": {"moon": ""}, "count": 30},
]


@pytest.mark.parametrize("route", ROUTES, ids=str)
def test_every_board_has_them_all_and_so_has_its_recipes(tmp_path, route):
    first = Kit(tmp_path / "first", printgen.build_boards, word_list=OWN, groups=3, **route)
    printgen.build_boards(printgen.load_edition(first.folder / "recipe.toml").overridden(out=first.folder / "again"))
    assert [len({*OWN} & {*face["words"]}) for face in first.faces("boards")] == [18] * 3
    assert (first.folder / "again/boards.pdf").read_bytes() == (first.folder / "boards.pdf").read_bytes()
