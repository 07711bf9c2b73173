"""Tell how the user's own words were read, and what `printgen words check` finds in them."""

from contextlib import suppress
from functools import lru_cache
from typing import Any

from printgen.base import limits
from printgen.base.errors import InputError
from printgen.base.spelling import plain
from printgen.check import check_words
from printgen.content.mixing import reading_of
from printgen.inputs.words import Reading, WordList, bundled_lists, read_entries, read_source
from printgen.settings.edition import Edition
from printgen.web.submissions import Submission

_WORDS_SHOWN = 400
_LETTERING = ("lang", "case", "theme", "font", "card_size", "stock")  # the settings that decide how a word fits


def account_of_words(submission: Submission) -> list[dict[str, Any]]:
    """Describe each file or pasted text. One that cannot be read is left out: the preview gives its error."""
    edition = submission.edition
    lists = [_read(source, reading_of(edition)) for source in edition.words if source not in bundled_lists()]
    first = lists[0] if lists else None  # the choices of sheet and column are about this one
    if edition.word_list:
        with suppress(InputError):
            lists.append(read_entries(edition.word_list, "the recipe", edition.lang))
    lettering = Edition(**{name: getattr(edition, name) for name in _LETTERING})
    return [
        {
            "name": submission.shown(found.name),
            "first": found is first,
            "how": found.how,
            "count": len(found.words),
            "words": [plain(word) for word in found.words[:_WORDS_SHOWN]],
            "notes": [submission.shown(note) for note in found.notes],
            "findings": [submission.shown(finding) for finding in _findings(found.words, lettering)],
            "columns": [column._asdict() for column in found.columns],
            "column": found.column,
            "sheets": found.sheets,
        }
        for found in lists
        if found
    ]


def _read(source: str, reading: Reading) -> WordList | None:
    """Read without a column or sheet that is not there, so that the page can offer those that are."""
    try:
        return read_source(source, reading)
    except InputError as error:
        simpler = reading.without(error.setting)
        return _read(source, simpler) if simpler else None


@lru_cache(maxsize=8)  # a long list takes seconds, and most changes do not touch it
def _findings(words: tuple[str, ...], edition: Edition) -> list[str]:
    if len(words) > limits.WORDS:
        return []  # too slow to check, and only some of them can be printed
    try:
        return check_words(WordList("", words), edition).findings  # without the repeats, which the notes name
    except InputError:
        return []  # a bad font, say, which the preview reports
