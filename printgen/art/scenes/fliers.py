"""Hybrids in which a thing is the body, the wings or the plumes of a bird or an insect."""

from printgen.art.scenes import props
from printgen.art.scenes.bodies import about, upon
from printgen.art.scenes.limbs import fitted, shadow
from printgen.art.scenes.outlines import outline
from printgen.art.scenes.stage import Pose, Stage, pin

_FLAMINGO_NECK = """tint fused T 11,7 10,-2 -14,-6 -16,10 -7,20 2,30 0,42 -10,42 O -12,41 7.5,6.5;
    paper M -17,45 C -25,44 -29,38 -27,29 Q -23,36 -16,36 Z; ink M -25.6,40 Q -29,35 -27,29 Q -25,33 -22,34.6 Z;
    ink O -12,42.5 1.1,1.1"""
_FLAMINGO_LEGS = """tint T 4,3 6,12 10,2 16,-6 20,-12 T 3,3 20,-12 12,-15 2,-17 -7,-18;
    tint T 4,3 -1,12 -2,-4 0,-20 0,-36"""
_PLUMES = "tint M -10,9 Q 6,13 19,8 Q 15,3 10,2 Q 16,0 18,-5 Q 11,-7 6,-5 Q 10,-9 10,-13 Q 0,-12 -10,-6 Z"
_POND = "wash O 0,0 36,6; line M -9,1.5 C -16,-4 16,-4 9,1.5"


def flamingo(stage: Stage, _: str, middle: str) -> None:
    """Stand a thing on one leg in a pond."""
    body = upon(middle, 0, 54, 50)
    stage.prop(_POND, Pose(-33j))
    stage.prop(props.REEDS, Pose(-27 - 33j, 0.8))
    stage.prop(_FLAMINGO_LEGS, Pose(2j))
    stage.prop(_PLUMES, Pose(body.right(-0.05)))
    stage.prop(_FLAMINGO_NECK, Pose(body.left()))
    body.show(stage)


_SWAN_NECK = """tint fused T 20,8 14,-2 -16,-6 -16,14 -7,28 2,42 0,55 -10,54 O -12,52 7.5,7;
    shade M -18,55 L -30,44 L -15,46 Z; ink M -18,55 L -12,53 L -15,46 Z"""


def swan(stage: Stage, _: str, middle: str) -> None:
    """Float a thing with a swan's neck and tail."""
    body = upon(middle, 8 - 2j, 62, 62)
    stage.prop(_PLUMES, pin(0, body.right(-0.1), 1.05, 32))
    stage.prop(_SWAN_NECK, Pose(complex(body.left(-0.2).real - 3, 9), 1.08))
    body.show(stage)
    stage.prop(props.SEA, Pose(1, 1.08))


_HEN_HEAD = """shade fused O -13,32 3.6,4.6 -7,34 3.8,5 -1,31 3.6,4.4; shade O -16,12 2.8,4.6;
    paper M -16,24 L -26,20 L -16,16 Z; tint M 14,-12 C -14,-14 -17,4 -17,20 C -17,33 2,33 3,21 Q 4,12 14,8 Z;
    ink O -10,22 1.3,1.3"""
_HEN_TAIL = (
    """shade T 9,2 -8,-4 6,0 20,4 22,-12; tint T 10,2 -8,-2 2,14 22,24 28,6; shade T 10,2 -8,0 -4,22 8,38 22,28"""
)
_HEN_LEG = (
    "tint T 15,6 0,12 0,6 0,2 0,-3; ink T 2,1.6 0,-4 0,-8 0,-12 0,-16; line M -8,-17 L 0,-16 L 5,-17 M 0,-15 L -7,-13"
)


def cockerel(stage: Stage, _: str, middle: str) -> None:
    """Give a thing a comb, a beak and tail feathers."""
    body = upon(middle, 0, 58, 56)
    shadow(stage, -18j, 60)
    for x in (-8, 9):
        stage.prop(_HEN_LEG, Pose(x - 1j))
    stage.prop(_HEN_TAIL, Pose(body.right(0.05)))
    stage.prop(_HEN_HEAD, Pose(body.left(0.1) + 1 + 3j, 1.1))
    body.show(stage)


