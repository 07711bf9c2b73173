"""What a reader is asked, and what it gives back."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

# Two values of `Reading.column` that overrule the guessed layout.
EVERY_CELL = "all"
WHOLE_LINES = "lines"

MOST_COLUMNS = 200  # that are looked at when one is chosen


@dataclass(frozen=True)
class Reading:
    """What the user said about how to read a file. Whatever is None is worked out."""

    column: str | None = None  # a header, a JSON key, or a number from 1
    sheet: str | None = None  # a name, or a number from 1
    encoding: str | None = None
    lang: str | None = None
    definitions: str | None = None  # a column, like `column`
    whole_kit: bool = False  # every word is to be printed, so stop at once past a kit's limit


@dataclass(frozen=True)
class Column:
    """A column that the user could choose."""

    number: int
    header: str | None
    samples: tuple[str, ...]


@dataclass(frozen=True)
class WordList:
    """The entries of one source, in their own spelling and order, and an account of how they were read."""

    name: str
    words: tuple[str, ...]
    definitions: Mapping[str, str] = field(default_factory=dict)
    how: str = ""
    notes: tuple[str, ...] = ()
    repeats: tuple[str, ...] = ()
    columns: tuple[Column, ...] = ()
    column: int | None = None
    sheets: tuple[str, ...] = ()
    bundled: bool = False
    lang: str | None = None


Row = tuple[int, Sequence[str]]  # its number in the file, and its cells


@dataclass(frozen=True)
class Table:
    """What every reader makes of its kind of file. A plain list has one column."""

    how: str
    rows: Iterable[Row]  # read once; notes may still come up meanwhile
    long_rows: Iterable[Row] = ()  # of a big file, to find an overlong entry without waiting for all the rest
    place: str = "line"  # what a row's number counts
    headers: Sequence[str] | None = None  # None: look for a header row; empty: there is none
    formal: bool = False  # made by a program that is likely to write a header, even over one column
    bookkeeping: frozenset[int] = frozenset()  # indexes of columns that never hold the words
    without_markup: Callable[[str], str] = str
    reformatted: Container[str] = ()  # cells that may look otherwise in the program that made the file
    sheets: tuple[str, ...] = ()
