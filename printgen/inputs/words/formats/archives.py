"""Unpack a spreadsheet within limits, and give calamine a fresh archive of only the parts that were checked."""

import io
import zipfile
from xml.parsers import expat

from printgen.base.errors import InputError
from printgen.inputs import zips
from printgen.inputs.words.formats.extents import UNPACKED_BYTES, TooBigError, measured
from printgen.inputs.words.formats.file_types import EXTRACT, SAVE_AS_TABLE, UNPACK, not_a_list

_MOST_PARTS = 5_000

_OTHER_KINDS = (
    ("word/", "a Word document", EXTRACT),
    ("ppt/", "a presentation", "Paste the list into a plain text file."),
    ("META-INF/container.xml", "an e-book", EXTRACT),
    ("Index", "an Apple Numbers or Pages file", "Choose File > Export To, then CSV or Plain Text."),
    ("collection.anki", "an Anki package", 'In Anki, export it as "Notes in Plain Text".'),
    ("xl/workbook.bin", "a binary Excel workbook", SAVE_AS_TABLE),
)


def damaged(name: str) -> InputError:
    """Word the error for a spreadsheet that cannot be opened."""
    return InputError(f"{name} is damaged or incomplete.", "Open it and save it again as .xlsx.", setting="words")


def checked_workbook(data: bytes, name: str) -> io.BytesIO:
    """Return an xlsx or ods archive that is safe to open."""
    try:
        parts = measured(_unpack(data, name))
    except TooBigError as limit:
        raise InputError(
            f"{name} is too big: {limit}.", "Copy the words into a new sheet, or save them as .csv.", setting="words"
        ) from None
    except (zips.DamagedZip, expat.ExpatError, LookupError, RuntimeError, ValueError):
        raise damaged(name) from None
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, part in parts.items():
            archive.writestr(path, part)
    packed.seek(0)
    return packed


def _unpack(data: bytes, name: str) -> dict[str, bytes]:
    if data.count(b"PK\1\2") > _MOST_PARTS:
        raise TooBigError(f"it has more than {_MOST_PARTS:,} parts")
    with zips.opened(io.BytesIO(data)) as archive:
        paths = [path.replace("\\", "/") for path in archive.namelist()]
        for start, kind, remedy in _OTHER_KINDS:
            if any(path.startswith(start) for path in paths):
                raise not_a_list(name, kind, remedy)
        if "content.xml" not in paths and not any(path.startswith("xl/") for path in paths):
            raise not_a_list(name, "an archive", UNPACK)
        needed = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels", "mimetype"))]
        try:
            parts = zips.unpack(archive, needed, UNPACKED_BYTES)
        except zips.SwollenZip:
            raise TooBigError(f"it unpacks to more than {UNPACKED_BYTES // 1_000_000} MB") from None
    if b"spreadsheet" not in parts.get("mimetype", b"spreadsheet"):
        raise not_a_list(name, "an OpenDocument text or drawing", "Paste the list into a plain text file.")
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise not_a_list(name, "protected by a password", SAVE_AS_TABLE)
    return parts
