"""What every reader makes of its kind of file."""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

MOST_COLUMNS = 200  # that are looked at when one is chosen

Row = tuple[int, Sequence[str]]  # its number in the file, and its cells


@dataclass(frozen=True)
class Table:
    """Rows of cells. A plain list has one column."""

    how: str
    rows: Iterable[Row]  # read once; notes may still come up meanwhile
    long_rows: Iterable[Row] = ()  # of a big file, to find an overlong entry without waiting for all the rest
    place: str = "line"  # what a row's number counts
    headers: Sequence[str] | None = None  # None: look for a header row; empty: there is none
    formal: bool = False  # made by a program that is likely to write a header, even over one column
    bookkeeping: frozenset[int] = frozenset()  # indexes of columns that never hold the words
    without_markup: Callable[[str], str] = str
    reformatted: Container[str] = ()  # cells that may look otherwise in the program that made the file
    unformatted: Container[str] = ()  # and those that surely do
    sheets: tuple[str, ...] = ()
    separator: str = ""  # that a last cell may hold unquoted
    nested: bool = False  # JSON and its kin, whose rows need not have the same cells


class Sheet(NamedTuple):
    name: str
    visible: bool
    height: int
    values: Callable[[], list[list[Any]]]
    unformatted: set[str]  # numbers whose format could not be applied
