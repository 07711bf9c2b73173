"""Order text that mixes right-to-left and left-to-right writing, by Unicode's bidirectional algorithm (UAX #9).

Explicit embeddings, overrides and isolates are ignored: pasted words often carry stray halves of them. The two
direction marks are obeyed, and unlike those they still work when a line ends between them.
"""

import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar

from printgen.base.spelling import base_language

T = TypeVar("T")

MARKS = "\N{LEFT-TO-RIGHT MARK}\N{RIGHT-TO-LEFT MARK}"
_RIGHT_TO_LEFT_LANGUAGES = ("ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi")
_CLOSERS = dict(zip("([{（［｛「『【〈《〔⟨", ")]}）］｝」』】〉》〕⟩", strict=True))
_STRONG = {"L": "L", "R": "R", "AL": "R", "EN": "R", "AN": "R"}  # Numbers pull punctuation as right-to-left text does.
_KEPT = {*_STRONG, "ES", "ET", "CS"}


def is_right_to_left(text: str) -> bool:
    """Tell whether the first letter with a direction runs right to left."""
    if text.isascii():
        return False
    return next((kind != "L" for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL")), False)


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and any(kind in ("R", "AL") for kind in map(unicodedata.bidirectional, text))


def is_mostly_right_to_left(text: str) -> bool:
    """Tell whether more of a text's words run right to left than left to right."""
    if text.isascii():
        return False
    words = [word for word in text.split() if any(map(str.isalpha, word))]
    return 2 * sum(map(has_right_to_left, words)) > len(words)


def is_written_right_to_left(lang: str) -> bool:
    subtags = lang.lower().split("-")
    return "arab" in subtags or (base_language(lang) in _RIGHT_TO_LEFT_LANGUAGES and "latn" not in subtags)


def directed(text: str, right_to_left: bool) -> str:
    """Make a paragraph run one way, whatever it starts with."""
    return text if is_right_to_left(text) == right_to_left else MARKS[right_to_left] + text


def isolated(text: str, right_to_left: bool) -> str:
    """Keep a name or a code in its own order within a line that runs the other way, and its neighbours in theirs."""
    own = is_right_to_left(text)
    if own == right_to_left or text.isdigit() or not text:
        return text
    return f"{MARKS[right_to_left]}{MARKS[own]}{text}{MARKS[own]}{MARKS[right_to_left]}"


def _spans(kinds: list[str], wanted: str, edge: str) -> list[tuple[int, int, str, str]]:
    """Return the start and end of each stretch of one kind, and the kinds before and after it."""
    spans, start, padded = [], 0, [edge, *kinds, edge]
    for kind, group in groupby(kinds):
        end = start + len(list(group))
        if kind == wanted:
            spans.append((start, end, padded[start], padded[end + 1]))
        start = end
    return spans


def _resolve_numbers(bases: str, edge: str) -> list[str]:
    """Apply rules W2 to W7, leaving only L, R, EN, AN and, for all that is neutral, ON."""
    kinds, letters, letter = [], [], edge
    for kind in map(unicodedata.bidirectional, bases):
        letter = kind if kind in ("L", "R", "AL") else letter
        letters.append(letter)
        kinds.append("AN" if kind == "EN" and letter == "AL" else kind if kind in _KEPT else "ON")
    for at in range(1, len(kinds) - 1):
        if kinds[at - 1] == kinds[at + 1] and (kinds[at], kinds[at + 1]) in (("ES", "EN"), ("CS", "EN"), ("CS", "AN")):
            kinds[at] = kinds[at + 1]
    for start, end, before, after in _spans(kinds, "ET", edge):
        if "EN" in (before, after):
            kinds[start:end] = ["EN"] * (end - start)
    resolved = {"AL": "R", "ES": "ON", "ET": "ON", "CS": "ON"}
    return [
        "L" if kind == "EN" and letter == "L" else resolved.get(kind, kind)
        for kind, letter in zip(kinds, letters, strict=True)
    ]


def _bracket_pairs(bases: str) -> list[tuple[int, int]]:
    pairs = []
    opened: list[int] = []
    for at, char in enumerate(bases):
        if char in _CLOSERS:
            opened.append(at)
        elif matches := [depth for depth, start in enumerate(opened) if _CLOSERS[bases[start]] == char]:
            pairs.append((opened[matches[-1]], at))
            del opened[matches[-1] :]
    return sorted(pairs)


def levels(bases: str, right_to_left: bool) -> list[int]:
    """Return each character's embedding level; odd ones run right to left. Leave out marks, which follow their base."""
    edge = "R" if right_to_left else "L"
    kinds = _resolve_numbers(bases, edge)
    for start, end in _bracket_pairs(bases):  # N0
        if inside := {_STRONG[kind] for kind in kinds[start:end] if kind != "ON"}:
            before = next((_STRONG[kind] for kind in reversed(kinds[:start]) if kind != "ON"), edge)
            kinds[start] = kinds[end] = edge if edge in inside else before
    for start, end, before, after in _spans(kinds, "ON", edge):  # N1 and N2
        kinds[start:end] = [_STRONG[before] if _STRONG[before] == _STRONG[after] else edge] * (end - start)
    return [1 if kind == "R" else 0 if kind == edge else 2 for kind in kinds]


def visual_order(items: Sequence[tuple[int, T]]) -> list[T]:
    """Put items, each given with its level, in order from left to right."""
    ordered = list(items)
    for least in (2, 1):
        for start, end, _, _ in _spans(["R" if level >= least else "L" for level, _ in ordered], "R", "L"):
            ordered[start:end] = reversed(ordered[start:end])
    return [item for _, item in ordered]
