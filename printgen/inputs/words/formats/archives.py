"""Unpack a spreadsheet or a document within limits. calamine gets a fresh archive of the parts that were checked."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from printgen.base.errors import InputError
from printgen.inputs import zips
from printgen.inputs.words.formats.extents import UNPACKED_BYTES, TooBigError
from printgen.inputs.words.formats.file_types import EXTRACT, SAVE_AS_TABLE, UNPACK, not_a_list

_MOST_PARTS = 5_000
_MOST_ELEMENTS = 1_000_000

_OTHER_KINDS = (
    ("ppt/", "a presentation", "Paste the list into a plain text file."),
    ("META-INF/container.xml", "an e-book", EXTRACT),
    ("Index", "an Apple Numbers or Pages file", "Choose File > Export To, then CSV or Plain Text."),
    ("collection.anki", "an Anki package", 'In Anki, export it as "Notes in Plain Text".'),
    ("xl/workbook.bin", "a binary Excel workbook", SAVE_AS_TABLE),
)


@contextmanager
def explained(name: str) -> Iterator[None]:
    """Word whatever goes wrong in the libraries that open a spreadsheet or a document."""
    try:
        yield
    except (InputError, KeyboardInterrupt, ImportError):
        raise
    except TooBigError as limit:
        raise InputError(
            f"{name} is too big: {limit}.", "Copy the words into a new file, or save them as .csv.", setting="words"
        ) from None
    except BaseException:  # a panic in calamine is no Exception
        remedy = "Open it and save it again as .xlsx or .docx, without a password."
        raise InputError(f"{name} is damaged, incomplete or locked.", remedy, setting="words") from None


def repacked(parts: dict[str, bytes]) -> io.BytesIO:
    """Make an archive of parts."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, part in parts.items():
            archive.writestr(path, part)
    packed.seek(0)
    return packed


def unpack(data: bytes, name: str) -> dict[str, bytes]:
    """Return the XML parts of a workbook or a Word document."""
    if data.count(b"PK\1\2") > _MOST_PARTS:
        raise TooBigError(f"it has more than {_MOST_PARTS:,} parts")
    with zips.opened(io.BytesIO(data)) as archive:
        paths = [path.replace("\\", "/") for path in archive.namelist()]
        for start, kind, remedy in _OTHER_KINDS:
            if any(path.startswith(start) for path in paths):
                raise not_a_list(name, kind, remedy)
        if "content.xml" not in paths and not any(path.startswith(("xl/", "word/")) for path in paths):
            raise not_a_list(name, "an archive", UNPACK)
        needed = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels", "mimetype"))]
        try:
            parts = zips.unpack(archive, needed, UNPACKED_BYTES)
        except zips.SwollenZip:
            raise TooBigError(f"it unpacks to more than {UNPACKED_BYTES // 1_000_000} MB") from None
    if b"spreadsheet" not in parts.get("mimetype", b"spreadsheet"):
        raise not_a_list(name, "an OpenDocument text or drawing", "Save it as .docx.")
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise not_a_list(name, "protected by a password", SAVE_AS_TABLE)
    if sum(part.count(b"<") - part.count(b"</") for part in parts.values()) > _MOST_ELEMENTS:
        raise TooBigError(f"it has more than {_MOST_ELEMENTS:,} XML elements")
    return parts
