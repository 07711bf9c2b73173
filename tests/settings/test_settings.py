"""The settings, and the edition files that hold them."""

import random
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printgen import Edition, InputError, load_edition
from printgen.base.lengths import local_paper, paper_size
from printgen.content.stored import parse_edition
from printgen.settings.edition import SETTINGS, tidy
from printgen.settings.files import recipe_text

EXAMPLE = (Path(__file__).parents[2] / "examples" / "wedding.toml").read_bytes()


@pytest.mark.parametrize(
    ("name", "typed", "stored"),
    [
        ("paper", " A4 ", "a4"),
        ("paper", '9 × 12"', "228.6x304.8mm"),
        ("paper", "21cm x 29,7cm", "210x297mm"),
        ("card_size", "85X54", "85x54mm"),
        ("bleed", "0.125in", 3.175),
        ("bleed", "1,5 mm", 1.5),
        ("back_offset", "−1.5, 2mm", (-1.5, 2)),
        ("back_offset", "1,5;-0,5", (1.5, -0.5)),
        ("grid", "4 × 5", "4x5"),
        ("grid", "4", "4x4"),
        ("column", "espa\udcc3\udcb1ol", "español"),
        ("split", "8 + 8", "8+8"),
        ("lang", "pt_BR", "pt-br"),
        ("red_colour", "Dark Orange", "#ff8c00"),
        ("red_colour", "C0FFEE", "#c0ffee"),
        ("only", ["Words, keys", "keys"], ("words", "keys")),
        ("title", "Cafe\u0301\u00a0 night", "Café night"),
    ],
)
def test_values_are_read_as_people_type_them(name, typed, stored):
    assert tidy(name, typed, typed=True) == stored
    assert tidy(name, stored) == stored


@pytest.mark.parametrize(
    ("name", "value", "remedy"),
    [
        ("paper", "leter", 'Did you mean "letter"'),
        ("paper", "210x297", "a size like 9x12in"),
        ("only", "word", 'Did you mean "words"'),
        ("keys", 10_001, "limit of 10,000"),
        ("keys", "40", "whole number"),
        ("keys", True, "whole number"),
        ("count", 20_001, "limit of 20,000"),
        ("margin", float("nan"), "from 0 to 50 mm"),
        ("back_offset", "1,5,2", "two lengths"),
        ("grid", "7x7", "3x3 to 6x6"),
        ("merge", "yes", "true or false"),
        ("seed", "\udcff", "text of 1 to 200"),
        ("focus", {"a.jpg": [2, 0]}, '"a.jpg". Give two numbers'),
    ],
)
def test_bad_values_name_the_setting_and_the_remedy(name, value, remedy):
    with pytest.raises(InputError, match=f"^{name} cannot be .*{remedy}") as error:
        Edition(**{name: value})
    assert error.value.setting == name


@pytest.mark.parametrize(
    ("locale", "paper"), [("en_US.UTF-8", "letter"), ("fr_CA", "letter"), ("ca_ES", "a4"), ("C", "a4")]
)
def test_the_default_paper_follows_the_locale(monkeypatch, locale, paper):
    monkeypatch.setenv("LC_ALL", locale)
    assert local_paper() == paper


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + EXAMPLE,
        EXAMPLE.replace(b"\n", b"\r\n"),
        EXAMPLE.replace(b"\n", b"\r"),
        EXAMPLE.decode().encode("utf-16"),
        EXAMPLE.replace(b"_colour", b"-color"),
    ],
    ids=["bom", "crlf", "cr", "utf-16", "american"],
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    assert parse_edition(saved, "party.toml") == parse_edition(EXAMPLE, "party.toml")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (b'titel = "x"', r'party.toml: there is no setting "titel". Did you mean "title"\?'),
        (b'keys = "many"', "party.toml: keys cannot be 'many'"),
        (b"format = 4", "Update printgen"),
        (b'base = "elegant"', "is a theme, not an edition file"),
        ("title = “x”".encode(), "line 1.*straight quotes"),
        (b'logo = "C:\\Users\\logo.png"', "single quotes"),
        (b'title = "caf\xe9"', "Save it as UTF-8"),
        (b"words = " + b"[" * 5000, "nested too deep"),
        (b"a." * 100_000 + b"a = 1", "too many dots"),
        (b"keys = " + b"9" * 5000, "not a valid edition file"),
        (b"keys = 0x" + b"f" * 5000, "keys cannot be so large"),
    ],
    ids=range(11),
)
def test_a_bad_file_names_the_place_and_the_remedy(text, message):
    with pytest.raises(InputError, match=message):
        parse_edition(text, "party.toml")


