"""Read the text of a PDF, without its running heads."""

import re
import zlib
from collections import Counter

from printgen.base import limits
from printgen.base.errors import InputError
from printgen.base.messages import NOTHING, Message, msg, plural
from printgen.inputs.texts.refusals import damaged, locked, too_large

_EDGE_LINES = 2
_UNPACKED_FILE_LIMITS = 6  # Fonts and drawings may rightly unpack to several times the limit for text.


def pdf_text(data: bytes, name: str) -> tuple[str, Message]:
    """Return the text, and a note if some pages have none."""
    _refuse_bombs(data, name)
    pages = _pages(data, name)
    blank = sum(not any(map(str.isalpha, page)) for page in pages)
    if blank == len(pages):
        cause = msg("{name} holds no text; it may be a scan.", name=name)
        raise InputError(cause, msg("Run it through text recognition (OCR) first."))
    note = plural(
        "{name} has no text on {count} of its {pages} pages; it may be a scan.",
        "{name} has no text on {count} of its {pages} pages; they may be scans.",
        blank,
        name=name,
        pages=len(pages),
    )
    # PDFium marks a hyphen at the end of a line with one of these.
    return re.sub("[\x02\ufffe]\n?", "", "\n".join(_without_running_heads(pages))), note if blank else NOTHING


def _pages(data: bytes, name: str) -> list[str]:
    import pypdfium2

    pages, characters = [], 0
    try:
        with pypdfium2.PdfDocument(data) as document:
            for page in document:
                pages.append(page.get_textpage().get_text_range())
                page.close()
                characters += len(pages[-1])
                if characters > limits.TEXT_BYTES:
                    raise too_large(name)
    except pypdfium2.PdfiumError as error:
        raise (locked if error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD else damaged)(name) from None
    return pages


def _refuse_bombs(data: bytes, name: str) -> None:
    """Try unpacking each stream within the limit, since PDFium has none. It never unpacks images to read text."""
    total = 0
    for piece in data.split(b"endstream"):
        start = re.search(rb">>\s{0,9}stream\r?\n?", piece)
        if not start or re.search(rb"/Subtype\s*/Image", piece[max(0, start.start() - 500) : start.start()]):
            continue
        stream = piece[start.end() :]
        for _layer in range(4):
            try:
                stream = zlib.decompressobj().decompress(stream, limits.TEXT_BYTES + 1)
            except zlib.error:
                break
            total += len(stream)
            if len(stream) > limits.TEXT_BYTES or total > limits.TEXT_BYTES * _UNPACKED_FILE_LIMITS:
                raise too_large(name)


def _without_running_heads(pages: list[str]) -> list[str]:
    """Drop the lines that recur, but for their numbers, at the top or bottom of pages."""
    lines = [page.splitlines() for page in pages]
    edges = [{place: _shape(line) for place, line in enumerate(page) if _at_edge(place, page)} for page in lines]
    seen = Counter(shape for page in edges for shape in set(page.values()))
    heads = {shape for shape, times in seen.items() if times >= (2 if len(pages) < 6 else 3)}
    kept = [
        line
        for page, edge in zip(lines, edges, strict=True)
        for place, line in enumerate(page)
        if edge.get(place) not in heads
    ]
    return kept or [line for page in lines for line in page]


def _at_edge(place: int, page: list[str]) -> bool:
    return place < _EDGE_LINES or place >= len(page) - _EDGE_LINES


def _shape(line: str) -> str:
    return "".join(filter(str.isalpha, line))
