"""The word lists that ship with printgen."""

import tomllib
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from printgen.base.messages import msg
from printgen.base.resources import WORDLISTS
from printgen.inputs.words.model import WordList


class BundledList(NamedTuple):
    """A table of wordlists/index.toml."""

    name: str
    lang: str
    description: str


@cache
def bundled_lists() -> Mapping[str, BundledList]:
    """Return the bundled lists by name, in the order of their index."""
    index = tomllib.loads((WORDLISTS / "index.toml").read_text(encoding="utf-8"))
    return {name: BundledList(name, about["lang"], about["description"]) for name, about in index.items()}


def read_bundled(name: str) -> WordList:
    """Read a bundled list as it stands: tests keep those files clean, so nothing is guessed."""
    words = tuple((WORDLISTS / f"{name}.txt").read_text(encoding="utf-8").splitlines())
    return WordList(name, words, how=msg("bundled list"), bundled=True, lang=bundled_lists()[name].lang)
