"""Choose, check and mend the words in a real browser."""

import json
import tomllib

import pytest
from browsing import settle, visit
from serving import WORDS, pdf_words, unzipped
from using import as_file, cards, chips, choose, download, drop, press, small

STAR = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M4 0 7 9 0 3H9L1 9Z"/></svg>'


def faces(page):
    """Download the kit, and give the facts of each word's face."""
    cards = json.loads(unzipped(download(page, "Download the parts as a zip"))["manifest.json"])["parts"]["words"][
        "cards"
    ]
    return {face["word"]: face for card in cards for face in (card["front"], card["back"]) if face and "word" in face}


def table(*columns):
    rows = zip(*([name, *(pattern.format(word) for word in WORDS)] for name, pattern in columns), strict=True)
    return "".join(",".join(row) + "\n" for row in rows)


@pytest.mark.served
def test_columns_are_chosen_in_the_table_and_do_not_outlive_their_file(page):
    english, german = ("English", "{}"), ("German", "{}en")
    visit(page, small())
    drop(page, "body", {"<img src=x>.csv": table(english, german)})
    page.get_by_role("cell", name="zoraen").click()
    assert all(label.endswith("en") for label in cards(page))
    page.get_by_label("Column 1 holds").select_option("definitions")
    assert page.inner_text("[data-field=words] .chip bdi") == "<img src=x>.csv"
    assert page.locator("[data-field] img").count() == 0

    drop(page, "body", {"<img src=x>.csv": table(english, german) + "late,lateen\n"})  # a corrected copy
    page.locator(".words").get_by_text("lateen").wait_for()
    assert "LATEEN" in pdf_words(download(page, "Download words.pdf"))

    drop(page, "body", {"<img src=x>.csv": table(("Word", "{}x"), ("Meaning", "a {}"))})
    page.get_by_text("worked out afresh").wait_for()
    assert chips(page) == [f"{word}x" for word in WORDS]
    press(page, "Row 2 is the header")
    assert chips(page)[0] == f"{WORDS[1]}x"


@pytest.mark.served
def test_each_file_has_its_table_and_a_corrected_one_replaces_a_recipes_words(page):
    visit(page, small())
    choose(page, "words", {"3.csv": table(("English", "{}"), ("German", "{}en")), "4.csv": "German,English\nHund,dog"})
    page.get_by_role("cell", name="Hund").click()
    settle(page)
    page.get_by_label("Column 1 holds").first.select_option("definitions")
    assert chips(page) == [*(f"{word}en" for word in WORDS), "Hund"]

    page.set_input_files("#recipe-file", as_file("recipe.toml", download(page, "Save the recipe")))
    page.get_by_text("31 words added").wait_for()
    choose(page, "words", {"new.csv": table(("German", "{}en"), ("English", "{}")).replace("zora\n", "dawn\n")})
    assert "No longer printed: Hund." in page.inner_text("#notice")
    assert page.get_by_label("Column 2 holds").input_value() == "definitions"
    glossary = tomllib.loads(download(page, "Save the recipe").decode())["glossary"]
    assert glossary == {f"{word}en": word for word in WORDS} | {"zoraen": "dawn"}
    press(page, "Undo")
    assert "Hund" in chips(page)
    press(page, "Remove all")
    settle(page)
    page.get_by_label("Column 2 holds").select_option("")
    assert "glossary" not in tomllib.loads(download(page, "Save the recipe").decode())


@pytest.mark.served
def test_a_doubt_stands_by_the_field_and_is_asked_before_downloading(page):
    visit(page, small([*WORDS, "const WORDS = ["]))
    assert "const WORDS" in page.inner_text("#reading .doubt")
    press(page, "Download the kit")
    press(page, "Let me check")
    page.wait_for_function("() => document.activeElement.id === 'field-words'")
    press(page, "Strike out const WORDS = [")
    settle(page)
    assert page.locator(".doubt").count() == 0
    assert faces(page).keys() == set(WORDS)


@pytest.mark.served
def test_leave_to_print_a_list_as_read_goes_when_the_list_changes(page):
    visit(page, small([*WORDS, "fox (red"]))
    press(page, "Download the kit")
    assert "fox (red" in page.inner_text("dialog")
    assert {"FOX", "(RED"} <= pdf_words(download(page, "Print it as it was read", within="dialog"))
    page.fill("#field-title", "Ours")
    page.reload()
    assert "(RED" in pdf_words(download(page, "Download the kit"))
    page.fill("#field-words", "\n".join([*WORDS, "fox (red", "hen (brown"]))
    press(page, "Copy a link")
    assert "as_read" not in page.inner_text("body")
    press(page, "Strike out “fox (red”")
    press(page, "Download the kit")
    press(page, "Strike out “hen (brown”")
    assert faces(page).keys() == set(WORDS)


@pytest.mark.served
def test_a_doubts_remedy_is_a_button_in_the_question(page):
    visit(page, small())
    choose(page, "words", {"1.csv": table(("English", "{}"), ("German", "{}en")), "2.csv": "German,English\nHund,dog"})
    page.evaluate("import('./static/draft.js').then(({ setValues }) => setValues({ column: '1' }))")
    press(page, "Download the kit")
    page.locator("dialog").get_by_role("button", name="Column of words: English").click()
    assert faces(page).keys() == {*WORDS, "dog"}


