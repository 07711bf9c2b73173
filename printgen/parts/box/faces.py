"""What is printed on a tuck box, a tray and a lid."""

from collections.abc import Iterator, Sequence
from itertools import product

from reportlab.pdfgen.canvas import Canvas

from printgen.art.look import Look
from printgen.art.patterns import draw_pattern
from printgen.art.ribbons import draw_ribbon
from printgen.art.symbols import draw_symbol
from printgen.base.colours import WHITE
from printgen.base.lengths import Size
from printgen.content.recipe import Recipe
from printgen.parts.box.nets import carton_net, creases, notch_of, tab_of, tray_net
from printgen.parts.box.packing import GLUE, NOTES, PEN, TUCK, Carton, Stack, Tray
from printgen.parts.drawing.nets import draw_net, draw_net_legend
from printgen.parts.drawing.page import draw_text
from printgen.parts.drawing.poster import draw_poster, livery
from printgen.pdf.mirroring import mirrored
from printgen.pdf.paths import circle, clipped, moved, paint, rectangle
from printgen.pieces import Trim


def draw_carton(recipe: Recipe, look: Look, box: Carton, canvas: Canvas, trim: Trim) -> None:
    """The poster goes on the side from which the lid hangs: the other has a notch for a thumb."""
    (back, side, front, far_side, _), bottom, top = creases(box)
    with moved(canvas, back, bottom):
        draw_poster(canvas, recipe, look, box.width, box.height)
    for left, turn in ((side, 90), (far_side, 270)):
        with moved(canvas, left + box.depth / 2, bottom + box.height / 2, turn):
            _draw_spine(canvas, look, Size(box.height, box.depth))
    with moved(canvas, back + box.width / 2, top + box.depth / 2):
        _draw_spine(canvas, look, Size(box.width, box.depth))
    paint(canvas, rectangle(back, bottom - box.depth, box.width, box.depth), livery(look).ground)
    with moved(canvas, front, bottom):
        _draw_contents(canvas, look, box.stacks, box.width, box.height)

    with moved(canvas, PEN + GLUE / 2, bottom + box.height / 2, 270):
        look.write(canvas, look.say("line_glue"), 0, 0, 8, box.height - 10, colour="muted", align="centre")
    draw_net(canvas, look, carton_net(box))
    # The corner above the dust flaps is waste.
    with moved(canvas, front, trim.height), mirrored(canvas, box.width, look.mirrored):
        draw_text(canvas, look, look.say("box_how"), 2, -5, 8, box.width - 4, TUCK + box.depth - 6)
        draw_net_legend(canvas, look, 2, -2.5)


def draw_lid(recipe: Recipe, look: Look, lid: Tray, piles: int, canvas: Canvas, trim: Trim) -> None:
    with moved(canvas, lid.flat.width / 2, NOTES + lid.flat.height / 2):
        with moved(canvas, -lid.width / 2, -lid.height / 2):
            draw_poster(canvas, recipe, look, lid.width, lid.height)
        for turn, reach, wall in _walls(lid):
            with moved(canvas, turn=turn), moved(canvas, 0, -reach):
                _draw_spine(canvas, look, wall, 0 if turn % 180 else notch_of(lid))
        _label_tabs(canvas, look, lid)
    draw_net(canvas, look, tray_net(lid, NOTES, notched=True))
    with mirrored(canvas, trim.width, look.mirrored):
        draw_text(canvas, look, look.say("box_tray_how", piles=piles), 50, NOTES - 1.5, 7, trim.width - 51, NOTES - 1.5)
        draw_net_legend(canvas, look, 0.5, NOTES - 3.5)


def draw_tray(look: Look, tray: Tray, stacks: Sequence[Stack], canvas: Canvas, trim: Trim) -> None:
    with moved(canvas, trim.width / 2, trim.height / 2):
        with moved(canvas, -tray.width / 2, -tray.height / 2):
            _draw_contents(canvas, look, stacks, tray.width, tray.height)
        if not look.theme.black_only:
            for turn, reach, wall in _walls(tray):
                with moved(canvas, turn=turn), moved(canvas, wall.width / 2, wall.height / 2 - reach, 180):
                    draw_pattern(canvas, look, Trim(*wall))
        _label_tabs(canvas, look, tray)
    draw_net(canvas, look, tray_net(tray))


def _walls(tray: Tray) -> Iterator[tuple[int, float, Size]]:
    """Give the turn that brings each wall below the floor, how far below its middle then lies, and its size."""
    for turn in (0, 90, 180, 270):
        along, across = (tray.height, tray.width) if turn % 180 else (tray.width, tray.height)
        yield turn, (across + tray.depth) / 2, Size(along, tray.depth)


def _label_tabs(canvas: Canvas, look: Look, tray: Tray) -> None:
    for right, up in product((-1, 1), repeat=2):
        with moved(canvas, right * (tray.width + tab_of(tray)) / 2, up * (tray.height + tray.depth) / 2, 90 * right):
            look.write(canvas, look.say("line_glue"), 0, 0, 7, tray.depth - 3, colour="muted", align="centre")


def _draw_spine(canvas: Canvas, look: Look, wall: Size, notch: float = 0) -> None:
    """Letter a narrow side about the origin, above a `notch` in its lower edge."""
    colours, room = livery(look), wall.height - notch
    paint(canvas, rectangle(-wall.width / 2, -wall.height / 2, *wall), colours.ground)
    if notch:  # the cut would not show on a dark ground
        with clipped(canvas, rectangle(-notch, -wall.height / 2, 2 * notch, notch)):
            paint(canvas, circle(0, -wall.height / 2, notch), WHITE)
    height, radius = min(0.6 * room, 13), min(0.13 * room, 0.03 * wall.width)
    used = look.write(
        canvas,
        look.say_in_capitals("title"),
        0,
        notch / 2,
        min(2.2 * height, wall.width / 4.2),
        0.9 * wall.width - 7 * radius,
        height=height,
        font="word",
        colour=colours.text,
        align="centre",
        tracking=0.05,
    )
    for team, side in (("red", -1), ("blue", 1)):
        draw_symbol(
            canvas, look.theme.symbols[team], side * (used / 2 + 2.4 * radius), notch / 2, radius, colours.accent
        )


def _draw_contents(canvas: Canvas, look: Look, stacks: Sequence[Stack], width: float, height: float) -> None:
    scale = min(width / 68, height / 46, 1.5)
    paint(canvas, rectangle(0, 0, width, height), look.colours["tint"])
    draw_ribbon(canvas, look, 0, 4.5 * scale, width, scale)
    step = min(6 * scale, (height - 16 * scale) / (len(stacks) + 1))
    size, y = min(10.5 * scale, step * 2), (height + len(stacks) * step) / 2
    heading = look.say_in_capitals("box_holds")
    look.write(canvas, heading, width / 2, y, size, 0.8 * width, font="word", align="centre", tracking=0.08)
    names, room = [look.part_name(stack.part) for stack in stacks], 44 * scale
    labels = [look.fit_label(canvas, name, size, room, font="text", height=None, tracking=0) for name in names]
    left = (width - max((label.width for label in labels), default=0) - 9 * scale) / 2
    with mirrored(canvas, width, look.mirrored):
        for name, stack in zip(names, stacks, strict=True):
            y -= step
            # A number before the name would need the name's plural and case.
            x = left + look.write(canvas, name, left, y, size, room) + 1.5 * scale
            look.write(canvas, look.directed(f"× {stack.cards}"), x, y, size, 12 * scale, font="strong")
