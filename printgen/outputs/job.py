"""What every format is given, and what it gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from reportlab.pdfgen.canvas import Canvas

from printgen.art.look import Look
from printgen.base.errors import counted
from printgen.base.notices import Flaw, Notice
from printgen.layout.grid import Box
from printgen.layout.imposition import Place
from printgen.pdf.paths import moved
from printgen.pieces import Face, Part, Piece, Trim
from printgen.settings.edition import Resolved
from printgen.settings.parts import Form


class Job(NamedTuple):
    edition: Resolved
    look: Look
    progress: Callable[[str, int, int], None]
    abridged: bool = False  # for a preview: where a part's text repeats, only its first sheet is drawn

    def title(self, part: str | None) -> str:
        return " – ".join([self.look.say("title"), *([self.look.part_name(part)] if part else [])])


class Document(NamedTuple):
    """A line of a run's summary: a file or a folder of them."""

    name: str
    contents: str
    sheets: int = 0  # of paper
    two_sided: bool = False


@dataclass
class Output:
    files: dict[str, bytes] = field(default_factory=dict)
    parts: dict[str, Any] = field(default_factory=dict)  # for the manifest
    documents: list[Document] = field(default_factory=list)
    steps: list[str] = field(default_factory=list)  # what to do with the files
    notices: list[Notice] = field(default_factory=list)
    flaws: list[Flaw] = field(default_factory=list)  # of everything that was drawn


Writer = Callable[[Sequence[Part], Job], Output]


def describe(part: Part) -> str:
    if part.form is Form.PAGES:
        return counted(sum(1 + bool(piece.back) for piece in part.pieces), "page")
    return counted(len(part.pieces), "card" if part.form is Form.CARDS else "cut-out")


def draw_face(canvas: Canvas, face: Face, place: Place, page_height: float, bleed: float = 0) -> None:
    x, y, trim = _origin(place, page_height, bleed)
    with moved(canvas, x, y, place.turn):
        face.draw(canvas, trim)


@lru_cache(maxsize=256)
def _origin(place: Place, page_height: float, bleed: float) -> tuple[float, float, Trim]:
    """Find a face's bottom left corner, which goes round the box as the face turns."""
    box, turn = place
    x, y = {0: (box.x, box.bottom), 90: (box.x, box.y), 180: (box.right, box.y), 270: (box.right, box.bottom)}[turn]
    return x, page_height - y, Trim(*((box.height, box.width) if turn % 180 else (box.width, box.height)), bleed)


@lru_cache(maxsize=256)
def _rounded(box: Box) -> tuple[float, ...]:
    return tuple(round(length + 0.0, 3) for length in box)


def face_entry(face: Face, place: Place, **where: object) -> dict[str, Any]:
    """Say in the manifest where a face is and what it shows."""
    return {**where, "box": _rounded(place.box), "turn": place.turn, **face.facts}


def card_entry(piece: Piece) -> dict[str, Any]:
    return {"id": piece.id, "front": None, "back": None}
