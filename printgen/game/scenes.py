"""Deal a deck of scenes: which two motifs meet on each card, and how."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count as counting
from itertools import islice

from printgen import limits
from printgen.errors import InputError, counted, did_you_mean
from printgen.game import motifs
from printgen.game.chance import below, shuffled

# For each kind of scene, the roles of which its first motif needs one, and likewise its second.
KINDS = {
    "airlifting": ("hook", "thing"),
    "ballooning": ("peeks", "round"),
    "beaming up": ("wide landmark", "creature stands"),
    "dreaming": ("creature", "thing"),
    "dressed": ("body face", "collar"),
    "driving": ("peeks", "wide"),
    "fishing": ("body face", "thing"),
    "growing": ("small", "pot"),
    "hatching": ("stands walks", "lays"),
    "juggling": ("body face", "small"),
    "lifting": ("body face", "small"),
    "painting": ("body face", "thing creature"),
    "peeking": ("peeks", "rim"),
    "raining": ("small", "body face"),
    "riding": ("body face", "seat"),
    "sailing": ("peeks", "wide"),
    "seesawing": ("walks", "stands"),
    "snow globe": ("walks", "landmark"),
    "towing": ("hitch", "stands walks"),
    "trapped": ("creature", "pane"),
    "walking": ("body face", "wide"),
    "wearing": ("head", "hat"),
    "wielding": ("body face", "handle"),
    "winged": ("body", "thing"),
}
_LOTS = 2**32  # a motif's place in the queue is its uses times this, plus a lot drawn below it
_SPARE_USES = 2  # how far beyond the average use a motif may go for the sake of a kind that has few others

Cast = tuple[list[str], list[str]]


@dataclass(frozen=True)
class Scene:
    """One picture: its motifs in the order of its kind's roles, and whether it faces right instead of left."""

    kind: str
    motifs: tuple[str, ...]
    mirrored: bool = False


def deal_scenes(seed: str, count: int, subjects: Sequence[str] = ()) -> list[Scene]:
    """Deal scenes that share no pair of motifs. Asking for more leaves the first ones as they were."""
    casts = casts_for(subjects)
    if count > (most := _most(casts)):
        source = f"The motifs of {', '.join(subjects)} give" if most < limits.PICTURES else "A deck can have"
        raise InputError(
            f"{source} at most {counted(most, 'scene')}, not {count:,}.",
            f"Ask for fewer pictures{' or add a subject' if most < limits.PICTURES else ''}.",
            setting="picture_count",
        )
    return list(islice(_deal(seed, casts), count))


def most_scenes(subjects: Sequence[str] = ()) -> int:
    """Count the scenes that a deck of these subjects can hold. No subjects means all of them."""
    return _most(casts_for(subjects))


def casts_for(subjects: Sequence[str] = ()) -> dict[str, Cast]:
    """List, for each kind that these subjects can stage, the motifs that can play its first and its second part."""
    known = motifs.subjects()
    for subject in subjects:
        if subject.strip().casefold() not in known:
            raise InputError(
                f'There is no picture subject "{subject[:40]}".',
                f"{did_you_mean(subject, known)}The subjects are {', '.join(known)}.",
                setting="picture_subjects",
            )
    wanted = {subject.strip().casefold() for subject in subjects} or known
    chosen = [motif for motif in motifs.catalogue().values() if motif.subject in wanted]
    parts = {part: set(part.split()) for both in KINDS.values() for part in both}
    players = {part: [m.name for m in chosen if not roles.isdisjoint(m.roles)] for part, roles in parts.items()}
    return {kind: (players[a], players[b]) for kind, (a, b) in KINDS.items() if players[a] and players[b]}


def _most(casts: dict[str, Cast]) -> int:
    """Count the pairs that some kind can stage, stopping at the largest deck."""
    pairs: set[frozenset[str]] = set()
    for leads, partners in casts.values():
        for lead in leads:
            pairs.update(frozenset((lead, partner)) for partner in partners if partner != lead)
            if len(pairs) >= limits.PICTURES:
                return limits.PICTURES
    return len(pairs)


def _deal(seed: str, casts: dict[str, Cast]) -> Iterator[Scene]:
    """Go through the kinds in shuffled rounds, giving each part to the motif that has been used least."""
    names = {name for cast in casts.values() for players in cast for name in players}
    queue = {name: below(_LOTS, seed, f"motif {name} 0") for name in names}
    pairs: set[frozenset[str]] = set()
    kinds, spare = list(casts), _SPARE_USES
    for round_number in counting():
        before = len(pairs)
        for kind in shuffled(kinds, seed, f"scene kinds {round_number}"):
            pair = _fresh_pair(casts[kind], queue, pairs)
            if pair is None:
                kinds.remove(kind)
            elif max(queue[name] // _LOTS for name in pair) < 2 * len(pairs) // len(names) + spare:
                pairs.add(frozenset(pair))
                for name in pair:
                    uses = queue[name] // _LOTS + 1
                    queue[name] = uses * _LOTS + below(_LOTS, seed, f"motif {name} {uses}")
                yield Scene(kind, pair, mirrored=bool(below(2, seed, f"scene mirror {len(pairs)}")))
        if not kinds:
            return
        if len(pairs) == before:
            spare += 1


def _fresh_pair(cast: Cast, queue: dict[str, int], pairs: set[frozenset[str]]) -> tuple[str, str] | None:
    """Find the first two motifs in the queue that can play a kind's parts and have not yet met."""
    leads, partners = (sorted(players, key=queue.__getitem__) for players in cast)
    return next(((a, b) for a in leads for b in partners if a != b and frozenset((a, b)) not in pairs), None)
