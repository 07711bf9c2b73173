"""Use the page in a real browser."""

import json
from urllib.parse import urlsplit

import pytest
from browsing import chromium
from serving import WORDS, pdf_words, photo, serving, unzipped

PRINTED = {word.upper() for word in WORDS}
SMALL = {"values": {"seed": "7", "paper": "a4", "only": ["words"], "count": "25"}}


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def url(browser, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server")) as (_, url):
        yield url


@pytest.fixture
def page(browser):
    """A page on which no script fails, nothing breaks the content policy and nothing comes from elsewhere."""
    page, faults = browser.new_page(reduced_motion="reduce", viewport={"width": 900, "height": 600}), []
    page.on("pageerror", faults.append)
    page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
    page.on("request", lambda request: "//127.0.0.1:" in request.url or faults.append(request.url))
    yield page
    page.close()
    assert faults == []


def visit(page, url, draft=SMALL):
    """Open the page as if `draft` had been left there."""
    page.add_init_script(f"localStorage['printgen-draft'] ??= {json.dumps(json.dumps(draft))}")
    page.goto(url)
    settle(page)


def settle(page):
    page.wait_for_function("() => document.querySelector('#preview').ariaBusy === 'false'")


def cards(page):
    settle(page)
    page.wait_for_function("() => [...document.querySelectorAll('#cards img')].every(image => image.naturalWidth)")
    return page.locator("#cards img").evaluate_all("images => images.map(image => image.alt)")


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("button", name=name).click()
    return started.value.path().read_bytes()


def as_file(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def test_one_click_gives_a_kit_and_pasted_words_reach_the_preview_and_the_pdf(page, url):
    page.goto(url)
    before = cards(page)
    assert page.inner_text("#total").startswith("4")  # forty-odd sheets
    kit = unzipped(download(page, "Download the kit"))
    assert {"words.pdf", "keys.pdf", "pictures.pdf", "rules.pdf", "recipe.toml"} <= kit.keys()
    assert {word for label in before[:5] for word in label.upper().split()} <= pdf_words(kit["words.pdf"])

    page.get_by_label("Pictures").first.uncheck()
    page.get_by_role("textbox", name="Words", exact=True).fill("\n".join(WORDS))
    assert set(cards(page)[:5]) <= set(WORDS)
    assert "30 words from Pasted text" in page.inner_text("#reading")
    assert pdf_words(download(page, "Download words.pdf")) >= PRINTED


def test_a_dropped_table_offers_its_columns_and_users_text_stays_text(page, url):
    visit(page, url)
    table = "English,<b>German</b>\n" + "".join(f"{word},<i>{word}en\n" for word in WORDS)
    drop = """text => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "<img src=x>.csv"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }"""
    page.evaluate(drop, table)
    page.get_by_label("Column of words", exact=True).select_option("2")
    assert all(label.endswith("en") for label in cards(page))
    assert page.inner_text("[data-field=words] .chip bdi") == "<img src=x>.csv"
    assert page.locator("#form img, #form i").count() == 0


def test_errors_stand_beside_their_fields_and_their_advice_is_one_click(page, url):
    visit(page, url, {"values": {"only": ["words"], "keys": "lots"}, "pasted": {"words": "zora\nwugo"}})
    assert "whole number" in page.inner_text("#error-keys")
    assert page.get_attribute("#field-keys", "aria-invalid") == "true"
    assert "2 words" in page.inner_text("#reading")
    page.get_by_role("button", name="Download the kit").click()
    page.wait_for_function("() => document.activeElement.id === 'field-keys'")
    page.fill("#field-keys", "")
    page.locator("#error-words").get_by_role("button", name="General English").click()
    assert set(cards(page)[:2]) == {"zora", "wugo"}
    assert page.locator(".error:visible, #trouble:visible").count() == 0


def test_a_late_answer_never_replaces_a_newer_one(page, url):
    visit(page, url)
    held = []
    page.route("**/api/samples", lambda route: held.append(route) if not held else route.continue_())
    with page.expect_request("**/api/samples"):
        page.fill("#field-words", "too few")
    page.fill("#field-words", "\n".join(WORDS))
    newest = cards(page)
    with page.expect_request_finished(lambda request: request == held[0].request):
        held[0].continue_()
    page.wait_for_timeout(50)
    assert (cards(page), page.inner_text("#error-words")) == (newest, "")
    assert set(newest) <= set(WORDS)


def test_words_and_photos_outlast_a_reload_and_a_new_server_and_travel_in_a_recipe(page, tmp_path):
    with serving(tmp_path) as (_, url):
        visit(page, url, {"values": {"only": ["words", "pictures"], "grid": "3x3"}})
        page.set_input_files("[data-field=images] input", [as_file(f"{n}.jpg", photo(n)) for n in range(9)])
        page.fill("#field-words", "\n".join(WORDS))
        page.get_by_label("Title", exact=True).fill("Zoë's party")
        before = download(page, "Download the kit")
    with serving(tmp_path, urlsplit(url).port):
        page.reload()
        settle(page)
        assert page.input_value("#field-title") == "Zoë's party"
        assert download(page, "Download the kit") == before
        recipe = download(page, "Save the recipe")
        page.get_by_role("button", name="Start again").click()
        page.get_by_text("Started again").wait_for()
        assert page.input_value("#field-title") == ""
        page.set_input_files("#recipe-file", as_file("ours.zip", recipe))
        page.get_by_text("Opened ours.zip").wait_for()
        assert download(page, "Download the kit") == before
    assert len([name for name in unzipped(before) if name.startswith("images/")]) == 9


def test_it_works_by_keyboard_in_a_narrow_window(page, url):
    page.set_viewport_size({"width": 360, "height": 700})
    visit(page, url, {"command": "boards", "values": {"groups": "2", "grid": "3x3"}})
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    nameless = "all => all.filter(each => !each.labels.length && !each.ariaLabel).map(each => each.outerHTML)"
    assert page.locator("input:not([type=file]), select, textarea").evaluate_all(nameless) == []

    page.keyboard.press("Tab")
    page.keyboard.press("Enter")  # the link that skips the form
    with page.expect_download() as started:
        page.keyboard.press("Enter")
    assert "board-keys.pdf" in unzipped(started.value.path().read_bytes())

    page.get_by_label("Words: add a bundled list", exact=True).focus()
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    assert page.locator("[data-field=words] .chip bdi").all_inner_texts() == ["General French"]
    settle(page)
    page.get_by_role("button", name="View Boards").press("Enter")
    page.get_by_role("dialog").press("ArrowRight")
    assert page.text_content("#viewer-title") == "Boards: page 2 of 2"
