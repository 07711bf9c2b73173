"""Unpack a spreadsheet or a document within limits, and say what to do with any other archive."""

import io
from collections.abc import Iterator
from contextlib import contextmanager

from printgen.base.errors import InputError
from printgen.base.messages import msg
from printgen.inputs import zips
from printgen.inputs.words.formats.file_types import ARCHIVE, EXTRACT, SAVE_AS_DOCX, SAVE_AS_TABLE, refusal
from printgen.inputs.words.formats.workbook_size import UNPACKED_BYTES

_MOST_PARTS = 5_000
_OTHER_KINDS = {
    "ppt/": (msg("{name} is a presentation, not a word list."), msg("Paste the list into a plain text file.")),
    "META-INF/container.xml": (msg("{name} is an e-book, not a word list."), EXTRACT),
    "Index": (
        msg("{name} is an Apple Numbers or Pages file, which cannot be read."),
        msg("Choose File > Export To, then CSV or Plain Text."),
    ),
    "collection.anki": (
        msg("{name} is an Anki package, which cannot be read."),
        msg('In Anki, export it as "Notes in Plain Text".'),
    ),
    "xl/workbook.bin": (msg("{name} is a binary Excel workbook, which cannot be read."), SAVE_AS_TABLE),
}


@contextmanager
def as_input_errors(name: str) -> Iterator[None]:
    """Turn whatever goes wrong in the libraries that open a spreadsheet or a document into an InputError."""
    try:
        yield
    except (InputError, KeyboardInterrupt, SystemExit, ImportError):
        raise
    except zips.TooBig as limit:
        raise refusal(name, limit.cause, msg("Copy the words into a new file, or save them as .csv.")) from None
    except BaseException:  # a panic in calamine is no Exception
        remedy = msg("Open it and save it again as .xlsx or .docx, without a password.")
        raise refusal(name, msg("{name} is damaged, incomplete or locked."), remedy) from None


def unpack(data: bytes, name: str) -> dict[str, bytes]:
    """Return the XML parts of a workbook or a Word document."""
    if data.count(b"PK\1\2") > _MOST_PARTS:
        raise zips.TooBig(msg("{name} is too big: it has more than {limit} parts.", limit=_MOST_PARTS))
    with zips.opened(io.BytesIO(data)) as archive:
        paths = [path.replace("\\", "/") for path in archive.namelist()]
        for start, (cause, remedy) in _OTHER_KINDS.items():
            if any(path.startswith(start) for path in paths):
                raise refusal(name, cause, remedy)
        if "content.xml" not in paths and not any(path.startswith(("xl/", "word/")) for path in paths):
            raise refusal(name, *ARCHIVE)
        parts = zips.xml_parts(archive, UNPACKED_BYTES)
    if b"spreadsheet" not in parts.get("mimetype", b"spreadsheet"):
        raise refusal(name, msg("{name} is an OpenDocument text or drawing, which cannot be read."), SAVE_AS_DOCX)
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise refusal(name, msg("{name} is protected by a password."), SAVE_AS_TABLE)
    return parts
