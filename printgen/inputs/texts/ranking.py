"""Rank the terms of a text by how well they stand for it on a card."""

import math
from collections import defaultdict

from printgen.base.spelling import identity
from printgen.inputs.texts.language import Language
from printgen.inputs.texts.terms import Term
from printgen.inputs.words import near_repeats

# Past this, being rarer makes a word obscure and no more characteristic.
_RAREST_SHARE = 2e-6
_STEM_LETTERS = 4
_SURE_STEM_LETTERS = 6
_ENDING_LETTERS = 4
_MOST_KIN = 100


def ranked_words(terms: list[Term], language: Language) -> list[str]:
    """Return the words, best first, of which no two are forms of one word."""
    scored = sorted((-_score(term), term.text, place) for place, term in enumerate(terms))
    words = _without_relatives([terms[place] for score, _, place in scored if score < 0], language)
    repeats = {later for _, later in near_repeats(words, language.code)}
    return [word for word in words if word not in repeats]


def _score(term: Term) -> float:
    """Reward a word for being frequent here and rare elsewhere, then for being a thing that players can picture."""
    surprise = math.log(term.share / (term.usual_share + _RAREST_SHARE))
    score = surprise * math.log(1 + term.count) * (0.1 + 0.9 * term.noun)
    if term.is_name:
        score *= 0.75 * term.count / (term.count + 3)
    elif term.is_intangible:
        score *= term.count / (term.count + 2.5)
    if term.usual_share < _RAREST_SHARE / 10:  # jargon, a slip of the pen or a scrap of another language
        score *= term.count / (term.count + 2)
    if "-" in term.text:
        score *= 0.7
    return score


def _without_relatives(terms: list[Term], language: Language) -> list[str]:
    """Keep the first of volcano and volcanic, or Armstrong and Neil Armstrong, but both nouns plant and planet."""
    by_stem: defaultdict[str, list[tuple[str, float]]] = defaultdict(list)
    taken: set[str] = set()
    words = []
    for term in terms:
        word = identity(term.text, language.code)
        parts = {word, *word.split()} if term.text.istitle() else {word}
        kin = by_stem[word[:_STEM_LETTERS]]
        if taken.isdisjoint(parts) and not any(
            min(term.noun, noun) < 0.5 and _one_stem(word, other) for other, noun in kin[:_MOST_KIN]
        ):
            kin.append((word, term.noun))
            taken |= parts
            words.append(term.text)
    return words


def _one_stem(word: str, other: str) -> bool:
    shorter, longer = sorted((len(word), len(other)))
    shared = next((place for place in range(shorter) if word[place] != other[place]), shorter)
    return shared >= _SURE_STEM_LETTERS or shared >= max(
        _STEM_LETTERS + (shared < shorter), shorter - 2, longer - _ENDING_LETTERS
    )
