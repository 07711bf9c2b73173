"""Find the files that ship with printgen."""

from pathlib import Path

PACKAGE = Path(__file__).parent
DATA = PACKAGE / "data"


def _shipped(folder: str) -> Path:
    """A wheel carries these folders inside the package; a checkout keeps them beside it."""
    inside = PACKAGE / folder
    return inside if inside.is_dir() else PACKAGE.parent / folder


FONTS = _shipped("fonts")
WORDLISTS = _shipped("wordlists")
