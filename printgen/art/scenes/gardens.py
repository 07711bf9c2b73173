"""Hybrids in which a thing is part of a plant, a dish, a landscape or the sky."""

from printgen.art.scenes import props
from printgen.art.scenes.bodies import about, round_the_edge, upon
from printgen.art.scenes.limbs import centred, fitted, fitted_round, shadow
from printgen.art.scenes.notation import written
from printgen.art.scenes.outlines import layers, outline
from printgen.art.scenes.stage import Pose, Stage, direction, pin

_TREE = """tint fused O -34,50 18,17 34,50 18,17 -27,73 17,16 27,73 17,16 0,84 22,17 -15,42 17,11 15,42 17,11 0,62
    36,24;
    shade M -14,0 C -5,6 -5,22 -8,30 L -14,40 L -9,42 L -2,34 L -2,56 L 2,56 L 3,34 L 9,42 L 14,40 L 8,30 C 5,22 5,6
    14,0 Z"""


def orchard(stage: Stage, _: str, fruit: str) -> None:
    """Have a tree bear things as fruit."""
    shadow(stage, 0, 84)
    stage.prop(_TREE, Pose())
    size = min(33, max(31, 100 * fitted_round(fruit, 18)))
    for at, turn in ((-30 + 54j, 8), (30 + 54j, -8), (78j, 0)):
        centred(stage, fruit, at, size, turn)
    upon(fruit, 33 - 1j, size, size, -12).show(stage)


_PETAL = "tint M 20,-6 Q 34,-12 43,0 Q 34,12 20,6 Z"
_STEM = "shade T 4,5 0,-20 -4,-40 4,-54 1,-70"


def flower(stage: Stage, _: str, heart: str) -> None:
    """Make a thing or a face the heart of a sunflower."""
    shadow(stage, -71j, 60)
    stage.prop(_STEM, Pose())
    stage.prop(props.LEAF, pin(0, 2 - 64j, 1.6, 6))
    stage.prop(props.LEAF, pin(0, -65j, 1.5, -4, mirrored=True))
    for step in range(12):
        stage.prop(_PETAL, pin(0, 0, 1, 30 * step + 15))
    stage.prop("wash O 0,0 25,25", Pose())
    stage.motif(heart, pin(outline(heart).centre, 0, min(0.58, fitted_round(heart, 30))))


_POT = "shade M -18,-6 L -14,-28 L 14,-28 L 18,-6 Z; paper M -22,2 L -21,-7 L 21,-7 L 22,2 Z"
_BLOOM = "paper fused O 0,5 3,3.4 -4.6,1.6 3.4,3 4.6,1.6 3.4,3 -3,-3.6 3,3 3,-3.6 3,3; ink O 0,0 1.3,1.3"
_PRICKLES = "line " + " ".join(
    f"M {x - 2},{y + 3} L {x},{y} L {x + 2},{y + 3}" for y in range(6, 100, 13) for x in range(4 + y % 2 * 8, 100, 16)
)


def cactus(stage: Stage, _: str, shape: str) -> None:
    """Grow a cactus in the shape of a motif."""
    drawn = outline(shape)
    pose = pin(drawn.lower_edge(drawn.centre.real), 2j, fitted(shape, 80, 74))
    shadow(stage, -28j, 60)
    stage.prop("tint T 16,16 0,-6 0,0 0,4 0,10", Pose())
    spines = [
        f"M {written([at + out * (5 + 2j)])} L {written([at, at + out * (5 - 2j)])}"
        for at, out in round_the_edge(shape, 13)
    ]
    stage.prop(f"line {' '.join(spines)}", pose, 0.7)
    stage.likeness(shape, pose, "tint", pattern=_PRICKLES)
    stage.prop(_BLOOM, Pose(pose(drawn.upper_edge(drawn.centre.real + drawn.width / 4)) + 2j))
    stage.prop(_POT, Pose())


_SOIL = """wash M -46,0 L 46,0 C 52,-44 32,-66 0,-66 C -32,-66 -52,-44 -46,0 Z; line M -48,0 L 48,0;
    line both M 30,0 L 28,5 M 33,0 L 34,6 M 36,0 L 40,4; paper O -37,-12 3,2 36,-18 2.4,1.8 31,-9 1.6,1.2"""
_ROOTLET = "line M -8,0 Q 3,2 7,0 Q 10,-2 13,0 M 5,0.6 L 9,5"


