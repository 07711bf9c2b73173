"""Read a document of any supported kind, known by its content, as plain text."""

import re

from printgen.base import limits
from printgen.base.decoding import decode
from printgen.base.messages import NOTHING, Message, msg
from printgen.inputs.files import contents_of, name_of
from printgen.inputs.texts.archives import archive_text
from printgen.inputs.texts.markup import html_text, looks_like_html, markdown_text
from printgen.inputs.texts.pdf import pdf_text
from printgen.inputs.texts.refusals import too_large, unsupported

_OTHER_FORMATS = {
    (b"{\\rtf",): msg("{name} is rich text (RTF), which cannot be read."),
    (b"\xd0\xcf\x11\xe0",): msg("{name} is an old or password-protected Office file."),
    (b"\x1f\x8b",): msg("{name} is a compressed file."),
    (b"\xff\xd8\xff", b"\x89PNG"): msg("{name} is a picture."),
}


def read_document(source: str, encoding: str | None) -> tuple[str, Message]:
    """Return the running text of a file or of standard input, and perhaps a note on how it was read."""
    name, data = name_of(source), contents_of(source, limits.TEXT_BYTES)
    if len(data) > limits.TEXT_BYTES:
        raise too_large(name)
    if re.search(rb"(?:^|[\r\n]|\xbf)%PDF-\d", data[:1024]):
        return pdf_text(data, name)
    if data.startswith((b"PK\3\4", b"PK\5\6")):
        return archive_text(data, name), NOTHING
    for signatures, cause in _OTHER_FORMATS.items():
        if data.startswith(signatures):
            raise unsupported(name, cause)
    text, note = decode(data, name, encoding)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return (html_text if looks_like_html(text) else markdown_text)(text), note
