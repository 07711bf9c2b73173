"""Options that are each sound, used together."""

import pytest
from kits import Kit

import printgen


def test_a_merged_kit_of_several_sets_has_one_cover(tmp_path):
    kit = Kit(tmp_path, only="words", count=2, sets=2, merge=True)
    assert [len(kit.parts[part]["cards"]) for part in ("title-page", "words")] == [1, 4]


@pytest.mark.parametrize(("settings", "boards"), [({}, 2), ({"groups": 6}, 6), ({"groups": 3}, 3)])
def test_a_number_of_groups_overrules_the_pupils_even_if_it_is_the_usual_one(tmp_path, settings, boards):
    kit = Kit(tmp_path, printgen.build_boards, pupils=12, grid="3x3", **settings)
    again = printgen.build_boards(printgen.load_edition(tmp_path / "recipe.toml").overridden(out=tmp_path))
    assert len(kit.cards("boards")) == again.edition.groups == boards


def test_every_group_needs_two_pupils(tmp_path):
    with pytest.raises(printgen.InputError, match="5 pupils are too few for 6 groups"):
        Kit(tmp_path, printgen.build_boards, pupils=5, groups=6)


def test_on_dark_cards_clip_art_shows_and_no_back_is_left_white(tmp_path):
    (tmp_path / "night.toml").write_text('[colours]\nground = "#101020"\nword = "white"\n')
    (tmp_path / "zorb.svg").write_text('<svg viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>')
    words = {"word_list": ["zorb", "zib"], "glossary": {"zib": "a thing"}, "illustrate": True, "images": tmp_path}
    kit = Kit(tmp_path / "kit", only="words", theme=str(tmp_path / "night.toml"), **words)
    [card] = [card for card in kit.cards("words") if card["front"]["word"] == "zorb"]
    darkest, lightest = kit.picture(card["front"]).convert("L").crop((90, 20, 174, 100)).getextrema()
    assert (darkest, lightest) == (0, 255)
    assert kit.turned_over(card).convert("L").getpixel((8, 8)) < 60