def test_paths_are_relative_to_the_file_and_options_override_it(tmp_path):
    (tmp_path / "party.toml").write_text('words = ["mine.txt", "en"]\nlogo = "art/a.png"\nkeys = 5\nword_list = ["x"]')
    edition = load_edition(tmp_path / "party.toml")
    assert (edition.words, edition.logo) == ((str(tmp_path / "mine.txt"), "en"), str(tmp_path / "art" / "a.png"))
    changed = edition.overridden(words="fr", keys=6)
    assert (changed.words, changed.word_list, changed.keys, changed.logo) == (("fr",), (), 6, edition.logo)


def test_another_format_drops_the_files_settings_for_sheets():
    edition = Edition(sides="fold", bleed=0, merge=True, title="Ours").overridden(format="shop")
    assert edition == Edition(format="shop", title="Ours")


texts = st.text(st.characters(exclude_categories=["Cs", "Cc"]), min_size=1, max_size=20).filter(str.strip)


@given(texts, st.lists(texts, max_size=4), st.dictionaries(texts, texts, max_size=3))
def test_a_recipe_holds_any_text_whole(title, words, glossary):
    edition = Edition(title=title, seed=title, word_list=words, glossary=glossary, format="shop", back_offset="1,-2")
    assert parse_edition(recipe_text(edition).encode(), "recipe.toml") == edition


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.dates() | st.text(max_size=9)
    | st.text('0123456789x.,+-;e mincpt"#', max_size=12),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=4,
)  # fmt: skip


@settings(max_examples=150)
@given(values)
def test_any_value_of_any_setting_is_stored_or_refused(value):
    for name in SETTINGS:
        try:
            stored = tidy(name, value, typed=True)
        except InputError as error:
            assert error.setting == name
        else:
            assert tidy(name, stored) == stored
            assert name != "paper" or min(paper_size(stored)) >= 70


def test_damaged_files_end_in_an_edition_or_an_input_error():
    chance, opened = random.Random(7), 0
    for _ in range(600):
        data = bytearray(EXAMPLE)
        for _ in range(chance.randint(1, 4)):
            start = chance.randrange(len(data))
            data[start : start + chance.randint(0, 9)] = bytes(chance.choices(b'[]{}"=.,\\\n#019x-\xff\0', k=2))
        with suppress(InputError):
            opened += isinstance(parse_edition(bytes(data), "party.toml"), Edition)
    assert 20 < opened < 580


@pytest.mark.parametrize("name", SETTINGS)
def test_none_stands_for_any_settings_default(name):
    assert Edition(**{name: None}) == Edition()


def test_a_table_goes_only_with_the_words_or_pictures_that_it_described():
    tables = {"focus": {"a.jpg": (0, 0)}, "glossary": {"cat": "chat"}}
    kept, dropped = (
        Edition(**tables, **old).overridden(images="new", words="new.txt")
        for old in ({}, {"images": "old", "words": "old.txt"})
    )
    assert (kept.focus, kept.glossary, dropped.focus, dropped.glossary) == (*tables.values(), {}, {})


def test_a_file_with_far_too_many_entries_is_refused_unparsed():
    with pytest.raises(InputError, match="limit of 20,000"):
        parse_edition(b"word_list = [" + b'"w",' * 400_000, "party.toml")


def test_an_override_of_direction_is_no_part_of_a_name_but_stays_in_a_seed():
    edition = Edition(title="Party\u202efdp.exe", red_name="\u2067Foxes", seed="a\u202eb")
    assert (edition.title, edition.red_name, edition.seed) == ("Partyfdp.exe", "Foxes", "a\u202eb")
