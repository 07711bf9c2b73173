"""Word cards. Both sides are printed alike and without a frame, so neither shows a printer's drift."""

from functools import lru_cache, partial

from reportlab.pdfgen.canvas import Canvas

from printgen.art.look import Look
from printgen.art.ribbons import draw_ribbon
from printgen.base.errors import counted, some_of
from printgen.base.lengths import Size
from printgen.base.spelling import plain
from printgen.content.gathering import Content
from printgen.game.deal import pair_up
from printgen.parts.drawing.marks import draw_id
from printgen.pdf.paths import moved, set_fill
from printgen.pieces import SAFE, Back, Face, Part, Piece, Trim
from printgen.type.fitting import Block, fit_paragraph
from printgen.type.lettering import draw_block

_DRAWN_FOR = Size(66, 44)  # the theme's sizes are for this card
_ECHO = 0.46  # size of the upside-down word, against the word's own
_SMALL_DEFINITION = 7  # pt


def word_cards(content: Content, look: Look) -> Part:
    glossary = content.edition.glossary
    pairs = [(word, None) for word in content.words] if glossary else pair_up(content.words, content.words_on_a_grid)
    pieces = []
    for number, (word, other) in enumerate(pairs, 1):
        name = f"W{number:03}"
        piece = Piece(name, content.word_card, _word_face(look, word, name))
        if other:
            piece = piece._replace(back=_word_face(look, other, f"{name}b"), back_is=Back.ANOTHER_FRONT)
        elif definition := glossary.get(word):
            back = Face(partial(_draw_definition, look, word, definition), {"definition": definition})
            piece = piece._replace(back=back, back_is=Back.NEEDED)
        pieces.append(piece)
    if glossary and (bare := [plain(word) for word in content.words if word not in glossary]):
        content.warnings.append(f"No definition, so a blank back, for {counted(len(bare), 'word')}: {some_of(bare)}.")
    return Part("words", pieces, fits_stock=True)


def _word_face(look: Look, word: str, name: str) -> Face:
    return Face(partial(_draw_word, look, word, name), {"word": plain(word)})


@lru_cache(maxsize=16)
def _scale_and_ribbon(trim: Trim) -> tuple[float, float]:
    scale = min(trim.width / _DRAWN_FOR.width, trim.height / _DRAWN_FOR.height)
    return scale, SAFE + 0.7 * (trim.height - 2 * SAFE)


@lru_cache(maxsize=16)
def _panel(trim: Trim) -> tuple[float, float, float]:
    """Return the width, height and middle of the room under the ribbon."""
    scale, ribbon = _scale_and_ribbon(trim)
    bottom, top = SAFE + 2.2, ribbon - 2.6 * scale
    return trim.width - 2 * SAFE - 2 * scale, top - bottom, (top + bottom) / 2


def fit_on_card(look: Look, word: str, trim: Trim) -> Block:
    """Fit a word as its card will show it."""
    width, height, _ = _panel(trim)
    return look.fit_word(word, width, height, look.theme.word_size * _scale_and_ribbon(trim)[0])


def _draw_top(canvas: Canvas, look: Look, trim: Trim, block: Block, turn: int) -> None:
    """Draw the ribbon and, above it, the word in small."""
    scale, ribbon = _scale_and_ribbon(trim)
    draw_ribbon(canvas, look, 0, ribbon, trim.width, scale, trim.bleed)
    bottom, top = ribbon + 2 * scale, trim.height - SAFE
    set_fill(canvas, look.colours["muted"])
    with moved(canvas, trim.width / 2, (top + bottom) / 2, turn):
        draw_block(canvas, block.scaled(min(_ECHO, (top - bottom) / max(block.height, 1))), 0, 0)


def _draw_word(look: Look, word: str, name: str, canvas: Canvas, trim: Trim) -> None:
    block = fit_on_card(look, word, trim)
    set_fill(canvas, look.colours["ink"])
    draw_block(canvas, block, trim.width / 2, _panel(trim)[2])
    _draw_top(canvas, look, trim, block, 180)
    draw_id(canvas, look, name)


def _draw_definition(look: Look, word: str, definition: str, canvas: Canvas, trim: Trim) -> None:
    width, height, middle = _panel(trim)
    block = fit_paragraph(definition, look.fonts["text"], width, height, 16 * _scale_and_ribbon(trim)[0])
    look.note_size(f"definition of {plain(word)}", block.size, _SMALL_DEFINITION)
    set_fill(canvas, look.colours["ink"])
    draw_block(canvas, block, trim.width / 2, middle)
    _draw_top(canvas, look, trim, fit_on_card(look, word, trim), 0)
