"""Deal with words that name no subject: try another form, correct a typo, or say what is near."""

from collections.abc import Sequence

from printgen.inputs.topics.atlas import Subject, atlas
from printgen.inputs.topics.spelling import key, slips, stem

_NEAREST = 5


def other_form(token: str) -> str:
    """Turn a word into the form of it that is a name: "kayak" into "kayaking", and "rainy" into "rain"."""
    if atlas().called([token]):
        return token
    for longer in (f"{token}ing", f"{token.removesuffix('e')}ing", f"{token}{token[-1]}ing", f"{token}ness"):
        if atlas().called([longer]) in atlas().holders.get(stem(token), ()):  # "fence" is not among fencing's words
            return longer
    root = token.removesuffix("ing") if token.endswith("ing") else token.removesuffix("y")
    return next(
        (form for form in (root, f"{root}e") if root != token and len(root) > 3 and atlas().called([form])), token
    )


def corrected(token: str) -> str:
    """Correct a typo in a name. A short word, or one that is English as it stands, is left alone."""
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
    if (token[-1] != word[-1] and not swapped) or token == f"{word[:-1]}es":
        return False  # another ending is more often another language: "Piraten", "musica", "animales"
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
