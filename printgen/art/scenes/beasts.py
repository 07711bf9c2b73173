"""Hybrids in which a thing is the body or the shell of an animal. The animal's own parts are tinted, and face left."""

from printgen.art.scenes.bodies import about, upon
from printgen.art.scenes.limbs import fitted, shadow
from printgen.art.scenes.outlines import outline
from printgen.art.scenes.stage import Pose, Stage, pin

_SNAIL = """line M -42,48 Q -43,58 -48,64 M -33,48 Q -33,58 -30,66;
    tint M -38,51 C -50,51 -51,39 -47,28 C -44,19 -47,0 -26,0 L 56,0 C 50,10 30,15 10,20 L -18,20
    C -28,26 -23,51 -38,51 Z; paper O -49,68 4.5,4.5 -29,70 4.5,4.5; ink O -50,68 1.2,1.2 -30,70 1.2,1.2;
    line M -44,38 Q -39,32 -33,38"""


def snail(stage: Stage, _: str, shell: str) -> None:
    """Give a snail a thing for its shell."""
    shadow(stage, 4, 112)
    stage.prop(_SNAIL, Pose())
    upon(shell, 11 + 8j, 68, 70, -6).show(stage)


_TORTOISE = """shade T 11,12 -10,16 -10,12 -9,9 -9,6 T 11,12 34,16 35,12 36,9 37,6;
    tint M 38,22 Q 46,20 52,23 Q 48,13 36,14 Z;
    tint fused O -44,38 12,10 T 13,12 -14,20 -32,18 -38,24 -41,36 O 6,20 35,9
    M -28,20 C -29,12 -32,6 -31,0 L -15,0 L -13,20 Z M 14,20 L 13,0 L 29,0 L 30,20 Z;
    ink O -46,41 1.3,1.3; line M -54,35 Q -49,32 -44,35 M -26,0 L -26,3 M -21,0 L -21,3 M 18,0 L 18,3 M 23,0 L 23,3"""


def tortoise(stage: Stage, _: str, shell: str) -> None:
    """Give a tortoise a thing for its shell."""
    shadow(stage, 2, 96)
    stage.prop(_TORTOISE, Pose())
    upon(shell, 8 + 14j, 76, 72).show(stage)


_CLAW = """tint T 7,6 8,-2 -8,-2 -14,6 -14,18;
    tint M -14,14 C -30,16 -30,38 -17,46 C -16,39 -16,34 -14,29 C -10,33 -8,37 -7,42 C 2,32 -1,16 -14,14 Z"""
_CRAB_LEGS = """tint T 6,2 12,8 -6,12 -16,8 -21,-4; tint T 6,2 12,4 -2,4 -12,-2 -13,-15;
    tint T 6,2 14,2 4,0 -3,-8 -2,-21"""
_STALKED_EYE = "tint T 4,4 0,-8 0,0 0,4 0,9; paper O 0,12 5.4,5.4; ink O 0,11.5 1.6,1.6"


def crab(stage: Stage, _: str, shell: str) -> None:
    """Give a thing claws, legs and eyes on stalks."""
    body = about(shell, 0, 60, 56)
    for side, edge in ((-1, body.left), (1, body.right)):
        stage.prop(_CRAB_LEGS, Pose(edge(-0.25), 1, side > 0))
        stage.prop(_CLAW, Pose(edge(0.1), 1, side > 0))
        stage.prop(_STALKED_EYE, Pose(body.top(side * 0.15)))
    body.show(stage)


_TENTACLES = """shade both T 10,3 6,8 14,-10 34,-14 34,-28 34,-35 40,-38 44,-35;
    tint both T 12,3 10,10 20,-10 38,-12 46,-2 52,6 46,15 40,10;
    tint both T 12,3 7,10 10,-8 20,-16 19,-30 18,-42 28,-48 33,-43;
    tint T 13,3 0,10 -2,-8 6,-18 3,-30 0,-42 -2,-48 -9,-45"""
_BUBBLES = "paper O 0,0 2.2,2.2 5,9 3,3 -1,19 3.8,3.8"


def octopus(stage: Stage, _: str, head: str) -> None:
    """Make a thing the head of an octopus."""
    body = upon(head, -5j, 62, 60)
    stage.prop(_TENTACLES, Pose(body.bottom() + 5j))
    stage.prop(_BUBBLES, Pose(42 + 28j))
    body.show(stage)
    stage.prop("paper both O 8,0 6.5,7; ink both O 7,-1 2,2.2", Pose(body.bottom() + 1j))


_FIN = "tint M -16,-8 C -12,14 6,24 26,24 C 17,14 16,0 20,-12 Z; line M -5,-4 Q -1,9 8,16 M 5,-4 Q 7,5 12,11"
_FISH_TAIL = """tint M -10,6 C 6,4 8,20 25,24 C 24,12 21,5 17,0 C 21,-5 24,-12 25,-24 C 8,-20 6,-4 -10,-6 Z;
    line M 5,2 L 16,11 M 5,-2 L 16,-11"""
