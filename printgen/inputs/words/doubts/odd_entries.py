"""Doubt the entries that a person would not put on cards, however the list was read."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, pairwise
from pathlib import PurePath

from printgen.base import limits
from printgen.base.notices import Notice
from printgen.inputs.words.cleaning import DATE, NOT_LATIN, SECTION, SMALL_WORDS, is_latin, is_sentence
from printgen.inputs.words.doubts import signs
from printgen.inputs.words.doubts.unused_columns import in_one_language, known_words
from printgen.inputs.words.labels import label_key, names_group
from printgen.inputs.words.model import WHOLE_LINES, Reading
from printgen.inputs.words.notes import Notes
from printgen.inputs.words.rows import Row

_CODE_SIGNS = (
    r"[{}`\\]|</?[A-Za-z][^<>]*>|&#?\w+;|=>|\w\(\)|\*\*|\w_|_\w|://|\w@\w+\.|[=;,\[]$|\[sound:|\w\.(?:png|jpg|mp3)$"
    r"|^[!-/:-@\[-`{-~ ]{2,}$|^[-–—\])]$|\('.*'\)"
)
# Traces of an earlier wrong conversion: the replacement character, Ã© for é, and a console's ├⌐.
_MISCONVERTED = (
    "\ufffd|[ÃÂ][\x80-\xbfŸœ–‰‡“]|â€|ðŸ|[ÐÑØÙ][\x80-\xbf][ÐÑØÙ]|[ÄÅ][\xa1-\xa9\xb0-\xb3\xb9-\xbe‚›™Ÿ]|[ãä-é][\x80-\xbf‚ƒ]{2}"
    "|[\u2500-\u256c]\\S*\\w|\\w[\u2500-\u256c]|√[©®†°≠≥∫±ß§∂º™¢]|(?:[РС][°-¿ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђёєѕї]){2}|锟斤拷"
)
# What a wrongly guessed code page makes of accents: …COLE for ÉCOLE, or another script inside a Latin word.
_MISGUESSED = "[A-Z][…»«¿¬][A-Z]|^…[A-Z]|[A-Za-z][\u0400-\u0e7f\u4e00-\u9fff\uac00-\ud7af]{1,2}[A-Za-z]"
_GARBLED = rf"{_MISCONVERTED}|{_MISGUESSED}|[^\W\d]\?+[a-z]|^\?\?|[a-z][³¹±¶¿][a-z]|[à-ÿ]{{5}}"
_RUN = r"^[^\sA-Z(]+(?:, ?|，|、)[^\sA-Z\d]+$|^\w+(?:[,，、] ?[^\W\d]+){2,}$"
_LIKE_A_HEADING = rf"^(?:[-*•=>+#]+ |[=*]+\w|-[A-Z]|[【\[].*[\]】]$)|^(?:{DATE}|{SECTION})|^etc\b|。$"
_NUMBERED = r"^\d+[.)、 ] ?[^\W\d]"
_GLOSSED = rf" = |\w[=;；]\w| [-–—] [a-zà-ž]|: [a-z]|\w\.{{4}}|[a-z]{{3}}\W*[{NOT_LATIN}]|[{NOT_LATIN}]\W*[a-zà-ǜ]{{4}}"
_SYMBOL = rf"(?<![{NOT_LATIN}])[Α-ω](?![{NOT_LATIN}])"  # μm, β-carotene
_MARK = r"(?<=[^\W\d]|[ .)])(?:[-–—/|=:：;；,，、#~>*+@$%^·(（\[]+)(?= ?\S)"
_FEW = 0.2
_IN_ORDER = 30  # entries
_SURE = 3.2  # standard deviations


def doubt_entries(
    words: Sequence[str], name: str, head: list[Row], column: int | None, reading: Reading, notes: Notes
) -> None:
    """Add the doubts that the entries raise. `head` has their first rows, and `column` their place in a wider table."""
    words = words[: limits.WORDS]
    left = [word for word in words if not ((word.isalpha() and word.isascii()) or notes.is_suspect(word))]

    def suspect(sign: Notice, test: Callable[[str], object], least: float = 0, most: float = 1) -> None:
        found = dict.fromkeys(filter(test, left))
        if least * len(words) <= len(found) <= max(most * len(words), 1):
            left[:] = [word for word in left if word not in found]  # one doubt an entry
            notes.suspect(sign, *found)

    suspect(signs.GARBLED, re.compile(_GARBLED).search)
    if reading.keep_case:  # formulas have marks of their own
        left[:] = [word for word in left if not re.search(r"[\^_=]", word) or re.search(r"[\[;]$", word)]
    suspect(signs.CODE, re.compile(_CODE_SIGNS).search)
    if reading.column == WHOLE_LINES:
        return
    suspect(signs.UNBALANCED, _is_unbalanced)
    if mark := _shared_mark(words, column is not None or bool(reading.separator)):
        suspect(signs.shared(mark), lambda word: mark in word)
    suspect(signs.HEADING, re.compile("[:：]$").search)
    suspect(signs.HEADING, re.compile(_LIKE_A_HEADING).search, most=_FEW * 2.5)
    suspect(signs.NUMBER, re.compile(_NUMBERED).search, least=_FEW * 2.5)
    if len({word.rpartition(" ")[0] for word in words}) > max(len(words) / 2, 3):  # not "Room 1", "Room 2"
        suspect(signs.COUNTED, re.compile(r"[^\W\d] \d[\d.,]*$").search, least=1 - _FEW)
    # Beside a translation, "баня (banya)" and whole sentences are meant.
    glossed = re.compile(_GLOSSED).search
    suspect(signs.SEVERAL, lambda word: glossed(re.sub(_SYMBOL if column is None else f"{_SYMBOL}|[(（].*", "", word)))
    if column is None:
        suspect(signs.SEVERAL, re.compile(_RUN).search)
        if sum(word.count(" ") > 2 for word in words) <= max(1, _FEW * len(words)):
            suspect(signs.HEADING, lambda word: is_sentence(word) or len(re.findall(" [^A-Z]", word)) > 6, most=_FEW)
        lines = [row[0] for _, row in head]
        if take_turns(lines) and len(words) > 0.8 * len(lines) and not reading.column:
            notes.suspect(signs.TURNS, *lines[1::2])
        scripts = {
            word: is_latin(word) or is_latin(re.sub(_SYMBOL, "", word))
            for word in words
            if not word.isascii() or not re.search(".[A-Z]", word)
        }
        usual = 2 * sum(scripts.values()) >= len(scripts)
        left[:] = [word for word in words if not notes.is_suspect(word)]
        suspect(signs.SCRIPT, lambda word: scripts.get(word, usual) != usual and sum(map(str.isalpha, word)) > 1)
    if not reading.header and head and _is_like_a_header(words, name):
        notes.suspect(signs.HEADER, words[0])
    if len(bold := [word for word in words if word in notes.bold]) <= len(words) / 3:
        notes.suspect(signs.HEADING, *bold)
    headings = [line for line in islice(notes.headings, limits.WORDS) if not re.search(f"{DATE}|{SECTION}", line)]
    if len(headings) >= max(4, len(words) / 4) and not reading.column:
        notes.suspect(signs.GROUPS, *headings)
    for sign, cell in _out_of_place(head, column, reading):
        if not notes.is_suspect(cell):
            notes.suspect(sign, cell)
    if not reading.column:
        _doubt_rows([row for _, row in head], column or 0, notes)


def _doubt_rows(rows: list[Sequence[str]], column: int, notes: Notes) -> None:
    """Doubt a column that is often empty or says the same, and rows with labels that take turns, such as Q and A."""
    cells = ["".join(row[column:][:1]).strip() for row in rows]
    if cells.count("") > 0.3 * len(rows):
        without = (" ".join(row) for row, cell in zip(rows, cells, strict=True) if not cell)
        notes.suspect(signs.NO_WORD, *(text for text in without if any(map(str.isalpha, text))))
    for cell, count in Counter(cells).most_common(2):
        if cell and count >= max(4, _FEW * len(rows)):
            notes.suspect(signs.REPEATED, cell)
    labels = [row[0] for row in rows if len(row) == 2]
    turn = len(set(labels))
    if 2 <= turn <= len(labels) / 3 and labels[turn:] == labels[:-turn]:
        notes.suspect(signs.REPEATED, *labels)


def _is_like_a_header(words: Sequence[str], name: str) -> bool:
    """Recognise a first entry that counts the rest, repeats the file's name, or differs from all of them."""
    first, *keys = map(label_key, words[:_IN_ORDER])
    if re.fullmatch(r"[1-9]\d*", first):
        return abs(int(first) - len(words)) <= len(words) / 5
    in_order = sum(one[:1] <= other[:1] for one, other in pairwise(keys)) >= 0.95 * (len(keys) - 1)
    out_of_order = len(keys) >= 8 and in_order and first[:1] > keys[2][:1]
    only_phrase = len(words) > _IN_ORDER and " " in words[0] and not any(" " in word for word in words[1:])
    only_small = len(keys) >= 8 and not words[0].isupper() and all(map(str.isupper, words[1:]))
    return out_of_order or only_phrase or only_small or (len(keys) >= 3 and first == label_key(PurePath(name).stem))


