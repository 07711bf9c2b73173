"""Hybrids in which a thing is the main part of a machine or of something made."""

from printgen.art.scenes import props
from printgen.art.scenes.bodies import Body, about, upon
from printgen.art.scenes.limbs import centred, fitted, shadow
from printgen.art.scenes.outlines import outline
from printgen.art.scenes.stage import Pose, Stage, direction, pin

_EXHAUST = """tint M -9,-5 C -16,-18 -6,-24 -8,-32 Q -4,-29 -3,-28 Q -2,-35 0,-41 Q 2,-35 3,-28 Q 4,-29 8,-32 C 6,-24
    16,-18 9,-5 Z; paper M -4,-5 Q -6,-14 0,-22 Q 6,-14 4,-5 Z; ink M -7,6 L -10,-6 L 10,-6 L 7,6 Z"""
_ROCKET_FIN = "shade M -8,14 C 8,10 17,0 16,-22 Q 8,-11 -8,-10 Z"


def rocket(stage: Stage, _: str, hull: str) -> None:
    """Launch a tall thing on fins and a flame."""
    tilt = 38
    body = Body(hull, pin(outline(hull).foot, 0, fitted(hull, 54, 80), tilt))
    stage.prop(_ROCKET_FIN, pin(0, body.right(-0.28), 1, tilt))
    stage.prop(_ROCKET_FIN, pin(0, body.left(-0.28), 1, tilt, mirrored=True))
    stage.prop(_EXHAUST, pin(0, body.bottom(), 1, tilt))
    body.show(stage)
    for at, size in ((22 + 54j, 1.3), (30 + 38j, 0.8), (-56 + 8j, 1.1), (-46 - 8j, 0.8)):
        stage.prop(props.SPARKLE, Pose(at, size), 0.5)


_ROTOR = """shade M -3,-8 L -2,11 L 2,11 L 3,-8 Z; tint both M 0,12 Q 24,17 42,15 Q 45,12 42,10 Q 24,9 0,12 Z;
    ink O 0,12 3.4,2.6; line both M 18,21 Q 30,23 40,21"""
_BOOM = """tint M -12,9 L 22,5 L 27,17 L 33,17 L 31,-2 L -12,-9 Z; paper O 29,3 9,9;
    line M 24,-2 L 34,8 M 24,8 L 34,-2; ink O 29,3 1.4,1.4"""
_SKIDS = "line M -10,14 L -15,-10 M 10,14 L 15,-10; shade T 3.6,3.6 -32,-5 -30,-11 -26,-11 -20,-11 0,-11 10,-11 26,-11"


def helicopter(stage: Stage, _: str, cabin: str) -> None:
    """Give a thing a rotor, a tail and skids."""
    body, tilt = about(cabin, 0, 60, 54, 8), 8
    stage.prop(_ROTOR, pin(0, body.top(), 1, tilt))
    stage.prop(_BOOM, pin(0, body.right(), 1, tilt))
    stage.prop(_SKIDS, pin(0, body.bottom(), 1, tilt), 1.2)
    stage.prop(props.CLOUD, Pose(52 - 36j, 0.3))
    body.show(stage)


_PERISCOPE = """shade M -3,8 L -3,21 L -10,21 L -10,28 L -1,28 Q 4,28 4,22 L 4,8 Z; paper O -11,24.5 2.4,4.8;
    shade M -13,-10 L -11,10 L 12,10 L 16,-10 Z; paper O -4,4 2.2,2.2 5,4 2.2,2.2"""
_SCREW = """shade M -10,14 L 10,3 L 10,-3 L -10,-14 Z; line M 10,0 L 16,0;
    paper M 16,0 C 8,20 24,20 16,0 C 8,-20 24,-20 16,0 Z; ink O 16,0 1.6,1.6; paper O 24,19 2,2 20,27 2.8,2.8"""
_BOW = "shade M 10,16 C -20,18 -20,-18 10,-16 Z; paper O -5,0 3.4,3.4"
_DEEP = "M -54,0 Q -45,-6 -36,0 Q -27,-6 -18,0 Q -9,-6 0,0 Q 9,-6 18,0 Q 27,-6 36,0 Q 45,-6 54,0"
_WATER = f"wash {_DEEP} C 60,-64 40,-92 0,-92 C -40,-92 -60,-64 -54,0 Z; line {_DEEP}"


