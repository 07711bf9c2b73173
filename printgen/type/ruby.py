"""Fit a word with small readings above its parts into a box."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, combinations, pairwise
from typing import NamedTuple

from printgen.base.lengths import PT
from printgen.type.breaks import Breakable, Kind
from printgen.type.fitting import Block
from printgen.type.fonts import Font
from printgen.type.furigana import Ruby
from printgen.type.shaping import Line, joined, shape

RUBY_SIZE = 0.5  # of the word's
_OVERHANG = 0.25  # em that a long reading may reach over a neighbour without one
_APART = 0.12  # em between two readings, where one is longer than its base
# In em from the word's baseline. They are fixed, not taken from the ink, so that neighbouring cards share a baseline.
_BOTTOM, _RUBY_BASELINE, _TOP = -0.16, 1.02, 1.48
RUBY_DEPTH = _TOP - _BOTTOM
_PITCH, _BARE_PITCH = 1.76, 1.2  # down to a line with readings, and to one without
_GAIN_FOR_A_LINE = 1.2


class Placed(NamedTuple):
    """A block, and its middle in mm from the middle of the box."""

    block: Block
    x: float = 0
    y: float = 0


class _Row(NamedTuple):
    """A line of the word, and each of its readings with where its middle is. All in em; `width` includes them."""

    line: Line
    readings: list[tuple[Line, float]]
    width: float


def _row(rubies: Sequence[Ruby], font: Font, small: Font) -> _Row:
    bases = [shape(ruby.base, font) for ruby in rubies]
    starts: list[float] = []
    readings = []
    pen, taken = 0.0, -1e9  # where the last base and the last reading end
    for base, ruby in zip(bases, rubies, strict=True):
        if ruby.above:
            above = shape(ruby.above, small)
            excess = (above.width * RUBY_SIZE - base.width) / 2
            if starts:
                pen = max(pen + max(excess - _OVERHANG, 0), taken + excess + _APART * (excess > 0.01 or taken > pen))
            readings.append((above, pen + base.width / 2))
            taken = pen + base.width + excess
        else:
            pen = max(pen, taken - _OVERHANG)
        starts.append(pen)
        pen += base.width
    line = joined(bases, starts)
    # The word itself is centred, so a reading that sticks out at one end takes room at both.
    reach = [abs(middle - line.width / 2) * 2 + above.width * RUBY_SIZE for above, middle in readings]
    return _Row(line, readings, max([line.width, *reach]))


def _stretches(rubies: Sequence[Ruby], lang: str) -> tuple[list[Ruby], list[int]]:
    """Split the bare stretches where a line may start, and list those places. Kanji stay with their reading."""
    text = "".join(ruby.base for ruby in rubies)
    allowed = set(Breakable(text, "\N{SOFT HYPHEN}", lang).offsets(Kind.JOINT))
    pieces: list[Ruby] = []
    stops = []
    for ruby, (start, end) in zip(rubies, pairwise([0, *accumulate(len(each.base) for each in rubies)]), strict=True):
        inner = [] if ruby.above else sorted(at for at in allowed if start < at < end)
        for first, last in pairwise([start, *inner, end]):
            if first in allowed:
                stops.append(len(pieces))
            pieces.append(Ruby(text[first:last], ruby.above))
    return pieces, stops


def _balanced(pieces: Sequence[Ruby], stops: Sequence[int], count: int) -> list[Sequence[Ruby]]:
    reach = [0, *accumulate(max(len(base), len(above) * RUBY_SIZE) for base, above in pieces)]

    def cost(cuts: tuple[int, ...]) -> float:
        longest = max(reach[last] - reach[first] for first, last in pairwise([0, *cuts, len(pieces)]))
        # A line that starts with kanji starts with a word; kana there are usually the last word's ending.
        return longest + 1.5 * sum(not pieces[cut].above for cut in cuts)

    cuts = min(combinations(stops, count - 1), key=cost)
    return [pieces[first:last] for first, last in pairwise([0, *cuts, len(pieces)])]


def _drops(rows: Sequence[_Row]) -> list[float]:
    """Measure each baseline down from the first."""
    return [*accumulate((_PITCH if row.readings else _BARE_PITCH for row in rows[1:]), initial=0.0)]


def _depth(rows: Sequence[_Row]) -> float:
    return RUBY_DEPTH + _drops(rows)[-1]


@lru_cache(maxsize=1024)
def fit_ruby(
    rubies: tuple[Ruby, ...], font: Font, small: Font, width: float, height: float, size: float
) -> tuple[Placed, ...]:
    """Fit a word and its readings into a box in mm at up to `size` points. The word comes first."""

    def largest(rows: Sequence[_Row]) -> float:
        return min(size, width / max(row.width for row in rows) / PT, height / _depth(rows) / PT)

    font = font.for_text("".join(ruby.base for ruby in rubies))
    small = small.for_text("".join(ruby.above for ruby in rubies))
    rows = [_row(rubies, font, small)]
    if largest(rows) < size:
        pieces, stops = _stretches(rubies, font.lang)
        for count in range(2, min(3, len(stops) + 1) + 1):
            more = [_row(each, font, small) for each in _balanced(pieces, stops, count)]
            rows = more if largest(more) > largest(rows) * _GAIN_FOR_A_LINE else rows
    size = largest(rows)
    em = size * PT
    lift = (_TOP - 0.9) / 2  # how far the word's own middle lies under the box's
    baselines = [_depth(rows) / 2 - _TOP - drop for drop in _drops(rows)]
    word = Block(
        "".join(ruby.base for ruby in rubies),
        tuple(row.line for row in rows),
        size,
        max(row.line.width for row in rows) * em,
        (_depth(rows) - 2 * lift) * em,
        tuple(baseline + lift for baseline in baselines),
    )
    readings = (
        Placed(
            Block(above.text, (above,), size * RUBY_SIZE, above.width * em * RUBY_SIZE, em * RUBY_SIZE, (0,)),
            (middle - row.line.width / 2) * em,
            (baseline + _RUBY_BASELINE) * em,
        )
        for row, baseline in zip(rows, baselines, strict=True)
        for above, middle in row.readings
    )
    return Placed(word, 0, -lift * em), *readings
