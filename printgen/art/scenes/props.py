"""The fixed props, in the path language of notation.py. Things that have a front face left, as the motifs do."""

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
RAINDROP = "tint M 0,4.5 C 5,-3.5 -5,-3.5 0,4.5 Z"
KNOT = "ink O 0,0 1.4,1.4"

CLOUD = """tint M -30,0 C -44,0 -44,17 -29,16 C -29,27 -14,30 -8,22 C -2,33 18,31 19,19 C 25,23 33,19 32,14
    C 44,14 43,0 31,0 Z"""
THOUGHT = """tint M -28,-16 C -38,-11 -38,7 -30,12 C -34,27 -20,35 -10,29 C -3,36 12,36 18,28 C 31,30 38,16 31,7
    C 39,-1 37,-16 28,-19 C 27,-32 10,-36 2,-29 C -8,-37 -29,-32 -28,-16 Z"""
BUBBLE = "tint O 0,0 4,3.6"
UMBRELLA = """line M 0,-4 L 0,30 M 0,42 L 0,46; tint M -30,24 C -27,48 27,48 30,24 Q 22,30 15,24 Q 7,30 0,24
    Q -7,30 -15,24 Q -22,30 -30,24 Z; line M -15,24 Q -12,37 0,42 Q 12,37 15,24"""

# The sea, 100 wide, with its surface along y = 0.
_WAVES = "M -50,2 Q -40,-5 -30,2 Q -20,-5 -10,2 Q 0,-5 10,2 Q 20,-5 30,2 Q 40,-5 50,2"
SEA = f"wash {_WAVES} C 48,-18 -48,-18 -50,2 Z; line {_WAVES} M -22,-7 L -10,-7 M 6,-8 L 20,-8"
SAIL = """line M 0,0 L 0,66; tint M 0,64 C 16,54 28,36 32,12 Q 16,17 0,14 Z; ink O 0,67 1.3,1.3"""
_SWELL = "M -52,-7 Q -30,-12 -8,-4 C 8,2 26,8 36,18 C 42,25 40,34 31,32 C 33,44 52,44 52,20"
BREAKER = f"""wash {_SWELL} C 52,-6 44,-21 0,-21 Q -42,-21 -52,-7 Z;
    line {_SWELL} M -14,-14 Q 0,-13 12,-8 M 24,-8 Q 38,-2 43,10"""
PIER = """paper M 30,0 L 30,-27 L 36,-27 L 36,0 Z; tint M 0,0 L 42,0 L 42,-5 L 0,-5 Z"""

WHEEL = "ink O 0,0 10,10; paper O 0,0 6.4,6.4; ink O 0,0 1.4,1.4"
COCKPIT = "ink O 0,0 22,5"
HILL = "wash M -52,0 L 52,0 C 22,-14 -22,-14 -52,0 Z; line M -52,0 L 52,0"
CART = "tint M -28,0 L 28,0 L 28,-6 L -28,-6 Z"
BASKET = """tint M -19,0 L -16,-17 Q 0,-20 16,-17 L 19,0 Z;
    line M -17.5,-9 Q 0,-11 17.5,-9 M -7,0 L -6,-18 M 7,0 L 6,-18;
    paper M -20,2 C -23,2 -23,-3 -20,-3 L 20,-3 C 23,-3 23,2 20,2 Z"""
BEAM = "wash M -24,0 L -48,-56 C -48,-65 48,-65 48,-56 L 24,0 Z; line M -24,0 L -48,-56 M 24,0 L 48,-56"
DOME = "tint M -27,0 C -36,52 36,52 27,0 Z"
SAUCER = """paper M -28,5 Q 0,-1 28,5 Q 42,3 49,-3 C 34,-12 -34,-12 -49,-3 Q -42,3 -28,5 Z;
    ink O -31,-1.8 1,1 O -16,-3.2 1,1 O 0,-3.8 1,1 O 16,-3.2 1,1 O 31,-1.8 1,1"""

REEDS = "line M 0,0 Q 1,14 -1,26 M 5,0 Q 6,10 11,18; ink T 3,3 -0.6,21 -1,24 -1.4,27 -2,30"
LEAF = "tint M 0,0 C 2,9 11,11 20,8 C 17,0 9,-4 0,0 Z; line M 0,0 Q 6,3 12,4.5"
SHELL = """tint M -27,25 L -20,18 L -13,25 L -6,17 L 1,24 L 8,17 L 15,25 L 21,19 L 27,25 C 27,8 16,0 0,0
    C -16,0 -27,8 -27,25 Z; ink O -14,11 0.6,0.6 O -8,7 0.6,0.6 O 15,11 0.6,0.6"""
SHELL_CAP = "tint M -20,0 L -13,6 L -7,0 L 0,6 L 7,0 L 13,6 L 20,0 C 15,28 -15,28 -20,0 Z"
EASEL = """line M -14,-28 L -22,-64 M 6,-28 L 14,-64 M -19,-50 L 11,-50 M 0,30 L 0,35;
    paper M -32,-30 L 32,-30 L 32,30 L -32,30 Z; tint M -34,-30 L 34,-30 L 34,-34 L -34,-34 Z"""
BRUSH = "paper M 10,0 L -16,1.5 L -16,-1.5 Z; ink M -16,0 C -17,4 -23,3 -28,0 C -23,-3 -17,-4 -16,0 Z"
PLANK = "tint M -48,0 L 48,0 L 48,-4.5 L -48,-4.5 Z"
PIVOT = "paper M 0,-2 L -12,-25 L 12,-25 Z; paper O 0,-2.4 3,3"

GLOBE = "tint M -45,-26 C -60,6 -42,52 0,52 C 42,52 60,6 45,-26 Z; paper M -45,-26 Q 0,-22 45,-26 L 40,-35 L -40,-35 Z"
GLOBE_STAND = "paper M -42,-35 L 42,-35 L 47,-45 Q 0,-48 -47,-45 Z; line M -44,-40 Q 0,-42 44,-40"
SNOW = """paper O -31,28 1.6,1.6 O -18,39 1.6,1.6 O -3,44 1.6,1.6 O 13,41 1.6,1.6 O 28,33 1.6,1.6 O 38,21 1.6,1.6
    O -41,13 1.6,1.6 O -6,32 1.6,1.6 O 15,29 1.6,1.6 O 3,21 1.6,1.6"""


def pane(width: float, height: float, roundness: float) -> str:
    """Draw a sheet of glass about the origin: a rectangle at a roundness of 0, an ellipse at 1."""
    straight, handle = 1 - roundness, 1 - 0.45 * roundness
    corner = [complex(1, straight), complex(1, handle), complex(handle, 1), complex(straight, 1)]
    turned = [[point * quarter for point in corner] for quarter in (1, 1j, -1, -1j)]
    corners = [[f"{point.real * width / 2},{point.imag * height / 2}" for point in points] for points in turned]
    return "wash M " + " L ".join("{} C {} {} {}".format(*points) for points in corners)
