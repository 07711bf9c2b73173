import pytest
from kits import Kit

from printgen.art.catalogues import catalogue
from printgen.base.resources import data_names

GAMES = "classic,pictures,duet"


def pages(kit, count=3):
    return [" ".join(kit.text("rules.pdf", number + 1).split()) for number in range(count)]


def test_each_game_has_its_own_rules_for_clues_and_a_worked_turn(tmp_path):
    classic, pictures, duet = pages(Kit(tmp_path, only="rules", game=GAMES))
    assert all("“broken” for BREAK" in page and "PENGUIN" in page for page in (classic, duet))
    assert "may name something that a picture shows" in pictures
    assert not any(phrase in pictures for phrase in ("word on the table", "BREAK", "PENGUIN"))
    assert all("may cover one of their own" in page and "With two or three" in page for page in (classic, pictures))
    assert "costs one turn token" in duet
    assert "With two or three" not in duet
    assert all("Cold, 2" in page for page in (classic, pictures, duet))


@pytest.mark.parametrize("lang", data_names("text"))
def test_the_whole_rules_fit_the_shorter_paper_in_the_widest_type(tmp_path, lang):
    kit = Kit(tmp_path, only="rules", game=GAMES, lang=lang, theme="elegant", paper="letter")
    assert not kit.warnings
    words = catalogue(lang)["rules_example"].split()
    assert all(word in page for page in pages(kit) for word in words)


def test_an_editions_long_lines_are_printed_whole_and_what_gives_way_is_named(tmp_path):
    keys = ("setup_teams", "key_any", "clue_what", "clue_meaning", "guess_how", "win_team", "clock_how")
    lines = {f"rules_{key}": f"Our rule {n} is a rather long one to read out. " * 12 for n, key in enumerate(keys)}
    kit = Kit(tmp_path, only="rules", game="classic", paper="letter", text=lines)
    assert all(line.strip() in pages(kit, 1)[0] for line in lines.values())
    assert "leave out: A turn, for example" in kit.warnings
