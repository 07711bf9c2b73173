"""Take the comments, headings, rules, bullets, numbers and remarks out of a typed or pasted list."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, pairwise

from printgen.inputs.words import tallies
from printgen.inputs.words.cells import Line
from printgen.inputs.words.cleaning import DATE, SECTION, is_sentence, share
from printgen.inputs.words.doubts.signs import HEADING, LEFT_OUT
from printgen.inputs.words.notes import Notes

# U+F0A7 and U+F0B7 are the bullets that Word puts on the clipboard.
_BULLET = r"(?:[-*+–—>]\s+(?:\[[ xX]\]\s+)?|[•◦▪▫‣⁃·●○■□☐☑☒✓✔►▶➤➢・\uf0a7\uf0b7]\ufe0f?\s*|o\t){1,9}"
_TIGHT_BULLET = r"[-*–](?=[^\W\d])(?!.*\*$)"
_NUMBER = r"(?:\(?\d{1,7}(?:\\?[.):]\)?| [-–])\s+|\d{1,7}[.)、．）](?=[^\W\d]))"
_LETTER = r"\(?[a-z][.)]\s+"
_BARE_NUMBER = r"\d{1,7}(?: +|[-–:]|(?!st|nd|rd|th)(?=\w\w|[a-z]))(?=[^\W\d])"
_MEANING = r" [-–—=] |: |\t|, "
_RULE = r"(?:[-=*_~] ?){3}[-=*_~ ]*|(?:```|~~~)\w*"
_COMMENT = r"//|<!--|#(?:$|[# ](?! *[,;|\t])|\d+[-.]\d+$)"
_HEADING = r"[^\t;|]*[:：]\**|([-=*~])\1\1.*"
_LABEL = r"(?:[^\w\s*]{1,3} ?)?\*\*[^*]+\*\*(?: ?\([^()]*\)| ?[^\w\s]{1,3})?|__[^_]+__|\[[^\[\]]+\]|【[^【】]+】"
_SECTION = rf"{DATE}|{SECTION}(?: ?[-–:：(] ?[^\t,;]*)?"


@dataclass(frozen=True)
class Outline:
    """How one file marks its lines. A marker counts only if most lines have it, so "1. FC Köln" keeps its number."""

    marker: re.Pattern[str]
    is_marked: bool  # a bulleted or numbered list
    heading: re.Pattern[str]
    has_remarks: bool  # sentences are so few that one with a blank line beside it is no entry


def find_outline(lines: list[str]) -> Outline:
    """Work out a file's markers from its first lines."""

    def having(pattern: str, among: list[str]) -> float:
        return share(re.compile(pattern).match, among)

    headings = [pattern for pattern in (_HEADING, _LABEL) if having(f"(?:{pattern})$", lines) <= 0.6]
    headings += [_SECTION] * (having(f"(?:{_SECTION})$", lines) <= 0.25)
    heading = "|".join(headings) or "$^"
    if having(r".*,\S", lines) >= 0.3:  # a row of CSV may well end in a colon
        heading = f"(?!.*,)(?:{heading})"
    items = [line for line in lines if not re.match(f"{_COMMENT}|(?:{heading}|{_RULE})$", line)]

    markers = [_BULLET]
    if having(_NUMBER, items) >= 0.5 or _counting(items, _NUMBER) >= 2 or _counting(items[:2], _NUMBER):
        markers.append(_NUMBER)
    if _counting(items, _BARE_NUMBER) >= max(2, 0.6 * len(items)):
        markers.append(_BARE_NUMBER)
    markers += [pattern for pattern in (_TIGHT_BULLET, _LETTER) if having(pattern, items) >= 0.8]
    marker = r"\s*(?:" + "|".join(markers) + ")"
    plain = [line for line in items if not _is_remark(line)]
    has_remarks = len(items) - len(plain) <= min(4, len(" ".join(plain).split()) / 2)
    is_marked = having(marker, plain if has_remarks else items) >= 0.5
    return Outline(re.compile(marker), is_marked, re.compile(heading), has_remarks)


def _is_remark(line: str) -> bool:
    """Recognise the likes of "Here you go!", but not a title, or a sentence with its translation."""
    ends = re.search(r"[^\W\dA-Z]{2}[.!?。！？][^\w(]{0,6}$", line[-10:]) and not re.search(r"\t|;|=|,\S", line)
    return bool(ends and (is_sentence(line) or re.match(r"\W*[A-Z].*? [a-z]|\w+!", line[:100])))


