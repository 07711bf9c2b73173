"""Work out from the first lines of a text what separates its columns or its entries."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from printgen.base.messages import Message, msg
from printgen.inputs.words.cells import outside_quotes, split_cells, unquote, without_inner_commas
from printgen.inputs.words.cleaning import NOT_LATIN, is_latin, share
from printgen.inputs.words.labels import role_of

DELIMITERS = {
    "\t": msg("columns separated by tabs"),
    ";": msg("columns separated by semicolons"),
    ",": msg("columns separated by commas"),
    "|": msg("columns separated by bars"),
}

_PART_OF_SPEECH = r"(?:n|v|vt|vi|a|ad|adj|adv|prep|conj|pron|num|art|int|interj|aux|phr|abbr|det|pl|modal)"
_GRAMMAR = rf"\(?\b{_PART_OF_SPEECH}\.|\((?:{_PART_OF_SPEECH}|noun|verb|adjective|adverb)\)|/[^/ ][^/]{{0,60}}/|\[[^\]]"
# What people type between a word and its meaning, and the share of lines that must have it.
_PAIRS = (
    (r" (?:-{1,2}|[–—]) |(?<=\w)—(?=\w)|(?<=\w)[-–] ", msg("columns separated by dashes"), 0.6),
    (r"<?=+>|<?-+>|→|=+", msg("columns separated by equals signs or arrows"), 0.6),
    (r":{2,}|：|:(?!//)(?!(?<=\d:)\d)", msg("columns separated by colons"), 0.6),
    (
        r"(?<![:/])([-/|#~>@%$\\])\1+(?=.)| (?:\.{3,}|…) |(?<=\w) ?[#~] ?(?=\w)",
        msg("columns separated by a repeated mark"),
        0.9,
    ),
    (r"(?<=\S) {3,}", msg("columns separated by spaces"), 0.9),
    (rf" (?={_GRAMMAR})", msg("columns separated by the space before a pronunciation or a part of speech"), 0.7),
)
_IN_TITLES = _PAIRS[0], _PAIRS[2]
_TITLE = r"[A-Z\d]\S*(?:(?: [a-z]{1,4})* [A-Z\d]\S*)*"
_NEARLY_ALL = 0.8
_LATIN = "A-Za-zÀ-ÖØ-öø-ɏ\u1e00-\u1eff"


@dataclass(frozen=True)
class Separator:
    """A way to split lines into columns, and how well it fits."""

    how: Message
    split: Callable[[str], list[str]]
    fit: float
    mark: str | None = None  # the character, if the text is CSV or similar; empty where lines plainly have two parts


def stated_separator(mark: str, one_line: bool) -> Separator:
    """Split at the user's own mark. Meanings have spaces and hyphens too, so only the first of those counts."""

    def split(line: str) -> list[str]:
        if mark in (" ", "-", "(", "[", "（") and not one_line:
            word, found, rest = line.partition(mark)
            return (
                [word, rest.rstrip().removesuffix({"(": ")", "[": "]", "（": "）"}.get(mark, ""))] if found else [word]
            )
        return split_cells(line, mark) if len(mark) == 1 else [unquote(cell) for cell in line.split(mark)]

    return Separator(DELIMITERS.get(mark, msg('columns separated by "{mark}"', mark=mark)), split, 1.0, mark)


def find_separator(lines: list[str], table_expected: bool) -> Separator | None:
    """Return the likeliest separator. A meaning in another script needs none, and may have any inside it."""
    usual = _usual_separator(lines, table_expected)
    if len(lines) > 1 and not all(map(is_latin, lines)) and not (usual and _heads_columns(lines[0], usual.mark or ",")):
        firsts = [usual.split(line)[0] for line in lines] if usual else lines
        if usual and usual.mark == "\t":
            firsts = [re.sub(r"[(（\[<].*", "", first) for first in firsts]
        if sum(len(_split_gloss(first)) > 1 for first in firsts) >= max(2, (0.4 if usual else 0.6) * len(lines)):
            return Separator(msg("columns separated by the change of script"), _split_gloss, 1.0, "")
    return usual


