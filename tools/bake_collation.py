"""Bake each language's alphabetical order from ICU, which has CLDR's: python tools/bake_collation.py

It needs PyICU (pip install pyicu-wheels). printgen/data/collation/README.md describes the files.
"""

# mypy: disable-error-code="import-not-found"

import json
import unicodedata
from itertools import pairwise
from pathlib import Path
from typing import Any

import icu

from printgen.type.alphabets import HAN_START, LANGUAGES, ROOT, Alphabet, Weights

# Living scripts, punctuation, signs and emoji. Anything else sorts last, by its code point.
BLOCKS = [
    *[(0x20, 0x7FF), (0x900, 0x13FF), (0x1780, 0x17FF), (0x1C90, 0x1CBF), (0x1E00, 0x27BF), (0x2B00, 0x2B5F)],
    *[(0x2D30, 0x2D7F), (0x3000, 0x318F), (0xFE00, 0xFE0F), (0xFF00, 0xFFEF), (0x1F1E6, 0x1F1FF), (0x1F300, 0x1F6FF)],
    (0x1F900, 0x1FAFF),
]
CHARACTERS = [char for low, high in BLOCKS for char in map(chr, range(low, high + 1)) if unicodedata.name(char, "")]
HAN = [*map(chr, range(0x4E00, 0x9FA6)), "〇"]
# Thai and Lao vowels that are written before their consonant and sorted after it, and Catalan's middle dot.
PAIRS = [
    *(vowel + chr(code) for vowel in "เแโใไ" for code in range(0xE01, 0xE2F)),
    *(vowel + chr(code) for vowel in "ເແໂໃໄ" for code in range(0xE81, 0xEAF)),
    *("l·", "L·", "\u0e4d\u0e32", "\u0ecd\u0eb2"),
]
CONTINUES = 0xC0  # in ICU's lowest byte: this element holds the lower halves of the last one's weights
SCRIPTS = ("bs_Cyrl", "sr_Latn", "zh_Hant")  # in which a language has a second order
NOT_IN_ICU = {"ast": "es", "eu": "es", "iw": "he", "tl": "fil"}  # and the language whose order each has


def weights(collator: Any, text: str) -> list[Weights]:
    """Ask ICU for a text's collation elements. Whole sort keys would not do: they cannot be joined."""
    if collator.getSortKey(text) == collator.getSortKey(""):  # as Thai's punctuation is
        return []
    found: list[Weights] = []
    for element in collator.createCollationElementIterator(text):
        first, second, third = element >> 16 & 0xFFFF, element >> 8 & 0xFF, element & 0xFF
        if third & CONTINUES == CONTINUES:
            found[-1] = (found[-1][0] | first, found[-1][1] | second, found[-1][2] | third & 0x3F)
        elif element:
            found.append((first << 16, second << 8, (third & 0x3F) << 8))
    return found


def spelt(elements: list[Weights]) -> str:
    def one(first: int, second: int, third: int) -> str:
        levels = [f"{first:08x}", f"{second:04x}", f"{third:04x}"]
        return ".".join(level.rstrip("0") for level in levels).removesuffix(".05.05")

    return " ".join(one(*element) for element in elements)


def moved_scripts(collator: Any, texts: list[str]) -> list[int]:
    """Find the ranges of first weights that a language puts in another order. Give each one's start, in that order."""
    firsts = {found[0][0]: text for text in texts if len(found := weights(collator, text)) == 1 and found[0][0]}
    ranks = {first: rank for rank, first in enumerate(sorted(firsts, key=lambda n: collator.getSortKey(firsts[n])))}
    starts = [high for low, high in pairwise(sorted(firsts)) if ranks[high] != ranks[low] + 1]
    return [0, *sorted(starts, key=ranks.__getitem__)] if starts else []


def table_of(code: str, root: dict[str, str]) -> dict[str, Any]:
    """List all that ICU weighs otherwise than the root's table and the shorter entries would."""
    collator = icu.Collator.createInstance(icu.Locale(code))
    collator.setAttribute(icu.UCollAttribute.NORMALIZATION_MODE, icu.UCollAttributeValue.ON)
    tailored = {
        unicodedata.normalize("NFD", text) for text in collator.getTailoredSet(None)
    }  # PyICU ignores its argument
    han = [char for char in HAN if char in tailored]
    texts = {unicodedata.normalize("NFD", text) for text in (*CHARACTERS, *PAIRS)}
    texts |= {text for text in tailored if not unicodedata.name(text[0], "CJK").startswith("CJK")}
    table: dict[str, Any] = {}
    if code == "ko":  # whose hanja follow the syllable that they are read as
        texts |= {char for char in han if len(char.encode("euc_kr", "ignore")) == 2}
    elif han:
        table["han"] = "".join(sorted(han, key=collator.getSortKey))
        table["han_start"] = weights(collator, table["han"][0])[0][0]
        texts -= set(han)
    own: dict[str, str] = {}
    for length in sorted(set(map(len, texts))):
        so_far = Alphabet({"weights": root | own})
        wanted = {text: weights(collator, text) for text in sorted(texts) if len(text) == length}
        own |= {text: spelt(found) for text, found in wanted.items() if so_far.weights(text) != found}
    if scripts := moved_scripts(collator, [*sorted(texts), *HAN]):
        table["scripts"] = scripts
    return table | ({"weights": own} if own else {})


def write(file: Path, table: dict[str, Any]) -> None:
    text = json.dumps(table, ensure_ascii=False, separators=(",", ":"))
    file.write_bytes(f"{text}\n".encode())


def main() -> None:
    assert weights(icu.Collator.createInstance(icu.Locale("en")), HAN[0])[0][0] >> 24 == HAN_START >> 24
    for stale in LANGUAGES.glob("*.json"):
        stale.unlink()
    root = table_of("root", {})
    write(ROOT, root)
    codes = [code for code in icu.Collator.getAvailableLocales() if "_" not in code or code in SCRIPTS]
    for name, code in ({code: code for code in codes} | NOT_IN_ICU).items():
        if table := table_of(code, root["weights"]):
            write(LANGUAGES / f"{name.lower().replace('_', '-')}.json", table)
    print(f"Baked {len([*LANGUAGES.glob('*.json')])} orders from ICU {icu.ICU_VERSION}.")


if __name__ == "__main__":
    main()
