"""Split text into lines and cells, minding the quotes of CSV.

The `csv` module lets a stray quote swallow the rest of the file, and typed lists are full of stray quotes. Here a
quote counts only where it opens a cell and its partner closes that cell.
"""

import io
import re
from collections.abc import Iterator

from printgen.inputs.words.cleaning import without_invisibles

Line = tuple[int, str]  # its number in the file, and its text

_QUOTED = r'"[^"]*(?:""[^"]*){0,5000}"'
_WITHIN_CELL = "\r"  # stands for a line break inside a cell, once all real line ends are "\n"


def tidy_text(text: str) -> str:
    """Make every kind of line end a line feed, and drop invisible characters that would hide a line's shape."""
    for ending in ("\r\r\n", "\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029"):
        text = text.replace(ending, "\n")
    return without_invisibles(text).replace("\xa0", " ").replace("\u202f", " ")


def lines_of(text: str, longer_than: int = 0) -> Iterator[Line]:
    """Yield the lines that are not blank. One with a quoted cell runs on to that cell's end."""
    if '"' in text:
        cell = rf"(?<![^\n\t;,|]) *{_QUOTED} *(?![^\n\t;,|])"
        text = re.sub(cell, lambda match: match[0].replace("\n", _WITHIN_CELL), text)
    number = 0
    for line in io.StringIO(text, newline="\n"):
        number += 1
        if len(line) > longer_than and not line.isspace():
            yield number, line.strip(" \n")
        if _WITHIN_CELL in line:
            number += line.count(_WITHIN_CELL)


def split_cells(line: str, separator: str) -> list[str]:
    """Split a line at a one-character separator, and unquote its cells."""
    if '"' not in line:
        return line.split(separator)
    mark = re.escape(separator)
    return [unquote(cell) for cell in re.findall(rf"( *{_QUOTED} *|[^{mark}]*){mark}", line + separator)]


def unquote(cell: str) -> str:
    """Take off the quotes around a whole cell."""
    if '"' not in cell:
        return cell
    if re.fullmatch(_QUOTED, bare := cell.strip(" ")):
        cell = bare[1:-1].replace('""', '"')
    return cell.replace(_WITHIN_CELL, "\n")


def without_inner_commas(line: str) -> str:
    """Drop the punctuation that belongs to an entry: in quotes, in brackets, in 20,000 and in Catalan l·l."""
    return re.sub(r"\([^()]*\)|(?<=\d),(?=\d{3}\b)|(?<=\w)·(?=\w)", "", outside_quotes(line))


def outside_quotes(line: str) -> str:
    """Blank out quoted passages, whose punctuation says nothing about the layout."""
    return re.sub(_QUOTED, '"x"', line) if '"' in line else line