def submarine(stage: Stage, hull: str, swimmer: str) -> None:
    """Give a thing a periscope and a screw, and something to swim with."""
    body = about(hull, 0, 62, 46)
    surface = body.top() + 14j
    stage.prop(_WATER, Pose(complex(4, surface.imag), 1.08))
    stage.prop(_PERISCOPE, Pose(body.top()))
    stage.prop(_SCREW, Pose(body.right()))
    stage.prop(_BOW, Pose(body.left()))
    body.show(stage)
    about(swimmer, complex(0, surface.imag - 79), 44, 36).show(stage)


_ENGINE = """shade M 22,14 L 22,58 L 48,58 L 48,14 Z; paper M 28,38 L 28,52 L 42,52 L 42,38 Z;
    ink M 18,58 Q 35,65 52,58 Z; shade M -38,18 L -52,2 L -34,2 Z"""
_CHASSIS = """ink M -38,20 L 50,20 L 50,15 L -38,15 Z; paper O -24,8 8,8 -5,8 8,8 31,15 15,15;
    line M 31,0 L 31,30 M 16,15 L 46,15 M 20.4,4.4 L 41.6,25.6 M 20.4,25.6 L 41.6,4.4;
    ink O 31,15 2.6,2.6 -24,8 1.6,1.6 -5,8 1.6,1.6; line M -54,0 L 54,0"""
_FUNNEL = """tint fused O 2,24 5,4 13,28 8,6 24,30 7,6 33,29 8,5.4;
    ink M -4,-12 L -4,6 L -8,14 L -7,17 L 7,17 L 8,14 L 4,6 L 4,-12 Z"""


def locomotive(stage: Stage, _: str, boiler: str) -> None:
    """Make a thing the boiler of a steam engine."""
    drawn = outline(boiler)
    body = Body(boiler, pin(complex(drawn.right, drawn.bottom), 23 + 19j, fitted(boiler, 60, 52)))
    stage.prop(_FUNNEL, Pose(body.top(-0.2)))
    stage.prop(_ENGINE, Pose())
    body.show(stage)
    stage.prop(_CHASSIS, Pose())


_FRAME = """shade fused T 3,3 -30,22 -28,36 -24,52 -20,66 T 3,3 -23,55 -10,53 4,52 16,52 T 3,3 -24,50 -16,42 -6,30 2,22
    T 3,3 2,22 8,34 14,48 18,60 T 3,3 16,52 22,42 27,32 31,22 T 3,3 2,22 12,22 22,22 31,22;
    ink T 3,3 -20,66 -20,73 -14,74 -8,72; ink M 7,63 Q 18,68 26,65 C 29,58 18,58 7,63 Z;
    paper O 2,22 5,5 -30,22 2.4,2.4 31,22 2.4,2.4; line M 2,22 L -1,11; ink M -5,10 L 3,10 L 3,12 L -5,12 Z"""


def bicycle(stage: Stage, front: str, back: str) -> None:
    """Give a bicycle two things for wheels."""
    shadow(stage, -1j, 106)
    stage.prop(_FRAME, Pose(), 0.8)
    for wheel, x in ((front, -30), (back, 32)):
        centred(stage, wheel, complex(x, 22), 46)


_SPOUT = "tint T 17,7 12,-4 -14,-6 -8,16 -20,22; paper O -21,23 4.4,2.6"
_HANDLE = "tint T 6,6 -10,12 4,24 22,16 17,0 14,-10 4,-16 -12,-16"
_LID = "tint O 0,11 3.6,3.6; tint M -16,-8 C -16,13 16,13 16,-8 Z"
_CUP = (
    """paper O 0,0 16,2.6; line M 10,13 C 20,14 18,3 8,5; paper M -12,16 C -12,-4 12,-4 12,16 Z; shade O 0,16 12,2.4"""
)


