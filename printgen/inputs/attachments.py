"""Read a file that is attached to a PDF."""

from pathlib import Path
from typing import IO

from printgen.base.pdfium import LOCK


def attachment(pdf: Path | IO[bytes], name: str) -> bytes | None:
    """Return None if there is none of that name, or the PDF does not open. A large PDF is not read whole."""
    import pypdfium2

    try:
        with LOCK, pypdfium2.PdfDocument(pdf) as document:
            attached = map(document.get_attachment, range(document.count_attachments()))
            return next((bytes(each.get_data()) for each in attached if each.get_name() == name), None)
    except (OSError, pypdfium2.PdfiumError):
        return None
