"""Scenes in which one motif is on, in or beside another. Each is staged about 100 wide."""

from printgen.art.scenes import props
from printgen.art.scenes.figures import centred, fitted, peeker, shadow, standing
from printgen.art.scenes.outlines import outline
from printgen.art.scenes.stage import Pose, Stage, pin
from printgen.game.motifs import catalogue


def wearing(stage: Stage, wearer: str, hat: str) -> None:
    """Fit a hat to a head. On a small head it is oversized, so that it can still be made out."""
    x, y, width, tilt = catalogue()[wearer].anchor("head")
    middle, brim = catalogue()[hat].anchor("hat")
    stage.motif(wearer, Pose())
    stage.motif(hat, pin(outline(hat).lower_edge(middle) + 6j, complex(x, y), min(max(width / brim, 0.58), 0.85), tilt))


def peeking(stage: Stage, guest: str, vessel: str) -> None:
    """Put a creature in an opening, in front of its far rim and behind its near one."""
    left_x, left_y, right_x, right_y, sag = catalogue()[vessel].anchor("rim")
    left, right = complex(left_x, left_y), complex(right_x, right_y)
    stage.motif(vessel, Pose())
    peeker(stage, guest, left, right, sag, most=0.85)


def growing(stage: Stage, fruit: str, pot: str) -> None:
    """Grow a plant out of a vessel, with a thing at the end of each of its three stems."""
    stage.motif(pot, pin(complex(*catalogue()[pot].anchor("pot")), 0, fitted(pot, 58, 50)))
    drawn = outline(fruit)
    stalk = drawn.lower_edge(drawn.centre.real)
    for fork, at, bow, turn in ((0j, 53j, 0, 0), (18j, -37 + 38j, 0.1, 30), (21j, 37 + 40j, -0.1, -30)):
        stage.line(fork, centred(stage, fruit, at, 33, turn)(stalk), bow, 1.3)
    stage.prop(props.LEAF, pin(0, 10j, 0.95, -4))
    stage.prop(props.LEAF, pin(0, 8j, 0.85, 8, mirrored=True))


def trapped(stage: Stage, captive: str, case: str) -> None:
    """Show a creature behind glass. A pane with a roundness is tinted, which covers whatever was drawn on it."""
    x, y, width, height, *roundness = catalogue()[case].anchor("pane")
    stage.motif(case, Pose())
    scale = fitted(captive, width, height)
    if roundness:
        stage.prop(props.pane(width, height, roundness[0] / 100), Pose(complex(x, y)))
        scale *= 0.94 - roundness[0] / 800
    stage.motif(captive, pin(50 + 50j, complex(x, y), scale))


def snow_globe(stage: Stage, giant: str, landmark: str) -> None:
    """Shut a landmark and a creature of its size in a snow globe."""
    stage.prop(props.GLOBE, Pose())
    stage.prop(props.SNOW, Pose(0, 1.08), 0.6)
    for name, at, width, height in ((landmark, -17 - 24j, 44, 58), (giant, 20 - 29j, 39, 44)):
        drawn, scale = outline(name), fitted(name, width, height)
        farthest = max(pin(drawn.foot, at, scale).all(drawn.hull), key=abs)
        overhang = max(0, abs(farthest) - 45)
        standing(stage, name, at - overhang * farthest / abs(farthest), scale)
    stage.prop(props.GLOBE_STAND, Pose())


def dreaming(stage: Stage, dreamer: str, dream: str) -> None:
    """Float a thought over a creature, which faces it."""
    drawn = outline(dreamer)
    pose = stage.motif(dreamer, pin(complex(drawn.left, drawn.top), 0, 0.58))
    cloud = -22 + 28j
    stage.prop(props.THOUGHT, Pose(cloud, 0.92))
    centred(stage, dream, cloud + 0.5j, 44)
    head = pose(drawn.upper_edge(35))
    stage.prop(props.BUBBLE, Pose(complex(head.real + 2, 5), 0.6))
    stage.prop(props.BUBBLE, Pose(20 + 14j))


def seesawing(stage: Stage, rider: str, weight: str) -> None:
    """Have a thing outweigh a creature on a seesaw."""
    tilt = 22
    plank = pin(0, 0, 1, tilt)
    shadow(stage, -25j, 100)
    standing(stage, weight, plank(-26), fitted(weight, 44, 60), tilt)
    standing(stage, rider, plank(30), fitted(rider, 48, 54), tilt)
    stage.prop(props.PLANK, plank)
    stage.prop(props.PIVOT, Pose())


def hatching(stage: Stage, hatchling: str, parent: str) -> None:
    """Have a thing burst out of an egg under the eyes of whoever laid it."""
    shadow(stage, 26 + 1j, 104)
    drawn = outline(parent)
    stage.motif(parent, pin(complex(drawn.left, drawn.bottom), 27, fitted(parent, 52, 62)))
    drawn = outline(hatchling)
    pose = standing(stage, hatchling, 19j, fitted(hatchling, 44, 54), 4, mirrored=True)
    stage.prop(props.SHELL, Pose(0, 0.92))
    stage.prop(props.SHELL_CAP, pin(0, pose(complex(50, drawn.top)) + 11 + 7j, 0.8, -22))
