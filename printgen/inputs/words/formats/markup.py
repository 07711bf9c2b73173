"""Get the plain text out of Markdown, and out of the HTML and furigana in flash cards."""

import re

_TAG = r"</?[A-Za-z][^<>]{0,2000}>"
_SIGNS_OF_HTML = r"</(?:b|i|u|div|span|p|font|strong|em)>|<br ?/?>|<img |<ruby|&nbsp;|\[sound:"
_HAN = "\u3005\u3400-\u9fff"
_FURIGANA = (
    rf" ?([^ \[\]【［】］{_HAN}]{{0,20}}[{_HAN}][^ \[\]【［】］]{{0,20}})"
    r" ?[\[【［]([\u3041-\u30ff]+|[a-zà-ǜ][a-zà-ǜ\d ]+)[\]】］]"
)
_GRAMMAR = ("する", "な", "の", "に", "と")  # 勉強[する] is no reading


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
    """Drop tags, sounds and the braces of cloze deletions, spell out entities, and put ruby in brackets."""
    from html import unescape

    text = re.sub(r"<rt\b[^<>]{0,200}>([^<]*)</rt>((?:<rp>[^<]*</rp>)?(?:</ruby>)?)", r"[\1]\2", text)
    text = re.sub(r"<ruby\b[^<>]{0,200}>", " ", text)
    text = re.sub(r"\[sound:[^\[\]]*\]|<(rp|style|script)\b[^<>]{0,200}>[^<]*</\1>", "", text)
    text = re.sub(r"\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}", r"\1", text)
    text = re.sub(r"(?i)</?(?:br|div|p|li|tr|td)\b[^<>]{0,200}>", "\n", text)
    # Bounded, because `unescape` fails on a character number of thousands of digits.
    return re.sub(r"&#?\w{1,32};", lambda entity: unescape(entity[0]), re.sub(_TAG, "", text))


def split_furigana(text: str) -> tuple[str, str]:
    """Return the bare word, and the text in Anki's notation if it has a reading: 食[た]べ 物[もの]."""
    if {*"[【［"}.isdisjoint(text) or len(text) > 400:
        return text, ""

    def rewritten(form: str) -> str:
        return re.sub(_FURIGANA, lambda m: m[0] if m[2] in _GRAMMAR and len(m[1]) > 1 else m.expand(form), text).strip()

    bare = rewritten(r"\1")
    return bare, rewritten(r" \1[\2]") if bare != text else ""
