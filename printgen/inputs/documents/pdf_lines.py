"""Take the lines of text and the ruled lines off a page of a PDF. Lengths are points, and y runs down the page."""

import ctypes
import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

import pypdfium2
import pypdfium2.raw as raw

from printgen.inputs.documents.model import Look, Paragraph, Run, paragraph

_WIDE_GAP = 0.9  # of the type's size; wider than any space between words
_SPACE = 0.15
_THIN = 3
_MOST_RULES = 2_000


class Rule(NamedTuple):
    at: float
    start: float
    end: float


class _Letter(NamedTuple):
    text: str
    left: float
    right: float
    base: float
    look: Look
    after: str  # "typed" or "guessed", if it follows a space


@dataclass
class Line:
    """Text on one baseline, up to a wide gap or a ruled line."""

    paragraph: Paragraph
    left: float
    right: float
    base: float
    is_marked: bool = False  # by a bullet or a number

    @property
    def size(self) -> float:
        return self.paragraph.size

    @property
    def text(self) -> str:
        return self.paragraph.text


class Page:
    """`lines` are in the order in which they were drawn, which is the order of reading in a word processor's PDF."""

    def __init__(self, page: Any, text: Any) -> None:
        self.width, self.height = page.get_size()
        left, bottom, right, top = page.get_bbox()
        upright = pypdfium2.PdfMatrix().translate(-(left + right) / 2, -(bottom + top) / 2).rotate(page.get_rotation())
        self._upright = upright.scale(1, -1).translate(self.width / 2, self.height / 2)
        self.down: list[Rule] = []
        self.across: list[Rule] = []
        self.slanted = ""
        self.is_recognised = False  # invisible text, as is laid over a scan
        self._find_rules(page)
        self.lines = [self._line(page, letters) for letters in self._split(list(self._letters(text)))]

    def ruled_between(self, left: float, right: float, y: float) -> bool:
        return any(left <= at <= right and start <= y <= end for at, start, end in self.down)

    def ruled_under(self, above: Line, below: Line) -> bool:
        """An underlined word does not count: a border reaches past the text."""
        return any(above.base < at < below.base and start < above.left - 0.5 < end for at, start, end in self.across)

    def _find_rules(self, page: Any) -> None:
        x, y = ctypes.c_float(), ctypes.c_float()
        for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1):
            if len(self.down) + len(self.across) > _MOST_RULES:
                return
            if (count := raw.FPDFPath_CountSegments(path)) > _MOST_RULES:  # a drawing
                continue
            matrix, points = path.get_matrix().multiply(self._upright), []
            for segment in (raw.FPDFPath_GetPathSegment(path, index) for index in range(count)):
                raw.FPDFPathSegment_GetPoint(segment, x, y)
                points.append((*matrix.on_point(x.value, y.value), raw.FPDFPathSegment_GetType(segment)))
            for (x1, y1, _), (x2, y2, kind) in pairwise(points):
                if kind == raw.FPDF_SEGMENT_LINETO and abs(x1 - x2) < _THIN < abs(y1 - y2):
                    self.down.append(Rule(round(x1), round(min(y1, y2)), round(max(y1, y2))))
                elif kind == raw.FPDF_SEGMENT_LINETO and abs(y1 - y2) < _THIN < abs(x1 - x2):
                    self.across.append(Rule(round(y1), min(x1, x2), max(x1, x2)))

    def _letters(self, text: Any) -> Iterator[_Letter]:
        box, matrix, font = raw.FS_RECTF(), raw.FS_MATRIX(), ctypes.create_string_buffer(200)
        x, y = ctypes.c_double(), ctypes.c_double()
        after, text = "", text.raw
        for index in range(raw.FPDFText_CountChars(text)):
            code = raw.FPDFText_GetUnicode(text, index)
            letter = "-" if code in (2, 0xFFFE) else chr(code) if 0 < code < 0x110000 else "\ufffd"
            if letter.isspace():
                after = "typed" if after == "typed" or not raw.FPDFText_IsGenerated(text, index) else "guessed"
                continue
            raw.FPDFText_GetMatrix(text, index, matrix)
            turned = pypdfium2.PdfMatrix.from_raw(matrix).multiply(self._upright)
            if abs(turned.b) > 0.1 * turned.a:
                self.slanted += " " * bool(after) + letter
                after = ""
                continue
            raw.FPDFText_GetLooseCharBox(text, index, box)
            raw.FPDFText_GetCharOrigin(text, index, x, y)
            raw.FPDFText_GetFontInfo(text, index, font, len(font), None)
            mode = raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(text, index))
            self.is_recognised |= mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE
            is_code = 0xF020 <= code <= 0xF0FF or (code < 0x80 and letter.isalpha())  # and not the character itself
            symbols = re.search(rb"(?:^|\+|Open)(Symbol|Wingdings)(?!a)", font.value) if is_code else None
            if raw.FPDFText_HasUnicodeMapError(text, index) == 1 and not symbols:
                letter = "\ufffd"
            size = round(abs(raw.FPDFText_GetFontSize(text, index)) * math.hypot(turned.a, turned.b), 1)
            look = Look(b"Bold" in font.value, size or 1, font=symbols[1].decode() if symbols else "")
            left, _, right, _ = self._upright.on_rect(box.left, box.bottom, box.right, box.top)
            yield _Letter(letter, left, right, self._upright.on_point(x.value, y.value)[1], look, after)
            after = ""

    def _split(self, letters: list[_Letter]) -> Iterator[list[_Letter]]:
        """Without borders, the longest word of a column nearly meets the next, which starts where its other rows do."""
        breaks = {0, len(letters)}
        narrow = []
        for index, (one, other) in enumerate(pairwise(letters), 1):
            size, gap = max(one.look.size, other.look.size), max(other.left - one.right, one.left - other.right)
            if (
                abs(one.base - other.base) > (0.6 if one.look.size != other.look.size else 0.3) * size
                or (gap > _WIDE_GAP * size and (other.after or gap > 3 * size))
                or (gap > _SPACE * size and self.ruled_between(one.right - 0.5, other.left + 0.5, one.base - size / 3))
            ):
                breaks.add(index)
            elif other.after and gap > (0.45 if other.after == "typed" else _SPACE) * size:
                narrow.append(index)
        starts = Counter(round(letters[index].left, 1) for index in breaks - {len(letters)})
        breaks.update(index for index in narrow if starts[round(letters[index].left, 1)] >= 2)
        return (letters[start:end] for start, end in pairwise(sorted(breaks)))

    def _line(self, page: Any, letters: list[_Letter]) -> Line:
        largest = max(letters, key=lambda letter: letter.look.size)
        left, right = min(letter.left for letter in letters), max(letter.right for letter in letters)
        ends = (letters[len(letters) // 3], letters[-1])  # past any bullet
        is_linked = all(self._is_link(page, (end.left + end.right) / 2, end.base - end.look.size / 3) for end in ends)
        runs: list[Run] = []
        for before, letter in pairwise([letters[0], *letters]):
            lift = (largest.base - letter.base) / largest.look.size if letter.look.size < largest.look.size else 0
            script = "super" if lift > 0.1 else "sub" if lift < -0.05 else ""
            touches = letter.after == "guessed" and 0 <= letter.left - before.right + 1 < 1 + _SPACE * letter.look.size
            space = " " * bool(letter.after and runs and not touches)
            runs.append((space + letter.text, letter.look._replace(script=script, linked=is_linked)))
        return Line(paragraph(runs)._replace(size=largest.look.size), left, right, largest.base)

    def _is_link(self, page: Any, x: float, y: float) -> bool:
        m = self._upright  # a turn and a mirroring, so it is undone by its own transpose
        x, y = x - m.e, y - m.f
        return bool(raw.FPDFLink_GetLinkAtPoint(page, m.a * x + m.b * y, m.c * x + m.d * y))
