"""Find the files that ship with printgen."""

import os
from functools import cache
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).parent.parent
DATA = PACKAGE / "data"


def _shipped(folder: str) -> Path:
    """A wheel carries these folders inside the package; a checkout keeps them beside it."""
    inside = PACKAGE / folder
    return inside if inside.is_dir() else PACKAGE.parent / folder


FONTS = _shipped("fonts")
WORDLISTS = _shipped("wordlists")
RECIPE = "recipe.toml"  # in a kit's folder, in a zip, or attached to a PDF
ILLUSTRATED = "illustrated"  # the picture dictionary, as a source of words


def is_bundled(source: str) -> bool:
    """Tell whether a source of words is a bundled list's name."""
    return source == ILLUSTRATED or f"{source}.txt" in os.listdir(WORDLISTS)


def data_names(folder: str) -> tuple[str, ...]:
    """Name the themes, languages, stocks or vendors: each is a TOML or PO file in its folder."""
    files = map(os.path.splitext, os.listdir(DATA / folder))
    return tuple(sorted(name for name, suffix in files if suffix in (".toml", ".po") and "." not in name))


@cache
def read_data(folder: str, name: str) -> dict[str, Any]:
    """Read one of the TOML files. The result is shared: do not change it."""
    import tomllib

    return tomllib.loads((DATA / folder / f"{name}.toml").read_text(encoding="utf-8"))
