"""Sheets for a home printer: a PDF for each part, or one for them all."""

from collections.abc import Sequence

from printgen.base.notices import Notice
from printgen.layout.grid import CAPTION_DEPTH
from printgen.outputs.job import Document, Job, Output, card_entry, describe
from printgen.outputs.sheets.instructions import printing_steps
from printgen.outputs.sheets.pages import Page, draw_page, front_strip
from printgen.outputs.sheets.sections import Section, as_printed, lay_out
from printgen.pdf.canvas import finish, flaws_of, new_canvas, start_page
from printgen.pieces import Part, Piece
from printgen.settings.parts import PartKind

_DUPLEX = {"duplex": "DuplexFlipLongEdge", "duplex-short": "DuplexFlipShortEdge"}


def write(parts: Sequence[Part], job: Job) -> Output:
    edition, output = job.edition, Output()
    parts = [as_printed(part, edition.sides) for part in parts]
    if edition.cards:
        stem, parts = _lost_cards(output, job, parts)
    sections = [lay_out(part, edition) for part in parts]
    if edition.cards or edition.merge:
        _write_document(output, job, stem if edition.cards else "kit", sections)
    else:
        for section in sections:
            _write_document(output, job, section.part.name, [section])
    if edition.cut_file:
        from printgen.outputs.sheets.cut_files import add_cut_files

        add_cut_files(output, sections)
    output.steps[:0] = printing_steps(edition, sections)
    for section in sections:
        margin = min(front_strip(section, sheet).width for sheet in section.sheets)
        if margin < section.reach + CAPTION_DEPTH - 0.01:
            fate = "they have no" if margin < CAPTION_DEPTH else "a printer may cut off their"
            cause = f"The sheets of {section.part.name} are so full that {fate} caption and ruler."
            output.notices.append(Notice(cause, setting="margin"))
    return output


def _lost_cards(output: Output, job: Job, parts: Sequence[Part]) -> tuple[str, list[Part]]:
    """Return a name for the file, and the cards in as few parts as their paper allows."""
    from printgen.outputs.reprint import REPRINT, select, stem_of

    cards, notices = select(parts, job.edition.cards, job.look.lang)
    output.notices += notices
    groups: dict[bool, list[Piece]] = {}
    for _, part, piece in cards:
        groups.setdefault(bool(job.edition.stock) and part.kind.fits_stock, []).append(piece)
    return stem_of(cards), [Part(PartKind(REPRINT, fits_stock=fits), pieces) for fits, pieces in groups.items()]


def _write_document(output: Output, job: Job, stem: str, sections: Sequence[Section]) -> None:
    """In a two-sided document every sheet has a back page, even a blank one, or later backs would slip."""
    edition, two_sided = job.edition, any(section.two_sided for section in sections)
    fronts = [Page(section, number, False) for section in sections for number in range(len(section.sheets))]
    sheets = len(fronts)
    fronts = [page for page in fronts if not (page.number and job.abridged and page.section.part.kind.text_repeats)]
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
                canvas.addOutlineEntry(job.look.part_name(page.section.part.name), str(number))
                canvas.showOutline()
            where = {"file": name, "page": number} if len(files) > 1 else {"page": number}
            draw_page(canvas, job, page, cards[id(page.section)], where)
            canvas.showPage()
        output.files[name] = finish(canvas)
        output.flaws += flaws_of(canvas)

    for section in sections:
        entry = output.parts.setdefault(section.part.name, {"file": next(iter(files)), "cards": []})
        entry["cards"] += cards[id(section)]
    contents = ", ".join(describe(section.part) for section in sections) if stem != "kit" else "every part"
    output.documents.append(Document(" + ".join(files), contents, sheets, two_sided))
