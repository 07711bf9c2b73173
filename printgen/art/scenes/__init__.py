"""Draw the scenes that printgen.game.scenes deals.

A staging is a function that arranges a scene's two motifs. A hybrid, such as a snail with a clock for its shell, draws
the snail from props, and so ignores that motif.
"""

from collections.abc import Callable

from reportlab.pdfgen.canvas import Canvas

from printgen.art.scenes import (
    actions,
    arrangements,
    beasts,
    displays,
    fliers,
    gardens,
    journeys,
    machines,
    redrawn,
    transformations,
)
from printgen.art.scenes.stage import Stage
from printgen.game.scenes import Scene

Staging = Callable[[Stage, str, str], None]

_VERSION_1: dict[str, Staging] = {
    "riding": actions.riding,
    "wielding": actions.wielding,
    "juggling": actions.juggling,
    "lifting": actions.lifting,
    "fishing": actions.fishing,
    "painting": actions.painting,
    "walking": actions.walking,
    "raining": actions.raining,
    "dressed": actions.dressed,
    "winged": journeys.winged,
    "airlifting": journeys.airlifting,
    "ballooning": journeys.ballooning,
    "beaming up": journeys.beaming_up,
    "driving": journeys.driving,
    "sailing": journeys.sailing,
    "towing": journeys.towing,
    "surfing": journeys.surfing,
    "wearing": arrangements.wearing,
    "peeking": arrangements.peeking,
    "growing": arrangements.growing,
    "trapped": arrangements.trapped,
    "snow globe": arrangements.snow_globe,
    "dreaming": arrangements.dreaming,
    "seesawing": arrangements.seesawing,
    "hatching": arrangements.hatching,
}
# A version keeps the stagings of the one before, except those that it names again.
_VERSION_2: dict[str, Staging] = _VERSION_1 | {
    "lifting": redrawn.lifting,
    "ballooning": redrawn.ballooning,
    "hatching": redrawn.hatching,
    "snail": beasts.snail,
    "tortoise": beasts.tortoise,
    "crab": beasts.crab,
    "octopus": beasts.octopus,
    "fish": beasts.fish,
    "spider": beasts.spider,
    "dragon": beasts.dragon,
    "elephant": beasts.elephant,
    "giraffe": beasts.giraffe,
    "caterpillar": beasts.caterpillar,
    "antlers": beasts.antlers,
    "flamingo": fliers.flamingo,
    "swan": fliers.swan,
    "cockerel": fliers.cockerel,
    "butterfly": fliers.butterfly,
    "bee": fliers.bee,
    "bat": fliers.bat,
    "rocket": machines.rocket,
    "helicopter": machines.helicopter,
    "submarine": machines.submarine,
    "locomotive": machines.locomotive,
    "bicycle": machines.bicycle,
    "teapot": machines.teapot,
    "banjo": machines.banjo,
    "robot": machines.robot,
    "windmill": machines.windmill,
    "key": machines.key,
    "ring": machines.ring,
    "candle": machines.candle,
    "cottage": machines.cottage,
    "orchard": gardens.orchard,
    "flower": gardens.flower,
    "cactus": gardens.cactus,
    "root": gardens.root,
    "cornet": gardens.cornet,
    "burger": gardens.burger,
    "snowman": gardens.snowman,
    "sunrise": gardens.sunrise,
    "planet": gardens.planet,
    "cloud": gardens.cloud,
    "constellation": gardens.constellation,
    "chimera": transformations.chimera,
    "mermaid": transformations.mermaid,
    "knitting": transformations.knitting,
    "changeling": transformations.changeling,
    "made of": transformations.made_of,
    "shadowed": transformations.shadowed,
    "reflected": transformations.reflected,
    "mirrored": transformations.mirrored,
    "melting": transformations.melting,
    "genie": transformations.genie,
    "carpet": displays.carpet,
    "springing": displays.springing,
    "bottled": displays.bottled,
    "weighing": displays.weighing,
    "swallowed": displays.swallowed,
    "attracting": displays.attracting,
    "balancing": displays.balancing,
    "hoisting": displays.hoisting,
    "served": displays.served,
    "storybook": displays.storybook,
    "nesting": displays.nesting,
    "sledging": displays.sledging,
    "staged": displays.staged,
    "spouting": displays.spouting,
    "hourglass": displays.hourglass,
    "bathing": displays.bathing,
}
BY_VERSION = {1: _VERSION_1, 2: _VERSION_2}


def draw_scene(canvas: Canvas, scene: Scene, x: float, y: float, size: float, ink: str) -> None:
    """Draw a scene on white, centred in and filling the square with lower left (x, y). `ink` is "#rrggbb"."""
    stage = Stage()
    BY_VERSION[scene.version][scene.kind](stage, *scene.motifs)
    stage.draw(canvas, x, y, size, ink, scene.mirrored)
