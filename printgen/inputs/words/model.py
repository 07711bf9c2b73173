"""What a reader is asked, and what it gives back."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

# Two values of `Reading.column` that overrule the guessed layout.
EVERY_CELL = "all"
WHOLE_LINES = "lines"


@dataclass(frozen=True)
class Reading:
    """What the user said about how to read a file. Whatever is None is worked out."""

    column: str | None = None  # a header, a JSON key, or a number from 1
    sheet: str | None = None  # a name, or a number from 1
    encoding: str | None = None
    lang: str | None = None
    definitions: str | None = None  # a column, like `column`
    whole_kit: bool = False  # every word is to be printed, so stop at once past a kit's limit

    def without(self, setting: str | None) -> "Reading | None":
        """Drop the column, sheet or definitions that an error blames. Return None if it blames something else."""
        if setting not in ("column", "sheet", "definitions") or getattr(self, setting) is None:
            return None
        dropped: dict[str, Any] = {setting: None}
        return replace(self, **dropped)


class Column(NamedTuple):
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
