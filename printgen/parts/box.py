"""Tuck boxes, as few as will hold the kit and still fit on its paper."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from printgen.art.look import Look
from printgen.art.patterns import draw_pattern
from printgen.art.ribbons import draw_ribbon
from printgen.base.lengths import Size
from printgen.content.gathering import Content
from printgen.parts.drawing.artwork import draw_print
from printgen.parts.drawing.nets import draw_net, draw_net_legend, too_large
from printgen.parts.drawing.page import draw_text
from printgen.pdf.paths import moved, paint, rectangle
from printgen.pieces import Face, Net, Part, Piece, Trim, one_sided
from printgen.settings.parts import PartKind

_PLAY = 1.5  # mm of room round the cards, over and above the box's own walls
_GLUE = 8.0
_TUCK = 11.0
_LEAST_DEPTH = 12.0
_PEN = 0.3  # room for the width of the outline


class Stack(NamedTuple):
    part: str
    cards: int
    size: Size  # long side first
    depth: float


class Carton(NamedTuple):
    """The distances between a box's folds, and what goes in it."""

    width: float
    height: float
    depth: float
    stacks: tuple[Stack, ...]

    @property
    def flat(self) -> Size:
        return Size(_GLUE + 2 * (self.width + self.depth + _PEN), self.height + 2 * (self.depth + _TUCK + _PEN))


