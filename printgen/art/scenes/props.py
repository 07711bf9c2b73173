"""The fixed props, in the path language of paths.py. Things that have a front face left, as the motifs do."""

# Parts of figures, each with its joint at the origin.
HAND = "paper O 0,0 3.1,3.1"
BOOT = "ink M 2,2 L 2.4,-3 L -7,-3 C -8.5,1.5 -4,2 -1.6,0.8 L -1.6,2 Z"
PAW = "paper M -6,0 C -7,8 7,8 6,0 C 6,-6 -6,-6 -6,0 Z; line M -2,-4 L -2,-0.5 M 2,-4 L 2,-0.5"
JUMPER = "tint M -9,24 C -14,16 -15,8 -14,1 Q 0,-3 14,1 C 15,8 14,16 9,24 Z; line M -14,6 Q 0,2 14,6"
WING = """paper M 0,0 C 2,14 14,26 36,30 C 39,24 35,19 29,17 C 35,14 31,7 23,7 C 27,2 21,-3 14,-1 C 13,-7 4,-8 0,0 Z;
    line M 29,17 Q 22,16 17,13 M 23,7 Q 17,7 13,6 M 14,-1 Q 10,0 8,1"""
TAIL = "line M 0,0 C 8,1 12,7 9,15"

# Marks of motion and mood.
SHADOW = "wash O 0,0 50,5"
SPEED = "line M 0,8 L 11,8 M 3,0 L 18,0 M 0,-8 L 9,-8"
SPARKLE = "ink M 0,4 Q 0.5,0.5 4,0 Q 0.5,-0.5 0,-4 Q -0.5,-0.5 -4,0 Q -0.5,0.5 0,4 Z"
FALLING = "line M -4,0 L -4,3.5 M 4,1 L 4,5"
KNOT = "ink O 0,0 1.4,1.4"

CLOUD = """tint M -30,0 C -44,0 -44,17 -29,16 C -29,27 -14,30 -8,22 C -2,33 18,31 19,19 C 25,23 33,19 32,14
    C 44,14 43,0 31,0 Z"""
THOUGHT = """tint M -28,-14 C -40,-10 -40,8 -29,11 C -32,25 -17,32 -9,26 C -2,35 15,34 19,24 C 32,26 39,13 32,5
    C 41,-3 36,-18 25,-18 C 23,-30 7,-33 1,-26 C -8,-34 -27,-29 -28,-14 Z"""
BUBBLE = "tint O 0,0 4,3.6"
UMBRELLA = """line M 0,-4 L 0,30 M 0,42 L 0,46; tint M -30,24 C -27,48 27,48 30,24 Q 22,30 15,24 Q 7,30 0,24
    Q -7,30 -15,24 Q -22,30 -30,24 Z; line M -15,24 Q -12,37 0,42 Q 12,37 15,24"""

# The sea, 100 wide, with its surface along y = 0.
_WAVES = "M -50,2 Q -40,-5 -30,2 Q -20,-5 -10,2 Q 0,-5 10,2 Q 20,-5 30,2 Q 40,-5 50,2"
SEA = f"wash {_WAVES} C 48,-18 -48,-18 -50,2 Z; line {_WAVES} M -22,-7 L -10,-7 M 6,-8 L 20,-8"
SAIL = """line M 0,0 L 0,76 M 0,14 L 44,14; tint M 0,72 C 20,58 36,38 42,14 Q 22,22 5,19 Q 9,44 0,72 Z;
    ink O 0,77 1.3,1.3"""
PIER = """paper M 26,0 L 26,-34 L 32,-34 L 32,0 Z; paper M 2,0 L 2,-34 L 8,-34 L 8,0 Z;
    tint M -2,0 L 36,0 L 36,-5 L -2,-5 Z"""

WHEEL = "ink O 0,0 10,10; paper O 0,0 6.4,6.4; ink O 0,0 1.4,1.4"
COCKPIT = "ink O 0,0 22,5"
ROAD = "wash M -56,0 L 56,0 Q 0,-16 -56,0 Z; line M -56,0 L 56,0"
CART = "tint M -28,0 L 28,0 L 28,-6 L -28,-6 Z"
UNICYCLE = """paper O 0,-22 12,12; line M -12,-22 L 12,-22 M 0,-34 L 0,0 M -8.5,-30.5 L 8.5,-13.5
    M -8.5,-13.5 L 8.5,-30.5; ink O 0,-22 1.6,1.6"""
