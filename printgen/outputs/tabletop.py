"""Deck sheets for Tabletop Simulator, and the values for its import dialog."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

from reportlab.pdfgen.canvas import Canvas

from printgen.art.patterns import draw_pattern
from printgen.base.lengths import INCH, Size
from printgen.layout.grid import Box
from printgen.layout.imposition import Place
from printgen.outputs.faces import back_of, faces_pdf, leaf, upright_leaf
from printgen.outputs.job import Document, Job, Output, card_entry, describe, draw_face, face_entry
from printgen.outputs.sheets.furniture import page_rectangle
from printgen.pdf.paths import clipped
from printgen.pdf.raster import PageImage, rasterise
from printgen.pieces import Face, Part, Piece, Trim
from printgen.settings.parts import Form

_COLUMNS, _ROWS = 10, 7  # at most; the last slot is what other players see of a card in someone's hand
_SHEET_PIXELS = 4096
_CARD_PIXELS = 780  # at most, on its long side
_PAGE_PIXELS = 2048
NOTES = "tabletop-simulator.txt"

Image = tuple[str, Face, Size, tuple[int, int]]  # a file's name, what it shows, its size in mm and in pixels


def write(parts: Sequence[Part], job: Job) -> Output:
    output = Output()
    images: list[Image] = []
    notes = ["Made by printgen. In Tabletop Simulator: Objects > Components > Custom > Deck, once for each block.\n"]
    pattern = Face(lambda canvas, trim: draw_pattern(canvas, job.look, trim))
    for part in parts:
        before = len(images)
        cards = [card_entry(piece) for piece in part.pieces]
        output.parts[part.name] = {"cards": cards}
        if part.form is Form.CARDS:
            sheets = -(-len(cards) // (_COLUMNS * _ROWS - 1))
            spans = [slice(len(cards) * n // sheets, len(cards) * (n + 1) // sheets) for n in range(sheets)]
            decks = [
                _deck(images, f"{part.name}-{n}", part.size, part.pieces[span], cards[span], pattern)
                for n, span in enumerate(spans, 1)
            ]
            output.parts[part.name]["decks"] = decks
            notes += ["".join(f"{field:<16}{_as_entered(value)}\n" for field, value in deck.items()) for deck in decks]
            output.steps += [
                ", ".join(f"{field} {_as_entered(value)}" for field, value in deck.items()) for deck in decks
            ]
        else:
            _pages(images, part, cards, job)
        output.parts[part.name]["file"] = images[before][0]
        output.documents.append(Document(f"{part.name}-*.png", describe(part)))
    pdf, flaws = faces_pdf([leaf(face, size, 0) for _, face, size, _ in images], job.title(None), job.look.lang)
    output.flaws += flaws
    wanted = [
        PageImage(0, page, *image[3], round(INCH * image[3][0] / image[2].width)) for page, image in enumerate(images)
    ]
    pngs = rasterise([pdf], wanted, partial(job.progress, "Drawing images"))
    output.files |= zip((image[0] for image in images), pngs, strict=True)
    output.files[NOTES] = "\n".join(notes).encode()
    output.steps.insert(
        0, f"Import each deck with Objects > Components > Custom > Deck and these values (also in {NOTES}):"
    )
    return output


def _as_entered(value: object) -> object:
    return ("yes" if value else "no") if isinstance(value, bool) else value


def _scaled(size: Size, longest: float) -> tuple[int, int]:
    return int(size.width * longest / max(size)), int(size.height * longest / max(size))


def _deck(
    images: list[Image], stem: str, card: Size, pieces: Sequence[Piece], cards: Sequence[dict[str, Any]], pattern: Face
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
        "Back is Hidden": False,
    }


def _draw_sheet(placed: Sequence[tuple[Face, Place]], canvas: Canvas, trim: Trim) -> None:
    for face, place in placed:
        with clipped(canvas, page_rectangle(place.box, Size(trim.width, trim.height))):
            draw_face(canvas, face, place, trim.height)


def _pages(images: list[Image], part: Part, cards: Sequence[dict[str, Any]], job: Job) -> None:
    number = 0
    for piece, entry in zip(part.pieces, cards, strict=True):
        for side, face in (("front", piece.front), ("back", piece.back)):
            if face:
                number += 1
                name, page = f"{part.name}-{number}.png", upright_leaf(face, part, job, 0)
                images.append(
                    (
                        name,
                        Face(partial(_draw_sheet, [(face, page.place)])),
                        page.trim,
                        _scaled(page.trim, _PAGE_PIXELS),
                    )
                )
                entry[side] = face_entry(face, page.place, file=name, page=1)
