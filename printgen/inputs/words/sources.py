"""Find a source of words and hand it to the reader for its kind."""

import sys
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from printgen.errors import InputError
from printgen.inputs.decoding import decode
from printgen.inputs.words.bundled import bundled_lists, read_bundled
from printgen.inputs.words.model import Reading, WordList
from printgen.spelling import identity

_WORKED_OUT = Reading()


def read_source(source: str, reading: Reading = _WORKED_OUT) -> WordList:
    """Read a bundled list, a file, or standard input for "-"."""
    if source in bundled_lists():
        return read_bundled(source)
    try:
        data = sys.stdin.buffer.read() if source == "-" else Path(source).read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {source}: {error.strerror}.", "Check the name.", setting="words") from None
    return read_bytes(data, source, reading)


def read_bytes(data: bytes, name: str, reading: Reading = _WORKED_OUT) -> WordList:
    """Read the contents of a file without touching the disk."""
    return read_entries(decode(data, name, reading.encoding, reading.lang)[0].splitlines(), name, reading.lang)


def read_entries(entries: Sequence[str], name: str, lang: str | None = None) -> WordList:
    """Clean entries that are already apart, and drop the repeats."""
    words: dict[str, str] = {}
    for entry in entries:
        if word := unicodedata.normalize("NFC", " ".join(entry.split())):
            words.setdefault(identity(word, lang), word)
    return WordList(name, tuple(words.values()), how="one entry a line")
