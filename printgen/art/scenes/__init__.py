"""Draw the scenes that printgen.game.scenes deals.

A staging takes the two motifs of its scene. Most hybrids draw their host from props, and so ignore its name.
"""

from collections.abc import Callable
from types import FunctionType, ModuleType

from reportlab.pdfgen.canvas import Canvas

from printgen.art.scenes import acts, beasts, changes, fliers, gardens, journeys, machines, mended, shows, tableaux
from printgen.art.scenes.stage import Stage
from printgen.game.motifs import LATEST
from printgen.game.scenes import Scene

Staging = Callable[[Stage, str, str], None]


def _stagings(*modules: ModuleType) -> dict[str, Staging]:
    """Collect the public functions of some modules. Each stages the kind of its name."""
    return {
        name.replace("_", " "): value
        for module in modules
        for name, value in vars(module).items()
        if isinstance(value, FunctionType) and value.__module__ == module.__name__ and not name.startswith("_")
    }


# A version keeps the stagings of the one before, except where it brings its own.
_FIRST = _stagings(acts, journeys, tableaux)
_SECOND = _FIRST | _stagings(mended, beasts, fliers, machines, gardens, changes, shows)
BY_VERSION = {1: _FIRST, 2: _SECOND}
STAGINGS = BY_VERSION[LATEST]


def draw_scene(canvas: Canvas, scene: Scene, x: float, y: float, size: float, ink: str) -> None:
    """Draw a scene on white, centred in and filling the square with lower left (x, y). `ink` is "#rrggbb"."""
    stage = Stage()
    staging = BY_VERSION[scene.version].get(scene.kind) or STAGINGS[scene.kind]  # a Scene made by hand names no version
    staging(stage, *scene.motifs)
    stage.draw(canvas, x, y, size, ink, scene.mirrored)