def root(stage: Stage, plant: str, bulb: str) -> None:
    """Make a buried thing the root of a plant."""
    drawn = outline(bulb)
    stage.prop(_SOIL, Pose())
    body = about(bulb, 0, 50, 46)
    body = about(bulb, -body.top() - 3j, 50, 46)
    for at, turn in (
        (body.left(-0.1), 205),
        (body.right(-0.1), -25),
        (body.bottom(-0.2), 245),
        (body.bottom(0.2), -70),
    ):
        stage.prop(_ROOTLET, pin(0, at, 1, turn))
    stage.line(-8j, 4j, 0, 2.4)
    drawn = outline(plant)
    stage.motif(plant, pin(drawn.lower_edge(drawn.centre.real), -1j, fitted(plant, 56, 50)))
    body.show(stage)


_CONE = """tint M -21,0 L 0,-46 L 21,0 Z; line M -13,0 L 8.6,-27 M 1,0 L 14,-15.6 M -17,-9 L 3.6,-38
    M 13,0 L -8.6,-27 M -1,0 L -14,-15.6 M 17,-9 L -3.6,-38"""
_CREAM = """paper M -22,6 C -29,2 -25,-6 -18,-4 C -17,-14 -9,-14 -9,-5 Q -3,-8 2,-4 C 4,-10 11,-10 12,-4 C 24,-9 29,2
    22,6 Q 0,12 -22,6 Z"""


def cornet(stage: Stage, lower: str, upper: str) -> None:
    """Pile two round things on a cone, as scoops."""
    tilt = -24
    cone = stage.prop(_CONE, pin(0, 0, 1, tilt))
    stage.prop(_CREAM, cone)
    scoop = upon(lower, cone(1j), 48, 44, tilt)
    scoop.show(stage)
    upon(upper, cone(complex(0, outline(lower).height * fitted(lower, 48, 44) - 6)), 42, 42, tilt - 8).show(stage)
    for at in (36 - 4j, 33 - 20j):
        stage.prop(props.RAINDROP, Pose(at))


_LOWER_BUN = """tint M -40,-6 C -42,-20 -34,-21 -24,-21 L 24,-21 C 34,-21 42,-20 40,-6 Z;
    ink T 7,7 -39,-5 -14,-6 14,-6 39,-5;
    paper M -44,3 Q -46,-5 -37,-2 Q -32,-8 -24,-2 Q -18,-8 -11,-2 Q -4,-8 3,-2 Q 10,-8 17,-2 Q 24,-8 30,-2 Q 46,-7
    44,3 Z"""
_UPPER_BUN = """shade M -37,1 L 37,1 L 33,-3 L 24,-2 L 17,-7 L 9,-2 L -33,-3 Z; tint M -40,1 C -42,34 42,34 40,1 Z;
    line M -22,12 L -19,14 M -8,18 L -5,18 M 8,19 L 11,17 M 21,13 L 24,11 M -2,10 L 1,11"""


def burger(stage: Stage, _: str, filling: str) -> None:
    """Put a thing in a bun."""
    body = upon(filling, 0, 82, 50)
    shadow(stage, -21j, 96)
    stage.prop(_LOWER_BUN, Pose())
    body.show(stage)
    stage.prop(_UPPER_BUN, pin(0, complex(2, max(point.imag for point in body.hull) - 2), 1, -5))


_SNOW_HEAD = """paper O 0,13 15,14; ink O -6,17 1.2,1.2 4,17 1.2,1.2; shade M -1,14 L -20,10 L -1,9 Z;
    line M -5,5.6 Q 0,3 6,7; ink M -14,24 L 16,22 L 16,24 L 11,25 L 12,38 L -7,39 L -8,26 L -14,26 Z;
    shade M 7,-1 L 20,-11 L 25,-5 L 12,2 Z; shade T 6,6 -12,1 -5,-3 5,-3 12,1"""
_TWIG = "line M -6,-2 L 22,12 M 13,7.5 L 15,17 M 15,8.5 L 24,5"


def snowman(stage: Stage, _: str, belly: str) -> None:
    """Make a round thing the body of a snowman."""
    body = upon(belly, 0, 58, 56)
    stage.prop("wash M -48,-3 Q -30,10 0,9 Q 30,10 48,-3 Q 0,-10 -48,-3 Z", Pose())
    stage.prop(_TWIG, Pose(body.right(0.12)), 1.6)
    stage.prop(_TWIG, Pose(body.left(0.12), 1, True), 1.6)
    body.show(stage)
    stage.prop(_SNOW_HEAD, Pose(body.top() - 2j))
    stage.prop("paper O -38,72 2,2 -28,86 2,2 36,80 2,2 44,66 2,2 -44,20 2,2 43,18 2,2", Pose(), 0.8)


