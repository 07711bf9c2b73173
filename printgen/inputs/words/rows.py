"""What every reader makes of its kind of file."""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass, replace

from printgen.base.messages import Message, msg

MOST_COLUMNS = 200  # that are looked at when one is chosen

# What a row's number counts, for an error to point at.
LINE, ROW = msg("line {number} of {name}"), msg("row {number} of {name}")
ITEM, CARD, ENTRY = msg("item {number} of {name}"), msg("card {number} of {name}"), msg("entry {number} of {name}")

Row = tuple[int, Sequence[str]]  # its number in the file, and its cells


@dataclass(frozen=True)
class Table:
    """Rows of cells. A plain list has one column."""

    how: Message
    rows: Iterable[Row]  # read once; notes may still come up meanwhile
    long_rows: Iterable[Row] = ()  # a big file's long rows, so that an overlong entry is refused at once
    place: Message = LINE
    headers: Sequence[str] | None = None  # None: look for a header row; empty: there is none
    formal: bool = False  # made by a program that is likely to write a header, even over one column
    bookkeeping: frozenset[int] = frozenset()  # indexes of columns that never hold the words
    without_markup: Callable[[str], str] = str
    reformatted: Container[str] = ()  # cells that may look otherwise in the program that made the file
    unformatted: Container[str] = ()  # cells that surely look otherwise there
    sheets: tuple[str, ...] = ()
    separator: str = ""  # the mark between cells, which the last cell may also hold unquoted
    loose: bool = False  # typed with commas, so its columns may be no more than a few words to a line
    nested: bool = False  # from JSON, YAML or a program, whose rows need not have the same cells

    def within(self, outer: Message) -> "Table":
        """Say what the table was found in, such as a Word document."""
        # Translators: two labels in a row, as in "Word document, table".
        return replace(self, how=msg("{outer}, {inner}", outer=outer, inner=self.how))
