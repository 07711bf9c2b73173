"""Read the text of the documents that are zip archives: docx and EPUB."""

import posixpath
from collections.abc import Iterable
from io import BytesIO
from urllib.parse import unquote
from zipfile import ZipFile

from printgen.base import limits
from printgen.inputs import zips
from printgen.inputs.decoding import decode
from printgen.inputs.texts.markup import declared_encoding, html_text
from printgen.inputs.texts.refusals import damaged, locked, too_large, unsupported
from printgen.inputs.texts.tags import attribute, tags

_EPUB_CONTAINER = "META-INF/container.xml"
_EPUB_ENCRYPTION = "META-INF/encryption.xml"
_DOCX_RELATIONS = "_rels/.rels"
_DOCX_BREAKS = {"p": "\n\n", "br": "\n", "cr": "\n", "tab": " ", "nobreakhyphen": "-"}
_DOCX_APPARATUS = ("toc", "bibliography", "sourcecode", "htmlpreformatted")


def archive_text(data: bytes, name: str) -> str:
    """Return the body text of a docx or an EPUB."""
    try:
        with zips.opened(BytesIO(data)) as archive:
            members = set(archive.namelist())
            if _EPUB_CONTAINER in members:
                return _epub_text(archive, name)
            if _DOCX_RELATIONS in members or "word/document.xml" in members:
                return _docx_text(archive, name)
    except zips.SwollenZip:
        raise too_large(name, "unpacks to") from None
    except zips.LockedZip:
        raise locked(name) from None
    except zips.DamagedZip:
        raise damaged(name) from None
    raise unsupported(name, "an archive, but neither a docx nor an EPUB")


def _unpack(archive: ZipFile, paths: Iterable[str], name: str) -> list[str]:
    """Decode members, if together they are within the limit."""
    members = zips.unpack(archive, map(archive.getinfo, dict.fromkeys(paths)), limits.TEXT_BYTES)
    return [decode(data, name, declared_encoding(data), None)[0] if data.strip() else "" for data in members.values()]


def _elements(archive: ZipFile, path: str, name: str) -> list[tuple[str, str]]:
    """List the name and attributes of each element in a member."""
    [xml] = _unpack(archive, [path], name)
    return [(tag.name, tag.attributes) for tag in tags(xml) if not tag.closing]


def _epub_text(archive: ZipFile, name: str) -> str:
    roots = [
        attribute(each, "full-path") for tag, each in _elements(archive, _EPUB_CONTAINER, name) if tag == "rootfile"
    ]
    if not roots:
        raise damaged(name)
    package = _elements(archive, roots[0], name)
    items = {attribute(each, "id"): each for tag, each in package if tag == "item"}
    spine = [items.get(attribute(each, "idref"), "") for tag, each in package if tag == "itemref"]
    chapters = [
        posixpath.normpath(posixpath.join(posixpath.dirname(roots[0]), unquote(attribute(item, "href").split("#")[0])))
        for item in spine
        if item and "nav" not in attribute(item, "properties").split() and "image" not in attribute(item, "media-type")
    ]
    if _EPUB_ENCRYPTION in archive.namelist():  # It may list only fonts, which does not matter.
        encrypted = {unquote(attribute(each, "uri")) for _, each in _elements(archive, _EPUB_ENCRYPTION, name)}
        if encrypted.intersection(chapters):
            raise locked(name)
    return "\n\n".join(map(html_text, _unpack(archive, chapters, name)))


def _docx_text(archive: ZipFile, name: str) -> str:
    """Read the main part alone, which leaves out headers, footers, footnotes and comments."""
    main = "word/document.xml"
    if main not in archive.namelist():
        targets = [attribute(each, "target").lstrip("/") for _, each in _elements(archive, _DOCX_RELATIONS, name)]
        main = next((target for target in targets if target.startswith("word/")), "")
        if not main:
            raise unsupported(name, "a spreadsheet or a presentation")
    [xml] = _unpack(archive, [main], name)
    pieces = []
    apparatus = fallback = False
    for tag in tags(xml):
        if tag.name == "fallback":  # A text box is stored twice, the second time for older programs.
            fallback = not tag.closing and not tag.empty
        elif tag.name == "pstyle" and not tag.closing:
            apparatus = attribute(tag.attributes, "val").lower().startswith(_DOCX_APPARATUS)
        elif tag.name in _DOCX_BREAKS:
            pieces.append(_DOCX_BREAKS[tag.name])
            apparatus = apparatus and tag.name != "p"
        elif tag.name == "t" and not (tag.closing or apparatus or fallback):
            pieces.append(tag.text)
    return "".join(pieces)
