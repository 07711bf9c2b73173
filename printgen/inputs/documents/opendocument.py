"""Read the text of an OpenDocument file: a whole ODT, or the cells of an ODS.

odfpy has no wheel and odfdo needs lxml, so neither runs in the browser. ElementTree reads the format's plain XML.
"""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, ParseError, fromstring

from printgen.base import limits
from printgen.inputs import zips
from printgen.inputs.documents.model import HEADING, Block, Cell, Look, Run, paragraph, table

_NOT_SHOWN = {
    "annotation",
    "note",
    "tracked-changes",
    "title",
    "desc",
    "number",
    "binary-data",
    "forms",
    "table-of-content",
}
_BOXES = {"frame", "custom-shape", "rect", "ellipse", "g"}
_MARKS = {"s": " ", "tab": "\t", "line-break": "\n"}
_MOST_PARENTS = 20


def is_odt(parts: dict[str, bytes]) -> bool:
    return b"opendocument.text" in parts.get("mimetype", b"")


def read_odt(parts: dict[str, bytes]) -> list[Block]:
    """Read the parts that `zips.xml_parts` has checked. Raise DamagedZip if they make no document."""
    document = OpenDocument(parts)
    return list(document.blocks(document.body, Look()))


class OpenDocument:
    """The body of a file, and its styles. Elements and attributes go by their names without a namespace."""

    def __init__(self, parts: dict[str, bytes]) -> None:
        if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
            raise zips.LockedZip
        content, shared = _parsed(parts.get("content.xml", b"")), _parsed(parts.get("styles.xml", b"<none/>"))
        if (body := content.find("body")) is None:
            raise zips.DamagedZip
        self.body = body
        self._styles = {
            style.get("name", ""): {key: value for each in style.iter() for key, value in each.items()}
            for style in (*shared.iterfind("styles/style"), *content.iter("style"))
        }

    def blocks(self, parent: Iterable[Element], look: Look, level: int | None = None) -> Iterator[Block]:
        for element in parent:
            if element.tag in ("p", "h"):
                names = [style["name"] for style in self._lineage(element) if "name" in style]
                is_heading = element.tag == "h" or {"Title", "Subtitle"}.intersection(names)
                role = HEADING if is_heading else ""
                boxes: list[Element] = []
                yield paragraph(list(self._runs(element, look, boxes)), role, level)
                yield from self.blocks(boxes, look)
            elif element.tag == "table":
                yield from table([self._cells(row, look) for row in members(element, "table-row")])
            elif element.tag not in _NOT_SHOWN:
                inner = look._replace(hidden=True) if element.get("display") == "none" else look
                deeper = 0 if level is None else level + 1
                yield from self.blocks(element, inner, deeper if element.tag == "list" else level)

    def _cells(self, row: Element, look: Look) -> list[Cell]:
        """A merged cell is followed by covered ones, which keep its further columns."""
        if len(row) > 1 and row[0].get("number-columns-spanned") == str(len(row)):
            return [Cell(list(self.blocks(row[0], look)), across=len(row))]
        return [Cell(list(self.blocks(cell, look)) if cell.tag == "table-cell" else ()) for cell in row]

    def style(self, element: Element) -> dict[str, str]:
        return {key: value for style in self._lineage(element) for key, value in style.items()}

    def look(self, element: Element, outer: Look) -> Look:
        return _restyled(outer, self.style(element))

    def _lineage(self, element: Element) -> list[dict[str, str]]:
        """List an element's style and those that it is based on, the furthest first."""
        styles: list[dict[str, str]] = []
        name = element.get("style-name")
        while name in self._styles and len(styles) < _MOST_PARENTS:
            styles.insert(0, self._styles[name])
            name = styles[0].get("parent-style-name")
        return styles

    def _runs(self, element: Element, look: Look, boxes: list[Element]) -> Iterator[Run]:
        """Yield the text of a paragraph, and set its text boxes aside."""
        look = self.look(element, look._replace(linked=True) if element.tag == "a" else look)
        if element.tag == "ruby":  # furigana, as Anki writes it
            base, reading = ("".join(part.itertext()) for part in (*element, Element(""), Element(""))[:2])
            yield f" {base}[{reading}]", look
            return
        spaces = 2 if element.tag == "s" and element.get("c", "1") != "1" else 1
        yield spaces * _MARKS.get(element.tag, "") or re.sub(r"[ \t\r\n]+", " ", element.text or ""), look
        for child in element:
            if child.tag in _BOXES:
                boxes.append(child)
            elif child.tag not in _NOT_SHOWN:
                yield from self._runs(child, look._replace(hidden=True) if child.tag == "hidden-text" else look, boxes)
            yield re.sub(r"[ \t\r\n]+", " ", child.tail or ""), look


def members(parent: Element, tag: str) -> Iterator[Element]:
    """Find the rows or columns of a table, within their groups too, but not those of a table inside it."""
    for child in parent:
        if child.tag == tag:
            yield child
        elif child.tag != "table-row":
            yield from members(child, tag)


def _restyled(look: Look, style: dict[str, str]) -> Look:
    if "font-weight" in style:
        look = look._replace(bold=style["font-weight"] in ("bold", "700"))
    if size := re.fullmatch(r"(\d{1,4}(?:\.\d+)?)pt", style.get("font-size", "")):
        look = look._replace(size=float(size[1]))
    if position := style.get("text-position"):
        script = "sub" if position.startswith(("sub", "-")) else "" if position.startswith("0") else "super"
        look = look._replace(script="" if position.endswith(" 100%") else script)
    if "font-name" in style:
        look = look._replace(font=re.sub(r"(?<=[a-z])\d$", "", style["font-name"]))  # Symbol1 is Symbol once more
    return look._replace(hidden=style["display"] == "none") if "display" in style else look


def _parsed(xml: bytes) -> Element:
    try:
        root = fromstring(xml)
    except (ParseError, LookupError, ValueError):
        raise zips.DamagedZip from None
    layer = [root]
    for _ in range(limits.DOCUMENT_DEPTH):
        layer = [child for element in layer for child in element]
    if layer:
        raise zips.TooBig(zips.TOO_DEEP)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {key.rpartition("}")[2]: value for key, value in element.items()}
    return root
