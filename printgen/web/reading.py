"""Tell how the user's own words were read, and what `printgen words check` finds in them."""

from dataclasses import asdict, replace
from typing import Any

from printgen import limits
from printgen.checking import check_words
from printgen.edition import Edition
from printgen.errors import InputError
from printgen.inputs.words import Reading, WordList, bundled_lists, read_source
from printgen.mixing import reading_of
from printgen.spelling import plain
from printgen.web.orders import Order

_WORDS_SHOWN = 400


def account_of_words(order: Order) -> list[dict[str, Any]]:
    """Describe each file or pasted text. One that cannot be read is left out: the preview gives its error."""
    accounts = []
    own = [source for source in order.edition.words if source not in bundled_lists()]
    for number, source in enumerate(own):
        if found := _read(source, reading_of(order.edition)):
            accounts.append(
                {
                    "name": order.shown(found.name),
                    "first": number == 0,  # the choices of sheet and column are about the first
                    "how": found.how,
                    "count": len(found.words),
                    "words": [plain(word) for word in found.words[:_WORDS_SHOWN]],
                    "notes": [order.shown(note) for note in found.notes],
                    "findings": [order.shown(finding) for finding in _findings(found, order.edition)],
                    "columns": [asdict(column) for column in found.columns],
                    "column": found.column,
                    "sheets": found.sheets,
                }
            )
    return accounts


def _read(source: str, reading: Reading) -> WordList | None:
    """Read without a column or sheet that is not there, so that the page can offer those that are."""
    try:
        return read_source(source, reading)
    except InputError as error:
        if error.setting in ("column", "sheet", "definitions") and getattr(reading, error.setting):
            return _read(source, replace(reading, **{error.setting: None}))
        return None


def _findings(found: WordList, edition: Edition) -> list[str]:
    if len(found.words) > limits.WORDS:
        return []  # too slow to check, and only some of them can be printed
    try:
        findings = check_words(replace(found, repeats=()), edition).findings  # the notes name the repeats
    except InputError:
        return []  # a bad font, say, which the preview reports
    # Alone a list may be too short, but only the whole mix can tell, and the preview then says so.
    return [finding for finding in findings if not finding.startswith("Too few")]
