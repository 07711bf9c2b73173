"""Edition files and recipes: the settings as TOML."""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from printgen.base import limits
from printgen.base.errors import InputError, did_you_mean
from printgen.base.resources import ILLUSTRATED, WORDLISTS
from printgen.settings.edition import SETTINGS, Edition
from printgen.settings.record import FORMAT_1

FORMAT = 2
_MOST_ITEMS = 12 * limits.WORDS  # a recipe has three lists and four tables of words at most
SOURCE_SETTINGS = ("words", "fill", "exclude")
PATH_SETTINGS = tuple(name for name, setting in SETTINGS.items() if setting.kind.control == "path")
# In a file, `format` is the version of the file itself.
_KEYS = {name: "output_format" if name == "format" else name for name in SETTINGS}
_NAMES = {key: name for name, key in _KEYS.items()}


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
    return replace(with_paths(edition, beside), **sources)


def is_bundled(source: str) -> bool:
    """Tell whether a source of words is a bundled list's name."""
    return source == ILLUSTRATED or f"{source}.txt" in os.listdir(WORDLISTS)


def with_paths(edition: Edition, change: Callable[[str], str]) -> Edition:
    """Pass each file or folder setting that was given through `change`."""
    changed: dict[str, Any] = {name: change(path) for name, path in paths_of(edition).items()}
    chosen = {name: changed.pop(name) for name in list(changed) if edition.chosen(name)}
    return edition.but(**chosen).settled(**changed)


def paths_of(edition: Edition) -> dict[str, str]:
    """Give the file or folder of each setting that names one."""
    own_theme = ["theme"] * edition.theme.lower().endswith(".toml")
    return {name: getattr(edition, name) for name in (*PATH_SETTINGS, *own_theme) if edition.given(name)}


def read_small_file(path: Path) -> bytes:
    """Read an edition file, a recipe or a manifest, refusing one past the limit."""
    try:
        with path.open("rb") as file:
            data = file.read(limits.WORD_FILE_BYTES + 1)
    except FileNotFoundError:
        near = did_you_mean(path.name, (other.name for other in path.parent.glob(f"*{path.suffix}")))
        raise InputError(f"There is no file {path}.", f"{near}Check the path.") from None
    except OSError as error:
        reason = "it is a folder" if path.is_dir() else error.strerror
        raise InputError(f"Cannot read {path}: {reason}.", "Name a file that you can open.") from None
    if len(data) > limits.WORD_FILE_BYTES:
        raise InputError(f"{path} is over the limit of {limits.WORD_FILE_BYTES // 10**6} MB.", "Use a smaller file.")
    return data


def parse_edition(data: bytes, name: str) -> Edition:
    """Read an edition file's bytes, leaving its paths as written."""
    values = _parse_toml(data, name)
    version = values.pop("format", FORMAT)
    if isinstance(version, str):
        values.setdefault("output_format", version)
    elif type(version) is not int or not 1 <= version <= FORMAT:
        raise InputError(f"{name} is not in format 1 or {FORMAT}, which this printgen reads.", "Update printgen.")
    elif version == 1:
        for_a_class = b"printgen boards" in data.partition(b"\n")[0] or "rounds" in values or "groups" in values
        values.setdefault("record", replace(FORMAT_1, command="boards" if for_a_class else "kit"))
    if "ask" in values:
        raise InputError(f"{name} names a server to ask, which a file may not do.", "Remove it, and give --ask.")
    if "base" in values or isinstance(values.get("colours"), dict):
        raise InputError(f"{name} is a theme, not an edition file.", f"Give it as --theme {name}.")
    settings = {}
    for key, value in values.items():
        setting = _NAMES.get(key.replace("-", "_").replace("color", "colour"))
        if setting is None:
            remedy = f"{did_you_mean(key, _NAMES)}docs/settings.md lists them all."
            raise InputError(f'{name}: there is no setting "{key[:60]}".', remedy)
        if setting in settings:
            raise InputError(f'{name} sets "{setting}" twice.', "Remove one of them.", setting=setting)
        settings[setting] = value
    try:
        return Edition(**settings)
    except InputError as error:
        raise InputError(f"{name}: {error.cause}", error.remedy, setting=error.setting) from None


def _parse_toml(data: bytes, name: str) -> dict[str, Any]:
    from printgen.settings.toml_text import decoded, parsed

    try:
        text = decoded(data)
    except UnicodeDecodeError:
        raise InputError(f"{name} is not UTF-8 text.", "Save it as UTF-8. A word list goes after --words.") from None
    # Parsing a million entries would take many seconds, only for them to be refused.
    if max(text.count('",'), text.count("\n")) > _MOST_ITEMS or _bare_commas(text) > _MOST_ITEMS:
        cause = f"{name} holds far more entries than the limit of {limits.WORDS:,} words in a kit."
        raise InputError(cause, "Put a long list in a word file, and choose some with count.")
    # tomllib takes quadratic time over a dotted key.
    if any(line.partition("=")[0].count(".") > 2000 for line in text.split("\n")):
        raise InputError(f"{name} has a key with too many dots.", "Write one setting a line, as name = value.")
    try:
        return parsed(text)
    except ValueError as error:
        if not name.lower().endswith(".toml"):
            remedy = f"If it is a word list, use --words {name}."
        elif "Unescaped" in str(error) or "hex value" in str(error):
            remedy = "Write paths with / or in 'single quotes'."
        else:
            remedy = 'Write one setting a line, with text in straight quotes: title = "Our party".'
        raise InputError(f"{name} is not a valid edition file: {error}.", remedy) from None


def _bare_commas(text: str) -> int:
    """Count the commas that part entries, and not those in a definition."""
    return re.sub(r'"[^"\n]*"', "", text).count(",")


def recipe_text(edition: Edition, command: str = "kit") -> str:
    """Write the settings that `command` uses as an edition file. The output folder is no part of a recipe."""
    import tomli_w

    values: dict[str, Any] = {"format": FORMAT}
    for name, setting in SETTINGS.items():
        value = getattr(edition, name)
        if name not in ("out", "ask", "model") and command in setting.commands and value not in (None, (), {}):
            values[_KEYS[name]] = dict(value) if isinstance(value, Mapping) else value
    values["record"] = edition.record.without_replaced().as_table()
    return f"# To make this again: printgen {command} recipe.toml\n{tomli_w.dumps(values)}"
