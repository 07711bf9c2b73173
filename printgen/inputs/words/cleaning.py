"""Take out of an entry what its writer cannot see and did not mean."""

import re
import unicodedata
from functools import partial

from printgen.base.spelling import BREAK_MARKS

# Terminal colours, controls, bidi marks, zero-width spaces, fillers and lone surrogates. ZWNJ, ZWJ, variation selectors
# and the tags of flag emoji change how a word is drawn, so they stay.
_LITTER = (
    "\x1b\\[[0-9;]{0,20}m|[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f"
    "\u3164\ud800-\udfff\ufeff\uffa0\ufff9-\ufffc\ufffe\uffff]"
)
_NOTHING_ALONE = " \u200c\u200d\ufe0e\ufe0f" + BREAK_MARKS
_LONGEST_RUN = 500

_compose = partial(unicodedata.normalize, "NFC")


def without_litter(text: str) -> str:
    """Drop invisible characters that are not spaces."""
    return text if text.replace("\n", "").isprintable() else re.sub(_LITTER, "", text)


def clean(text: str) -> str:
    """Put a text on one line, with single spaces, composed accents and no litter. Doing it twice changes nothing."""
    if text.isascii() and text.isalnum():
        return text
    text = " ".join(without_litter(text).split()).strip(" " + BREAK_MARKS)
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
