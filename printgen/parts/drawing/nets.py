"""Draw the cut and fold lines of a piece that is folded up, and their legend."""

from reportlab.pdfgen.canvas import Canvas

from printgen.art.look import Look
from printgen.base.colours import BLACK
from printgen.base.errors import InputError
from printgen.base.messages import Field, Message, msg
from printgen.base.notices import Notice
from printgen.content.recipe import Recipe
from printgen.pdf.paths import line, paint
from printgen.pieces import Net, Part
from printgen.settings.parts import PartKind

_FOLD_DASH = (1.6, 1.3)


def too_large(recipe: Recipe, kind: PartKind, cause: Message) -> Part:
    """Leave out a part that does not fit the paper. The game can be played without it, unless it was asked for."""
    remedy = msg("Print it with a larger {paper}.", paper=Field("paper"))
    if kind.name in recipe.edition.only:
        raise InputError(cause, remedy, setting="paper")
    left_out = msg("Left out: {part}.", part=kind.label).in_terminal(f"There is no {kind.name}.")
    return Part(kind, (), [Notice(left_out + cause, remedy, "paper")])


def draw_net(canvas: Canvas, look: Look, net: Net) -> None:
    paint(canvas, "".join(line(*fold) for fold in net.folds), None, look.colours["muted"], 0.2, _FOLD_DASH)
    paint(canvas, "".join(line(*cut) for cut in net.cuts), None, BLACK, 0.3)


def draw_net_legend(canvas: Canvas, look: Look, x: float, y: float) -> None:
    """Explain the two kinds of line in a row 44 mm wide."""
    draw_net(canvas, look, Net([[(x, y), (x + 7, y)]], [[(x + 22, y), (x + 29.5, y)]]))
    look.write(canvas, look.say("line_cut"), x + 8.5, y, 8, 12)
    look.write(canvas, look.say("line_fold"), x + 31, y, 8, 13)
