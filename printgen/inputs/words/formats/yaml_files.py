"""Read YAML as plain lists, maps and text. No tag is obeyed, so nothing is run and "no" stays a word."""

import re
import warnings
from collections.abc import Iterator
from typing import Any, NamedTuple

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from printgen.base import limits
from printgen.base.errors import InputError
from printgen.base.messages import msg
from printgen.inputs.words.doubts.signs import NOT_YAML
from printgen.inputs.words.formats.file_types import SAVE_AS_TEXT, refusal, too_deep
from printgen.inputs.words.formats.programs import without_lost_keys
from printgen.inputs.words.notes import Notes

# Room for a kit's 20,000 words as records of four fields. The parser is pure Python, and takes seconds over those.
MOST_CHARACTERS = 3_000_000
MOST_VALUES = 200_000
_MOST_EXPANDED = 5_000_000


class _Node(NamedTuple):
    """A value, with the size and depth that it has once its aliases are written out."""

    value: Any
    size: int = 1
    depth: int = 0


def yaml_value(text: str, name: str, notes: Notes) -> Any:
    """Return the lists and maps of a text, or None if it has none."""
    if len(text) > MOST_VALUES and not any(mark in text for mark in ":[{#&*'"):
        return None  # a plain list, which the reader of text takes at any size, and faster
    if len(text) > MOST_CHARACTERS:
        cause = msg("{name} has more than {limit} characters, the limit for YAML.", limit=MOST_CHARACTERS)
        raise refusal(name, cause, SAVE_AS_TEXT)
    if max(len(re.findall(r"(?m)^ *(?:-|\w+:) ", text)), text.count(",")) > MOST_VALUES:  # before the slow parse
        raise _too_many(name)
    try:
        with warnings.catch_warnings(action="ignore"):
            documents = _children(_events(text, name), {}, 0, name)
    except (YAMLError, AssertionError, KeyError, ValueError, OverflowError) as error:
        if "\n " not in text:  # typed pairs, which read well as plain text
            return None
        mark = getattr(error, "problem_mark", None)
        notes.suspect(NOT_YAML, text.rstrip().split("\n")[: mark.line + 1 if mark else 1][-1])
        return None
    values = [node.value for node in documents if isinstance(node.value, list | dict)]
    return values[0] if len(values) == 1 else values or None


def _events(text: str, name: str) -> Iterator[Any]:
    values = 0
    for event in YAML(typ="base", pure=True).parse(text):
        if (values := values + isinstance(event, events.NodeEvent)) > MOST_VALUES:
            raise _too_many(name)
        yield event


def _too_many(name: str) -> InputError:
    cause = msg("{name} has more than {limit} keys and values, the limit for YAML.", limit=MOST_VALUES)
    return refusal(name, cause, SAVE_AS_TEXT)


def _children(stream: Iterator[Any], anchors: dict[str, _Node], depth: int, name: str) -> list[_Node]:
    nodes, size = [], 0
    for event in stream:
        if isinstance(event, events.CollectionEndEvent):
            break
        if not isinstance(event, events.NodeEvent):
            continue
        if isinstance(event, events.AliasEvent):
            node = anchors[event.anchor]  # an alias inside its own anchor raises KeyError
        elif isinstance(event, events.ScalarEvent):
            node = _Node(None if event.value == "~" else event.value, len(event.value) + 1)
        elif depth == limits.JSON_DEPTH:
            raise too_deep(name)
        else:
            inner = _children(stream, anchors, depth + 1, name)
            values = [each.value for each in inner]
            node = _Node(
                _mapping(values) if isinstance(event, events.MappingStartEvent) else values,
                sum(each.size for each in inner) + 1,
                max((each.depth for each in inner), default=0) + 1,
            )
        size += node.size
        if depth + node.depth > limits.JSON_DEPTH:
            raise too_deep(name)
        if size > _MOST_EXPANDED:
            cause = msg("The aliases in {name} repeat more than {limit} characters.", limit=_MOST_EXPANDED)
            raise refusal(name, cause, msg("Give a plain list of words."))
        if event.anchor:
            anchors[event.anchor] = node
        nodes.append(node)
    return nodes


def _mapping(values: list[Any]) -> Any:
    pairs = [(key, value) for key, value in zip(values[::2], values[1::2], strict=True) if isinstance(key, str)]
    own = without_lost_keys([(key, None if value == "null" else value) for key, value in pairs if key != "<<"])
    merged = dict(pairs).get("<<")
    return merged | own if isinstance(merged, dict) and isinstance(own, dict) else own
