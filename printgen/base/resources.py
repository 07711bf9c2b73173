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
    """Name the themes, languages, stocks or vendors: each is a TOML file in its folder, or a folder of them."""
    names = (name.removesuffix(".toml") for name in os.listdir(DATA / folder))
    return tuple(sorted(name for name in names if "." not in name))


@cache
def read_data(folder: str, name: str) -> dict[str, Any]:
    """Read one of those. The result is shared: do not change it."""
    import tomllib

    path = DATA / folder / name
    files = sorted(path.glob("*.toml")) if path.is_dir() else [DATA / folder / f"{name}.toml"]
    return {key: value for file in files for key, value in tomllib.loads(file.read_text(encoding="utf-8")).items()}
