"""Count how each word of a text is used: its spellings, and what stands beside it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from printgen.base.spelling import identity
from printgen.inputs.texts.formulas import is_formula
from printgen.inputs.texts.language import LETTERS, Language

_ELIDING = ("fr", "it", "ca")
_SENTENCE_GOES_ON = {",", ";"}
_LONGEST_WORD = 40
_MOST_FORMS = 30_000


@dataclass
class Usage:
    """The uses of one form of a word, in any case."""

    count: int = 0
    as_noun: int = 0
    in_name: int = 0  # with a capital, beside another word with one
    spellings: Counter[str] = field(default_factory=Counter)
    # A capital says something only where it is not at the start of a sentence or in a title.
    telling_spellings: Counter[str] = field(default_factory=Counter)


@dataclass(frozen=True)
class Census:
    """The forms in a text other than grammar words, how often each two stand side by side, and its length in words."""

    forms: dict[str, Usage]
    pairs: Counter[tuple[str, str]]
    length: int
    formulas: Counter[str]  # as written, and not among the forms


def take_census(text: str, language: Language) -> Census:
    """Count the words of a text."""
    paragraphs = list(_paragraphs(text, language))
    totals = Counter(token for tokens in paragraphs for token in tokens)
    words = [token for token, _ in totals.most_common() if token[0].isalpha()]
    lower = {token: identity(token, language.code) for token in words}
    formulas = Counter({token: totals[token] for token in words if is_formula(token)})
    others = (token for token in words if token not in formulas and _is_content(lower[token], language))
    content = set(islice(others, _MOST_FORMS))
    determiners = {token for token in totals if token.lower() in language.determiners}
    forms: defaultdict[str, Usage] = defaultdict(Usage)
    pairs: Counter[tuple[str, str]] = Counter()
    for tokens in paragraphs:
        is_title = not language.capital_nouns and all(token[0].isupper() for token in tokens if token in content)
        is_title = is_title and not (len(tokens) > 3 and tokens[-1] in ".!?")
        padded = [".", ".", *tokens, "."]
        for earlier, before, token, after in zip(padded, padded[1:], tokens, padded[3:], strict=False):
            if token not in content:
                continue
            usage = forms[lower[token]]
            usage.count += 1
            usage.spellings[token] += 1
            if token.islower() or (not is_title and (before in lower or before in _SENTENCE_GOES_ON)):
                usage.telling_spellings[token] += 1
            if language.code == "en":  # Adjectives come first, and the noun ends the phrase.
                opened = before in determiners or (before in content and earlier in determiners)
                usage.as_noun += opened and after not in content
            else:
                usage.as_noun += before in determiners
            usage.in_name += token.istitle() and any(each in content and each.istitle() for each in (before, after))
            if after in content:
                pairs[lower[token], lower[after]] += 1
    return Census(dict(forms), pairs, sum(totals[token] for token in words), formulas)


def _paragraphs(text: str, language: Language) -> Iterator[list[str]]:
    """Split each paragraph into words, numbers and marks."""
    word = rf"{LETTERS}(?:-{LETTERS})*+"
    apostrophes = rf"{word}'?" if language.code in _ELIDING else rf"{word}(?:'(?![sS]\b){LETTERS})?|'[sS]\b"
    token = re.compile(rf"(?:{apostrophes})(?!\d)|\w+|[^\w\s*]")
    shared: dict[str, str] = {}  # one string for all the uses of a word, to save memory
    # A new line that starts with a capital may be a list item or a heading; otherwise the text is only wrapped.
    for paragraph in re.split(r"\n\n+|\n(?=[A-ZÀ-ÞΑ-ΩА-Я#*-])", text):
        if tokens := token.findall(paragraph):
            yield [shared.get(each) or shared.setdefault(each, _without_pronoun(each, language)) for each in tokens]


def _without_pronoun(token: str, language: Language) -> str:
    """Cut dit-il to dit, and chama-se to chama, but leave rendez-vous."""
    head, _, tail = token.partition("-")
    joined = head and tail and tail.rpartition("-")[2].lower() in language.function
    return head if joined and (language.code == "pt" or not language.knows(token)) else token


def _is_content(word: str, language: Language) -> bool:
    return (
        2 < len(word) <= _LONGEST_WORD
        and word not in language.function
        and not language.is_foreign(word)
        and not re.search(r"[\d']|^(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})$", word)
    )
