"""The one guard in front of every zip that a user brings: spreadsheets, documents and recipes."""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo


class DamagedZip(Exception):
    """A zip that cannot be read. Each reader words these three for its own kind of file."""


class LockedZip(DamagedZip):
    """One that needs a password."""


class SwollenZip(DamagedZip):
    """One that unpacks to more than its reader allows."""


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
        raise SwollenZip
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
