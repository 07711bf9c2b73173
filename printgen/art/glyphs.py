"""Glyph outlines, and the PDF operators that show them. Lengths here are thousandths of an em."""

from collections.abc import Sequence
from typing import NamedTuple

EM = 1000
Box = tuple[float, float, float, float]  # left, bottom, right, top


class Outline(NamedTuple):
    """A glyph's shape as PDF path operators. `box` holds all of its ink."""

    path: str
    advance: int
    box: Box


# An outline, the characters that it stands for, and its place on the line. A plain tuple, as there are thousands.
Placed = tuple[Outline, str, int, int]

# poppler guesses a Type 3 font's size from its first glyph, which it takes to be half an em wide.
_YARDSTICK = (Outline("", EM // 2, (0, 0, 0, 0)), " ")
_CODES = 256


class Type3Fonts:
    """The glyphs that one document uses, from whatever font files, dealt in order of use into fonts of 256."""

    def __init__(self) -> None:
        self.fonts: list[list[tuple[Outline, str]]] = []
        self._codes: dict[tuple[Outline, str], tuple[int, str]] = {}

    def _enrol(self, glyph: tuple[Outline, str]) -> tuple[int, str]:
        if not self.fonts or len(self.fonts[-1]) == _CODES:
            self.fonts.append([_YARDSTICK])
        code = self._codes[glyph] = len(self.fonts) - 1, f"{len(self.fonts[-1]):02x}"
        self.fonts[-1].append(glyph)
        return code

    def show(self, glyphs: Sequence[Placed], size: float) -> str:
        """Return the operators that show glyphs inside a text object, at a size in points."""
        parts = []
        font, rise, pen = -1, 0, 0
        for outline, text, x, y in glyphs:
            number, code = self._codes.get((outline, text)) or self._enrol((outline, text))
            if number != font or y != rise:
                parts.append(">]TJ" * (font >= 0) + f"/T{number} {size:.3f} Tf {y * size / EM:.3f} Ts[<")
                font, rise = number, y
            parts.append(code if x == pen else f">{pen - x}<{code}")
            pen = x + outline.advance
        return "".join(parts).replace("<>", "") + ">]TJ" if parts else ""


def glyph_procedure(outline: Outline) -> str:
    """Return a Type 3 glyph's content stream. It sets no colour, so it takes the text's."""
    left, bottom, right, top = outline.box
    return f"{outline.advance} 0 {left} {bottom} {right} {top} d1\n" + (outline.path and outline.path + "f")


def font_entries(glyphs: Sequence[tuple[Outline, str]]) -> dict[str, str]:
    """Return the entries of a Type 3 font's dictionary that need no other object."""
    lefts, bottoms, rights, tops = zip(*(outline.box for outline, _ in glyphs), strict=True)
    names = "".join(f"/g{code}" for code in range(len(glyphs)))
    return {
        "Type": "/Font",
        "Subtype": "/Type3",
        "FontBBox": f"[{min(lefts)} {min(bottoms)} {max(rights)} {max(tops)}]",
        "FontMatrix": f"[{1 / EM} 0 0 {1 / EM} 0 0]",
        "Encoding": f"<</Type/Encoding/Differences[0{names}]>>",
        "FirstChar": "0",
        "LastChar": str(len(glyphs) - 1),
        "Widths": f"[{' '.join(str(outline.advance) for outline, _ in glyphs)}]",
        "Resources": "<<>>",
    }


def to_unicode(glyphs: Sequence[tuple[Outline, str]]) -> str:
    """Return the character map that lets a reader copy and search a font's glyphs."""
    # A glyph that only completes its neighbour (a mark, half a vowel) stands for no character of its own.
    pairs = [f"<{code:02x}> <{utf16(text or chr(0x200B))}>" for code, (_, text) in enumerate(glyphs)]
    batches = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
    return (
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
        "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def\n"
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
        "1 begincodespacerange <00> <ff> endcodespacerange\n"
        + "".join(f"{len(batch)} beginbfchar\n{' '.join(batch)}\nendbfchar\n" for batch in batches)
        + "endcmap CMapName currentdict /CMap defineresource pop end end"
    )


def utf16(text: str) -> str:
    """Spell text as the digits of a PDF hexadecimal string."""
    return text.encode("utf-16-be").hex()
