"""Word cards. Both sides are printed alike and without a frame, so neither shows a printer's drift."""

from functools import lru_cache, partial

from reportlab.pdfgen.canvas import Canvas

from printgen.art.look import Look
from printgen.art.ribbons import draw_ribbon
from printgen.base.errors import counted, some_of
from printgen.base.lengths import Size
from printgen.base.notices import Notice
from printgen.content.entries import Entry
from printgen.content.gathering import Content
from printgen.game.deal import pair_up
from printgen.parts.drawing.entries import Laid, draw_definition, draw_echo, draw_entry, lay_out_entry
from printgen.parts.drawing.marks import draw_id
from printgen.pieces import SAFE, Back, Face, Part, Piece, Trim
from printgen.settings.parts import PartKind

_DRAWN_FOR = Size(66, 44)  # the theme's sizes are for this card
_ECHO = 0.46  # size of the upside-down word, against the word's own


def word_cards(content: Content, look: Look, kind: PartKind) -> Part:
    words, defined = content.words, content.has_definitions
    pairs = [(entry, None) for entry in words] if defined else pair_up(words, content.words_on_a_grid)
    pieces = []
    for number, (entry, other) in enumerate(pairs, 1):
        name = f"W{number:03}"
        piece = Piece(name, content.word_card, _word_face(look, entry, name))
        if other:
            piece = piece._replace(back=_word_face(look, other, f"{name}b"), back_is=Back.ANOTHER_FRONT)
        elif entry.definition:
            back = Face(partial(_draw_definition, look, entry), {"definition": entry.definition})
            piece = piece._replace(back=back, back_is=Back.NEEDED)
        pieces.append(piece)
    notices = []
    if defined and (bare := [entry.text for entry in words if not entry.definition]):
        cause = f"No definition, so a blank back, for {counted(len(bare), 'word')}: {some_of(bare)}."
        notices.append(Notice(cause, setting="definitions"))
    return Part(kind, pieces, notices)


def _word_face(look: Look, entry: Entry, name: str) -> Face:
    return Face(partial(_draw_word, look, entry, name), {"word": entry.text})


def _scale_and_ribbon(trim: Trim) -> tuple[float, float]:
    scale = min(trim.width / _DRAWN_FOR.width, trim.height / _DRAWN_FOR.height)
    return scale, SAFE + 0.7 * (trim.height - 2 * SAFE)


@lru_cache(maxsize=16)
def _panel(trim: Trim) -> tuple[float, float, float]:
    """Return the width, height and middle of the room under the ribbon."""
    scale, ribbon = _scale_and_ribbon(trim)
    bottom, top = SAFE + 2.2, ribbon - 2.6 * scale
    return trim.width - 2 * SAFE - 2 * scale, top - bottom, (top + bottom) / 2


def fit_on_card(look: Look, entry: Entry, trim: Trim) -> Laid:
    """Fit an entry as its card will show it."""
    width, height, _ = _panel(trim)
    return lay_out_entry(look, entry, width, height, look.theme.word_size * _scale_and_ribbon(trim)[0])


def _draw_top(canvas: Canvas, look: Look, trim: Trim, laid: Laid, turn: int) -> None:
    """Draw the ribbon and, above it, the word in small."""
    scale, ribbon = _scale_and_ribbon(trim)
    draw_ribbon(canvas, look, 0, ribbon, trim.width, scale, trim.bleed)
    bottom, top = ribbon + 2 * scale, trim.height - SAFE
    echo = min(_ECHO, (top - bottom) / max(laid.word.height, 1))
    draw_echo(canvas, look, laid, trim.width / 2, (top + bottom) / 2, echo, turn)


def _draw_word(look: Look, entry: Entry, name: str, canvas: Canvas, trim: Trim) -> None:
    laid = fit_on_card(look, entry, trim)
    draw_entry(canvas, look, laid, trim.width / 2, _panel(trim)[2])
    _draw_top(canvas, look, trim, laid, 180)
    draw_id(canvas, look, name)


def _draw_definition(look: Look, entry: Entry, canvas: Canvas, trim: Trim) -> None:
    width, height, middle = _panel(trim)
    size = 16 * _scale_and_ribbon(trim)[0]
    draw_definition(canvas, look, entry, trim.width / 2, middle, (width, height), size, "centre")
    _draw_top(canvas, look, trim, fit_on_card(look, entry, trim), 0)
