"""The wording of each doubt."""

from printgen.base.notices import Level, Notice
from printgen.inputs.words.model import WHOLE_LINES

_FIX = "Correct or delete whatever is not meant for a card."
_SPLIT = f"Name what follows each word with --separator, or keep them whole with --column {WHOLE_LINES}."


def _sign(cause: str, remedy: str = _FIX, setting: str = "words") -> Notice:
    """Word a doubt. The braces stand for "3 entries", and examples follow."""
    return Notice(cause, remedy, setting, Level.DOUBT)


def shared(mark: str) -> Notice:
    """Word the doubt about a mark that most entries have."""
    named = "a space" if mark == " " else f'"{mark}"'
    remedy = f'If it ends the word, give --separator "{mark}"; if not, --column {WHOLE_LINES}.'
    return _sign(f"{{}} with {named} inside, as if a meaning followed", remedy, "separator")


# What only a reader can see.
LEFT_OUT = _sign("{} outside the list or table may be words, but got no card", "Move any words into the list.")
JOINED = _sign("{} without a tab went into the definition above", "Put a tab after any that is a word.")
SPLIT_AT_AND = _sign('{} at the end of a line became two, at the "and"', "If it is one, put it in double quotes.")
LAST_TWO = _sign("{} at the end of a line may be two", "If so, put a comma between them.")
NOT_YAML = _sign("it is not valid YAML, so it was read as plain text; see {}", "Correct that line.")
UNUSED = _sign("{} in other columns got no card", "Take them too with --column all, or name a --column.", "column")
MIXED = _sign("{} may be translations, as every cell was taken", "Name a --column, or confirm --column all.", "column")
OTHER_TABLE = _sign("{} may head a table with other columns", "Give every table the same columns.")
GROUPS = _sign("{} got no card, though there are nearly as many as words", "If those are the words, list only them.")
KEYS = _sign("{} got no card, though each heads only a few words", "Name a --column.", "column")
SHEETS = _sign("other sheets have lists too, which got no card", "Name a --sheet, or copy all into one.", "sheet")
SEVERAL_LINES = _sign("{} had several lines, which are now one", "Move all but the word to another column.")
UNFORMATTED = _sign("{} may look otherwise in the spreadsheet", "Retype each as text, after an apostrophe.")

# What the entries themselves show.
GARBLED = _sign("{} garbled by a wrong encoding", "Save the original as UTF-8, or give --encoding.", "encoding")
CODE = _sign("{} with code or markup")
UNBALANCED = _sign("{} with half a pair of brackets or quotes, as if cut in two", _SPLIT, "separator")
HEADING = _sign("{} more like a heading, a date or a remark than the rest")
NUMBER = _sign("{} with a number in front")
COUNTED = _sign("{} with a number behind, like a count", 'If it is no part of them, give --separator " ".', "separator")
HEADER = _sign("{} at the top may be a header", "Settle it with --header yes or --header no.", "header")
SEVERAL = _sign("{} may be several words, or a word with its meaning", _SPLIT, "separator")
ALONE = _sign("{} with nothing in the next column, like a heading or the rest of a line")
SCRIPT = _sign("{} in another script than the rest, like a heading or a translation")
NO_WORD = _sign("{} got no card, with nothing in the words' column", "Check --column.", "column")
TURNS = _sign("{} on every other line may be meanings", "If so, give --column 1; if not, --column lines.", "column")
REPEATED = _sign("{} came up again and again, like a label", "Give --column, or --separator and --row-separator.")
