"""A PNG for each face, as it is or to a card printer's template."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from printgen.base.lengths import Size
from printgen.base.messages import Message, all_of, msg, plural, translatable
from printgen.base.resources import read_data
from printgen.outputs.decks import Deck, decks_of, in_shares
from printgen.outputs.faces import BLANK, Leaf, faces_pdf, leaf, upright_leaf
from printgen.outputs.images import PIXEL, Image, add_images, pixels_of, refuse_too_many
from printgen.outputs.job import Document, Job, Output, card_entry, describe, face_entry
from printgen.pieces import Face, Part
from printgen.settings.parts import Form


def write(parts: Sequence[Part], job: Job) -> Output:
    output = Output()
    decks = decks_of(parts, job, output, all_backed=bool(job.edition.vendor))
    refuse_too_many((part for _, part in decks), job)
    orders = [share for deck in decks for share in _within_limit(deck, job)]
    advance = job.counter(translatable("Drawing pages"), sum(len(part.pieces) * _sides(part) for _, part in orders))
    add_images(output, job, [_add_deck(output, job, deck, advance) for deck in orders])
    if job.edition.vendor:
        output.steps[:0] = _ordering_steps(decks, job)
    else:
        step = msg("The images are 300 dpi and upright.")
        if any(document.two_sided for document in output.documents):
            step += msg("A front and its back share their number.")
        output.steps.insert(0, step)
    return output


def _sides(part: Part) -> int:
    return 1 + any(piece.back for piece in part.pieces)


def _product(part: Part, job: Job) -> dict[str, Any] | None:
    if not job.edition.vendor or part.form is not Form.CARDS:
        return None
    vendor = read_data("vendors", job.edition.vendor)
    return {"bleed": vendor["bleed"], **vendor["oblong" if part.kind.fits_stock else "square"]}


def _within_limit(deck: Deck, job: Job) -> list[Deck]:
    """Split a deck that is larger than its product comes in."""
    pieces = deck.part.pieces
    shares = in_shares(pieces, (_product(deck.part, job) or {}).get("most_cards", len(pieces)))
    if len(shares) == 1:
        return [deck]
    return [Deck(f"{deck.stem}-{n}", deck.part._replace(pieces=share)) for n, share in enumerate(shares, 1)]


def _add_deck(output: Output, job: Job, deck: Deck, advance: Callable[[], None]) -> tuple[bytes, list[Image]]:
    """Enter a folder in the manifest and the summary. Return its faces as a PDF, and the images to make of that."""
    part, folder, product = deck.part, f"{deck.stem}/", _product(deck.part, job)
    sides, digits = _sides(part), max(len(str(len(part.pieces))), 3)
    cards = [card_entry(piece) for piece in part.pieces]
    leaves, images = [], []
    for number, (piece, card) in enumerate(zip(part.pieces, cards, strict=True), 1):
        # Sorted by name, each front comes just before its own back.
        for side, tag, face in (("front", "1-front", piece.front), ("back", "2-back", piece.back))[:sides]:
            if product:
                page = _on_template(face or BLANK, product, side == "back")
            else:
                page = upright_leaf(face or BLANK, part, job, job.edition.bleed or 0)
            name = f"{folder}{number:0{digits}}-{piece.id}-{tag}.png"
            leaves.append(page)
            images.append(Image(name, pixels_of(Size(*(length + 2 * page.bleed for length in page.trim)))))
            card[side] = face and face_entry(face, page.place, file=name, page=1)
    pdf, flaws = faces_pdf(leaves, job.title(part.name), job.look.lang, advance=advance)
    output.flaws += flaws
    entry = output.add_cards(part.name, folder, cards)
    pixels = "{} x {}".format(*images[-1].pixels)
    contents = msg("{pieces}, {pixels} px", pieces=describe(part), pixels=pixels)
    if product:
        entry.setdefault("product", product["product"])
        entry.setdefault("decks", []).append({"file": folder, "product": product["product"], "cards": len(cards)})
        contents = msg("{pieces}, {pixels} px; order {product}", **contents.arguments, product=product["product"])
    output.add_folder(Document(folder, contents, two_sided=sides == 2), [image.name for image in images], pdf)
    return pdf, images


def _on_template(face: Face, product: dict[str, Any], is_back: bool) -> Leaf:
    """Vendors turn a card like a book's page, so a back that lies on its side must lie the other way from its front."""
    trim = Size(*((side - 2 * product["bleed"]) * PIXEL for side in product["pixels"]))
    return leaf(face, trim, product["bleed"] * PIXEL, turn=0 if trim.width == trim.height else 270 if is_back else 90)


def _ordering_steps(decks: Sequence[Deck], job: Job) -> Iterator[Message]:
    name = read_data("vendors", job.edition.vendor)["name"]
    products = [(deck, product) for deck in decks if (product := _product(deck.part, job))]
    if products:
        yield msg(
            "At {vendor}, upload each folder of cards as one deck, pairing fronts and backs by number.", vendor=name
        )
    for deck, product in products:
        if (count := len(_within_limit(deck, job))) > 1:
            yield plural(
                "A deck there holds at most {most} such cards, so order {folder} as {count} deck.",
                "A deck there holds at most {most} such cards, so order {folder} as {count} decks.",
                count,
                most=product["most_cards"],
                folder=deck.stem,
            )
    if any(deck.part.kind.fits_stock for deck in decks):
        yield msg("Oblong cards are turned upright, fronts and backs in opposite ways. Do not turn them again.")
    yield from (deck.part.kind.vendor_note for deck in decks if deck.part.kind.vendor_note)
    if pages := [deck.stem for deck in decks if deck.part.form is Form.PAGES]:
        yield msg("Print {folders} yourself: these are whole pages, not cards.", folders=all_of(pages))
