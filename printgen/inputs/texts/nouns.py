"""Guess whether a word is a noun, without a tagger."""

from printgen.inputs.texts.language import Language

# How many of its uses as a noun go unnoticed, for each that the word before it gives away.
_ENGLISH_BOOST = 2.2
_ROMANCE_BOOST = 1.5
_LEAST_PLURAL_SHARE = 0.03


def noun_evidence(word: str, count: int, as_noun: int, language: Language) -> float:
    """Blend a guess from a base form's shape with how often the text uses it as a noun, from 0 to 1."""
    if not language.tuned or word != word.lower():
        return 1
    if language.capital_nouns:
        return 0
    if language.code == "en":
        return (2 * _english_guess(word, language) + min(count, _ENGLISH_BOOST * as_noun)) / (2 + count)
    guess = 0 if word.endswith(language.adverb) else 0.3
    return (guess + min(count, _ROMANCE_BOOST * as_noun)) / (1 + count)


def has_plural(word: str, language: Language) -> bool:
    """Tell whether people often write a plural of this word."""
    plural = max(map(language.frequency, language.plurals_of(word)), default=0)
    return plural > _LEAST_PLURAL_SHARE * language.frequency(word)


def _english_guess(word: str, language: Language) -> float:
    """Judge by the forms that everyday language has of the word: -s, -ly, -ed and -ing."""
    usual = language.frequency(word)
    countable = has_plural(word, language)
    adverb = max(map(language.frequency, (word + "ly", word + "ally", word[:-1] + "ily", word[:-1] + "y")))
    if not countable and (word.endswith(language.adjective + language.adverb) or adverb > usual / 100):
        return 0
    stems = sorted({word, word.removesuffix("e"), word + word[-1], word.removesuffix("y") + "i"})
    as_verb = sum(language.frequency(stem + ending) for stem in stems for ending in ("ed", "ing"))
    verb_share = as_verb and as_verb / (as_verb + usual + language.frequency(word + "s"))
    return max(0, 1 - 2 * verb_share) * (1 if countable else 0.6)
