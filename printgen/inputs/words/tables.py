"""Make a word list of a table: find its header, choose its columns and walk its rows."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, pairwise

from printgen.base.errors import InputError
from printgen.inputs.words.cleaning import clean
from printgen.inputs.words.columns import Profile, describe, is_grid, likeliest, named_column, profiles
from printgen.inputs.words.entries import Entry, collect
from printgen.inputs.words.headers import filled, is_number, split_off_header
from printgen.inputs.words.model import EVERY_CELL, WHOLE_LINES, Reading, WordList
from printgen.inputs.words.notes import Notes
from printgen.inputs.words.rows import Row, Table

_TOTALS = ("Total", "TOTAL", "Grand Total", "Sum", "Summe", "Totale")
_HEAD_ROWS = 1000  # guesses rest on these, so that the rest is read once and need not be kept


def read_table(table: Table, name: str, reading: Reading, notes: Notes) -> WordList:
    """Take the words, and their definitions if asked, from a table."""
    rows = iter(table.rows)
    head = list(islice((row for row in rows if any(map(clean, row[1]))), _HEAD_ROWS))
    headers = table.headers or []
    if head and table.headers is None:
        asked = [column for column in (reading.column, reading.definitions) if column and not _is_position(column)]
        headers, head = split_off_header(head, asked, table.formal, notes)
    if not head:
        raise no_words(name, notes)

    found = profiles(table, headers, head)
    words, definitions = _choose(found, headers, head, name, reading, notes)
    body: Iterable[Row] = chain(head, rows)
    if table.headers is None and len(filled(headers)) > 1:
        body = _without_report_rows(body, headers, notes)

    def gather(some_rows: Iterable[Row], notes: Notes) -> WordList:
        every_cell = ((number, cell, "") for number, cells in some_rows for cell in cells)
        entries = _down_column(some_rows, head, words, definitions, notes) if words else every_cell
        return collect(entries, name, reading.lang, notes, table.place, table.without_markup, reading.whole_kit)

    if table.long_rows:  # only for the error that they may raise
        gather((row for row in table.long_rows if row[0] >= head[0][0]), Notes())
    result = gather(body, notes)
    if not result.words:
        raise no_words(name if words is None or len(found) < 2 else f"Column {describe([words])} of {name}", notes)
    for word in result.words if definitions or table.reformatted else ():
        if definitions and word not in result.definitions:
            notes.tally("Found no definition for {}", "word", word)
        if word in table.reformatted:
            notes.tally("Read {} without the spreadsheet's date or number format", "cell", word)
    return replace(
        result,
        how=table.how,
        notes=notes.sentences(),
        columns=tuple(profile.column for profile in found) if len(found) > 1 and len(head) + bool(headers) > 1 else (),
        column=words.column.number if words and len(found) > 1 else None,
        sheets=table.sheets,
    )


def no_words(what: str, notes: Notes) -> InputError:
    """Word the error for a source of which nothing is left."""
    skipped = next((f" ({note[0].lower()}{note[1:-1]})" for note in notes.sentences() if note.startswith("Skip")), "")
    return InputError(f"{what} has no words{skipped}.", "Give a list with one entry a line.", setting="words")


def _is_position(column: str) -> bool:
    column = column.strip()
    return column.isdigit() or column in (EVERY_CELL, WHOLE_LINES) or (len(column) == 1 and "A" <= column <= "Z")


def _choose(
    found: list[Profile], headers: Sequence[str], head: list[Row], name: str, reading: Reading, notes: Notes
) -> tuple[Profile | None, Profile | None]:
    """Return the columns of the words (None for every cell) and of the definitions."""
    definitions = named_column(reading.definitions, found, name, "definitions") if reading.definitions else None
    candidates = [profile for profile in found if profile is not definitions]
    if reading.column in (EVERY_CELL, WHOLE_LINES) and reading.column not in headers:
        if not definitions:
            return None, None
        candidates = []
    elif reading.column:
        words = named_column(reading.column, found, name, "column")
        if words is not definitions:
            return words, definitions
        candidates = []
    if not candidates:
        raise InputError(
            f"The words and the definitions of {name} would be the same cells.",
            f"Give each a column of its own. It has: {describe(found)}.",
            setting="definitions",
        )
    if not definitions and is_grid(headers, head, found):
        if len(head) > 1:
            notes.add("Took every cell as an entry; if this is a table, choose a column with --column.")
        return None, None
    words = likeliest(candidates, reading.lang)
    if others := [profile for profile in candidates if profile is not words and profile.wordlike]:
        alike = all(profile.wordlike > 0.8 for profile in found)
        every = f", or {EVERY_CELL}" if alike and not headers and not definitions else ""
        notes.add(f"Used column {describe([words])}; --column can choose {describe(others)}{every}.")
    return words, definitions


def _without_report_rows(rows: Iterable[Row], headers: Sequence[str], notes: Notes) -> Iterator[Row]:
    """Drop a header that comes again, as on each page of a report, and a total in the last row."""
    labels = filled(headers)
    for (number, cells), (after, _) in pairwise(chain(rows, [(0, ())])):
        texts = filled(cells)
        if texts == labels:
            notes.tally("Skipped {}", "repeated header", ", ".join(labels))
        elif not after and texts and texts[0] in _TOTALS and all(map(is_number, texts[1:])):
            notes.add(f'Skipped the last row, "{texts[0]}".')
        else:
            yield number, cells


def _down_column(
    body: Iterable[Row], head: list[Row], words: Profile, definitions: Profile | None, notes: Notes
) -> Iterator[Entry]:
    """Yield the cells of one column, and note rows that lack their word or have nothing else."""
    index = words.column.number - 1
    definition = definitions.column.number - 1 if definitions else None
    with_word = [cells for _, cells in head if index < len(cells) and cells[index].strip()]
    beside = {other for cells in with_word for other, cell in enumerate(cells) if other != index and cell.strip()}
    seldom_alone = sum(len(filled(cells)) > 1 for cells in with_word) >= 0.8 * len(with_word) and not definitions
    for number, cells in body:
        if index < len(cells) and (cell := cells[index]).strip():
            if seldom_alone and len(filled(cells)) == 1:
                notes.tally("Kept {} with nothing beside it, which may be a heading", "entry", cell)
            yield number, cell, cells[definition] if definition is not None and definition < len(cells) else ""
        elif any(other in beside and cell.strip() for other, cell in enumerate(cells)):
            notes.tally(f"Skipped {{}} with nothing in column {index + 1}", "row", " ".join(filled(cells)))
