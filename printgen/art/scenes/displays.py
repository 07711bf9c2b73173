"""Scenes in which a motif is shown off, looked into or taken for a ride, without being given limbs."""

from printgen.art.scenes import props
from printgen.art.scenes.bodies import about, upon
from printgen.art.scenes.limbs import centred, fitted, fitted_round, headroom, peeker, shadow
from printgen.art.scenes.outlines import outline
from printgen.art.scenes.stage import Pose, Stage, pin
from printgen.game.motifs import catalogue


def _within(stage: Stage, name: str, at: complex, radius: float, turn: float = 0) -> None:
    centred(stage, name, at, 100 * min(radius / 55, fitted_round(name, radius)), turn)


_CARPET = """line M -50,-7 L -56,-9 M -47,-2 L -54,-3 M -43,3 L -50,3 M -39,8 L -46,9 M 44,-8 L 51,-8 M 47,-2 L 54,-1
    M 50,4 L 57,6 M 52,10 L 58,13; shade M -38,11 C -14,20 20,0 53,13 L 42,-12 C 12,-24 -22,-2 -52,-10 Z;
    tint M -35,7 C -14,14 18,-4 46,7 L 39,-8 C 12,-19 -20,2 -44,-5 Z"""


def carpet(stage: Stage, rider: str, luggage: str) -> None:
    """Fly a creature and its luggage on a carpet."""
    stage.prop(_CARPET, pin(0, 0, 1, -6))
    upon(luggage, 24 - 8j, 40, 46, -4).show(stage)
    upon(rider, -19 + 1j, 46, 56, -4).show(stage)
    stage.prop(props.CLOUD, Pose(-24 - 31j, 0.36))
    stage.prop("tint M 0,9 C -14,8 -12,-12 4,-8 C -5,-5 -6,4 0,9 Z", Pose(42 + 54j))


_SPRING = "line M 0,0 C 20,4 16,12 2,11 C -14,9 -8,4 2,9 C 18,16 10,24 -4,21 C -18,17 -12,13 -2,19 C 10,27 2,32 -8,33"
_BOX = """shade M 22,0 L 44,22 L 47,19 L 25,-3 Z; tint M -23,0 L 23,0 L 23,-42 L -23,-42 Z;
    line M -23,-22 L -30,-22 L -30,-31 L -34,-31; ink O -36,-31 2.6,2"""


def springing(stage: Stage, jack: str, picture: str) -> None:
    """Have one motif spring from a box that shows another."""
    shadow(stage, -42j, 76)
    stage.prop(_SPRING, Pose(0, 0.8), 1.4)
    stage.prop(_BOX, Pose())
    about(picture, -21j, 35, 34).show(stage)
    drawn = outline(jack)
    stage.motif(jack, pin(drawn.lower_edge(drawn.centre.real), -6 + 24j, fitted(jack, 52, 46), 16))
    stage.prop("line M -44,32 L -52,29 M -36,18 L -42,12 M 18,48 L 27,50 M 14,62 L 21,68", Pose())


_BOTTLE = """shade M -66,-6 L -66,6 L -54,7 L -54,-7 Z;
    tint M -56,9 L -46,9 C -38,9 -40,29 -24,29 L 38,29 Q 48,29 48,18 L 48,-18 Q 48,-29 38,-29 L -24,-29 C -40,-29 -38,-9
    -46,-9 L -56,-9 Z; paper T 4,4 -56,-9 -56,-3 -56,3 -56,9"""


def bottled(stage: Stage, inside: str, perched: str) -> None:
    """Float a thing in a bottle, with a bird on top."""
    bottle = stage.prop(_BOTTLE, pin(0, 0, 1, -12))
    stage.motif(inside, pin(50 + 50j, bottle(7 + 2j), fitted(inside, 62, 46), -12))
    upon(perched, bottle(12 + 28j), 40, 36, -12).show(stage)
    stage.prop(props.SEA, Pose(-4 - 30j, 1.16))


_BALANCE = """shade M -16,0 Q -3,3 -2.5,12 L -2,82 L 2,82 L 2.5,12 Q 3,3 16,0 Z; shade T 3,3 -30,72 -10,76 10,80 30,84;
    paper O 0,78 4,4"""
_PAN = "line M -23,0 Q -22,44 0,52 Q 22,44 23,0; shade M -24,0 C -16,-11 16,-11 24,0 Z"


def weighing(stage: Stage, heavy: str, light: str) -> None:
    """Put a motif in each pan of a balance."""
    shadow(stage, 0, 70)
    stage.prop(_BALANCE, Pose())
    for name, at in ((heavy, -30 + 20j), (light, 30 + 32j)):
        stage.prop(_PAN, Pose(at))
        upon(name, at, 37, 37).show(stage)


_LENS = "ink T 5,6 16,-16 22,-22 28,-28 36,-36; paper O 0,0 25,25; tint O 0,0 22,22"


def swallowed(stage: Stage, eater: str, meal: str) -> None:
    """Show through a lens what a creature has swallowed."""
    x, y, radius = catalogue()[eater].anchor("belly")
    stage.motif(eater, Pose())
    stage.prop(_LENS, Pose(complex(x, y), radius / 25))
    _within(stage, meal, complex(x, y), radius * 0.89)


