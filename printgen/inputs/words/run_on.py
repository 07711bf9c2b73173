"""Read entries that run on along the line, separated by commas or by spaces."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from statistics import median_high

from printgen.inputs.words import tallies
from printgen.inputs.words.cells import Line, outside_quotes, split_cells, without_inner_commas
from printgen.inputs.words.cleaning import SMALL_WORDS, is_sentence
from printgen.inputs.words.doubts.signs import LAST_TWO, SPLIT_AT_AND
from printgen.inputs.words.notes import Notes
from printgen.inputs.words.rows import Row

_LIST_MARKS = ",;，、；،؛•·"
_INLINE_NUMBER = r" \d{1,4}[.)] "
_AND = r" (?:and|or|et|ou|und|oder|y|e|и) "
_MAYBE_AND = r" (?:i|en|och|og|ja|ve|és|și|dan|và|και|та|і|&) "  # as often inside a phrase
_LABEL = r"[^,;:\"]{1,100}:\** "


def _count_marks(line: str) -> int:
    line = without_inner_commas(line).rstrip(_LIST_MARKS)
    return sum(map(line.count, _LIST_MARKS)) + len(re.findall(_INLINE_NUMBER, line))


def has_list_marks(line: str) -> bool:
    """Tell whether a line could be several entries."""
    return not line.isalpha() and _count_marks(line) > 0


def is_run(lines: list[str]) -> bool:
    """Tell whether there is, on average, a comma or its like to each line."""
    return sum(map(_count_marks, lines)) >= len(lines)


def is_labelled_run(lines: list[str]) -> bool:
    """Recognise "Animals: cat, dog, fox, owl, hen", which has too many items for the senses of one word."""
    labelled = [line for line in lines if re.match(_LABEL, line)]
    if len(labelled) < 0.6 * len(lines):
        return False
    marks, spaces = median_high(map(_count_marks, labelled)), median_high(line.count(" ") for line in labelled)
    few_bold = len(lines) < 12 and labelled[0].startswith("**") and spaces <= 1.5 * (marks + 2)
    return marks >= (2 if few_bold or len(lines) == 1 else 4)


def is_ragged(lines: list[str]) -> bool:
    """Tell short items that were wrapped or typed in uneven rows from the rows of a table."""
    counts = [_count_marks(line) for line in lines]
    typical = median_high(counts)
    even_share = counts.count(typical) / len(counts)
    if sum(line.count(" ") for line in lines) > 2.5 * (sum(counts) + len(lines)) or _has_filler_cells(lines):
        return False
    if any(re.search(r"[,;][^\s\d]", line) for line in lines):  # as a program writes, with no space after the comma
        return (typical >= 2 or max(counts) >= 4) and even_share < 0.7
    runs_on = all(line[-1] in _LIST_MARKS for line in lines[:-1])
    return typical >= 3 or even_share < 0.5 or (typical == 2 and (runs_on or counts[-1] < 2 or even_share < 0.7))


def _has_filler_cells(lines: list[str]) -> bool:
    """Notice numbers, empty cells or much repetition, which lists of words do not have."""
    cells = [cell.strip() for line in lines for cell in re.split("[,;]", line.rstrip(",;"))]
    return len({cell for cell in cells if cell and not cell.isdigit()}) < 0.85 * len(cells)


def is_prose(lines: list[str]) -> bool:
    """Recognise running text by sentences that end in mid-line and by its long stretches between commas."""
    text = " ".join(outside_quotes(line) for line in lines)
    sentences = sum(len(re.findall(r"[^\W\d]{3}[.!?] +\w|。.", outside_quotes(line))) for line in lines)
    length = text.count(" ") + (len(text) // 2 if "。" in text else 0)
    return sentences >= max(2, len(lines) / 5) and length > 4 * (sum(map(_count_marks, lines)) + len(lines))


def split_runs(lines: Iterable[Line], notes: Notes) -> Iterator[Row]:
    """Yield each item of each line as a row of its own."""
    for number, line in lines:
        if label := re.match(_LABEL, line):
            notes.skip(tallies.LABELS, label[0])
            line = line[label.end() :]
        items = _items(line)
        if len(items) == 1 and is_sentence(line):
            notes.skip(tallies.SENTENCES, line)
            continue
        if len(items) > 2:
            items[-1:] = _last_items(items, line, notes)
        yield from ((number, (item,)) for item in items)


def _last_items(items: list[str], line: str, notes: Notes) -> list[str]:
    """Read the end of a sentence: "fox, owl, and hen." or "fox, owl and hen."."""
    last = items[-1].removesuffix(".") if items[-1].count(".") == 1 else items[-1].removesuffix("。")
    parts = re.split(_AND, last)
    if last != items[-1] and re.search(_MAYBE_AND, last):
        notes.suspect(LAST_TWO, last.strip())
    if not parts[0].strip():
        return [re.sub(_AND, "", last, count=1)]
    if len(parts) != 2 or '"' in line or any(re.search(_AND, item) for item in items[:-1]):
        return [last]
    if last == items[-1]:  # without the full stop, it could be "fish and chips"
        notes.suspect(SPLIT_AT_AND, last.strip())
    else:
        notes.tally(tallies.SPLIT_ENDINGS, last)
    return parts


def _items(line: str) -> list[str]:
    if '"' in line:
        return split_cells(line, max(_LIST_MARKS, key=outside_quotes(line).count))
    # Commas in brackets and in 20,000 belong to the entry, as does the dot in Catalan l·l.
    mark = rf"(?!(?<=\d),\d{{3}}\b|(?<=\w)·\w)[{_LIST_MARKS}\t](?![^()]{{0,60}}\))|{_INLINE_NUMBER}"
    return re.split(mark, re.sub(r"^1[.)] ", "", line))


def _words_a_row(lines: list[str]) -> int:
    """Count the words of a typical line, or return 0 if the lines read like phrases."""
    rows = [line.split() for line in lines]
    words = [word.lower() for row in rows for word in row]
    typical = median_high(map(len, rows))
    punctuated = sum(word[-1] in ".,!?:)" for word in words) > len(words) / 20
    has_grammar = sum(word in SMALL_WORDS for word in words) > len(words) / 20
    varied = len(set(words)) >= (0.8 if has_grammar or typical < 10 else 0) * len(words)
    return 0 if punctuated or not varied or (has_grammar and typical < 12) else typical


def is_word_rows(lines: list[str]) -> bool:
    """Tell rows of separate words from a list of names or phrases."""
    typical = _words_a_row(lines)
    if typical >= 6 or (typical >= 3 and len(lines) == 1):
        return True
    text = " ".join(lines)
    if re.search("[ơưđ\u1ea0-\u1ef9]", text):  # Vietnamese has a space after every syllable
        return False
    if all(len(line.split()) in (typical, 1, 2) for line in lines[:-1]):
        return typical >= (5 if text.istitle() else 3 if text.islower() and len(lines) >= 5 else 4)
    return typical >= 4 and text.islower() and len(set(text.split())) == len(text.split())


def split_word_rows(lines: Iterable[Line], notes: Notes) -> Iterator[Row]:
    """Yield each word as a row, but keep a name that has a line to itself, such as Loch Ness."""
    before = ""
    for (number, line), (_, after) in pairwise(chain(lines, [(0, "")])):
        words = line.split()
        is_name = len(words) in (2, 3) and line.istitle() and not (before or after).istitle()
        if is_name or (len(words) == 2 and after):  # two words on the last line may be what was left over
            notes.tally(tallies.SHORT_LINES, line)
            words = [line]
        else:
            before = line
        yield from ((number, (word,)) for word in words)
