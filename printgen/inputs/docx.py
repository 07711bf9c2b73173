"""Read the paragraphs and tables of a Word document with mammoth, for word lists and for running text."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from printgen.inputs import zips

_WIDEST_CELL = 20  # columns
_MOST_COLUMNS = 200
# mammoth drops these elements with the text in them, so they are first written in ways that it reads.
_REWRITES = (
    (rb"(?s)<w:rt>((?:(?!<w:rt>).)*?)</w:rt>\s*<w:rubyBase>((?:(?!<w:rt>).)*?)</w:rubyBase>",
     rb"<w:t> </w:t>\2<w:t>[</w:t>\1<w:t>]</w:t>"),  # furigana, as Anki writes it
    (rb"<(/?)m:t\b", rb"<\1w:t"),  # the text of a formula
    (rb"</?(?:w:ruby|w:fldSimple|w:dir|w:bdo|m:\w+)\b[^<>]*>", b""),
    (rb"<w:cr\b", b"<w:br"),
)  # fmt: skip


class Paragraph(NamedTuple):
    text: str
    style: str  # the style's id, in small letters
    level: int | None  # in a bulleted or numbered list, from 0
    bold: bool
    in_table: bool


class Document(NamedTuple):
    """The main text, without headers, footers, footnotes and comments."""

    paragraphs: list[Paragraph]
    rows: list[list[list[Paragraph]]]  # those in tables once more, by row and cell


def is_docx(paths: list[str]) -> bool:
    return any(path.startswith("word/document") for path in paths)


def read_docx(parts: dict[str, bytes]) -> Document:
    """Read the parts that `zips.xml_parts` has checked. Raise DamagedZip if they make no document."""
    import mammoth.docx

    for pattern, replacement in _REWRITES:
        parts = {path: re.sub(pattern, replacement, part) for path, part in parts.items()}
    document = Document([], [])
    try:
        for block in mammoth.docx.read(zips.repacked(parts)).value.children:
            document.paragraphs.extend(_paragraphs(block, in_table=False))
            document.rows.extend(_rows(block) if _kind(block) == "Table" else ())
    except Exception:  # mammoth has no error of its own; deep nesting is a RecursionError
        raise zips.DamagedZip from None
    return document


def _kind(element: Any) -> str:
    return type(element).__name__


def _paragraphs(element: Any, in_table: bool) -> Iterator[Paragraph]:
    if _kind(element) == "Paragraph":
        level = int(element.numbering.level_index) if element.numbering else None
        bold = any(_kind(run) == "Run" and run.is_bold for run in element.children)
        yield Paragraph(_text(element), (element.style_id or "").lower(), level, bold, in_table)
    else:
        for child in getattr(element, "children", ()):
            yield from _paragraphs(child, in_table or _kind(element) == "Table")


def _text(element: Any) -> str:
    if _kind(element) == "Text":
        return str(element.value).replace("\u2011", "-")  # few fonts have the non-breaking hyphen
    return {"Tab": "\t", "Break": "\n"}.get(_kind(element)) or "".join(map(_text, getattr(element, "children", ())))


def _rows(table: Any) -> Iterator[list[list[Paragraph]]]:
    """Put empty cells where a merged one reaches, so that the others stay in their columns."""
    last_row: dict[int, int] = {}  # that the latest cell in each column reaches
    for number, row in enumerate(each for each in table.children if _kind(each) == "TableRow"):
        cells: list[list[Paragraph]] = []
        for cell in (each for each in row.children if _kind(each) == "TableCell"):
            while last_row.get(len(cells), -1) >= number:
                cells.append([])
            width = min(cell.colspan, _WIDEST_CELL) if len(cells) < _MOST_COLUMNS else 1
            last_row |= dict.fromkeys(range(len(cells), len(cells) + width), number + cell.rowspan - 1)
            cells += [list(_paragraphs(cell, in_table=True)), *([] for _ in range(width - 1))]
        yield cells
