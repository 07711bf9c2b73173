"""Open an edition file or a recipe, of whichever release."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from printgen.base.errors import InputError
from printgen.base.messages import msg
from printgen.base.resources import is_bundled
from printgen.content.upgrade import upgrade
from printgen.settings.edition import SOURCE_SETTINGS, Edition
from printgen.settings.files import parse_settings, read_small_file, with_paths


def load_edition(path: str | os.PathLike[str]) -> Edition:
    """Read an edition file or a recipe. Paths in it are relative to it."""
    path = Path(path)
    edition = parse_edition(read_small_file(path), str(path))

    def beside(relative: str) -> str:
        return str(path.parent.absolute() / os.path.expanduser(relative))

    sources: dict[str, Any] = {
        name: [source if source == "-" or is_bundled(source) else beside(source) for source in getattr(edition, name)]
        for name in SOURCE_SETTINGS
    }
    if edition.out != "output":
        sources["out"] = beside(edition.out)
    return replace(with_paths(edition, beside), **sources)


def parse_edition(data: bytes, name: str) -> Edition:
    """Read an edition file's bytes, leaving its paths as written."""
    stored = parse_settings(data, name)
    try:
        return upgrade(*stored)
    except InputError as error:
        cause = msg("{file}: {message}", file=name, message=error.notice.cause)
        raise InputError(cause, error.notice.remedy, setting=error.setting) from None
