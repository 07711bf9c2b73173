"""Sheets for a home printer: a PDF for each part, or one for them all."""

from collections.abc import Sequence
from contextlib import nullcontext
from functools import lru_cache
from typing import Any, NamedTuple

from reportlab.pdfgen.canvas import Canvas

from printgen.art.pdf import finish, new_canvas, start_page
from printgen.art.shapes import clipped
from printgen.art.shaping import missing_characters
from printgen.layout.grid import CAPTION_DEPTH, Box
from printgen.layout.imposition import Place, Sheet, behind, flip_axis, on_the_back
from printgen.layout.overrun import OVERRUN, overruns
from printgen.measures import Size
from printgen.outputs.furniture import Strip, caption_strip, draw_caption, draw_cut_marks, page_rectangle
from printgen.outputs.instructions import printing_steps
from printgen.outputs.job import Document, Job, Output, card_entry, describe, draw_face, face_entry
from printgen.outputs.sections import Section, as_printed, lay_out
from printgen.pieces import SAFE, Face, Form, Part

_DUPLEX = {"duplex": "DuplexFlipLongEdge", "duplex-short": "DuplexFlipShortEdge"}
_LONGEST_SEED = 32  # characters in a caption


class Page(NamedTuple):
    section: Section
    number: int  # of the sheet in its section, from 0
    is_back: bool

    @property
    def sheet(self) -> Sheet:
        return self.section.sheets[self.number]


def write(parts: Sequence[Part], job: Job) -> Output:
    edition, output = job.edition, Output()
    parts = [as_printed(part, edition.sides) for part in parts]
    if edition.cards:
        from printgen.outputs.reprint import select

        stem, parts = select(parts, edition.cards, bool(edition.stock))
    sections = [lay_out(part, edition) for part in parts]
    if edition.cards or edition.merge:
        _write_document(output, job, stem if edition.cards else "kit", sections)
    else:
        for section in sections:
            _write_document(output, job, section.part.name, [section])
    if edition.cut_file:
        from printgen.outputs.cut_files import add_cut_files

        add_cut_files(output, sections)
    output.steps[:0] = printing_steps(edition, sections)
    for section in sections:
        margin = min(_strip(section, sheet).width for sheet in section.sheets)
        if margin < section.reach + CAPTION_DEPTH - 0.01:
            fate = "they have no" if margin < CAPTION_DEPTH else "a printer may cut off their"
            output.warnings.append(f"The sheets of {section.part.name} are so full that {fate} caption and ruler.")
    return output


def _write_document(output: Output, job: Job, stem: str, sections: Sequence[Section]) -> None:
    """In a two-sided document every sheet has a back page, even a blank one, or later backs would slip."""
    edition, two_sided = job.edition, any(section.two_sided for section in sections)
    fronts = [Page(section, number, False) for section in sections for number in range(len(section.sheets))]
    sheets = len(fronts)
    fronts = [page for page in fronts if page.number == 0 or page.section.part.name not in job.abridged]
    backs = [page._replace(is_back=True) for page in fronts]
    if not two_sided:
        files = {f"{stem}.pdf": fronts}
    elif edition.manual_duplex:
        files = {
            f"{stem}-fronts.pdf": fronts,
            f"{stem}-backs.pdf": backs[:: -1 if edition.manual_duplex == "reversed" else 1],
        }
    else:
        files = {f"{stem}.pdf": [page for pair in zip(fronts, backs, strict=True) for page in pair]}

    cards = {id(section): [card_entry(piece) for piece in section.part.pieces] for section in sections}
    for name, pages in files.items():
        canvas = new_canvas(title=job.title(sections[0].part.name if len(sections) == 1 else None), lang=job.look.lang)
        canvas.setViewerPreference("PrintScaling", "None")
        canvas.setViewerPreference("Duplex", _DUPLEX[edition.sides] if two_sided and len(files) == 1 else "Simplex")
        canvas.setViewerPreference("DisplayDocTitle", "true")
        for number, page in enumerate(pages, 1):
            start_page(canvas, *page.sheet.size)
            if edition.merge and (number == 1 or pages[number - 2].section is not page.section):
                canvas.bookmarkPage(str(number))
                canvas.addOutlineEntry(job.label(page.section.part.name), str(number))
                canvas.showOutline()
            where = {"file": name, "page": number} if len(files) > 1 else {"page": number}
            _draw_page(canvas, job, page, cards[id(page.section)], where)
            canvas.showPage()
        output.files[name] = finish(canvas)

    for section in sections:
        entry = output.parts.setdefault(section.part.name, {"file": next(iter(files)), "cards": []})
        entry["cards"] += cards[id(section)]
    contents = ", ".join(describe(section.part) for section in sections) if stem != "kit" else "every part"
    output.documents.append(Document(" + ".join(files), contents, sheets, two_sided))


