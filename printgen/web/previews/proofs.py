"""Draw a recipe for the page: a few of its cards, then an outline of its sheets, and when asked, every file."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

from printgen.art.look import Look
from printgen.art.wording import load_lines
from printgen.content.recipe import Recipe
from printgen.outputs.job import Output
from printgen.pdf.raster import PageImage, page_sizes, rasterise
from printgen.pipeline import card_parts, render
from printgen.settings.edition import SETTINGS, Edition
from printgen.web.messages import message_json, notice_json
from printgen.web.previews.listing import listed, viewable
from printgen.web.previews.sampling import choose_samples, drawn
from printgen.web.progress import report
from printgen.web.submissions import Submission


class Proof(NamedTuple):
    """PDFs in memory, and what the page is told about them."""

    pdfs: Mapping[str, bytes]
    answer: dict[str, Any]
    output: Output | None = None  # of a whole kit

    @property
    def size(self) -> int:
        return sum(map(len, {**self.pdfs, **(self.output.files if self.output else {})}.values()))


def samples(recipe: Recipe, submission: Submission, key: str) -> Proof:
    """Draw a few of the kit's cards, and count them all, so that the page knows how long the sheets will take."""
    edition, look = recipe.edition, Look(recipe.edition)
    parts = [] if recipe.boards or edition.cards else card_parts(recipe, look)
    pdfs, cards = drawn(choose_samples(parts, edition), look, key)
    answer = {
        "cards": cards,
        "pieces": sum(len(part.pieces) for part in parts) + sum(len(board.cards) for board in recipe.boards),
        "games": edition.game,
        "words": sorted(entry.text for entry in recipe.words),
        "pictures": {entry.text: entry.picture.name for entry in recipe.words if entry.picture},
        "lists": edition.words,
        "illustrated": edition.illustrate,
        "notices": [notice_json(notice, submission.aliases) for notice in recipe.notices],
    }
    return Proof(pdfs, answer)


def has_images(edition: Edition) -> bool:
    """Images take a minute, so they are drawn only to be downloaded."""
    return edition.format in ("png", "tts") or edition.cutter == "cricut"


def outline(recipe: Recipe, submission: Submission, key: str) -> Proof:
    """Count the sheets, find the warnings and draw each file's first page. These files are not whole."""
    return _listed(recipe, render(recipe, report, abridged=True), submission, key)


def sheets(recipe: Recipe, submission: Submission, key: str) -> Proof:
    """Make every file that is not an image."""
    return _listed(recipe, render(recipe, report, abridged=has_images(recipe.edition)), submission, key)


def _listed(recipe: Recipe, output: Output, submission: Submission, key: str) -> Proof:
    edition = recipe.edition
    answer = listed(output, key) | {
        "seed": edition.seed,
        "games": edition.game,
        "paper": edition.paper,
        "groups": edition.groups,
        "names": _usual_names(edition.lang),
        "steps": [*map(message_json, output.steps)],
        "notices": [notice_json(notice, submission.aliases) for notice in output.notices],
    }
    return Proof(viewable(output), answer, output)


def _usual_names(lang: str | None) -> dict[str, str]:
    """Give the title and the names that are printed in this language where their fields are left blank."""
    lines = load_lines(Edition(lang=lang))
    names = [name for name in SETTINGS if name == "title" or name.endswith("_name")]
    return {name: lines[line] for name in names if (line := name.removesuffix("_name")) in lines}


def page_image(proof: Proof, file: int, page: int, pixels: int) -> bytes:
    """Rasterise a page to a BMP with so many pixels on its longer side. Raise IndexError if there is no such page."""
    pdf = [*proof.pdfs.values()][file]
    width, height = page_sizes(pdf)[page]
    scale = pixels / max(width, height)
    return rasterise([pdf], [PageImage(0, page, math.ceil(width * scale), math.ceil(height * scale), kind="BMP")])[0]
