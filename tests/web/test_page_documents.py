"""A worksheet that is dropped on the page gives its words."""

from pathlib import Path

from browsing import visit
from document_samples import document
from using import chips, drop, small

SAMPLES = Path(__file__).parents[1] / "fixtures/documents"
WORDS = ["β-carotene", "m²", "H₂O", "ice", "α ray", "enzyme"]


def test_each_kind_of_document_is_read(page):
    files = {f"a.{kind}": (SAMPLES / f"science.{kind}").read_bytes() for kind in ("pdf", "rtf", "odt", "docx", "ods")}
    visit(page, small())
    for count, (name, data) in enumerate((files | {"a.html": document("html", WORDS)}).items(), 1):
        drop(page, "body", {name: data})
        page.locator(f'[data-file$="{name}"]').wait_for()
        assert chips(page) == WORDS * count, name
