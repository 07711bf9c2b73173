"""A theme is a file in data/themes: fonts, colours, symbols and a choice of ornaments."""

from collections.abc import Mapping
from typing import NamedTuple

from printgen.base.resources import read_data


class Theme(NamedTuple):
    description: str
    word_size: float  # pt, on a standard card
    tracking: float  # em, between the capitals of a word
    roundness: float  # of a key's cells, as a share of their side
    ribbon: str
    pattern: str
    covers: str
    fonts: Mapping[str, str]  # a family for each of: word, text, strong
    colours: Mapping[str, str]  # ink, muted, rule, tint, pattern, and one for each role
    symbols: Mapping[str, str]  # one for each role
    text_scale: float = 1.0  # for a text font that looks small at its nominal size
    black_only: bool = False


def load_theme(name: str) -> Theme:
    return Theme(**read_data("themes", name))
