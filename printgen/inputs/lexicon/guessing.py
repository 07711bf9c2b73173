"""Guess a list's language by how many of its words are names in each. This serves where a list is short or mixed."""

from collections.abc import Collection, Iterable, Iterator

from printgen.inputs.languages import language_of
from printgen.inputs.lexicon.locales import LANGUAGES, locales
from printgen.inputs.lexicon.matching import concepts_for
from printgen.inputs.lexicon.names import file_of
from printgen.inputs.lexicon.tables import FOLDER

_SAMPLE = 60  # how many words are tried
_PLAINLY, _TELLING = 0.6, 0.25  # shares of them that are names: enough to stop searching, and more than chance gives


def likely_language(words: Iterable[str]) -> str | None:
    """Return None if no word is known. English wins a tie."""
    listed = list(words)
    sample = listed[:: len(listed) // _SAMPLE + 1]
    if told := language_of(sample):
        return told
    hits = {}
    for lang in _candidates(sample):
        hits[lang] = sum(bool(concepts_for(word, lang)) for word in sample)
        if hits[lang] > _PLAINLY * len(sample):
            break
    best = max(hits, key=hits.__getitem__)
    return best if hits[best] else None


def _candidates(sample: Collection[str]) -> Iterator[str]:
    """Give English, and then each language whose names, at a glance, are a good part of the words."""
    yield "en"
    typed = {word.lower().rpartition(" ")[2] for word in sample}
    for lang in dict.fromkeys([*LANGUAGES[1:], *(code for code in locales() if "-" not in code and code != "en")]):
        lines = (FOLDER / file_of(lang)).read_text(encoding="utf-8").lower().splitlines()
        names = "\t".join(line.partition("\t")[2] for line in lines).split()
        if len(typed.intersection(names)) >= max(_TELLING * len(typed), 1 if lang in LANGUAGES else 2):
            yield lang
