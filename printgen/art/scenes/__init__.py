"""Draw the scenes that printgen.game.scenes deals."""

from collections.abc import Callable

from reportlab.pdfgen.canvas import Canvas

from printgen.art.scenes import acts, journeys, tableaux
from printgen.art.scenes.stage import Stage
from printgen.game.scenes import Scene

STAGINGS: dict[str, Callable[[Stage, str, str], None]] = {
    "airlifting": journeys.airlifting,
    "ballooning": journeys.ballooning,
    "beaming up": journeys.beaming_up,
    "dreaming": tableaux.dreaming,
    "dressed": acts.dressed,
    "driving": journeys.driving,
    "fishing": acts.fishing,
    "growing": tableaux.growing,
    "hatching": tableaux.hatching,
    "juggling": acts.juggling,
    "lifting": acts.lifting,
    "painting": acts.painting,
    "peeking": tableaux.peeking,
    "raining": acts.raining,
    "riding": acts.riding,
    "sailing": journeys.sailing,
    "seesawing": tableaux.seesawing,
    "snow globe": tableaux.snow_globe,
    "surfing": journeys.surfing,
    "towing": journeys.towing,
    "trapped": tableaux.trapped,
    "walking": acts.walking,
    "wearing": tableaux.wearing,
    "wielding": acts.wielding,
    "winged": journeys.winged,
}


def draw_scene(canvas: Canvas, scene: Scene, x: float, y: float, size: float, ink: str) -> None:
    """Draw a scene on white, centred in and filling the square with lower left (x, y). `ink` is "#rrggbb"."""
    stage = Stage()
    STAGINGS[scene.kind](stage, *scene.motifs)
    stage.draw(canvas, x, y, size, ink, scene.mirrored)
