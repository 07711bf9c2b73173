"""Scenes in which a motif with arms and legs does something with another. Each is staged about 100 wide."""

from printgen.art.scenes import props
from printgen.art.scenes.figures import LIMB, arm, centred, fitted, leg, shadow, stander, standing, torso
from printgen.art.scenes.outlines import outline
from printgen.art.scenes.stage import Pose, Stage, pin
from printgen.game.motifs import catalogue


def riding(stage: Stage, rider: str, mount: str) -> None:
    """Sit a figure astride a mount, holding on to a handlebar or a neck if there is one, else waving both hands."""
    x, y, *hold = catalogue()[mount].anchor("seat")
    pose = stage.motif(mount, Pose(0, 0.82))
    seat = pose(complex(x, y))
    joints = torso(stage, rider, seat - 2j, 48 if "face" in catalogue()[rider].roles else 41, -8)
    leg(stage, (joints.left_hip + joints.right_hip) / 2, seat - 5 - 16j, -0.25, -10)
    if hold:
        arm(stage, joints.left_shoulder, pose(complex(*hold)), -0.12)
    else:
        arm(stage, joints.left_shoulder, joints.left_shoulder - 10 + 14j, 0.2)
    arm(stage, joints.right_shoulder, joints.right_shoulder + 15 + 9j, -0.2)


def wielding(stage: Stage, holder: str, tool: str) -> None:
    """Have a figure brandish something larger than itself."""
    joints = stander(stage, holder, 0, 54)
    drawn = outline(tool)
    hand = complex(joints.left - 10 - min(drawn.width, 60) / 6, joints.left_shoulder.imag - 6)
    stage.motif(tool, pin(sum(drawn.sides(10)) / 2, hand, fitted(tool, 52, 70), 8 + drawn.width / 5))
    arm(stage, joints.left_shoulder, hand, 0.2)
    arm(stage, joints.right_shoulder, joints.right_shoulder + 6 - 15j, 0.3)


def juggling(stage: Stage, juggler: str, ball: str) -> None:
    """Put a figure on a unicycle under three flying things."""
    shadow(stage, -31j, 44)
    stage.prop(props.UNICYCLE, Pose(0, 0.9))
    joints = torso(stage, juggler, -1j, 42)
    leg(stage, joints.left_hip, -10 - 14j, -0.3)
    leg(stage, joints.right_hip, 10 - 20j, 0.3, mirrored=True)
    for side, shoulder in ((-1, joints.left_shoulder), (1, joints.right_shoulder)):
        arm(stage, shoulder, complex(side * 37, 20), -0.3 * side)
        centred(stage, ball, complex(side * 43, 45), 31, -20 * side)
        stage.line(complex(side * 33, 65), complex(side * 22, 71), -0.12 * side, 0.8)
    centred(stage, ball, 63j, 31, 8)


def lifting(stage: Stage, lifter: str, weight: str) -> None:
    """Have a figure press a barbell with a thing at each end."""
    joints = stander(stage, lifter, 0, 46)
    bar, drawn = joints.top + 15, outline(weight)
    stage.line(complex(-43, bar - 2), complex(43, bar - 2), 0.03, LIMB)
    for side, shoulder in ((-1, joints.left_shoulder), (1, joints.right_shoulder)):
        stage.motif(weight, pin(drawn.centre, complex(side * 42, bar - 1), 0.38, -8 * side, mirrored=side < 0))
        hand = complex(side * 15, bar + 0.3)
        elbow_room = 2 - joints.left - abs((shoulder + hand).real) / 2
        arm(stage, shoulder, hand, -side * max(0.14, elbow_room / abs(hand - shoulder)))


def fishing(stage: Stage, angler: str, catch: str) -> None:
    """Sit a figure on a pier, with its catch just out of the water."""
    stage.prop(props.SEA, Pose(-11 - 30j, 1.06))
    stage.prop(props.PIER, Pose(6, 0.9))
    joints = torso(stage, angler, 23, 42, -6)
    leg(stage, joints.left_hip, -1 - 8j, -0.3, -15)
    leg(stage, joints.right_hip, 20 - 15j, -0.3, -15)
    hand, tip = complex(joints.left - 6, joints.left_shoulder.imag + 3), -39 + 56j
    stage.line(hand + 3 - 7j, tip, -0.2, 1.2)
    arm(stage, joints.left_shoulder, hand, 0.2)
    arm(stage, joints.right_shoulder, joints.right_shoulder + 13 + 5j, -0.25)
    drawn, scale = outline(catch), fitted(catch, 46, 52)
    hook = drawn.upper_edge(drawn.centre.real)
    pose = stage.motif(catch, pin(hook, complex(tip.real, -22 + (hook.imag - drawn.bottom) * scale), scale))
    stage.line(tip, pose(hook), 0, 0.7)
    stage.prop(props.KNOT, Pose(pose(hook)))


