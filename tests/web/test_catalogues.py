"""Every language has the whole page, and the page, the sheets and the word lists come in the same languages."""

import pytest
from babel.messages.pofile import read_po
from translating import extractor

from printgen.base.resources import data_names
from printgen.inputs.words import bundled_lists
from printgen.web.catalogues import catalogue, po_files

LANGUAGES = {"ar", "cs", "de", "en", "es", "fr", "he", "hi", "id", "it", "ja", "ko", "nl", "pl", "pt", "ru", "sv", "tr"}
LANGUAGES |= {"uk", "zh"}


def test_each_language_has_the_page_the_sheets_and_two_lists():
    assert {"en", *po_files()} >= LANGUAGES <= {*data_names("text")}
    assert bundled_lists().keys() >= {name for lang in LANGUAGES for name in (lang, f"{lang}-easy")}


@pytest.fixture(scope="module")
def is_plural():
    with extractor()["POT"].open("rb") as file:
        return {each.id[0] if each.pluralizable else each.id: each.pluralizable for each in read_po(file) if each.id}


@pytest.mark.parametrize("lang", po_files())
def test_no_message_is_missing_or_lacks_a_placeholder_or_a_plural_form(lang, is_plural):
    found = catalogue(lang)  # which leaves out a translation with the wrong placeholders
    forms = max(*found["forms"], found["millions"]) + 1
    expected = {english: forms if several else 1 for english, several in is_plural.items()}
    assert {english: len(each) for english, each in found["messages"].items()} == expected
