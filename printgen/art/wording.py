"""Every line that is printed, in the edition's language and with its own names."""

import re
from collections.abc import Mapping

from printgen.base.errors import InputError
from printgen.base.messages import Field, did_you_mean, msg, some_of
from printgen.base.resources import data_names, read_data
from printgen.base.spelling import base_language
from printgen.settings.edition import Edition
from printgen.settings.themes import Theme

# Lines that any other line may quote, with the settings that replace them.
_NAMES = {
    "title": "title",
    "red": "red_name",
    "blue": "blue_name",
    "agent": "agent_name",
    "double_agent": "double_agent_name",
    "bystander": "bystander_name",
    "assassin": "assassin_name",
}
_BLANK = re.compile(r"\{(\w+)\}")


def sheet_language(lang: str) -> str | None:
    """Name the text file for a language, or None if the sheets must stay in English."""
    base = base_language(lang)
    return base if base in data_names("text") else None


def load_lines(edition: Edition, theme: Theme | None = None) -> dict[str, str]:
    """A line that a language lacks stays in English."""
    lines = read_data("text", "en") | read_data("text", sheet_language(edition.lang or "en") or "en")
    if theme and theme.black_only:  # the teams print in grey, so "Red" and "Blue" would mislead
        for team, letter in (("red", "a"), ("blue", "b")):
            lines[team] = lines.get(f"team_{theme.symbols[team]}", lines[f"team_{letter}"])
    for key, line in edition.text.items():
        if key not in lines:
            misplaced = msg("Move it above [text].") if hasattr(edition, key) else did_you_mean(key, lines)
            remedy = msg("Correct its name, or remove it.").in_terminal("printgen/data/text/en names every line.")
            cause = msg('{text} has no line called "{key}".', text=Field("text"), key=key)
            raise InputError(
                cause.in_terminal(f'[text] has no line called "{key}".'), misplaced + remedy, setting="text"
            )
        blanks = [] if key in _NAMES else [*_BLANK.findall(lines[key]), *_NAMES]
        for blank in _BLANK.findall(line):
            if blank not in blanks and key not in _NAMES:
                cause = msg('The line {key} has no blank called "{blank}".', key=key, blank=blank)
                remedy = msg("It can use: {blanks}.", blanks=some_of(dict.fromkeys(blanks), len(blanks)))
                cause = cause.in_terminal(f'[text] {key} has no blank called "{blank}".')
                raise InputError(cause, did_you_mean(blank, blanks) + remedy, setting="text")
        lines[key] = line
    return lines | {key: name for key, setting in _NAMES.items() if (name := getattr(edition, setting))}


def fill_in(lines: Mapping[str, str], key: str, **values: object) -> str:
    """Fill a line's blanks in one pass, so that braces in a user's name stay as they are."""
    if key in _NAMES:
        return lines[key]
    return _BLANK.sub(lambda blank: str(values[blank[1]] if blank[1] in values else lines[blank[1]]), lines[key])
