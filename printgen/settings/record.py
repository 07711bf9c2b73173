"""What a recipe says about the run that wrote it, beyond the settings: its [record] table."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from printgen.base.messages import msg
from printgen.settings.kinds import Kind, Unusable

SCENES, PARTS = 2, 2  # the latest versions of the scenes and of a kit's set of parts


def _table() -> Any:
    return field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Record:
    """The defaults are those of a fresh run. Every mapping is by name."""

    command: str = ""  # kit or boards
    scenes: int = SCENES
    parts: int = PARTS
    own_words_first: bool = True  # on every board; otherwise the filler is spread as evenly as they are
    worked_out: Mapping[str, Any] = _table()  # what nobody chose; a setting edited since no longer matches
    reading: Mapping[str, str] = _table()  # the word `file`, and the options with which it was read
    photos: Mapping[str, str] = _table()  # SHA-256, under the names by which they were dealt
    portraits: Mapping[str, str] = _table()  # likewise
    pictures: Mapping[str, str] = _table()  # what was found for each word: an emoji, a file's name, or "" for nothing
    pictures_lang: str = ""  # in which they were looked up
    drawn: Mapping[str, str] = _table()  # the options with which the words were taken from a topic or the dictionary
    replaced_definitions: Mapping[str, str] = _table()  # of the words that other --words replaced; never written
    replaced_readings: Mapping[str, str] = _table()  # likewise

    def as_table(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value not in ("", {})}

    def without_replaced(self) -> "Record":
        return replace(self, replaced_definitions={}, replaced_readings={})

    def __str__(self) -> str:
        """Spell it as JSON, which is how the page carries it."""
        import json

        return json.dumps(self.as_table(), ensure_ascii=False)


FORMAT_1 = Record(scenes=1, parts=1, own_words_first=False)


def _tidy(value: object) -> Record:
    if isinstance(value, Record):
        return value
    if not isinstance(value, Mapping):
        raise TypeError
    record = Record(**value)
    if any(
        type(each) is not type(usual)
        for each, usual in zip(vars(record).values(), vars(Record()).values(), strict=True)
    ):
        raise TypeError
    texts = (table for name, table in vars(record).items() if isinstance(table, dict) and name != "worked_out")
    if not all(isinstance(each, str) for table in texts for each in table.values()):
        raise TypeError
    if not (1 <= record.scenes <= SCENES and 1 <= record.parts <= PARTS):
        raise Unusable(msg("It is from a later release. Update printgen."))
    lists = {name: tuple(each) for name, each in record.worked_out.items() if isinstance(each, list)}
    return replace(record, worked_out={**record.worked_out, **lists})


def _from_text(text: str) -> Any:
    import json

    try:
        return json.loads(text)
    except RecursionError:
        raise ValueError from None


RECORD = Kind("record", "TABLE", msg("Give it as printgen wrote it, or remove it."), _tidy, from_text=_from_text)