_MAGNET = """shade M 0,24 L 16,24 C 48,24 48,-24 16,-24 L 0,-24 L 0,-10 L 15,-10 C 29,-10 29,10 15,10 L 0,10 Z;
    paper M 0,24 L 9,24 L 9,10 L 0,10 Z M 0,-24 L 9,-24 L 9,-10 L 0,-10 Z;
    line M -4,17 L -9,20 L -10,14 L -16,17 M -4,-17 L -9,-14 L -10,-20 L -16,-17"""


def attracting(stage: Stage, large: str, small: str) -> None:
    """Have a magnet draw two things."""
    stage.prop(_MAGNET, pin(0, 18 + 22j, 0.85, 48))
    _within(stage, large, -20 + 7j, 27, -20)
    _within(stage, small, 19 - 24j, 25, 16)
    stage.prop("line M -34,-22 L -42,-30 M -24,-24 L -36,-36 M -8,-34 L -16,-42", Pose())


def balancing(stage: Stage, acrobat: str, load: str) -> None:
    """Have a circus animal balance a thing on its head."""
    nose = complex(*catalogue()[acrobat].anchor("nose"))
    pose = pin(outline(acrobat).foot, 0, 0.58)
    shadow(stage, -17j, 70)
    stage.prop(
        "paper M -24,0 L -28,-17 L 28,-17 L 24,0 Z; shade M -24,0 L -16,-17 L -8,0 L 0,-17 L 8,0 L 16,-17 L 24,0 Z",
        Pose(1j),
    )
    stage.motif(acrobat, pose)
    drawn = outline(load)
    top = stage.motif(load, pin(drawn.lower_edge(drawn.centre.real), pose(nose), fitted(load, 52, 44), 10))(
        drawn.centre
    )
    stage.prop("line both M 31,-7 Q 34,0 31,7 M 36,-4 Q 38,0 36,4", Pose(top))


_CRANE = """tint M 30,0 L 30,92 L 40,92 L 40,0 Z; line M 30,0 L 40,12 L 30,24 L 40,36 L 30,48 L 40,60 L 30,72 L 40,84;
    line M -24,92 L 35,104 L 52,92 M 35,92 L 35,104; tint M -30,84 L -30,92 L 54,92 L 54,84 Z;
    line M -30,84 L -22,92 L -14,84 L -6,92 L 2,84 L 10,92 L 18,84 L 26,92; ink M 45,84 L 54,84 L 54,75 L 45,75 Z;
    shade M 22,0 L 48,0 L 46,5 L 24,5 Z"""


def hoisting(stage: Stage, load: str, base: str) -> None:
    """Have a crane lower one thing on to another."""
    shadow(stage, 4, 100)
    stage.prop(_CRANE, Pose())
    upon(base, -10, 52, 34).show(stage)
    drawn = outline(load)
    pose = pin(complex(drawn.centre.real, drawn.top), -12 + 76j, fitted(load, 52, 38))
    eye = pose(drawn.upper_edge(drawn.centre.real))
    stage.line(-12 + 84j, eye)
    stage.motif(load, pose)
    stage.prop(props.KNOT, Pose(eye))


_TABLE = """tint M -40,36 L 40,36 L 54,-10 Q 43,-18 32,-12 Q 21,-19 11,-12 Q 0,-19 -11,-12 Q -21,-19 -32,-12 Q -43,-18
    -54,-10 Z; paper O 0,3 32,10;
    line M -41,-3 L -37,18 M -40,28 L -41,21 Q -37,15 -32,20 L -31,27 M -37,18 L -35.5,27.6;
    paper M 40,9 L 35,29 Q 31,22 36,9 Z; line M 39,9 L 42,-3"""


def served(stage: Stage, dish: str, diner: str) -> None:
    """Serve a thing to a creature at table."""
    stage.prop(_TABLE, Pose())
    peeker(stage, diner, -26 + 36j, 26 + 36j, 0, min(0.62, headroom(diner, 46)))
    upon(dish, -2j, 48, 38).show(stage)


_BOOK = """shade M -52,-16 L -42,12 L 42,12 L 52,-16 L 6,-19 Q 0,-23 -6,-19 Z;
    paper both M 0,-17 Q 22,-7 48,-12 L 39,16 Q 18,20 0,11 Z; line both M 9,-8 Q 24,-2 39,-5"""


def storybook(stage: Stage, hero: str, place: str) -> None:
    """Have a creature and a landmark pop up from a book."""
    stage.prop(_BOOK, Pose())
    upon(place, -20 + 6j, 48, 62).show(stage)
    upon(hero, 26 + 2j, 42, 46).show(stage)
    for at, size in ((22 + 62j, 1.2), (38 + 56j, 0.8)):
        stage.prop(props.SPARKLE, Pose(at, size), 0.5)


_NEST = """shade T 6,3 54,-22 20,-14 -20,-22 -54,-14; tint M -40,2 C -40,-28 40,-28 40,2 Q 0,-6 -40,2 Z;
    line M -45,-1 Q -14,-14 16,-7 M 45,0 Q 28,-14 -4,-13 M -36,-12 Q -12,-21 20,-16 M -40,2 L -46,6 M 40,2 L 46,7"""


