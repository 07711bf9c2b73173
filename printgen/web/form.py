"""Describe the settings as a form, and turn what was typed into it back into settings."""

from collections.abc import Mapping
from typing import Any

from printgen.art.themes import load_theme
from printgen.base.errors import InputError
from printgen.base.resources import data_names
from printgen.game.motifs import subjects
from printgen.inputs.words import bundled_lists
from printgen.inputs.words.model import EVERY_CELL, WHOLE_LINES
from printgen.settings.edition import SETTINGS, Edition, flag, tidy
from printgen.settings.files import PATH_SETTINGS, SOURCE_SETTINGS, parse_edition
from printgen.settings.resolving import resolve
from printgen.type.fonts import FAMILIES

COMMANDS = ("kit", "boards")
FIELDS = {name: setting for name, setting in SETTINGS.items() if name != "out"}  # the browser decides where files go
FOLDER_SETTINGS = tuple(name for name in PATH_SETTINGS if name in FIELDS and FIELDS[name].kind.metavar == "DIR")
FILE_SETTINGS = tuple(name for name in PATH_SETTINGS if name in FIELDS and name not in FOLDER_SETTINGS)

# The steps that everyone goes through. Every other setting is folded away under its group.
_STEPS = {
    "Game": ("game", "lang", "seed", "groups", "rounds", "projector"),
    "Words and pictures": ("words", "word_list", "sheet", "column", "definitions", "images"),
    "Look": ("theme", "title", "red_name", "blue_name"),
    "Paper": ("paper", "sides"),
}
_FOLDS = {"Kit": "Parts", "Words": "Word lists", "Look": "Names, colours and artwork"}
_ABOUT_A_FILE = ("sheet", "column", "definitions")  # their choices come from reading it
_SHOWN_WHEN_IN_USE = (*_ABOUT_A_FILE, "word_list", "fill_list", "exclude_list")

# Only where a setting's own name or help would not do on a page.
_LABELS = {
    "game": "Games",
    "only": "Only these parts",
    "lang": "Language",
    "word_list": "Words from the recipe",
    "column": "Column of words",
    "definitions": "Column of definitions",
    "count": "Word count",
    "fill": "Top-up list",
    "fill_list": "Top-up words from the recipe",
    "exclude": "Leave out",
    "exclude_list": "Words that the recipe leaves out",
    "images": "Photos",
    "image_fit": "Photo fit",
    "red_name": "Red team",
    "blue_name": "Blue team",
    "text": "Printed lines",
    "cards": "Reprint cards",
}
_HELPS = {
    "game": "",
    "lang": "Of the rules and bundled words.",
    "words": "Text, CSV, spreadsheets and JSON all work. With no words of yours, a bundled list is used.",
    "images": "For Pictures. Without photos, every card gets a drawn scene.",
    "word_list": "One a line, each exactly as it stands.",
    "column": "",
    "sheet": "",
    "theme": "",
    "title": "",
    "red_name": "",
    "blue_name": "",
    "paper": "",
    "sides": "",
    "only": "None ticked makes them all.",
    "seed": "Same seed, same cards.",
    "picture_subjects": "Draw scenes from these subjects only.",
    "format": "",
    "cut_marks": "",
}
_CHOICES = {
    EVERY_CELL: "Every cell",
    WHOLE_LINES: "Whole lines",
    "duplex": "Two-sided, long edge",
    "duplex-short": "Two-sided, short edge",
    "single": "One-sided",
    "fold": "One-sided, folded over",
    "sheets": "Sheets to print at home",
    "shop": "PDFs for a print shop",
    "png": "PNG images",
    "tts": "Tabletop Simulator",
}


def control_of(name: str) -> str:
    """Say how the page asks for a setting."""
    setting = FIELDS[name]
    if name in SOURCE_SETTINGS:
        return "sources"
    if name in PATH_SETTINGS:
        return "folder" if name in FOLDER_SETTINGS else "file"
    if setting.kind.control == "list":
        return "ticks" if _choices(name) else "text" if setting.option else "lines"
    if setting.kind.control == "text" and (_choices(name) or name in _ABOUT_A_FILE):
        return "open-choice"
    return setting.kind.control


def _choices(name: str) -> tuple[str, ...]:
    if name in SOURCE_SETTINGS:
        return tuple(bundled_lists())
    if name == "column":
        return EVERY_CELL, WHOLE_LINES
    if name == "lang":
        return tuple(dict.fromkeys([*(each.lang for each in bundled_lists().values()), *data_names("text")]))
    return subjects() if name == "picture_subjects" else FIELDS[name].kind.choices


