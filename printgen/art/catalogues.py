"""Read the printed lines of a language from its PO file in data/text.

Babel reads the page's PO files, but importing it would slow every kit. The tests check that the two read alike.
"""

import json
import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

from printgen.base.resources import DATA

FOLDER = DATA / "text"
ENGLISH = "en"  # its file is the template of the others, and has no translations

_FIELD = re.compile(r'^(msg\w+)(?:\[\d+\])? "(.*)"', re.MULTILINE)


class Plural(NamedTuple):
    """The forms of a line that counts something, and the rule that picks one for a count."""

    forms: tuple[str, ...]
    rule: Callable[[int], int]


Line = str | Plural


@cache
def catalogue(lang: str) -> Mapping[str, Line]:
    """Give a language's lines by their names, without those that are empty or marked as fuzzy."""
    text = (FOLDER / f"{lang}.po").read_text(encoding="utf-8")
    header, *entries = re.sub(r'"[ \t]*\n"', "", text).split("\n\n")  # a long string goes on in the next line
    rule = _english_rule if lang == ENGLISH else _rule(header)
    lines: dict[str, Line] = {}
    for entry in entries:
        fields = [(name, json.loads(f'"{value}"') if "\\" in value else value) for name, value in _FIELD.findall(entry)]
        forms = [value for name, value in fields if name.startswith("msgid" if lang == ENGLISH else "msgstr")]
        if forms and all(forms) and not re.search("^#,.*fuzzy", entry, re.MULTILINE):
            lines[dict(fields)["msgctxt"]] = Plural(tuple(forms), rule) if "msgid_plural" in dict(fields) else forms[0]
    return lines


def forms_of(line: Line) -> tuple[str, ...]:
    return (line,) if isinstance(line, str) else line.forms


def _english_rule(count: int) -> int:
    return int(count != 1)


def _rule(header: str) -> Callable[[int], int]:
    from gettext import c2py

    return c2py(re.findall(r"\bplural=([^;\\]+)", header)[0])
