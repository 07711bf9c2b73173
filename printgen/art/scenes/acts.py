"""Scenes in which a motif with arms and legs does something with another. Each is staged about 100 wide."""

from printgen.art.scenes import props
from printgen.art.scenes.figures import LIMB, arm, centred, fitted, leg, shadow, stander, standing, torso
from printgen.art.scenes.outlines import outline
from printgen.art.scenes.stage import Pose, Stage, pin
from printgen.game.motifs import catalogue


def riding(stage: Stage, rider: str, mount: str) -> None:
    """Sit a figure astride a mount, one hand on the reins and one in the air."""
    x, y, bit_x, bit_y = catalogue()[mount].anchor("seat")
    pose = stage.motif(mount, Pose(0, 0.78))
    seat, bit = pose(complex(x, y)), pose(complex(bit_x, bit_y))
    joints = torso(stage, rider, seat - 2j, 44, -8)
    leg(stage, (joints.left_hip + joints.right_hip) / 2, seat - 5 - 17j, -0.25, -10)
    if catalogue()[mount].subject == "vehicles":
        arm(stage, joints.left_shoulder, bit, -0.12)
    else:
        hand = joints.left_shoulder - 8 - 3j
        stage.line(hand, bit, 0.12, 0.8)
        arm(stage, joints.left_shoulder, hand, 0.15)
    arm(stage, joints.right_shoulder, joints.right_shoulder + 11 + 15j, -0.2)


def wielding(stage: Stage, holder: str, tool: str) -> None:
    """Have a figure brandish something larger than itself."""
    joints = stander(stage, holder, 0, 54)
    hand, drawn = joints.left_shoulder - 14 - 6j, outline(tool)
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
        arm(stage, shoulder, complex(side * 36, 22), -0.3 * side)
        centred(stage, ball, complex(side * 40, 44), 29, -20 * side)
        stage.line(complex(side * 32, 62), complex(side * 20, 68), -0.12 * side, 0.8)
    centred(stage, ball, 62j, 29, 8)


def lifting(stage: Stage, lifter: str, weight: str) -> None:
    """Have a figure press a barbell with a thing at each end."""
    joints = stander(stage, lifter, 0, 46)
    bar, drawn = joints.top + 11, outline(weight)
    stage.line(complex(-44, bar - 3), complex(44, bar - 3), 0.045, LIMB)
    for side, shoulder in ((-1, joints.left_shoulder), (1, joints.right_shoulder)):
        grip = drawn.sides(drawn.centre.imag)[0]
        stage.motif(weight, pin(grip + 14, complex(side * 31, bar - 1), 0.34, -8 * side, mirrored=side < 0))
        arm(stage, shoulder, complex(side * 18, bar + 0.3), -0.24 * side)


def fishing(stage: Stage, angler: str, catch: str) -> None:
    """Sit a figure on a pier, with its catch just out of the water."""
    stage.prop(props.SEA, Pose(-8 - 30j, 1.02))
    stage.prop(props.PIER, Pose(6, 0.9))
    joints = torso(stage, angler, 23, 42, -6)
    leg(stage, joints.left_hip, 5 - 11j, -0.35, -15)
    leg(stage, joints.right_hip, 17 - 14j, -0.3, -15)
    hand, tip = joints.left_shoulder - 7 + 2j, -34 + 50j
    stage.line(hand + 3 - 7j, tip, -0.2, 1.2)
    arm(stage, joints.left_shoulder, hand, 0.2)
    arm(stage, joints.right_shoulder, joints.right_shoulder + 5 + 13j, -0.25)
    drawn, scale = outline(catch), fitted(catch, 44, 46)
    hook = drawn.upper_edge(drawn.centre.real)
    pose = stage.motif(catch, pin(hook, complex(tip.real, -22 + (hook.imag - drawn.bottom) * scale), scale))
    stage.line(tip, pose(hook), 0, 0.7)
    stage.prop(props.KNOT, Pose(pose(hook)))


def painting(stage: Stage, painter: str, sitter: str) -> None:
    """Stand a figure at an easel, brush on the canvas."""
    shadow(stage, -52 + 0j, 56)
    stage.prop(props.EASEL, Pose(-52 + 46j))
    centred(stage, sitter, -53 + 47j, 45)
    joints = stander(stage, painter, 4 - 4j, 44)
    hand = -19 + 52j
    stage.prop(props.BRUSH, pin(0, hand, 0.9, -25))
    arm(stage, joints.left_shoulder, hand, 0.2)
    arm(stage, joints.right_shoulder, joints.right_shoulder + 3 - 14j, 0.3)


def walking(stage: Stage, walker: str, pet: str) -> None:
    """Have a figure take a thing with four legs and a tail out on a lead."""
    joints = stander(stage, walker, 40 + 24j, 46, striding=True)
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
    stage.prop(props.CLOUD, Pose(-34 + 84j, 0.8))
    for at, turn in ((-58 + 60j, 15), (-29 + 49j, -15), (-54 + 18j, -10)):
        stage.line(at + 2 + 17j, at + 3 + 21j, 0, 0.8)
        centred(stage, drop, at, 28, turn)
    joints = stander(stage, walker, 20 + 0j, 42)
    hand = complex(joints.left_shoulder.real - 6, joints.top - 10)
    stage.prop(props.UMBRELLA, pin(0, hand, 0.85, -18))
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
    worn = standing(stage, head, pose(complex(x, y)), fitted(head, 50, 46), -6)
    if not cuff_y:
        shoulders = worn.all(outline(head).sides(35))
    arm(stage, shoulders[0], shoulders[0] - 15 + 8j, 0.3)
    arm(stage, shoulders[1], shoulders[1] + 15 + 2j, -0.3)
