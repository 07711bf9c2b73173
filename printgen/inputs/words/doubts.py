"""Ask of every list, however it was read: would a person put these entries on cards?

A reader only guesses. What it may have got wrong is told here, with examples and the option that settles it.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice

from printgen.base import limits
from printgen.base.notices import Level, Notice
from printgen.inputs.decoding import GARBLED
from printgen.inputs.words.bundled import bundled_lists, read_bundled
from printgen.inputs.words.cleaning import DATE, NOT_LATIN, SECTION, SMALL_WORDS, is_latin, is_sentence
from printgen.inputs.words.model import WHOLE_LINES, Reading
from printgen.inputs.words.notes import Notes
from printgen.inputs.words.rows import Row

_FIX = "Correct or delete whatever is not meant for a card."
_SPLIT = f"Name what follows each word with --separator, or keep them whole with --column {WHOLE_LINES}."


def _sign(cause: str, remedy: str = _FIX, setting: str = "words") -> Notice:
    """Word a doubt. The braces stand for "3 entries", and examples follow."""
    return Notice(cause, remedy, setting, Level.DOUBT)


# What only a reader can see.
LEFT_OUT = _sign("{} outside the list or table may be words, but got no card", "Move any words into the list.")
JOINED = _sign("{} without a tab went into the definition above", "Put a tab after any that is a word.")
SPLIT_AT_AND = _sign('{} at the end of a line became two, at the "and"', "If it is one, put it in double quotes.")
NOT_YAML = _sign("it is not valid YAML, so it was read as plain text; see {}", "Correct that line.")
UNUSED = _sign("{} in other columns got no card", "Take them too with --column all, or name a --column.", "column")
MIXED = _sign("{} may be translations, as every cell was taken", "Name a --column, or confirm --column all.", "column")

_GARBLED = _sign("{} garbled by a wrong encoding", "Save the original as UTF-8, or give --encoding.", "encoding")
_CODE = _sign("{} with code or markup")
_UNBALANCED = _sign("{} with half a pair of brackets or quotes, as if cut in two", _SPLIT, "separator")
_HEADING = _sign("{} more like a heading, a date or a remark than the rest")
_NUMBER = _sign("{} with a number in front")
_HEADER = _sign("{} at the top may be a header", "Settle it with --header yes or --header no.", "header")
_SEVERAL = _sign("{} may be several words, or a word with its meaning", _SPLIT, "separator")
_ALONE = _sign("{} with nothing in the next column, like a heading or the rest of a line")
_SCRIPT = _sign("{} in another script than the rest, like a heading or a translation")
_NO_WORD = _sign("{} got no card, with nothing in the words' column", "Check --column.", "column")
_TURNS = _sign("{} on every other line may be meanings", "If so, give --column 1; if not, --column lines.", "column")
_REPEATED = _sign("{} came up again and again, like a label", "Give --column, or --separator and --row-separator.")

_CODE_SIGNS = (
    r"[{}`\\]|</?[A-Za-z][^<>]*>|&#?\w+;|=>|\w\(\)|\*\*|\w_|_\w|://|\w@\w+\.|[=;,\[]$|\[sound:|\w\.(?:png|jpg|mp3)$"
    r"|^[!-/:-@\[-`{-~ ]{2,}$|^[\])]$"
)
_FURNITURE = rf"^(?:[-*•=>+#]+ |[=*]+\w|-[A-Z]|[【\[].*[\]】]$)|^(?:{DATE}|{SECTION})"
_NUMBERED = r"^\d+[.)、 ] ?[^\W\d]"
_GLOSSED = rf" = |\w[=;；]\w| [-–—] [a-z]|: [a-z]|[a-z]{{3}}\W*[{NOT_LATIN}]|[{NOT_LATIN}]\W*[a-z]{{4}}"
_SYMBOL = rf"(?<![{NOT_LATIN}])[Α-ω](?![{NOT_LATIN}])"  # μm, β-carotene
_MARK = r"(?<=[^\W\d]|[ .)])(?:[-–—/|=:：;；,，、#~>*+@$%^·(（\[]+)(?= ?\S)"
_FEW = 0.2
_SURE = 3.2  # standard deviations


def doubt_entries(words: Sequence[str], head: list[Row], column: int | None, reading: Reading, notes: Notes) -> None:
    """Add the doubts that the entries raise. `head` has their first rows, and `column` their place in a wider table."""
    words = words[: limits.WORDS]
    left = [word for word in words if not (word.isalpha() and word.isascii())]

    def suspect(sign: Notice, test: Callable[[str], object], least: float = 0, most: float = 1) -> None:
        found = dict.fromkeys(filter(test, left))
        if least * len(words) <= len(found) <= max(most * len(words), 1):
            left[:] = [word for word in left if word not in found]  # one doubt an entry
            for word in found:
                notes.suspect(sign, word)

    suspect(_GARBLED, re.compile(rf"{GARBLED}|[^\W\d]\?+[a-z]|^\?\?|[a-z][³¹±¶¿][a-z]|[à-ÿ]{{5}}").search)
    if reading.keep_case:  # formulas have marks of their own
        left[:] = [word for word in left if not re.search(r"[\^_=]", word) or re.search(r"[\[;]$", word)]
    suspect(_CODE, re.compile(_CODE_SIGNS).search)
    if reading.column == WHOLE_LINES:
        return
    suspect(_UNBALANCED, _is_unbalanced)
    if mark := _shared_mark(words, column is not None or bool(reading.separator)):
        remedy = f'If it ends the word, give --separator "{mark}"; if not, --column {WHOLE_LINES}.'
        named = "a space" if mark == " " else f'"{mark}"'
        suspect(_sign(f"{{}} with {named} inside, as if a meaning followed", remedy, "separator"), lambda w: mark in w)
    suspect(_HEADING, re.compile("[:：]$").search)
    suspect(_HEADING, re.compile(_FURNITURE).search, most=_FEW * 2.5)
    suspect(_NUMBER, re.compile(_NUMBERED).search, least=_FEW * 2.5)
    # Beside a translation, "баня (banya)" and whole sentences are meant.
    glossed = re.compile(_GLOSSED).search
    suspect(_SEVERAL, lambda word: glossed(re.sub(_SYMBOL if column is None else f"{_SYMBOL}|[(（].*", "", word)))
    if column is None:
        suspect(_SEVERAL, re.compile(r"^[^\sA-Z(]+(?:, ?|，|、)[^\sA-Z\d]+$|^\w+(?:[,，、] ?[^\W\d]+){2,}$").search)
        if sum(word.count(" ") > 2 for word in words) <= max(1, _FEW * len(words)):
            suspect(_HEADING, lambda word: is_sentence(word) or len(re.findall(" [^A-Z]", word)) > 6, most=_FEW)
        lines = [row[0] for _, row in head]
        for line in lines[1::2] if take_turns(lines) and len(words) > 0.8 * len(lines) and not reading.column else ():
            notes.suspect(_TURNS, line)
        scripts = {
            word: is_latin(word) or is_latin(re.sub(_SYMBOL, "", word))
            for word in words
            if not word.isascii() or not re.search(".[A-Z]", word)
        }
        usual = 2 * sum(scripts.values()) >= len(scripts)
        left[:] = [word for word in words if not notes.is_suspect(word)]
        suspect(_SCRIPT, lambda word: scripts.get(word, usual) != usual and sum(map(str.isalpha, word)) > 1)
    if re.fullmatch(r"[1-9]\d*", words[0]) and abs(int(words[0]) - len(words)) <= len(words) / 5:
        suspect(_HEADER, lambda word: word == words[0] and not reading.header)  # the count, for some program
    for sign, cell in _out_of_place(head, column, reading):
        if not notes.is_suspect(cell):
            notes.suspect(sign, cell)
    cells = Counter("".join(row[column or 0 :][:1]).strip() for _, row in head)
    for _, row in head if cells[""] > 0.3 * len(head) and not reading.column else ():
        if not "".join(row[column or 0 :][:1]).strip() and any(map(str.isalpha, "".join(row))):
            notes.suspect(_NO_WORD, " ".join(row))
    for cell, count in cells.most_common(2):
        if cell and count >= max(4, _FEW * len(head)) and not reading.column:
            notes.suspect(_REPEATED, cell)


def doubt_definitions(definitions: Iterable[str], notes: Notes) -> None:
    """Definitions may be any text, but not garbled."""
    for definition in filter(re.compile(GARBLED).search, islice(definitions, limits.WORDS)):
        notes.suspect(_GARBLED, definition)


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
    for at, (_, cell, row) in enumerate(rows):
        capitals = (lower > 0.95 and cell[0].isupper()) or (shouted < 0.15 and cell.isupper() and len(cell) > 4)
        alone = whole and sum(map(bool, map(str.strip, row))) == 1
        apart = in_groups and gaps[at] and (capitals or (gaps[at + 1] and not whole and (at == 0 or " " in cell)))
        if at == 0 and (alone or apart):
            if not reading.header:
                yield _HEADER, cell
        elif alone and (len(row) == 1 or capitals or gaps[at] or ", " in cell):
            yield _ALONE, cell
        elif apart and not whole:
            yield _HEADING, cell


def take_turns(lines: Sequence[str]) -> bool:
    """Tell whether odd and even lines differ far more than by chance, as words and their meanings do."""
    english = _known_words()["en"] if len(lines) > 20 else set()
    traits: list[Callable[[str], bool]] = [str.isascii, str.islower, str.isalpha, lambda line: line.lower() in english]
    for trait in traits if len(lines) >= 10 else ():
        odd, even = (sum(map(trait, lines[start : len(lines) // 2 * 2 : 2])) for start in (0, 1))
        share = (odd + even) / (len(lines) // 2 * 2)
        if (odd - even) ** 2 > _SURE**2 * len(lines) * share * (1 - share):
            return True
    return False


def in_one_language(one: Sequence[str], other: Sequence[str]) -> bool:
    """Tell whether two columns hold more of the same, rather than words and their translations."""
    language = _language(one)
    return language is not None and language == _language(other)


def _language(cells: Sequence[str]) -> str | None:
    """Name the language whose bundled lists have enough of these words, or else a script that few languages share."""
    words = {word.strip().lower() for cell in islice(cells, 200) for word in cell[:500].split(",")}
    hits = {lang: len(words & known) for lang, known in _known_words().items()}
    if max(hits.values()) >= max(2, _FEW * len(words)):
        return max(hits, key=lambda lang: hits[lang])
    blocks = Counter(ord(word[0]) >> 7 for word in words if word and "\u0370" <= word[0] < "\u1100")
    return next((str(block) for block, count in blocks.items() if count > 0.8 * len(words)), None)


@cache
def _known_words() -> dict[str, set[str]]:
    known: dict[str, set[str]] = {}
    for name, about in bundled_lists().items():
        known.setdefault(about.lang, set()).update(map(str.lower, read_bundled(name).words))
    return known
