"""In a real browser, a choice belongs to its list: it follows a corrected copy, and goes when the list goes."""

import tomllib

import pytest
from browsing import settle, visit
from serving import WORDS, pdf_words
from using import as_file, chips, choose, download, drop, press, small

pytestmark = pytest.mark.usually("served")
OTHERS = [f"{word}x" for word in WORDS]
SPANISH = [
    "perro",
    "gato",
    "árbol",
    "manzana",
    "escuela",
    "ventana",
    "niño",
    "fuego",
    "caballo",
    "queso",
    "playa",
    "montaña",
    "zapato",
    "corazón",
]
POLISH = [
    "drzewo",
    "jabłko",
    "szkoła",
    "książka",
    "okno",
    "dziecko",
    "woda",
    "ogień",
    "księżyc",
    "koń",
    "plaża",
    "góra",
    "serce",
]
CELLS = {"English": "{}", "German": "{}en", "Meaning": "a {}"}
BACKS = {f"{word}en": f"a {word}" for word in WORDS}


def table(*columns, words=WORDS, headers=None):
    rows = [headers or columns, *([CELLS[name].format(word) for name in columns] for word in words)]
    return "\n".join(map("\t".join, rows))


def recipe(page):
    return tomllib.loads(download(page, "Save the recipe").decode())


def choose_german(page):
    settle(page)
    page.get_by_role("cell", name="zoraen").click()
    settle(page)
    page.get_by_label("Column 3 holds").select_option("definitions")


@pytest.mark.parametrize("emptied", [True, False])
def test_corrections_in_a_draft_of_the_last_release_follow_their_list_and_no_other(page, emptied):
    old = [*WORDS, "bat", "moon"]
    visit(page, small(old, corrections='"bat" = "racket"\n"moon" = ""\n"zorax" = "stale"') | {"source": old[:3]})
    assert recipe(page)["word_list"] == [*WORDS, "racket"]
    for words, printed in [([*OTHERS, "bat", "moon"],) * 2, (old[3:], [*WORDS[3:], "racket"])]:
        if emptied:
            page.fill("#field-words", "")
            settle(page)
        page.fill("#field-words", "\n".join(words))
        assert recipe(page)["word_list"] == printed


def test_a_strike_in_one_file_outlasts_another_file_but_not_its_own(page):
    visit(page, small())
    choose(page, "words", {"a.txt": "\n".join([*WORDS, "moon"]), "b.txt": "\n".join([*OTHERS, "bat"])})
    for word in ("moon", "bat"):
        press(page, f"Strike out {word}")
    press(page, "Remove a.txt")
    page.fill("#field-words", "sun\nmoon\nstar")
    assert recipe(page)["word_list"] == [*OTHERS, "sun", "moon", "star"]


def test_a_list_that_came_before_the_old_one_went_takes_none_of_its_choices(page):
    visit(page, small([table(*CELLS, words=[*WORDS, "moon"])]))
    choose_german(page)
    press(page, "Strike out moonen")
    new = ["sun", "star", "German", "moonen", *OTHERS]
    choose(page, "words", {"new.txt": "\n".join(new)})
    page.fill("#field-words", "")
    assert recipe(page)["word_list"] == new


def test_a_word_struck_out_of_a_ready_made_list_is_printed_from_the_next(page):
    visit(page, small(words=["illustrated"], picture_subjects=["music"]))
    word = chips(page)[0]
    press(page, f"Strike out {word}")
    press(page, "Remove Picture dictionary, in your language")
    page.fill("#field-words", "\n".join([*WORDS, word]))
    assert word in recipe(page)["word_list"]


@pytest.mark.parametrize(
    "copy",
    [
        table("Meaning", "English", "German"),
        table("Meaning", "German", "English", headers=["Sense", "Deutsch", "Englisch"]),
        table(*CELLS).partition("\n")[2],
        "Week 3\n" + table(*CELLS),
    ],
    ids=["moved", "moved and renamed", "first line deleted", "title added"],
)
@pytest.mark.parametrize("pasted", [True, False], ids=["pasted", "dropped"])
def test_columns_follow_a_corrected_copy(page, copy, pasted):
    visit(page, small([table(*CELLS)] if pasted else []))
    if not pasted:
        choose(page, "words", {"old.tsv": table(*CELLS)})
    choose_german(page)
    if pasted:
        page.fill("#field-words", copy)
    else:
        press(page, "Remove old.tsv")
        settle(page)
        page.reload()
        settle(page)
        drop(page, "header", {"new.tsv": copy})
    made = recipe(page)
    assert (made["word_list"], made["glossary"]) == ([*BACKS], BACKS)


