"""Word cards. Both sides are printed alike and without a frame, so neither shows a printer's drift."""

from functools import lru_cache, partial
from typing import TYPE_CHECKING, NamedTuple

from reportlab.pdfgen.canvas import Canvas

from printgen.art.cards import HEADROOM, VARIANTS, Stage, draw_scene
from printgen.art.look import Look
from printgen.art.patterns import bleed_box, flood
from printgen.art.ribbons import draw_ribbon
from printgen.base.colours import WHITE
from printgen.base.errors import counted, some_of
from printgen.base.lengths import Size
from printgen.base.notices import Notice
from printgen.content.entries import Entry
from printgen.content.gathering import Content
from printgen.game.deal import pair_up
from printgen.parts.drawing import entries
from printgen.parts.drawing.artwork import draw_ground
from printgen.parts.drawing.entries import Laid, draw_echo, draw_entry, entry_facts, lay_out_entry, word_alone
from printgen.parts.drawing.marks import draw_id
from printgen.pdf.canvas import stamp
from printgen.pdf.paths import clipped, line, moved, paint, rectangle
from printgen.pieces import SAFE, Back, Face, Part, Piece, Trim
from printgen.settings.parts import PartKind

if TYPE_CHECKING:
    from printgen.inputs.photos.preparing import Print

_DRAWN_FOR = Size(66, 44)  # the theme's sizes are for this card
_ECHO = 0.41  # size of the upside-down word, against the word's own
_USUAL, _TALL, _WHOLE = 0.625, 0.74, 1.0  # how far up the safe area the plate reaches
_CORNERS = 3.0  # mm of the width that the plate's corners take from several lines
_FOOT = 2.6  # mm under the plate, for the id


class Side(NamedTuple):
    """What all the fronts of a deck have in common, or all its backs."""

    look: Look
    style: str
    reach: float
    picture: "Print | None" = None

    @property
    def has_plain_panel(self) -> bool:
        """Tell whether a panel takes the place of the theme's scene."""
        return self.picture is not None or (self.reach == _WHOLE and self.look.needs_panel)


class Layout(NamedTuple):
    """Where things go on a card, in mm from its bottom left."""

    scale: float  # of type
    unit: float  # of the scene
    plate: tuple[float, float, float, float]  # left, bottom, width, height
    box: Size  # for the entry, in the middle of the plate
    middle: float
    echo: Size
    echo_middle: float


def word_cards(content: Content, look: Look, kind: PartKind) -> Part:
    words, defined, pictures = content.words, content.has_definitions, content.art.pictures
    reach = _WHOLE if content.is_illustrated else _TALL if any(entry.reading for entry in words) else _USUAL
    # A card that is reprinted from an old recipe must match its deck.
    style = "plain" if content.edition.record.parts == 1 else look.theme.cards
    front = Side(look, style, reach, pictures.get("word_front"))
    back = front._replace(picture=pictures.get("word_back", front.picture), reach=_TALL if defined else reach)
    patterned = Face(partial(draw_ground, "word_back", pictures["word_back"])) if "word_back" in pictures else None

    pairs = [(entry, None) for entry in words] if defined else pair_up(words, content.words_on_a_grid)
    pieces = []
    for number, (entry, other) in enumerate(pairs, 1):
        name = f"W{number:03}"
        piece = Piece(name, content.word_card, _word_face(front, entry, name, number), patterned)
        if other:
            piece = piece._replace(back=_word_face(back, other, f"{name}b", number + 3), back_is=Back.ANOTHER_FRONT)
        elif entry.definition:
            face = Face(partial(_draw_definition, back, entry, number), {"definition": entry.definition})
            piece = piece._replace(back=face, back_is=Back.NEEDED)
        pieces.append(piece)
    has_two_sides = not pieces or any(piece.back for piece in pieces)
    for number in range(len(pieces) + 1, len(pieces) + content.edition.blanks + 1):
        name = f"W{number:03}"
        one, other_side = (Face(partial(_draw_blank, side, name, number), {"blank": True}) for side in (front, back))
        pieces.append(Piece(name, content.word_card, one, other_side if has_two_sides else None))
    notices = []
    if defined and (bare := [entry.text for entry in words if not entry.definition]):
        cause = f"No definition, so a blank back, for {counted(len(bare), 'word')}: {some_of(bare)}."
        notices.append(Notice(cause, setting="definitions"))
    return Part(kind, pieces, notices)


