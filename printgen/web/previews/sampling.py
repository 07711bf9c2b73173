"""Choose the few cards that stand for a kit in the preview. They are the kit's own pieces."""

from collections.abc import Container, Sequence
from itertools import chain
from typing import Any, NamedTuple

from printgen.art.look import Look
from printgen.base.spelling import plain
from printgen.content.recipe import Recipe
from printgen.outputs.sheets.sections import as_printed
from printgen.parts import make_kit_parts
from printgen.pieces import Back, Face, Part, Piece
from printgen.settings.edition import Edition
from printgen.settings.parts import Family, Form, PartKind
from printgen.web.messages import message_json

_ROW = 5  # cards
_OF_A_SECOND_DECK = 3


class Sample(NamedTuple):
    part: Part
    piece: Piece
    face: Face

    def label(self, look: Look) -> str:
        facts = self.face.facts
        return facts.get("word") or facts.get("image") or f"{look.part_name(self.part.name)}, {self.piece.id}"

    def described(self, look: Look, url: str) -> dict[str, Any]:
        side = "front" if self.face is self.piece.front else "back"
        where = {"part": self.part.name, "id": self.piece.id, "side": side}
        return {**where, "label": message_json(self.label(look)), "size": self.piece.size, "url": url}


def card_parts(content: Recipe, look: Look, wanted: Sequence[PartKind]) -> list[Part]:
    """Make the wanted cards, without any backs that will not be printed."""
    kinds = [kind for kind in wanted if kind.form is Form.CARDS]
    return [as_printed(part, content.edition.sides) for part in make_kit_parts(content, look, kinds, kinds)]


def choose_samples(parts: Sequence[Part], edition: Edition) -> list[Sample]:
    """Lay three rows: the first deck; the second deck, some keys and a key's back; a cover of each role."""
    own = {plain(word) for word in edition.word_list}
    decks = [_first_faces(part, own) for part in parts if part.kind.family is Family.DECK]
    keys = [_first_faces(part, ()) for part in parts if part.kind.family is Family.KEYS]
    backs = [Sample(part, piece, piece.back) for (part, piece, _), *_ in keys[:1] if piece.back]
    mixed = [*(decks[1][:_OF_A_SECOND_DECK] if decks[1:] else ()), *chain.from_iterable(zip(*keys, strict=False))]
    return [*(decks[0] if decks else ()), *mixed[: _ROW - len(backs)], *backs, *_covers(parts)]


def _first_faces(part: Part, own: Container[str]) -> list[Sample]:
    """Put the user's own words before those that top them up, and a definition after its word."""
    runs = []
    for piece in part.pieces:
        runs.append([Sample(part, piece, piece.front)])
        if piece.back and "definition" in piece.back.facts:
            runs[-1].append(Sample(part, piece, piece.back))
        elif piece.back and piece.back_is is Back.ANOTHER_FRONT and piece.back.facts.get("word", "") in own:
            runs.append([Sample(part, piece, piece.back)])
    runs.sort(key=lambda run: run[0].face.facts.get("word", "") not in own)
    return [*chain.from_iterable(runs[:_ROW])][:_ROW]


def _covers(parts: Sequence[Part]) -> list[Sample]:
    kinds: dict[object, Sample] = {}
    for part in parts:
        if part.kind.family is Family.COVERS:
            for piece in part.pieces:
                kinds.setdefault((piece.front.facts["role"], piece.back_is), Sample(part, piece, piece.front))
    return [*kinds.values()][:_ROW]
