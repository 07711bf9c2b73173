"""Lengths, sizes and papers. Lengths are millimetres everywhere, on canvases too; only type sizes are points."""

import os
import re
import sys
from typing import NamedTuple

from printgen.base.resources import DATA

INCH = 25.4
PT = INCH / 72


class Size(NamedTuple):
    """A width and a height in mm."""

    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def __str__(self) -> str:
        return f"{round(self.width, 1):g} x {round(self.height, 1):g} mm"


PAPERS = {
    "a4": Size(210, 297),
    "letter": Size(215.9, 279.4),
    "a3": Size(297, 420),
    "a5": Size(148, 210),
    "legal": Size(215.9, 355.6),
    "tabloid": Size(279.4, 431.8),
}
_UNITS = {"mm": 1.0, "cm": 10.0, "in": INCH, "inch": INCH, "inches": INCH, '"': INCH, "pt": PT}
_LETTER_COUNTRIES = {"US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "PR", "SV", "NI", "DO", "BZ"}


def _number_and_unit(text: str) -> tuple[float, str]:
    found = re.fullmatch(r'([-+]?(?:[0-9]{1,6}(?:[.,][0-9]{0,17})?|[.,][0-9]{1,17})) ?([a-z"]*)', text.strip().lower())
    if not found or (found[2] and found[2] not in _UNITS):
        raise ValueError(text)
    return float(found[1].replace(",", ".")), found[2]


def length(text: str) -> float:
    """Read "3", "1,5 mm" or "0.125in" as mm. Raise ValueError for anything else."""
    number, unit = _number_and_unit(text)
    return round(number * _UNITS[unit or "mm"], 4)


def size(text: str, unit: str = "") -> Size:
    """Read "85x54mm" or "3.5 × 2 in". Raise ValueError for anything else, or if there is no unit and none is given."""
    (width, width_unit), (height, height_unit) = map(_number_and_unit, re.split("[xX×*]", text))
    unit = height_unit or width_unit or unit
    if not unit:
        raise ValueError(text)
    return Size(round(width * _UNITS[width_unit or unit], 4), round(height * _UNITS[unit], 4))


def paper_size(paper: str) -> Size:
    """Return the size of a named or a WxH paper."""
    return PAPERS.get(paper) or size(paper)


def local_paper() -> str:
    """Name the paper that printers hold where this machine is set up."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")
    if sys.platform == "win32" and not locale:
        import ctypes

        name = ctypes.create_unicode_buffer(85)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(name, len(name))
        locale = name.value
    return paper_in(locale)


def paper_in(locale: str, time_zone: str = "") -> str:
    """Go by a locale's country, or by the time zone where it names none, as es and es-419 do not."""
    if countries := re.findall(r"[-_]([A-Z]{2})\b", locale):
        return "letter" if countries[0] in _LETTER_COUNTRIES else "a4"
    return "letter" if time_zone and time_zone in (DATA / "letter-zones.txt").read_text("utf-8").splitlines() else "a4"
