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
PUFFS = "paper O 3,0 2.4,2.4; paper O 10,4 3.8,3.6"
SPARKLE = "ink M 0,4 Q 0.5,0.5 4,0 Q 0.5,-0.5 0,-4 Q -0.5,-0.5 -4,0 Q -0.5,0.5 0,4 Z"
SWOOSH = "line M -4,-9 Q 1,0 -4,9 M 2,-6 Q 5,0 2,6"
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
SAIL = """line M 0,0 L 0,72; tint M 4,70 C 22,58 34,38 36,18 Q 20,22 4,17 Q 10,44 4,70 Z;
    line M 0,72 L 4,70 M 0,16 L 4,17 M 8,36 Q 20,39 32,36; ink O 0,73 1.3,1.3"""
POND = "wash O 0,0 30,7; line M -14,1 C -22,-5 22,-5 14,1 M -7,4 L -11,10 M 7,4 L 11,10"
PIER = """paper M 6,0 L 6,-34 L 11,-34 L 11,0 Z; paper M 26,0 L 26,-34 L 31,-34 L 31,0 Z;
    tint M 0,0 L 36,0 L 36,-5 L 0,-5 Z"""

WHEEL = "ink O 0,0 10,10; paper O 0,0 6.4,6.4; ink O 0,0 1.4,1.4"
STEERING_WHEEL = "line M 6,-14 L 0,0 M -4,-6 C -10,-2 -2,10 4,6 C 10,2 2,-10 -4,-6"
CART = "tint M -28,0 L 28,0 L 28,-6 L -28,-6 Z"
UNICYCLE = """paper O 0,-22 12,12; line M -12,-22 L 12,-22 M 0,-34 L 0,0 M -8.5,-30.5 L 8.5,-13.5
    M -8.5,-13.5 L 8.5,-30.5; ink O 0,-22 1.6,1.6"""
BASKET = """tint M -19,0 L -16,-17 Q 0,-20 16,-17 L 19,0 Z;
    line M -17.5,-9 Q 0,-11 17.5,-9 M -7,0 L -6,-18 M 7,0 L 6,-18;
    paper M -20,2 C -23,2 -23,-3 -20,-3 L 20,-3 C 23,-3 23,2 20,2 Z"""
BEAM = "wash M -12,0 L -40,-68 C -40,-77 40,-77 40,-68 L 12,0 Z; line M -12,0 L -40,-68 M 12,0 L 40,-68"
DOME = (
    "tint M -15,-10 L -15,0 C -15,18 15,18 15,0 L 15,-10 Z; line M 0,13.5 L 0,20 M -9,3 Q -8,8 -3,9; ink O 0,21 1.8,1.8"
)
BLANKET = """tint M -19,1 Q 0,4 19,1 L 17,-15 Q 0,-20 -17,-15 Z; line M -17.5,-10 Q 0,-15 17.5,-10;
    paper M -25,5 L 25,5 L 25,0 L -25,0 Z"""

LEAF = "tint M 0,0 C 2,9 11,11 20,8 C 17,0 9,-4 0,0 Z; line M 0,0 Q 6,3 12,4.5"
EASEL = """line M -8,24 L -20,-46 M 8,24 L 20,-46 M 0,24 L 0,35 M -18,-36 L 18,-36;
    paper M -27,-26 L 27,-26 L 27,28 L -27,28 Z; tint M -30,-26 L 30,-26 L 30,-30 L -30,-30 Z"""
BRUSH = "line M 5,0 L -9,0; ink M -9,0 C -10,3 -14,2 -17,0 C -14,-2 -10,-3 -9,0 Z"
PLANK = "tint M -52,0 L 52,0 L 52,-4.5 L -52,-4.5 Z"
PIVOT = "paper M 0,-2 L -11,-22 L 11,-22 Z; paper O 0,-2.4 3,3"

GLOBE = """tint O 0,0 45,45; paper M -37,-25.6 Q 0,-17 37,-25.6 C 19,-51.5 -19,-51.5 -37,-25.6 Z"""
GLOBE_STAND = "paper M -28,-36 L 28,-36 L 35,-52 Q 0,-57 -35,-52 Z; line M -31,-43 Q 0,-47 31,-43"
SNOW = """paper O -30,22 1.7,1.7 O -18,33 1.7,1.7 O -3,38 1.7,1.7 O 13,35 1.7,1.7 O 28,26 1.7,1.7 O 37,10 1.7,1.7
    O -38,6 1.7,1.7 O -10,25 1.7,1.7 O 3,22 1.7,1.7 O -23,14 1.7,1.7"""
