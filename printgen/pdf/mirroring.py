"""Lay a page out from right to left, with the code that lays it out from left to right.

Inside `mirrored`, every place and shape is reflected. Text, symbols and pictures turn themselves back with
`unmirrored`, so they land in the reflected place and still read properly.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from reportlab.pdfgen.canvas import Canvas

from printgen.pdf.canvas import is_mirrored, set_mirrored

_AS_IT_IS = nullcontext()


@contextmanager
def _reflected(canvas: Canvas, x: float) -> Iterator[None]:
    before = is_mirrored(canvas)
    canvas.addLiteral(f"q -1 0 0 1 {2 * x:z.3f} 0 cm")
    set_mirrored(canvas, not before)
    yield
    set_mirrored(canvas, before)
    canvas.addLiteral("Q")


def mirrored(canvas: Canvas, width: float, when: bool) -> AbstractContextManager[None]:
    """Swap left and right between 0 and `width`, for the length of a `with` block."""
    return _reflected(canvas, width / 2) if when else _AS_IT_IS


def unmirrored(canvas: Canvas, x: float) -> AbstractContextManager[None]:
    """Draw the right way round about `x`, whether or not the page is mirrored."""
    return _reflected(canvas, x) if is_mirrored(canvas) else _AS_IT_IS
