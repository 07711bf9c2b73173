"""Make a table of JSON, or of the same shapes from YAML or a program, with a column for each key that holds text."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from printgen.base import limits
from printgen.base.messages import msg
from printgen.inputs.words.formats.file_types import refusal, too_deep
from printgen.inputs.words.formats.programs import without_lost_keys
from printgen.inputs.words.labels import Role, label_key, role_of
from printgen.inputs.words.model import Reading
from printgen.inputs.words.rows import ITEM, MOST_COLUMNS, Table

Path = tuple[str, ...]
Record = dict[Path, str]

MOST_CONTAINERS = 1_000_000


def json_value(text: str, name: str) -> Any:
    """Return one JSON value, or a list of those on each line. Return None if the text is not strictly JSON."""
    _check_brackets(text, name)
    # Numbers stay as they were written.
    decoder = json.JSONDecoder(
        parse_int=str, parse_float=str, parse_constant=lambda _: None, strict=False, object_pairs_hook=without_lost_keys
    )
    values = []
    end = 0
    try:
        while start := re.compile(r"\S").search(text, end):
            value, end = decoder.raw_decode(text, start.start())
            values.append(value)
    except json.JSONDecodeError:
        return None
    return values[0] if len(values) == 1 else values


def nested_contents(value: Any, kind: str | None, name: str, reading: Reading) -> Table | str:
    """Read an array of words or of rows, or objects at any depth. Return a list that was typed in as one text.

    `kind` is "JSON" or "YAML", or None for a program.
    """
    if isinstance(value, str):
        return value
    for key, item in value.items() if isinstance(value, dict) and len(value) < 10 else ():
        named = label_key(key) == label_key(reading.column) if reading.column else role_of(key) is Role.WORD
        if named and isinstance(item, str) and len(re.findall(r"[\s,]+", item[:1000])) > 3:
            return item
    while isinstance(value, dict) and len(value) == 1 and _is_rows(only := next(iter(value.values()))):
        value = only
    if isinstance(value, list) and all(map(_is_text, value)):
        items = ((n, (item or "",)) for n, item in enumerate(value, 1))
        long = ((n, (item,)) for n, item in enumerate(value, 1) if item and len(item) > limits.ENTRY_CHARACTERS)
        how = msg("{format} array", format=kind) if kind else msg("program array")
        return Table(how, items, long, place=ITEM, headers=())
    if _is_rows(value):
        how = msg("{format} rows", format=kind) if kind else msg("program rows")
        return Table(how, ((n, [cell or "" for cell in row]) for n, row in enumerate(value, 1)), place=ITEM)

    walk = _Walk(reading)
    walk.visit(value, (), walk.new_record(), is_record=None)
    records = [record for record in walk.records if record]
    counts = Counter(path for record in records for path in record)
    if len(counts) > MOST_COLUMNS:
        cause = msg("{name} has more than {limit} different keys.", limit=MOST_COLUMNS)
        raise refusal(name, cause, msg("Give an array of words instead."))
    rows = ((n, [record.get(path, "") for path in counts]) for n, record in enumerate(records, 1))
    how = msg("{format} objects", format=kind) if kind else msg("program objects")
    return Table(how, rows, place=ITEM, headers=_headers(counts), nested=True)


def _check_brackets(text: str, name: str) -> None:
    """Refuse more arrays and objects than fit in memory, or deeper ones than the limit, before any is built."""
    outside_strings = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2]).encode("ascii", "ignore")
    others = bytes(set(range(256)) - set(b"[]{}"))
    brackets = outside_strings.translate(bytes.maketrans(b"{}", b"[]"), others)
    brackets += b"]" * (brackets.count(b"[") - brackets.count(b"]"))
    containers = brackets.count(b"[")
    for _ in range(limits.JSON_DEPTH):  # each round peels off the innermost level
        brackets = brackets.replace(b"[]", b"")
    if b"[]" in brackets:
        raise too_deep(name)
    if containers > MOST_CONTAINERS:
        cause = msg("{name} has more than {limit} arrays and objects.", limit=MOST_CONTAINERS)
        raise refusal(name, cause, msg("Give an array of words instead."))


def _is_text(value: object) -> bool:
    return value is None or isinstance(value, str)


def _is_rows(value: object) -> bool:
    """Recognise arrays of one length, as opposed to groups of words."""
    if not isinstance(value, list) or not all(isinstance(row, list) and all(map(_is_text, row)) for row in value):
        return False
    return len({len(row) for row in value}) == 1


def _headers(counts: Counter[Path]) -> list[str]:
    """Name each column by its own key or, unless it holds most of what has that key, by its whole path."""
    by_key: Counter[Path] = Counter()
    for path, count in counts.items():
        by_key[path[-1:]] += count
    return [
        "".join(path[-1:]) if count > 0.6 * by_key[path[-1:]] else "." + ".".join(path)
        for path, count in counts.items()
    ]


def _share_keys(values: list[Any]) -> bool | None:
    """Tell whether objects side by side are records of one kind. One object alone does not tell."""
    objects = [value for value in values[:20] if isinstance(value, dict)]
    if len(objects) < 2:
        return None
    uses = Counter(key for each in objects for key in each)
    return sum(count for count in uses.values() if count > 1) >= uses.total() / 2


class _Walk:
    """Flatten nested values into records. Keys that are data, as in {"cat": "chat"}, go in a column called key."""

    def __init__(self, reading: Reading) -> None:
        self.records: list[Record] = []
        self._definitions = label_key(reading.definitions or "")
        self._asked = {label_key(reading.column or ""), label_key(reading.readings or ""), self._definitions} - {""}

    def new_record(self) -> Record:
        self.records.append({})
        return self.records[-1]

    def visit(self, value: Any, path: Path, record: Record, is_record: bool | None) -> None:
        if isinstance(value, str):
            record[path] = value
        elif isinstance(value, list):
            alike = _share_keys(value)
            for item in value:
                if item:
                    self.visit(item, path, self.new_record(), alike is not False)
        elif isinstance(value, dict):
            data_keys = set() if is_record else set(self._data_keys(value, is_record))
            self._visit_fields({k: v for k, v in value.items() if k not in data_keys}, path, record, bool(is_record))
            alike = _share_keys([value[key] for key in value if key in data_keys]) if data_keys else None
            for key, item in value.items() if data_keys else ():
                if key in data_keys:
                    pair = self.new_record()
                    pair[*path, "key"] = key
                    self._visit_fields({"value": item}, path, pair, True, alike)

    def _data_keys(self, value: dict[str, Any], is_record: bool | None) -> Iterator[str]:
        """Yield the keys that are words or the names of groups, rather than names of fields."""
        for kind in (str, list, dict):
            keys = [key for key, item in value.items() if isinstance(item, kind)]
            alone = is_record is False and len(keys) == len(value)
            if not alone and (len(keys) < 2 or (kind is str and len(keys) < min(10, len(value)))):
                continue
            known = sum(role_of(key) is not None for key in keys[:50])
            if known < len(keys[:50]) / 2 and not (self._asked and self._asked.intersection(map(label_key, keys))):
                yield from keys

    def _visit_fields(
        self, fields: dict[str, Any], path: Path, record: Record, is_record: bool, alike: bool | None = True
    ) -> None:
        parallel = {}
        for key, item in fields.items():
            if not (isinstance(item, list) and all(map(_is_text, item))):
                self.visit(item, (*path, key), record, alike if is_record else None)
            elif key == "fields":  # the sides of an Anki note
                record.update({(*path, f"field {n}"): side or "" for n, side in enumerate(item, 1)})
            elif is_record and self._definitions and label_key(key) == self._definitions:
                record[*path, key] = "\n".join(filter(None, item))
            elif is_record and len(item) == 1 and role_of(key) in (Role.LANGUAGE, Role.MEANING):
                record[*path, key] = item[0] or ""
            elif is_record:
                self.visit(item, (*path, key), record, None)
            else:
                parallel[*path, key] = item
        for cells in zip_longest(*list(parallel.values())[: MOST_COLUMNS + 1]):
            self.new_record().update({path: cell for path, cell in zip(parallel, cells, strict=False) if cell})
