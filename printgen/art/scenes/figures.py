"""Bring motifs to life: give them limbs, or let them look out over an edge."""

from typing import NamedTuple

from printgen.art.scenes import props
from printgen.art.scenes.outlines import outline
from printgen.art.scenes.stage import Pose, Stage, pin
from printgen.game.motifs import catalogue

LIMB = 1.6  # standard lines
_FAR = 300  # beyond any scene's edge


class Joints(NamedTuple):
    """Where a figure's limbs start, left on the page and right, and how far it reaches."""

    left_shoulder: complex
    right_shoulder: complex
    left_hip: complex
    right_hip: complex
    left: float
    top: float


def fitted(name: str, width: float, height: float) -> float:
    """Find the largest scale at which a motif fits a box."""
    drawn = outline(name)
    return min(width / drawn.width, height / drawn.height)


def centred(stage: Stage, name: str, at: complex, size: float, turn: float = 0) -> Pose:
    """Add a motif by the middle of its square."""
    return stage.motif(name, pin(50 + 50j, at, size / 100, turn))


def standing(stage: Stage, name: str, at: complex, scale: float, turn: float = 0, mirrored: bool = False) -> Pose:
    """Add a motif by the point on the ground under it."""
    return stage.motif(name, pin(outline(name).foot, at, scale, turn, mirrored))


def shadow(stage: Stage, at: complex, width: float) -> None:
    """Add a patch of ground. It goes in before whatever stands on it."""
    stage.prop(props.SHADOW, Pose(at, width / 100))


def torso(stage: Stage, name: str, seat: complex, size: float, turn: float = 0) -> Joints:
    """Add a figure without its limbs, `size` tall, resting on `seat`. A face is given a jumper to sit on."""
    drawn = outline(name)
    if "face" in catalogue()[name].roles:
        body = stage.prop(props.JUMPER, pin(0, seat, size / 62, turn))
        pose = stage.motif(name, pin(drawn.foot, body(18j), size / 122, turn))
        sockets = body.all([-13 + 14j, 13 + 14j, -6, 6])
    else:
        pose = standing(stage, name, seat, size / 100, turn)
        hips = [drawn.lower_edge(drawn.centre.real + side * min(12, drawn.width / 5)) for side in (-1, 1)]
        sockets = pose.all([*drawn.sides(drawn.centre.imag), *hips])
    left_shoulder, right_shoulder, left_hip, right_hip = sockets
    reach = pose(complex(drawn.left, 50)).real, pose(complex(50, drawn.top)).imag
    return Joints(left_shoulder, right_shoulder, left_hip, right_hip, *reach)


def arm(stage: Stage, shoulder: complex, hand: complex, bow: float) -> None:
    """Add an arm and its hand."""
    stage.line(shoulder, hand, bow, LIMB)
    stage.prop(props.HAND, Pose(hand))


def leg(stage: Stage, hip: complex, ankle: complex, bow: float = 0, turn: float = 0, mirrored: bool = False) -> None:
    """Add a leg and its boot, whose sole is 3 below the ankle."""
    stage.line(hip, ankle, bow, LIMB)
    stage.prop(props.BOOT, pin(0, ankle, 1, turn, mirrored))


def stander(stage: Stage, name: str, ground: complex, size: float, striding: bool = False) -> Joints:
    """Add a figure on its two legs, without arms."""
    shadow(stage, ground, 48)
    joints = torso(stage, name, ground + 19j, size, 5 if striding else 0)
    if striding:
        leg(stage, joints.left_hip, ground - 13 + 4j, -0.1, -18)
        leg(stage, joints.right_hip, ground + 15 + 6j, -0.15, 35)
    else:
        leg(stage, joints.left_hip, ground - 9 + 3j, -0.1)
        leg(stage, joints.right_hip, ground + 9 + 3j, 0.1, mirrored=True)
    return joints


def peeker(stage: Stage, name: str, left: complex, right: complex, sag: float, most: float) -> None:
    """Add the part of a creature that shows above a rim, as large as the rim is wide, up to a scale of `most`."""
    (waist,) = catalogue()[name].anchor("peeks")
    near, far = outline(name).sides(waist)
    across, is_face = right - left, "face" in catalogue()[name].roles
    scale = min(most, abs(across) / (85 if is_face else 1.1 * abs(far - near)))
    rim = [left + across * step / 8 - 1j * sag * step * (8 - step) / 16 for step in range(9)]
    above = [left - _FAR, *rim, right + _FAR, right + _FAR * (1 + 1j), left + _FAR * (-1 + 1j)]
    stage.motif(name, pin((near + far) / 2, rim[4] + (0.2j if is_face else 0.7j) * sag, scale), above)
    stage.line(left, right, -sag / abs(across))
    if is_face:
        for paw in (rim[1], rim[7]):
            stage.prop(props.PAW, Pose(paw, 1.4 * scale))
