"""The printable parts: a recipe in, pieces out. They know nothing of sheets or files."""

from collections.abc import Callable, Sequence
from importlib import import_module

from printgen.art.look import Look
from printgen.base import limits
from printgen.base.errors import InputError
from printgen.base.messages import Field, msg, plural
from printgen.content.recipe import Recipe
from printgen.parts.drawing.marks import in_sets
from printgen.pieces import Part
from printgen.settings.parts import TITLE_PAGE, Form, PartKind


def maker_of(kind: PartKind) -> Callable[..., Part]:
    module, _, function = kind.maker.rpartition(".")
    maker: Callable[..., Part] = getattr(import_module(f"{__name__}.{module}"), function)
    return maker


def make_kit_parts(recipe: Recipe, look: Look, wanted: Sequence[PartKind], needed: Sequence[PartKind]) -> list[Part]:
    """Make the `needed` parts and return the `wanted` ones. One that had to be left out has notices, but no pieces."""
    made: list[Part] = []
    for kind in needed:
        decks = [[part for part in made if part.form is Form.CARDS]] if kind.takes_cards else []
        made.append(maker_of(kind)(recipe, look, kind, *decks))
    printed, sets = [part for part in made if part.kind in wanted], recipe.edition.sets
    faces = sum(1 + bool(piece.back) for part in printed for piece in part.pieces)
    if faces * sets > limits.FACES:
        cause = plural(
            "{count} set of this kit has {faces} printed faces, past the limit of {most}.",
            "{count} sets of this kit have {faces} printed faces, past the limit of {most}.",
            sets,
            faces=faces * sets,
            most=limits.FACES,
        )
        remedy = msg("Lower {sets} to {most}, or print fewer cards.", sets=Field("sets"), most=limits.FACES // faces)
        raise InputError(cause, remedy, setting="sets")
    return [part if part.kind is TITLE_PAGE else in_sets(part, look, sets) for part in printed]
