"""What Unicode says about single characters, and which of them belong together."""

import unicodedata
from functools import lru_cache

import uharfbuzz as hb

ZERO_WIDTH_JOINER = "\u200d"
HAN = "Hani"
# Japanese and Korean mix these in one word, and one font must serve them all.
_WRITTEN_WITH_HAN = ("Hira", "Kana", "Bopo", "Hang")
# Format characters that do print: Arabic, Syriac and Kaithi signs that span the digits after them.
_SPANNING_SIGNS = "\u0600\u0601\u0602\u0603\u0604\u0605\u06dd\u070f\u0890\u0891\u08e2\U000110bd\U000110cd"


@lru_cache(maxsize=8192)
def script(char: str) -> str:
    """Return a character's ISO 15924 script, or "" for those that scripts share, such as digits and accents."""
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(char)])
    buffer.guess_segment_properties()
    return HAN if buffer.script in _WRITTEN_WITH_HAN else buffer.script or ""


def is_invisible(char: str) -> bool:
    """Tell whether a character only steers its neighbours (joiners, variation selectors) and needs no glyph."""
    if unicodedata.category(char) == "Cf":
        return char not in _SPANNING_SIGNS
    return "\ufe00" <= char <= "\ufe0f" or "\U000e0100" <= char <= "\U000e01ef" or char == "\u034f"


def _is_flag_letter(text: str) -> bool:
    return len(text) == 1 and "\U0001f1e6" <= text <= "\U0001f1ff"


def _continues(cluster: str, char: str) -> bool:
    if unicodedata.category(char)[0] == "M" or is_invisible(char):
        return True
    is_skin_tone = "\U0001f3fb" <= char <= "\U0001f3ff"
    is_joined_emoji = cluster[-1] == ZERO_WIDTH_JOINER and unicodedata.category(char)[0] in "SC"
    return is_skin_tone or is_joined_emoji or (_is_flag_letter(cluster) and _is_flag_letter(char))


def clusters(text: str) -> list[str]:
    """Split text into what a reader sees as single characters: a letter with its marks, a whole emoji, a flag."""
    found: list[str] = []
    for char in text:
        if found and char > "\x7f" and _continues(found[-1], char):
            found[-1] += char
        else:
            found.append(char)
    return found


def describe(char: str) -> str:
    """Name a character for a message."""
    kind = {"Cc": "a control character", "Co": "a private-use character"}.get(unicodedata.category(char), "unnamed")
    return f"U+{ord(char):04X} ({unicodedata.name(char, kind)})"
