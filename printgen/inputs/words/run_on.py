"""Read entries that run on along the line, separated by commas or by spaces."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from statistics import median_high

from printgen.inputs.words import tallies
from printgen.inputs.words.cells import Line, outside_quotes, split_cells, without_inner_commas
from printgen.inputs.words.cleaning import SMALL_WORDS, is_sentence, share
from printgen.inputs.words.doubts.signs import HEADING, SEVERAL
from printgen.inputs.words.labels import names_group
from printgen.inputs.words.notes import Notes
from printgen.inputs.words.rows import Row

_LIST_MARKS = ",;，、；،؛•·"
_INLINE_NUMBER = r" \d{1,4}[.)] "
_AND = r" (?:and|or|et|ou|und|oder|y|e|и) "
_LABEL = r"[^,;:\"]{1,100}:\** "


def count_marks(line: str) -> int:
    """Count the commas and their like that could stand between entries."""
    line = without_inner_commas(line).rstrip(_LIST_MARKS)
    return sum(map(line.count, _LIST_MARKS)) + len(re.findall(_INLINE_NUMBER, line))


def is_labelled_run(lines: list[str]) -> bool:
    """Recognise "Animals: cat, dog, fox, owl, hen", which has too many items for the senses of one word."""
    labelled = [line for line in lines if re.match(_LABEL, line)]
    if len(labelled) < 0.6 * len(lines):
        return False
    marks, spaces = median_high(map(count_marks, labelled)), median_high(line.count(" ") for line in labelled)
    few_bold = len(lines) < 12 and labelled[0].startswith("**")
    return marks >= (2 if few_bold or len(lines) == 1 else 4) and spaces <= 2 * (marks + 2)


def is_ragged(lines: list[str]) -> bool:
    """Tell short items that were wrapped or typed in uneven rows from the rows of a table."""
    counts = [count_marks(line) for line in lines]
    typical = median_high(counts)
    even_share = counts.count(typical) / len(counts)
    cells = [cell.strip() for line in lines for cell in re.split("[,;]", line.rstrip(",;"))]
    has_fillers = len({cell for cell in cells if cell and not cell.isdigit()}) < 0.85 * len(cells)
    if has_fillers or sum(line.count(" ") for line in lines) > 2.5 * (sum(counts) + len(lines)):
        return False
    if any(re.search(r"[,;][^\s\d]", line) for line in lines):  # as a program writes, with no space after the comma
        return (typical >= 2 or max(counts) >= 4) and even_share < 0.7
    runs_on = all(line[-1] in _LIST_MARKS for line in lines[:-1])
    return typical >= 3 or even_share < 0.5 or (typical == 2 and (runs_on or counts[-1] < 2 or even_share < 0.7))


def is_prose(lines: list[str]) -> bool:
    """Recognise running text by sentences that end in mid-line and by its long stretches between commas."""
    text = " ".join(outside_quotes(line) for line in lines)
    sentences = sum(len(re.findall(r"[^\W\d]{3}[.!?] +\w|。.", outside_quotes(line))) for line in lines)
    length = text.count(" ") + (len(text) // 2 if "。" in text else 0)
    return sentences >= max(2, len(lines) / 5) and length > 4 * (sum(map(count_marks, lines)) + len(lines))


def split_runs(lines: Iterable[Line], labelled: bool, notes: Notes) -> Iterator[Row]:
    """Yield each item of each line as a row of its own. `labelled` says that several lines start with a label."""
    for number, line in lines:
        label = re.match(_LABEL, line)
        if label and (labelled or not line[label.end() :][:1].isupper() or names_group(label[0].strip(":* "))):
            notes.skip(tallies.HEADINGS, label[0])
            line = line[label.end() :]
        elif label:  # "Alien: Romulus, Jaws" or "Party: Cake, Hat"
            notes.suspect(HEADING, _items(line)[0])
        items = _items(line)
        if len(items) == 1 and is_sentence(line):
            notes.skip(tallies.OUTSIDE_LIST, line)
            continue
        if len(items) > 2:
            items[-1:] = _last_items(items, notes)
        yield from ((number, (item,)) for item in items)


def _last_items(items: list[str], notes: Notes) -> list[str]:
    """Read the end of a sentence: "fox, owl and hen.". Without its full stop, that could be "fish and chips"."""
    last = items[-1].removesuffix(".") if items[-1].count(".") == 1 else items[-1].removesuffix("。")
    parts = re.split(_AND, last)
    if not parts[0].strip():
        return [re.sub(_AND, "", last, count=1)]
    is_ending = len(parts) == 2 and not any(re.search(_AND, item) for item in items[:-1])
    if is_ending and last != items[-1]:
        notes.tally(tallies.SPLIT_ENDINGS, last)
        return parts
    if is_ending or (last != items[-1] and len(last.split()) > 2):  # the "and" of another language
        notes.suspect(SEVERAL, last.strip())
    return [last]


def _items(line: str) -> list[str]:
    if '"' in line:
        return split_cells(line, max(_LIST_MARKS, key=outside_quotes(line).count))
    # Commas in brackets and in 20,000 belong to the entry, as does the dot in Catalan l·l.
    mark = rf"(?!(?<=\d),\d{{3}}\b|(?<=\w)·\w)[{_LIST_MARKS}\t](?![^()]{{0,60}}\))|{_INLINE_NUMBER}"
    return re.split(mark, re.sub(r"^1[.)] ", "", line))


def is_word_rows(lines: list[str]) -> bool:
    """Tell whether the lines have too many words to be entries, and too little grammar to be sentences."""
    words = " ".join(lines).lower().split()
    punctuated = share(lambda word: word[-1] in ".,!?:)", words) > 0.05
    counts = [len(line.split()) for line in lines]
    typical, is_even = median_high(counts), len(set(counts[:-1])) == 1 and len(lines) > 2
    least = 3 if len(lines) == 1 else 6 if is_even else 10
    return typical >= least and not punctuated and (share(SMALL_WORDS.__contains__, words) < 0.05 or typical >= 20)


def split_word_rows(lines: Iterable[Line], keep_names: bool) -> Iterator[Row]:
    """Yield each word as a row, but keep a name that has a line to itself, such as Loch Ness."""
    for (number, line), (after, _) in pairwise(chain(lines, [(0, "")])):
        is_name = keep_names and after and len(line.split()) <= 3  # the last line may be what was left over
        yield from ((number, (word,)) for word in ([line] if is_name else line.split()))