def _spoken(name: str) -> str:
    return name.replace("_", " ").replace("-", " ").capitalize()


def _choice(name: str, value: str) -> dict[str, Any]:
    if name in SOURCE_SETTINGS:
        return {"value": value, "label": bundled_lists()[value].description}
    choice: dict[str, Any] = {"value": value, "label": _CHOICES.get(value, _spoken(value))}
    if name == "theme":
        theme = load_theme(value)
        choice |= {"about": theme.description, "colours": theme.colours, "font": FAMILIES[theme.fonts["word"]].file}
    return choice


def _field(name: str) -> dict[str, Any]:
    setting = FIELDS[name]
    return {
        "name": name,
        "flag": flag(name),
        "label": _LABELS.get(name, _spoken(name)),
        "help": _HELPS.get(name, setting.help),
        "control": control_of(name),
        "choices": [_choice(name, value) for value in _choices(name)],
        "default": None if setting.default is None else _as_typed(name, setting.default),
        "wanted": setting.kind.wanted,
        "commands": setting.commands,
        "formats": setting.formats,
        "quiet": name in _SHOWN_WHEN_IN_USE,
    }


def describe_form() -> dict[str, Any]:
    """List the fields in the order of the page, and what is used where they are left open."""
    folds: dict[str, list[str]] = {}
    for name, setting in FIELDS.items():
        if not any(name in names for names in _STEPS.values()):
            folds.setdefault(_FOLDS.get(setting.group, setting.group), []).append(name)
    usual = {command: resolve(Edition(), command) for command in COMMANDS}
    return {
        "steps": [{"title": title, "fields": [*map(_field, names)]} for title, names in _STEPS.items()],
        "folds": [{"title": title, "fields": [*map(_field, names)]} for title, names in folds.items()],
        "games": {command: edition.game for command, edition in usual.items()},
        "paper": usual["kit"].paper,
    }


def read_field(name: str, value: Any) -> Any:
    """Check what was typed into one field, and return the setting in its stored form, or None if it is blank."""
    if name not in FIELDS or name in PATH_SETTINGS:
        raise InputError(f'"{name[:60]}" cannot be set from the page.', "Choose files with its buttons.")
    if value is None or value == [] or (isinstance(value, str) and not value.strip()):
        return None
    control = control_of(name)
    if isinstance(value, str) and control == "lines":
        value = [line for line in value.split("\n") if line.strip()]
    elif isinstance(value, str) and control == "table":
        return _read_table(name, value)
    value = tidy(name, value, typed=True)
    if control == "sources" and (strangers := [source for source in value if source not in bundled_lists()]):
        raise InputError(f'There is no bundled list called "{strangers[0][:60]}".', "Drop the file here.", setting=name)
    return value


def _read_table(name: str, typed: str) -> Any:
    try:
        edition = parse_edition(f"[{name}]\n{typed}".encode(), "This table")
    except InputError as error:
        if error.setting == name:
            raise
    else:
        if [other for other in SETTINGS if edition.given(other)] in ([], [name]):
            return getattr(edition, name)
    remedy = 'Write one entry a line, each only once, with straight quotes: "name" = "text".'
    raise InputError("This table cannot be read.", remedy, setting=name)


def form_values(edition: Edition) -> dict[str, Any]:
    """Write an edition's settings as they would be typed. Its files are left to the caller."""
    given = [name for name in FIELDS if edition.given(name) and name not in PATH_SETTINGS]
    return {name: _as_typed(name, getattr(edition, name)) for name in given}


def _as_typed(name: str, value: Any) -> Any:
    control = control_of(name)
    if control in ("flag", "ticks"):
        return value
    if control == "sources":
        return [source for source in value if source in bundled_lists()]
    if control == "lines":
        return "\n".join(" ".join(entry.splitlines()) for entry in value)
    if isinstance(value, Mapping):
        import tomli_w

        # tomli_w would give each number of a point a line of its own.
        return tomli_w.dumps(dict(value), indent=0).replace("[\n", "[").replace(",\n]", "]").replace(",\n", ", ")
    return ",".join(map(_plain, value)) if isinstance(value, tuple) else _plain(value)


def _plain(value: object) -> str:
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)
