"""Find the picture for a word. A wrong picture is worse than none, so only names and checked synonyms match."""

import re
import tomllib
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from typing import Any

from printgen.base.spelling import base_language, identity
from printgen.inputs.dictionary.names import NAMES, Named, catalogue, languages, locale_of, words_in
from printgen.inputs.dictionary.pictures import FOLDER, picture_id
from printgen.inputs.lexicon.lookalikes import in_one_alphabet

# Marks that a learner's list adds and a dictionary leaves out: Hebrew points and Arabic vowels.
_AIDS = dict.fromkeys([*range(0x5B0, 0x5BE), 0x5C1, 0x5C2, *range(0x64B, 0x653), 0x640])
_SPELLINGS = (
    _AIDS
    | {ord(typed): plain for typed, plain in {"’": "'", "-": " ", "œ": "oe", "ё": "е", "ß": "ss"}.items()}
    | {code: chr(code - 0x60) for code in range(0x30A1, 0x30F7)}  # katakana as hiragana
)
_SAMPLE = 60  # how many words are tried, to tell a list's language
_PLAINLY, _TELLING = 0.6, 0.25  # shares of them with a picture: enough to stop searching, and more than chance gives


def _key(word: str, lang: str) -> str:
    key = in_one_alphabet(identity(word, lang))
    if "\u0301" in key:
        key = re.sub("(?<=[а-яіїє])\u0301", "", key)  # a mark of stress, where elsewhere it is a tone
    return " ".join(key.translate(_SPELLINGS).split())


@cache
def _grammars() -> Mapping[str, Mapping[str, Any]]:
    return tomllib.loads((FOLDER.parent / "lexicon/grammar.toml").read_text(encoding="utf-8"))


@cache
def _pictures(locale: str) -> Mapping[str, str | None]:
    """Map each word to its picture, and to None each word that only looks like one of those."""
    pictures: dict[str, str | None] = {}
    for part in slice(1, None), slice(1):  # a name overrules a synonym that is spelled like it
        pictures |= {_key(word, locale): picture for picture, words in words_in(locale).items() for word in words[part]}
    never = _grammars().get(base_language(locale), {}).get("never", "")
    return pictures | dict.fromkeys(_key(word, locale) for word in ["", *never.split(",")])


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
    return [*_forms(_key(word, lang), _grammars().get(base_language(lang), {}))]


def picture_for(word: str, lang: str) -> str | None:
    """Return the picture that a word names, if there is one."""
    if not (locale := locale_of(lang)):
        return None
    pictures, grammar = _pictures(locale), _grammars().get(base_language(locale), {})
    if word in grammar.get("never_as_typed", ()):
        return None
    return next((pictures[form] for form in _forms(_key(word, locale), grammar) if form in pictures), None)


def likely_language(words: Iterable[str]) -> str | None:
    """Guess a list's language from its words that have pictures, if any have. English wins a tie."""
    listed = list(words)
    sample = listed[:: len(listed) // _SAMPLE + 1]
    hits = {}
    for lang in _candidates(sample):
        hits[lang] = sum(picture_for(word, lang) is not None for word in sample)
        if hits[lang] > _PLAINLY * len(sample):
            break
    best = max(hits, key=hits.__getitem__)
    return best if hits[best] else None


def _candidates(sample: Collection[str]) -> Iterator[str]:
    """Give the languages with a grammar, then any other whose names, at a glance, are a good part of the words."""
    yield from _grammars()
    typed = {word.lower() for word in sample}
    for lang in languages():
        if "-" not in lang and lang not in _grammars():
            names = (NAMES / f"{lang}.tsv").read_text(encoding="utf-8").lower().replace("\n", "\t").split("\t")
            if len(typed.intersection(names)) >= max(_TELLING * len(typed), 2):
                yield lang


def _loose(text: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFD", _key(text, "")) if not "\u0300" <= char <= "\u036f")


@cache
def _searchable(locale: str) -> Mapping[str, str]:
    return {picture: f"|{'|'.join(map(_loose, words))}|" for picture, words in words_in(locale).items()}


def search(query: str, lang: str, most: int = 40) -> list[Named]:
    """Offer pictures for someone to choose from: whole names first, then beginnings, subjects and parts of names."""
    locale, text = locale_of(lang) or "en", _loose(query)
    found = [picture for picture in (picture_id(query), picture_for(query, locale)) if picture]
    for pattern in f"|{text}|", f"|{text}", f" {text}", text:
        for each in locale, "en":
            found += [picture for picture, words in _searchable(each).items() if pattern in words]
        found += [picture for picture, subject in catalogue().items() if subject == text]

    def label(picture: str) -> str:
        return next(filter(None, [*words_in(locale).get(picture, ()), *words_in("en").get(picture, ())]), "")

    return [
        Named(label(picture), picture, catalogue().get(picture, "")) for picture in list(dict.fromkeys(found))[:most]
    ]