def _split_gloss(line: str) -> list[str]:
    """Split "otter n.水獭", "otter-выдра" and "猫 cat" where the meaning starts, with its brackets and grammar."""
    start = re.search(f"[{_LATIN}]{{2}}|[{_LATIN}](?=[ '’-])|[{NOT_LATIN}]", line)
    other = (
        f"[{NOT_LATIN}]" if start and is_latin(start[0]) else rf"(?<![\[{_LATIN}])[{_LATIN}](?:[a-zà-ǜ]|(?<=\s.))|\t"
    )
    change = start and re.compile(other).search(line, start.end(), 300)
    if not start or not change or (line[: change.start()].endswith("[") and not is_latin(start[0])):
        return split_pair(line)
    word = line[: change.start()]
    if is_latin(start[0]):
        word = re.split(rf"(?<=\S)\s+(?={_GRAMMAR})|(?<=\w)(?=\[)|\t", word, maxsplit=1)[0]
    word = re.sub(r"[(（\[【<〈][^)）\]】>〉]*$|\s\d[.)]\s?$|\.\.+$", "", word).rstrip(
        "-–—~～〜:：=,，;；|/>→…“‘「*# \t\u3000"
    )
    word += "**" * (word.count("**") == 1)
    meaning = line[len(word) :].lstrip("-–—:：=,，;；|>→# \t")
    return [word, meaning] if word else [line]


def _usual_separator(lines: list[str], table_expected: bool) -> Separator | None:
    """Return the separator that splits the lines most evenly. Of equals, the one least usual in words wins."""
    bare = [outside_quotes(line) for line in lines]
    tab, semicolon, comma, bar = (_delimiter(lines, mark) for mark in DELIMITERS)
    otherwise_headed = "\t" not in lines[0] and any(_heads_columns(lines[0], mark) for mark in ",;")
    if tab and not otherwise_headed and any("\t" in line.strip() for line in lines):  # not mere indents
        return tab
    if not any("," in without_inner_commas(line) for line in lines):
        comma = None
    pair = _pair(bare)
    if bar and not _bars_are_columns(lines, table_expected):
        bar = None
    if comma and not pair and not semicolon and not bar:
        return comma
    # "cat,a pet: furry" is CSV; "go, went, gone: aller" and "cat: chat,minou" are not.
    csv_first = sum(bool(re.match(r"[^:=–—;|]*?,\S", line)) and " - " not in line.partition(",")[0] for line in bare)
    pair_first = sum(bool(re.match(r"[^;|]*?(?:: | [-–—=] )", line)) for line in bare)
    ranked = [semicolon, pair, comma, bar]
    if pair_first >= 0.8 * len(bare):
        ranked = [pair, semicolon, comma, bar]
    if csv_first >= 0.8 * len(bare) and not semicolon:
        ranked = [comma, pair, bar]
    if bar and (sum(" | " in line for line in lines) >= len(lines) / 2 or _heads_columns(lines[0], "|")):
        ranked.insert(0, bar)
    fitting = [separator for separator in ranked if separator]
    best = max((separator.fit for separator in fitting), default=0)
    return next((separator for separator in fitting if separator.fit >= best - 0.1), None)


def _delimiter(lines: list[str], mark: str) -> Separator | None:
    split = partial(split_cells, separator=mark)
    if mark == "," and _is_comma_then_text(lines):
        return Separator(DELIMITERS[","], lambda line: line.split(",", 1), 1.0, "")
    widths = [len(split(line)) for line in lines]
    first = next((index for index, width in enumerate(widths) if width > 1), None)
    if first is None:
        return None
    headed = _heads_columns(lines[first], mark)
    if headed or first <= min(3, len(widths) - first - 2):
        widths = widths[first:]  # what stands above is a title
    split_share = sum(width > 1 for width in widths) / len(widths)
    if split_share < 0.6 and not (headed and first < 10) and not (mark == "\t" and split_share >= 0.3):
        return None
    even_share = Counter(width for width in widths if width > 1).most_common(1)[0][1] / len(widths)
    return Separator(DELIMITERS[mark], split, 1.0 if headed else (3 * split_share + even_share) / 4, mark)


