"""Make one ranked list from several subjects, and widen it through their neighbours."""

from collections.abc import Iterable, Mapping, Sequence

from printgen.inputs.topics.atlas import Subject, atlas
from printgen.inputs.topics.spelling import key

_NEIGHBOUR = 0.13  # the likeness from which a subject has a say in widening another
_BACKING = 0.5  # the likenesses of the neighbours that list a word must add up to this


def blend(shares: Mapping[Subject, float]) -> list[str]:
    """Let subjects take turns by their shares. A word that several list moves up."""
    scores: dict[str, float] = {}
    spellings: dict[str, str] = {}
    for subject, share in shares.items():
        for place, word in enumerate(subject.words):
            spelling = spellings.setdefault(key(word), word)
            scores[spelling] = scores.get(spelling, 0) + share / (place + 10)
    return sorted(scores, key=lambda word: -scores[word])


def widening(subjects: Iterable[Subject]) -> list[str]:
    """Rank the words on which a subject's close neighbours agree. One neighbour alone would lead off the subject."""
    scores: dict[str, float] = {}
    for subject in subjects:
        backing: dict[str, list[float]] = {}
        for neighbour, likeness in atlas().likenesses(subject).items():
            for word in neighbour.words if likeness >= _NEIGHBOUR else ():
                backing.setdefault(word, []).append(likeness)
        for word, likenesses in backing.items():
            if len(likenesses) > 1 and sum(likenesses) >= _BACKING:
                scores[word] = max(scores.get(word, 0), sum(likenesses) * atlas().rarity(key(word)))
    return sorted(scores, key=lambda word: -scores[word])


def in_turns(lists: Sequence[Sequence[str]], seen: set[str]) -> list[str]:
    """Take each list's next word in turn, passing over those whose keys are in `seen`, and adding to it."""
    taken, waiting = [], [iter(words) for words in lists]
    while waiting:
        words = waiting.pop(0)
        if word := next((word for word in words if key(word) not in seen), None):
            seen.add(key(word))
            taken.append(word)
            waiting.append(words)
    return taken
