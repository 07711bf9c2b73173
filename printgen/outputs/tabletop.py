"""Deck sheets for Tabletop Simulator, a saved object that loads them all, and the values for its import dialog."""

import math
from collections.abc import Sequence
from functools import partial
from hashlib import sha256
from typing import Any

from reportlab.pdfgen.canvas import Canvas

from printgen.base.lengths import INCH, Size
from printgen.base.messages import msg, translatable
from printgen.layout.grid import Box
from printgen.layout.imposition import Place
from printgen.outputs.decks import in_shares, patterned_back
from printgen.outputs.faces import back_of, faces_pdf, leaf, upright_leaf
from printgen.outputs.images import Image, add_images, refuse_too_many
from printgen.outputs.job import Document, Job, Output, card_entry, describe, draw_face, face_entry
from printgen.outputs.saved_object import Pile, address, cached_name, saved_object
from printgen.outputs.sheets.furniture import page_rectangle
from printgen.pdf.paths import clipped
from printgen.pieces import Back, Face, Part, Piece, Trim
from printgen.settings.parts import Family, Form

_COLUMNS, _ROWS = 10, 7  # at most; the last slot is what other players see of a card in someone's hand
_SHEET_PIXELS = 4096
_CARD_PIXELS = 780  # at most, on its long side
_PAGE_PIXELS = 2048
NOTES, SAVED, CACHED = "tabletop-simulator.txt", "tabletop-simulator.json", "tabletop-images/"
_NOTES = """Made by printgen.

{steps}

The game's folder is:
Windows  Documents\\My Games\\Tabletop Simulator
macOS    ~/Library/Tabletop Simulator
Linux    ~/.local/share/Tabletop Simulator

Or import the decks one by one, which can also upload them to Steam Cloud:
Objects > Components > Custom > Deck, once for each block.
"""

Picture = tuple[str, Face, Size, tuple[int, int]]  # a file's name, what it shows, its size in mm and in pixels


def write(parts: Sequence[Part], job: Job) -> Output:
    output, piles, pdfs = Output(), [], []
    refuse_too_many(parts, job)
    pictures: dict[str, list[Picture]] = {}
    for part in parts:
        cards, pictures[part.name] = [card_entry(piece) for piece in part.pieces], []
        add = _add_cards if part.form is Form.CARDS else _add_pages
        piles += (made := add(pictures[part.name], part, cards, job))
        entry = output.add_cards(part.name, pictures[part.name][0][0], cards)
        if part.form is Form.CARDS:
            entry["decks"] = [values for values, _ in made[0].sheets]
    advance = job.counter(translatable("Drawing sheets"), sum(map(len, pictures.values())))
    for part, shown in zip(parts, pictures.values(), strict=True):
        leaves = [leaf(face, size, 0) for _, face, size, _ in shown]
        pdf, flaws = faces_pdf(leaves, job.title(None), job.look.lang, advance=advance)
        output.flaws += flaws
        pdfs.append((pdf, [Image(name, dots, round(INCH * dots[0] / size.width)) for name, _, size, dots in shown]))
        output.add_folder(Document(f"{part.name}-*.png", describe(part)), [name for name, *_ in shown], pdf)
    add_images(output, job, pdfs)
    _add_saved_object(output, job, piles, address(sha256(b"".join(pdf for pdf, _ in pdfs)).hexdigest()[:12]))
    if any(part.kind.family is Family.KEYS and part.pieces[0].back_is is Back.NEEDED for part in parts):
        output.steps.append(
            msg("For Duet, copy a key. Each player takes one in hand, and one of you turns it over there.")
        )
    return output


def _add_saved_object(output: Output, job: Job, piles: Sequence[Pile], home: str) -> None:
    cached = {f"{CACHED}{cached_name(home + name)}": image for name, image in output.files.items()}
    output.files |= {SAVED: saved_object(job.title(None), piles, home), **cached}
    output.documents.append(Document(SAVED, msg("the whole game, as a saved object")))
    output.add_folder(Document(CACHED, msg("the same images, named for the game's cache")), [*cached])
    output.steps += [
        msg(
            "In Tabletop Simulator's own folder, put {file} in Saves/Saved Objects, and the files of {folder} in "
            "Mods/Images. Objects > Saved Objects then loads the whole game.",
            file=SAVED,
            folder=CACHED,
        ),
        msg(
            "Only your computer has those images. To play online, put the other PNG files on the web, and in {file} "
            "replace every {address} with their address.",
            file=SAVED,
            address=home,
        ),
    ]
    decks = (values for pile in piles if not pile.is_page for values, _ in pile.sheets)
    blocks = ("".join(f"{field:<16}{_as_entered(value)}\n" for field, value in deck.items()) for deck in decks)
    output.files[NOTES] = "\n".join([_NOTES.format(steps="\n".join(map(str, output.steps))), *blocks]).encode()
    output.documents.append(Document(NOTES, msg("where that folder is, and how to import a deck by hand")))


