"""Read a document of any supported kind, known by its content, as plain text."""

import re
import sys
from pathlib import Path

from printgen.base import limits
from printgen.base.errors import InputError
from printgen.inputs.decoding import decode
from printgen.inputs.texts.archives import archive_text
from printgen.inputs.texts.markup import declared_encoding, html_text, looks_like_html, markdown_text
from printgen.inputs.texts.pdf import pdf_text
from printgen.inputs.texts.refusals import too_large, unsupported

_OTHER_FORMATS = {
    b"{\\rtf": "an RTF file",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"\x1f\x8b": "a compressed file",
    b"\xff\xd8\xff": "a picture",
    b"\x89PNG": "a picture",
}


def source_name(source: str) -> str:
    """Name a source in a message."""
    return "standard input" if source == "-" else f'"{source}"'


def read_document(source: str, encoding: str | None, lang: str | None) -> tuple[str, list[str]]:
    """Return the running text of a file or of standard input, and notes on how it was read."""
    name = source_name(source)
    data = _read_bytes(source, name)
    if re.search(rb"(?:^|[\r\n]|\xbf)%PDF-\d", data[:1024]):
        return pdf_text(data, name)
    if data.startswith((b"PK\3\4", b"PK\5\6")):
        return archive_text(data, name), []
    for signature, kind in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise unsupported(name, kind)
    text, note = decode(data, name, encoding or declared_encoding(data), lang)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return (html_text if looks_like_html(text) else markdown_text)(text), [note] if note else []


def _read_bytes(source: str, name: str) -> bytes:
    try:
        if source == "-":
            data = sys.stdin.buffer.read(limits.TEXT_BYTES + 1)
        elif Path(source).is_dir():
            raise InputError(f"{name} is a folder.", "Name the files in it.")
        else:
            with open(source, "rb") as file:
                data = file.read(limits.TEXT_BYTES + 1)
    except (FileNotFoundError, ValueError):
        remedy = "Save the page as a file first." if "://" in source else "Check the path."
        raise InputError(f"There is no file {name}.", remedy) from None
    except OSError as error:
        raise InputError(f"Cannot read {name}: {error.strerror}.", "Check its path and permissions.") from None
    if len(data) > limits.TEXT_BYTES:
        raise too_large(name, "is")
    return data
