"""Files for a cutting machine, and how to set it up. Sheets that hold the same shapes share one file."""

from collections.abc import Callable, Iterator, Sequence

from printgen.base.lengths import INCH, PAPERS, Size, paper_size
from printgen.base.messages import Field, Message, all_of, msg, option, plural
from printgen.layout.imposition import Place, Sheet
from printgen.layout.machines import Marks
from printgen.outputs.job import Document, Output
from printgen.outputs.sheets.cut_formats import Cuts, dxf, svg
from printgen.outputs.sheets.furniture import fold_line
from printgen.outputs.sheets.sections import Section
from printgen.pieces import Polyline
from printgen.settings.edition import Resolved
from printgen.settings.parts import Form


def add_cut_files(output: Output, edition: Resolved, sections: Sequence[Section], stem: str = "") -> None:
    cut = [section for section in sections if section.part.form is not Form.PAGES]
    marked, paper = [section for section in cut if section.marks], paper_size(edition.paper)
    if marked:
        folds = _add(output, marked, stem, "dxf", dxf)
        output.steps += _silhouette_steps(edition.paper, marked[0].marks or Marks(), folds)
    if edition.cutter and (by_hand := [section.part.kind.label for section in cut if not section.marks]):
        output.steps.append(
            plural(
                "Cut the {parts} by hand: it does not fit between the machine's marks.",
                "Cut the {parts} by hand: they do not fit between the machine's marks.",
                len(by_hand),
                parts=all_of(by_hand),
            )
        )
    if edition.cut_file and cut:
        folds = _add(output, cut, stem, "svg", svg)
        output.steps += _svg_steps(paper, folds, bool(marked))


def _add(output: Output, sections: Sequence[Section], stem: str, kind: str, write: Callable[[Cuts], bytes]) -> bool:
    """Add the files of one kind. Tell whether any of them has folds."""
    names, has_folds = [], False
    for section in sections:
        layouts: dict[Cuts, list[int]] = {}
        for number, sheet in enumerate(section.sheets, 1):
            layouts.setdefault(_cuts(section, sheet), []).append(number)
        for cuts, numbers in layouts.items():
            span = f"sheet-{numbers[0]}" if len(numbers) == 1 else f"sheets-{numbers[0]}-{numbers[-1]}"
            if numbers[-1] - numbers[0] >= len(numbers):  # as with the boxes of several sets
                span = f"sheets-{numbers[0]}-and-{len(numbers) - 1}-like-it"
            names.append(f"{stem or section.part.name}-cut-{span}.{kind}")
            output.files[names[-1]] = write(cuts)
            output.parts[section.part.name].setdefault("cut_files", []).append({"file": names[-1], "sheets": numbers})
            has_folds |= bool(cuts.folds)
    output.add_folder(Document(f"*-cut-*.{kind}", plural("{count} cut file", "{count} cut files", len(names))), names)
    return has_folds


def _cuts(section: Section, sheet: Sheet) -> Cuts:
    """On a sheet that is not full, the machine cuts blank cards where the others would be."""
    if section.part.form is Form.CARDS:
        folds = tuple(fold_line(spot) for spot in sheet.spots if spot.hinge)
        return Cuts(sheet.size, tuple(spot.outline for spot in sheet.spots), (), folds)
    nets = [(net, slot.front) for slot in sheet.slots if (net := section.part.pieces[slot.card].net)]
    lines = tuple(_on_page(line, place) for net, place in nets for line in net.cuts)
    return Cuts(sheet.size, (), lines, tuple(_on_page(line, place) for net, place in nets for line in net.folds))


def _on_page(points: Polyline, place: Place) -> Polyline:
    box = place.box
    return tuple((box.x + y, box.y + x) if place.turn else (box.x + x, box.bottom - y) for x, y in points)


def _both_units(size: Size) -> Message:
    return msg(
        "{size} ({width} x {height} in)",
        size=size,
        width=round(size.width / INCH, 3),
        height=round(size.height / INCH, 3),
    )


def _which_lines(has_folds: bool) -> Message:
    if has_folds:
        return msg("Cut the red lines, and score the blue ones or switch them off.")
    return msg("Cut the red lines.")


def _svg_steps(paper: Size, has_folds: bool, has_marks: bool) -> Iterator[Message]:
    placing = msg(
        "Open the SVG file named for a sheet, and size it so that its green frame is {size}. "
        "Put the frame where the paper lies, then delete it.",
        size=_both_units(paper),
    )
    yield placing + _which_lines(has_folds)
    if not has_marks:
        yield msg(
            "No marks guide the machine, so allow for drift with {bleed}, or use {cutter}.",
            bleed=option(bleed=2),
            cutter=Field("cutter"),
        )


def _silhouette_steps(paper: str, marks: Marks, has_folds: bool) -> Iterator[Message]:
    size = paper_size(paper)
    figures = {"length": marks.length, "thickness": marks.thickness, "inset": marks.inset}
    yield msg(
        "In Silhouette Studio, set the page to {paper}, {orientation}, and turn on the registration marks with one "
        "square (Type 1): length {length}, thickness {thickness}, inset {inset} on every side.",
        paper=paper.capitalize() if paper in PAPERS else msg("custom"),
        orientation=msg("landscape") if size.width > size.height else msg("portrait"),
        **{name: msg("{mm} mm ({inches} in)", mm=mm, inches=f"{mm / INCH:.3f}") for name, mm in figures.items()},
    )
    placing = msg(
        "Open the DXF file named for a sheet, select all, size it to {size} and centre it on the page. "
        "Then delete its green frame.",
        size=_both_units(size),
    )
    yield placing + _which_lines(has_folds)
    yield msg("Lay each sheet on the mat front up, with the square at the top left. Try one on plain paper first.")