def boxes(content: Content, look: Look, kind: PartKind, decks: Sequence[Part]) -> Part:
    """Pack whole decks where they fit together, and split a deck that is too thick for one box."""
    edition, room = content.edition, content.room_on_paper

    def carton(*stacks: Stack) -> Carton | None:
        spare = _PLAY + edition.thickness
        width, height = (max(sides) + spare for sides in zip(*(stack.size for stack in stacks), strict=True))
        box = Carton(width, height, max(sum(stack.depth for stack in stacks) + spare, _LEAST_DEPTH), stacks)
        return box if max(box.flat) <= room.width and min(box.flat) <= room.height else None

    cartons: list[Carton] = []
    for deck in decks:
        pieces = one_sided(deck.pieces) if edition.sides == "single" else deck.pieces
        layers = [2 if piece.back and edition.sides in ("single", "fold") else 1 for piece in pieces]
        size = Size(max(deck.size), min(deck.size))
        if not carton(Stack(deck.name, 1, size, max(layers) * edition.thickness)):
            return too_large(content, kind, f"A box for cards of {deck.size} does not fit on this paper.")
        for shares in range(1, len(layers) + 1):
            runs = [layers[len(layers) * n // shares : len(layers) * (n + 1) // shares] for n in range(shares)]
            stacks = [Stack(deck.name, len(run), size, sum(run) * edition.thickness) for run in runs]
            if all(map(carton, stacks)):
                break
        for stack in stacks:
            options = [(n, carton(*box.stacks, stack)) for n, box in enumerate(cartons)] + [
                (len(cartons), carton(stack))
            ]
            place, box = next((n, box) for n, box in options if box)
            cartons[place : place + 1] = [box]
    return Part(kind, [_piece(content, look, box, n) for n, box in enumerate(cartons, 1)])


def _piece(content: Content, look: Look, box: Carton, number: int) -> Piece:
    facts = {
        "inside": [round(side - content.edition.thickness, 2) for side in box[:3]],
        "holds": [{"part": stack.part, "cards": stack.cards} for stack in box.stacks],
    }
    return Piece(f"box{number}", box.flat, Face(partial(_draw, content, look, box), facts), net=carton_net(box))


def _creases(box: Carton) -> tuple[list[float], float, float]:
    """Return the upright folds from the glue flap on (back, side, front, side), and the body's bottom and top."""
    xs = [_PEN + _GLUE]
    for panel in (box.width, box.depth, box.width, box.depth):
        xs.append(xs[-1] + panel)
    return xs, _PEN + _TUCK + box.depth, _PEN + _TUCK + box.depth + box.height


def _arc(x: float, y: float, radius: float, start: float, end: float) -> list[tuple[float, float]]:
    angles = (math.radians(start + (end - start) * n / 12) for n in range(13))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def carton_net(box: Carton) -> Net:
    """Lay a box flat. The lid and the floor hang from its back and tuck in behind its front."""
    (back, side, front, far_side, end), bottom, top = _creases(box)
    lid, flap, corner = top + box.depth, top + min(box.depth - 1, box.width * 0.4), _TUCK - 3

    def dust_flap(left: float, right: float) -> list[tuple[float, float]]:
        return [(left + 0.6, top), (left + 2.5, flap), (right - 2.5, flap), (right - 0.6, top), (right, top)]

    tuck = [*_arc(back + 0.8 + corner, lid + 3, corner, 180, 90), *_arc(side - 0.8 - corner, lid + 3, corner, 90, 0)]
    upper = [
        (_PEN, top - 4),
        (back, top),
        (back, lid),
        (back + 0.8, lid),
        *tuck,
        (side - 0.8, lid),
        (side, lid),
        (side, top),
    ]
    upper += dust_flap(side, front)
    rest = [(far_side, top), *dust_flap(far_side, end)]
    thumb = _arc((front + far_side) / 2, top, min(7, box.height / 5), 180, 360)
    lower = [(x, top + bottom - y) for x, y in reversed([*upper, *rest])]
    folds = [[(x, bottom), (x, top)] for x in (back, side, front, far_side)]
    for y, outer in ((top, lid), (bottom, bottom - box.depth)):
        folds += [[(back, y), (front, y)], [(far_side, y), (end, y)], [(back, outer), (side, outer)]]
    return Net([[*upper, *thumb, *rest, *lower, upper[0]]], folds)


def _draw(content: Content, look: Look, box: Carton, canvas: Canvas, trim: Trim) -> None:
    (back, side, front, far_side, _), bottom, top = _creases(box)
    scale = min(box.width / 68, box.height / 46)
    title = partial(look.write, canvas, look.say_in_capitals("title"), font="word", align="centre", tracking=0.04)
    for left in (side, far_side):
        with moved(canvas, left, bottom):
            draw_pattern(canvas, look, Trim(box.depth, box.height))
    for left, low, height in ((back, bottom, box.height), (front, bottom, box.height), (back, top, box.depth)):
        if not (content.logo and low == top):  # a logo is most likely made for white
            paint(canvas, rectangle(left, low, box.width, height), look.colours["tint"])
    for left in (back, front):
        draw_ribbon(canvas, look, left, bottom + 5 * scale, box.width, scale)

    x, y, width = front + box.width / 2, bottom + box.height / 2, box.width - 10 * scale
    title(x, y + 3 * scale * bool(look.subtitle), 22 * scale, width, height=17 * scale)
    if look.subtitle:
        look.write(
            canvas, look.subtitle, x, y - 10 * scale, 9 * scale, width, height=8 * scale, colour="muted", align="centre"
        )
    with moved(canvas, back + box.width / 2, top + box.depth / 2, 180):  # to be read from the front
        if content.logo:
            draw_print(canvas, "logo", content.logo, 0, 0, min(width, 44), min(box.depth - 5, 44))
        else:
            title(0, 0, 16 * scale, width, height=min(box.depth - 3, 14 * scale))

    step = min(6.5 * scale, (box.height - 12 * scale) / len(box.stacks))
    for n, stack in enumerate(box.stacks):
        row = y + 3 * scale + ((len(box.stacks) - 1) / 2 - n) * step
        size = min(11 * scale, step * 1.9)
        look.write(canvas, str(stack.cards), back + 17 * scale, row, size, 12 * scale, font="strong", align="right")
        look.write(
            canvas,
            look.part_name(stack.part),
            back + 20 * scale,
            row,
            size,
            box.width - 24 * scale,
        )

    with moved(canvas, _PEN + _GLUE / 2, y, 270):
        look.write(canvas, look.say("line_glue"), 0, 0, 8, box.height - 10, colour="muted", align="centre")
    draw_net(canvas, look, carton_net(box))
    # The corner above the dust flaps is waste.
    draw_text(canvas, look, look.say("box_how"), front + 2, trim.height - 5, 8, box.width - 4)
    draw_net_legend(canvas, look, front + 2, trim.height - 2.5)
