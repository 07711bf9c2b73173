"""Find a source of words and hand it to the reader for its kind.

Each reader is imported when it is needed, so that a bundled list loads none of them.
"""

import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from printgen.base import limits
from printgen.base.errors import InputError, did_you_mean
from printgen.inputs.words.bundled import bundled_lists, read_bundled
from printgen.inputs.words.entries import TooManyWords, collect
from printgen.inputs.words.model import Reading, WordList
from printgen.inputs.words.notes import Notes

_WORKED_OUT = Reading()
_FIRST_LOOK = 1_000_000  # characters of a huge text that may already show it to be past a kit's limit


def read_source(source: str, reading: Reading = _WORKED_OUT) -> WordList:
    """Read a bundled list, a file, or standard input for "-". A bundled list ignores `reading`."""
    if source in bundled_lists():
        words = read_bundled(source)
        if os.path.isfile(source):
            return replace(words, notes=(f'Used the bundled list "{source}"; ./{source} reads the file of that name.',))
        return words
    if source == "-":
        return read_bytes(_standard_input(), "standard input", reading)
    return read_bytes(_contents(source), source, reading)


def read_bytes(data: bytes, name: str, reading: Reading = _WORKED_OUT) -> WordList:
    """Read the contents of a file without touching the disk. They decide its kind; the name only settles doubts."""
    from printgen.inputs.decoding import work_out_text
    from printgen.inputs.words.formats.file_types import json_within, refuse_other_kinds
    from printgen.inputs.words.tables import read_table

    if len(data) > limits.WORD_FILE_BYTES:
        raise InputError(
            f"{name} is larger than the limit of {limits.WORD_FILE_BYTES // 1_000_000} MB for a word file.",
            "Give a shorter list.",
            setting="words",
        )
    if not data:
        raise InputError(f"{name} is empty.", "Give a list with one entry a line.", setting="words")
    notes = Notes()
    if data.startswith((b"PK\3\4", b"PK\5\6")):
        from printgen.inputs.words.formats.spreadsheets import spreadsheet_table

        return read_table(spreadsheet_table(data, name, reading, notes), name, reading, notes)

    refuse_other_kinds(data, name)
    decoded = work_out_text(data, name, reading.encoding, reading.lang)
    if decoded.note:
        notes.add(decoded.note)
    if reading.sheet:
        notes.add("Ignored --sheet, as this is not a spreadsheet.")
    if json := json_within(decoded.text, name):
        from printgen.inputs.words.formats.json_files import json_table

        table = json_table(json, name, reading)
    else:
        from printgen.inputs.words.text import text_table

        if reading.whole_kit and len(decoded.text) > 2 * _FIRST_LOOK:
            try:
                read_table(text_table(decoded.text[:_FIRST_LOOK], name, reading, Notes()), name, reading, Notes())
            except TooManyWords:
                raise
            except InputError:
                pass  # perhaps only because the text was cut
        table = text_table(decoded.text, name, reading, notes)
    return read_table(replace(table, how=f"{decoded.encoding}, {table.how}"), name, reading, notes)


def read_entries(entries: Sequence[str], name: str, lang: str | None = None) -> WordList:
    """Clean entries that are already apart, and drop the repeats. Nothing is split, and nothing is a header."""
    numbered = ((number, entry, "") for number, entry in enumerate(entries, 1))
    return replace(collect(numbered, name, lang, Notes(), "entry"), how="listed one by one")


def _standard_input() -> bytes:
    if sys.stdin is None or sys.stdin.closed:
        return b""
    return sys.stdin.buffer.read(limits.WORD_FILE_BYTES + 1)


def _contents(source: str) -> bytes:
    """Read one byte past the limit at most: the file may be huge, or endless."""
    path = os.path.expanduser(source) if "\0" not in source else ""
    if os.path.isdir(path):
        raise InputError(f"{source} is a folder.", "Name a word file inside it.", setting="words")
    if not os.path.exists(path):
        raise _missing(source, Path(path))
    try:
        with open(path, "rb") as file:
            return file.read(limits.WORD_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(
            f"Cannot read {source}: {error.strerror}.",
            "Check its permissions, and close any program that has it open.",
            setting="words",
        ) from None


def _missing(source: str, path: Path) -> InputError:
    try:
        neighbours = [other.name for other in islice(path.parent.iterdir(), 2000)]
    except OSError:
        neighbours = []
    if path.name != source:
        guess = did_you_mean(path.name, neighbours)
        return InputError(f"There is no file {source}.", guess + "Check the name and the folder.", setting="words")
    if source.count(",") > 1:
        remedy = "Save the words in a file, and give its name."
    else:
        remedy = did_you_mean(source, [*neighbours, *bundled_lists()]) + "`printgen words list` shows the bundled ones."
    return InputError(f'There is no file or bundled list called "{source}".', remedy, setting="words")