def _word_face(side: Side, entry: Entry, name: str, number: int) -> Face:
    return Face(partial(_draw_word, side, entry, name, number), entry_facts(entry))


@lru_cache(maxsize=32)
def _layout(trim: Trim, reach: float, on_a_panel: bool = False) -> Layout:
    scale = min(trim.width / _DRAWN_FOR.width, trim.height / _DRAWN_FOR.height)
    width, top = trim.width - 2 * SAFE, SAFE + reach * (trim.height - 2 * SAFE)
    if reach == _WHOLE:
        inset = 1.6 * scale * on_a_panel
        bottom, top = SAFE + 1.3 + inset / 3, top - inset
        plate = (SAFE, SAFE, width, trim.height - 2 * SAFE)
        return Layout(scale, scale, plate, Size(width - 2 * inset - 1, top - bottom), (top + bottom) / 2, Size(0, 0), 0)
    bottom, headroom = SAFE + _FOOT * min(scale, 1) ** 0.5, trim.height - SAFE - top
    unit = min(headroom / HEADROOM, trim.width / _DRAWN_FOR.width)
    box = Size(width - 5.6 * unit, top - bottom - 4 * unit)
    echo, above = Size(width - 34 * unit, 7.2 * unit), (4.4 if on_a_panel else 6.5) * unit
    return Layout(scale, unit, (SAFE, bottom, width, top - bottom), box, (top + bottom) / 2, echo, top + above)


def fit_on_card(look: Look, entry: Entry, trim: Trim) -> Laid:
    """Fit an entry as its card will show it."""
    return _fit(look, entry, _layout(trim, _WHOLE if entry.picture else _TALL if entry.reading else _USUAL))


def _fit(look: Look, entry: Entry, layout: Layout) -> Laid:
    (width, height), size = layout.box, look.theme.word_size * layout.scale
    laid = lay_out_entry(look, entry, width, height, size)
    narrower = width - _CORNERS * layout.unit
    if len(laid.word.lines) > 1 and laid.word.width > narrower and not entry.picture:
        return lay_out_entry(look, entry, narrower, height, size)
    return laid


def _prepare(side: Side, number: int, canvas: Canvas, trim: Trim) -> tuple[Look, Layout]:
    """Draw all but the words. Give the look in which to write them, and their places."""
    on_a_panel = side.has_plain_panel
    variant = 0 if on_a_panel or side.reach == _WHOLE else number % VARIANTS
    look, layout = side.look.for_cards(on_a_panel), _layout(trim, side.reach, on_a_panel)
    name = ("word card", side.style, side.reach, side.picture and side.picture.digest, variant, trim)
    stamp(canvas, name, bleed_box(trim), partial(_draw_surroundings, side, layout, variant, trim))
    return look, layout


