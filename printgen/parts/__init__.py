"""The printable parts: content in, pieces out. They know nothing of sheets or files."""

from collections.abc import Callable, Sequence
from importlib import import_module

from printgen.art.look import Look
from printgen.content.gathering import Content
from printgen.parts.drawing.marks import in_sets
from printgen.pieces import Part
from printgen.settings.parts import Form, PartKind


def maker_of(kind: PartKind) -> Callable[..., Part]:
    module, _, function = kind.maker.rpartition(".")
    maker: Callable[..., Part] = getattr(import_module(f"{__name__}.{module}"), function)
    return maker


def make_kit_parts(content: Content, look: Look, wanted: Sequence[PartKind], needed: Sequence[PartKind]) -> list[Part]:
    """Make the `needed` parts and return the `wanted` ones. One that had to be left out has notices, but no pieces."""
    made: list[Part] = []
    for kind in needed:
        decks = [[part for part in made if part.form is Form.CARDS]] if kind.holds_cards else []
        made.append(maker_of(kind)(content, look, kind, *decks))
    return [in_sets(part, look, content.edition.sets) for part in made if part.kind in wanted]
