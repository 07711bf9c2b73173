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


def data_names(folder: str) -> tuple[str, ...]:
    """Name the themes, languages, stocks or vendors: each is one TOML file in its folder."""
    return tuple(sorted(name.removesuffix(".toml") for name in os.listdir(DATA / folder) if name.endswith(".toml")))


@cache
def read_data(folder: str, name: str) -> dict[str, Any]:
    """Read one of those files. The result is shared: do not change it."""
    import tomllib

    return tomllib.loads((DATA / folder / f"{name}.toml").read_text(encoding="utf-8"))
