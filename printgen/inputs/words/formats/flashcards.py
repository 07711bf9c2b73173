"""Read the text exports of Anki and Quizlet."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from printgen.base.messages import msg
from printgen.inputs.words import tallies
from printgen.inputs.words.cells import Line, lines_of, split_cells
from printgen.inputs.words.cleaning import is_latin
from printgen.inputs.words.doubts.signs import JOINED
from printgen.inputs.words.formats.markup import has_html, without_html
from printgen.inputs.words.notes import Notes
from printgen.inputs.words.rows import Row, Table

_DIRECTIVE = r"#(separator|html|columns|tags|deck|notetype|if matches|[a-z ]{1,20} column):(.*)\n"
_CLOZE = r"\{\{c\d+::((?:[^{}:]|:(?!:))*)(?:::[^{}]*)?\}\}"
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_BOOKKEEPING = ("guid column", "notetype column", "deck column", "tags column")


def anki_table(text: str) -> Table | None:
    """Read a file that starts with Anki's directives, such as "#separator:tab", or with a cloze."""
    directives = {}
    start = 0
    while match := re.compile(_DIRECTIVE).match(text, start):
        directives[match[1]] = match[2]
        start = match.end()
    if not directives.keys() & {"separator", "html", "columns", *_BOOKKEEPING} and not re.match(
        r".*\{\{c\d", text[:500]
    ):
        return None
    sample = text[start : start + 20_000]
    named = directives.get("separator", "")
    marks = "\t|;," if directives else "\t|;"
    # A spreadsheet that saved the file again has padded the directives with its own separator.
    separator = _SEPARATORS.get(_bare(named), named[:1]) or next((mark for mark in marks if mark in sample), "\t")
    numbers = [_bare(directives.get(key, ""))[:6] for key in _BOOKKEEPING]
    lines = lines_of("\n" * text.count("\n", 0, start) + text[start:])
    return Table(
        msg("Anki export"),
        ((number, cells) for number, line in lines for cells in _each_cloze(split_cells(line, separator))),
        headers=split_cells(directives["columns"], separator) if "columns" in directives else (),
        bookkeeping=frozenset(int(number) - 1 for number in numbers if number.isdecimal()),
        without_markup=without_html if _bare(directives.get("html", "")) == "true" or has_html(sample) else str,
    )


def _each_cloze(cells: list[str]) -> Iterator[list[str]]:
    """Make a row for each word that a note hides. Its sentence, with a gap, goes into a last column."""
    at = next((index for index, cell in enumerate(cells) if "{{c" in cell and re.search(_CLOZE, cell)), None)
    if at is None:
        yield cells
        return
    sentence = re.sub(_CLOZE, "…", cells[at])
    for word in re.findall(_CLOZE, cells[at])[:50]:
        yield [*cells[:at], word, *cells[at + 1 :], sentence.strip("…") and sentence]


def _bare(value: str) -> str:
    return value.strip(" \t,;").lower()


def cards_on_one_line(line: str) -> list[list[str]] | None:
    """Split Quizlet's export with a semicolon between cards: "cat,chat;dog,chien"."""
    cards = re.split(";(?! )" if re.search(r";\S", line) else ";", line.strip("; "))  # "dog; hound" is one definition
    for mark in ("\t", ",", " - ", ":", "="):
        exact = sum(len(re.findall(r",(?! )" if mark == "," else mark, card)) == 1 for card in cards)
        if len(cards) > 1 and max(exact, sum(card.count(mark) == 1 for card in cards)) >= 0.8 * len(cards):
            return [card.split(mark, 1) for card in cards]
    return None


def with_whole_definitions(lines: Iterable[Line], top: list[str], notes: Notes) -> Iterator[Line]:
    """Join the further lines of a definition to their card, where the cards are a short term, a tab and a meaning."""
    terms = [line.partition("\t")[0] for line in top if line.count("\t") == 1 and line[0].isalpha()]
    if len(terms) < max(3, 0.3 * len(top)) or sum(term.count(" ") < 2 for term in terms) < 0.8 * len(terms):
        yield from lines
        return
    first, last, card = 0, -1, [""]
    for number, line in lines:
        follows = number == last + 1 and "\t" in card[0] and "\t" not in line
        if follows and re.match(r"[-*•(]|\d[.)] ", line):
            notes.tally(tallies.JOINED_ABOVE, line)
        elif follows and line.count(" ") >= 2 and "  " not in line and is_latin(line) == is_latin(line.split()[0]):
            notes.suspect(JOINED, line)
        else:
            yield from [(first, "\n".join(card))] if first else ()
            first, card = number, []
        card.append(line)
        last = number
    yield from [(first, "\n".join(card))] if first else ()


def is_two_line_cards(head: list[Line]) -> bool:
    """Recognise a term with its definition below it: by a blank line after each pair, or by scripts that take turns."""
    gaps = [after > before + 1 for (before, _), (after, _) in pairwise(head)]
    turns = all(is_latin(one) != is_latin(other) for (_, one), (_, other) in pairwise(head))
    return len(head) >= 8 and not any(gaps[0::2]) and (all(gaps[1::2]) or (turns and not any(gaps)))


def two_line_cards(lines: Iterable[Line]) -> Iterator[Row]:
    """Make a row of each block of lines, or of each two lines of a long block."""
    # Within a block, line numbers and positions rise together.
    for _, numbered in groupby(enumerate(lines), lambda each: each[1][0] - each[0]):
        block = [line for _, line in numbered]
        size = 2 if len(block) >= 8 else len(block)
        for start in range(0, len(block), size):
            (number, term), *rest = block[start : start + size]
            yield number, (term, "\n".join(text for _, text in rest))
