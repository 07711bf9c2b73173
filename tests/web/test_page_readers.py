"""The page follows its reader's language and paper, and the kit follows its words."""

import pytest
from browsing import own_page, settle, visit
from serving import pdf_words, serving
from using import download, press, small

from printgen.base.lengths import paper_in
from printgen.inputs.words import read_source

SPANISH = read_source("es-easy").words[:18]


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server")) as (_, address):
        yield address


def printed(page):
    with page.expect_download() as started:
        page.click("#download")
    return pdf_words(started.value.path().read_bytes())


def share_from(name, words):
    listed = {word.upper() for word in read_source(name).words}
    return len(listed & words)


@pytest.mark.parametrize(
    ("locale", "zone", "paper"),
    [
        ("es-419", "America/Mexico_City", "letter"),
        ("es-419", "America/Buenos_Aires", "a4"),
        ("es", "America/Bogota", "letter"),
        ("es-ES", "America/New_York", "a4"),
        ("zh-Hans-US", "Asia/Shanghai", "letter"),
        ("fr_CA.UTF-8", "", "letter"),
        ("C", "", "a4"),
    ],
)
def test_paper_follows_the_region_or_else_the_time_zone(locale, zone, paper):
    assert paper_in(locale, zone) == paper


def test_a_mexican_teacher_gets_spanish_on_letter_paper_and_can_change_the_page(home):
    with own_page("served", home, locale="es-419", timezone_id="America/Mexico_City") as page:
        visit(page)
        assert (page.get_attribute("html", "lang"), page.inner_text("#language-note")) == ("es", "")
        assert share_from("es", printed(page)) > 90
        page.fill("#field-title", "Nuestro")
        with page.expect_navigation():
            page.select_option("#page-language", label="English")
        settle(page)
        assert "Letter" in page.inner_text("#total")
        assert page.input_value("#field-title") == "Nuestro"
        assert share_from("en", printed(page)) > 90


def test_the_sheets_follow_the_words_with_one_click_to_the_pages_language(home):
    with own_page("served", home) as page:
        visit(page, small(SPANISH, only=[], groups="1") | {"command": "boards"})
        assert page.locator("#field-lang option:checked").inner_text() == "Automatic: Spanish"
        page.locator("#trouble").get_by_role("button", name="General Spanish").click()
        assert "Tablero" in printed(page)
        press(page, "Print them in English")
        words = printed(page)
        assert {"Board", *(word.upper() for word in SPANISH)} <= words
        press(page, "Print them in Spanish")
        assert "Tablero" in printed(page)


def test_the_remedy_for_a_top_up_in_another_language_replaces_it(home):
    with own_page("served", home) as page:
        visit(page, small(SPANISH, fill=["en"], count="40"))
        press(page, "Download the kit")
        page.locator("dialog").get_by_role("button", name="General Spanish").click()
        settle(page)
        words = pdf_words(download(page, "Download words.pdf"))
        assert share_from("es", words) >= 22
        assert share_from("en", words - {word.upper() for word in read_source("es").words}) == 0


def test_a_language_without_sheets_gets_the_pages_and_says_so(home):
    with own_page("served", home, locale="ru") as page:
        visit(page, small(["ci", "cath", "ceffyl", "buwch", "mochyn", "dafad", "aderyn", "pysgodyn"]))
        assert "русский" in page.inner_text("#language-note")


def test_arabic_mirrors_the_page(home):
    with own_page("served", home, locale="ar-EG") as page:
        visit(page, small())
        assert page.locator("#form").bounding_box()["x"] > page.locator("#preview").bounding_box()["x"]
        assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
