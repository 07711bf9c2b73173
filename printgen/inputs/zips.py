"""The one guard in front of every zip that a user brings: spreadsheets, documents and recipes."""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from printgen.base import limits
from printgen.base.messages import NOTHING, Message, msg

TOO_DEEP = msg("{name} is nested more than {limit} deep.", limit=limits.DOCUMENT_DEPTH)


class DamagedZip(Exception):
    """A zip that cannot be read. Each reader says so in the terms of its own kind of file."""


class LockedZip(DamagedZip):
    """One that needs a password."""


class TooBig(DamagedZip):
    """A file that would take too much memory. `cause` names the limit, and lacks the argument `name`."""

    def __init__(self, cause: Message = NOTHING) -> None:
        self.cause = cause


def too_many_characters(most: int) -> TooBig:
    return TooBig(msg("{name} is too big: it has more than {limit} characters.", limit=most))


def unpacks_past(most_bytes: int) -> TooBig:
    return TooBig(msg("{name} is too big: it unpacks to more than the limit of {size} MB.", size=most_bytes // 10**6))


@contextmanager
def opened(file: IO[bytes]) -> Iterator[ZipFile]:
    """Open a zip for a block, in which whatever zipfile makes of a damaged one becomes DamagedZip."""
    try:
        with ZipFile(file) as archive:
            yield archive
    except (BadZipFile, zlib.error, EOFError, LookupError, OSError, OverflowError, RuntimeError, ValueError):
        raise DamagedZip from None


def check(members: Iterable[ZipInfo], most_bytes: int) -> None:
    """Make sure that reading these members takes no more than so much memory."""
    members = list(members)
    if sum(member.file_size for member in members) > most_bytes:
        raise unpacks_past(most_bytes)
    if any(member.flag_bits & 1 for member in members):
        raise LockedZip
    # Only for these two methods does zipfile stop at the size that a member declares.
    if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
        raise DamagedZip


def unpack(archive: ZipFile, members: Iterable[ZipInfo], most_bytes: int) -> dict[str, bytes]:
    """Read members by name, if together they are within the limit."""
    members = list(members)
    check(members, most_bytes)
    # A plain read() would trust the data and not the stated size.
    return {member.filename: archive.open(member).read(member.file_size + 1) for member in members}


def xml_parts(archive: ZipFile, most_bytes: int) -> dict[str, bytes]:
    """Read the XML of an Office file, if a library can safely parse it."""
    needed = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels", "mimetype"))]
    parts = unpack(archive, needed, most_bytes)
    is_workbook = b"spreadsheet" in parts.get("mimetype", b"") or not any(
        path.startswith(("word", "content.xml")) for path in parts
    )
    most = limits.WORKBOOK_ELEMENTS if is_workbook else limits.DOCUMENT_ELEMENTS
    if sum(part.count(b"<") - part.count(b"</") for part in parts.values()) > most:
        raise TooBig(msg("{name} is too big: it has more than {limit} XML elements.", limit=most))
    # No Office file has a DOCTYPE, whose entities could expand without end. The zeros are those of UTF-16.
    if any(b"<!DOCTYPE" in part.replace(b"\0", b"") for part in parts.values()):
        raise DamagedZip
    return parts


def repacked(parts: dict[str, bytes]) -> BytesIO:
    """Make a fresh archive, so that a library sees only the parts that were checked."""
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for path, part in parts.items():
            archive.writestr(path, part)
    packed.seek(0)
    return packed
