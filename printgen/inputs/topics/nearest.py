"""Deal with words that name no subject: mend a slip, or say what is near."""

from collections.abc import Sequence

from printgen.inputs.topics.atlas import Subject, atlas
from printgen.inputs.topics.spelling import key, slips, stem

_NEAREST = 5


def corrected(token: str) -> str:
    """Mend a slip in a name. A short word, or one that is English as it stands, is left alone."""
    if len(token) < 5 or not token.isalpha() or stem(token) in atlas().holders or token in atlas().name_words:
        return token
    near = sorted(
        (slips(token, word), abs(len(word) - len(token)), word) for word in atlas().name_words if _may_mean(token, word)
    )
    return near[0][2] if near and not _is_english(token) else token


def _may_mean(token: str, word: str) -> bool:
    allowed = 1 if len(token) < 9 else 2
    if word[0] != token[0] or abs(len(word) - len(token)) > allowed or len(set(word) ^ set(token)) > 3:
        return False
    swapped = sorted(token) == sorted(word)
    if len(token) == 5 and len(word) <= 5 and not swapped:  # too many short words are one letter apart
        return False
    if token[-1] != word[-1] and not swapped and not word.startswith(token):  # "Piraten" and "musica" are no slips
        return False
    return slips(token, word) <= allowed


def nearest_subjects(texts: Sequence[str], named: Sequence[Subject]) -> list[str]:
    """Name the subjects that a phrase mentions, then those that list its words, or else those spelt like it."""
    found = [*reversed(named), *atlas().listing(dict.fromkeys(map(key, texts)))]
    if not found:
        import difflib

        alike = difflib.get_close_matches(key(" ".join(texts)), atlas().named, _NEAREST, cutoff=0.65)
        found = [atlas().named[name] for name in alike]
    return [subject.name for subject in dict.fromkeys(found)][:_NEAREST]


def _is_english(token: str) -> bool:
    from printgen.base.resources import DATA

    nouns = " ".join(file.read_text(encoding="utf-8") for file in (DATA / "nouns").glob("en-*.txt"))
    return not {token, token.removesuffix("s")}.isdisjoint(nouns.split())