def one_level(text: str, notes: Notes) -> str:
    """Of a list with two levels, keep the words: those under their groups' names, or those above their explanations."""
    item = rf"(?:{_BULLET}|{_NUMBER})\S.*"
    outer, inner = re.compile(rf"(?m)^{item}"), re.compile(rf"(?m)^(?: {{2,20}}|\t{{1,5}}){item}")
    parents, children = outer.findall(text[:20_000]), inner.findall(text[:20_000])
    groups = re.findall(rf"{outer.pattern}\n\n?{inner.pattern[4:]}", text[:20_000]) if children else []
    if len(groups) < max(2, 0.8 * len(parents)):
        return text
    explaining = sum(": " in child or len(child.split()) > 4 for child in children) >= len(children) / 2
    dropped = inner if explaining or len(children) < 1.5 * len(groups) else outer

    def skipped(line: re.Match[str]) -> str:
        notes.skip(tallies.OUTSIDE_LIST, line[0])
        return ""

    return dropped.sub(skipped, text)


def _counting(lines: list[str], pattern: str) -> int:
    """Count the lines whose number is one more than the last line's."""
    numbers = [int(re.sub(r"\D", "", match[0])) for match in map(re.compile(pattern).match, lines) if match]
    return sum(after == before + 1 for before, after in pairwise(numbers))


def items_of(lines: Iterable[Line], outline: Outline, notes: Notes) -> Iterator[Line]:
    """Yield the lines that hold entries, without their bullets or numbers."""
    is_marked = outline.is_marked
    unmarked: list[Line] = []  # short lines since the last item: headings if the list goes on, or else added words
    titles: list[str] = []  # Markdown's headings, which are the words if each has one line of meaning
    last = last_item = under_items = items = count = 0
    for (number, line), (next_number, next_line) in pairwise(chain(lines, [(0, "")])):
        opens = not last or number > last + 1
        underlined = next_line[:3] == "===" and next_number == number + 1 and not next_line.strip("=")
        if opens and next_line[:4] == "----" and next_number == number + 1 and line.isalpha() and not is_marked:
            notes.suspect(HEADING, line)  # unless the dashes only part the entries
        set_apart = opens and next_number != number + 1
        last, count = number, count + 1
        if not (is_marked or underlined) and line.isalpha():
            yield number, line
        elif re.fullmatch(_RULE, line):
            continue
        elif underlined or re.match(_COMMENT, line) or (line[:2] == "> " and not is_marked and is_sentence(line)):
            notes.skip(tallies.HEADINGS, line)
            titles += [line] * (line.startswith("##") and line.count(" ") < 4)
        elif marker := outline.marker.match(line):
            under_items += bool(unmarked) and unmarked[0][0] == last_item + 1 and items > 0
            _skip_between(unmarked, last_item if items >= 2 * under_items else -1, notes)
            unmarked, last_item, items = [], number, items + 1
            if line.endswith((":", "：", ":**")):
                notes.skip(tallies.HEADINGS, line[marker.end() :])
            elif item := line[marker.end() :]:
                yield number, item
        elif outline.heading.fullmatch(line):
            notes.skip(tallies.HEADINGS, line)
        elif not is_marked and not (outline.has_remarks and set_apart and _is_remark(line)):
            yield number, line
        elif line[0] == "|":  # a table beside the list
            notes.suspect(LEFT_OUT, line)
        elif (
            not is_marked
            or re.search(r"[.!?。！][^\w(]{0,6}$", line[-8:])
            or len(re.split(_MEANING, line)[0].split()) > 4
        ):
            notes.skip(tallies.OUTSIDE_LIST, line)
        else:
            unmarked.append((number, line))
    if unmarked and under_items > items / 3:  # each item has a line of explanation
        _skip_between([unmarked.pop(0)], -1, notes)
    notes.suspect(LEFT_OUT, *(titles if len(titles) >= max(4, count / 5) else ()))
    yield from unmarked


def _skip_between(lines: list[Line], last_item: int, notes: Notes) -> None:
    """One line above some items is their heading. Several, or one right under an item, may be words."""
    for number, line in lines:
        if (last_item > 0 and (len(lines) > 1 or number == last_item + 1)) or len(lines) > 3:
            notes.suspect(LEFT_OUT, line)
        else:
            notes.skip(tallies.OUTSIDE_LIST, line)
