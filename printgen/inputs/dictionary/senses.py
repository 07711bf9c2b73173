"""Tell from the rest of a list when a word does not mean what its picture shows."""

import re
import tomllib
from collections.abc import Collection, Mapping
from functools import cache

from printgen.base.spelling import base_language
from printgen.inputs.dictionary.matching import forms_of, likely_language, picture_for
from printgen.inputs.dictionary.pictures import FOLDER

_LEAST_COMPANY, _COMPANY_SHARE = 3, 1 / 6  # of a list's words, to show what it is about


@cache
def _settings(lang: str) -> list[tuple[set[str], set[str]]]:
    """Give each subject's company, and the words that mean something else in it."""
    tables = tomllib.loads((FOLDER / "senses.toml").read_text(encoding="utf-8")).get(base_language(lang), [])

    def keys(words: str) -> set[str]:
        return {forms_of(word, lang)[0] for word in words.split(",")}

    return [(keys(table["company"]), keys(table["elsewhere"])) for table in tables]


def belied_by_company(words: Collection[str], lang: str) -> set[str]:
    """Find words such as the bat of a sports list."""
    forms = {word: forms_of(word, lang) for word in words} if _settings(lang) else {}
    belied = set()
    for company, elsewhere in _settings(lang):
        sure = sum(not company.isdisjoint(each) for each in forms.values())
        doubtful = {word for word, each in forms.items() if not elsewhere.isdisjoint(each)}
        if sure >= max(_LEAST_COMPANY, _COMPANY_SHARE * len(words)):
            belied |= doubtful
    return belied


def belied_by_translation(pictures: Mapping[str, str], glosses: Mapping[str, str]) -> set[str]:
    """Find words such as a banco that is a bench. Glosses count only if most name their word's picture."""
    senses = {word: re.split("[,;/()、，；]", glosses[word]) for word in pictures if word in glosses}
    if not (lang := likely_language(each[0] for each in senses.values())):
        return set()

    def names(word: str, texts: list[str]) -> bool:
        return any(picture_for(text, lang) == pictures[word] for text in texts)

    others = [word for word in senses if not names(word, senses[word])]
    if 2 * len(others) > len(senses):
        return set()
    return {word for word in others if not names(word, [sense.split()[-1] for sense in senses[word] if sense.split()])}