def _draw_surroundings(side: Side, layout: Layout, variant: int, trim: Trim, canvas: Canvas) -> None:
    look, (left, bottom, width, height), unit = side.look, layout.plate, layout.unit
    if look.colours["ground"] != WHITE:
        flood(canvas, trim, look.colours["ground"])
    if side.picture:
        draw_ground(f"word {side.picture.digest}", side.picture, canvas, trim)
    if side.has_plain_panel:
        _draw_panel(canvas, look, layout)
    elif side.reach < _WHOLE:
        top = bottom + height
        stage = Stage(*(mm / unit for mm in (trim.width / 2, width / 2, height, trim.height - top, -top, trim.bleed)))
        with moved(canvas, trim.width / 2, top, scale=unit):
            draw_scene(canvas, look, side.style, stage, variant)
    elif look.theme.ribbon == "sprig":  # which has a middle, and so is drawn twice
        for x in (left - 3 * unit, left + width - 12 * unit):
            draw_ribbon(canvas, look, x, trim.height - SAFE - 2 * unit, 15 * unit, 0.5 * unit)
    else:  # the ribbon seems to pass behind the picture
        stub = trim.bleed + 0.19 * trim.width
        ends = (rectangle(x, 0, stub, trim.height) for x in (-trim.bleed, trim.width + trim.bleed - stub))
        with clipped(canvas, "".join(ends)):
            draw_ribbon(canvas, look, 0, trim.height - SAFE - 2.2 * unit, trim.width, 0.8 * unit, trim.bleed)


def _draw_panel(canvas: Canvas, look: Look, layout: Layout) -> None:
    """Set the word apart from a ground that could be anything, with a tab for its echo."""
    if not look.panel:
        return
    (left, bottom, width, height), unit = layout.plate, layout.unit
    path = rectangle(left, bottom, width, height, 3.5 * unit)
    if layout.echo.width:
        tab = layout.echo.width + 3 * unit
        path += rectangle(left + (width - tab) / 2, bottom + height - 3 * unit, tab, 12 * unit, 2.5 * unit)
    paint(canvas, path, None, look.colours["accent"], 0.5 * unit)
    paint(canvas, path, look.panel)


def _draw_echo(canvas: Canvas, look: Look, laid: Laid, layout: Layout, trim: Trim, turn: int) -> None:
    word, room = laid.word, layout.echo
    scale = min(_ECHO, room.height / max(word.height, 1), room.width / max(word.width, 1))
    draw_echo(canvas, look, laid, trim.width / 2, layout.echo_middle, scale, turn)


def _draw_id(canvas: Canvas, side: Side, look: Look, layout: Layout, name: str) -> None:
    left, bottom, *_ = layout.plate
    at = (left + 3 * layout.unit, bottom + 0.6) if side.has_plain_panel else None
    draw_id(canvas, look, name, look.colours["id"], at)


def _draw_word(side: Side, entry: Entry, name: str, number: int, canvas: Canvas, trim: Trim) -> None:
    look, layout = _prepare(side, number, canvas, trim)
    if side.reach == _WHOLE and not entry.picture:  # it keeps clear of the ribbon
        layout = layout._replace(box=layout.box._replace(height=0.72 * layout.box.height))
    laid = _fit(look, entry, layout)
    draw_entry(canvas, look, laid, trim.width / 2, layout.middle)
    if side.reach < _WHOLE:
        _draw_echo(canvas, look, laid, layout, trim, 180)
    _draw_id(canvas, side, look, layout, name)


def _draw_definition(side: Side, entry: Entry, number: int, canvas: Canvas, trim: Trim) -> None:
    look, layout = _prepare(side, number, canvas, trim)
    room = (layout.box.width - _CORNERS * layout.unit, layout.box.height)
    entries.draw_definition(canvas, look, entry, trim.width / 2, layout.middle, room, 16 * layout.scale, "centre")
    _draw_echo(canvas, look, _fit(look, word_alone(entry), layout), layout, trim, 0)


def _draw_blank(side: Side, name: str, number: int, canvas: Canvas, trim: Trim) -> None:
    """Dots to write on. A straight or dashed line would be taken for a cut or a fold."""
    look, layout = _prepare(side, number, canvas, trim)
    half, y = 0.45 * layout.box.width, layout.middle - (0.4 if side.reach == _WHOLE else 0.27) * layout.box.height
    dots = line((trim.width / 2 - half, y), (trim.width / 2 + half, y))
    paint(canvas, dots, None, look.colours["rule"], 0.3, (0, 1.2))
    _draw_id(canvas, side, look, layout, name)
