import re
import warnings
from string import Formatter

import pytest
from kits import in_memory

from printgen import Edition
from printgen.art.look import Look
from printgen.art.wording import fill_in, load_lines
from printgen.base.errors import InputError
from printgen.base.resources import data_names, read_data
from printgen.type.fonts import FAMILIES, Font
from printgen.type.shaping import shape

ENGLISH = read_data("text", "en")
NAMES = ("title", "red", "blue", "agent", "double_agent", "bystander", "assassin")
every_language = pytest.mark.parametrize("lang", data_names("text"))


def blanks(line):
    return {name for _, name, _, _ in Formatter().parse(line) if name is not None}


def prose(lang):
    return {key: re.sub(r"\{\w+\}", "0", line) for key, line in read_data("text", lang).items() if key not in NAMES}


def test_six_languages_each_have_a_title_of_their_own():
    assert data_names("text") == ("de", "en", "es", "fr", "it", "pt")
    assert len({read_data("text", lang)["title"] for lang in data_names("text")}) == 6


@every_language
def test_a_language_has_the_same_lines_and_blanks_as_english(lang):
    lines = read_data("text", lang)
    assert {key: blanks(line) for key, line in lines.items()} == {key: blanks(ENGLISH[key]) for key in lines}
    assert all(line and line == line.strip() for line in lines.values())


@every_language
def test_lines_that_await_translation_are_listed_and_stay_in_english(lang):
    missing = sorted(ENGLISH.keys() - read_data("text", lang).keys())
    if missing:
        warnings.warn(f"{lang}.toml lacks {', '.join(missing)}", stacklevel=1)
    lines = load_lines(Edition(lang=lang))
    assert lines.keys() == ENGLISH.keys()
    assert [lines[key] for key in missing] == [ENGLISH[key] for key in missing]


def test_a_line_that_french_lacks_is_printed_in_english(monkeypatch):
    monkeypatch.delitem(read_data("text", "fr"), "part_rules")
    french = Look(Edition(lang="fr"))
    assert (french.say("part_rules"), french.say("red")) == ("Rules", "Rouge")


@every_language
def test_every_line_can_be_shaped_in_every_family(lang):
    words = {word for line in read_data("text", lang).values() for word in line.split(" ")}
    text = " ".join(sorted(words))
    for family in FAMILIES:
        assert shape(f"{text} {text.upper()}", Font(family, lang)).width > 0


@every_language
def test_prose_leaves_no_trace_of_a_role_that_was_renamed(lang):
    lines = read_data("text", lang)
    roles = re.compile("|".join(lines[role] for role in ("agent", "bystander", "assassin")), re.IGNORECASE)
    assert [key for key, line in prose(lang).items() if roles.search(line)] == []


@every_language
def test_quotes_and_apostrophes_are_typographic(lang):
    assert [key for key, line in prose(lang).items() if re.search("['\"]", line)] == []


def test_french_punctuation_is_tied_to_its_word():
    assert [key for key, line in prose("fr").items() if re.search("[^\xa0][:;?!%»]|«[^\xa0]", line)] == []


@pytest.mark.parametrize(("lang", "theme"), [*zip(data_names("text"), data_names("themes") * 2, strict=False)])
def test_a_language_fits_its_pages_without_small_print(lang, theme):
    settings = {"seed": "7", "lang": lang, "theme": theme, "paper": "letter", "game": ("classic", "duet")}
    kit = in_memory(Edition(only=("rules", "score-sheet", "stand", "covers", "duet-keys"), keys=1, **settings))
    boards = in_memory(Edition(groups=1, **settings), command="boards")
    assert [notice for notice in kit.notices + boards.notices if "Small print" in str(notice)] == []


def test_a_regional_language_uses_its_base_and_an_unknown_one_says_that_it_is_english():
    assert Look(Edition(lang="pt-BR")).say("part_rules") == "Regras"
    dutch = Look(Edition(lang="nl"))
    assert dutch.say("part_rules") == "Rules"
    assert "stay in English" in str(next(dutch.notices()).cause)


def test_an_override_replaces_one_line_and_may_quote_names():
    lines = load_lines(Edition(lang="fr", red_name="Les Lions", text={"board": "{red} n° {code}"}))
    assert fill_in(lines, "board", code="1-B") == "Les Lions n° 1-B"
    assert fill_in(lines, "part_rules") == "Règles"
    assert load_lines(Edition(lang="fr"))["board"] == "Plateau {code}"


def test_braces_in_a_name_stay_as_they_are():
    lines = load_lines(Edition(assassin_name="{blue} {0}"))
    assert fill_in(lines, "rules_guess_assassin") == "{blue} {0}: your team loses at once."


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ({"rules_wn": "x"}, 'no line called "rules_wn". Did you mean "rules_win"?'),
        ({"theme": "x"}, "Move it above [text]."),
        ({"board": "{cod}"}, 'board has no blank called "cod". Did you mean "code"?'),
        ({"token": "{code}"}, "It can use: title, red, blue"),
    ],
)
def test_a_bad_override_is_named_with_its_remedy(text, told):
    with pytest.raises(InputError, match=re.escape(told)) as error:
        load_lines(Edition(text=text))
    assert error.value.setting == "text"
