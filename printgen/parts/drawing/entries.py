"""Lay an entry out in a box. Cards, boards, board keys and the projector all show their words through this."""

from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from printgen.art.look import Look
from printgen.base.notices import Flaw, Notice, small_print
from printgen.content.entries import Entry
from printgen.pdf.canvas import record
from printgen.pdf.paths import moved, set_fill
from printgen.type.casing import capitals
from printgen.type.fitting import SMALL_PT, Block, fit, fit_paragraph
from printgen.type.fonts import first_choice
from printgen.type.lettering import draw_block

_NOT_IN_FONT = Notice("Your font lacks letters of {words}, so another sets them", setting="font")
_SMALL_DEFINITION = 7  # pt


class Laid(NamedTuple):
    """An entry, fitted to a box."""

    word: Block
    flaws: tuple[Flaw, ...]


def lay_out_entry(look: Look, entry: Entry, width: float, height: float, size: float, least: float = SMALL_PT) -> Laid:
    """Fit an entry at up to `size` points. Under `least` points it is small print."""
    font, text, tracking = look.fonts["word"], entry.breakable, 0.0
    if not look.keeps_case:
        text, tracking = capitals(text, entry.lang or look.lang), look.theme.tracking
    word = fit(text, font, width, height, size, tracking=tracking)
    flaws = small_print(entry.text, word.size, least)
    if font.file and not first_choice(font).has("".join(word.text.split())):
        flaws += (Flaw(_NOT_IN_FONT, entry.text),)
    return Laid(word, flaws)


def draw_entry(canvas: Canvas, look: Look, laid: Laid, x: float, y: float) -> None:
    """Draw an entry with the middle of its box at (x, y)."""
    record(canvas, laid.flaws)
    set_fill(canvas, look.colours["ink"])
    draw_block(canvas, laid.word, x, y)


def draw_echo(canvas: Canvas, look: Look, laid: Laid, x: float, y: float, scale: float, turn: int = 180) -> None:
    """Draw the word again in small, for the players across the table."""
    set_fill(canvas, look.colours["muted"])
    with moved(canvas, x, y, turn):
        draw_block(canvas, laid.word.scaled(scale), 0, 0)


def draw_definition(
    canvas: Canvas, look: Look, entry: Entry, x: float, y: float, room: tuple[float, float], size: float, align: str
) -> None:
    """Draw an entry's definition in a box whose middle is at height `y`."""
    block = fit_paragraph(entry.definition or "", look.fonts["text"], *room, size)
    record(canvas, small_print(f"definition of {entry.text}", block.size, _SMALL_DEFINITION))
    set_fill(canvas, look.colours["ink"])
    draw_block(canvas, block, x, y, align)