_FISH_HEAD = """tint M 12,22 C -4,22 -16,12 -21,3 C -27,5 -28,-1 -23,-2 C -27,-5 -24,-10 -20,-7 C -14,-16 -2,-22
    12,-22 Z; paper O -9,6 4.6,4.6; ink O -9.6,6 1.5,1.5; line M -23,-2 Q -18,-4 -14,-2"""


def fish(stage: Stage, _: str, middle: str) -> None:
    """Give a thing fins, a tail and a fish's head."""
    body = about(middle, 0, 58, 58)
    stage.prop(_FIN, Pose(body.top(0.05) - 2j))
    stage.prop(_FIN, pin(0, body.bottom(0.1) + 2j, 0.7, 180, mirrored=True))
    stage.prop(_FISH_TAIL, Pose(body.right()))
    stage.prop(_FISH_HEAD, Pose(body.left() + 1))
    stage.prop(_BUBBLES, Pose(body.left() - 19 + 22j))
    body.show(stage)


_SPIDER_LEGS = """tint both T 5,2 10,6 26,22 36,34 40,30 44,26 47,20 48,12;
    tint both T 5,2 10,0 26,8 38,14 42,9 46,4 49,-6 49,-14;
    tint both T 5,2 10,-6 24,-6 34,-4 37,-10 41,-18 42,-26 40,-34;
    tint both T 5,2 8,-12 18,-18 25,-20 27,-26 29,-32 27,-40 23,-46"""
_SPIDER_HEAD = "tint O 0,-6 13,11; paper both O 5,-7 4,4; ink both O 4.6,-7.6 1.1,1.1; line both M 4,-17 Q 5,-21 2,-22"
_WEB = """line M 0,0 L 0,-30; line both M 0,0 L 34,0 M 0,0 L 22,-13 M 28,0 Q 20,-4 18,-10.6 Q 8,-9 0,-15
    M 15,0 Q 10,-2 9,-5.4 Q 4,-5 0,-8"""


def spider(stage: Stage, _: str, belly: str) -> None:
    """Hang a spider from its web, with a thing for its belly."""
    body = about(belly, 2j, 52, 50)
    stage.prop(_WEB, Pose(body.top() + 24j), 0.8)
    stage.prop(_SPIDER_LEGS, Pose())
    body.show(stage)
    stage.prop(_SPIDER_HEAD, Pose(body.bottom()))


_DRAGON_HEAD = """paper M -8,43 Q -2,48 0,56 Q -9,54 -14,45 Z; shade M -3,38 L 5,37 L 0,30 L 7,26 L 1,21 L 8,15 L 0,8 Z;
    tint fused T 20,12 12,-4 -10,-2 -6,20 -9,36 M -4,38 C -4,50 -20,49 -23,43 C -30,44 -35,44 -35,37 C -35,29 -22,29
    -10,28 Z; ink O -15,41 1.4,1.4 -30.5,39.5 0.5,0.5; line M -33,33.5 Q -24,32 -19,35"""
_DRAGON_WING = """shade M -4,-8 C -8,10 -4,24 4,32 Q 22,32 38,20 Q 28,18 28,9 Q 19,10 16,1 Q 10,2 8,-10 Z;
    line M 4,32 Q 18,22 28,9 M 4,32 Q 12,16 16,1"""
_DRAGON_TAIL = "tint T 17,3 -12,0 8,-8 20,-2 18,18; shade M 18,28 L 11,15 Q 18,18 25,16 Z"
_HAUNCH = "tint M -4,18 Q -8,4 -5,-8 C -12,-8 -14,-15 -12,-15 L 5,-15 C 8,-6 8,6 2,18 Z; line M -7,-15 L -6,-12"


def dragon(stage: Stage, _: str, middle: str) -> None:
    """Give a thing a dragon's neck, wing and tail."""
    body = upon(middle, 0, 58, 54)
    shadow(stage, -13j, 80)
    stage.prop(_DRAGON_WING, Pose(body.top(0.1) - 3j))
    stage.prop(_DRAGON_TAIL, Pose(body.right(-0.2)))
    stage.prop(_DRAGON_HEAD, Pose(body.left() + 2 - 2j, 0.92))
    for x in (-12, 16):
        stage.prop(_HAUNCH, Pose(complex(x, 2)))
    body.show(stage)


_ELEPHANT_LEGS = """shade M -12,20 L -14,-19 L -2,-19 L 0,20 Z M 12,24 L 20,-19 L 31,-19 Q 30,10 20,24 Z;
    tint M -18,26 Q -27,10 -25,-21 L -10,-21 L -8,26 Z M 6,26 L 9,-21 L 24,-21 Q 25,10 18,26 Z;
    line M -22,-21 Q -20,-15 -17.5,-21 Q -15,-15 -13,-21 M 12,-21 Q 14,-15 16.5,-21 Q 19,-15 21,-21"""
