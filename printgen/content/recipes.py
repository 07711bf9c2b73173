"""Keep what a person chose apart from what an earlier run only worked out."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from printgen.base.errors import InputError
from printgen.content.mixing import default_list, mix_words
from printgen.content.pictures import PICTURES_IN_A_BOX
from printgen.settings.edition import SETTINGS, Edition
from printgen.settings.files import PATH_SETTINGS, is_bundled
from printgen.settings.resolving import resolve


def as_chosen(edition: Edition, photo_count: int | None = None) -> Edition:
    """Clear the settings that a recipe only worked out, so that they follow whatever is changed next.

    A format 1 recipe does not name its photos, so it helps to say how many came with it.
    """
    edition = with_worked_out(edition, photo_count)
    worked_out = [name for name in edition.record.worked_out if name in SETTINGS and name not in PATH_SETTINGS]
    opened = edition.but(**{name: None for name in worked_out if not edition.chosen(name)})
    return opened.recording(worked_out={}, drawn={})


def with_worked_out(edition: Edition, photo_count: int | None = None) -> Edition:
    """A format 1 recipe does not say what was worked out, so take that to be each value that would be."""
    if edition.record.parts > 1 or edition.record.worked_out:
        return edition
    usual: dict[str, Any] = {
        "lang": "en",
        "groups": SETTINGS["groups"].default,
        "bleed": resolve(Edition(format=edition.format), "kit").bleed,
        "picture_count": photo_count if edition.images else PICTURES_IN_A_BOX,
    }
    if not edition.word_list:
        usual["words"] = (default_list(edition.lang),)
    if edition.count and all(map(is_bundled, (*edition.words, *edition.fill, *edition.exclude))):
        with suppress(InputError):
            usual["count"] = len(mix_words(replace(edition, count=None)).entries)
    found = {name: value for name, value in usual.items() if edition.given(name) and getattr(edition, name) == value}
    return edition.recording(worked_out=found)
