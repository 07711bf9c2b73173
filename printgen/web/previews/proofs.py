"""Render a submission for the page: a few of its cards, then an outline of its sheets, and when asked, every file."""

import math
import threading
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from printgen.art.look import Look
from printgen.art.wording import load_lines
from printgen.content.recipe import Recipe, gather
from printgen.outputs.faces import faces_pdf, leaf
from printgen.outputs.job import Output
from printgen.pdf.raster import PageImage, page_sizes, rasterise
from printgen.pipeline import Rendered, render_boards, render_kit
from printgen.settings.edition import SETTINGS, Edition, Resolved
from printgen.settings.parts import PartKind
from printgen.settings.resolving import illustrates, resolve, wanted_parts
from printgen.web.messages import message_json, notice_json
from printgen.web.previews.listing import listed, viewable
from printgen.web.previews.sampling import card_parts, choose_samples
from printgen.web.progress import report
from printgen.web.submissions import Submission

_CACHE_BYTES = 200_000_000
_FEWEST_KEPT, _MOST_KEPT = 4, 100  # proofs, whatever their size
_RENDERING = threading.BoundedSemaphore(3)  # a big kit takes much memory, and more threads would be no faster


class Proof(NamedTuple):
    """PDFs in memory, and what the page is told about them."""

    pdfs: Mapping[str, bytes]
    answer: dict[str, Any]
    edition: Resolved
    output: Output | None = None  # of a whole kit

    @property
    def size(self) -> int:
        return sum(map(len, {**self.pdfs, **(self.output.files if self.output else {})}.values()))


class ProofCache:
    """The latest proofs, from which pages are rasterised and downloads are made."""

    def __init__(self) -> None:
        self._proofs: dict[str, Proof] = {}  # oldest first
        self._lock = threading.Lock()

    def find(self, key: str) -> Proof | None:
        with self._lock:
            if proof := self._proofs.pop(key, None):
                self._proofs[key] = proof
            return proof

    def proof(self, submission: Submission, make: Callable[[Submission, str], Proof]) -> Proof:
        """Return what `make` makes of a submission, making it only if need be."""
        if not submission.edition.seed:
            edition = replace(submission.edition, seed=resolve(submission.edition, submission.command).seed)
            submission = submission._replace(edition=edition, key=f"{submission.key}{edition.seed}")
        key = f"{make.__name__}-{submission.key}"
        if proof := self.find(key):
            return proof
        with _RENDERING:
            proof = make(submission, key)
        with self._lock:
            self._proofs[key] = proof
            while len(self._proofs) > _MOST_KEPT or (len(self._proofs) > _FEWEST_KEPT and self._bytes() > _CACHE_BYTES):
                del self._proofs[next(iter(self._proofs))]
        return proof

    def _bytes(self) -> int:
        return sum(proof.size for proof in self._proofs.values())


def content_of(submission: Submission, parts: Collection[PartKind] | None = None) -> Recipe:
    edition = resolve(submission.edition, submission.command)
    return gather(edition, wanted_parts(edition) if parts is None else parts, report)


def recipe(submission: Submission, key: str) -> Proof:
    """Resolve every setting, and draw nothing."""
    return Proof({}, {}, content_of(submission).edition)


def samples(submission: Submission, key: str) -> Proof:
    """Draw a few of the kit's cards, and count them all, so that the page knows how long the sheets will take."""
    content = content_of(submission)
    edition, look = content.edition, Look(content.edition)
    if submission.command == "boards":
        parts = []
        pieces = edition.groups * edition.rounds * sum(rules.cells for rules in content.rules.values())
    else:
        parts = [] if edition.cards else card_parts(content, look, wanted_parts(edition))
        pieces = sum(len(part.pieces) for part in parts)
    chosen = choose_samples(parts, edition)
    cards = [each.described(look, f"/api/pages/{key}/0/{page}") for page, each in enumerate(chosen)]
    leaves = [leaf(face, piece.size, 0) for _, piece, face in chosen]
    files = {"samples.pdf": faces_pdf(leaves, "", look.lang).pdf} if leaves else {}
    answer = {
        "cards": cards,
        "pieces": pieces,
        "games": edition.game,
        "words": sorted(entry.text for entry in content.words),
        "pictures": {entry.text: entry.picture.name for entry in content.words if entry.picture},
        "lists": edition.words,
        "illustrated": illustrates(edition),
        "notices": [notice_json(notice, submission.aliases) for notice in content.notices],
    }
    return Proof(files, answer, edition)


def render(submission: Submission, abridged: bool = False) -> Rendered:
    return (
        render_boards(submission.edition, report)
        if submission.command == "boards"
        else render_kit(submission.edition, report, abridged=abridged)
    )


def has_images(edition: Edition) -> bool:
    """Images take a minute, so they are drawn only to be downloaded."""
    return edition.format in ("png", "tts") or edition.cutter == "cricut"


def outline(submission: Submission, key: str) -> Proof:
    """Count the sheets, find the warnings and draw each file's first page. These files are not whole."""
    return _listed(submission, key, abridged=True)


def sheets(submission: Submission, key: str) -> Proof:
    """Make every file that is not an image."""
    return _listed(submission, key, abridged=has_images(submission.edition))


def _listed(submission: Submission, key: str, abridged: bool) -> Proof:
    edition, output, notices = render(submission, abridged)
    steps = [*map(message_json, output.steps)]
    warnings = [notice_json(notice, submission.aliases) for notice in notices]
    answer = listed(output, Look(edition), key) | {
        "seed": edition.seed,
        "games": edition.game,
        "paper": edition.paper,
        "groups": edition.groups,
        "names": _usual_names(edition.lang),
        "steps": steps,
        "notices": warnings,
    }
    return Proof(viewable(output), answer, edition, output)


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
