"""What a reader is asked, and what it gives back."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from printgen.base import limits
from printgen.base.errors import InputError
from printgen.base.messages import NOTHING, Field, Message, Option, msg
from printgen.base.notices import Notice
from printgen.base.spelling import plain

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
    separator: str | None = None  # between a word and what stands beside it
    row_separator: str | None = None
    header: str | None = None  # "yes", "no", or the number of the header among the rows of `WordList.grid`
    readings: str | None = None  # a column, like `column`
    pictures: bool = False  # a column headed "picture" holds each word's picture
    keep_case: bool = False  # CO and Co are two entries

    def taking(self, offer: Option) -> "Reading":
        """Apply a doubt's remedy, in which a space is spelt out as one would type it."""
        values: dict[str, Any] = {key: " " if (key, to) == ("separator", "space") else to for key, to in offer.values}
        return replace(self, whole_kit=False, **values)

    def without(self, setting: str | None) -> "Reading | None":
        """Drop the column or sheet that an error blames. Return None if it blames something else."""
        if setting not in ("column", "sheet", "definitions", "readings") or getattr(self, setting) is None:
            return None
        dropped: dict[str, Any] = {setting: None}
        return replace(self, **dropped)


class TooManyWords(InputError):
    """More words than one kit can hold."""

    @classmethod
    def among(cls, name: str) -> "TooManyWords":
        cause = msg("{name} has more words than the limit of {limit} in a kit.", name=name, limit=limits.WORDS)
        return cls(cause, msg("Let the seed choose some of them with {field}.", field=Field("count")), setting="words")


class Column(NamedTuple):
    """A column that the user could choose."""

    number: int
    header: str | None
    samples: tuple[str, ...]


class Grid(NamedTuple):
    """The top of a file as cells, and what was taken from it. Rows and columns count from 1."""

    rows: tuple[tuple[str, ...], ...]  # all equally wide; long cells are cut
    header: int | None  # the row that was taken for the header
    first: int  # the first row with a word
    fixed_header: bool  # the format names its columns itself, as JSON does, so `Reading.header` has no say
    words: int | None  # the column; None for every cell
    definitions: int | None
    readings: int | None
    pictures: int | None


@dataclass(frozen=True)
class WordList:
    """The entries of one source, in their own spelling and order, and an account of how they were read."""

    name: str
    words: tuple[str, ...]
    definitions: Mapping[str, str] = field(default_factory=dict)
    how: Message = NOTHING
    notes: tuple[Message, ...] = ()
    repeats: tuple[str, ...] = ()
    columns: tuple[Column, ...] = ()
    column: int | None = None
    sheets: tuple[str, ...] = ()
    bundled: bool = False
    is_altered: bool = False  # bundled, but its name alone would not give these words again
    lang: str | None = None
    readings: Mapping[str, str] = field(default_factory=dict)  # a column's cell, or Anki's brackets: 食[た]べ 物[もの]
    pictures: Mapping[str, str] = field(default_factory=dict)  # the cell as typed
    concepts: Mapping[str, str] = field(default_factory=dict)  # the lexicon's id, where a word's sense is known
    doubts: tuple[Notice, ...] = ()
    grid: Grid | None = None
    suspects: Mapping[Notice, Collection[str]] = field(default_factory=dict)  # the entries behind each doubt
    remarks: tuple[Message, ...] = ()  # what a topic was taken to mean

    def doubts_left(self, corrected: Collection[str]) -> tuple[Notice, ...]:
        """Give the doubts without the entries that the user has struck out or corrected."""
        from printgen.inputs.words.cleaning import clean
        from printgen.inputs.words.notes import doubts_about

        gone = set(map(plain, corrected))
        left = {
            sign: [text for text in texts if plain(clean(text)) not in gone] for sign, texts in self.suspects.items()
        }
        return doubts_about(self.name, left)
