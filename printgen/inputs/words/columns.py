"""Choose the column that holds the words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from printgen.base import limits
from printgen.base.errors import InputError
from printgen.base.messages import Message, Names, did_you_mean, msg, some_of
from printgen.inputs.words.cleaning import clean, excerpt
from printgen.inputs.words.formats.markup import split_furigana
from printgen.inputs.words.headers import filled, is_number
from printgen.inputs.words.labels import Role, label_key, names_language, role_of
from printgen.inputs.words.model import Column
from printgen.inputs.words.rows import MOST_COLUMNS, Row, Table

_CELLS_JUDGED = 60
_ROLE_SCORES = {Role.WORD: 3.0, Role.MAYBE_WORD: 0.2, Role.MEANING: -1.5, Role.OTHER: -2.0}
# Addresses, file names, identifiers, phonetic spellings and codes such as A1 or B1.01.007.
_NOT_A_WORD = (
    r"^\w+://|^www\.|\w@\w|\.(?:jpe?g|png|gif|svg|mp3|wav|ogg)$|[^\W_](?:::|_)[^\W_]|^[/\[].*[/\]]$"
    r"|^[A-Za-z-]{0,4}\d+$|^\S*\d[-.]\d+[-.]\d+$|^\S{1,6}[-.]0\d+$"
)


@dataclass(frozen=True)
class Profile:
    """A column, and how well its first rows would do as cards."""

    column: Column
    wordlike: float  # share of cells that could be printed, less for phrases and much less for sentences
    cells: int
    different: int
    texts: Sequence[str]  # its first cells


def profiles(table: Table, headers: Sequence[str], body: list[Row]) -> list[Profile]:
    """Describe each column that has a header or a cell."""
    width = min(max([len(headers), *(len(cells) for _, cells in body)]), MOST_COLUMNS)
    found = []
    for index in range(width):
        cells = filled([row[index] for _, row in body if index < len(row)])
        texts = [split_furigana(clean(table.without_markup(cell[:1000])))[0] for cell in cells[:_CELLS_JUDGED]]
        header = headers[index] if index < len(headers) else ""
        if cells or header:
            samples = tuple(excerpt(text) for text in dict.fromkeys(texts) if text)[:3]
            wordlike = 0 if index in table.bookkeeping else sum(map(_wordlike, texts)) / max(len(texts), 1)
            column = Column(index + 1, header or None, samples)
            found.append(Profile(column, wordlike, len(cells), len(set(cells)), texts))
    return found


def _wordlike(text: str) -> float:
    if not text or len(text) > limits.ENTRY_CHARACTERS or is_number(text) or re.search(_NOT_A_WORD, text):
        return 0
    if not any(map(str.isalpha, text)):
        return 0.4  # an emoji makes a card, but the word beside it makes a better one
    words = text.count(" ") + 1
    return 1 if words <= 3 else 0.7 if words <= 5 else 0.3


def likeliest(candidates: list[Profile], lang: str | None) -> Profile:
    """Prefer a header that says so, then short and varied text, then the column further left."""
    most = max(profile.different for profile in candidates) or 1

    def score(profile: Profile) -> float:
        header = profile.column.header or ""
        role = role_of(header)
        said = _ROLE_SCORES.get(role, 0) if role else 0
        if role is Role.WORD and profile.different and not profile.wordlike:
            said = 1  # "words" may be a count, or a list of years
        if role is not Role.OTHER and names_language(header, lang):
            said += 2.5
        variety = min(profile.different / most / 0.7, 1)
        if profile.different >= max(20, 0.9 * profile.cells, most / 6):
            variety = 1  # in JSON, each word may have several clues or senses beside it
        return said + 3 * min(profile.wordlike, 0.7) + 2 * variety

    best = max(map(score, candidates))
    return next(profile for profile in candidates if score(profile) >= best - 0.15)


def is_grid(body: list[Row], found: list[Profile]) -> bool:
    """Tell rows of unrelated words, such as a board, from a table whose columns mean something."""
    if len(found) < 2 or any(profile.column.header for profile in found):
        return False
    if len(body) == 1:
        return True
    widths = [len(filled(cells)) for _, cells in body]
    alike = all(profile.wordlike >= 0.8 for profile in found[:5])
    varied = sum(profile.different for profile in found) >= 0.85 * sum(min(width, MOST_COLUMNS) for width in widths)
    return alike and varied and sum(width >= 5 for width in widths) >= len(widths) / 2


def named_column(wanted: str, found: list[Profile], name: str, setting: str) -> Profile:
    """Find the column that the user gave by header or by number."""
    wanted = wanted.strip()
    headed = [(profile, header) for profile in found if (header := profile.column.header)]
    matches = (
        [profile for profile in found if str(profile.column.number) == wanted]
        or [profile for profile, header in headed if header == wanted]
        or [profile for profile, header in headed if label_key(header) == label_key(wanted)]
        or [profile for profile, header in headed if wanted in header.split(".")]  # a step of a JSON path
        or [profile for profile in found[:26] if chr(ord("A") + profile.column.number - 1) == wanted]
    )
    if len(matches) == 1:
        return matches[0]
    if matches:
        cause = msg('{name} has several columns called "{column}".', name=name, column=wanted)
        raise InputError(cause, msg("Give a number: {columns}.", columns=describe(matches)), setting=setting)
    raise InputError(
        msg('{name} has no column "{column}".', name=name, column=excerpt(wanted)),
        did_you_mean(wanted, (header for _, header in headed)) + msg("It has: {names}.", names=describe(found)),
        setting=setting,
    )


def describe(found: list[Profile]) -> Names:
    """List columns by number, with their header and first cell."""
    names: list[Message | int] = []
    for number, header, samples in (profile.column for profile in found):
        name = msg('{number} "{header}"', number=number, header=excerpt(header)) if header else number
        names.append(msg("{column} ({cell})", column=name, cell=samples[0]) if samples else name)
    return some_of(names, 6)