def painting(stage: Stage, painter: str, sitter: str) -> None:
    """Stand a figure at an easel, brush on the canvas."""
    shadow(stage, -50 + 6j, 60)
    stage.prop(props.EASEL, Pose(-50 + 62j, 1.08))
    centred(stage, sitter, -51 + 63j, 49)
    joints = stander(stage, painter, 11 - 4j, 48)
    hand = -13 + 68j
    stage.prop(props.BRUSH, pin(0, hand, 0.9, -25))
    arm(stage, joints.left_shoulder, hand, 0.12)
    arm(stage, joints.right_shoulder, joints.right_shoulder + 3 - 14j, 0.3)


def walking(stage: Stage, walker: str, pet: str) -> None:
    """Have a figure take a thing with four legs and a tail out on a lead."""
    joints = stander(stage, walker, 46 + 30j, 46, striding=True)
    drawn = outline(pet)
    shadow(stage, -8 + 0j, 58)
    pose = standing(stage, pet, -8 + 12j, fitted(pet, 46, 38))
    for share, step in ((-0.33, -4), (-0.16, 2), (0.16, -1), (0.33, 4)):
        hip = pose(drawn.lower_edge(drawn.centre.real + share * drawn.width))
        stage.line(hip, complex(hip.real + step, 2), 0.1, LIMB)
        stage.prop(props.BOOT, Pose(complex(hip.real + step, 2), 0.55))
    stage.prop(props.TAIL, Pose(pose(drawn.sides(drawn.centre.imag - 10)[1]), 0.8), LIMB)
    collar, hand = pose(drawn.upper_edge(drawn.centre.real - drawn.width / 4)), joints.left_shoulder - 12 + 7j
    stage.line(hand, collar, -0.14, 0.8)
    stage.prop(props.KNOT, Pose(collar))
    arm(stage, joints.left_shoulder, hand, 0.15)
    arm(stage, joints.right_shoulder, joints.right_shoulder + 5 - 14j, 0.25)


def raining(stage: Stage, drop: str, walker: str) -> None:
    """Have things fall from a cloud on a figure under an umbrella."""
    stage.prop(props.CLOUD, Pose(-52 + 86j, 0.66))
    for at, turn in ((-70 + 61j, 15), (-38 + 53j, -15), (-56 + 16j, -10)):
        stage.prop(props.FALLING, Pose(at + 18j), 0.8)
        centred(stage, drop, at, 31, turn)
    joints = stander(stage, walker, 20 + 0j, 44)
    hand = complex(joints.left - 5, joints.top - 8)
    stage.prop(props.UMBRELLA, pin(0, hand, 0.85, -24))
    arm(stage, joints.left_shoulder, hand, 0.3)
    arm(stage, joints.right_shoulder, joints.right_shoulder + 4 - 13j, 0.3)


def dressed(stage: Stage, head: str, garment: str) -> None:
    """Put a motif where the head of a garment's wearer should be, and let it dance."""
    x, y, cuff_x, cuff_y, hem_x, hem_y = catalogue()[garment].anchor("collar")
    pose = pin(50, 14j, 0.5)
    shadow(stage, 0, 56)
    leg(stage, pose(complex(hem_x, hem_y + 4)), -11 + 3j, -0.08)
    leg(stage, pose(complex(100 - hem_x, hem_y + 4)), 19 + 7j, -0.15, 25, mirrored=True)
    shoulders = pose.all([complex(cuff_x, cuff_y), complex(100 - cuff_x, cuff_y)])
    stage.motif(garment, pose)
    drawn = outline(head)
    chin = drawn.lower_edge(drawn.centre.real)
    worn = stage.motif(head, pin(chin, pose(complex(x, y)), fitted(head, 50, 46), -6))
    if not cuff_y:
        shoulders = worn.all(drawn.sides(35))
    arm(stage, shoulders[0], shoulders[0] - 17 + 3j, 0.3)
    arm(stage, shoulders[1], shoulders[1] + 17 - 2j, -0.3)
