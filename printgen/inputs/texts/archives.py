"""Read the text of the documents that are zip archives: docx, ODT and EPUB."""

import posixpath
from collections.abc import Iterable
from io import BytesIO
from urllib.parse import unquote
from zipfile import ZipFile

from printgen.base import limits
from printgen.base.decoding import decode
from printgen.base.messages import msg
from printgen.inputs import zips
from printgen.inputs.documents.docx import is_docx, read_docx
from printgen.inputs.documents.opendocument import is_odt, read_odt
from printgen.inputs.documents.refusals import damaged, locked, unsupported
from printgen.inputs.documents.tags import attribute, tags
from printgen.inputs.documents.web_pages import read_html
from printgen.inputs.texts.markup import running_text

_EPUB_CONTAINER = "META-INF/container.xml"
_EPUB_ENCRYPTION = "META-INF/encryption.xml"


def archive_text(data: bytes, name: str) -> str:
    """Return the body text of a docx, an ODT or an EPUB."""
    with zips.opened(BytesIO(data)) as archive:
        paths = archive.namelist()
        if _EPUB_CONTAINER in paths:
            return _epub_text(archive, name)
        parts = zips.xml_parts(archive, limits.TEXT_BYTES) if is_docx(paths) or "content.xml" in paths else {}
    if is_docx(paths) or is_odt(parts):
        return running_text(read_odt(parts) if is_odt(parts) else read_docx(parts))
    if "_rels/.rels" in paths or parts:
        raise unsupported(name, msg("{name} is a spreadsheet or a presentation."))
    raise unsupported(name, msg("{name} is an archive, but neither a docx nor an EPUB."))


def _unpack(archive: ZipFile, paths: Iterable[str], name: str) -> list[str]:
    """Decode members, if together they are within the limit."""
    members = zips.unpack(archive, map(archive.getinfo, dict.fromkeys(paths)), limits.TEXT_BYTES)
    return [decode(data, name)[0] for data in members.values()]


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
    return "\n\n".join(running_text(read_html(page, prose=True)) for page in _unpack(archive, chapters, name))
