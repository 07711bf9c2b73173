"""Read the text exports of Anki and Quizlet."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from printgen.inputs.words.cells import Line, lines_of, split_cells
from printgen.inputs.words.formats.markup import has_html, without_html
from printgen.inputs.words.rows import Row, Table

_DIRECTIVE = r"#(separator|html|columns|tags|deck|notetype|if matches|[a-z ]{1,20} column):(.*)\n"
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_BOOKKEEPING = ("guid column", "notetype column", "deck column", "tags column")


def anki_table(text: str) -> Table | None:
    """Read a file that starts with Anki's directives, such as "#separator:tab"."""
    directives = {}
    start = 0
    while match := re.compile(_DIRECTIVE).match(text, start):
        directives[match[1]] = match[2]
        start = match.end()
    if not directives.keys() & {"separator", "html", "columns", *_BOOKKEEPING}:
        return None
    sample = text[start : start + 20_000]
    named = directives.get("separator", "")
    # A spreadsheet that saved the file again has padded the directives with its own separator.
    separator = _SEPARATORS.get(_bare(named), named[:1]) or next((mark for mark in "\t|;," if mark in sample), "\t")
    numbers = [_bare(directives.get(key, ""))[:6] for key in _BOOKKEEPING]
    lines = lines_of("\n" * text.count("\n", 0, start) + text[start:])
    return Table(
        "Anki export",
        ((number, split_cells(line, separator)) for number, line in lines),
        headers=split_cells(directives["columns"], separator) if "columns" in directives else (),
        bookkeeping=frozenset(int(number) - 1 for number in numbers if number.isdecimal()),
        without_markup=without_html if _bare(directives.get("html", "")) == "true" or has_html(sample) else str,
    )


def _bare(value: str) -> str:
    return value.strip(" \t,;").lower()


def cards_on_one_line(line: str) -> list[list[str]] | None:
    """Split Quizlet's export with a semicolon between cards: "cat,chat;dog,chien"."""
    cards = [card for card in line.split(";") if card.strip()]
    for mark in ("\t", ",", " - ", ":", "="):
        if len(cards) > 1 and sum(card.count(mark) == 1 for card in cards) >= 0.8 * len(cards):
            return [card.split(mark, 1) for card in cards]
    return None


def is_two_line_cards(head: list[Line]) -> bool:
    """Recognise what copying a set's page gives: a term, its definition below it, then a blank line."""
    gaps = [after > before + 1 for (before, _), (after, _) in pairwise(head)]
    return len(head) >= 8 and not any(gaps[0::2]) and all(gaps[1::2])


def two_line_cards(lines: Iterable[Line]) -> Iterator[Row]:
    """Make a row of each block of lines."""
    # Within a block, line numbers and positions rise together.
    for _, block in groupby(enumerate(lines), lambda each: each[1][0] - each[0]):
        (number, term), *rest = (line for _, line in block)
        yield number, (term, "\n".join(text for _, text in rest))
