"""Scenes in which motifs travel by air, road or sea. Each is staged about 100 wide and heads left."""

from printgen.art.scenes import props
from printgen.art.scenes.figures import centred, fitted, peeker, shadow, standing
from printgen.art.scenes.outlines import PROFILE_STEP, outline
from printgen.art.scenes.stage import Pose, Stage, pin
from printgen.game.motifs import catalogue

_SWING = 14  # degrees by which a hanging load trails


def _slung(stage: Stage, cargo: str, hook: complex, belly: float) -> None:
    """Swing a load on a rope from a hook, low enough to clear the flier's `belly`."""
    drawn, scale = outline(cargo), fitted(cargo, 54, 46)
    eye = drawn.upper_edge(drawn.centre.real)
    rise = max(point.imag for point in pin(eye, 0, scale, _SWING).all(drawn.hull))
    knot = complex(hook.real + 9, min(hook.imag - 13, belly - 4 - rise))
    stage.motif(cargo, pin(eye, knot, scale, _SWING))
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
    _slung(stage, cargo, pose(drawn.lower_edge(drawn.centre.real)), pose(drawn.foot).imag)


def airlifting(stage: Stage, flier: str, cargo: str) -> None:
    """Hang a load from something that flies by itself."""
    hook = complex(*catalogue()[flier].anchor("hook"))
    stage.prop(props.CLOUD, Pose(-40 - 32j, 0.36))
    stage.prop(props.CLOUD, Pose(48 + 4j, 0.28, mirrored=True))
    pose = stage.motif(flier, pin(hook, 0, fitted(flier, 62, 50)))
    _slung(stage, cargo, 0, pose(outline(flier).foot).imag)


def ballooning(stage: Stage, passenger: str, envelope: str) -> None:
    """Hang a basket and its passenger under a round thing."""
    drawn = outline(envelope)
    stage.prop(props.CLOUD, Pose(-46 + 20j, 0.36))
    stage.prop(props.CLOUD, Pose(44 - 4j, 0.3, mirrored=True))
    pose = standing(stage, envelope, 35j, fitted(envelope, 74, 60))
    for side in (-1, 1):
        stage.line(side * 19, pose(drawn.sides(drawn.centre.imag - 15)[side > 0]), 0, 0.8)
    stage.prop(props.BASKET, Pose(-2j, 0.95))
    (waist,) = catalogue()[passenger].anchor("peeks")
    peeker(stage, passenger, -18, 18, 0, most=min(0.5, 31 / (outline(passenger).top - waist)))


def beaming_up(stage: Stage, cabin: str, victim: str) -> None:
    """Turn a thing into a flying saucer that lifts another in its beam."""
    stage.prop(props.BEAM, Pose())
    standing(stage, cabin, 1j, fitted(cabin, 52, 43))
    stage.prop(props.SAUCER, Pose())
    centred(stage, victim, -37j, 45, -18)
    for at, size in ((-46 - 22j, 1.1), (44 + 26j, 1), (46 - 30j, 0.7), (-42 + 30j, 0.7)):
        stage.prop(props.SPARKLE, Pose(at, size), 0.5)


def _crewed(stage: Stage, pilot: str, craft: str, pose: Pose) -> None:
    """Add a craft with a pilot in a cockpit, cut as high up as the craft is wide enough for one."""
    drawn = outline(craft)
    rows = [drawn.sides(y) for y in range(drawn.top - 10, drawn.bottom, -PROFILE_STEP)]
    left, right = pose.all(next(row for row in rows if abs(row[1] - row[0]) >= 0.66 * drawn.width))
    middle = (left + right) / 2
    stage.motif(craft, pose)
    stage.prop(props.COCKPIT, Pose(middle))
    peeker(stage, pilot, middle - 22, middle + 22, 5, most=0.6)


def driving(stage: Stage, driver: str, chassis: str) -> None:
    """Put a thing on wheels and a creature in it."""
    drawn = outline(chassis)
    pose = pin(drawn.foot, 0, fitted(chassis, 80, 66))
    axles = [pose(drawn.lower_edge(drawn.centre.real + side * 0.3 * drawn.width)) for side in (-1, 1)]
    ground = min(-9, *(axle.imag - 13 for axle in axles))
    radius = max(11, *((axle.imag - ground) / 2 + 2 for axle in axles))
    shadow(stage, 1j * ground, 88)
    _crewed(stage, driver, chassis, pose)
    for axle in axles:
        stage.prop(props.WHEEL, Pose(complex(axle.real, ground + radius), radius / 10))
    stage.prop(props.SPEED, Pose(pose(complex(drawn.right, drawn.centre.imag)) + 5, 0.8))


def sailing(stage: Stage, sailor: str, hull: str) -> None:
    """Float a thing on the waves, with a sail and a sailor."""
    drawn = outline(hull)
    pose = pin(drawn.foot, -6j, fitted(hull, 76, 60))
    mast = pose(drawn.upper_edge(drawn.left + 0.88 * drawn.width))
    stage.prop(props.SAIL, Pose(mast - 2j, 0.74))
    _crewed(stage, sailor, hull, pose)
    stage.prop(props.SEA, Pose(6, 1.08))


def towing(stage: Stage, tug: str, load: str) -> None:
    """Have a vehicle or an animal haul an outsize load up a slope."""
    slope = -14
    hill, drawn = pin(0, 0, 1, slope), outline(tug)
    stage.prop(props.ROAD, hill)
    stage.prop(props.CLOUD, Pose(-28 + 72j, 0.4))
    pose = stage.motif(tug, pin(complex(drawn.right, drawn.bottom), hill(-3), 0.52, slope))
    hitch = pose(complex(*catalogue()[tug].anchor("hitch")))
    standing(stage, load, hill(28 + 14j), fitted(load, 50, 66), slope + 5)
    stage.prop(props.CART, pin(0, hill(28 + 15j), 0.82, slope))
    stage.line(hitch, hill(5 + 12j), -0.08)
    for axle in (15, 41):
        stage.prop(props.WHEEL, Pose(hill(axle + 6.5j), 0.6))
