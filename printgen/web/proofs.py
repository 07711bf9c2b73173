"""Render an order for the page: first a few of its cards, which is quick, and then all of its files."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from printgen.art.look import Look
from printgen.art.wording import load_lines
from printgen.content import Content, gather
from printgen.edition import SETTINGS, Edition
from printgen.outputs.faces import faces_pdf, leaf
from printgen.outputs.job import Document
from printgen.outputs.raster import Shot, page_sizes, rasterise
from printgen.parts import make_kit_parts
from printgen.pieces import Face, Form, Part, Piece
from printgen.pipeline import Rendered, render_boards, render_kit
from printgen.resolving import parts_of, resolve
from printgen.web.orders import Order

IMAGE_FORMATS = ("png", "tts")
_SAMPLES = "samples.pdf"
_NOT_CARDS = ("stand", "score-sheet", "rules", "box")
_SHELF_BYTES = 200_000_000
_FEWEST_KEPT, _MOST_KEPT = 4, 100  # proofs, whatever their size
_RENDERING = threading.BoundedSemaphore(3)  # a big kit takes much memory, and more threads would be no faster


class Proof(NamedTuple):
    """Files in memory, and what the page is told about them."""

    files: Mapping[str, bytes]
    answer: dict[str, Any]
    edition: Edition


class Shelf:
    """The latest proofs, from which pages are rasterised and downloads are made."""

    def __init__(self) -> None:
        self._proofs: dict[str, Proof] = {}  # oldest first
        self._lock = threading.Lock()

    def find(self, key: str) -> Proof | None:
        with self._lock:
            if proof := self._proofs.pop(key, None):
                self._proofs[key] = proof
            return proof

    def proof(self, order: Order, make: Callable[[Order, str], Proof]) -> Proof:
        """Return what `make` makes of an order, making it only if need be."""
        if not order.edition.seed:
            edition = replace(order.edition, seed=resolve(order.edition, order.command).seed)
            order = order._replace(edition=edition, key=f"{order.key}{edition.seed}")
        key = f"{make.__name__}-{order.key}"
        if proof := self.find(key):
            return proof
        with _RENDERING:
            proof = make(order, key)
        with self._lock:
            self._proofs[key] = proof
            while len(self._proofs) > _MOST_KEPT or (len(self._proofs) > _FEWEST_KEPT and self._bytes() > _SHELF_BYTES):
                del self._proofs[next(iter(self._proofs))]
        return proof

    def _bytes(self) -> int:
        return sum(len(file) for proof in self._proofs.values() for file in proof.files.values())


def _content(order: Order) -> Content:
    edition = resolve(order.edition, order.command)
    return gather(edition, _wanted(edition), lambda task, done, total: None)


def _wanted(edition: Edition) -> list[str]:
    return [part for part in parts_of(edition) if part in edition.only or not edition.only]


def recipe(order: Order, key: str) -> Proof:
    """Resolve every setting, and draw nothing."""
    return Proof({}, {}, _content(order).edition)


def samples(order: Order, key: str) -> Proof:
    """Draw a few faces of the kit's own pieces, each on a page of its own."""
    content = _content(order)
    look = Look(content.edition, content.word_langs)
    wanted = [part for part in _wanted(content.edition) if part not in _NOT_CARDS]
    parts = [part for part in make_kit_parts(content, look, wanted, wanted) if part.form is Form.CARDS]
    chosen = list(_choose(parts))
    pdf = faces_pdf([leaf(face, piece.size, 0) for _, piece, face in chosen], "", look.lang) if chosen else b""
    cards = [
        {
            "part": part.name,
            "id": piece.id,
            "side": "front" if face is piece.front else "back",
            "label": face.facts.get("word") or f"{look.say('part_' + part.name.replace('-', '_'))}, {piece.id}",
            "size": piece.size,
            "url": f"/api/pages/{key}/0/{page}",
        }
        for page, (part, piece, face) in enumerate(chosen)
    ]
    answer = {"cards": cards, "pieces": sum(len(part.pieces) for part in parts), "games": content.edition.game}
    return Proof({_SAMPLES: pdf}, answer, content.edition)


