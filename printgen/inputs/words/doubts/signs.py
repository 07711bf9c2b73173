"""The wording of each doubt. `doubts_about` fills in the source's name, the count and the examples."""

from printgen.base.messages import Field, Message, msg, option, plural
from printgen.base.notices import Level, Notice
from printgen.inputs.words.model import EVERY_CELL, WHOLE_LINES

_COLUMN, _SEPARATOR = Field("column"), Field("separator")
_ALL, _LINES = option(column=EVERY_CELL), option(column=WHOLE_LINES)
_FIX = msg("Correct or delete whatever is not meant for a card.")
_SPLIT = msg(
    "Name what follows each word with {field}, or keep them whole with {lines}.", field=_SEPARATOR, lines=_LINES
)


def _sign(cause: Message, remedy: Message = _FIX, setting: str = "words") -> Notice:
    return Notice(cause, remedy, setting, Level.DOUBT)


def shared(mark: str) -> Notice:
    """Make the doubt about a mark that most entries have."""
    split = option(separator="space" if mark == " " else mark)
    remedy = msg("If it ends the word, use {split}; if not, {lines}.", split=split, lines=_LINES)
    return _sign(_SHARED_SPACE if mark == " " else _SHARED_MARK.filled(mark=mark), remedy, "separator")


_SHARED_SPACE = plural(
    "{name}: {count} entry with a space inside, as if a meaning followed: {examples}.",
    "{name}: {count} entries with a space inside, as if a meaning followed: {examples}.",
    0,
)
_SHARED_MARK = plural(
    '{name}: {count} entry with "{mark}" inside, as if a meaning followed: {examples}.',
    '{name}: {count} entries with "{mark}" inside, as if a meaning followed: {examples}.',
    0,
)

# Doubts that come up while a file is read.
LEFT_OUT = _sign(
    plural(
        "{name}: {count} entry outside the list or table may be a word, but got no card: {examples}.",
        "{name}: {count} entries outside the list or table may be words, but got no card: {examples}.",
        0,
    ),
    msg("Move any words into the list."),
)
JOINED = _sign(
    plural(
        "{name}: {count} entry without a tab went into the definition above: {examples}.",
        "{name}: {count} entries without a tab went into the definition above: {examples}.",
        0,
    ),
    msg("Put a tab after any that is a word."),
)
SPLIT_AT_AND = _sign(
    plural(
        '{name}: {count} entry at the end of a line became two, at the "and": {examples}.',
        '{name}: {count} entries at the end of a line became two, at the "and": {examples}.',
        0,
    ),
    msg("If it is one, put it in double quotes."),
)
LAST_TWO = _sign(
    plural(
        "{name}: {count} entry at the end of a line may be two: {examples}.",
        "{name}: {count} entries at the end of a line may be two: {examples}.",
        0,
    ),
    msg("If so, put a comma between them."),
)
NOT_YAML = _sign(
    msg("{name}: it is not valid YAML, so it was read as plain text; see {examples}."), msg("Correct that line.")
)
UNUSED = _sign(
    plural(
        "{name}: {count} entry in other columns got no card: {examples}.",
        "{name}: {count} entries in other columns got no card: {examples}.",
        0,
    ),
    msg("Take them too with {all}, or choose one column with {field}.", all=_ALL, field=_COLUMN),
    "column",
)
MIXED = _sign(
    plural(
        "{name}: {count} entry may be a translation, as every cell was taken: {examples}.",
        "{name}: {count} entries may be translations, as every cell was taken: {examples}.",
        0,
    ),
    msg("Choose one column with {field}, or confirm {all}.", all=_ALL, field=_COLUMN),
    "column",
)
OTHER_TABLE = _sign(
    plural(
        "{name}: {count} entry may head a table with other columns: {examples}.",
        "{name}: {count} entries may head a table with other columns: {examples}.",
        0,
    ),
    msg("Give every table the same columns."),
)
GROUPS = _sign(
    plural(
        "{name}: {count} entry got no card, though there are nearly as many as words: {examples}.",
        "{name}: {count} entries got no card, though there are nearly as many as words: {examples}.",
        0,
    ),
    msg("If those are the words, list only them."),
)
KEYS = _sign(
    plural(
        "{name}: {count} entry got no card, though it heads only a few words: {examples}.",
        "{name}: {count} entries got no card, though each heads only a few words: {examples}.",
        0,
    ),
    msg("Choose a column with {field}.", field=_COLUMN),
    "column",
)
SHEETS = _sign(
    msg("{name}: other sheets have lists too, which got no card: {examples}."),
    msg("Choose one with {field}, or copy all into one.", field=Field("sheet")),
    "sheet",
)
SEVERAL_LINES = _sign(
    plural(
        "{name}: {count} entry had several lines, which are now one: {examples}.",
        "{name}: {count} entries had several lines, which are now one: {examples}.",
        0,
    ),
    msg("Move all but the word to another column."),
)
UNFORMATTED = _sign(
    plural(
        "{name}: {count} entry may look otherwise in the spreadsheet: {examples}.",
        "{name}: {count} entries may look otherwise in the spreadsheet: {examples}.",
        0,
    ),
    msg("Retype each as text, after an apostrophe."),
)