def teapot(stage: Stage, _: str, pot: str) -> None:
    """Give a thing a spout and a handle, and pour from it."""
    tilt = 20
    body = about(pot, 0, 62, 60, tilt)
    stage.prop(_HANDLE, pin(0, body.right(), 1, tilt))
    lip = stage.prop(_SPOUT, pin(0, body.left(-0.1), 1, tilt))(-24 + 23j)
    stage.prop(_LID, pin(0, body.top() - 3j, 1, tilt))
    body.show(stage)
    stage.prop(_CUP, Pose(lip - 5 - 52j))
    stage.prop("shade T 2,3.4 0,0 -4,-4 -5,-18 -5,-35", Pose(lip), 0.7)


_NECK = """ink both O 10,51 2,1.6 10,58 2,1.6; line M -9,51 L 9,51 M -9,58 L 9,58;
    tint M -4.6,-10 L -4.6,44 L -7,47 L -6,63 Q 0,66 6,63 L 7,47 L 4.6,44 L 4.6,-10 Z;
    line M -4.6,44 L 4.6,44 M -4.6,35 L 4.6,35 M -4.6,26 L 4.6,26 M -4.6,18 L 4.6,18 M -4.6,10 L 4.6,10"""
_NOTE = "ink O 0,0 3,2.3; line M 3,0 L 3,13 Q 5,9 9,8"


def banjo(stage: Stage, _: str, drum: str) -> None:
    """Give a round thing a neck and strings."""
    tilt = -42
    body = about(drum, 0, 62, 62)
    neck = stage.prop(_NECK, pin(0, 25j * direction(tilt), 1.05, tilt))
    stage.prop("line both M 1.6,-10 L 1.6,56", neck, 0.6)
    body.show(stage)
    for at in (-16 + 48j, 4 + 58j, 52 + 6j):
        stage.prop(_NOTE, Pose(at))


_ROBOT_ARM = """tint T 7,7 -6,0 8,0 16,2 17,16; line M 6,-3 L 5,4 M 13,0 L 9,5 M 18,7 L 12,9;
    shade M 17,16 C 7,17 7,28 13,31 L 14,25 Q 17,21 20,25 L 21,31 C 27,28 27,17 17,16 Z"""
_TRACKS = """tint both M 5,-8 L 5,12 L 13,12 L 13,-8 Z; shade T 12,12 -21,-12 -8,-12 8,-12 21,-12;
    paper O -20,-12 2.8,2.8 -7,-12 2.8,2.8 7,-12 2.8,2.8 20,-12 2.8,2.8"""
_ROBOT_HEAD = """line M 0,24 L 0,31; ink O 0,32 2,2;
    shade M -4,-8 L -4,6 L 4,6 L 4,-8 Z M -18,10 L -18,18 L 18,18 L 18,10 Z; tint M -14,4 L -14,24 L 14,24 L 14,4 Z;
    paper both O 6,16.5 3.6,3.6; ink both O 6,16.5 0.8,0.8; line M -6,9 L 6,9"""


def robot(stage: Stage, _: str, trunk: str) -> None:
    """Make a thing the trunk of a robot."""
    body = upon(trunk, 0, 56, 52)
    shadow(stage, -18j, 72)
    stage.prop(_TRACKS, Pose())
    stage.prop(_ROBOT_ARM, Pose(body.right(0.1)))
    stage.prop(_ROBOT_ARM, pin(0, body.left(0.1), 1, 180))
    stage.prop(_ROBOT_HEAD, Pose(body.top()))
    body.show(stage)


_MILL = """tint M -20,-74 L -11,0 L 11,0 L 20,-74 Z; shade M -14,0 C -12,18 12,18 14,0 Z;
    ink M -5,-74 L -5,-62 C -5,-55 5,-55 5,-62 L 5,-74 Z; paper O 0,-42 3,3.6"""


def windmill(stage: Stage, sail: str, neighbour: str) -> None:
    """Give a windmill four long things for sails."""
    shadow(stage, 14 - 74j, 100)
    stage.prop(_MILL, Pose())
    upon(neighbour, 43 - 75j, 40, 37).show(stage)
    drawn = outline(sail)
    for turn in (45, 135, 225, 315):
        stage.motif(sail, pin(drawn.lower_edge(50), 4j + 2j * direction(turn), fitted(sail, 30, 52), turn))
    stage.prop(props.WHEEL, Pose(4j, 0.5))


