"""Try the options that might settle each doubt, and offer those that do, with the entries that they give."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace

from printgen.base.errors import InputError
from printgen.base.messages import NOTHING, Message, Option, msg, option, some_of
from printgen.base.notices import Notice
from printgen.inputs.words.cleaning import excerpt
from printgen.inputs.words.doubts.signs import CODE, UNBALANCED
from printgen.inputs.words.model import WordList
from printgen.inputs.words.notes import Notes, doubts_about

_MOST_OFFERS = 5
_KEEP = msg("If all is as it should be, use {option}.", option=option(as_read=True))


def with_remedies(found: WordList, notes: Notes, read_with: Callable[[Option], WordList] | None) -> WordList:
    """Give a list its doubts. Without `read_with`, as for a huge file, the options are offered untried."""
    suspects = {}
    for sign, texts in notes.suspects.items():
        offers = notes.offers.get(sign, [])
        if read_with:
            remedy = _tried(sign, offers, found, read_with)
        else:
            remedy = msg("Try {options}.", options=some_of(offers, _MOST_OFFERS)) if offers else sign.remedy + _KEEP
        suspects[sign._replace(remedy=remedy)] = texts
    return replace(found, suspects=suspects, doubts=doubts_about(found.name, suspects))


def _tried(sign: Notice, offers: Iterable[Option], found: WordList, read_with: Callable[[Option], WordList]) -> Message:
    gives: dict[tuple[str, ...], Message] = {}
    for offer in offers:
        with suppress(InputError):
            other = read_with(offer)
            broken = other.suspects.keys() & {CODE, UNBALANCED} - found.suspects.keys()
            if broken or any(each.setting == sign.setting for each in other.suspects):
                continue
            shown = texts = (*other.words, *other.definitions.values())
            if sign.setting == "encoding":
                shown = tuple(text for text in texts if not text.isascii()) or texts
            examples = some_of((excerpt(text) for text in shown[: len(other.words)]), 3, quoted=True)
            # Translators: {option} is a button, and {examples} are the words that the cards would then have.
            gives.setdefault(texts, msg("{option} gives {examples}.", option=offer, examples=examples))
        if len(gives) == _MOST_OFFERS:
            break
    remedy = sum(gives.values(), NOTHING)
    if (*found.words, *found.definitions.values()) not in gives:
        return remedy + sign.remedy + _KEEP
    return remedy + sign.remedy if len(gives) == 1 or sign.setting == "encoding" else remedy
