"""Capitals as each language writes them."""

import re
import unicodedata

from printgen.base.spelling import base_language

_GREEK_WORD = "[\u0370-\u03ff][\u0370-\u03ff\u0300-\u036f|\u00ad]*"
_GREEK_ACCENTS = "[\u0300\u0301\u0313\u0314\u0342]"
# An accent on the first of two vowels shows that they are said apart. In capitals a dialytika takes over that job.
_GREEK_HIATUS = "(?i)([αεουη]\u0301[|\u00ad]?ι|[αεοη]\u0301[|\u00ad]?υ)(?!\u0308)"
# The letters that Irish puts before a word stay small: na hÉireann, i nGaillimh.
_IRISH_PREFIX = r"\b([hnt](?=[AEIOUÁÉÍÓÚ])|m(?=B)|g(?=C)|n(?=[DG])|bh(?=F)|b(?=P)|t(?=S)|d(?=T))"


def _bare_greek(match: re.Match[str]) -> str:
    word = match[0]
    if word.lower() == "η\u0301":  # "or" keeps its accent, which tells it from "the"
        return word
    return re.sub(_GREEK_ACCENTS, "", re.sub(_GREEK_HIATUS, "\\1\u0308", word))


def _capital(char: str) -> str:
    # Georgian has capitals in Unicode but not in use; a capital micro sign would read as mega.
    if "\u10d0" <= char <= "\u10ff" or char == "\N{MICRO SIGN}":
        return char
    return {"ß": "ẞ", "և": "ԵՎ"}.get(char) or char.upper()


def capitals(text: str, lang: str) -> str:
    """Write text in capitals. Break marks and scripts without capitals pass through."""
    language = base_language(lang)
    if language in ("tr", "az", "crh"):
        text = unicodedata.normalize("NFC", text).replace("i", "İ")
    elif language == "ga":
        parts = re.split(_IRISH_PREFIX, unicodedata.normalize("NFC", text))
        return "".join(part if at % 2 else capitals(part, "") for at, part in enumerate(parts))
    if text.isascii():
        return text.upper()
    if max(text) >= "\u0370":
        text = re.sub(_GREEK_WORD, _bare_greek, unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFC", "".join(map(_capital, text)))