_BLADE = """tint M -8,5 L 52,5 Q 58,0 52,-5 L 49,-5 L 49,-21 L 42,-21 L 42,-14 L 37,-14 L 37,-21 L 30,-21 L 30,-5
    L -8,-5 Z; shade T 5,5 6,-6 6,-2 6,2 6,6"""


def key(stage: Stage, _: str, bow: str) -> None:
    """Make a thing the bow of a key."""
    body = about(bow, 0, 56, 56)
    stage.prop(_BLADE, pin(0, 25 * direction(-40), 1.1, -40))
    body.show(stage)
    for at in (50 + 12j, -12 - 48j):
        stage.prop(props.SPARKLE, Pose(at, 1.2), 0.5)


_BAND = """tint O 0,-30 27,27; paper O 0,-31 20,20; shade M -10,-7 L -19,10 L 19,10 L 10,-7 Q 0,-4 -10,-7 Z"""
_PRONGS = "shade both T 5,3.4 10,-3 15,0 18,5 18,11"


def ring(stage: Stage, _: str, gem: str) -> None:
    """Set a thing in a ring, as its stone."""
    stage.prop(_BAND, Pose())
    upon(gem, 2j, 54, 50).show(stage)
    stage.prop(_PRONGS, Pose())
    stage.prop("line both M 34,32 L 44,35 M 29,46 L 37,54 M 33,17 L 42,13", Pose())
    for at in (-38 - 10j, 39 - 22j):
        stage.prop(props.SPARKLE, Pose(at, 1.2), 0.5)


_SAUCER = "tint T 4,4 32,2 46,-4 54,14 43,16 36,16 36,8 37,3; tint M -40,4 C -34,-12 34,-12 40,4 Z; paper O 0,4 40,6"
_LIGHT = """wash O 0,19 19,19; line M 0,0 L 0,10; paper M 0,7 C -14,9 -6,23 1,33 C 3,24 14,9 0,7 Z;
    shade M 0,8 C -5,10 -3,15 0,19 C 2,15 5,10 0,8 Z"""
_WAX = """tint M -15,-2 C -12,5 12,5 15,-2 C 16,-12 9,-13 9,-6 C 8,-3 5,-4 5,-8 C 6,-20 -3,-20 -2,-8 C -2,-3 -7,-3 -7,-6
    C -8,-13 -16,-11 -15,-2 Z"""


def candle(stage: Stage, _: str, wax: str) -> None:
    """Give a thing a wick and let it drip."""
    body = upon(wax, 1j, 58, 58)
    stage.prop(_SAUCER, Pose())
    stage.prop(_LIGHT, Pose(body.top()))
    body.show(stage)
    stage.prop(_WAX, Pose(body.top() - 1j))


_CHIMNEY = """tint fused O 4,23 4,3.4 12,27 6,5 21,28 6,4; shade M -4,-26 L -4,12 L 4,12 L 4,-26 Z;
    ink M -5.5,12 L 5.5,12 L 5.5,15 L -5.5,15 Z"""
_DOOR = "shade M -8,0 L -8,16 C -8,27 8,27 8,16 L 8,0 Z; ink O 4,11 0.8,0.8; paper M -11,0 L 11,0 L 13,-4 L -13,-4 Z"
_WINDOW = "tint M -6,-6 L -6,6 L 6,6 L 6,-6 Z; line M 0,-6 L 0,6 M -6,0 L 6,0 M -8,-6.6 L 8,-6.6"
_FENCE = """line both M 26,5 L 52,5 M 26,11 L 52,11;
    paper both M 38,0 L 38,14 L 40,17 L 42,14 L 42,0 Z M 46,0 L 46,14 L 48,17 L 50,14 L 50,0 Z"""


def cottage(stage: Stage, _: str, walls: str) -> None:
    """Give a thing a door, windows and a chimney."""
    body = upon(walls, 0, 74, 78)
    shadow(stage, 0, 112)
    stage.prop(_FENCE, Pose())
    stage.prop(_CHIMNEY, Pose(body.top(-0.24)))
    body.show(stage)
    middle = (body.left() + body.right()) / 2
    stage.prop(_DOOR, Pose(middle.real + 1j))
    for edge in (body.left(), body.right()):
        stage.prop(_WINDOW, Pose(complex((middle + 0.56 * (edge - middle)).real, max(middle.imag + 2, 33))))
