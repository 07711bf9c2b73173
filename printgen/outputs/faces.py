"""A PDF with one face a page, which is what shops print and what images are made from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from printgen.base.lengths import PT, Size, paper_size
from printgen.base.notices import Flaw
from printgen.layout.grid import Box
from printgen.layout.imposition import Place
from printgen.outputs.job import Job, draw_face
from printgen.pdf.canvas import finish, flaws_of, new_canvas, start_page
from printgen.pieces import Back, Face, Part, Piece
from printgen.settings.parts import Form

BLANK = Face(lambda canvas, trim: None)


class Leaf(NamedTuple):
    """One page: a face, the size that the page is cut to, and where the face lies on it."""

    face: Face
    trim: Size
    bleed: float
    place: Place


def leaf(face: Face, trim: Size, bleed: float, turn: int = 0, inner: Size | None = None) -> Leaf:
    width, height = inner or trim
    box = Box(bleed + (trim.width - width) / 2, bleed + (trim.height - height) / 2, width, height)
    return Leaf(face, trim, bleed, Place(box, turn))


def back_of(piece: Piece) -> Face | None:
    """Choose a back for where both sides are printed in any case."""
    return piece.back or (piece.front if piece.back_is is Back.LIKE_FRONT else None)


def upright_leaf(face: Face, part: Part, job: Job, bleed: float) -> Leaf:
    """Give a card the part's one size, and a page its paper."""
    if part.form is Form.CARDS:
        return leaf(face, part.size, bleed)
    return leaf(face, Size(*sorted(paper_size(job.edition.paper))), bleed, inner=part.size)


class Drawn(NamedTuple):
    pdf: bytes
    flaws: Sequence[Flaw]


def faces_pdf(
    leaves: Sequence[Leaf], title: str, lang: str, *, outlines: bool = False, advance: Callable[[], None] = lambda: None
) -> Drawn:
    canvas = new_canvas(title=title, lang=lang, outlines=outlines)
    canvas.setViewerPreference("PrintScaling", "None")
    for face, trim, bleed, place in leaves:
        width, height = trim.width + 2 * bleed, trim.height + 2 * bleed
        start_page(canvas, width, height)
        canvas.setBleedBox((0, 0, width / PT, height / PT))
        canvas.setTrimBox((bleed / PT, bleed / PT, (width - bleed) / PT, (height - bleed) / PT))
        draw_face(canvas, face, place, height, bleed)
        canvas.showPage()
        advance()
    return Drawn(finish(canvas), flaws_of(canvas))
