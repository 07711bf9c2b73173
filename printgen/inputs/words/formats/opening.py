"""Hand a spreadsheet or a document to the reader for its kind, which is imported only then."""

import io
from collections.abc import Iterator
from contextlib import contextmanager

from printgen.base import limits
from printgen.base.decoding import decode
from printgen.base.errors import InputError
from printgen.base.messages import NOTHING, Message, msg
from printgen.inputs import zips
from printgen.inputs.documents.docx import is_docx, read_docx
from printgen.inputs.documents.model import Block
from printgen.inputs.documents.opendocument import is_odt, read_odt
from printgen.inputs.documents.refusals import damaged, locked
from printgen.inputs.words.formats import spreadsheets
from printgen.inputs.words.formats.documents import document_contents
from printgen.inputs.words.formats.file_types import ARCHIVE, EXTRACT, SAVE_AS_TABLE, refusal
from printgen.inputs.words.model import Reading
from printgen.inputs.words.notes import Notes
from printgen.inputs.words.rows import Table

_MOST_PARTS = 5_000
_PRESENTATION = msg("{name} is a presentation, not a word list."), msg("Paste the list into a plain text file.")
_OTHER_KINDS = {
    "ppt/": _PRESENTATION,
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


def file_contents(kind: str, data: bytes, name: str, reading: Reading, notes: Notes) -> tuple[Message, Table | str]:
    """Read a file of a kind that `document_kind` named. Return what to call it, and its table or its text."""
    with _as_input_errors(name):
        if kind == "xls":
            from printgen.inputs.words.formats.old_excel import xls_sheets

            return NOTHING, spreadsheets.spreadsheet_table(xls_sheets(data), name, reading, notes)
        parts = _unpack(data, name) if kind == "zip" else {}
        if kind == "zip" and not (is_docx(list(parts)) or is_odt(parts)):
            sheets = spreadsheets.ods_sheets if "content.xml" in parts else spreadsheets.xlsx_sheets
            return NOTHING, spreadsheets.spreadsheet_table(sheets(parts), name, reading, notes)
        label, blocks = _document(kind, data, parts, name, reading, notes)
        return label, document_contents(blocks, name, reading, notes)


def _document(
    kind: str, data: bytes, parts: dict[str, bytes], name: str, reading: Reading, notes: Notes
) -> tuple[Message, list[Block]]:
    if kind == "pdf":
        from printgen.inputs.words.formats.pdf_files import read_pdf

        return msg("PDF"), read_pdf(data, name, notes)
    if kind == "rtf":
        from printgen.inputs.documents.rtf import read_rtf

        return msg("document"), read_rtf(data)
    if kind == "html":
        from printgen.inputs.documents.web_pages import page_within, read_html

        text, guess = decode(page_within(data), name, reading.encoding)
        if guess:
            notes.add(guess)
        return msg("web page"), read_html(text)
    return (msg("document"), read_odt(parts)) if is_odt(parts) else (msg("Word document"), read_docx(parts))


@contextmanager
def _as_input_errors(name: str) -> Iterator[None]:
    """Turn whatever goes wrong in the libraries that open a spreadsheet or a document into an InputError."""
    try:
        yield
    except InputError as error:
        error.setting = error.setting or "words"
        raise
    except (KeyboardInterrupt, SystemExit, ImportError):
        raise
    except zips.TooBig as limit:
        raise refusal(name, limit.cause, msg("Copy the words into a new file, or save them as .csv.")) from None
    except BaseException as error:  # a panic in calamine is no Exception
        raise refusal(name, *(locked if isinstance(error, zips.LockedZip) else damaged)(name).args) from None


def _unpack(data: bytes, name: str) -> dict[str, bytes]:
    """Return the XML parts of a workbook or a document."""
    if data.count(b"PK\1\2") > _MOST_PARTS:
        raise zips.TooBig(msg("{name} is too big: it has more than {limit} parts.", limit=_MOST_PARTS))
    with zips.opened(io.BytesIO(data)) as archive:
        paths = [path.replace("\\", "/") for path in archive.namelist()]
        for start, (cause, remedy) in _OTHER_KINDS.items():
            if any(path.startswith(start) for path in paths):
                raise refusal(name, cause, remedy)
        if "content.xml" not in paths and not any(path.startswith(("xl/", "word/")) for path in paths):
            raise refusal(name, *ARCHIVE)
        parts = zips.xml_parts(archive, limits.UNPACKED_BYTES)
    if not is_odt(parts) and b"spreadsheet" not in parts.get("mimetype", b"spreadsheet"):
        raise refusal(name, *_PRESENTATION)
    return parts
