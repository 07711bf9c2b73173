"""Tell the user how to print the sheets."""

from collections.abc import Sequence

from printgen.base.lengths import PAPERS
from printgen.outputs.sheets.sections import Section
from printgen.settings.edition import Resolved
from printgen.settings.parts import Form


def printing_steps(edition: Resolved, sections: Sequence[Section]) -> list[str]:
    paper = edition.paper.capitalize() if edition.paper in PAPERS else edition.paper
    what = "Print the PDF files" if edition.cutter == "cricut" else "Print"
    steps = [f'{what} on {paper} at 100% ("actual size"), never "fit to page".']
    edge = "short" if edition.sides == "duplex-short" else "long"
    if any(section.two_sided for section in sections):
        if edition.manual_duplex:
            steps.append(
                f"Print a -fronts file, turn the pile over on its {edge} edge, put it back in the tray, then print "
                f"its -backs file ({edition.manual_duplex} order). Try two sheets first."
            )
        else:
            steps.append(f"Print the two-sided files with the flip on the {edge} edge.")
    if perforated := [section.part.name for section in sections if section.perforated]:
        steps.append(f"Load {edition.stock} sheets, or the like, for {' and '.join(perforated)} only.")
    if any(each.perforated and any(piece.size != each.part.size for piece in each.part.pieces) for each in sections):
        steps.append("Tokens come four to a perforated card: cut them apart on the pale lines.")
    if any(section.has_fold_overs for section in sections):
        steps.append("Fold on the dashed lines and glue; do not cut them.")
    for host in sections:
        if host.guest:
            steps.append(f"The {host.guest.part.name} is on the last sheet of {host.part.name}: cut it off first.")
    by_hand = (each for each in sections if each.part.form is Form.CARDS and not (each.perforated or each.marks))
    if edition.cut_marks != "none" and any(by_hand):
        steps.append("Cut from the front, along the marks.")
    return steps + [section.part.kind.sheets_note for section in sections if section.part.kind.sheets_note]
