"""Rank the terms of a text by how well they stand for it on a card."""

import math
import re
from collections import defaultdict

from printgen.base.spelling import identity
from printgen.inputs.texts.language import Language
from printgen.inputs.texts.terms import Term
from printgen.inputs.topics.atlas import Subject, atlas
from printgen.inputs.topics.spelling import key
from printgen.inputs.words import near_repeats

# Past this, being rarer makes a word obscure and no more characteristic.
_RAREST_SHARE = 2e-6
_OBSCURE_SHARE = 5e-7
_KNOWN_NAME_SHARE = 1e-6
_SHORT_FORMULA = 3  # CO2 is a word to most people, and CH3COOH is not
_SUBJECT_SHARE = 0.01  # a word that makes up this much of a text is what it is about
_STEM_LETTERS = 4
_SURE_STEM_LETTERS = 6
_ENDING_LETTERS = 4
_MOST_KIN = 100
_VOTERS = 40
# English nouns that differ only in these are one idea twice: reflection, reflectance.
_DERIVED = re.compile("(?:at|iv)?(?:ion|ance|ence|ity|ism|ure|ment|er|or|ar)$|(?<=.{5})(?:ry|y|ist|ian?|an?)$")


def ranked_words(terms: list[Term], language: Language) -> list[str]:
    """Return the words, best first, of which no two are forms of one word."""
    scores = [_score(term) for term in terms]
    if language.code == "en":
        scores = _by_subject(terms, scores)
    scored = sorted((-scores[place], term.text, place) for place, term in enumerate(terms))
    words = _without_relatives([terms[place] for score, _, place in scored if score < 0], language)
    repeats = {later for _, later in near_repeats(words, language.code)}
    return [word for word in words if word not in repeats]


def _by_subject(terms: list[Term], scores: list[float]) -> list[float]:
    """Raise the words of the atlas's subjects that the best words point to, above those that come up by the way."""
    index, keys = atlas(), [key(term.text) for term in terms]
    votes: defaultdict[Subject, float] = defaultdict(float)
    for score, word in sorted(zip(scores, keys, strict=True), reverse=True)[:_VOTERS]:
        for subject in index.holders.get(word, ()):
            votes[subject] += max(score, 0) * index.rarity(word)
    most = max(votes.values(), default=0) or 1
    fits = (max((votes[subject] for subject in index.holders.get(word, ())), default=None) for word in keys)
    # The atlas has no opinion of a word that it lacks, such as a technical term.
    return [score * (1 if fit is None else 0.7 + 0.8 * fit / most) for score, fit in zip(scores, fits, strict=True)]


def _score(term: Term) -> float:
    """Reward a word for being frequent here and rare elsewhere, then for being a thing that players can picture."""
    surprise = math.log(term.share / (term.usual_share + _RAREST_SHARE))
    score = surprise * math.log(1 + term.count) * (0.1 + 0.9 * math.pow(term.noun, 1.5))

    def doubted(uses: float) -> float:
        """Return the share of its score that a word keeps, if it takes so many uses to earn half."""
        return term.count / (term.count + uses)

    if term.is_formula:
        return score * doubted(1 if len(term.text) <= _SHORT_FORMULA or term.text.isalpha() else 12)
    if term.is_name:
        score *= 0.8 * doubted(_uses_of_a_name(term))
    elif term.is_intangible:
        score *= doubted(2.5)
    if term.is_unproven:
        score *= doubted(2.5 if term.is_intangible else 0.7)
    if term.is_vague:
        score *= 0.3 + 0.6 * min(1, term.share / _SUBJECT_SHARE) ** 2 * doubted(3)
    if term.usual_share < _OBSCURE_SHARE:  # jargon, a slip of the pen or a scrap of another language
        score *= doubted(min(4, _OBSCURE_SHARE / (term.usual_share + 1e-9)))
    if "-" in term.text:
        score *= 0.7
    return score


def _uses_of_a_name(term: Term) -> float:
    """A name that is mentioned in passing is of no use, and still less if nobody has heard of it."""
    if term.share >= _SUBJECT_SHARE:
        return 3
    return 7 if term.usual_share > _KNOWN_NAME_SHARE and not term.text.isupper() else 16


def _without_relatives(terms: list[Term], language: Language) -> list[str]:
    """Keep the first of volcano and volcanic, or Armstrong and Neil Armstrong, but both nouns plant and planet."""
    by_stem: defaultdict[str, list[tuple[str, float]]] = defaultdict(list)
    taken: set[str] = set()
    words = []
    for term in terms:
        word = identity(term.text, language.code)
        parts = {word, *re.split("[ -]", word)} if term.text.istitle() else {word}
        if language.code == "en" and len(stem := _DERIVED.sub("", word)) > _STEM_LETTERS:
            parts.add(stem)
        kin = by_stem[word[:_STEM_LETTERS]]
        if term.is_formula:
            words.append(term.text)
        elif taken.isdisjoint(parts) and not any(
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