@pytest.mark.usually("site")
def test_a_topics_words_are_struck_out_corrected_and_added_to(page):
    visit(page, small())
    page.get_by_label("What is your game about?").fill("pirates")
    page.get_by_role("button", name="Strike out parrot").dblclick()
    press(page.locator("#form"), "plank")
    page.get_by_label("Print it as").fill("gangplank")
    page.keyboard.press("Enter")
    page.get_by_label("Add a word").fill("Grandpa Joe")
    page.keyboard.press("Enter")
    page.get_by_text("1 word added").wait_for()
    assert page.evaluate("document.activeElement.placeholder") == "Add a word"
    press(page, "More like these")
    page.get_by_text("We know no more words like these").wait_for()
    shown = chips(page)
    assert {"gangplank", "Grandpa Joe", "treasure"} <= set(shown)
    assert {"plank", "parrot"}.isdisjoint(shown)
    assert sorted(faces(page)) == sorted(shown)

    press(page, "Start again")
    page.fill("#field-words", "oven, flour, whisk, dough, icing, yeast, scone")
    press(page.locator("#error-words"), "More like these")
    page.get_by_text("12 words to top up with").wait_for()
    assert "butter" in chips(page)


@pytest.mark.served
def test_an_unknown_topic_offers_subjects_and_a_prompt_and_takes_the_answer(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visit(page, small(topic="pira"))
    press(page, "pirates")
    assert "parrot" in chips(page)
    page.fill("#field-topic", "Zxqv Wugs")
    press(page, "Copy the prompt")
    assert "Zxqv Wugs" in page.evaluate("navigator.clipboard.readText()")
    settle(page)
    assert "Reword it, or add your own" in page.inner_text("#trouble")
    answer = [
        "Sure! Here is your list:",
        "",
        *(f"{n}. **{word}**" for n, word in enumerate(WORDS, 1)),
        "",
        "Have fun playing!",
    ]
    page.fill("#field-words", "\n".join(answer))
    assert faces(page).keys() == set(WORDS)


@pytest.mark.usually("file")
def test_a_words_picture_is_swapped_removed_or_given_as_a_file(page):
    visit(page, small(["dog", "cat", "🍎 fruit", "zora"], lang="en"))
    page.get_by_label("A picture with each word").check()
    page.locator("#reading").scroll_into_view_if_needed()
    page.locator(".words .thumbnail svg").first.wait_for()
    press(page.locator("#form"), "fruit")
    page.get_by_label("Find a picture").fill("banana")
    press(page.locator("dialog"), "banana")
    press(page.locator("#form"), "cat")
    press(page, "No picture")
    press(page.locator("#form"), "zora")
    drop(page, "dialog", {"star.svg": STAR})
    page.locator("dialog").wait_for(state="detached")
    pictures = {word: face.get("picture") for word, face in faces(page).items()}
    assert pictures.pop("dog") in ("🐕", "🐶")
    assert pictures == {"cat": None, "fruit": "🍌", "zora": "star.svg"}
    press(page.locator("#form"), "zora")
    press(page, "No picture")
    assert page.locator("[data-file]").count() == 0  # or it would pass for a photo


@pytest.mark.served
def test_a_dropped_chapter_offers_its_words(page):
    sentence = "The volcano poured lava over the island, and the ash buried the village beside the crater. "
    visit(page, small())
    page.locator("[data-field=words] input[type=file]").first.set_input_files(
        {"name": "chapter.txt", "mimeType": "text/plain", "buffer": ((sentence * 5 + "\n\n") * 9).encode()}
    )
    press(page.locator(".doubt"), "Take words from a chapter")
    page.get_by_text("Took").wait_for()
    assert {"lava", "crater"} <= set(chips(page))
    assert page.locator("[data-file]").count() == 0


@pytest.mark.served
def test_a_name_in_the_picture_dictionary_is_corrected_and_keeps_its_picture(page):
    visit(page, small(words=["illustrated"], lang="Deutsch", picture_subjects=["music"]))
    first, second, *rest = chips(page)
    before = faces(page)
    press(page, f"Strike out {second}")
    press(page.locator("#form"), first)
    page.get_by_label("Print it as").fill("Dingsbums")
    page.keyboard.press("Enter")
    after = faces(page)
    assert (after.keys(), after["Dingsbums"]["picture"]) == ({"Dingsbums", *rest}, before[first]["picture"])


@pytest.mark.served
def test_a_bilingual_deck_takes_a_topic_and_a_menu(page):
    visit(page, small(topic="farm animals"))
    page.get_by_label("Translate into", exact=True).select_option("de")
    settle(page)
    assert {"COW", "Kuh"} <= {*pdf_words(download(page, "Download words.pdf"))}


@pytest.mark.served
def test_a_topic_in_another_language_gives_that_languages_words(page):
    visit(page, small())
    page.fill("#field-topic", "sistema solar")
    page.locator("#topic-words").get_by_text("cannot be told").wait_for()
    page.fill("#field-topic", "el sistema solar")
    page.get_by_text("words about sistema solar").first.wait_for()
    settle(page)
    assert "warning" not in page.inner_text("body")
    assert {"cometa", "Júpiter"} <= faces(page).keys()
