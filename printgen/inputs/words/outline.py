"""Strip a typed or pasted list of its furniture: comments, headings, rules, bullets, numbers and chatter."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, pairwise

from printgen.inputs.words.cells import Line
from printgen.inputs.words.notes import Notes

# U+F0A7 and U+F0B7 are the bullets that Word puts on the clipboard.
_BULLET = r"(?:[-*+–—>]\s+(?:\[[ xX]\]\s+)?|[•◦▪▫‣⁃·●○■□☐☑☒✓✔►▶➤➢・\uf0a7\uf0b7]\ufe0f?\s*|o\t)+"
_TIGHT_BULLET = r"[-*–](?=[^\W\d])(?!.*\*$)"
_NUMBER = r"(?:\(?\d{1,7}(?:\\?[.):]\)?| [-–])\s+|\d{1,7}[.)、．）](?=[^\W\d]))"
_LETTER = r"\(?[a-z][.)]\s+"
_BARE_NUMBER = r"\d{1,7} +(?=[^\W\d])"
_RULE = r"(?:[-=*_~] ?){3,200}|(?:```|~~~)\w*"
_COMMENT = r"//|<!--|#(?:$|[# ](?! *[,;|\t]))"
_TIGHT_COMMENT = r"#[^\d\s,;|]"
_HEADING = r"[^\t;|]*[:：]\**|([-=*~])\1\1.*"
_LABEL = r"\*\*[^*]+\*\*|__[^_]+__|\[[^\[\]]+\]"


@dataclass(frozen=True)
class Outline:
    """The habits of one file. Each is a habit only if most lines share it, so "1. FC Köln" keeps its number."""

    marker: re.Pattern[str]
    marked_share: float
    comment: re.Pattern[str]
    heading: re.Pattern[str]

    @property
    def is_marked(self) -> bool:
        """Tell whether this is a bulleted or numbered list."""
        return self.marked_share >= 0.5


def find_outline(lines: list[str]) -> Outline:
    """Work out the habits of a file from its first lines."""

    def share(pattern: str, among: list[str]) -> float:
        return sum(map(bool, map(re.compile(pattern).match, among))) / max(len(among), 1)

    comment = _COMMENT if share(_TIGHT_COMMENT, lines) > 0.8 else f"{_COMMENT}|{_TIGHT_COMMENT}"  # hashtags
    headings = [pattern for pattern in (_HEADING, _LABEL) if share(f"(?:{pattern})$", lines) <= 0.6]
    heading = "|".join(headings) or "$^"
    if share(r".*,\S", lines) >= 0.3:  # a row of CSV may well end in a colon
        heading = f"(?!.*,)(?:{heading})"
    items = [line for line in lines if not re.match(f"{comment}|(?:{heading}|{_RULE})$", line)]

    markers = [_BULLET]
    if share(_NUMBER, items) >= 0.5 or _counting(items, _NUMBER) >= 2:
        markers.append(_NUMBER)
    if _counting(items, _BARE_NUMBER) >= max(2, 0.6 * len(items)):
        markers.append(_BARE_NUMBER)
    markers += [pattern for pattern in (_TIGHT_BULLET, _LETTER) if share(pattern, items) >= 0.8]
    marker = r"\s*(?:" + "|".join(markers) + ")"
    return Outline(re.compile(marker), share(marker, items), re.compile(comment), re.compile(heading))


def _counting(lines: list[str], pattern: str) -> int:
    """Count the lines whose number is one more than the last line's."""
    numbers = [int(re.sub(r"\D", "", match[0])) for match in map(re.compile(pattern).match, lines) if match]
    return sum(after == before + 1 for before, after in pairwise(numbers))


def items_of(lines: Iterable[Line], outline: Outline, notes: Notes) -> Iterator[Line]:
    """Yield the lines that hold entries, without their bullets or numbers."""
    is_marked = outline.is_marked
    for (number, line), (next_number, next_line) in pairwise(chain(lines, [(0, "")])):
        underlined = next_line[:3] == "===" and next_number == number + 1 and not next_line.strip("=")
        if not (is_marked or underlined) and line[0].isalpha() and line[-1].isalnum() and line[1:2] != "\t":
            yield number, line
        elif re.fullmatch(_RULE, line):
            continue
        elif underlined or outline.comment.match(line):
            notes.tally("Skipped {} of comments or headings", "line", line)
        elif marker := outline.marker.match(line):
            if item := line[marker.end() :]:
                yield from _unless_heading(number, item, line[-1] in ":：" or line.endswith(":**"), notes)
        elif is_marked and (outline.marked_share >= 0.7 or line.count(" ") >= 3 or line[-1] in ".!?"):
            notes.tally("Skipped {} outside the bulleted or numbered list", "line", line)
        else:
            yield from _unless_heading(number, line, bool(outline.heading.fullmatch(line)), notes)


def _unless_heading(number: int, line: str, is_heading: bool, notes: Notes) -> Iterator[Line]:
    if is_heading:
        notes.tally("Skipped {} of comments or headings", "line", line)
    else:
        yield number, line
