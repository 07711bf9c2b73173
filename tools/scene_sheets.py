"""Draw contact sheets by which to judge scenes and set anchors.

python tools/scene_sheets.py OUT deck SEED       a whole deck, numbered
python tools/scene_sheets.py OUT kind riding     one kind, with every motif that can play in it
python tools/scene_sheets.py OUT grid cow moped  motifs on a grid of tens, from which to read anchors
"""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageFont
from reportlab.pdfgen.canvas import Canvas

from printgen.art.scenes import draw_scene
from printgen.art.scenes.stage import Pose, draw_motif
from printgen.game.chance import shuffled
from printgen.game.motifs import LATEST
from printgen.game.scenes import Scene, casts_for, deal_scenes
from printgen.pdf.canvas import finish, new_canvas, start_page

# A caption, and what draws the picture in a square of side 100 at the origin.
Cell = tuple[str, Callable[[Canvas], None]]

COLUMNS, ROWS = 6, 5
PITCH, INSET = 116, 8
CELL_PIXELS = 198
OVERSAMPLING = 3  # PDFium draws no stroke thinner than a pixel, which would embolden the motifs
DECK = 280


def scene_cell(number: int, scene: Scene) -> Cell:
    """Caption a scene with its number and motifs."""
    return f"{number} {', '.join(scene.motifs)}", partial(draw_scene, scene=scene, x=0, y=0, size=100, ink="#1c2333")


def audition(kind: str) -> list[Scene]:
    """Make scenes of one kind until every motif has played each part that it can."""
    leads, partners = (shuffled(players, kind, "audition") for players in casts_for()[kind])
    turns = range(max(len(leads), len(partners)))
    pairs = [(leads[turn % len(leads)], partners[-1 - turn % len(partners)]) for turn in turns]
    return [Scene(kind, pair, mirrored=False, version=LATEST) for pair in pairs]


def draw_gridded(name: str, canvas: Canvas) -> None:
    """Draw a motif under lines at every ten, red at 0, 50 and 100."""
    canvas.setStrokeColor("black")
    draw_motif(canvas, name, Pose(), line=2.4)
    canvas.setLineWidth(0.4)
    for step in range(0, 101, 10):
        canvas.setStrokeColor("deepskyblue" if step % 50 else "red")
        canvas.lines([(step, 0, step, 100), (0, step, 100, step)])


def sheet(cells: Sequence[Cell]) -> Image.Image:
    """Lay cells out in rows and rasterise them."""
    canvas = new_canvas(title="Contact sheet")
    start_page(canvas, COLUMNS * PITCH, ROWS * PITCH)
    for index, (_, draw) in enumerate(cells):
        canvas.saveState()
        canvas.translate(index % COLUMNS * PITCH + INSET, (ROWS - 1 - index // COLUMNS) * PITCH + 1.5 * INSET)
        draw(canvas)
        canvas.restoreState()
    canvas.showPage()
    page = pypdfium2.PdfDocument(finish(canvas))[0]
    image: Image.Image = page.render(scale=COLUMNS * CELL_PIXELS * OVERSAMPLING / page.get_width()).to_pil()
    image = image.reduce(OVERSAMPLING)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(11)
    for index, (caption, _) in enumerate(cells):
        left, bottom = index % COLUMNS * CELL_PIXELS, (index // COLUMNS + 1) * CELL_PIXELS
        pen.rectangle((left, bottom - CELL_PIXELS, left + CELL_PIXELS, bottom), outline="silver")
        pen.text((left + 4, bottom - 15), caption, fill="firebrick", font=font)
    return image


def main() -> None:
    """Write numbered PNG sheets."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("out", type=Path, help="folder for the sheets")
    parser.add_argument("what", choices=["deck", "kind", "grid"])
    parser.add_argument("names", nargs="+", help="seeds, kinds or motifs")
    options = parser.parse_args()
    cells: list[Cell] = []
    for name in options.names:
        if options.what == "grid":
            cells.append((name, partial(draw_gridded, name)))
        else:
            scenes = deal_scenes(name, DECK) if options.what == "deck" else audition(name)
            cells += [scene_cell(number, scene) for number, scene in enumerate(scenes, 1)]
    options.out.mkdir(parents=True, exist_ok=True)
    for number, start in enumerate(range(0, len(cells), COLUMNS * ROWS), 1):
        sheet(cells[start : start + COLUMNS * ROWS]).save(options.out / f"{options.what}-{number:02}.png")


if __name__ == "__main__":
    main()
