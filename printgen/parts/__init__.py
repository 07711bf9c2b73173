"""The printable parts: content in, pieces out. They know nothing of sheets or files."""

from collections.abc import Callable, Sequence
from functools import partial

from printgen.art.look import Look
from printgen.content import Content
from printgen.errors import InputError
from printgen.parts.box import boxes
from printgen.parts.covers import duet_covers, team_covers
from printgen.parts.keys import duet_keys, team_keys
from printgen.parts.marks import in_sets
from printgen.parts.pictures import picture_cards
from printgen.parts.rules import rules_pages
from printgen.parts.score_sheet import score_sheets
from printgen.parts.stand import key_stand
from printgen.parts.words import word_cards
from printgen.pieces import Form, Part

# The box is not here, because it is made from the other parts.
MAKERS: dict[str, Callable[[Content, Look], Part]] = {
    "words": word_cards,
    "keys": partial(team_keys, game="classic"),
    "covers": partial(team_covers, game="classic"),
    "pictures": picture_cards,
    "picture-keys": partial(team_keys, game="pictures"),
    "picture-covers": partial(team_covers, game="pictures"),
    "duet-keys": duet_keys,
    "duet-covers": duet_covers,
    "stand": key_stand,
    "score-sheet": score_sheets,
    "rules": rules_pages,
}


def make_kit_parts(content: Content, look: Look, wanted: Sequence[str], every: Sequence[str]) -> list[Part]:
    """Make the `wanted` parts. The box is sized for `every` part of the kit."""
    made = {name: MAKERS[name](content, look) for name in (every if "box" in wanted else wanted) if name in MAKERS}
    if "box" in wanted:
        try:
            made["box"] = boxes(content, look, [part for part in made.values() if part.form is Form.CARDS])
        except InputError as error:
            if content.edition.only:
                raise
            content.warnings.append(f"There is no box. {error}")
    return [in_sets(made[name], look, content.edition.sets) for name in wanted if name in made]