BASKET = """tint M -19,0 L -16,-17 Q 0,-20 16,-17 L 19,0 Z;
    line M -17.5,-9 Q 0,-11 17.5,-9 M -7,0 L -6,-18 M 7,0 L 6,-18;
    paper M -20,2 C -23,2 -23,-3 -20,-3 L 20,-3 C 23,-3 23,2 20,2 Z"""
BEAM = "wash M -18,0 L -40,-60 C -40,-69 40,-69 40,-60 L 18,0 Z; line M -18,0 L -40,-60 M 18,0 L 40,-60"
SAUCER = """paper M -27,7 Q 0,1 27,7 Q 38,4 43,-2 C 30,-13 -30,-13 -43,-2 Q -38,4 -27,7 Z;
    ink O -27,-1.5 1.2,1.2 O -14,-3.2 1.2,1.2 O 0,-3.8 1.2,1.2 O 14,-3.2 1.2,1.2 O 27,-1.5 1.2,1.2"""

LEAF = "tint M 0,0 C 2,9 11,11 20,8 C 17,0 9,-4 0,0 Z; line M 0,0 Q 6,3 12,4.5"
SHELL = """tint M -27,30 L -20,22 L -13,30 L -6,21 L 1,29 L 8,21 L 15,30 L 21,23 L 27,30 C 29,10 17,0 0,0
    C -17,0 -29,10 -27,30 Z; ink O -14,13 0.7,0.7 O -8,8 0.7,0.7 O 15,14 0.7,0.7"""
SHELL_CAP = "tint M -20,0 L -13,6 L -7,0 L 0,6 L 7,0 L 13,6 L 20,0 C 15,28 -15,28 -20,0 Z"
EASEL = """line M -8,24 L -21,-52 M 8,24 L 21,-52 M 0,24 L 0,35 M -19,-41 L 19,-41;
    paper M -27,-26 L 27,-26 L 27,28 L -27,28 Z; tint M -30,-26 L 30,-26 L 30,-30 L -30,-30 Z"""
BRUSH = "line M 5,0 L -9,0; ink M -9,0 C -10,3 -14,2 -17,0 C -14,-2 -10,-3 -9,0 Z"
PLANK = "tint M -48,0 L 48,0 L 48,-4.5 L -48,-4.5 Z"
PIVOT = "paper M 0,-2 L -12,-25 L 12,-25 Z; paper O 0,-2.4 3,3"

GLOBE = "tint O 0,0 48,48; paper M -40,-26.5 Q 0,-19 40,-26.5 C 20,-55 -20,-55 -40,-26.5 Z"
GLOBE_STAND = "paper M -30,-38 L 30,-38 L 36,-50 Q 0,-54 -36,-50 Z; line M -33,-44 Q 0,-47 33,-44"
SNOW = """paper O -30,22 1.7,1.7 O -18,33 1.7,1.7 O -3,38 1.7,1.7 O 13,35 1.7,1.7 O 28,26 1.7,1.7 O 37,10 1.7,1.7
    O -38,6 1.7,1.7 O -10,25 1.7,1.7 O 3,22 1.7,1.7 O -23,14 1.7,1.7"""


def pane(width: float, height: float, roundness: float) -> str:
    """Draw a sheet of glass about the origin: a rectangle at a roundness of 0, an ellipse at 1."""
    straight, handle = 1 - roundness, 1 - 0.45 * roundness
    corner = [complex(1, straight), complex(1, handle), complex(handle, 1), complex(straight, 1)]
    turned = [[point * quarter for point in corner] for quarter in (1, 1j, -1, -1j)]
    corners = [[f"{point.real * width / 2},{point.imag * height / 2}" for point in points] for points in turned]
    return "wash M " + " L ".join("{} C {} {} {}".format(*points) for points in corners)
