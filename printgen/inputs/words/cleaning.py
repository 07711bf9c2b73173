"""Take invisible characters and stray spaces out of an entry."""

import re
import unicodedata
from collections.abc import Callable, Collection
from functools import partial
from typing import TypeVar

from printgen.base.spelling import BREAK_MARKS

# Terminal colours, controls, bidi marks, zero-width spaces, fillers and lone surrogates. ZWNJ, ZWJ, variation selectors
# and the tags of flag emoji change how a word is drawn, so they stay.
_INVISIBLE = (
    "\x1b\\[[0-9;]{0,20}m|[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f"
    "\u3164\ud800-\udfff\ufeff\uffa0\ufff9-\ufffc\ufffe\uffff]"
)
_NOTHING_ALONE = " \u200c\u200d\ufe0e\ufe0f" + BREAK_MARKS
_LONGEST_RUN = 500

NOT_LATIN = "\u0391-\u03a9\u03ac-\u1cff\u1f00-\u1fff\u3005\u3041-\u30fa\u3400-\u9fff\uac00-\ud7af"
_SMALL_WORDS = (
    "the a an of to in on and or is it you your my for with at be i le la les de du des un une et à en est der die "
    "das und ein eine ist zu im den el los las y que del il di e che o os da do em um uma не в на и с "
    "up down out off over into after"
)
SMALL_WORDS = frozenset(_SMALL_WORDS.split())
DATE = r"(?:\d{4}[-./年]\d\d?[-./月]\d\d?|\d\d?[-./]\d\d?[-./]\d{2,4}|\d\d?月\d\d?)日?\b"
SECTION = (
    r"(?i:(?:unit|lesson|session|chapter|week|day|list|page|part|leçon|unité|lektion|kapitel|unidad|lección|lezione"
    r"|урок|bài) ?\d+\b|第.{1,3}[课課章天周单])"
)

_Item = TypeVar("_Item")
_compose = partial(unicodedata.normalize, "NFC")


def without_invisibles(text: str) -> str:
    """Drop invisible characters that are not spaces."""
    return text if text.replace("\n", "").isprintable() else re.sub(_INVISIBLE, "", text)


def clean(text: str) -> str:
    """Put a text on one line, with single spaces, composed accents and no invisible characters."""
    if text.isascii() and text.isalnum():
        return text
    text = " ".join(without_invisibles(text).split()).strip(" " + BREAK_MARKS)
    if not text.strip(_NOTHING_ALONE):
        return ""
    if len(text) <= _LONGEST_RUN:
        return _compose(text)
    # Composing takes quadratic time on an endless pile of accents.
    return re.sub(rf"\S{{1,{_LONGEST_RUN}}}", lambda run: _compose(run[0]), text)


def excerpt(text: str, length: int = 30) -> str:
    """Return the start of a text, fit to be shown in a message."""
    text = clean(text.strip()[: 4 * length])
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def is_latin(text: str) -> bool:
    """Tell whether a text has no letter of another script."""
    return text.isascii() or not re.search(f"[{NOT_LATIN}]", text)


def is_sentence(text: str) -> bool:
    """Recognise a remark, as opposed to a phrase or a title: it has some length, small letters and a full stop."""
    if not re.search(r"[.!?。！？][^\w(]{0,6}$", text[-8:]):
        return False
    return len(re.findall(r" [^\WA-ZА-Я\d]", text[:300])) >= 3 or (len(text) > 12 and text[-1] in "。！？")


def share(test: Callable[[_Item], object], items: Collection[_Item]) -> float:
    """Return the share of the items that pass a test, from 0 to 1."""
    return sum(map(bool, map(test, items))) / max(len(items), 1)
