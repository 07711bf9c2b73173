"""Read the bytes of a file that a user names, or of standard input for "-"."""

import os
import sys
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from printgen.base.errors import InputError
from printgen.base.messages import Message, did_you_mean, msg


def name_of(source: str) -> str:
    return "standard input" if source == "-" else source


def contents_of(source: str, limit: int, setting: str | None = None) -> bytes:
    """Read one byte past the limit at most: the file may be huge, or endless."""
    if source == "-":
        return b"" if sys.stdin is None or sys.stdin.closed else sys.stdin.buffer.read(limit + 1)
    path = os.path.expanduser(source) if "\0" not in source else ""
    if os.path.isdir(path):
        raise InputError(msg("{name} is a folder.", name=source), msg("Name a file inside it."), setting=setting)
    if not os.path.exists(path):
        advice = "Save the page as a file first." if "://" in source else "Check the name and the folder."
        remedy = nearest_file(Path(path)) + msg("Choose it again.").in_terminal(advice)
        raise InputError(msg("There is no file {name}.", name=source), remedy, setting=setting)
    try:
        with open(path, "rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise InputError(
            msg("Cannot read {name}: {reason}.", name=source, reason=error.strerror),
            msg("Check its permissions, and close any program that has it open."),
            setting=setting,
        ) from None


def nearest_file(path: Path, others: Iterable[str] = ()) -> Message:
    """Suggest a file of a similar name in the same folder, or one of some other names."""
    try:
        neighbours = [other.name for other in islice(path.parent.iterdir(), 2000)]
    except OSError:
        neighbours = []
    return did_you_mean(path.name, [*neighbours, *others])
