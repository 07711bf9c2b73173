from collections import Counter

import pytest
from kits import DUET_TABLE, MM, Kit, role_of, some_words
from picture_samples import quarters

import printgen
from printgen.game import boards


def make(folder, **settings):
    return Kit(folder, printgen.build_boards, **settings)


def colour_over(kit, number, word):
    """Find a word on both keys of a page, and read the role from the colour above it."""
    page = kit.pdf("board-keys.pdf")[number - 1]
    text, roles = page.get_textpage(), []
    search = text.search(word.upper(), match_case=True, match_whole_word=True)
    while found := search.get_next():
        left, _, _, top = text.get_charbox(found[0])
        middle = (left + text.get_charbox(found[0] + found[1] - 1)[2]) / 2
        point = (int((middle / MM + 8) * 4), int(((page.get_height() - top) / MM - 8) * 4))
        roles.append(role_of(kit.page("board-keys.pdf", number).getpixel(point)))
    return roles


def test_each_group_gets_boards_whose_keys_carry_their_words_and_code(tmp_path):
    kit = make(tmp_path, word_list=some_words(40), groups=3, rounds=2)
    assert len(kit.pdf("boards.pdf")) == len(kit.pdf("board-keys.pdf")) == 6
    assert len({card["id"] for card in kit.cards("boards")}) == 6
    assert set(Counter(word for face in kit.faces("boards") for word in face["words"]).values()) == {3, 4}
    for board, key in zip(kit.faces("boards"), kit.faces("board-keys"), strict=True):
        assert all(kit.text_on(board).split().count(word.upper()) == 2 for word in board["words"])
        assert kit.text_on(board).count(board["code"]) == 1
        assert kit.text_on(key).count(board["code"]) == 2
        for word, role in zip(board["words"], "".join(key["grid"]), strict=True):
            assert colour_over(kit, key["page"], word) == [role, role]


def test_duet_keys_pair_up_word_by_word(tmp_path):
    kit = make(tmp_path, game="duet", word_list=some_words(25), groups=1)
    assert sorted("".join(colour_over(kit, 1, word)) for word in some_words(25)) == DUET_TABLE


def test_a_boards_page_is_the_same_whatever_its_key(tmp_path, monkeypatch):
    first = make(tmp_path / "first", groups=2)
    deal_keys = boards.deal_keys
    monkeypatch.setattr(boards, "deal_keys", lambda seed, *rest: deal_keys("another", *rest))
    second = make(tmp_path / "second", groups=2)
    assert first.faces("board-keys")[0]["grid"] != second.faces("board-keys")[0]["grid"]
    under_the_code = (0, 90, 1188, 840)
    assert first.page("boards.pdf", 1).crop(under_the_code) == second.page("boards.pdf", 1).crop(under_the_code)
    assert "seed" not in first.text("boards.pdf")


@pytest.mark.parametrize("grid", [None, "3x3", "6x6"])
def test_picture_boards_use_each_scene_once(tmp_path, grid):
    kit = make(tmp_path, game="pictures", groups=2, grid=grid)
    scenes = [str(picture) for face in kit.faces("boards") for picture in face["pictures"]]
    assert len(set(scenes)) == len(scenes) == 2 * {None: 20, "3x3": 9, "6x6": 36}[grid]


def test_definitions_make_a_glossary_for_each_board(tmp_path):
    glossary = {word: f"what {word} means" for word in some_words(30)}
    kit = make(tmp_path, word_list=list(glossary), glossary=glossary, groups=2)
    for number, board in enumerate(kit.faces("boards"), 1):
        assert {word for word in glossary if glossary[word] in kit.text("glossary.pdf", number)} == set(board["words"])


def test_words_that_reach_no_board_are_counted(tmp_path):
    assert "35 of the 60" in make(tmp_path, word_list=some_words(60), groups=1).warnings


def test_a_board_carries_the_editions_title_subtitle_and_logo(tmp_path):
    quarters().save(tmp_path / "logo.png")
    kit = make(tmp_path, groups=1, title="Kitchen", subtitle="Unit 4", logo=tmp_path / "logo.png")
    assert "Kitchen · Unit 4" in kit.text("boards.pdf")
    assert b"/Subtype/Image" in (tmp_path / "boards.pdf").read_bytes()
