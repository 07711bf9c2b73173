"""One HTML file that holds the projector page's style, scripts, fonts, images and boards."""

import hashlib
import html
import json
from base64 import b64encode
from collections.abc import Iterator, Sequence
from io import BytesIO
from string import Template

from PIL import Image

from printgen.base.errors import counted
from printgen.base.resources import DATA
from printgen.outputs.faces import faces_pdf, leaf
from printgen.outputs.job import Document, Output
from printgen.pdf.raster import PageImage, rasterise
from printgen.pieces import Piece, Show

NAME = "projector.html"
_SCRIPTS = ("common.js", "rules.js", "board.js", "timer.js", "score.js", "main.js")
_PIXELS_PER_MM = 10  # a card is then sharp on a 4K screen
_BATCH = 100  # images held uncompressed at one time


def add_projector(output: Output, show: Show) -> None:
    images = dict(zip((piece.id for piece in show.images), _images(show.images), strict=True))
    fonts = {use: [_data_url("font/ttf", file) for file in files] for use, files in show.fonts.items()}
    # The id keeps one kit's saved game from showing on another's boards.
    facts = {**show.facts, "id": hashlib.sha256(json.dumps(show.facts).encode()).hexdigest()[:16]}
    page = Template(_source("page.html")).substitute(
        lang=facts["lang"],
        title=html.escape(facts["lines"]["title"]),
        style=_source("page.css"),
        # Without a "<", no text of the user's can end the script element or open a comment in it.
        show=json.dumps({**facts, "images": images, "fonts": fonts}, ensure_ascii=False).replace("<", "\\u003c"),
        script="\n".join(map(_source, _SCRIPTS)),
    )
    output.files[NAME] = page.encode()
    output.documents.append(Document(NAME, f"{counted(len(facts['boards']), 'board')}, timer and score"))
    output.steps.append(f"Open {NAME} in a browser to play on a screen. The spymasters use the printed keys.")


def _source(name: str) -> str:
    return (DATA / "projector" / name).read_text(encoding="utf-8")


def _data_url(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"


def _images(pieces: Sequence[Piece]) -> Iterator[str]:
    for start in range(0, len(pieces), _BATCH):
        batch = pieces[start : start + _BATCH]
        pdf = faces_pdf([leaf(piece.front, piece.size, 0) for piece in batch], NAME, "en").pdf
        sizes = ([round(side * _PIXELS_PER_MM) for side in piece.size] for piece in batch)
        for png in rasterise([pdf], [PageImage(0, page, width, height) for page, (width, height) in enumerate(sizes)]):
            webp = BytesIO()
            Image.open(BytesIO(png)).save(webp, "WEBP", quality=82, method=2)
            yield _data_url("image/webp", webp.getvalue())
