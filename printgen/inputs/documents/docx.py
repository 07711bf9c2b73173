"""Read the main text of a Word document with mammoth, without headers, footers, footnotes and comments."""

import re
from collections.abc import Iterator
from typing import Any

from printgen.inputs import zips
from printgen.inputs.documents.model import ASIDE, HEADING, Block, Cell, Look, Run, paragraph, table

_VANISH = rb'<w:vanish(?: w:val="(?:1|true|on)")? ?/>'
_TEXT_BOX = rb"(?s)<w:txbxContent>(?:(?!</?w:txbxContent>).)*+</w:txbxContent>"
# mammoth drops or overlooks these elements, so they are first written in ways that it reads.
_REWRITES = (
    (rb"(?s)<w:rt>((?:(?!<w:rt>).)*?)</w:rt>\s*<w:rubyBase>((?:(?!<w:rt>).)*?)</w:rubyBase>",
     rb"<w:t> </w:t>\2<w:t>[</w:t>\1<w:t>]</w:t>"),  # furigana, as Anki writes it
    (rb"<(/?)m:t\b", rb"<\1w:t"),  # the text of a formula
    (rb"<m:su([bp])>(?!<m:su)", rb'<w:r><w:rPr><w:vertAlign w:val="su\1"/></w:rPr>'),
    (rb"</m:su[bp]>", b"</w:r>"),
    (rb"</?(?:w:ruby|w:fldSimple|w:dir|w:bdo|m:\w+)\b[^<>]*>", b""),
    (rb"<w:cr\b", b"<w:br"),
    (rb'<w:position w:val="[1-9]\d*" ?/>', b'<w:highlight w:val="up"/>'),
    (rb'<w:position w:val="-\d+" ?/>', b'<w:highlight w:val="dn"/>'),
    (_VANISH, b'<w:highlight w:val="hidden"/>'),
    (rb'<w:sym\b(?=[^<>]*w:font="([^"<>]*)")(?=[^<>]*w:char="(\w{1,4})")[^<>]*/>',
     rb'<w:r><w:rPr><w:rFonts w:ascii="\1"/></w:rPr><w:t>&#x\2;</w:t></w:r>'),
    # A text box is stored twice, as a drawing and in an older form. mammoth reads only the older one.
    (rb"(?s)<w:drawing>((?:(?!</?w:drawing>).)*+)</w:drawing>",
     lambda drawing: b"<w:pict>%s</w:pict>" % b"".join(re.findall(_TEXT_BOX, drawing[1]))),
)  # fmt: skip
_SCRIPTS = {"superscript": "super", "sup": "super", "subscript": "sub", "sub": "sub", "up": "up", "dn": "dn"}
# A style's id is in Word's own language, and its name in English.
_HEADINGS = ("heading", "title", "subtitle")
_ASIDES = ("toc", "bibliography", "sourcecode", "htmlpreformatted")


def is_docx(paths: list[str]) -> bool:
    return any(path.startswith("word/document") for path in paths)


def read_docx(parts: dict[str, bytes]) -> list[Block]:
    """Read the parts that `zips.xml_parts` has checked. Raise DamagedZip if they make no document."""
    import mammoth.docx

    styles = re.findall(rb'(?s)w:styleId="([^"]*)"((?:(?!w:styleId=|</w:style>).)*)', parts.get("word/styles.xml", b""))
    hiding = {name.decode(errors="replace") for name, style in styles if re.search(_VANISH, style)}
    for pattern, replacement in _REWRITES:
        parts = {path: re.sub(pattern, replacement, part) for path, part in parts.items()}
    try:
        return list(_blocks(mammoth.docx.read(zips.repacked(parts)).value, hiding))
    except Exception:  # mammoth has no error of its own; deep nesting is a RecursionError
        raise zips.DamagedZip from None


def _kind(element: Any) -> str:
    return type(element).__name__


def _blocks(element: Any, hiding: set[str]) -> Iterator[Block]:
    if _kind(element) == "Paragraph":
        style = (element.style_name or element.style_id or "").lower().replace(" ", "")
        role = HEADING if style.startswith(_HEADINGS) else ASIDE if style.startswith(_ASIDES) else ""
        listed = 0 if style.startswith(("listbullet", "listnumber")) else None
        level = int(element.numbering.level_index) if element.numbering else listed
        yield paragraph(list(_runs(element, Look(hidden=element.style_id in hiding), hiding)), role, level)
    elif _kind(element) == "Table":
        rows = (row.children for row in element.children if _kind(row) == "TableRow")
        cells = ((cell for cell in row if _kind(cell) == "TableCell") for row in rows)
        yield from table([[Cell(list(_blocks(c, hiding)), c.colspan, c.rowspan) for c in row] for row in cells])
    else:
        for child in getattr(element, "children", ()):
            yield from _blocks(child, hiding)


def _runs(element: Any, look: Look, hiding: set[str]) -> Iterator[Run]:
    if _kind(element) == "Run":
        look = Look(
            bold=element.is_bold or look.bold,
            size=element.font_size or look.size,
            script=_SCRIPTS.get(element.vertical_alignment) or _SCRIPTS.get(element.highlight, look.script),
            font=element.font or "",
            hidden=look.hidden or element.highlight == "hidden" or element.style_id in hiding,
            linked=look.linked,
        )
    elif _kind(element) == "Hyperlink":
        look = look._replace(linked=True)
    if text := element.value if _kind(element) == "Text" else {"Tab": "\t", "Break": "\n"}.get(_kind(element)):
        yield text, look
    for child in getattr(element, "children", ()):
        yield from _runs(child, look, hiding)