# Doubts about the entries themselves.
GARBLED = _sign(
    plural(
        "{name}: {count} entry garbled by a wrong encoding: {examples}.",
        "{name}: {count} entries garbled by a wrong encoding: {examples}.",
        0,
    ),
    msg("Save the original as UTF-8, or name its encoding with {field}.", field=Field("encoding")),
    "encoding",
)
CODE = _sign(
    plural(
        "{name}: {count} entry with code or markup: {examples}.",
        "{name}: {count} entries with code or markup: {examples}.",
        0,
    )
)
UNBALANCED = _sign(
    plural(
        "{name}: {count} entry with half a pair of brackets or quotes, as if cut in two: {examples}.",
        "{name}: {count} entries with half a pair of brackets or quotes, as if cut in two: {examples}.",
        0,
    ),
    _SPLIT,
    "separator",
)
HEADING = _sign(
    plural(
        "{name}: {count} entry more like a heading, a date or a remark than the rest: {examples}.",
        "{name}: {count} entries more like a heading, a date or a remark than the rest: {examples}.",
        0,
    )
)
NUMBER = _sign(
    plural(
        "{name}: {count} entry with a number in front: {examples}.",
        "{name}: {count} entries with a number in front: {examples}.",
        0,
    )
)
COUNTED = _sign(
    plural(
        "{name}: {count} entry with a number behind, like a count: {examples}.",
        "{name}: {count} entries with a number behind, like a count: {examples}.",
        0,
    ),
    msg("If it is no part of them, use {split}.", split=option(separator="space")),
    "separator",
)
HEADER = _sign(
    plural(
        "{name}: {count} entry at the top may be a header: {examples}.",
        "{name}: {count} entries at the top may be a header: {examples}.",
        0,
    ),
    msg("Settle it with {yes} or {no}.", yes=option(header="yes"), no=option(header="no")),
    "header",
)
SEVERAL = _sign(
    plural(
        "{name}: {count} entry may be several words, or a word with its meaning: {examples}.",
        "{name}: {count} entries may be several words, or a word with its meaning: {examples}.",
        0,
    ),
    _SPLIT,
    "separator",
)
ALONE = _sign(
    plural(
        "{name}: {count} entry with nothing in the next column, like a heading or the rest of a line: {examples}.",
        "{name}: {count} entries with nothing in the next column, like a heading or the rest of a line: {examples}.",
        0,
    )
)
SCRIPT = _sign(
    plural(
        "{name}: {count} entry in another script than the rest, like a heading or a translation: {examples}.",
        "{name}: {count} entries in another script than the rest, like a heading or a translation: {examples}.",
        0,
    )
)
NO_WORD = _sign(
    plural(
        "{name}: {count} entry got no card, with nothing in the words' column: {examples}.",
        "{name}: {count} entries got no card, with nothing in the words' column: {examples}.",
        0,
    ),
    msg("Check {field}.", field=_COLUMN),
    "column",
)
TURNS = _sign(
    plural(
        "{name}: {count} entry on every other line may be a meaning: {examples}.",
        "{name}: {count} entries on every other line may be meanings: {examples}.",
        0,
    ),
    msg("If so, use {first}; if not, {lines}.", first=option(column="1"), lines=_LINES),
    "column",
)
REPEATED = _sign(
    plural(
        "{name}: {count} entry came up again and again, like a label: {examples}.",
        "{name}: {count} entries came up again and again, like a label: {examples}.",
        0,
    ),
    msg("Use {column}, or {separator} and {rows}.", column=_COLUMN, separator=_SEPARATOR, rows=Field("row_separator")),
)
