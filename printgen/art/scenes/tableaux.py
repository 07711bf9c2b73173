"""Scenes in which one motif is on, in or beside another. Each is staged about 100 wide."""

from printgen.art.scenes import props
from printgen.art.scenes.figures import LIMB, centred, fitted, peeker, shadow, standing
from printgen.art.scenes.outlines import outline
from printgen.art.scenes.stage import Pose, Stage, pin
from printgen.game.motifs import catalogue


def wearing(stage: Stage, wearer: str, hat: str) -> None:
    """Fit a hat to a head. On a small head it is oversized, so that it can still be made out."""
    x, y, width, tilt = catalogue()[wearer].anchor("head")
    brim_x, brim_y, brim = catalogue()[hat].anchor("hat")
    stage.motif(wearer, Pose())
    stage.motif(hat, pin(complex(brim_x, brim_y), complex(x, y), min(max(width / brim, 0.58), 0.85), tilt))


def peeking(stage: Stage, guest: str, vessel: str) -> None:
    """Put a creature in an opening, in front of its far rim and behind its near one."""
    left_x, left_y, right_x, right_y, sag = catalogue()[vessel].anchor("rim")
    left, right = complex(left_x, left_y), complex(right_x, right_y)
    stage.motif(vessel, Pose())
    peeker(stage, guest, left, right, sag, most=0.95)
    stage.line(left, right, -sag / abs(right - left))
    if "face" in catalogue()[guest].roles:
        for share in (0.17, 0.83):
            stage.prop(props.PAW, Pose(left + (right - left) * share - 0.56j * sag, 1.1))


def growing(stage: Stage, fruit: str, pot: str) -> None:
    """Grow a plant out of a vessel, with a thing at the end of each of its three stems."""
    soil = complex(*catalogue()[pot].anchor("pot"))
    stage.motif(pot, pin(soil, 0, fitted(pot, 58, 50)))
    drawn = outline(fruit)
    stalk = drawn.lower_edge(drawn.centre.real)
    for start, tip, bow, turn in ((0j, 33j, 0.04, 0), (10j, -26 + 21j, 0.14, 28), (13j, 26 + 23j, -0.14, -28)):
        stage.motif(fruit, pin(stalk, tip, 0.32, turn))
        stage.line(start, tip, bow, LIMB)
    stage.prop(props.LEAF, pin(0, 5j, 0.85, 0))
    stage.prop(props.LEAF, pin(0, 20j, 0.62, -28, mirrored=True))


def trapped(stage: Stage, captive: str, case: str) -> None:
    """Show a creature behind glass."""
    x, y, width, height = catalogue()[case].anchor("pane")
    stage.motif(case, Pose())
    stage.motif(captive, pin(50 + 50j, complex(x, y), fitted(captive, width, height)))


def snow_globe(stage: Stage, giant: str, landmark: str) -> None:
    """Shut a landmark and a creature of its size in a snow globe."""
    stage.prop(props.GLOBE, Pose())
    stage.prop(props.SNOW, Pose(), 0.6)
    standing(stage, landmark, -14 - 24j, fitted(landmark, 42, 50))
    standing(stage, giant, 17 - 30j, fitted(giant, 38, 40))
    stage.prop(props.GLOBE_STAND, Pose())


def dreaming(stage: Stage, dreamer: str, dream: str) -> None:
    """Float a thought over a creature, which faces it."""
    drawn = outline(dreamer)
    pose = stage.motif(dreamer, pin(complex(drawn.left, drawn.top), 0, 0.54))
    cloud = -22 + 34j
    stage.prop(props.THOUGHT, Pose(cloud, 0.92))
    centred(stage, dream, cloud + 0.5j, 41)
    head = pose(drawn.upper_edge(35))
    stage.prop(props.BUBBLE, Pose(complex(head.real + 2, 5), 0.6))
    stage.prop(props.BUBBLE, Pose(19 + 15j))


def seesawing(stage: Stage, rider: str, weight: str) -> None:
    """Have a thing outweigh a creature on a seesaw."""
    tilt = 17
    plank = pin(0, 0, 1, tilt)
    shadow(stage, -22j, 100)
    standing(stage, weight, plank(-30), fitted(weight, 46, 56), tilt)
    standing(stage, rider, plank(29), fitted(rider, 48, 52), tilt)
    stage.prop(props.PLANK, plank)
    stage.prop(props.PIVOT, Pose())