def doubt_definitions(definitions: Iterable[str], notes: Notes) -> None:
    """Definitions may be any text, but not garbled."""
    for definition in filter(re.compile(_MISCONVERTED).search, islice(definitions, limits.WORDS)):
        notes.suspect(signs.GARBLED, definition)


def doubt_guessed_text(text: str, notes: Notes) -> None:
    """Look for a wrongly guessed code page before the text is split, which could cut its garbled letters off."""
    notes.suspect(signs.GARBLED, *filter(re.compile(_MISGUESSED).search, text[:20_000].split()))


def _is_unbalanced(word: str) -> bool:
    quotes = re.sub(r'(?<=\d)"', "", word).count('"') if word[0] != '"' else word.count('"')  # 12" is inches
    return bool(quotes % 2) or len(re.findall(r"[(\[（【]", word)) != len(re.findall(r"[)\]）】]", word))


def _shared_mark(words: Sequence[str], already_split: bool) -> str | None:
    """Find a mark inside so many entries that it must be a separator."""
    sample = words[:500]
    marks = Counter(mark for word in sample for mark in dict.fromkeys(re.findall(_MARK, word)))
    for mark, count in marks.most_common(3):
        # "der Hund, -e" and "run (v)" are entries of a vocabulary, and hyphens and breaks belong to many words.
        usual = mark in "-|(（" or (already_split and mark in ",/")
        if count >= max(3, (0.8 if usual else 0.4) * len(sample)) and not (usual and already_split):
            return str(mark)
    return " " if not already_split and _are_spaced_cells(sample) else None


