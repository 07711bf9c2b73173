"""Frame photos and pick lost cards in a real browser."""

import json
import tomllib

import pytest
from browsing import settle, visit
from picture_samples import encoded, scenery
from serving import WORDS, pdf_words, unzipped
from using import choose, download, press, small


@pytest.mark.usually("file")
def test_photos_are_dragged_zoomed_and_shown_whole_on_their_cards(page):
    visit(page, small(only=["pictures"]))
    choose(page, "images", {f"{n}.jpg": encoded(scenery(n, (300, 100)), "JPEG") for n in range(8)})
    assert page.locator("#photo-cards .card").count() == 8
    card = page.get_by_role("button", name="0.jpg: arrow keys")
    card.hover()
    box = card.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"], box["y"] + box["height"] / 2, steps=3)
    page.mouse.up()
    page.get_by_role("button", name="1.jpg: arrow keys").click()
    page.get_by_label("Zoom 1.jpg").fill("2")
    page.get_by_role("button", name="2.jpg: arrow keys").click()
    press(page, "Show 2.jpg whole")
    page.get_by_role("button", name="3.jpg: arrow keys").press("ArrowLeft")
    press(page, "Remove 3.jpg")
    press(page, "Rename 2.jpg")
    page.get_by_label("Name", exact=True).fill("Aunt May")
    page.keyboard.press("Enter")
    settle(page)
    focus = tomllib.loads(unzipped(download(page, "Save the recipe"))["recipe.toml"].decode())["focus"]
    assert focus == {"0.jpg": [pytest.approx(0.31, abs=0.02), 0.5], "1.jpg": [0.5, 0.5, 2], "Aunt May.jpg": "whole"}


@pytest.mark.served
def test_lost_cards_are_picked_by_clicking_them(page):
    visit(page, small(WORDS, keys="2"))
    clicked = page.get_attribute("#cards img", "alt")
    page.click("#cards img")
    other = next(word for word in reversed(WORDS) if word not in page.inner_text("dialog .foot"))
    page.get_by_label("Find a word or an id").fill(other)
    page.wait_for_function("() => document.querySelectorAll('.deck .card').length === 1")
    page.click(".deck .card")
    printed = pdf_words(download(page, "Download 2 cards")) & {word.upper() for word in WORDS}
    assert {clicked.upper(), other.upper()} <= printed
    assert len(printed) <= 4  # with their backs
    press(page, "Close")
    manifest = json.loads(unzipped(download(page, "Download the kit"))["manifest.json"])
    assert len(manifest["parts"]["words"]["cards"]) > 10