_ELEPHANT_HEAD = """tint fused O -9,6 16,16 T 15,6 -16,4 -26,-4 -22,-20 -25,-27 -28,-34 -36,-32 -35,-25;
    paper M -15,-5 Q -16,-14 -9,-21 Q -11,-12 -9,-7 Z;
    tint M -4,19 C 8,28 18,18 15,4 C 13,-8 6,-15 0,-12 Q -5,-8 -4,-2; ink O -14,8 1.4,1.4"""


def elephant(stage: Stage, _: str, middle: str) -> None:
    """Give a thing an elephant's head and legs."""
    body = upon(middle, 1, 64, 62)
    shadow(stage, -21j, 88)
    stage.prop(_ELEPHANT_LEGS, Pose())
    stage.prop("line M -4,0 Q 7,-1 7,-14; ink M 7,-13 C 12,-18 9,-22 7,-23 C 4,-21 3,-17 7,-13 Z", Pose(body.right()))
    body.show(stage)
    stage.prop(_ELEPHANT_HEAD, Pose(complex(body.left().real - 9, max(body.left(0.1).imag, 26))))


_GIRAFFE_NECK = """line M -13,62 L -12,70 M -8,61 L -5,69; ink O -12,71 1.5,1.5 -4.6,70 1.5,1.5;
    tint M -6,58 Q 0,64 5,61 Q 2,55 -5,54 Z;
    tint fused T 17,9 8,-6 0,10 -6,34 -9,54 T 14,9 -11,56 -16,55 -20,53 -25,51; ink O -14,57.5 1.2,1.2;
    ink O -7,42 1.5,2.2 -5.6,31 1.9,2.4 -0.6,21 2,2.6 -0.5,10 2.4,2.6; line M -28,49 Q -24,48 -21,50"""
_GIRAFFE_LEG = "tint T 9,5 0,16 -1,0 1,-14 0,-27; ink M -3,-26 L 3,-26 L 3,-31 L -4,-31 Z; ink O 0,-5 1,1.8"


def giraffe(stage: Stage, _: str, middle: str) -> None:
    """Give a thing a giraffe's neck and legs."""
    body = upon(middle, 0, 56, 50)
    shadow(stage, -27j, 76)
    for x, turn in ((-8, 4), (19, 10), (-17, -8), (10, -3)):
        stage.prop(_GIRAFFE_LEG, pin(0, complex(x, 4), 1, turn))
    stage.prop(
        "line M -4,0 Q 9,1 11,-12; ink M 11,-11 C 16,-16 13,-20 11,-21 C 8,-19 7,-15 11,-11 Z", Pose(body.right())
    )
    stage.prop(_GIRAFFE_NECK, Pose(body.left() + 2, 0.9))
    body.show(stage)


_GRUB_HEAD = """line M -5,12 Q -6,22 -12,25 M 5,12 Q 6,22 11,26; ink O -13,25.5 2,2 12,26.5 2,2; tint O 0,0 15,15;
    ink O -7,3 1.4,1.8 3,3 1.4,1.8; line M -8,-5 Q -2,-11 4,-5"""
_GRUB_FEET = "ink both T 2.6,3.4 4,4 5,0 5.5,-3 5.5,-6"


def caterpillar(stage: Stage, _: str, segment: str) -> None:
    """Make a caterpillar of three things in a row."""
    stage.prop("tint M -48,-10 C -30,8 24,10 52,-14 C 24,-28 -28,-26 -48,-10 Z; line M -56,-8 Q -4,-12 40,-13", Pose())
    for at, turn in ((34 + 12j, -14), (3 + 15j, 4), (-24 + 29j, -30)):
        body = about(segment, at, 35, 35, turn)
        stage.prop(_GRUB_FEET, pin(0, body.bottom(), 1, turn))
        body.show(stage)
    stage.prop(_GRUB_HEAD, Pose(-33 + 56j))


_DEER = """tint both M 9,8 C 16,18 26,16 31,11 C 26,3 16,0 10,2 Z; tint M -10,-14 L -15,-34 Q 0,-39 15,-34 L 10,-14 Z;
    tint M 0,14 C 18,14 15,-4 10,-12 C 8,-26 -8,-26 -10,-12 C -15,-4 -18,14 0,14 Z;
    ink both O 6.5,0 1.3,1.7; ink O 0,-16 3.4,2.4"""


def antlers(stage: Stage, _: str, antler: str) -> None:
    """Give a deer a pair of things for antlers."""
    drawn = outline(antler)
    for side in (-1, 1):
        root = drawn.lower_edge(drawn.centre.real)
        stage.prop("shade T 5,4 4,8 6,12 8,16 11,21", Pose(0, 1, side < 0))
        stage.motif(antler, pin(root, complex(side * 10, 18), fitted(antler, 44, 56), -30 * side, mirrored=side > 0))
    stage.prop(_DEER, Pose())
