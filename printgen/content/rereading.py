"""Read a word file that is given again, on top of a recipe, as it was read the first time."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from printgen.base.errors import InputError
from printgen.base.notices import Notice
from printgen.content.sources import READING_SETTINGS, files_of
from printgen.inputs.words import Reading, WordList, read_source
from printgen.settings.edition import AnEdition, Edition


def reading_record(edition: Edition) -> dict[str, str]:
    """Say which file was read, and with which options."""
    if not (files := files_of(edition)) or files[0] in edition.exclude:
        return dict(edition.record.reading)
    options = {name: getattr(edition, name) for name in READING_SETTINGS if edition.given(name)}
    return {"file": Path(files[0]).name.encode(errors="replace").decode(), **options} if options else {}


def as_read_before(edition: AnEdition) -> AnEdition:
    """Give a file of the recorded name the recorded options, but for those that are given now."""
    recorded = edition.record.reading
    if [Path(file).name for file in files_of(edition)[:1]] != [recorded.get("file")]:
        return edition
    return edition.but(
        **{name: recorded[name] for name in READING_SETTINGS if name in recorded and not edition.given(name)}
    )


def with_definitions_again(edition: Edition, lists: Sequence[WordList], reading: Reading) -> list[WordList]:
    """Where a file holds the definitions of the words that it replaces, take them from the same column.

    This serves a file with a new name, and a format 1 recipe, which records no options.
    """
    earlier = edition.record.replaced_definitions
    if not earlier or reading.definitions:
        return list(lists)

    def again(found: WordList) -> WordList:
        for column in found.columns if found.name in edition.words and found.name != "-" else ():
            with suppress(InputError):
                defined = read_source(found.name, replace(reading, definitions=str(column.number)))
                same = sum(defined.definitions.get(word) == text for word, text in earlier.items())
                if 2 * same > min(len(earlier), len(found.words)):
                    return defined
        return found

    return [again(found) for found in lists]


def lost_definitions(edition: Edition, lists: Sequence[WordList]) -> Iterator[Notice]:
    if edition.record.replaced_definitions and not any(found.definitions for found in lists):
        yield Notice(
            "The recipe had definitions, but these words have none.", "Add --definitions COLUMN.", "definitions"
        )
