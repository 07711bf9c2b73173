"""Lengths are millimetres everywhere, on canvases too. Only type sizes are points."""

INCH = 25.4
PT = INCH / 72
