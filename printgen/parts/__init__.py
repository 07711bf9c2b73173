"""The printable parts: content in, pieces out. They know nothing of sheets or files."""

from collections.abc import Sequence
from importlib import import_module

from printgen.art.look import Look
from printgen.base.errors import InputError
from printgen.content.gathering import Content
from printgen.parts.drawing.marks import in_sets
from printgen.pieces import Form, Part

# Each part's module, its function of (content, look) and any further arguments. Only those in use are imported.
MAKERS = {
    "words": ("words", "word_cards"),
    "keys": ("keys", "team_keys", "classic"),
    "covers": ("covers", "team_covers", "classic"),
    "pictures": ("pictures", "picture_cards"),
    "picture-keys": ("keys", "team_keys", "pictures"),
    "picture-covers": ("covers", "team_covers", "pictures"),
    "duet-keys": ("keys", "duet_keys"),
    "duet-covers": ("covers", "duet_covers"),
    "stand": ("stand", "key_stand"),
    "score-sheet": ("score_sheet", "score_sheets"),
    "rules": ("rules", "rules_pages"),
    "box": ("box", "boxes"),  # also takes the decks that it is to hold
}


def make_kit_parts(content: Content, look: Look, wanted: Sequence[str], every: Sequence[str]) -> list[Part]:
    """Make the `wanted` parts. The box is sized for `every` part of the kit."""
    made: dict[str, Part] = {}
    for name in every if "box" in wanted else wanted:
        module, function, *arguments = MAKERS[name]
        decks = [[part for part in made.values() if part.form is Form.CARDS]] if name == "box" else []
        try:
            made[name] = getattr(import_module(f"{__name__}.{module}"), function)(content, look, *arguments, *decks)
        except InputError as error:
            # The game can be played without a stand or a box, so small paper need not stop the whole kit.
            if error.setting != "paper" or name in content.edition.only:
                raise
            if name in wanted:
                content.warnings.append(f"There is no {name}. {error}")
    return [in_sets(made[name], look, content.edition.sets) for name in wanted if name in made]
