"""Word cards. Both sides are printed alike and without a frame, so neither shows a printer's drift."""

from functools import partial

from reportlab.pdfgen.canvas import Canvas

from printgen.art.look import Look
from printgen.base.colours import WHITE
from printgen.base.messages import plural, some_of
from printgen.base.notices import Notice
from printgen.content.entries import Entry
from printgen.content.recipe import Recipe
from printgen.game.deal import pair_up
from printgen.parts.drawing import entries
from printgen.parts.drawing.artwork import draw_ground
from printgen.parts.drawing.entries import Laid, draw_echo, draw_entry, entry_facts, lay_out_entry, word_alone
from printgen.parts.drawing.marks import draw_id
from printgen.parts.drawing.word_card import TALL, USUAL, WHOLE, Layout, Side, draw_empty_card, layout_of
from printgen.pdf.paths import line, paint
from printgen.pieces import Back, Face, Part, Piece, Trim
from printgen.settings.parts import PartKind

_ECHO = 0.41  # size of the upside-down word, against the word's own


def word_cards(recipe: Recipe, look: Look, kind: PartKind) -> Part:
    words, defined, pictures = recipe.words, recipe.has_definitions, recipe.art.pictures
    reach = WHOLE if recipe.is_illustrated else TALL if any(entry.reading for entry in words) else USUAL
    style = recipe.edition.record.card_style or look.theme.cards
    front = Side(look, style, reach, pictures.get("word_front"))
    back = Side(look, style, TALL if defined else reach, pictures.get("word_back", front.picture))
    patterned = Face(partial(draw_ground, "word_back", pictures["word_back"])) if "word_back" in pictures else None

    pairs = [(entry, None) for entry in words] if defined else pair_up(words, recipe.words_on_a_grid)
    pieces = []
    for number, (entry, other) in enumerate(pairs, 1):
        name = f"W{number:03}"
        piece = Piece(name, recipe.word_card, _word_face(front, entry, name, number), patterned)
        if other:
            piece = piece._replace(back=_word_face(back, other, f"{name}b", number + 3), back_is=Back.ANOTHER_FRONT)
        elif entry.definition:
            face = Face(partial(_draw_definition, back, entry, number), {"definition": entry.definition})
            piece = piece._replace(back=face, back_is=Back.NEEDED)
        elif defined and not patterned and (back.picture or look.colours["ground"] != WHITE):  # as the others are
            piece = piece._replace(back=Face(partial(_draw_empty, back, number)))
        pieces.append(piece)
    has_two_sides = not pieces or any(piece.back for piece in pieces)
    for number in range(len(pieces) + 1, len(pieces) + recipe.edition.blanks + 1):
        name = f"W{number:03}"
        one, another = (Face(partial(_draw_blank, side, name, number), {"blank": True}) for side in (front, back))
        pieces.append(Piece(name, recipe.word_card, one, another if has_two_sides else None))
    notices = []
    # Words without a translation have been named already.
    if defined and not recipe.edition.translate and (bare := [entry.text for entry in words if not entry.definition]):
        cause = plural(
            "No definition, so a blank back, for {count} word: {words}.",
            "No definition, so a blank back, for {count} words: {words}.",
            len(bare),
            words=some_of(bare),
        )
        notices.append(Notice(cause, setting="definitions"))
    return Part(kind, pieces, notices)


def _word_face(side: Side, entry: Entry, name: str, number: int) -> Face:
    return Face(partial(_draw_word, side, entry, name, number), entry_facts(entry))


def fit_on_card(look: Look, entry: Entry, trim: Trim) -> Laid:
    """Fit an entry as its card will show it."""
    return _fit(look, entry, layout_of(trim, WHOLE if entry.picture else TALL if entry.reading else USUAL))


def _fit(look: Look, entry: Entry, layout: Layout) -> Laid:
    (width, height), size = layout.box, look.theme.word_size * layout.scale
    if not (layout.echo.width or entry.picture):  # in a deck with pictures, it keeps clear of the ribbon
        height *= 0.72
    laid = lay_out_entry(look, entry, width, height, size)
    if len(laid.word.lines) > 1 and laid.word.width > layout.narrow and not entry.picture:
        return lay_out_entry(look, entry, layout.narrow, height, size)
    return laid


def _draw_echo(canvas: Canvas, look: Look, laid: Laid, layout: Layout, trim: Trim, turn: int) -> None:
    word, room = laid.word, layout.echo
    scale = min(_ECHO, room.height / max(word.height, 1), room.width / max(word.width, 1))
    draw_echo(canvas, look, laid, trim.width / 2, layout.echo_middle, scale, turn)


def _draw_word(side: Side, entry: Entry, name: str, number: int, canvas: Canvas, trim: Trim) -> None:
    look, layout = side.lettering, draw_empty_card(canvas, side, number, trim)
    laid = _fit(look, entry, layout)
    draw_entry(canvas, look, laid, trim.width / 2, layout.middle)
    if side.reach < WHOLE:
        _draw_echo(canvas, look, laid, layout, trim, 180)
    draw_id(canvas, look, name, look.colours["id"], layout.id_at)


def _draw_definition(side: Side, entry: Entry, number: int, canvas: Canvas, trim: Trim) -> None:
    look, layout = side.lettering, draw_empty_card(canvas, side, number, trim)
    room = (layout.narrow, layout.box.height)
    entries.draw_definition(canvas, look, entry, trim.width / 2, layout.middle, room, 16 * layout.scale, "centre")
    _draw_echo(canvas, look, _fit(look, word_alone(entry), layout), layout, trim, 0)


def _draw_empty(side: Side, number: int, canvas: Canvas, trim: Trim) -> None:
    draw_empty_card(canvas, side, number, trim)


def _draw_blank(side: Side, name: str, number: int, canvas: Canvas, trim: Trim) -> None:
    """Dots to write on. A straight or dashed line would be taken for a cut or a fold."""
    look, layout = side.lettering, draw_empty_card(canvas, side, number, trim)
    half, y = 0.45 * layout.box.width, layout.middle - (0.4 if side.reach == WHOLE else 0.3) * layout.box.height
    dots = line((trim.width / 2 - half, y), (trim.width / 2 + half, y))
    paint(canvas, dots, None, look.colours["rule"], 0.3, (0, 1.2))
    draw_id(canvas, look, name, look.colours["id"], layout.id_at)
