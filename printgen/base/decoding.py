"""The one place where the bytes of a user's file become text. chardet names the encoding."""

import codecs
import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from printgen.base.errors import InputError
from printgen.base.messages import NOTHING, Field, Message, did_you_mean, msg, some_of

_WITH_BOM = ("utf-8-sig", "utf-16", "utf-32")
UNICODE = ("ascii", "utf-8", *_WITH_BOM, "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
# Only those that people still save lists in. Offered KOI8-R, chardet takes Russian and Greek capitals for that.
_CODE_PAGES = (
    *(f"windows-125{n}" for n in range(8)),
    *("cp874", "cp932", "cp949", "gb18030", "big5hkscs", "euc-jp"),
    *("mac-roman", "cp850", "cp866", "iso-8859-2"),
)
_LONG_ASCII = rb"(?<![\s!-;=?-~])[\s!-;=?-~]{2000,}"  # without < and >, so that a page keeps its declared encoding
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined")
_USUAL = "cp1252"
_SURE = 0.04  # chardet gives a list in capitals less confidence than this, whether it is right or not
_CLOSE = 0.9  # of the winner's confidence
_FEW_WORDS = 3  # with letters beyond ASCII, too few for any lead to count
# What a wrong code page makes of letters: …COLE, KO£O, PokŽmon, or another script inside a Latin word.
MISREAD = (
    "[A-Z][…»«¿¬][A-Z]|^…[A-Z]{2}|[A-Za-z][ƒ„†‡ˆ‰‹›˜£¥¤¦§¨¯¸¹³±¶¿¼½¾][A-Za-z]|[a-z][ŽŠŒŸ][a-z]|[à-ÿ]{5}|[À-Þ]{5}"
    "|[A-Za-z][\u0400-\u0e7f]{1,2}[A-Za-z]|[a-z][\u4e00-\u9fff\uac00-\ud7af][a-z]"
)
_NOT_TEXT = "[\x80-\x9f\ufffd]"  # control characters, and bytes that a code page leaves out
_FROM_A_MAC = "[A-Za-z][•‘]|Ÿ[a-z]|[a-z]Ž"  # na•ve and Ÿber, though a Unicode file may mean these


class Decoded(NamedTuple):
    text: str
    note: Message = NOTHING  # with sample words, if a code page was guessed
    rivals: tuple[str, ...] = ()  # the code pages that it may be in, if that guess is unclear


def _ranked(data: bytes, candidates: Iterable[str]) -> dict[str, float]:
    """Return the candidates that the data may be in, each with chardet's confidence, the likeliest first."""
    import chardet

    # chardet compares code pages on the first 16 kB alone, so long stretches of ASCII must not fill those.
    sample = re.sub(_LONG_ASCII, lambda stretch: stretch[0][:200] + stretch[0][-200:], data)
    found = chardet.detect_all(
        sample,
        ignore_threshold=True,
        max_bytes=len(data) + 1,
        include_encodings=candidates,
        no_match_encoding=None,
        compat_names=False,
    )
    return {each["encoding"]: each["confidence"] for each in found if each["encoding"]}


def encoding_of(data: bytes, candidates: Iterable[str]) -> str | None:
    """Return the likeliest of the candidates, or None if the data is text in none of them."""
    return next(iter(_ranked(data, candidates)), None)


def decode(data: bytes, name: str, stated: str | None = None) -> tuple[str, Message]:
    """Return running text, and a note with sample words if a code page was guessed."""
    return decoded(data, name, stated)[:2]


def decoded(data: bytes, name: str, stated: str | None = None) -> Decoded:
    """Return the text, and how sure that is. A BOM overrules `stated`."""
    if stated:
        _check_name(stated)
    ranked = _ranked(data, UNICODE + _CODE_PAGES)
    found = next(iter(ranked), None)
    encoding = stated if stated and found not in _WITH_BOM else found
    save_again = msg("Save it as plain text in UTF-8, or name its encoding with {field}.", field=Field("encoding"))
    if encoding is None:
        raise InputError(msg("{name} is not a text file, or is damaged.", name=name), save_again, setting="words")
    try:
        text = data.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(encoding, "replace").count("\n") + 1
        cause = msg("{name} is not valid {encoding} on line {line}.", name=name, encoding=encoding, line=line)
        check = msg("Check {field}, or leave it out.", field=Field("encoding"))
        remedy = check if encoding == stated else msg("Retype that line and save again.")
        raise InputError(cause, remedy, setting="encoding") from None
    if stated or encoding in UNICODE:
        return Decoded(text)
    note = msg(
        "Not UTF-8, so read as {encoding} (use {field} if this looks wrong): {words}.",
        encoding=encoding,
        field=Field("encoding"),
        words=some_of(sample_words(text), quoted=True),
    )
    # Every rival fits a lone "café" as well as the usual code page does, so only an unusual winner needs a lead.
    samples = sample_words(text, 100)
    close = (each for each in ranked if len(samples) < _FEW_WORDS or ranked[each] > _CLOSE * ranked[encoding])
    readings = (data.decode(each, "replace") for each in close)
    contested = encoding != _USUAL and any(each != text and not re.search(_NOT_TEXT, each) for each in readings)
    if contested or ranked[encoding] < _SURE or any(re.search(f"{MISREAD}|{_FROM_A_MAC}", word) for word in samples):
        return Decoded(text, note, tuple(dict.fromkeys([encoding, _USUAL, *ranked])))
    return Decoded(text, note)


def _check_name(encoding: str) -> None:
    try:
        "a".encode(encoding)
        usable = codecs.lookup(encoding).name not in _NOT_FOR_FILES
    except (LookupError, ValueError):
        usable = False
    if not usable:
        raise InputError(
            msg('There is no text encoding called "{encoding}".', encoding=encoding),
            did_you_mean(encoding, UNICODE + _CODE_PAGES) + msg("Usual ones are utf-8, utf-16 and windows-1252."),
            setting="encoding",
        )


def sample_words(text: str, most: int = 4) -> list[str]:
    """Pick a few words that show different letters beyond ASCII."""
    words: dict[str, str] = {}
    for letter in islice(re.finditer("[^\0-\x7f]", text), 300):
        before = re.split(r'[\s,;"]', text[max(0, letter.start() - 15) : letter.start()])[-1]
        after = re.split(r'[\s,;"]', text[letter.end() : letter.end() + 15])[0]
        words.setdefault(letter[0], before + letter[0] + after)
    return list(dict.fromkeys(words.values()))[:most]
