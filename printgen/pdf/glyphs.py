"""Glyph outlines, and the PDF operators that show them. Lengths here are thousandths of an em."""

from collections.abc import Sequence
from typing import NamedTuple

EM = 1000


class Outline(NamedTuple):
    """A glyph's shape as PDF path operators. `box` holds all of its ink."""

    path: str
    advance: int
    box: tuple[int, int, int, int]  # left, bottom, right, top


# An outline, the characters that it stands for, and the width that it takes. Plain tuples, as there are thousands.
Glyph = tuple[Outline, str, int]
Placed = tuple[Outline, str, int, int, int]  # the same, with its x and y on the line

# poppler guesses a Type 3 font's size from its first glyph, which it takes to be half an em wide.
_YARDSTICK = (Outline("", 0, (0, 0, 0, 0)), " ", EM // 2)
_CODES = 256


class Type3Fonts:
    """The glyphs that one document uses, from whatever font files, dealt in order of use into fonts of 256."""

    def __init__(self) -> None:
        self.fonts: list[list[Glyph]] = []
        self._codes: dict[tuple[str, str, int], tuple[int, str]] = {}
        self._last: Sequence[Placed] = ()
        self._runs: list[tuple[int, int, str]] = []

    def _enrol(self, outline: Outline, text: str, width: int) -> tuple[int, str]:
        if not self.fonts or len(self.fonts[-1]) == _CODES:
            self.fonts.append([_YARDSTICK])
        code = self._codes[outline.path, text, width] = len(self.fonts) - 1, f"{len(self.fonts[-1]):02x}"
        self.fonts[-1].append((outline, text, width))
        return code

    def show(self, glyphs: Sequence[Placed], size: float) -> str:
        """Return the operators that show glyphs inside a text object, at a size in points."""
        if glyphs is not self._last:  # a card shows its word twice in a row
            self._last, self._runs = glyphs, self._encoded(glyphs)
        return "".join(
            [
                f"/T{font} {size:.3f} Tf {rise and round(rise * size / EM, 3)} Ts[{codes}]TJ"
                for font, rise, codes in self._runs
            ]
        )

    def _encoded(self, glyphs: Sequence[Placed]) -> list[tuple[int, int, str]]:
        """Split glyphs into runs of one font and one rise, each with its codes and the gaps between them."""
        runs, known = [], self._codes
        font, rise, pen, codes = 0, 0, 0, ""
        for outline, text, width, x, y in glyphs:
            number, code = known.get((outline.path, text, width)) or self._enrol(outline, text, width)
            if number != font or y != rise:
                runs.append((font, rise, codes))
                font, rise, codes = number, y, ""
            codes += code if x == pen else f">{pen - x}<{code}"
            pen = x + width
        runs.append((font, rise, codes))
        return [(font, rise, f"<{codes}>".removeprefix("<>")) for font, rise, codes in runs if codes]


def glyph_procedure(glyph: Glyph) -> str:
    """Return a Type 3 glyph's content stream. It sets no colour, so it takes the text's."""
    (path, _, (left, bottom, right, top)), _, width = glyph
    return f"{width} 0 {left} {bottom} {right} {top} d1\n" + (path and path + "f")


def font_entries(glyphs: Sequence[Glyph]) -> dict[str, str]:
    """Return the entries of a Type 3 font's dictionary that need no other object."""
    lefts, bottoms, rights, tops = zip(*(outline.box for outline, _, _ in glyphs), strict=True)
    names = "".join(f"/g{code}" for code in range(len(glyphs)))
    return {
        "Type": "/Font",
        "Subtype": "/Type3",
        "FontBBox": f"[{min(lefts)} {min(bottoms)} {max(rights)} {max(tops)}]",
        "FontMatrix": f"[{1 / EM} 0 0 {1 / EM} 0 0]",
        "Encoding": f"<</Type/Encoding/Differences[0{names}]>>",
        "FirstChar": "0",
        "LastChar": str(len(glyphs) - 1),
        "Widths": f"[{' '.join(str(width) for _, _, width in glyphs)}]",
        "Resources": "<<>>",
    }


def to_unicode(glyphs: Sequence[Glyph]) -> str:
    """Return the character map that lets a reader copy and search a font's glyphs."""
    # A glyph that only completes its neighbour (a mark, half a vowel) stands for no character of its own.
    pairs = [f"<{code:02x}> <{utf16(text or chr(0x200B))}>" for code, (_, text, _) in enumerate(glyphs)]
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
