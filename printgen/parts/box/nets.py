"""Where to cut and fold a tuck box, a tray and a lid."""

import math

from printgen.parts.box.packing import GLUE, PEN, TUCK, Carton, Tray
from printgen.pieces import Net


def creases(box: Carton) -> tuple[list[float], float, float]:
    """Return the upright folds from the glue flap on (back, side, front, side), and the body's bottom and top."""
    xs = [PEN + GLUE]
    for panel in (box.width, box.depth, box.width, box.depth):
        xs.append(xs[-1] + panel)
    return xs, PEN + TUCK + box.depth, PEN + TUCK + box.depth + box.height


def _arc(x: float, y: float, radius: float, start: float, end: float) -> list[tuple[float, float]]:
    angles = (math.radians(start + (end - start) * n / 12) for n in range(13))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def carton_net(box: Carton) -> Net:
    """Lay a box flat. The lid and the floor hang from its back and tuck in behind its front."""
    (back, side, front, far_side, end), bottom, top = creases(box)
    lid, flap, corner = top + box.depth, top + min(box.depth - 1, box.width * 0.4), TUCK - 3

    def dust_flap(left: float, right: float) -> list[tuple[float, float]]:
        return [(left + 0.6, top), (left + 2.5, flap), (right - 2.5, flap), (right - 0.6, top), (right, top)]

    tuck = [*_arc(back + 0.8 + corner, lid + 3, corner, 180, 90), *_arc(side - 0.8 - corner, lid + 3, corner, 90, 0)]
    upper = [
        (PEN, top - 4),
        (back, top),
        (back, lid),
        (back + 0.8, lid),
        *tuck,
        (side - 0.8, lid),
        (side, lid),
        (side, top),
    ]
    upper += dust_flap(side, front)
    rest = [(far_side, top), *dust_flap(far_side, end)]
    thumb = _arc((front + far_side) / 2, top, min(7, box.height / 5), 180, 360)
    lower = [(x, top + bottom - y) for x, y in reversed([*upper, *rest])]
    folds = [[(x, bottom), (x, top)] for x in (back, side, front, far_side)]
    for y, outer in ((top, lid), (bottom, bottom - box.depth)):
        folds += [[(back, y), (front, y)], [(far_side, y), (end, y)], [(back, outer), (side, outer)]]
    return Net([[*upper, *thumb, *rest, *lower, upper[0]]], folds)


def tab_of(tray: Tray) -> float:
    return min(tray.depth - 2, 16)


def notch_of(lid: Tray) -> float:
    return min(7, lid.depth / 3)


def tray_net(tray: Tray, lift: float = 0, notched: bool = False) -> Net:
    """Lay a tray flat, `lift` mm up its piece. Each long wall has two tabs, which are glued inside the short walls."""
    across, up, depth, tab = tray.width / 2, tray.height / 2, tray.depth, tab_of(tray)
    middle_x, middle_y = tray.flat.width / 2, tray.flat.height / 2 + lift
    thumb = _arc(0, up + depth, notch_of(tray), 180, 360) if notched else []
    corner = [
        (across, up + depth),
        (across + tab, up + depth - 3),
        (across + tab, up + 2.5),
        (across, up),
        (across + depth, up),
    ]
    upper = [*((-x, y) for x, y in reversed(corner)), *thumb, *corner]
    outline = [*upper, *((-x, -y) for x, y in upper), upper[0]]
    folds = [[(way * across, -up - depth), (way * across, up + depth)] for way in (-1, 1)]
    folds += [[(-across, way * up), (across, way * up)] for way in (-1, 1)]
    cut, *creased = ([(x + middle_x, y + middle_y) for x, y in points] for points in (outline, *folds))
    return Net([cut], creased)
