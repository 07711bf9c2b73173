"""Hold the atlas to its rules. Run: python tools/check_atlas.py"""

import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence

from printgen.inputs.topics.atlas import FOLDER, Subject, adult_subjects, atlas, titles
from printgen.inputs.topics.spelling import key, parts, tokens

FEWEST_SUBJECTS = 800
FEWEST_WORDS = 60
FEWEST_IN_A_TITLE = 40
FEWEST_OTHER_NAMES = 2
LONGEST_WORD = 18  # characters
MOST_BYTES = 3_000_000
LARGEST_FAMILY = 3  # snow, snowman and snowball may share a list, but no fourth

# Not for a class, or a brand. This catches slips; it does not replace reading a list.
UNFIT = {
    key(word)
    for word in """
    ass bastard bitch boob bra breast brothel cannabis cigar cigarette cocaine cock condom corpse crap cripple damn
    drunk eskimo genocide gore gypsy hangover harem hell heroin hooker lingerie lynch marijuana massacre midget murder
    naked nazi negro nipple nude opium orgy penis piss porn prostitute pussy rape savage sex sexy shit slut sperm squaw
    stripper suicide swastika tequila terrorist thong tit torture vagina vodka whore
    barbie coke disney facebook ferrari frisbee google instagram ipad iphone jacuzzi kleenex lego netflix nike nintendo
    oreo pepsi tiktok velcro xbox youtube
    """.split()  # noqa: SIM905
}
# These may stand only in a subject for adults.
ADULT = {
    key(word)
    for word in """
    alcohol ale beer bet betting blackjack bootleg bourbon brandy brewery cabaret casino champagne cider cocktail
    gambling gin keg lager liquor margarita martini minibar mojito nightclub poker prosecco pub roulette rum saloon
    sangria sherry speakeasy stout tavern tobacco vermouth whiskey whisky wine
    """.split()  # noqa: SIM905
}
_WORD = re.compile(r"[^\W_](?:[\w'. -]*[^\W_])?")


def faults(subjects: Sequence[Subject]) -> Iterator[str]:
    owners: dict[str, Subject] = {}
    for subject in subjects:
        for name in (subject.name, *subject.other_names):
            if (owner := owners.setdefault("".join(parts(name)), subject)) is not subject:
                yield f'{subject.name}: "{name}" also names {owner.name}'
        yield from (f"{subject.name}: {fault}" for fault in _faults_within(subject))


def _faults_within(subject: Subject) -> Iterator[str]:
    is_title, is_adult = subject in titles().subjects, subject in adult_subjects().subjects
    if len(subject.words) < (FEWEST_IN_A_TITLE if is_title else FEWEST_WORDS):
        yield f"only {len(subject.words)} words"
    if len(subject.other_names) < FEWEST_OTHER_NAMES and not is_title:
        yield "too few other names"
    counts = Counter(map(key, subject.words))
    for word in subject.words:
        if counts[key(word)] > 1:
            yield f'"{word}" is repeated'
        if len(word) > LONGEST_WORD or len(word.split()) > 3 or not _WORD.fullmatch(word):
            yield f'"{word}" does not suit a card'
        keys = set(map(key, tokens(word)))
        if keys & UNFIT and not keys & UNFIT <= set(map(key, tokens(subject.name))):
            yield f'"{word}" is unfit'
        if keys & ADULT and not is_adult:
            yield f'"{word}" is for adults'
        family = [other for other in subject.words if other.startswith(word)]
        if len(word) > 3 and len(family) > LARGEST_FAMILY:
            yield f"{', '.join(family)} are too alike"


def all_faults() -> list[str]:
    found = [*faults([*atlas().subjects, *adult_subjects().subjects]), *faults(titles().subjects)]
    if len(atlas().subjects) < FEWEST_SUBJECTS:
        found.append(f"There are only {len(atlas().subjects)} subjects.")
    if sum(file.stat().st_size for file in FOLDER.rglob("*.txt")) > MOST_BYTES:
        found.append("The atlas is too large.")
    return found


if __name__ == "__main__":
    print(f"{len(atlas().subjects):,} subjects, {len(atlas().named):,} names, {len(atlas().holders):,} words")
    sys.exit("\n".join(all_faults()) or 0)
