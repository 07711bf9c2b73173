"""One box for the whole kit: a tuck box, or else a tray with a lid. If neither fits the paper, several."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from printgen.art.look import Look
from printgen.base.lengths import Size
from printgen.base.messages import msg
from printgen.content.recipe import Recipe
from printgen.parts.box.faces import draw_carton, draw_lid, draw_tray
from printgen.parts.box.nets import carton_net, tray_net
from printgen.parts.box.packing import NOTES, Carton, Deck, Stack, Tray, carton_for, cartons_for, stack_of, tray_for
from printgen.parts.drawing.nets import too_large
from printgen.pieces import Face, Part, Piece, one_sided
from printgen.settings.parts import PartKind

__all__ = ["Carton", "Stack", "boxes", "carton_net"]


def boxes(recipe: Recipe, look: Look, kind: PartKind, decks: Sequence[Part]) -> Part:
    edition, room, thickness = recipe.edition, recipe.room_on_paper, recipe.edition.thickness
    packed, folds = [], edition.sides in ("single", "fold") or edition.cutter == "cricut"
    for part in (part for part in decks if part.pieces):
        pieces = one_sided(part.pieces) if edition.sides == "single" else part.pieces
        layers = [2 if piece.back and folds else 1 for piece in pieces]
        packed.append(deck := Deck(part.name, Size(max(part.size), min(part.size)), layers))
        if not carton_for([stack_of(deck._replace(layers=[max(layers)]), thickness)], thickness, room):
            cause = msg("A box for cards of {size} does not fit on this paper.", size=part.size)
            return too_large(recipe, kind, cause)

    def facts(box: Carton | Tray, stacks: Sequence[Stack]) -> dict[str, Any]:
        inside = [round(side - thickness, 2) for side in (box.width, box.height, box.depth)]
        return {"inside": inside, "holds": [{"part": stack.part, "cards": stack.cards} for stack in stacks]}

    cartons = cartons_for(packed, thickness, room)
    if len(cartons) > 1 and edition.record.tray and (both := tray_for(packed, thickness, room)):
        tray, lid = both
        stacks = [stack_of(deck, thickness) for deck in packed]
        piles = [[*floor, round(height, 2)] for floor, height in tray.wells]
        base = Face(partial(draw_tray, look, tray, stacks), facts(tray, stacks) | {"piles": piles})
        top = Face(partial(draw_lid, recipe, look, lid, len(piles)), facts(lid, ()) | {"lid_of": "box1"})
        lid_size, lid_net = Size(lid.flat.width, lid.flat.height + NOTES), tray_net(lid, NOTES, notched=True)
        return Part(
            kind, [Piece("box1", tray.flat, base, net=tray_net(tray)), Piece("lid1", lid_size, top, net=lid_net)]
        )
    faces = ((box, Face(partial(draw_carton, recipe, look, box), facts(box, box.stacks))) for box in cartons)
    return Part(kind, [Piece(f"box{n}", box.flat, face, net=carton_net(box)) for n, (box, face) in enumerate(faces, 1)])
