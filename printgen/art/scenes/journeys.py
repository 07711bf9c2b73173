"""Scenes in which motifs travel by air, road or sea. Each is staged about 100 wide and heads left."""

from printgen.art.scenes import props
from printgen.art.scenes.figures import LIMB, centred, fitted, peeker, shadow, standing
from printgen.art.scenes.outlines import outline
from printgen.art.scenes.stage import Pose, Stage, pin
from printgen.game.motifs import catalogue


def _slung(stage: Stage, cargo: str, hook: complex) -> None:
    """Swing a load on a rope from a hook."""
    drawn, knot = outline(cargo), hook + 5 - 15j
    stage.motif(cargo, pin(drawn.upper_edge(drawn.centre.real), knot, fitted(cargo, 52, 46), 12))
    stage.line(hook, knot, -0.06)
    stage.prop(props.KNOT, Pose(knot))


def winged(stage: Stage, flier: str, cargo: str) -> None:
    """Give a thing wings and a load to carry."""
    drawn = outline(flier)
    pose = pin(drawn.centre, 0, 0.44, 6)
    left, right = pose.all(drawn.sides(drawn.centre.imag))
    stage.prop(props.WING, pin(0, left + 2, 0.85, 6, mirrored=True))
    stage.prop(props.WING, pin(0, right - 2, 0.85, 6))
    stage.motif(flier, pose)
    _slung(stage, cargo, pose(drawn.lower_edge(drawn.centre.real)))


def airlifting(stage: Stage, flier: str, cargo: str) -> None:
    """Hang a load from something that flies by itself."""
    hook = complex(*catalogue()[flier].anchor("hook"))
    stage.prop(props.CLOUD, Pose(-36 - 22j, 0.36))
    stage.prop(props.CLOUD, Pose(44 - 6j, 0.28, mirrored=True))
    stage.motif(flier, pin(hook, 0, fitted(flier, 62, 50)))
    _slung(stage, cargo, 0)


def ballooning(stage: Stage, passenger: str, envelope: str) -> None:
    """Hang a basket and its passenger under a round thing."""
    drawn = outline(envelope)
    stage.prop(props.CLOUD, Pose(-44 + 14j, 0.36))
    stage.prop(props.CLOUD, Pose(44 - 4j, 0.3, mirrored=True))
    pose = standing(stage, envelope, 33j, fitted(envelope, 70, 56))
    for side in (-1, 1):
        stage.line(side * 20, pose(drawn.lower_edge(drawn.centre.real + side * 0.36 * drawn.width)), 0, 0.8)
    (waist,) = catalogue()[passenger].anchor("peeks")
    peeker(stage, passenger, -19, 19, most=min(0.5, 33 / (outline(passenger).top - waist)))
    stage.prop(props.BASKET, Pose(0, 0.95))


def beaming_up(stage: Stage, saucer: str, victim: str) -> None:
    """Turn a thing into a flying saucer that lifts another in its beam."""
    drawn = outline(saucer)
    pose = pin(drawn.foot, 0, fitted(saucer, 60, 42))
    stage.prop(props.BEAM, Pose(pose(drawn.centre) - 4j, 1.05))
    stage.motif(saucer, pose)
    centred(stage, victim, -30j, 44, -20)
    for at, size in ((-42 + 8j, 1.1), (44 + 22j, 0.9), (40 - 8j, 0.7), (-38 + 30j, 0.6)):
        stage.prop(props.SPARKLE, Pose(at, size), 0.5)


def _aboard(stage: Stage, pilot: str, craft: str, pose: Pose, share: float) -> complex:
    """Sink a pilot behind the top of a craft, `share` of the way from its front, and return where it sits."""
    drawn = outline(craft)
    middle = drawn.left + share * drawn.width
    deck = min(drawn.upper_edge(middle + step).imag for step in range(-25, 26, 5)) - 2
    left, right = pose.all([complex(middle - 28, deck), complex(middle + 28, deck)])
    peeker(stage, pilot, left, right, most=0.62)
    return left


def driving(stage: Stage, driver: str, chassis: str) -> None:
    """Put a thing on wheels and a creature behind the wheel."""
    drawn = outline(chassis)
    pose = pin(drawn.foot, 11j, fitted(chassis, 78, 54))
    shadow(stage, 0, 88)
    front = _aboard(stage, driver, chassis, pose, 0.56)
    stage.prop(props.STEERING_WHEEL, Pose(front - 5 + 11j), LIMB)
    stage.motif(chassis, pose)
    for side in (-1, 1):
        axle = pose(drawn.lower_edge(drawn.centre.real + side * 0.3 * drawn.width))
        radius = max(10, axle.imag / 2 + 3)
        stage.prop(props.WHEEL, Pose(complex(axle.real, radius), radius / 10))
    stage.prop(props.SPEED, Pose(pose(complex(drawn.right, drawn.centre.imag)) + 5, 0.8))


def sailing(stage: Stage, sailor: str, hull: str) -> None:
    """Float a thing on the waves, with a sail and a sailor."""
    drawn = outline(hull)
    pose = pin(drawn.foot, -7j, fitted(hull, 76, 52))
    mast = pose(drawn.upper_edge(drawn.left + 0.78 * drawn.width))
    stage.prop(props.SAIL, Pose(mast - 6j, 0.8))
    _aboard(stage, sailor, hull, pose, 0.4)
    stage.motif(hull, pose)
    stage.prop(props.SEA, Pose(4, 1.05))


def towing(stage: Stage, tug: str, load: str) -> None:
    """Have a vehicle or an animal haul an outsize load up a slope."""
    hill = pin(0, 0, 1, -12)
    stage.line(hill(-54), hill(58))
    drawn = outline(tug)
    pose = stage.motif(tug, pin(complex(drawn.right, drawn.bottom), hill(-5), 0.48, -12))
    hitch = pose(complex(*catalogue()[tug].anchor("hitch")))
    standing(stage, load, hill(30 + 15j), fitted(load, 52, 64), -12)
    stage.prop(props.CART, pin(0, hill(30 + 15j), 0.88, -12))
    stage.line(hitch, hill(6 + 12j), -0.08)
    for axle in (16, 44):
        stage.prop(props.WHEEL, Pose(hill(axle + 6.5j), 0.6))


def carrying(stage: Stage, bearer: str, load: str) -> None:
    """Strap a platform to a mount's back and stand a load on it."""
    x, y, *_ = catalogue()[bearer].anchor("seat")
    seat = stage.motif(bearer, Pose(0, 0.74))(complex(x, y))
    standing(stage, load, seat + 3j, fitted(load, 48, 50))
    stage.prop(props.BLANKET, Pose(seat, 0.72))
