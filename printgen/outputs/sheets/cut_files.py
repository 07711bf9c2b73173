"""SVG files for a cutting machine: one for each arrangement of a sheet's front, in mm from the page's top left."""

from collections.abc import Iterable, Sequence

from printgen.base.errors import counted
from printgen.layout.imposition import Place, Sheet
from printgen.outputs.job import Document, Output
from printgen.outputs.sheets.furniture import fold_line
from printgen.outputs.sheets.sections import Section
from printgen.pieces import Polyline
from printgen.settings.parts import Form

CORNER_RADIUS = 3.0  # mm


def add_cut_files(output: Output, sections: Sequence[Section]) -> None:
    names = []
    for section in sections:
        layouts: dict[str, list[int]] = {}
        for number, sheet in enumerate(section.sheets if section.part.form is not Form.PAGES else (), 1):
            layouts.setdefault(_svg(section, sheet), []).append(number)
        for svg, numbers in layouts.items():
            span = f"sheet-{numbers[0]}" if len(numbers) == 1 else f"sheets-{numbers[0]}-{numbers[-1]}"
            names.append(f"{section.part.name}-cut-{span}.svg")
            output.files[names[-1]] = svg.encode()
            output.parts[section.part.name].setdefault("cut_files", []).append({"file": names[-1], "sheets": numbers})
    output.documents.append(Document("*-cut-*.svg", counted(len(names), "cut file")))
    output.steps.append("In the cut files, cut the red lines and score the blue ones. Each is the size of the page.")


def _on_page(points: Polyline, place: Place) -> Polyline:
    box = place.box
    return [(box.x + y, box.y + x) if place.turn else (box.x + x, box.bottom - y) for x, y in points]


def _polylines(lines: Iterable[Polyline]) -> list[str]:
    return ['<polyline points="' + " ".join(f"{x:.3f},{y:.3f}" for x, y in points) + '"/>' for points in lines]


def _svg(section: Section, sheet: Sheet) -> str:
    cuts, folds = [], []
    for slot in sheet.slots:
        if net := section.part.pieces[slot.card].net:
            cuts += _polylines(_on_page(cut, slot.front) for cut in net.cuts)
            folds += _polylines(_on_page(fold, slot.front) for fold in net.folds)
            continue
        x, y, width, height = slot.outline
        cuts.append(f'<rect x="{x:.3f}" y="{y:.3f}" width="{width:.3f}" height="{height:.3f}" rx="{CORNER_RADIUS:g}"/>')
        folds += _polylines([fold_line(slot)] if slot.hinge else [])
    width, height = sheet.size
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}mm" height="{height:g}mm" '
        f'viewBox="0 0 {width:g} {height:g}">',
        "<!-- Made by printgen -->",
    ]
    for name, colour, shapes in (("cut", "#ff0000", cuts), ("fold", "#0000ff", folds)):
        if shapes:
            lines += [f'<g id="{name}" fill="none" stroke="{colour}" stroke-width="0.1">', *shapes, "</g>"]
    return "\n".join([*lines, "</svg>\n"])