def test_a_column_that_cannot_be_found_again_is_asked_about(page):
    visit(page, small([table(*CELLS)]))
    choose_german(page)
    page.fill("#field-words", table(*CELLS, words=OTHERS, headers=["English", "German", "Note"]))
    press(page, "Download the kit")
    assert "“Meaning”" in page.inner_text("dialog")
    page.locator("dialog").get_by_role("button", name="Column of definitions: Note").click()
    assert recipe(page)["glossary"] == {f"{word}en": f"a {word}" for word in OTHERS}

    page.fill("#field-words", table("English", "German", words=OTHERS))
    press(page, "Save the recipe")
    assert "glossary" not in tomllib.loads(download(page, "Print it as it was read", within="dialog").decode())


def test_a_recipes_columns_are_not_for_other_pasted_words(page):
    visit(page, small([table(*CELLS)]))
    choose_german(page)
    page.set_input_files("#recipe-file", as_file("recipe.toml", download(page, "Save the recipe")))
    page.get_by_text("Opened recipe.toml").wait_for()
    page.fill("#field-words", "sun\nmoon\nstar")
    assert recipe(page)["word_list"] == [*BACKS, "sun", "moon", "star"]


def test_two_lists_of_one_name_can_both_be_kept(page):
    visit(page, small())
    choose(page, "words", {"words.txt": "\n".join(WORDS)})
    drop(page, "header", {"words.txt": "\n".join(OTHERS)})
    press(page, "Keep both")
    assert sorted(recipe(page)["word_list"]) == sorted([*WORDS, *OTHERS])


def on_boards(page):
    return {word.lower() for word in pdf_words(download(page, "Download the boards"))}


def test_boards_in_a_draft_of_the_last_release_keep_their_words_until_the_list_changes(page):
    values = {"seed": "7", "paper": "a4", "groups": "1", "words": ["animals"]}
    visit(page, {"command": "boards", "size": "box", "values": values, "pasted": {"words": "\n".join(WORDS[:18])}})
    page.fill("#field-title", "Ours")
    page.reload()
    assert on_boards(page) & {*WORDS} == {"quilb", "zori"}  # as release 1.1 printed
    page.fill("#field-words", "\n".join(OTHERS[:18]))
    assert on_boards(page) >= {*OTHERS[:18]}


@pytest.mark.parametrize(
    ("top_up", "named"),
    [({"fill": ["es"]}, "General Spanish"), ({"fill_list": "\n".join(SPANISH)}, "Top-up words")],
    ids=["ready-made", "written out"],
)
def test_a_top_up_in_another_language_is_named_as_on_the_page_and_its_remedy_ends_the_doubt(page, top_up, named):
    visit(page, small(POLISH, grid="3x3", **top_up))
    doubt = page.locator("#warnings li", has_text="another language")
    assert f"{named} would add" in doubt.inner_text()
    doubt.locator(".remedy").first.click()
    printed = {word.lower() for word in pdf_words(download(page, "Download the kit"))}
    assert printed >= {*POLISH}
    assert printed.isdisjoint(SPANISH)


def test_an_english_recipe_of_the_last_release_is_not_asked_for_its_language(page):
    visit(page, small())
    words = ["apple", "castle", "river", "garden", "bridge", "candle", "forest", "window", "cloud", "mirror", "ladder"]
    drop(
        page, "header", {"recipe.toml": f"format = 1\nseed = '7'\ngrid = '3x3'\nonly = ['words']\nword_list = {words}"}
    )
    page.get_by_text("Opened recipe.toml").wait_for()
    assert chips(page) == words
    assert page.text_content("#language-note") == ""
