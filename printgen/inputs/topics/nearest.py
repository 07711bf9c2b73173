"""Deal with words that name no subject: mend a slip, find a word's home, or say what is near."""

from collections.abc import Sequence
from functools import cache

from printgen.inputs.topics.atlas import RELATED, Subject, atlas
from printgen.inputs.topics.spelling import key, slips, stem, tokens

_NEAREST = 5
_PROMINENT = 30  # a word's place in a list, up to which it may stand for the subject


def corrected(token: str) -> str:
    """Mend a slip in a name. A short word, or one that is English as it stands, is left alone."""
    if len(token) < 5 or not token.isalpha() or stem(token) in atlas().holders or token in _name_words():
        return token
    allowed = 1 if len(token) < 9 else 2
    near = sorted(
        (count, abs(len(word) - len(token)), word)
        for word in _name_words()
        if word[0] == token[0] and len(set(word) ^ set(token)) <= 3 and abs(len(word) - len(token)) <= allowed
        if (count := slips(token, word)) <= allowed and (len(token) > 5 or set(token) <= set(word))
    )
    return near[0][2] if near and not _is_english(token) else token


def home_of(texts: Sequence[str]) -> Subject | None:
    """Find the one scene that words such as "sunflowers" belong to. "Bank" has several, and so none."""
    keys = [key(" ".join(texts))]
    if keys[0] not in atlas().holders:
        return None
    holders = atlas().holders[keys[0]]
    home = min(holders, key=lambda subject: _place(keys[0], subject))
    likenesses = atlas().likenesses(home)
    agreeing = sum(other is home or likenesses[other] >= RELATED for other in holders)
    return home if _place(keys[0], home) < _PROMINENT and agreeing >= 0.6 * len(holders) else None


def nearest_subjects(texts: Sequence[str], named: Sequence[Subject]) -> list[str]:
    """Name the subjects that a phrase mentions, then those that list its words, or else those spelt like it."""
    scores: dict[Subject, float] = {}
    for word_key in dict.fromkeys(map(key, texts)):
        for subject in atlas().holders.get(word_key, ()):
            scores[subject] = scores.get(subject, 0) + atlas().rarity(word_key) / (1 + _place(word_key, subject) / 30)
    found = [*reversed(named), *sorted(scores, key=lambda subject: -scores[subject])]
    if not found:
        import difflib

        alike = difflib.get_close_matches(key(" ".join(texts)), atlas().named, _NEAREST, cutoff=0.65)
        found = [atlas().named[name] for name in alike]
    return [subject.name for subject in dict.fromkeys(found)][:_NEAREST]


def _place(word_key: str, subject: Subject) -> int:
    return [atlas().keys[word] for word in subject.words].index(word_key)


@cache
def _name_words() -> frozenset[str]:
    names = (name for subject in atlas().subjects for name in (subject.name, *subject.other_names))
    return frozenset(tokens(" ".join(names)))


def _is_english(token: str) -> bool:
    from printgen.base.resources import DATA

    nouns = " ".join(file.read_text(encoding="utf-8") for file in (DATA / "nouns").glob("en-*.txt"))
    return not {token, token.removesuffix("s")}.isdisjoint(nouns.split())
