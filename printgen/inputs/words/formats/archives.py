"""Unpack a spreadsheet or a document within limits. calamine gets a fresh archive of the parts that were checked."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from printgen.base.errors import InputError
from printgen.inputs import zips
from printgen.inputs.words.formats.extents import UNPACKED_BYTES, TooBigError, measured
from printgen.inputs.words.formats.file_types import EXTRACT, SAVE_AS_TABLE, UNPACK, not_a_list

_MOST_PARTS = 5_000
_MOST_ELEMENTS = 1_000_000
_ODS_NUMBER = rb'office:value-type="(?:float|percentage|currency|date|time)"([^<>]{0,500}>\s{0,99}<text:p)'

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


def checked_workbook(parts: dict[str, bytes]) -> io.BytesIO:
    """Return an xlsx or ods archive that is safe to open."""
    parts = _numbers_as_shown(measured(parts))
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, part in parts.items():
            archive.writestr(path, part)
    packed.seek(0)
    return packed


def _numbers_as_shown(parts: dict[str, bytes]) -> dict[str, bytes]:
    """calamine ignores formats, so make text of numbers: all as an ods file shows them, and 007 in an xlsx file."""

    def shown(cell: re.Match[bytes]) -> bytes:
        return b'office:value-type="string"' + re.sub(rb' office:(?:date-|time-)?value="[^"]*"', b"", cell[1])

    def padded(cell: re.Match[bytes]) -> bytes:
        if not (width := widths.get(int(cell[2]))):
            return cell[0]
        return b'<c t="str"%s<v>%s<' % (cell[1].replace(b' t="n"', b""), cell[3].zfill(width))

    if "content.xml" in parts:
        return parts | {"content.xml": re.sub(_ODS_NUMBER, shown, parts["content.xml"])}
    styles = parts.get("xl/styles.xml", b"")
    zeros = {
        number[1]: len(code[1])
        for tag in re.findall(rb"<numFmt [^<>]*", styles)
        if (code := re.search(rb'formatCode="(0{2,20})"', tag)) and (number := re.search(rb'Id="(\d+)"', tag))
    }
    formats = re.findall(rb'<xf\b(?:[^<>]*?numFmtId="(\d+)")?', styles.partition(b"<cellXfs")[2])
    widths = {style: zeros[number] for style, number in enumerate(formats) if number in zeros}
    whole_number = rb'<c((?![^<>]* t="[^n])[^<>]{0,99} s="(\d{1,6})"[^<>]{0,99}>(?:<f>[^<>]*</f>)?)<v>(\d{1,15})<'
    return {path: re.sub(whole_number, padded, part) for path, part in parts.items()} if widths else parts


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
