"""Sheets for a home printer: a PDF for each part, or one for them all."""

from collections.abc import Iterator, Sequence

from printgen.base.messages import msg, translatable
from printgen.base.notices import Notice
from printgen.layout.grid import CAPTION_DEPTH
from printgen.outputs.job import Job, Output
from printgen.outputs.sheets.documents import Binder, write_document
from printgen.outputs.sheets.instructions import printing_steps
from printgen.outputs.sheets.pages import front_strip
from printgen.outputs.sheets.sections import Section, lay_out, with_guest
from printgen.pieces import Part, Piece, as_printed
from printgen.settings.parts import TITLE_PAGE, Form, PartKind


def write(parts: Sequence[Part], job: Job) -> Output:
    edition, output, stem = job.edition, Output(), ""
    cover = next((part for part in parts if part.kind is TITLE_PAGE), None)
    parts = [as_printed(part, edition.sides) for part in parts if part is not cover]
    if job.cards:
        stem, parts = _lost_cards(job, parts)
    if edition.cutter == "cricut":
        from printgen.outputs.sheets.cricut import add_pictures

        add_pictures(output, job, [part for part in parts if part.form is Form.CARDS], stem)
        parts = [part for part in parts if part.form is not Form.CARDS]
    sections = [lay_out(part, edition) for part in parts]
    if not sections:
        return output

    # The stand may share a sheet of cards, but not if a cutting machine would cut through it.
    shares = not (edition.cutter or edition.cut_file) and edition.record.stand_on_a_shared_sheet
    stand = next((each for each in sections if each.part.name == "stand"), None)
    if host := with_guest(sections, stand, edition.margin) if stand and shares else None:
        sections = [host if each.part is host.part else each for each in sections]
    if stem or edition.merge:
        bound = [each for each in sections if not host or each is not stand]
        binders = [Binder(stem, bound) if stem else Binder("kit", bound, cover)]
    else:
        binders = [Binder(each.part.name, [each], is_spare=bool(host) and each is stand) for each in sections]
    advance = job.counter(translatable("Drawing sheets"), sum(binder.pages_drawn(job) for binder in binders))
    for binder in binders:
        write_document(output, job, binder, advance)
    output.steps += [step for step in printing_steps(edition, sections) if step not in output.steps]
    if edition.cut_file or edition.cutter == "silhouette":
        from printgen.outputs.sheets.cut_files import add_cut_files

        add_cut_files(output, edition, sections, stem)
    output.notices += _too_full(sections)
    return output


def _lost_cards(job: Job, parts: Sequence[Part]) -> tuple[str, list[Part]]:
    """Return a name for the file, and the cards in as few parts as their paper allows."""
    from printgen.outputs.reprint import REPRINT, stem_of, with_ids

    groups: dict[bool, list[Piece]] = {}
    for part, piece in with_ids(parts, job.cards):
        groups.setdefault(bool(job.edition.stock) and part.kind.fits_stock, []).append(piece)
    return stem_of(job.cards), [Part(PartKind(REPRINT, fits_stock=fits), pieces) for fits, pieces in groups.items()]


def _too_full(sections: Sequence[Section]) -> Iterator[Notice]:
    for section in sections:
        margin = min(front_strip(section, sheet).width for sheet in section.sheets)
        if margin < section.reach + CAPTION_DEPTH - 0.01:
            if margin < CAPTION_DEPTH:
                cause = msg("The sheets of {part} are so full that they have no caption and ruler.")
            else:
                cause = msg("The sheets of {part} are so full that a printer may cut off their caption and ruler.")
            yield Notice(cause.filled(part=section.part.kind.label), setting="margin")
