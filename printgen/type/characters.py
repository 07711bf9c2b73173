"""What Unicode says about single characters, and which of them belong together."""

import unicodedata
from functools import lru_cache

import uharfbuzz as hb

from printgen.base.messages import Message, msg

ZERO_WIDTH_JOINER = "\u200d"
HAN = "Hani"
# Japanese and Korean mix these in one word, and one font must serve them all.
_WRITTEN_WITH_HAN = ("Hira", "Kana", "Bopo", "Hang")
# The first and last of each range of characters that HarfBuzz hides: Unicode's default ignorables.
_INVISIBLE = (
    *((code, code) for code in (0x00AD, 0x034F, 0x061C, 0xFEFF)),
    (0x17B4, 0x17B5),
    (0x180B, 0x180E),
    (0x200B, 0x200F),
    (0x202A, 0x202E),
    (0x2060, 0x206F),
    (0xFE00, 0xFE0F),
    (0xE0000, 0xE0FFF),
)


@lru_cache(maxsize=8192)
def script(char: str) -> str:
    """Return a character's ISO 15924 script, or "" for those that scripts share, such as digits and accents."""
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(char)])
    buffer.guess_segment_properties()
    return HAN if buffer.script in _WRITTEN_WITH_HAN else buffer.script or ""


@lru_cache(maxsize=8192)
def is_invisible(char: str) -> bool:
    """Tell whether a character only steers its neighbours (joiners, variation selectors) and needs no glyph."""
    return any(first <= ord(char) <= last for first, last in _INVISIBLE)


def is_wide(char: str) -> bool:
    """Tell whether a character fills a square, as Chinese, Japanese and Korean ones and emoji do."""
    return unicodedata.east_asian_width(char) in ("W", "F")


def is_emoji(cluster: str) -> bool:
    """Tell whether a cluster is a pictograph, or a sign that asks to be shown as one."""
    return "\U0001f000" <= cluster[0] <= "\U0001faff" or "\ufe0f" in cluster or "\u20e3" in cluster


def _is_flag_letter(text: str) -> bool:
    return len(text) == 1 and "\U0001f1e6" <= text <= "\U0001f1ff"


def _continues(cluster: str, char: str) -> bool:
    if char in "\u200e\u200f":  # a direction mark counts as a letter of its own
        return False
    if unicodedata.category(char)[0] == "M" or is_invisible(char):
        return True
    is_skin_tone = "\U0001f3fb" <= char <= "\U0001f3ff"
    is_joined_emoji = cluster[-1] == ZERO_WIDTH_JOINER and unicodedata.category(char)[0] in "SC"
    return is_skin_tone or is_joined_emoji or (_is_flag_letter(cluster) and _is_flag_letter(char))


def clusters(text: str) -> list[str]:
    """Split text into what a reader sees as single characters: a letter with its marks, a whole emoji, a flag."""
    if text.isascii():
        return list(text)
    found: list[str] = []
    for char in text:
        if found and char > "\x7f" and _continues(found[-1], char):
            found[-1] += char
        else:
            found.append(char)
    return found


def region_of_language(lang: str) -> str | None:
    """Say whose forms of the Han characters a language uses, if it has any."""
    language, *subtags = lang.lower().replace("_", "-").split("-")
    if language in ("ja", "ko"):
        return language
    if language not in ("zh", "yue"):
        return None
    if "hans" in subtags:
        return "zh-hans"
    if language == "yue" or {"hk", "mo"} & set(subtags):
        return "zh-hk"
    return "zh-hant" if {"hant", "tw"} & set(subtags) else "zh-hans"


def region_of_text(text: str) -> str | None:
    """Say whose forms of the Han characters a text's kana or Hangul imply."""
    if any("\u3041" <= char <= "\u30ff" for char in text):
        return "ja"
    return "ko" if any("\uac00" <= char <= "\ud7a3" or "\u3131" <= char <= "\u318e" for char in text) else None


def han_region(text: str, lang: str) -> str:
    """Say whose forms of the Han characters to use: the language's, or else the text's."""
    return region_of_language(lang) or region_of_text(text) or "zh-hans"


def is_east_asian(cluster: str) -> bool:
    """Tell whether a cluster is Chinese, Japanese or Korean writing, or its punctuation."""
    return script(cluster[0]) == HAN or (is_wide(cluster[0]) and cluster[0] >= "\u3000" and not is_emoji(cluster))


def describe(char: str) -> Message:
    """Name a character for a message."""
    code, category = f"U+{ord(char):04X}", unicodedata.category(char)
    if category == "Cc":
        return msg("{code} (a control character)", code=code)
    if category == "Co":
        return msg("{code} (a private-use character)", code=code)
    name = unicodedata.name(char, "")
    return msg("{code} ({name})", code=code, name=name) if name else msg("{code} (unnamed)", code=code)