_HILLS = (
    """shade M -14,0 C 6,20 36,24 56,-4 Q 20,-14 -14,0 Z; tint M -58,-2 C -36,20 0,6 40,-10 C 10,-18 -44,-18 -58,-2 Z"""
)


def sunrise(stage: Stage, sun: str, landmark: str) -> None:
    """Have a round thing rise as the sun behind a landmark."""
    middle = 16 + 37j
    for step in range(9):
        stage.prop("tint M 32,-4 L 45,0 L 32,4 Z" if step % 2 else "line M 33,0 L 42,0", pin(0, middle, 1, step * 20))
    stage.motif(sun, pin(outline(sun).centre, middle, 0.58))
    stage.prop(_HILLS, Pose())
    upon(landmark, -36 + 1j, 40, 40).show(stage)


_FAR_RING = "tint M -56,0 C -56,20 56,20 56,0 L 44,0 C 44,11 -44,11 -44,0 Z"
_NEAR_RING = "M -56,0 C -56,-22 56,-22 56,0"


def planet(stage: Stage, world: str, dweller: str) -> None:
    """Give a round thing a planet's ring and an inhabitant."""
    body, ring = about(world, 0, 62, 62), pin(0, -2j, 1, 14)
    stage.prop("wash M -56,0 C -56,20 56,20 56,0 L 44,0 C 44,11 -44,11 -44,0 Z", ring)
    stage.prop("line M -56,0 C -56,20 56,20 56,0 M 44,0 C 44,11 -44,11 -44,0", ring)
    body.show(stage)
    upon(dweller, body.top(-0.1) - 4j, 44, 42, 12).show(stage)
    stage.prop(
        f"wash {_NEAR_RING} L 44,0 C 44,-12 -44,-12 -44,0 Z; line {_NEAR_RING} M 44,0 C 44,-12 -44,-12 -44,0", ring
    )
    for at, size in ((40 + 44j, 1.3), (-46 + 26j, 0.9), (42 - 26j, 1)):
        stage.prop(props.SPARKLE, Pose(at, size), 0.5)


_RAIN = "line " + " ".join(
    f"M {side * x},{y} L {side * x - 2},{y - 7}"
    for side in (-1, 1)
    for x, y in ((26, -8), (36, -14), (27, -24), (37, -31))
)


def cloud(stage: Stage, shape: str, below: str) -> None:
    """Have a cloud in the shape of one motif rain on another."""
    pose = pin(outline(shape).foot, 0, fitted(shape, 80, 64))
    stage.prop(_RAIN, Pose())
    stage.prop(props.CLOUD, Pose(-6j, 1.05))
    # The puffs cover the motif's outline and leave its features.
    puffs = [at - 1.5 * out for at, out in round_the_edge(shape, 8)]
    stage.strew("line O 0,0 5,5", puffs, pose, 2)
    stage.likeness(shape, pose, "paper")
    stage.strew("blank O 0,0 5,5", puffs, pose)
    shadow(stage, -50j, 76)
    upon(below, -50j, 42, 38).show(stage)


_SKY = (
    """ink O 0,0 46,46; blank O -38,12 1,1 -26,33 1.3,1.3 4,41 1,1 31,27 1.3,1.3 41,4 1,1 -36,-20 1.3,1.3 -12,-40 1,1"""
)
_STAR = "blank M 0,6 Q 1,1 6,0 Q 1,-1 0,-6 Q -1,-1 -6,0 Q -1,1 0,6 Z"
_TELESCOPE = "line M -12,0 L -4,18 L 4,0 M -4,18 L -4,0; tint M 8,14 L 10,18 L -13,32 L -17,24 Z"


def constellation(stage: Stage, stars: str, watcher: str) -> None:
    """Draw a motif in the stars, for a creature with a telescope."""
    stage.prop(_SKY, Pose())
    pose = stage.likeness(stars, pin(50 + 50j, 2j, min(0.62, fitted_round(stars, 35))), "ink", "paper")
    edge = layers(stars).edge
    for step in range(5):
        way = direction(-18 - 72 * step)
        reaches = [(point * way).real for point in edge]
        stage.prop(_STAR, Pose(pose(edge[reaches.index(max(reaches))])))
    stage.prop(_TELESCOPE, Pose(24 - 66j))
    upon(watcher, 54 - 66j, 38, 42).show(stage)
