"""The spies and passers-by on the covers, put together from the drawings in data/art/figures.toml."""

from reportlab.pdfgen.canvas import Canvas

from printgen.base.colours import BLACK, WHITE, lightness, mix
from printgen.base.resources import read_data
from printgen.pdf.paths import moved, paint, sketch

_SEPIA = "#5c4020"  # black would turn a pale background muddy


def draw_figure(canvas: Canvas, cast: str, number: int, x: float, y: float, height: float, background: str) -> None:
    """Draw one of a cast in shades of its background, standing on (x, y). The coat runs on below, into the bleed."""
    data = read_data("art", "figures")
    if lightness(background) > 80:
        dark, mid = mix(background, _SEPIA, 0.82), mix(background, _SEPIA, 0.42)
    elif lightness(background) > 20:
        dark, mid = mix(background, BLACK, 0.66), mix(background, BLACK, 0.38)
    else:
        dark, mid = BLACK, mix(background, WHITE, 0.24)
    tones = {"dark": dark, "mid": mid, "light": mix(background, WHITE, 0.86), "ground": background}
    figures = data["casts"][cast]
    with moved(canvas, x - height / 2, y + height, scale=height / 100):
        canvas.scale(1, -1)  # the drawings measure from the top
        for name in figures[number % len(figures)].split():
            for tone, path, *stroke in data["drawings"][name]:
                if stroke:
                    paint(canvas, sketch(path), None, tones[tone], stroke[0])
                else:
                    paint(canvas, sketch(path), tones[tone])
