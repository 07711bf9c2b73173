"""The band that runs across word cards and under page heads. It has no ends to show a cut or a back that is off."""

from collections.abc import Callable

from reportlab.pdfgen.canvas import Canvas

from printgen.art.look import Look
from printgen.art.symbols import draw_symbol
from printgen.pdf.canvas import stamp
from printgen.pdf.paths import curve, line, moved, paint, polygon


def _repeats(width: float, period: float) -> tuple[float, list[float]]:
    """Fit a whole number of repeats, so that neighbouring cards join up, and run on well into the bleed."""
    count = max(round(width / period), 1)
    return width / count, [n * width / count for n in range(-3, count + 3)]


def _airmail(canvas: Canvas, look: Look, width: float) -> None:
    period, starts = _repeats(width, 11)
    for n, team in enumerate(("red", "blue")):
        lefts = (x + (n / 2 - 0.15) * period for x in starts)
        bar = 0.3 * period
        stripes = (
            polygon([(x - 0.8, -0.8), (x + bar - 0.8, -0.8), (x + bar + 0.8, 0.8), (x + 0.8, 0.8)]) for x in lefts
        )
        paint(canvas, "".join(stripes), look.colours[team])


def _postmark(canvas: Canvas, look: Look, width: float) -> None:
    """Waves, because any straight or dashed line on a card sheet would be taken for a cut or a fold."""
    period, starts = _repeats(width, 11)
    for y in (-0.7, 0, 0.7):
        waves = (curve((x + period * 0.4, y + 2), (x + period * 0.6, y - 2), (x + period, y)) for x in starts)
        paint(canvas, line((starts[0], y)) + "".join(waves), None, look.colours["ink"], 0.14)


def _bunting(canvas: Canvas, look: Look, width: float) -> None:
    period, starts = _repeats(width, 22)
    flags = ("red", "accent", "blue", "agent", "pattern")

    def string(share: float) -> float:
        return 1.8 - 4 * share * (1 - share)

    for n, colour in enumerate(flags):
        left, right = (n + 0.14) / len(flags), (n + 0.86) / len(flags)
        corners = [(left, string(left)), (right, string(right)), ((n + 0.5) / len(flags), string((n + 0.5) / 5) - 2.4)]
        paint(canvas, "".join(polygon((x + u * period, y) for u, y in corners) for x in starts), look.colours[colour])
    swags = (
        line((x, 1.8)) + curve((x + period / 3, 0.47), (x + period / 1.5, 0.47), (x + period, 1.8)) for x in starts
    )
    paint(canvas, "".join(swags), None, look.colours["muted"], 0.18)


def _sprig(canvas: Canvas, look: Look, width: float) -> None:
    gold = look.colours["accent"]
    with moved(canvas, width / 2, 0):
        draw_symbol(canvas, "diamond", 0, 0, 0.85, gold)
        for turn in (0, 180):
            with moved(canvas, turn=turn):
                paint(canvas, polygon([(2, 0.1), (width / 2 - 6, 0.03), (width / 2 - 6, -0.03), (2, -0.1)]), gold)
                for n in range(4):
                    x, size = 2.4 + 2.1 * n, 1 - 0.14 * n
                    for side in (size, -size):
                        tip = (x + 2.7 * size, 1.6 * side)
                        leaf = line((x, 0)) + curve((x + 0.3, 1.1 * side), (x + 1.4 * size, 1.6 * side), tip)
                        paint(canvas, leaf + curve((x + 2.2 * size, 0.6 * side), (x + 1.2, 0.1 * side), (x, 0)), gold)


def _waves(canvas: Canvas, look: Look, width: float) -> None:
    period, starts = _repeats(width, 4.4)
    for shift, y, colour in ((0, 1.3, "muted"), (period / 2, -0.1, "pattern")):
        lefts = [x + shift for x in starts]
        swell = (curve((x + 0.2 * period, y - 1.7), (x + 0.8 * period, y - 1.7), (x + period, y)) for x in lefts)
        paint(canvas, line((lefts[0], y)) + "".join(swell), None, look.colours[colour], 0.24)


RIBBONS: dict[str, Callable[[Canvas, Look, float], None]] = {
    "airmail": _airmail,
    "postmark": _postmark,
    "bunting": _bunting,
    "sprig": _sprig,
    "waves": _waves,
}


def draw_ribbon(
    canvas: Canvas, look: Look, x: float, y: float, width: float, scale: float = 1, bleed: float = 0
) -> None:
    """Draw the theme's ribbon along height `y`. At scale 1 it stays within 2 mm of that line."""

    def draw(canvas: Canvas) -> None:
        with moved(canvas, scale=scale):
            RIBBONS[look.theme.ribbon](canvas, look, width / scale)

    stamp(canvas, ("ribbon", width, scale, bleed), (-bleed, -2.5 * scale, width + bleed, 2.5 * scale), draw, [(x, y)])
