"""In a real browser, nothing that a person made is lost: by a reload, an Undo, a second tab, a recipe or a link."""

from urllib.parse import urlsplit

import pytest
from browsing import settle, visit
from serving import WORDS, photo, serving, unzipped
from using import as_file, choose, download, press, small

PHOTOS = {f"{n}.jpg": photo(n) for n in range(3)}
WITH_PICTURES = small(WORDS[:2], only=["words", "pictures"])


@pytest.mark.usually("served", "file")
def test_work_outlasts_a_reload_and_travels_in_a_recipe(page):
    visit(page, WITH_PICTURES)
    choose(page, "images", PHOTOS)
    page.get_by_label("Title", exact=True).fill("Zoë's party")
    before = download(page, "Download the kit")
    page.reload()
    settle(page)
    assert download(page, "Download the kit") == before
    recipe = download(page, "Save the recipe")
    page.get_by_text("holds your original files").wait_for()
    press(page, "Start again")
    page.get_by_text("Started again").wait_for()
    assert page.input_value("#field-title") == ""
    page.set_input_files("#recipe-file", as_file("ours.zip", recipe))
    page.get_by_text("Opened ours.zip").wait_for()
    assert download(page, "Download the kit") == before


@pytest.mark.served
def test_a_new_server_is_given_the_photos_again_and_a_kits_recipe_finds_them(page, tmp_path):
    with serving(tmp_path) as (_, page.home):
        visit(page, WITH_PICTURES)
        choose(page, "images", PHOTOS)
        before = download(page, "Download the kit")
    page.fill("#field-title", "Lost")
    page.get_by_role("button", name="Try again").wait_for()
    with serving(tmp_path, urlsplit(page.home).port):
        page.set_input_files("#recipe-file", as_file("kit.pdf", before))
        page.get_by_text("Opened kit.pdf").wait_for()
        assert download(page, "Download the kit") == before


@pytest.mark.served
def test_work_comes_back_by_undo_or_a_later_visit_and_starting_again_forgets_it(page):
    visit(page, WITH_PICTURES)
    choose(page, "images", PHOTOS)
    press(page, "Remove all 3")
    assert page.locator("[data-file]").count() == 0
    press(page, "Undo")
    page.get_by_role("button", name="Start again").dblclick()
    press(page, "Undo")
    assert (page.locator("[data-file]").count(), page.input_value("#field-words").split()) == (3, WORDS[:2])

    later = page.context.new_page()
    page.close()
    later.goto(page.home)
    later.locator("[data-file='0.jpg']").wait_for(state="attached")
    press(later, "Start again")
    later.get_by_role("button", name="Undo").wait_for()
    later.fill("#field-words", "newer")
    assert later.get_by_role("button", name="Undo").count() == 0
    later.reload()
    settle(later)
    assert later.locator("#earlier").is_hidden()
    assert later.evaluate("import('./static/storage.js').then(({ storedFiles }) => storedFiles.keys())") == []


@pytest.mark.served
def test_a_second_tab_leaves_the_firsts_work_alone(page):
    visit(page, WITH_PICTURES)
    choose(page, "images", PHOTOS)
    second = page.context.new_page()
    second.goto(page.home)
    press(second, "Start again")
    second.get_by_text("Started again").wait_for()
    second.fill("#field-words", "other")
    second.reload()
    page.reload()
    settle(page)
    assert (page.input_value("#field-words").split(), second.input_value("#field-words")) == (WORDS[:2], "other")
    assert len(unzipped(download(page, "Save the recipe"))) == len(PHOTOS) + 2

    page.close()
    press(second, "Earlier work")
    press(second, "Open")
    second.get_by_text("Opened your earlier work").wait_for()
    assert second.locator("[data-file]").count() == len(PHOTOS)


@pytest.mark.usually("site")
def test_a_link_gives_a_colleague_the_same_kit(page):
    page.add_init_script("Object.defineProperty(navigator, 'clipboard', { value: undefined })")
    visit(page, small(title="שלום #1"))
    choose(page, "words", {"mine.txt": "\n".join(WORDS)})
    before = download(page, "Download words.pdf")
    press(page, "Copy a link")
    link = page.input_value("dialog textarea")
    press(page, "Close")
    press(page, "Start again")
    page.goto(link[:-9])
    page.get_by_text("This link is damaged").wait_for()
    page.goto(link)
    page.get_by_text("Opened the link").wait_for()
    settle(page)
    assert (download(page, "Download words.pdf"), page.url) == (before, page.home)
