"""Get the plain text out of Markdown, and out of the HTML in flash cards."""

import re

_TAG = r"</?[A-Za-z][^<>]{0,2000}>"
_SIGNS_OF_HTML = r"</(?:b|i|u|div|span|p|font|strong|em)>|<br ?/?>|<img |&nbsp;|\[sound:"


def without_markdown(text: str) -> str:
    """Drop emphasis, code marks and link targets."""
    if text.isalpha():
        return text
    text = re.sub(r"!?\[([^\[\]]{0,200})\]\([^()\s]{0,500}(?:\([^()\s]{0,200}\))?\)", r"\1", text)
    text = re.sub(r"(?<![\w*\\])(\*{1,3}|_{1,3}|`)(?=[^\s*_])([^*_`]{1,300})(?<=\S)\1(?![\w*])", r"\2", text)
    return re.sub(r"\\([*_`|#.\[\]-])", r"\1", re.sub("<br ?/?>", " ", text))


def without_quotes(text: str) -> str:
    """Drop single or typographic quotes around a whole entry."""
    quoted = re.fullmatch("['‘“„«](.*)['’”“»]", text.strip())
    return quoted[1] if quoted else text


def has_html(text: str) -> bool:
    """Recognise the fields of a flash card."""
    return bool(re.search(_SIGNS_OF_HTML, text))


def without_html(text: str) -> str:
    """Drop tags, sounds and the braces of cloze deletions, and spell out entities."""
    from html import unescape

    text = re.sub(r"\[sound:[^\[\]]*\]|<(rt|style|script)\b[^<>]{0,200}>[^<]*</\1>", "", text)
    text = re.sub(r"\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}", r"\1", text)
    text = re.sub(r"(?i)</?(?:br|div|p|li|tr|td)\b[^<>]{0,200}>", " ", text)
    # Bounded, because `unescape` fails on a character number of thousands of digits.
    return re.sub(r"&#?\w{1,32};", lambda entity: unescape(entity[0]), re.sub(_TAG, "", text))