_BUTTERFLY = """line both M 2,26 Q 4,40 12,44; ink both O 13,44.5 1.8,1.8; shade T 10,5 0,14 0,0 0,-14 0,-28;
    line M -4.4,4 L 4.4,4 M -4,-5 L 4,-5 M -3.4,-14 L 3.4,-14; tint O 0,22 7.5,7.5; ink both O 2.8,23 0.8,1"""
_HIND_WING = (
    "tint both M 2,0 C 20,2 40,-8 36,-26 C 32,-44 8,-36 2,-10 Z; paper both O 24,-22 5,5; ink both O 13,-12 1.5,1.5"
)


def butterfly(stage: Stage, _: str, wing: str) -> None:
    """Give a butterfly a pair of things for its upper wings."""
    stage.prop(_HIND_WING, Pose(-2j))
    drawn = outline(wing)
    root = complex(drawn.left, drawn.centre.imag - drawn.height / 6)
    for side in (-1, 1):
        stage.motif(wing, pin(root, complex(side * 3, 9), fitted(wing, 46, 52), -8 * side, mirrored=side < 0))
    stage.prop(_BUTTERFLY, Pose())


_BEE_HEAD = """line M -12,12 Q -13,24 -21,27 M -5,12 Q -3,24 -8,31; ink O -22,27.5 2,2 -9,32 2,2; tint O -9,0 15,15;
    ink O -14,3 2,2.6; line M -20,-6 Q -14,-10 -9,-6"""
_BEE_WINGS = """tint M 0,-8 C 4,16 30,30 34,16 C 36,6 16,-2 0,-8 Z;
    tint M -2,-8 C -20,14 -10,36 3,33 C 15,30 8,8 -2,-8 Z; line M -2,0 Q -2,12 0,22"""
_STING = """paper M -8,17 C 6,16 15,8 17,0 C 15,-8 6,-16 -8,-17 Z; ink M 16,2.5 L 26,0 L 16,-2.5 Z;
    ink M 3,14.6 Q 7,0 3,-14.6 L 8,-11.6 Q 12,0 8,11.6 Z"""


def bee(stage: Stage, _: str, middle: str) -> None:
    """Give a thing a bee's head, wings and sting."""
    body = about(middle, 0, 56, 54)
    stage.prop(_BEE_WINGS, Pose(body.top() - 2j))
    for across in (-0.22, 0, 0.22):
        stage.prop("line M 0,6 L -2,-6 L 3,-12", Pose(body.bottom(across)), 1.5)
    stage.prop(_STING, Pose(body.right() - 1))
    stage.prop(_BEE_HEAD, Pose(body.left() - 1))
    body.show(stage)


_BAT_WING = """shade M -6,6 Q 8,10 14,26 Q 32,18 38,-6 Q 30,-1 25,-11 Q 18,-4 11,-16 Q 4,-9 -6,-14 Z;
    line M 14,26 Q 24,8 25,-11 M 14,26 Q 14,4 11,-16"""
_BAT_HEAD = """shade both M 3,17 L 13,28 L 13,10 Z; shade O 0,8 14,12; paper both O 5.4,10 3.6,3.6;
    ink both O 5,9.6 0.9,0.9; line M -5,3 Q 0,0 5,3"""


def bat(stage: Stage, _: str, middle: str) -> None:
    """Give a thing a bat's head and wings."""
    body = about(middle, 0, 46, 54)
    stage.prop(_BAT_WING, pin(0, body.right() - 2, 0.9, 14))
    stage.prop(_BAT_WING, pin(0, body.left() + 2, 0.9, -14, mirrored=True))
    stage.prop("line both M 6,8 L 7,-8 M 3,-11 L 7,-8 L 11,-11", Pose(body.bottom()), 1.5)
    stage.prop(_BAT_HEAD, Pose(body.top() + 1j))
    body.show(stage)
    for at in (-40 + 44j, 42 - 30j, -34 - 32j):
        stage.prop(props.SPARKLE, Pose(at), 0.5)
