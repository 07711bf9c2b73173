"""Take the arrays and objects out of a program, or out of JSON as people type it. Nothing is run.

Literals are written alike in JavaScript, TypeScript, Python and similar languages, so one small grammar reads them all.
"""

import re
from collections.abc import Iterator
from typing import Any

from printgen.base import limits
from printgen.base.messages import Field, msg, plural
from printgen.inputs.words import tallies
from printgen.inputs.words.formats.file_types import SAVE_AS_TEXT, refusal, too_deep
from printgen.inputs.words.labels import Role, label_key, roles_within
from printgen.inputs.words.notes import Notes

MOST_CHARACTERS = 2_000_000
_TOKEN = r"""(?sx) //[^\n]* | \#[^\n]* | /\*.*?(?:\*/|\Z)
  | (?P<text> \"\"\".*?(?:\"\"\"|\Z) | '''.*?(?:'''|\Z) | `(?:[^`\\]|\\.)*+`?
            | "(?:[^"\\\n]|\\.)*+"? | '(?:[^'\\\n]|\\.)*+'? )
  | (?P<name> (?:[\w$.]|<[\w<>, ]{1,40}>|(?<=\w)\[\])+ ) | (?P<mark> [=!<>]=+ | => | \S )"""
_ESCAPE = r"(?s)\\(?:u\{(10[\da-fA-F]{4}|[\da-fA-F]{1,5})\}|u([\da-fA-F]{4})|x([\da-fA-F]{2})|(.))"
_CLOSERS = {"[": "]", "{": "}", "(": ")"}

Tokens = Iterator[re.Match[str]]


class _Broken(Exception):
    """Holds the place in the text."""


def literals(text: str, name: str, notes: Notes, column: str | None) -> Any:
    """Return the list that a program holds, several joined, or None. Minor ones are left out."""
    if len(text) > MOST_CHARACTERS:
        cause = msg("{name} has more than {limit} characters, the limit for a program.", limit=MOST_CHARACTERS)
        raise refusal(name, cause, SAVE_AS_TEXT)
    try:
        found = list(_assigned((token for token in re.finditer(_TOKEN, text) if token.lastgroup), name))
    except _Broken as error:
        place = error.args[0] or len(text)
        line, offset = text.count("\n", 0, place) + 1, place - text.rfind("\n", 0, place)
        cause = msg("{name} is not valid JSON or JavaScript at line {line}, column {column}.", line=line, column=offset)
        raise refusal(name, cause, msg("Look there for a missing or extra comma, quote or bracket.")) from None
    sized = [(label, value, size) for label, value in found if (size := _size(value))]
    largest = max((size for *_, size in sized), default=0)
    if asked := [value for label, value, _ in sized if label_key(label) == label_key(column or "?")]:
        return {column: asked[0]}
    kept = [each for each in sized if each[2] >= largest / 10]
    kept = [each for each in kept if Role.WORD in roles_within(each[0])] or kept
    labels = {label for label, *_ in kept}
    for label, *_ in sized:
        if label not in labels:
            notes.skip(tallies.OTHER_VALUES.filled(field=Field("column")), label)
    if len(kept) > 1:
        notes.add(
            plural(
                "Joined {count} list of the program; {field} can choose one by its name.",
                "Joined {count} lists of the program; {field} can choose one by its name.",
                len(kept),
                field=Field("column"),
            )
        )
    values = [value for _, value, _ in kept]
    return values[0] if len(values) == 1 else [item for value in values for item in _items(value)] or None


def _items(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _size(value: Any) -> int:
    if isinstance(value, str):
        return len(re.findall(r"[^\s\d.,]+", value)) if not value.isalpha() else 1
    return sum(
        map(_size, [*value, *value.values()] if isinstance(value, dict) and any(value.values()) else value or ())
    )


def _assigned(tokens: Tokens, name: str) -> Iterator[tuple[str, Any]]:
    """Yield each literal that is assigned, exported or returned, with its name."""
    label, expected, typed = "", True, False
    for token in tokens:
        word = token[0]
        if word == "(" and not label:  # a whole program inside a function
            label, expected = word, False
        elif expected and word in _CLOSERS:
            value = _group(tokens, word, 1, name)
            if word != "(" or not isinstance(value, str):  # not require("x")
                yield label, value
            expected = not label  # JSON Lines
        elif word in ")]}" and not label:
            raise _Broken(token.start())
        elif expected and token["text"] and label and len(re.findall(r"[\s,]+", word)) > 7:
            yield label, _text(token)
        elif word in ("=", "default", "return"):
            label, expected, typed = label or word, True, False
        elif not (token["name"] and expected and label):  # on through `new Set(`
            typed = (typed or word == ":") and word not in (";", "const", "let", "var")
            label, expected = word if token["name"] and not typed else label, False
        elif word in ("const", "let", "var", "function", "export", "class", "if", "for"):
            expected = False


def _group(tokens: Tokens, opener: str, depth: int, name: str) -> Any:
    """Read up to the closing bracket. Names and sums count as nothing, and a call as its arguments."""
    if depth > limits.JSON_DEPTH:
        raise too_deep(name)
    items: list[tuple[str | None, Any]] = []
    values: list[Any] = []
    key, last = None, None
    for token in tokens:
        word = token[0]
        if word in (",", ";", ")", "]", "}"):
            if key is not None or values:
                items.append((key, values[0] if len(values) == 1 else None))
            key, values = None, []
            if word == _CLOSERS[opener]:
                if items and all(key is not None for key, _ in items):
                    return without_lost_keys([(key or "", value) for key, value in items])
                return items[0][1] if opener == "(" and len(items) == 1 else [value for _, value in items]
            if word not in ",;":
                raise _Broken(token.start())
        elif word in _CLOSERS:
            inner = _group(tokens, word, depth + 1, name)
            values += [inner] if not values or word != "(" else []  # "cat".trim()
        elif word in (":", "=>", "=") and key is None and last and not last["mark"]:
            key, values = _text(last) if last["text"] else last[0], []
        elif token["text"]:
            if last and last["text"] and opener == "[":
                raise _Broken(token.start())
            values.append(_text(token))
        elif word[0].isdigit():
            values.append(word)
        last = token
    raise _Broken(None)


def _text(token: re.Match[str]) -> str:
    def spelled(escape: re.Match[str]) -> str:
        if code := escape[1] or escape[2] or escape[3]:
            return chr(int(code, 16))
        return {"n": "\n", "r": "\n", "t": "\t", "\n": ""}.get(escape[4], escape[4])

    quote = 3 if token[0][:3] in ('"""', "'''") else 1
    text = token[0][quote:-quote]
    if "\\" not in text:
        return text
    return re.sub(_ESCAPE, spelled, text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def without_lost_keys(pairs: list[tuple[str, Any]]) -> Any:
    """Keep both values of a key that was written twice, by making an object of each pair."""
    merged = dict(pairs)
    return merged if len(merged) == len(pairs) else [{key: value} for key, value in pairs]
