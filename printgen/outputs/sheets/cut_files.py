"""Files for a cutting machine, and how to set it up. Sheets that hold the same shapes share one file."""

from collections.abc import Callable, Iterator, Sequence

from printgen.base.errors import counted
from printgen.base.lengths import INCH, PAPERS, Size, paper_size
from printgen.layout.imposition import Place, Sheet
from printgen.layout.machines import Marks
from printgen.outputs.job import Document, Output
from printgen.outputs.sheets.cut_formats import Cuts, dxf, svg
from printgen.outputs.sheets.furniture import fold_line
from printgen.outputs.sheets.sections import Section
from printgen.pieces import Polyline
from printgen.settings.edition import Resolved
from printgen.settings.parts import Form

_FOLDS = ", and score the blue ones or switch them off"


def add_cut_files(output: Output, edition: Resolved, sections: Sequence[Section], stem: str = "") -> None:
    cut = [section for section in sections if section.part.form is not Form.PAGES]
    marked, paper = [section for section in cut if section.marks], paper_size(edition.paper)
    if marked:
        folds = _add(output, marked, stem, "dxf", dxf)
        output.steps += _silhouette_steps(edition.paper, marked[0].marks or Marks(), folds)
    if edition.cutter and (by_hand := [section.part.name for section in cut if not section.marks]):
        output.steps.append(f"Cut the {' and '.join(by_hand)} by hand: it does not fit between the machine's marks.")
    if edition.cut_file and cut:
        folds = _add(output, cut, stem, "svg", svg)
        output.steps.append(
            f"Open the SVG file named for a sheet, and size it so that its green frame is {_both_units(paper)}. "
            f"Put the frame where the paper lies, then delete it. Cut the red lines{_FOLDS * folds}."
        )
        if not marked:
            output.steps.append("No marks guide the machine, so allow for drift with --bleed 2, or use --cutter.")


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
    output.add_folder(Document(f"*-cut-*.{kind}", counted(len(names), "cut file")), names)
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


def _both_units(size: Size) -> str:
    return f"{size} ({round(size.width / INCH, 3):g} x {round(size.height / INCH, 3):g} in)"


def _silhouette_steps(paper: str, marks: Marks, has_folds: bool) -> Iterator[str]:
    size = paper_size(paper)
    name = paper.capitalize() if paper in PAPERS else "custom"
    figures = {"length": marks.length, "thickness": marks.thickness, "inset": marks.inset}
    typed = ", ".join(f"{figure} {mm:g} mm ({mm / INCH:.3f} in)" for figure, mm in figures.items())
    yield (
        f"In Silhouette Studio, set the page to {name}, {'landscape' if size.width > size.height else 'portrait'}, "
        f"and turn on the registration marks with one square (Type 1): {typed} on every side."
    )
    yield (
        f"Open the DXF file named for a sheet, select all, size it to {_both_units(size)} and centre it on the page. "
        f"Then delete its green frame. Cut the red lines{_FOLDS * has_folds}."
    )
    yield "Lay each sheet on the mat front up, with the square at the top left. Try one on plain paper first."
