"""Remake the pictures of kits in the manual, and the starter kits in examples/. Run: python tools/doc_images.py"""

import json
import shutil
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import pypdfium2
from PIL import Image, ImageFilter

import printgen

ROOT = Path(__file__).parents[1]
TABLE = "#dfe3ea"
PIXELS_A_MM = 8
GAP = 5 * PIXELS_A_MM

Cutter = Callable[..., Image.Image]


def made(scratch: str, edition: printgen.Edition, boards: bool = False) -> Cutter:
    """Build an edition, and return a function that cuts a face out of it."""
    folder = Path(tempfile.mkdtemp(dir=scratch))
    (printgen.build_boards if boards else printgen.build)(edition.overridden(out=folder, paper="a4"))
    parts: dict[str, Any] = json.loads((folder / "manifest.json").read_text(encoding="utf-8"))["parts"]

    def cut(part: str, number: int = 0, side: str = "front", height: float = 0) -> Image.Image:
        face = parts[part]["cards"][number][side]
        page = pypdfium2.PdfDocument((folder / parts[part]["file"]).read_bytes())[face["page"] - 1]
        x, y, width, tall = face["box"]
        border = 2.5 if height else -0.3  # a page keeps some margin; a card loses its cut marks
        box = [round(PIXELS_A_MM * side) for side in (x - border, y - border, x + width + border, y + tall + border)]
        image: Image.Image = page.render(scale=PIXELS_A_MM * 25.4 / 72).to_pil().crop(box)
        image = image.rotate(face["turn"], expand=True)
        scale = height * PIXELS_A_MM / image.height if height else 1
        return image.resize((round(image.width * scale), round(image.height * scale)), Image.Resampling.LANCZOS)

    return cut


def lay_out(name: str, columns: Sequence[Sequence[Image.Image]], width: int) -> None:
    """Lay columns of cards on a table."""
    heights = [sum(card.height + GAP for card in column) + GAP for column in columns]
    table = Image.new("RGB", (sum(column[0].width + GAP for column in columns) + GAP, max(heights)), TABLE)
    places, x = [], GAP
    for column, height in zip(columns, heights, strict=True):
        y = GAP + (table.height - height) // 2
        for card in column:
            table.paste("#9aa1b0", (x, y + 5, x + card.width, y + card.height + 5))
            places.append((card, (x, y)))
            y += card.height + GAP
        x += column[0].width + GAP
    table = table.filter(ImageFilter.GaussianBlur(6))
    for card, place in places:
        table.paste(card, place)
    table = table.resize((width, table.height * width // table.width), Image.Resampling.LANCZOS)
    table.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE).save(
        ROOT / "docs" / "images" / f"{name}.png", optimize=True
    )


def main(scratch: str) -> None:
    def example(name: str, boards: bool = False) -> Cutter:
        return made(scratch, printgen.load_edition(ROOT / "examples" / f"{name}.toml"), boards)

    cut = made(scratch, printgen.Edition(seed="7"))
    words, covers = (
        [cut(part, n) for n in numbers] for part, numbers in (("words", (1, 4, 8)), ("covers", (0, 18, 12)))
    )
    pictures = [[cut("pictures", n), cut("pictures", n + 1)] for n in (0, 2)]
    lay_out("kit", [words, [cut("keys"), cut("keys", side="back")], covers, *pictures], 1500)
    lay_out("scenes", [[cut("pictures", n + row, "back") for row in range(3)] for n in range(0, 15, 3)], 1160)

    themes = ("default", "ink-saver", "playful", "elegant", "voyage")
    cutters = [made(scratch, printgen.Edition(seed="7", theme=theme, only="words,keys,covers")) for theme in themes]
    lay_out(
        "themes", [[cut("words", 1), cut("keys"), cut("covers", 18), cut("keys", side="back")] for cut in cutters], 1250
    )

    cut = example("famille")
    lay_out("famille", [[cut("rules", height=115)], [cut("words"), cut("keys")], [cut("pictures"), cut("covers")]], 760)
    cut = example("spanish-class", boards=True)
    lay_out("spanish-class", [[cut("boards", height=115)], [cut("board-keys", height=115)]], 760)
    cut = example("wedding")
    lay_out(
        "wedding",
        [
            [cut("title-page", height=150)],
            [cut("covers"), cut("covers", 17), cut("words")],
            [cut("keys", side="back"), cut("pictures")],
        ],
        760,
    )
    cut = example("duet")
    keys = [cut("duet-keys"), cut("duet-keys", side="back")]
    lay_out("duet", [[cut("rules", height=115)], keys, [cut("words"), cut("duet-covers", 1)]], 760)
    for name, second in (("pre-readers", "board-keys"), ("japanese-class", "glossary")):
        cut = example(name, boards=True)
        lay_out(name, [[cut("boards", height=115)], [cut(second, height=115)]], 760)

    for paper in ("a4", "letter"):
        starter = printgen.Edition(seed="starter", game="classic", count=100, keys=12, merge=True, paper=paper)
        folder = printgen.build(starter.overridden(out=tempfile.mkdtemp(dir=scratch))).folder
        shutil.copy(folder / "kit.pdf", ROOT / "examples" / f"starter-kit-{paper}.pdf")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(folder)