def _strip(section: Section, sheet: Sheet) -> Strip:
    return caption_strip(sheet.size, sheet.extent.grown(section.bleed), section.reach)


def _draw_page(canvas: Canvas, job: Job, page: Page, cards: list[dict[str, Any]], where: dict[str, Any]) -> None:
    section, sheet, edition = page.section, page.sheet, job.edition
    paper = Box(0, 0, *sheet.size)
    axis = flip_axis(sheet.size, edition.sides) if page.is_back else None
    outlines = [slot.outline for slot in sheet.slots]
    if axis:
        outlines = [on_the_back(Place(box, 0), axis, sheet.size, edition.back_offset).box for box in outlines]
    areas = [[box.grown(section.bleed)] for box in outlines]
    bleed = section.bleed
    if section.part.form is Form.CARDS and (page.is_back or section.perforated):
        areas, bleed = overruns(tuple(area[0] for area in areas), paper.grown(-section.reach)), bleed + OVERRUN

    def draw(face: Face, place: Place, area: Sequence[Box]) -> dict[str, Any]:
        # Only bleed can stray onto a neighbour.
        with clipped(canvas, _outline(tuple(area), sheet.size)) if bleed else nullcontext():
            draw_face(canvas, face, place, sheet.size.height, bleed)
        return face_entry(face, place, **where)

    for slot, area in zip(sheet.slots, areas, strict=True):
        piece = section.part.pieces[slot.card]
        if not page.is_back:
            own = [_half(area[0], slot.hinge, first=True)] if slot.hinge else area
            cards[slot.card]["front"] = draw(piece.front, slot.front, own)
        if piece.back and slot.back and page.is_back != bool(slot.hinge):
            own = [_half(area[0], slot.hinge, first=False)] if slot.hinge else area
            cards[slot.card]["back"] = draw(piece.back, slot.back, own)

    strip = _strip(section, sheet)
    if not page.is_back:
        if section.part.form is Form.CARDS:
            style = "none" if section.perforated else edition.cut_marks
            draw_cut_marks(canvas, sheet, style, strip, section.reach, section.bleed)
    elif not section.two_sided:
        return
    elif section.part.form is Form.CARDS:
        # A caption that drifted onto a card would mark its back, so a back has one only where it cannot.
        assert axis
        extent = behind(Place(sheet.extent, 0), axis, paper).box.grown(section.bleed)
        strip = caption_strip(sheet.size, extent, section.reach)
        if strip.width - strip.start - CAPTION_DEPTH < SAFE + max(map(abs, edition.back_offset)):
            return
    if strip.width >= CAPTION_DEPTH:
        draw_caption(canvas, job.look, sheet.size, strip, section.reach, _caption(job, page))


@lru_cache(maxsize=256)
def _outline(boxes: Sequence[Box], paper: Size) -> str:
    return "".join(page_rectangle(box, paper) for box in boxes)


def _half(box: Box, hinge: str, first: bool) -> Box:
    if hinge == "vertical":
        return box._replace(x=box.x + (0 if first else box.width / 2), width=box.width / 2)
    return box._replace(y=box.y + (0 if first else box.height / 2), height=box.height / 2)


def _caption(job: Job, page: Page) -> list[str]:
    """Word the caption in three runs, of which only the middle one changes from sheet to sheet."""
    look, section, seed = job.look, page.section, job.edition.seed or ""
    if section.two_sided:
        sides = job.edition.sides.replace("-", "_")
    else:
        sides = "fold" if any(slot.hinge for slot in page.sheet.slots) else "single"
    seed = seed if len(seed) <= _LONGEST_SEED else f"{seed[: _LONGEST_SEED - 1]}…"
    if missing_characters(seed, look.fonts["text"]):
        seed = ascii(seed)[1:-1]
    number = look.say("sheet_number", number=page.number + 1, count=len(section.sheets))
    advice = [look.say("sheet_seed", seed=seed)] * section.part.shows_seed + [
        look.say("sheet_scale"),
        look.say(f"sheet_{sides}"),
    ]
    number = f"{number}, {look.say('sheet_back')}" if page.is_back else number
    return [f"{job.label(section.part.name)} · ", number, "".join(f" · {each}" for each in advice)]