def _choose(parts: Sequence[Part]) -> Iterator[tuple[Part, Piece, Face]]:
    """Take the first words and pictures, a cover of each role, and a key from both sides."""
    covers = [part for part in parts if part.name.endswith("covers")][:1]
    keys = [part for part in parts if part.name.endswith("keys")]
    decks = [part for part in parts if part.name in ("words", "pictures")]
    for part in decks:
        for piece in part.pieces[: 4 if len(decks) > 1 else 8]:
            yield part, piece, piece.front
            if piece.back and "definition" in piece.back.facts and piece in part.pieces[:2]:
                yield part, piece, piece.back
    for part in keys:
        yield part, part.pieces[0], part.pieces[0].front
    for part in keys[:1]:
        if back := part.pieces[0].back:
            yield part, part.pieces[0], back
    for part in covers:
        for piece in reversed({piece.front.facts["role"]: piece for piece in reversed(part.pieces)}.values()):
            yield part, piece, piece.front


def render(order: Order) -> Rendered:
    return (render_boards if order.command == "boards" else render_kit)(order.edition)


def sheets(order: Order, key: str) -> Proof:
    """Make every file. Images take a minute, so until they are downloaded their faces stay pages of a PDF."""
    as_images = order.edition.format in IMAGE_FORMATS
    if as_images:
        resolve(order.edition, order.command)  # refuse what does not go with the real format
        order = order._replace(edition=replace(order.edition, format="shop", vendor=None, bleed=0))
    edition, output = render(order)
    look, places = Look(edition), {name: place for place, name in enumerate(output.files)}
    labels = {entry["file"]: look.lines.get(f"part_{part.replace('-', '_')}") for part, entry in output.parts.items()}
    if edition.merge:
        labels = dict.fromkeys(labels, look.say("title"))

    def described(document: Document) -> dict[str, Any]:
        names = [name for name in document.name.split(" + ") if name in places]
        pdfs = [name for name in names if name.endswith(".pdf")]
        return {
            "label": labels.get(names[0] if names else "") or document.name,
            "contents": document.contents.partition(",")[0] if as_images else document.contents,
            "sheets": document.sheets,
            "two_sided": document.two_sided,
            "files": [name.replace(".pdf", ".zip") for name in names] if as_images else names,
            "pages": [
                {"url": f"/api/pages/{key}/{places[name]}/{page}", "size": size}
                for name in pdfs
                for page, size in enumerate(page_sizes(output.files[name]))
            ],
        }

    answer = {
        "seed": edition.seed,
        "games": edition.game,
        "paper": edition.paper,
        "names": _usual_names(edition.lang),
        "sheets": sum(document.sheets for document in output.documents),
        "documents": [described(document) for document in output.documents],
        "steps": ["The images are drawn when you download them, which can take a minute."]
        if as_images
        else output.steps,
        "warnings": [order.shown(warning) for warning in output.warnings],
    }
    return Proof(output.files, answer, edition)


def _usual_names(lang: str | None) -> dict[str, str]:
    """Give the title and the names that are printed in this language where their fields are left blank."""
    lines = load_lines(Edition(lang=lang))
    names = [name for name in SETTINGS if name == "title" or name.endswith("_name")]
    return {name: lines[line] for name in names if (line := name.removesuffix("_name")) in lines}


def page_image(proof: Proof, file: int, page: int, pixels: int) -> bytes:
    """Rasterise a page with so many pixels on its longer side. Raise IndexError if there is no such page."""
    name, pdf = list(proof.files.items())[file]
    width, height = (page_sizes(pdf) if pdf and name.endswith(".pdf") else [])[page]
    scale = pixels / max(width, height)
    return rasterise([pdf], [Shot(0, page, max(round(width * scale), 1), max(round(height * scale), 1))])[0]
