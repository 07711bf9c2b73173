"""Deal a deck of scenes: which two motifs meet on each card, and how."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count as counting
from itertools import islice

from printgen.base import limits
from printgen.base.errors import InputError, counted, did_you_mean
from printgen.game import motifs
from printgen.game.chance import below, shuffled

# For each kind of scene, the roles of which its first motif needs one, and likewise its second.
KINDS = {
    "airlifting": ("hook", "thing"),
    "ballooning": ("peeks", "round"),
    "beaming up": ("peeks", "stands walks"),
    "dreaming": ("creature", "thing sight walks"),
    "dressed": ("body face", "collar"),
    "driving": ("peeks", "hull"),
    "fishing": ("body face", "thing"),
    "growing": ("small", "pot"),
    "hatching": ("stands walks", "lays"),
    "juggling": ("body face", "small"),
    "lifting": ("body face", "small"),
    "painting": ("body face", "thing sight creature"),
    "peeking": ("peeks", "rim"),
    "raining": ("small", "body face"),
    "riding": ("body face", "seat"),
    "sailing": ("peeks", "hull"),
    "seesawing": ("walks", "stands walks"),
    "snow globe": ("walks", "landmark"),
    "surfing": ("body face", "long"),
    "towing": ("hitch", "stands walks"),
    "trapped": ("creature", "pane"),
    "walking": ("body face", "pet"),
    "wearing": ("head", "hat"),
    "wielding": ("body face", "handle"),
    "winged": ("body", "thing"),
}
# No motif on the left meets one on its right: such a pair could be read as cruel, as a slur or as a disaster.
KEPT_APART = (
    ("aeroplane, propeller plane, rocket, helicopter", "office block, tower, fire"),
    ("gorilla, monkey", "watermelon, police car"),
    ("cow, ox, pig", "hamburger, hot dog, frying pan"),
    ("fire", "house, office block, fir tree, book, tent"),
)
LATEST = 2  # the version of the scenes that a new kit gets
_LOTS = 2**32  # a motif's place in the queue is its uses times this, plus a lot drawn below it
_SPARE_USES = 2  # how far beyond the average use a motif may go for the sake of a kind that has few others

Cast = tuple[list[str], list[str]]


@dataclass(frozen=True)
class Scene:
    """One picture: its motifs in the order of its kind's roles, and whether it faces right instead of left."""

    kind: str
    motifs: tuple[str, ...]
    mirrored: bool = False


def deal_scenes(seed: str, count: int, subjects: Sequence[str] = (), version: int = LATEST) -> list[Scene]:
    """Deal scenes that share no pair of motifs. Asking for more leaves the first ones as they were."""
    casts = casts_for(subjects)
    if count > (most := _most(casts, min(count, limits.PICTURES))):
        source = f"The motifs of {', '.join(subjects)} give" if most < limits.PICTURES else "A deck can have"
        raise InputError(
            f"{source} at most {counted(most, 'scene')}, not {count:,}.",
            f"Ask for fewer pictures{' or add a subject' if most < limits.PICTURES else ''}.",
            setting="picture_count",
        )
    return list(islice(_deal(seed, casts), count))


def most_scenes(subjects: Sequence[str] = (), version: int = LATEST) -> int:
    """Count the scenes that a deck of these subjects can hold. No subjects means all of them."""
    return _most(casts_for(subjects), limits.PICTURES)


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
    by_role = defaultdict(list)
    for motif in motifs.catalogue().values():
        for role in motif.roles if motif.subject in wanted else ():
            by_role[role].append(motif.name)
    parts = {part for both in KINDS.values() for part in both}
    players = {part: list({name: None for role in part.split() for name in by_role[role]}) for part in parts}
    return {kind: (players[a], players[b]) for kind, (a, b) in KINDS.items() if players[a] and players[b]}


def _barred() -> set[frozenset[str]]:
    return {frozenset((a, b)) for left, right in KEPT_APART for a in left.split(", ") for b in right.split(", ")}


def _most(casts: dict[str, Cast], enough: int) -> int:
    """Count the pairs that some kind can stage, stopping at `enough`."""
    pairs = _barred()
    barred = len(pairs)
    for leads, partners in casts.values():
        for lead in leads:
            pairs.update(frozenset((lead, partner)) for partner in partners if partner != lead)
            if len(pairs) - barred >= enough:
                return enough
    return len(pairs) - barred


def _deal(seed: str, casts: dict[str, Cast]) -> Iterator[Scene]:
    """Go through the kinds in shuffled rounds, giving each part to the motif that has been used least."""
    names = {name for cast in casts.values() for players in cast for name in players}
    queue = {name: below(_LOTS, seed, f"motif {name} 0") for name in names}
    pairs, dealt = _barred(), 0
    kinds, spare = list(casts), _SPARE_USES
    for round_number in counting():
        before = dealt
        for kind in shuffled(kinds, seed, f"scene kinds {round_number}"):
            pair = _fresh_pair(casts[kind], queue, pairs)
            if pair is None:
                kinds.remove(kind)
            elif max(queue[name] // _LOTS for name in pair) < 2 * dealt // len(names) + spare:
                pairs.add(frozenset(pair))
                dealt += 1
                for name in pair:
                    uses = queue[name] // _LOTS + 1
                    queue[name] = uses * _LOTS + below(_LOTS, seed, f"motif {name} {uses}")
                yield Scene(kind, pair, mirrored=bool(below(2, seed, f"scene mirror {dealt}")))
        if not kinds:
            return
        if dealt == before:
            spare += 1


def _fresh_pair(cast: Cast, queue: dict[str, int], pairs: set[frozenset[str]]) -> tuple[str, str] | None:
    """Find the first two motifs in the queue that can play a kind's parts and have not yet met."""
    lead, partner = min(cast[0], key=queue.__getitem__), min(cast[1], key=queue.__getitem__)
    if lead != partner and frozenset((lead, partner)) not in pairs:  # nearly always, and it saves sorting
        return lead, partner
    leads, partners = (sorted(players, key=queue.__getitem__) for players in cast)
    return next(((a, b) for a in leads for b in partners if a != b and frozenset((a, b)) not in pairs), None)
