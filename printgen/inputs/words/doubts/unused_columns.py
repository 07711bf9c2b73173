"""Doubt a table whose unused columns seem to hold more words, rather than something about the words."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import islice
from string import digits

from printgen.inputs.words.bundled import bundled_lists, read_bundled
from printgen.inputs.words.cleaning import is_latin, is_sentence
from printgen.inputs.words.columns import Profile
from printgen.inputs.words.doubts import signs
from printgen.inputs.words.labels import Role, names_group, role_of
from printgen.inputs.words.notes import Notes

_ENOUGH = 0.2  # of a column's words, to tell its language


def doubt_columns(words: Profile, others: list[Profile], rows: int, notes: Notes) -> None:
    """Add the doubts about the columns that were not chosen."""
    header = _label(words)
    roles = {role_of(each.column.header or "") for each in (words, *others)}
    # A heading that says so, or a column of sentences, marks a vocabulary, whose other columns are about its words.
    sentences = any(_share(is_sentence, other) > 0.5 for other in others)
    is_vocabulary = sentences or role_of(header) is Role.WORD
    # Three columns, or two with headers, that nothing marks as languages are likelier to be groups of words.
    groups = (header or len(others) > 1) and not roles & {Role.LANGUAGE, Role.MEANING}
    for other in others[:20]:
        own = _label(other)
        listed = _share(lambda text: text.count(",") > 1, other) > 0.5
        varied = other.different >= max(words.different / 2, 0.8 * other.cells) and (other.wordlike > 0.8 or listed)
        numbered = _share(re.compile(r"\d+[.)] \w").match, other) > 0.8
        again = numbered or (own and own.strip(digits) == header.strip(digits))  # the list goes on, as under "Word 2"
        alike = groups and own not in ("key", "value") and _are_alike(words, other)
        alike = alike or (groups and names_group(own) and names_group(header))
        unexplained = varied and not is_vocabulary and role_of(own) in (None, Role.MAYBE_WORD)
        if again or (unexplained and ((listed and rows < 12) or alike or in_one_language(words.texts, other.texts))):
            notes.suspect(signs.UNUSED, *other.texts)
        elif not is_vocabulary and role_of(own) in (None, Role.MAYBE_WORD) and _heads_few(other, words):
            notes.suspect(signs.KEYS, *other.texts)


def _label(column: Profile) -> str:
    """Return a header without the path that JSON may put before it."""
    return (column.column.header or "").rpartition(".")[2]


def _heads_few(other: Profile, words: Profile) -> bool:
    """Tell whether each cell has only as many words beside it as a word has clues."""
    before = other.column.number < words.column.number and other.different == other.cells and other.wordlike > 0.8
    return before and max(5, words.different / 7) <= other.different <= words.different / 2


def _share(test: Callable[[str], object], column: Profile) -> float:
    return sum(map(bool, map(test, column.texts))) / max(len(column.texts), 1)


def _are_alike(one: Profile, other: Profile) -> bool:
    """Tell whether nothing sets two columns apart: not their script, their capitals or a known language."""
    traits: list[Callable[[str], bool]] = [is_latin, str.isascii, str.islower]
    languages = {_language(one.texts), _language(other.texts)}
    return len(languages) == 1 and all(abs(_share(trait, one) - _share(trait, other)) < 0.4 for trait in traits)


def in_one_language(one: Sequence[str], other: Sequence[str]) -> bool:
    """Tell whether two columns hold more of the same, rather than words and their translations."""
    language = _language(one)
    return language is not None and language == _language(other)


def _language(cells: Sequence[str]) -> str | None:
    """Name the language whose bundled lists have enough of these words, or else a script that few languages share."""
    words = {word.strip().lower() for cell in islice(cells, 200) for word in cell[:500].split(",")}
    hits = {lang: len(words & known) for lang, known in known_words().items()}
    if max(hits.values()) >= max(2, _ENOUGH * len(words)):
        return max(hits, key=lambda lang: hits[lang])
    blocks = Counter(ord(word[0]) >> 7 for word in words if word and "\u0370" <= word[0] < "\u1100")
    return next((str(block) for block, count in blocks.items() if count > 0.8 * len(words)), None)


@cache
def known_words() -> dict[str, set[str]]:
    """Return the bundled words of each language, in small letters."""
    known: dict[str, set[str]] = {}
    for name, about in bundled_lists().items():
        known.setdefault(about.lang, set()).update(map(str.lower, read_bundled(name).words))
    return known
