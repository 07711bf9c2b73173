"""The small print in a card's bottom corners: its id, for reprints, and the number of its set."""

from functools import cache, partial

from reportlab.pdfgen.canvas import Canvas

from printgen.art.look import Look
from printgen.base.colours import WHITE, mix
from printgen.pdf.paths import Point, circle, paint, set_fill
from printgen.pieces import SAFE, Back, Face, Part, Trim
from printgen.settings.parts import Family, Form
from printgen.type.lettering import draw_line
from printgen.type.shaping import spell

_ID_SIZE = 4.0  # pt
_SET_RADIUS = 2.0  # mm


def draw_id(canvas: Canvas, look: Look, name: str, colour: str | None = None, at: Point | None = None) -> None:
    set_fill(canvas, colour or _faded(look.colours["muted"]))
    draw_line(canvas, spell(name, look.fonts["text"]), *(at or (SAFE + 0.1, SAFE + 0.1)), _ID_SIZE)


@cache
def _faded(colour: str) -> str:
    return mix(colour, WHITE, 0.35)


def in_sets(part: Part, look: Look, sets: int) -> Part:
    """Repeat a part, marking each copy. Patterned backs stay unmarked, and so all alike."""
    if sets == 1:
        return part
    pieces = []
    for number in range(1, sets + 1):
        # Covers run from red to blue and back again, so that the teams do not meet where two sets do.
        for piece in part.pieces[:: -1 if part.kind.family is Family.COVERS and number % 2 == 0 else 1]:
            back = piece.back
            if back and piece.back_is is not Back.DECORATION:
                back = _marked(back, look, number, part.form)
            front = _marked(piece.front, look, number, part.form)
            pieces.append(piece._replace(id=f"{piece.id}-{number}", front=front, back=back))
    return part._replace(pieces=pieces)


def _marked(face: Face, look: Look, number: int, form: Form) -> Face:
    draw = partial(_draw_marked, face, look, number) if form is Form.CARDS else face.draw
    return Face(draw, {**face.facts, "set": number})


def _draw_marked(face: Face, look: Look, number: int, canvas: Canvas, trim: Trim) -> None:
    face.draw(canvas, trim)
    x, y = trim.width - SAFE - _SET_RADIUS, SAFE + _SET_RADIUS
    paint(canvas, circle(x, y, _SET_RADIUS - 0.15), WHITE, look.colours["ink"], 0.25)
    label = f"{number}." if number in (6, 9) else str(number)  # cards lie any way up
    look.write(canvas, label, x, y, 7, 3, font="strong", align="centre")
