"""Find the concepts that a typed word may be. Only their names and listed synonyms match."""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from printgen.base.spelling import base_language, identity
from printgen.inputs.lexicon.lookalikes import in_one_alphabet
from printgen.inputs.lexicon.names import names
from printgen.inputs.lexicon.tables import FOLDER

# Marks that a learner's list adds and a dictionary leaves out: Hebrew points and Arabic vowels.
_AIDS = dict.fromkeys([*range(0x5B0, 0x5BE), 0x5C1, 0x5C2, *range(0x64B, 0x653), 0x640])
_SPELLINGS = (
    _AIDS
    | dict.fromkeys(map(ord, "’‘ʼʻ`´′＇׳"), "'")
    | {ord(typed): plain for typed, plain in {"-": " ", "œ": "oe", "ё": "е", "ß": "ss"}.items()}
    | {code: chr(code - 0x60) for code in range(0x30A1, 0x30F7)}  # katakana as hiragana
)


def key_of(word: str, lang: str) -> str:
    """Spell a word so that the ways in which people type it are alike."""
    key = in_one_alphabet(identity(word, lang))
    if "\u0301" in key:
        key = re.sub("(?<=[а-яіїє])\u0301", "", key)  # a mark of stress, where elsewhere it is a tone
    return " ".join(key.translate(_SPELLINGS).split())


@cache
def grammars() -> Mapping[str, Mapping[str, Any]]:
    return tomllib.loads((FOLDER / "grammar.toml").read_text(encoding="utf-8"))


def _forms(key: str, grammar: Mapping[str, Any]) -> Iterator[str]:
    """Give a word as typed, then without its article, then in the singular."""
    yield key
    if articles := grammar.get("articles"):
        if after := re.fullmatch(rf"(.+?)(?:, | \()({articles})\)?", key):  # the article may follow, as in "Hund, der"
            yield (key := f"{after[2]} {after[1]}")
        yield (key := re.sub(rf"^(?:{articles})(?: |(?<=')|(?<=^ال))", "", key))
    for plural, singular in grammar.get("plurals", ()):
        if key.endswith(plural) and len(key) - len(plural) + len(singular) > 2:
            yield key.removesuffix(plural) + singular


def forms_of(word: str, lang: str) -> list[str]:
    """List the spellings under which a word is looked up, the one as typed first."""
    return [*_forms(key_of(word, lang), grammars().get(base_language(lang), {}))]


@cache
def _index(lang: str) -> Mapping[str, Sequence[str]]:
    index: dict[str, list[str]] = {}
    for part in slice(1), slice(1, None):
        for concept, words in names(lang).items():
            for word in filter(None, words[part]):
                index.setdefault(key_of(word, lang), []).append(concept)
    return index


def concepts_for(word: str, lang: str) -> tuple[str, ...]:
    """List the concepts that a word may be, those of which it is the everyday name first."""
    index = _index(lang)
    return tuple(dict.fromkeys(next((index[form] for form in forms_of(word, lang) if form in index), ())))
