"""Find a source of words and hand it to the reader for its kind.

Each reader is imported when it is needed, so that a bundled list loads none of them.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from printgen.base import limits
from printgen.base.errors import InputError, did_you_mean
from printgen.inputs.words.bundled import bundled_lists, read_bundled
from printgen.inputs.words.model import WHOLE_LINES, Reading, TooManyWords, WordList

if TYPE_CHECKING:
    from printgen.inputs.words.notes import Notes
    from printgen.inputs.words.rows import Table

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
    """Read the contents of a file without touching the disk. They decide its kind; the name only settles ties."""
    if len(data) > limits.WORD_FILE_BYTES:
        raise InputError(
            f"{name} is larger than the limit of {limits.WORD_FILE_BYTES // 1_000_000} MB for a word file.",
            "Give a shorter list.",
            setting="words",
        )
    if not data:
        raise InputError(f"{name} is empty.", "Give a list with one entry a line.", setting="words")
    found = _read(data, name, reading)
    if reading.column and not found.columns and len(data) < _FIRST_LOOK:
        with suppress(InputError):
            without = _read(data, name, replace(reading, column=None))
            if (without.words, without.doubts) == (found.words, found.doubts):
                note = "--column changes nothing here, as each line is one entry. To split lines, give --separator."
                return replace(found, notes=(*found.notes, note))
    return found


def _read(data: bytes, name: str, reading: Reading) -> WordList:
    from printgen.inputs.decoding import work_out_text
    from printgen.inputs.words.formats.file_types import is_xls, refuse_other_kinds, without_chat
    from printgen.inputs.words.notes import Notes
    from printgen.inputs.words.tables import read_table
    from printgen.inputs.words.text import text_table

    notes = Notes()
    if is_xls(data) or data.startswith((b"PK\3\4", b"PK\5\6")):
        how, contents = _office_contents(data, name, reading, notes)
    else:
        refuse_other_kinds(data, name)
        decoded = work_out_text(data, name, reading.encoding, reading.lang)
        if decoded.note:
            notes.add(decoded.note)
        text = without_chat(decoded.text, notes)
        how, contents = f"{decoded.encoding}, ", _text_contents(text, name, reading, notes)
        if isinstance(contents, str) and contents is not text and reading.column != WHOLE_LINES:
            reading = replace(reading, column=None)  # it named the key that holds this text
    if isinstance(contents, str):
        if reading.whole_kit and len(contents) > 2 * _FIRST_LOOK:
            try:
                read_table(text_table(contents[:_FIRST_LOOK], name, reading, Notes()), name, reading, Notes())
            except TooManyWords:
                raise
            except InputError:
                pass  # perhaps only because the text was cut
        contents = text_table(contents, name, reading, notes)
    elif reading.separator or reading.row_separator:
        notes.add("Ignored the separators, as this file has cells of its own.")
    if reading.sheet and not contents.sheets:
        notes.add("Ignored --sheet, as this is not a spreadsheet.")
    return read_table(replace(contents, how=how + contents.how), name, reading, notes)


def _office_contents(data: bytes, name: str, reading: Reading, notes: Notes) -> tuple[str, Table | str]:
    from printgen.inputs.words.formats.archives import explained, unpack
    from printgen.inputs.words.formats.documents import Document
    from printgen.inputs.words.formats.spreadsheets import spreadsheet_table, zipped_sheets

    with explained(name):
        if not data.startswith(b"PK"):
            from printgen.inputs.words.formats.old_excel import xls_sheets

            return "", spreadsheet_table(xls_sheets(data), name, reading, notes)
        parts = unpack(data, name)
        if main := next((path for path in parts if path.startswith("word/document")), None):
            return "Word document, ", Document(parts[main]).contents(notes)
        return "", spreadsheet_table(zipped_sheets(parts), name, reading, notes)


def _text_contents(text: str, name: str, reading: Reading, notes: Notes) -> Table | str:
    """Make a table of JSON, a program or YAML. Give any other text back."""
    from printgen.inputs.words.formats.file_types import PROGRAM_SUFFIXES, is_program, is_yaml, json_within

    if any(mark and mark in text for mark in (reading.separator, reading.row_separator)):
        return text
    json, yaml = json_within(text, name), is_yaml(text, name)
    if not (json or yaml or is_program(text, name)):
        return text
    from printgen.inputs.words.formats.json_files import json_value, nested_contents
    from printgen.inputs.words.formats.programs import literals

    kind, value = "JSON", json_value(json, name) if json else None
    if value is None and yaml and not json:
        from printgen.inputs.words.formats.yaml_files import yaml_value

        kind, value = "YAML", yaml_value(text, name, notes)
    elif value is None:
        kind, value = "program", literals(text, name, notes, reading.column)
    named = name.lower().endswith(PROGRAM_SUFFIXES)
    if kind == "program" and not (named or json or reading.column) and len(str(value)) < len(text) / 10:
        return text  # a glossary with a line of code in it
    if value is None and named:
        raise InputError(f"{name} has no array of words.", "Give a list with one entry a line.", setting="words")
    return text if value is None else nested_contents(value, kind, name, reading)


def read_entries(entries: Sequence[str], name: str, lang: str | None = None, keep_case: bool = False) -> WordList:
    """Clean entries that are already apart, and drop the repeats. Nothing is split, skipped or doubted."""
    from printgen.inputs.words.entries import collect
    from printgen.inputs.words.notes import Notes

    numbered = ((number, entry, "", "", "") for number, entry in enumerate(entries, 1))
    found = collect(numbered, name, Reading(lang=lang, keep_case=keep_case), Notes(), "entry")
    return replace(found, how="listed one by one")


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
