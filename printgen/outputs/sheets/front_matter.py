"""What a merged kit opens with: its cover and a guide to printing it. Also the cover as a picture."""

from collections.abc import Mapping, Sequence
from functools import partial

from reportlab.pdfgen.canvas import Canvas

from printgen.base.lengths import INCH
from printgen.base.messages import NOTHING, Message, msg, plural
from printgen.outputs.faces import faces_pdf, leaf, upright_leaf
from printgen.outputs.images import Image, add_images
from printgen.outputs.job import Document, Job, Output, card_entry, draw_face, face_entry
from printgen.outputs.sheets.guide import Row, draw_guide, span
from printgen.outputs.sheets.pages import Page, bookmark, start_document
from printgen.pdf.canvas import finish, flaws_of, start_page
from printgen.pieces import Face, Part
from printgen.settings.parts import Form

PICTURE, APART = "cover.png", "kit-guide.pdf"
_PAGES = 2  # an even number, so that every back stays behind its front
_PICTURE_HEIGHT = 1600  # pixels


def add_front_matter(output: Output, job: Job, canvas: Canvas, cover: Part, files: Mapping[str, Sequence[Page]]) -> int:
    """Draw the two pages, and return how many of them are on `canvas`. Files of fronts and backs get none."""
    is_apart, [piece] = len(files) > 1, cover.pieces
    before, name = (0, APART) if is_apart else (_PAGES, next(iter(files)))
    canvas = start_document(job, job.title(None), False) if is_apart else canvas
    rows = _rows(files, before)
    guide = Face(partial(draw_guide, job, rows, is_apart))
    _, paper, _, place = upright_leaf(piece.front, cover, job, 0)
    for face, heading in ((piece.front, job.look.part_name(cover.name)), (guide, job.look.say("guide_title"))):
        start_page(canvas, *paper)
        bookmark(canvas, heading)
        draw_face(canvas, face, place, paper.height)
        canvas.showPage()
    output.add_cards(cover.name, name, [card_entry(piece) | {"front": face_entry(piece.front, place, page=1)}])
    if is_apart:
        output.files[name] = finish(canvas)
        output.flaws += flaws_of(canvas)
        output.documents.append(Document(name, msg("cover and guide: no need to print them")))
    else:
        output.steps.append(msg("Pages 1 and 2 are a cover and a guide, and need not be printed.") + _paper_step(rows))
    return before


def add_cover_picture(output: Output, job: Job, cover: Part) -> None:
    [piece] = cover.pieces
    pdf = faces_pdf([leaf(piece.front, piece.size, 3)], job.title(None), job.look.lang).pdf
    width, height = (side + 6 for side in piece.size)
    pixels = round(_PICTURE_HEIGHT * width / height), _PICTURE_HEIGHT
    add_images(output, job, [(pdf, [Image(PICTURE, pixels, round(INCH * _PICTURE_HEIGHT / height))])])
    output.documents.append(Document(PICTURE, msg("the cover, for a download page")))


def _rows(files: Mapping[str, Sequence[Page]], before: int) -> list[Row]:
    """List each part with its pages in each file."""
    rows: dict[str, Row] = {}
    for place, pages in enumerate(files.values()):
        for number, page in enumerate(pages, before + 1):
            for each in filter(None, (page, page.guest)):
                row = Row(each.section, [[] for _ in files], is_guest=each is not page)
                rows.setdefault(each.section.part.name, row).pages[place].append(number)
    return [*rows.values()]


def _paper_step(rows: Sequence[Row]) -> Message:
    on_card = sorted({page for row in rows if row.section.part.form is not Form.PAGES for page in row.pages[0]})
    if not on_card:
        return NOTHING
    return plural(
        "Card stock is for page {pages}.", "Card stock is for pages {pages}.", len(on_card), pages=span(on_card)
    )
