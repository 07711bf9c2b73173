"""Tell the user how to print the sheets."""

from collections.abc import Iterator, Sequence

from printgen.base.lengths import PAPERS
from printgen.base.messages import Message, all_of, msg
from printgen.outputs.sheets.sections import Section
from printgen.settings.edition import Resolved
from printgen.settings.parts import Form


def printing_steps(edition: Resolved, sections: Sequence[Section]) -> Iterator[Message]:
    paper = edition.paper.capitalize() if edition.paper in PAPERS else edition.paper
    if edition.cutter == "cricut":
        yield msg('Print the PDF files on {paper} at 100% ("actual size"), never "fit to page".', paper=paper)
    else:
        yield msg('Print on {paper} at 100% ("actual size"), never "fit to page".', paper=paper)
    if any(section.two_sided for section in sections):
        yield _duplex_step(edition.sides == "duplex-short", edition.manual_duplex)
    if perforated := [section.part.kind.label for section in sections if section.perforated]:
        yield msg("Load {stock} sheets, or the like, for {parts} only.", stock=edition.stock, parts=all_of(perforated))
    if any(each.perforated and any(piece.size != each.part.size for piece in each.part.pieces) for each in sections):
        yield msg("Tokens come four to a perforated card: cut them apart on the pale lines.")
    if any(section.has_fold_overs for section in sections):
        yield msg("Fold on the dashed lines and glue; do not cut them.")
    for host in sections:
        if host.guest:
            small, large = host.guest.part.kind.label, host.part.kind.label
            yield msg("The {part} is on the last sheet of {host}: cut it off first.", part=small, host=large)
    by_hand = (each for each in sections if each.part.form is Form.CARDS and not (each.perforated or each.marks))
    if edition.cut_marks != "none" and any(by_hand):
        yield msg("Cut from the front, along the marks.")
    yield from (section.part.kind.sheets_note for section in sections if section.part.kind.sheets_note)


def _duplex_step(on_short_edge: bool, manual_order: str | None) -> Message:
    if not manual_order and on_short_edge:
        return msg("Print the two-sided files with the flip on the short edge.")
    if not manual_order:
        return msg("Print the two-sided files with the flip on the long edge.")
    if on_short_edge:
        step = msg(
            "Print a -fronts file, turn the pile over on its short edge, put it back in the tray, then print "
            "its -backs file ({order}). Try two sheets first."
        )
    else:
        step = msg(
            "Print a -fronts file, turn the pile over on its long edge, put it back in the tray, then print "
            "its -backs file ({order}). Try two sheets first."
        )
    return step.filled(order=msg("reversed order") if manual_order == "reversed" else msg("same order"))
