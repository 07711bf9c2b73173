"""One opened font: which characters it can draw, and their outlines."""

import unicodedata
from typing import Any

import uharfbuzz as hb

from printgen.pdf.glyphs import EM, Outline
from printgen.type.characters import is_invisible

Point = tuple[float, float]

_USUAL_CAP_HEIGHT = 0.7  # em
_BITMAP_TABLES = {"CBDT", "sbix"}
_COLOUR_TABLES = {"COLR", "SVG "}


class _Pen:
    """Collects a glyph's contours as PDF path operators. HarfBuzz fixes the method names."""

    def __init__(self) -> None:
        self.operators: list[str] = []
        self.numbers: list[float] = []

    def moveTo(self, point: Point) -> None:
        self.operators.append("%d %d m ")
        self.numbers += point

    def lineTo(self, point: Point) -> None:
        self.operators.append("%d %d l ")
        self.numbers += point

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        self.operators.append("%d %d %d %d %d %d c ")
        self.numbers += first + second + end

    def qCurveTo(self, control: Point, end: Point) -> None:
        x, y = 2 * control[0], 2 * control[1]
        self.curveTo(
            ((self.numbers[-2] + x) / 3, (self.numbers[-1] + y) / 3), ((end[0] + x) / 3, (end[1] + y) / 3), end
        )

    def closePath(self) -> None:
        self.operators.append("h ")

    def outline(self, advance: int) -> Outline:
        numbers = tuple(map(round, self.numbers))
        xs, ys = set(numbers[::2]), set(numbers[1::2])
        if len(xs) < 2 or len(ys) < 2:
            return Outline("", advance, (0, 0, 0, 0))
        return Outline("".join(self.operators) % numbers, advance, (min(xs), min(ys), max(xs), max(ys)))


class _Outlines(dict[int, Outline]):
    """A font's outlines by glyph number, traced on first use."""

    def __init__(self, font: Any) -> None:
        self._font = font

    def __missing__(self, glyph: int) -> Outline:
        pen = _Pen()
        self._font.draw_glyph_with_pen(glyph, pen)
        return self.setdefault(glyph, pen.outline(self._font.get_glyph_h_advance(glyph)))


class Typeface:
    """A HarfBuzz face at one weight (if it is variable), enlarged by `scale` to match the fonts around it."""

    def __init__(self, face: Any, weight: int, scale: float = 1.0) -> None:
        self.font = hb.Font(face)
        self.font.scale = (round(EM * scale),) * 2
        if face.has_var_data:
            self.font.set_variations({"wght": weight})
        self._is_colour = not _COLOUR_TABLES.isdisjoint(face.table_tags)
        self.outlines = _Outlines(self.font)
        self._drawable: set[str] = set()
        capital = self.font.get_nominal_glyph(ord("H"))
        self.cap_height: float = (self.outlines[capital].box[3] / EM if capital else 0) or _USUAL_CAP_HEIGHT

    def has(self, text: str) -> bool:
        """Tell whether every character would print. A glyph without ink counts as missing."""
        return self._drawable.issuperset(text) or all(map(self._has, set(text) - self._drawable))

    def _has(self, char: str) -> bool:
        category = unicodedata.category(char)
        if category == "Zs":  # HarfBuzz makes the other spaces from the plain one.
            found = bool(self.font.get_nominal_glyph(ord(" ")))
        elif category in ("Cc", "Cs", "Zl", "Zp") or (self._is_colour and category == "So"):
            found = False  # A colour font's emoji are painted in layers; their plain outlines are blanks or blots.
        else:
            glyph = self.font.get_nominal_glyph(ord(char))
            found = is_invisible(char) or bool(glyph and self.outlines[glyph].path)
        if found:
            self._drawable.add(char)
        return found


def outline_faces(blob: Any) -> list[Any]:
    """Return the faces of a font file or collection, leaving out those made of bitmaps."""
    most = 256  # A damaged collection can claim billions of faces.
    faces = (hb.Face(blob, index) for index in range(min(hb.Face(blob).count, most)))
    return [face for face in faces if face.glyph_count and _BITMAP_TABLES.isdisjoint(face.table_tags)]