def _add_cards(images: list[Picture], part: Part, cards: Sequence[dict[str, Any]], job: Job) -> list[Pile]:
    most, pattern, sheets = _COLUMNS * _ROWS - 1, patterned_back(job.look), []
    for n, (pieces, entries) in enumerate(zip(in_shares(part.pieces, most), in_shares(cards, most), strict=True), 1):
        values = _deck(images, f"{part.name}-{n}", part.size, pieces, entries, pattern)
        # A hidden card shows its back or the last slot. A second word may be seen; a key's other side may not.
        values["Back is Hidden"] = values["Unique Backs"] and part.kind.family is not Family.KEYS
        sheets.append((values, [piece.id for piece in pieces]))
    return [Pile(job.look.part_name(part.name), sheets)]


def _as_entered(value: object) -> object:
    return ("yes" if value else "no") if isinstance(value, bool) else value


def _scaled(size: Size, longest: float) -> tuple[int, int]:
    return int(size.width * longest / max(size)), int(size.height * longest / max(size))


def _deck(
    images: list[Picture],
    stem: str,
    card: Size,
    pieces: Sequence[Piece],
    cards: Sequence[dict[str, Any]],
    pattern: Face,
) -> dict[str, Any]:
    """Add one sheet of faces, and one of backs or a single back, and return the dialog's values."""
    rows = min(max(math.isqrt(len(pieces) + 1), 2), _ROWS)
    columns = max(-(-(len(pieces) + 1) // rows), 2)
    size = Size(columns * card.width, rows * card.height)
    width, height = _scaled(card, min(_CARD_PIXELS, _SHEET_PIXELS * max(card) / max(size)))
    slots = [Place(Box(n % columns * card.width, n // columns * card.height, *card), 0) for n in range(rows * columns)]

    def add_sheet(side: str, name: str, faces: Sequence[Face | None]) -> None:
        placed = [*((face or pattern, slot) for face, slot in zip(faces, slots, strict=False)), (pattern, slots[-1])]
        images.append((name, Face(partial(_draw_sheet, placed)), size, (columns * width, rows * height)))
        for entry, face, slot in zip(cards, faces, slots, strict=False):
            entry[side] = face and face_entry(face, slot, file=name, page=1)

    backs = [back_of(piece) for piece in pieces]
    unique = any(back is not backs[0] for back in backs)
    face_name, back_name = f"{stem}-faces.png", f"{stem}-backs.png" if unique else f"{stem}-back.png"
    add_sheet("front", face_name, [piece.front for piece in pieces])
    if unique:
        add_sheet("back", back_name, backs)
    else:
        images.append((back_name, backs[0] or pattern, card, (width, height)))
        for entry in cards:
            entry["back"] = backs[0] and face_entry(backs[0], slots[0], file=back_name, page=1)
    return {
        "Face": face_name,
        "Unique Backs": unique,
        "Back": back_name,
        "Width": columns,
        "Height": rows,
        "Number": len(pieces),
        "Sideways": False,
    }


def _draw_sheet(placed: Sequence[tuple[Face, Place]], canvas: Canvas, trim: Trim) -> None:
    for face, place in placed:
        with clipped(canvas, page_rectangle(place.box, Size(trim.width, trim.height))):
            draw_face(canvas, face, place, trim.height)


def _add_pages(images: list[Picture], part: Part, cards: Sequence[dict[str, Any]], job: Job) -> list[Pile]:
    """Make each piece one large card."""
    piles = []
    for piece, entry in zip(part.pieces, cards, strict=True):
        for side, face in (("front", piece.front), ("back", piece.back)):
            if face:
                name, page = f"{part.name}-{len(images) + 1}.png", upright_leaf(face, part, job, 0)
                whole = Face(partial(_draw_sheet, [(face, page.place)]))
                images.append((name, whole, page.trim, _scaled(page.trim, _PAGE_PIXELS)))
                entry[side] = face_entry(face, page.place, file=name, page=1)
        values = {"Face": entry["front"]["file"], "Back": images[-1][0], "Width": 1, "Height": 1}
        values |= {"Unique Backs": False, "Back is Hidden": True}
        piles.append(Pile(job.look.part_name(part.name), [(values, [piece.id])], is_page=True))
    return piles
