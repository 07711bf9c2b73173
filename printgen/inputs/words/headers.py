"""Tell the title and header rows of a table from its words."""

from collections.abc import Sequence

from printgen.base.errors import InputError
from printgen.base.messages import msg, option
from printgen.inputs.words import tallies
from printgen.inputs.words.cleaning import clean, excerpt, is_latin
from printgen.inputs.words.labels import Role, is_title, label_key, role_of
from printgen.inputs.words.notes import Notes
from printgen.inputs.words.rows import MOST_COLUMNS, Row

_MOST_TITLE_ROWS = 10
_BODY_SAMPLE = 100
_VOCABULARY_ROLES = frozenset({Role.WORD, Role.MEANING, Role.LANGUAGE})


def filled(cells: Sequence[str]) -> list[str]:
    """Return the cells that are not blank."""
    return [text for cell in cells if (text := cell.strip())]


def is_number(text: str) -> bool:
    """Recognise numbers, dates, times and prices."""
    return any(map(str.isdigit, text)) and not any(map(str.isalpha, text))


def stated_header(head: list[Row], header: str, name: str, notes: Notes) -> tuple[list[str], list[Row]]:
    """Return the header that the user stated, if any, and the rows below it."""
    if header == "no":
        return [], head
    if header != "yes" and not (header.isdecimal() and len(header) < 9 and 0 < int(header) <= len(head)):
        remedy = msg("Use {yes} or {no}.", yes=option(header="yes"), no=option(header="no"))
        raise InputError(msg('{name} has no row "{row}".', name=name, row=excerpt(header)), remedy, setting="header")
    wide = any(len(filled(cells)) > 1 for _, cells in head)
    index = int(header) - 1 if header != "yes" else _title_rows(head) if wide else 0
    for _, cells in head[:index]:
        notes.skip(tallies.ABOVE_WORDS, " ".join(filled(cells)))
    return [clean(cell[:200]) for cell in head[index][1][:MOST_COLUMNS]], head[index + 1 :]


def split_off_header(head: list[Row], asked: list[str], formal: bool, notes: Notes) -> tuple[list[str], list[Row]]:
    """Return the header, if any, and the rows below it. `asked` holds the headers that the user named."""
    wanted = {label_key(name) for name in asked}
    top = [cells[:MOST_COLUMNS] for _, cells in head[:_MOST_TITLE_ROWS]]
    named = next((index for index, cells in enumerate(top) if wanted & set(map(label_key, cells))), None)
    if named is not None and _could_be_titles(head, named):
        index = named
    else:
        usual = [index for index in range(len(top)) if _is_usual_header(head, index)]
        of_vocabulary = [index for index in usual if _VOCABULARY_ROLES.intersection(map(role_of, filled(top[index])))]
        index = (of_vocabulary or usual or [_title_rows(head)])[0]  # "Name, Date" may stand above "Word, Meaning"
    for _, cells in head[:index]:
        notes.skip(tallies.ABOVE_WORDS, " ".join(filled(cells)))
    cells = head[index][1][:MOST_COLUMNS]
    labels = filled(cells)
    if index != named:
        body = head[index + 1 :][:_BODY_SAMPLE]
        is_data = len(body) > 2 and all(row[0] == cells[0] != "" for _, row in body[:3])  # "English,French,cat,chat"
        if is_data or not (_is_usual_header(head, index) or _stands_out(cells, body, formal)):
            return [], head[index:]
        roles = [role for label in labels if (role := role_of(label))]
        if len(set(roles)) < 2 and roles.count(Role.LANGUAGE) < 2:  # "word" and "word, mot" could be vocabulary
            note = msg('Skipped "{text}" as a header.', text=excerpt(", ".join(labels), 50))
            notes.add(note)
            notes.first_skip = notes.first_skip or note
    return [clean(cell[:200]) for cell in cells], head[index + 1 :]


def _gap_before(head: list[Row], index: int) -> bool:
    return index < len(head) and head[index][0] > head[index - 1][0] + 1


def _could_be_titles(head: list[Row], index: int) -> bool:
    """Tell whether the rows above this one are sparser than it, or set apart from it."""
    width = len(filled(head[index][1]))
    set_apart = _gap_before(head, index) and not _gap_before(head, index + 1)
    above = (filled(cells) for _, cells in head[:index])
    titles = all(len(row) < width or row[0].endswith(":") or is_title(row[0]) for row in above)
    return titles or (set_apart and (width > 1 or index <= 3))


def _is_usual_header(head: list[Row], index: int) -> bool:
    labels = filled(head[index][1][:MOST_COLUMNS])
    roles = [role for label in labels if (role := role_of(label))]
    if len(labels) == 1:
        alone = all(len(filled(cells)) == 1 for _, cells in head[index + 1 : index + 4])
        # In a wider table, one label is a title unless it heads the words beside an index column.
        usual = roles == [Role.WORD] and (alone or not head[index][1][0].strip())
    else:
        of_vocabulary = _VOCABULARY_ROLES.intersection(roles)
        # "back, dos" and "the, la, le" are vocabulary: half of the labels must be known, and not by accident.
        spelled_out = any(len(label) > 2 or not label.isascii() for label in labels if role_of(label) in of_vocabulary)
        usual = len(roles) == len(labels) or len(roles) > 2 or (spelled_out and 3 * len(roles) >= len(labels))
    return usual and _could_be_titles(head, index)


def _title_rows(head: list[Row]) -> int:
    """Count the rows of one cell above a table that has none further down, or the title above a plain list."""
    widths = [len(filled(cells)) for _, cells in head]
    lone = next((index for index, width in enumerate(widths) if width > 1), len(widths))
    body = widths[lone:]
    if lone <= min(_MOST_TITLE_ROWS, len(body)) and body.count(1) <= len(body) // 20:
        return lone
    return int(len(head) > 2 and widths[0] == 1 and is_title(filled(head[0][1])[0]))


def _stands_out(cells: Sequence[str], body: list[Row], formal: bool) -> bool:
    """Recognise an unusual header by how it differs from the cells below it."""
    if len(body) < 2:
        return False
    columns = [
        (label, below)
        for index, cell in enumerate(cells[:50])
        if (label := cell.strip()[:200])
        and (below := filled([row[index][:200] for _, row in body if index < len(row)]))
    ]
    if not columns or any(is_number(label) or len(label) > 40 for label, _ in columns):
        return False
    if len(columns) == 1:
        label, below = columns[0]
        role = role_of(label) if len(label) > 2 else None
        # "Spanish" heads a column of a spreadsheet, unless that is a list of languages.
        return (
            formal and role in (Role.LANGUAGE, Role.MAYBE_WORD, Role.MEANING) and role not in map(role_of, below[:10])
        )
    over_numbers = any(all(map(is_number, below)) for _, below in columns)
    over_other_script = any(label.isascii() and all(max(cell) > "\u036f" for cell in below) for label, below in columns)
    # A teacher heads both columns in the class's own script, even the one that holds English.
    over_latin = any(not is_latin(label) and len(below) > 3 and all(map(is_latin, below)) for label, below in columns)
    capitals = all(label[0].isupper() for label, _ in columns) and any(_lower_case(below) for _, below in columns)
    keys = any("_" in label and label.isidentifier() and "_" not in "".join(below) for label, below in columns)
    return keys or over_numbers or over_other_script or over_latin or capitals


def _lower_case(cells: list[str]) -> bool:
    return len(cells) >= 4 and sum(cell[0].islower() for cell in cells) >= 0.95 * len(cells)
