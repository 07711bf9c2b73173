"""Turn a line of text in any script into positioned glyphs."""

import unicodedata
from functools import lru_cache
from typing import Any, NamedTuple

import uharfbuzz as hb

from printgen.art.characters import HAN
from printgen.art.direction import is_right_to_left
from printgen.art.fonts import Font, first_choice
from printgen.art.glyphs import EM, Placed
from printgen.art.runs import Run, missing_characters, runs, unprintable

__all__ = ["Line", "missing_characters", "shape"]

# Spacing out any other script would break its joins or its headline.
_TRACKABLE = ("", "Latn", "Grek", "Cyrl", "Armn", "Geor", HAN)
_FEATURES = {"lnum": True}  # Old-style figures would sink among capitals.
_TRACKED_FEATURES = _FEATURES | {"liga": False, "clig": False}
_WIDEST_KERN = 90  # thousandths of an em; readers take a wider gap for a space, and a deeper overlap for a new word


class Line(NamedTuple):
    """Shaped text, measured in em. All ink lies between 0 and `width`, and between `bottom` and `top`."""

    text: str
    width: float
    top: float
    bottom: float
    cap_height: float
    glyphs: tuple[Placed, ...]
    right_to_left: bool
    is_plain: bool  # whether a PDF reader can work out the text from the glyphs alone
    squeeze: float = 1.0

    def squeezed(self, factor: float) -> "Line":
        """Scale the line horizontally."""
        return self._replace(width=self.width * factor, squeeze=self.squeeze * factor)


def _shaped(run: Run, lang: str, tracked: bool) -> Any:
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, run.text)))
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.direction = "rtl" if run.right_to_left else "ltr"
    if run.script == HAN:
        from printgen.art.system_fonts import han_region

        lang = han_region(run.text, lang)
    buffer.language = lang
    buffer.guess_segment_properties()
    hb.shape(run.typeface.font, buffer, _TRACKED_FEATURES if tracked else _FEATURES)
    return buffer


def _place(run: Run, lang: str, tracking: int, pen: int, glyphs: list[Placed]) -> int:
    """Add a run's glyphs from the pen's position on, and return its new position."""
    tracking = tracking if run.script in _TRACKABLE else 0
    buffer = _shaped(run, lang, bool(tracking))
    infos = buffer.glyph_infos
    starts = [info.cluster for info in infos]
    bounds = sorted({*starts, len(run.text)})
    unspelt = {start: run.text[start:end] for start, end in zip(bounds, bounds[1:], strict=False)}
    for info, start, position in zip(infos, starts, buffer.glyph_positions or (), strict=True):
        text = unspelt.pop(start, "")  # The first glyph of a cluster stands for all of its characters.
        if not info.codepoint:
            raise unprintable(run.text, run.text[start])
        if text and glyphs:
            pen += tracking
        glyphs.append((run.typeface.outline(info.codepoint), text, pen + position.x_offset, position.y_offset))
        pen += position.x_advance
    return pen


@lru_cache(maxsize=4096)
def shape(
    text: str, font: Font, *, tracking: float = 0.0, narrow: bool = False, right_to_left: bool | None = None
) -> Line:
    """Shape one line, with `tracking` em between letters. Raise InputError for a character that no font has.

    `narrow` asks for the condensed cuts. `right_to_left` is the paragraph's direction, if this is not its first line.
    """
    composed = unicodedata.normalize("NFC", text)
    if right_to_left is None:
        right_to_left = is_right_to_left(composed)
    glyphs: list[Placed] = []
    pen, is_plain = 0, True
    for run in runs(composed, font, narrow, right_to_left):
        pen = _place(run, font.lang, round(tracking * EM), pen, glyphs)
        is_plain = is_plain and run.script in _TRACKABLE and not run.right_to_left

    left = bottom = top = 0.0
    right, expected = float(pen), 0
    for (_, advance, (x0, y0, x1, y1)), spelt, x, y in glyphs:  # Comparisons, as min and max cost three times as much.
        if x + x0 < left:
            left = x + x0
        if x + x1 > right:
            right = x + x1
        if y + y0 < bottom:
            bottom = y + y0
        if y + y1 > top:
            top = y + y1
        if y or not spelt or abs(x - expected) > _WIDEST_KERN:
            is_plain = False
        expected = x + advance
    if left:
        glyphs = [(outline, spelt, x - int(left), y) for outline, spelt, x, y in glyphs]
    cap_height = first_choice(font).cap_height
    return Line(text, (right - left) / EM, top / EM, bottom / EM, cap_height, tuple(glyphs), right_to_left, is_plain)
