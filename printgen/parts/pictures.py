"""Picture cards: a generated scene or a photo on each side, with the top left corner marked."""

from functools import partial
from typing import TYPE_CHECKING

from reportlab.pdfgen.canvas import Canvas

from printgen.art.look import Look
from printgen.base.colours import WHITE
from printgen.content.gathering import Content
from printgen.content.pictures import PICTURE_BORDER, picture_facts
from printgen.game.deal import pair_up
from printgen.game.scenes import Scene
from printgen.parts.drawing.artwork import draw_print
from printgen.parts.drawing.marks import draw_id
from printgen.pdf.paths import moved, paint, polygon, rectangle
from printgen.pieces import SAFE, Back, Face, Part, Piece, Trim
from printgen.settings.parts import PartKind

if TYPE_CHECKING:
    from printgen.inputs.photos.preparing import Print

_SCENE_BORDER = SAFE + 2.5  # leaves the corners to the top mark and the id
_TOP_MARK = 4.2  # mm


def picture_cards(content: Content, look: Look, kind: PartKind) -> Part:
    def face(picture: "Print | Scene", name: str) -> Face:
        return Face(partial(_draw_card, look, picture, name), picture_facts(picture))

    pieces = []
    for number, (one, other) in enumerate(pair_up(content.pictures, content.rules["pictures"].cells), 1):
        name = f"P{number:03}"
        back = face(other, f"{name}b") if other else None
        pieces.append(Piece(name, content.picture_card, face(one, name), back, Back.ANOTHER_FRONT))
    return Part(kind, pieces)


def draw_picture(
    canvas: Canvas, look: Look, picture: "Print | Scene", x: float, y: float, width: float, height: float
) -> None:
    """Centre a scene or a photo on (x, y), as large as the box allows."""
    if isinstance(picture, Scene):
        from printgen.art.scenes import draw_scene  # its outlines take a moment to load

        side = min(width, height)
        draw_scene(canvas, picture, x - side / 2, y - side / 2, side, look.colours["ink"])
    else:
        draw_print(canvas, "photo", picture, x, y, width, height)


def _draw_card(look: Look, picture: "Print | Scene", name: str, canvas: Canvas, trim: Trim) -> None:
    is_scene = isinstance(picture, Scene)
    border = 2 * (_SCENE_BORDER if is_scene else PICTURE_BORDER)
    draw_picture(canvas, look, picture, trim.width / 2, trim.height / 2, trim.width - border, trim.height - border)
    with moved(canvas, SAFE, trim.height - SAFE):
        if not is_scene:
            paint(canvas, polygon([(-0.2, 0.2), (_TOP_MARK + 1.6, 0.2), (-0.2, -_TOP_MARK - 1.6)]), WHITE)
        mark = polygon([(0.25, -0.25), (_TOP_MARK, -0.25), (0.25, -_TOP_MARK)])
        paint(canvas, mark, look.colours["accent"], look.colours["accent"], 0.5)
    if not is_scene:
        paint(canvas, rectangle(SAFE - 1, SAFE - 1, 1.8 + 0.92 * len(name), 2.9, 0.7), WHITE)
    draw_id(canvas, look, name)
