"""Gather the forms of each word in a text into terms."""

import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass

from printgen.base.spelling import identity
from printgen.inputs.texts.base_forms import base_form, natural_case
from printgen.inputs.texts.language import Language
from printgen.inputs.texts.nouns import card_words, is_intangible, is_unproven, noun_evidence
from printgen.inputs.texts.usage import Census, take_census

_PHRASE_SHARE = 0.7
_SET_PHRASE_SHARE = 0.4


@dataclass(frozen=True)
class Term:
    """A word in its base form, or two that belong together."""

    text: str
    count: int
    share: float  # of the text
    usual_share: float  # of everyday language
    noun: float  # from 0 to 1, how surely it is one
    is_name: bool
    is_intangible: bool
    is_vague: bool = False
    is_unproven: bool = False
    is_formula: bool = False


@dataclass(frozen=True)
class _Form:
    spelling: str
    base: str
    family: str  # the same for all forms of a word


def find_terms(text: str, language: Language) -> list[Term]:
    """List the words of a text, other than grammar words and bland ones."""
    census = take_census(text, language)
    forms = {}
    families: defaultdict[str, list[str]] = defaultdict(list)
    for form in census.forms:
        spelling = natural_case(form, census, language)
        base = base_form(spelling, census, language)
        forms[form] = _Form(spelling, base, identity(base, language.code))
        families[forms[form].family].append(form)
    counts = {family: sum(census.forms[form].count for form in members) for family, members in families.items()}
    phrases = _phrases(census, forms, counts, language)
    terms = []
    for family, members in families.items():
        if family in language.function or family in language.bland or len(family) < 2:
            continue
        base = forms[max(members, key=lambda form: census.forms[form].count)].base
        # "for observing" does not make a noun of observe.
        as_noun = sum(census.forms[form].as_noun for form in members if form == family or not form.endswith("ing"))
        is_name = base != base.lower() and not language.capital_nouns
        in_name = sum(census.forms[form].in_name for form in members) >= _PHRASE_SHARE * counts[family]
        # United, Peninsula: an ordinary word that the text has only as a piece of several longer names
        is_piece = (
            is_name
            and in_name
            and family not in phrases
            and language.lemma(family).islower()
            and language.knows(family)
        )
        terms.append(
            Term(
                text=phrases.get(family, base),
                count=counts[family],
                share=counts[family] / census.length,
                usual_share=sum(map(language.frequency, sorted({family, *members}))),
                noun=noun_evidence(base, counts[family], as_noun, language),
                is_name=is_name,
                is_unproven=is_unproven(phrases.get(family, base), language),
                is_intangible=is_intangible(base, language),
                is_vague=is_piece or phrases.get(family, family).rpartition(" ")[2] in language.vague,
            )
        )
    return terms + _formulas(census, language)


def _formulas(census: Census, language: Language) -> list[Term]:
    """Count CO2 and CO₂ as one, and write it as the text mostly does."""
    spellings: defaultdict[str, list[str]] = defaultdict(list)
    for spelling, _ in census.formulas.most_common():
        spellings[unicodedata.normalize("NFKC", spelling)].append(spelling)
    terms = []
    for plain, written in spellings.items():
        count = sum(census.formulas[spelling] for spelling in written)
        terms.append(
            Term(written[0], count, count / census.length, language.frequency(plain), 1, False, False, is_formula=True)
        )
    return terms


def _phrases(census: Census, forms: dict[str, _Form], counts: dict[str, int], language: Language) -> dict[str, str]:
    """Map each word that hardly occurs without its neighbour (dioxide, York) to the two together."""
    together: Counter[tuple[str, str]] = Counter()
    for (first, second), times in census.pairs.items():
        together[forms[first].family, forms[second].family] += times
    texts: dict[tuple[str, str], str] = {}
    for first, second in census.pairs:
        pair = forms[first].family, forms[second].family
        noun = second if language.code == "en" else first
        if pair not in texts and together[pair] > 1:
            has_noun = census.forms[noun].as_noun > 0 or noun_evidence(forms[noun].base, 0, 0, language) > 0.35
            if text := _phrase(forms[first], forms[second], has_noun, language):
                texts[pair] = text
    phrases: dict[str, str] = {}
    for pair, times in together.most_common():
        if (
            pair in texts
            and pair[0] != pair[1]
            and times >= (2 if texts[pair].istitle() or _is_set(texts[pair], language) else 3)
        ):
            for family in pair:
                if times >= (_SET_PHRASE_SHARE if _is_set(texts[pair], language) else _PHRASE_SHARE) * counts[family]:
                    phrases.setdefault(family, texts[pair])
    return phrases


def _is_set(phrase: str, language: Language) -> bool:
    """Tell whether two words are known to go together, as in Lunar Module."""
    return language.code == "en" and phrase.lower() in card_words()


def _phrase(first: _Form, second: _Form, has_noun: bool, language: Language) -> str | None:
    """Write two neighbours as a name or a singular noun phrase, if they can be one."""
    capitals = first.spelling[0].isupper() + second.spelling[0].isupper()
    if capitals == 2:
        return f"{first.spelling} {second.spelling}"
    if capitals or not has_noun or first.spelling != first.base or first.family in language.bland:
        return None
    if language.code == "en" and language.knows(first.base + "ing") and noun_evidence(first.base, 0, 0, language) < 0.5:
        return None  # a verb and its object: undergo metamorphosis
    # Outside English the second word is an adjective, which keeps the gender of its noun.
    return f"{first.spelling} {second.base if language.code == 'en' else second.spelling}"
