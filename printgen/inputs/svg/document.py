"""Parse an SVG file into elements, within limits."""

import codecs
import re
import zlib
from collections import Counter
from dataclasses import dataclass, field
from xml.parsers import expat

from printgen.base.decoding import UNICODE, encoding_of
from printgen.base.errors import InputError
from printgen.base.messages import msg

MOST_BYTES = 10_000_000
MOST_ELEMENTS = 50_000
MOST_DEPTH = 100
LONGEST_ENTITY = 2_000  # Illustrator names its namespaces and styles with entities, all of them short
_GZIP = b"\x1f\x8b"


@dataclass(eq=False)
class Element:
    """An element, without its namespace if that is SVG's."""

    tag: str
    attributes: dict[str, str]
    parent: "Element | None"
    children: list["Element"] = field(default_factory=list)
    text: list[str] = field(default_factory=list)


SAVE_AS_PNG = msg("Save it as a PNG, and use that.")


def too_deep(name: str) -> InputError:
    cause = msg("{name} is too complex to draw: its groups are nested over {most} deep.", name=name, most=MOST_DEPTH)
    return InputError(cause, SAVE_AS_PNG)


def _unpacked(data: bytes, most: int) -> bytes:
    try:
        return zlib.decompressobj(31).decompress(data, most) if data.startswith(_GZIP) else data[:most]
    except zlib.error:
        return b""


def is_svg(data: bytes) -> bool:
    """Tell by its content whether a file is SVG, plain or compressed."""
    # Tags are ASCII, so without a BOM's bytes and UTF-16's zeros they look the same in every encoding.
    start = _unpacked(data, 65_536).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff").lstrip()
    first = re.search(rb"<(?![?!])(?:\w+:)?(\w+)", re.sub(rb"<!--.*?(?:-->|$)", b"", start, flags=re.DOTALL))
    return start.startswith(b"<") and bool(first and first[1] == b"svg")


def parse(data: bytes, name: str) -> list[Element]:
    """List a file's elements in order, the outermost first."""
    data = _unpacked(data, MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        cause = msg("{name} is too complex to draw: it is over {most} MB.", name=name, most=MOST_BYTES // 1_000_000)
        raise InputError(cause, SAVE_AS_PNG)
    if not is_svg(data):
        remedy = msg("Save or download the picture itself, and not its web page.")
        raise InputError(msg("{name} is not an SVG picture.", name=name), remedy)
    # No text is drawn, so any code page may be read as Latin-1, even after a mistaken BOM.
    data = data.removeprefix(codecs.BOM_UTF8)
    text = data.decode(encoding_of(data, UNICODE) or "latin-1", "replace").lstrip()
    elements: list[Element] = []
    opened: list[Element] = []
    expanded, prefix = len(text), "svg:"

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal prefix
        if len(opened) >= MOST_DEPTH:
            raise too_deep(name)
        if len(elements) >= MOST_ELEMENTS:
            cause = msg("{name} is too complex to draw: it has over {most} elements.", name=name, most=MOST_ELEMENTS)
            raise InputError(cause, SAVE_AS_PNG)
        if not elements:
            prefix = tag.removesuffix("svg") or prefix
        if link := next((value for key, value in attributes.items() if key.endswith(":href")), None):
            attributes.setdefault("href", link)
        element = Element(tag.removeprefix(prefix), attributes, opened[-1] if opened else None)
        if opened:
            opened[-1].children.append(element)
        elements.append(element)
        opened.append(element)

    def entity(key: str, is_parameter: bool, value: str | None, *_: object) -> None:
        nonlocal expanded
        if value is None or is_parameter or "&" in value or len(value) > LONGEST_ENTITY:
            raise InputError(
                msg(
                    '{name} has an XML entity, "{key}", that is very long or refers to something else.',
                    name=name,
                    key=key,
                ),
                msg("Save it again as plain SVG."),
            )
        expanded += len(value) * uses.get(key, 0)
        if expanded > 2 * MOST_BYTES:
            most = 2 * MOST_BYTES // 1_000_000
            cause = msg("{name} is too complex to draw: its entities expand to over {most} MB.", name=name, most=most)
            raise InputError(cause, SAVE_AS_PNG)

    uses = Counter(re.findall(r"&([^\s&;]+);", text))
    parser = expat.ParserCreate()
    parser.buffer_text = parser.specified_attributes = True
    parser.StartElementHandler, parser.EntityDeclHandler = start, entity
    parser.EndElementHandler = lambda _: opened.pop()
    parser.CharacterDataHandler = lambda characters: opened[-1].text.append(characters)
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        if opened or not elements:  # what follows the drawing does no harm
            fault = expat.ErrorString(error.code)
            raise InputError(
                msg("{name} is damaged at line {line}: {fault}.", name=name, line=error.lineno, fault=fault),
                msg("Download it again, or open it in a drawing program and save it as SVG."),
            ) from None
    return elements
