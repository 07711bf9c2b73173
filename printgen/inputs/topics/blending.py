"""Make one ranked list from several subjects, and widen it through their neighbours."""

from collections.abc import Callable, Mapping, Sequence

from printgen.inputs.topics.atlas import Subject, atlas
from printgen.inputs.topics.spelling import key

Shares = Mapping[Subject, float]  # the subjects of one topic, and how much each counts

_NEIGHBOUR = 0.15  # the likeness from which a subject helps to rank another's words
_NEIGHBOURS = 6
_AT_HOME = 0.3  # a word fully suits a subject if one this much like it lists the word


def blend(shares: Shares) -> list[str]:
    """Let subjects take turns by their shares. A word moves up if it also suits the other subjects."""
    if len(shares) == 1:
        return [word for subject in shares for word in subject.words]
    likenesses = {subject: atlas().likenesses(subject) | {subject: 1} for subject in shares}
    scores: dict[str, float] = {}
    spellings: dict[str, str] = {}
    for subject, share in shares.items():
        for place, word in enumerate(subject.words):
            holders = [holder for holder in atlas().holders[key(word)] if holder is not subject]
            ties = [likenesses[other].get(holder, 0) for other in shares if other is not subject for holder in holders]
            suits = min(max(ties, default=0) / _AT_HOME, 1)
            spelling = spellings.setdefault(key(word), word)
            scores[spelling] = scores.get(spelling, 0) + share * (1 + 2 * suits**2) / (place + 10)
    return sorted(scores, key=lambda word: -scores[word])


def widening(shares: Shares, agreeing: int) -> list[str]:
    """Rank the words on which several of a subject's closest neighbours agree. Any one alone leads off the subject."""
    scores: dict[str, float] = {}
    for subject in shares:
        likenesses = atlas().likenesses(subject)
        closest = sorted(likenesses, key=lambda other: -likenesses[other])[:_NEIGHBOURS]
        backing: dict[str, list[float]] = {}
        for neighbour in closest:
            for word in neighbour.words if likenesses[neighbour] >= _NEIGHBOUR else ():
                backing.setdefault(word, []).append(likenesses[neighbour])
        for word, votes in backing.items():
            if len(votes) >= agreeing:
                scores[word] = max(scores.get(word, 0), sum(votes) * atlas().rarity(key(word)))
    return sorted(scores, key=lambda word: -scores[word])


def in_turns(lists: Sequence[Sequence[str]], seen: set[str], key: Callable[[str], str]) -> list[str]:
    """Take each list's next word in turn, passing over those whose keys are in `seen`, and adding to it."""
    taken, waiting = [], [iter(words) for words in lists]
    while waiting:
        words = waiting.pop(0)
        if word := next((word for word in words if key(word) not in seen), None):
            seen.add(key(word))
            taken.append(word)
            waiting.append(words)
    return taken
