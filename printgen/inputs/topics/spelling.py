"""Bring the ways that people type an English word to one form."""

import re
import unicodedata
from functools import lru_cache

GLUE = frozenset({"the", "a", "an", "of", "and", "n", "in", "on", "at", "to"})  # a name is the same without these

_TOKEN = re.compile(r"[^\W_]+")
_IRREGULAR = {
    "mice": "mouse", "geese": "goose", "teeth": "tooth", "feet": "foot", "children": "child", "oxen": "ox",
    "cacti": "cactus", "fungi": "fungus", "knives": "knife", "wives": "wife", "lives": "life", "buses": "bus",
    "quizzes": "quiz", "grey": "gray", "tyre": "tire", "tyres": "tire", "plough": "plow", "mould": "mold",
    "pyjamas": "pajama", "doughnut": "donut", "doughnuts": "donut", "jewellery": "jewelry", "maths": "math",
    "chilli": "chili", "cuisine": "food", "saint": "st", "ii": "2", "one": "1", "two": "2", "three": "3",
}  # fmt: skip
_NOT_PLURAL = frozenset(
    {"news", "blues", "mars", "wales", "glasses", "shorts", "arms", "goods", "paris", "customs", "mrs"}
)
# Each pair gives a singular and its plural one ending, which need not be English: movie and movies are both "movy".
_ENDINGS = (
    ("ies", "y"), ("ie", "y"), ("sses", "ss"), ("uses", "us"), ("use", "us"), ("ches", "ch"), ("che", "ch"),
    ("shes", "sh"), ("xes", "x"), ("xe", "x"), ("oes", "o"), ("oe", "o"), ("lves", "lf"), ("eaves", "eaf"),
    ("oaves", "oaf"), ("rves", "rf"), ("rve", "rf"), ("ooves", "oof"), ("ieves", "ief"), ("men", "man"),
    ("ss", "ss"), ("us", "us"), ("s", ""),
)  # fmt: skip
_BRITISH = re.compile(r"(?<=\w\w)our|(?<=\w\wt)re$|(?<=\w{3})is(?=ation|ed$|ing$)|(?<=\w{3}e)ll(?=ing$|er$)")
_AMERICAN = {"our": "or", "re": "er", "is": "iz", "ll": "l"}


def fold(text: str) -> str:
    """Drop case and accents."""
    if not text.isascii():
        text = "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
    return text.casefold().replace("’", "'").replace("‘", "'").replace("`", "'")


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(fold(text).replace("'", ""))


def parts(text: str) -> list[str]:
    """Split a name into the words that count."""
    found = tokens(text)
    return [token for token in found if token not in GLUE] or found


@lru_cache(maxsize=50_000)
def stem(token: str) -> str:
    """Give singular and plural, and British and American spelling, one form."""
    if token in _IRREGULAR:
        return stem(_IRREGULAR[token])
    if token[-1] in "sen" and len(token) > 2 and token not in _NOT_PLURAL:
        for ending, single in _ENDINGS:
            if token.endswith(ending):
                token = token[: -len(ending)] + single
                break
    return _BRITISH.sub(lambda found: _AMERICAN[found[0]], token) if len(token) > 4 else token


def key(text: str) -> str:
    """Return what near-repeats have in common: "The Ice-Creams" and "icecream" give the same."""
    if text.isascii() and text.isalpha():
        return stem(text.lower())
    return "".join(map(stem, parts(text)))


def slips(typed: str, meant: str) -> int:
    """Count the letters added, lost, changed or swapped."""
    before: list[int] = []
    last = list(range(len(meant) + 1))
    for i, one in enumerate(typed, 1):
        row = [i]
        for j, other in enumerate(meant, 1):
            row.append(min(last[j] + 1, row[-1] + 1, last[j - 1] + (one != other)))
            if i > 1 and j > 1 and one == meant[j - 2] and other == typed[i - 2]:
                row[-1] = min(row[-1], before[j - 2] + 1)
        before, last = last, row
    return last[-1]