def _is_comma_then_text(lines: list[str]) -> bool:
    """Recognise Quizlet's "temps,time, weather": the program's comma has no space after it, and a person's has."""
    exact = all(re.fullmatch(r'[^,;"\t]+,[^ ,"](?:[^,\t]|, )*', line) for line in lines)
    return exact and len(lines) > 1 and any(", " in line for line in lines)


def _heads_columns(line: str, mark: str) -> bool:
    labels = [label for cell in split_cells(line, mark)[:50] if (label := cell.strip())]
    known = sum(len(label) > 1 and role_of(label) is not None for label in labels)
    return known >= 2 and known >= len(labels) / 2


def _bars_are_columns(lines: list[str], table_expected: bool) -> bool:
    """A bar inside a word marks a break (Donau|dampf|schiff), so it takes more than bars to make a table."""
    if any(_heads_columns(line, "|") for line in lines[:3]):
        return True
    barred = [cells for line in lines if len(cells := line.split("|")) > 1]
    odd = sum(any(not _is_break(*pair) for pair in pairwise(cells)) for cells in barred)
    table_expected |= sum(" " in cells[-1] for cells in barred) >= max(2, len(barred) / 5)
    return odd >= len(barred) / 2 or (table_expected and len(barred) >= 0.9 * len(lines))


def _is_break(before: str, after: str) -> bool:
    """Tell whether the text on both sides of a bar could be one word."""
    left, right = before[-1:], after[:1]
    same_script = left.isalpha() and right.isalpha() and (left > "\u036f") == (right > "\u036f")
    rest = re.split(r"[,;:=]| [-–—] ", after, maxsplit=1)[0]
    return same_script and not (left.islower() and right.isupper()) and rest.count(" ") < 2


def _pair(lines: list[str]) -> Separator | None:
    """Find what stands between each word and its meaning. Of two that every line has, the earlier wins."""
    if len(lines) < 2:
        return None
    patterns = list(_PAIRS)
    if len({line.rpartition(" ")[0] for line in lines}) >= max(20, 0.9 * len(lines)):
        patterns.append((r"(?<![,;|]) (?=\d+$)", msg("columns separated by the space before a count"), 0.98))
    found = []
    for pattern, how, needed in patterns:
        starts = [match.start() for match in map(re.compile(pattern).search, lines) if match and match.start()]
        if len(starts) >= max(2, needed * len(lines)):
            found.append((len(starts) / len(lines), sum(starts) / len(starts), pattern, how))
    if not found:
        return None
    best = max(fit for fit, *_ in found)
    fit, _, pattern, how = min((each for each in found if each[0] >= best - 0.1), key=lambda each: each[1])
    split = partial(split_pair, usual=re.compile(pattern))
    pairs = [cells for cells in map(split, lines) if len(cells) > 1]
    # "Alien: Romulus" and "Queen - Killer Queen" are titles, so those are left whole and doubted.
    titles = (
        share(lambda cells: re.fullmatch(_TITLE, cells[1].strip()), pairs) > 0.7 and (pattern, how, 0.6) in _IN_TITLES
    )
    if titles and share(lambda cells: any(" " in cell.strip() for cell in cells), pairs) >= 0.25:
        return None
    return Separator(how, split, fit) if len(pairs) >= _NEARLY_ALL * (len(lines) - 1) else None


def split_pair(line: str, usual: re.Pattern[str] | None = None) -> list[str]:
    """Split a line in two at the usual separator or, as typists slip, at any other."""
    match = (usual and usual.search(line)) or re.search(r" [-–—=] |: |\t", line)
    if not match:
        return [unquote(line)]
    word, meaning = line[: match.start()], line[match.end() :]
    if word.startswith("**") and meaning.startswith("**") and word.count("**") == 1:  # **word:** meaning
        word, meaning = word + "**", meaning[2:]
    return [unquote(word), unquote(meaning)]