def nesting(stage: Stage, bird: str, egg: str) -> None:
    """Give a bird a thing for an egg."""
    upon(bird, 21 - 9j, 48, 60).show(stage)
    upon(egg, -24 - 2j, 42, 48, 10).show(stage)
    stage.prop(_NEST, Pose())
    stage.prop(props.LEAF, pin(0, -44 - 17j, 0.7, 230))


_SLEDGE = """line M -22,0 L -22,10 M 22,0 L 22,10; shade T 3,3 -40,14 -50,12 -48,0 -36,0 -10,0 10,0 40,0;
    tint M -38,10 L 40,10 L 40,15 L -38,15 Z"""


def sledging(stage: Stage, rider: str, load: str) -> None:
    """Send a creature and its load downhill on a sledge."""
    slope = pin(0, 0, 1, 18)
    stage.prop(props.HILL, pin(0, -2j, 1.04, 18))
    upon(load, slope(24 + 14j), 41, 50, 18).show(stage)
    upon(rider, slope(-21 + 14j), 44, 52, 18).show(stage)
    stage.prop(_SLEDGE, slope)
    stage.prop("paper O -50,50 2,2 -36,62 2,2 -18,70 2,2 46,40 2,2 50,28 2,2", Pose(), 0.8)


_CURTAINS = """tint M -48,0 L 48,0 L 52,-10 L -52,-10 Z;
    shade both M 48,84 L 26,84 C 28,64 40,50 46,42 C 42,28 43,10 43,0 L 48,0 Z; line both M 38,76 Q 40,60 46,46;
    tint M -51,90 L 51,90 L 51,80 Q 38,68 25,80 Q 12,68 0,80 Q -12,68 -25,80 Q -38,68 -51,80 Z"""


def staged(stage: Stage, star: str, foil: str) -> None:
    """Put a creature and a thing on a stage."""
    stage.prop(_CURTAINS, Pose())
    drawn = outline(star)
    stage.motif(star, pin(complex(50, drawn.bottom), -20 - 1j, fitted(star, 42, 56), mirrored=True))
    upon(foil, 22 - 1j, 39, 52).show(stage)


_JET = """tint both M 0,-10 C 0,10 8,24 20,20 C 28,16 24,8 19,10 C 12,14 6,4 4,-10 Z;
    tint M -3,-10 C -3,6 -4,14 -9,20 C -14,30 14,30 9,20 C 4,14 3,6 3,-10 Z"""


def spouting(stage: Stage, whale: str, load: str) -> None:
    """Lift a thing on a whale's spout."""
    stage.prop(_JET, Pose(4j))
    stage.motif(whale, Pose(-28 - 62j, 0.9))
    stage.prop(props.SEA, Pose(16 - 44j, 1.05))
    for at in (-28 + 8j, 26 + 6j):
        stage.prop(props.RAINDROP, Pose(at))
    upon(load, 25j, 54, 46, 8).show(stage)


_GLASS = """tint M -33,46 C -38,14 -12,8 -4,0 C -12,-8 -38,-14 -33,-46 L 33,-46 C 38,-14 12,-8 4,0 C 12,8 38,14 33,46 Z;
    dusk M -22,13 L 22,13 L 3,1 L 1,-12 L -1,-12 L -3,1 Z M -32,-46 Q 0,-26 32,-46 Z;
    line both M 39,-46 L 39,46; shade T 5,5 -41,48 -20,48 20,48 41,48 T 5,5 -41,-48 -20,-48 20,-48 41,-48"""


def hourglass(stage: Stage, before: str, after: str) -> None:
    """Have one thing run through an hourglass and come out as another."""
    stage.prop(_GLASS, Pose())
    upon(before, 9j, 40, 35, 8).show(stage)
    upon(after, -45j, 44, 35).show(stage)


_SHOWER = """paper T 3.4,3.4 43,0 43,20 43,40 43,52 43,66 28,68 26,58; shade M 18,52 C 18,62 32,62 33,50 Z;
    paper O -43,20 2.6,2.6 -46,33 3.6,3.6 -39,50 2.6,2.6"""
_TUB = """ink both M 24,-26 L 32,-38 L 37,-38 L 34,-22 Z;
    paper fused O -34,4 7,6 -23,3 7,5 -10,2 8,5 4,2 8,5 17,3 7,5 29,5 8,7;
    tint M -45,-2 C -45,-24 -36,-30 -22,-30 L 22,-30 C 36,-30 45,-24 45,-2 Z; paper T 5,5 -47,-1 -16,-1 16,-1 47,-1"""


def bathing(stage: Stage, bather: str, _: str) -> None:
    """Sit a creature in a bubble bath, clear of the shower."""
    shadow(stage, -38j, 96)
    stage.prop(_SHOWER, Pose())
    peeker(stage, bather, -34 + 7j, 22 + 7j, 0, min(fitted(bather, 58, 70), headroom(bather, 44)))
    stage.prop(_TUB, Pose())