def _are_spaced_cells(entries: Sequence[str]) -> bool:
    """Tell "hund dog" and "cat dog fox" from names and phrases, which have capitals or grammar in common."""
    rows = [parts for entry in entries if len(parts := [part for part in entry.split() if part[0].isalpha()]) > 1]
    if len(rows) < max(2, 0.9 * len(entries)) or re.search("[ơư\u1ea0-\u1ef9]", "".join(entries[:20])):
        return False  # Vietnamese has a space after every syllable
    loose = sum(len(row) > 2 and "".join(row).islower() and SMALL_WORDS.isdisjoint(row) for row in rows)
    if loose >= 0.8 * len(rows):
        return True
    firsts, lasts = [row[0] for row in rows], [row[-1] for row in rows]
    pairs = sum(len(row) == 2 and not (row[0][0].isupper() and row[1][0].isupper()) for row in rows)
    varied = len(set(firsts)) >= 0.85 * len(rows) and sum(first.endswith("ing") for first in firsts) < len(rows) / 2
    return pairs >= max(5, 0.4 * len(rows)) and varied and not in_one_language(firsts, lasts)


def _out_of_place(head: list[Row], column: int | None, reading: Reading) -> Iterator[tuple[Notice, str]]:
    """Find the rows that stand as headings do: without their other cells, set apart, or capitalised above a group."""
    rows = [(n, cell, row) for n, row in head if len(row) > (column or 0) and (cell := row[column or 0].strip())]
    if len(rows) < 5:
        return
    gaps = [True, *(rows[at][0] > rows[at - 1][0] + 1 for at in range(1, len(rows))), True]
    in_groups = sum(gaps) - 1 <= len(rows) / 3
    inner = [cell for (_, cell, _), gap in zip(rows, gaps, strict=False) if not gap] or [""]
    lower, shouted = (sum(map(test, inner)) / len(inner) for test in (lambda cell: cell[:1].islower(), str.isupper))
    whole = sum(sum(map(bool, map(str.strip, row))) > 1 for _, _, row in rows) >= 0.6 * len(rows)
    initials = {one for (_, one, _), (_, below, _) in pairwise(rows) if below[1:] and below[0].upper() == one}
    initials = initials if len(initials) > 2 else set()  # of a list with a heading for each letter
    for at, (_, cell, row) in enumerate(rows):
        capitals = (lower > 0.95 and cell[0].isupper()) or (shouted < 0.15 and cell.isupper() and len(cell) > 4)
        alone = whole and sum(map(bool, map(str.strip, row))) == 1
        apart = in_groups and gaps[at] and (capitals or (gaps[at + 1] and not whole and (at == 0 or " " in cell)))
        # "Animal" may well be a word, but hardly where a heading stands, or in other letters than the rest.
        odd = capitals or (lower > 0.7 and cell[0].isupper())
        leads = gaps[at] and in_groups and not gaps[at + 1] and not names_group(rows[at + 1][1])
        apart |= (odd or leads) and names_group(cell) and not (whole and at)
        apart |= cell in initials
        if at == 0 and (alone or apart):
            if not reading.header:
                yield signs.HEADER, cell
        elif alone and (len(row) == 1 or capitals or gaps[at] or ", " in cell):
            yield signs.ALONE, cell
        elif apart and not whole:
            yield signs.HEADING, cell


def take_turns(lines: Sequence[str]) -> bool:
    """Tell whether odd and even lines differ far more than by chance, as words and their meanings do."""
    english = known_words()["en"] if len(lines) > 20 else set()
    traits: list[Callable[[str], bool]] = [str.isascii, str.islower, str.isalpha, lambda line: line.lower() in english]
    for trait in traits if len(lines) >= 10 else ():
        odd, even = (sum(map(trait, lines[start : len(lines) // 2 * 2 : 2])) for start in (0, 1))
        share = (odd + even) / (len(lines) // 2 * 2)
        if (odd - even) ** 2 > _SURE**2 * len(lines) * share * (1 - share):
            return True
    return False
