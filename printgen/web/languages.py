"""Languages by the names that people know them by."""

import unicodedata
from collections.abc import Mapping
from functools import cache

from printgen.base.errors import InputError, did_you_mean
from printgen.base.resources import data_names
from printgen.inputs import dictionary
from printgen.settings.edition import tidy

# Taught in schools or commonly typed, but not among the dictionary's names.
_OTHER_NAMES = {
    "Latin": "la",
    "Latina": "la",
    "Ancient Greek": "grc",
    "Esperanto": "eo",
    "Yiddish": "yi",
    "Sanskrit": "sa",
    "Mandarin": "zh",
    "Farsi": "fa",
    "Tagalog": "fil",
    "Bengali": "bn",
    "Brazilian": "pt-br",
    "Hawaiian": "haw",
}


def language_choices() -> list[dict[str, str]]:
    """List first the languages that the rules are written in, then the picture dictionary's."""
    whole = data_names("text")
    choices = [
        {
            "value": code.lower(),
            "label": f"{title}, needs a font" if dictionary.font_needed(code) else title,
            "group": "With rules and words" if code in whole else "With the picture dictionary",
        }
        for code, title in dictionary.language_names().items()
    ]
    return sorted(choices, key=lambda choice: choice["value"] not in whole)


def language_name(code: str) -> str | None:
    titles = {each.lower(): title for each, title in dictionary.language_names().items()}
    return titles[code].partition(" (")[0] if code in titles else None


def language_code(typed: str) -> str:
    """Take a code, or a name in English or in the language itself."""
    if code := _codes().get(_folded(typed)):
        return code
    try:
        return str(tidy("lang", typed, typed=True))
    except InputError:
        names = [title.partition(" (")[0] for title in dictionary.language_names().values()]
        remedy = f"{did_you_mean(typed, names)}Choose it from the menu, or type its code, such as pt-BR."
        raise InputError(f'There is no language called "{typed[:60]}".', remedy, setting="lang") from None


@cache
def _codes() -> Mapping[str, str]:
    codes = {_folded(name): code for name, code in _OTHER_NAMES.items()}
    # Regions share their language's own name, and the shortest code takes it.
    for code, title in sorted(dictionary.language_names().items(), key=lambda pair: -len(pair[0])):
        english, _, own = title.removesuffix(")").partition(" (")
        codes |= {_folded(name): code.lower() for name in (title, english, own) if name}
    return codes


def _folded(name: str) -> str:
    letters = unicodedata.normalize("NFKD", " ".join(name.split()).casefold())
    return "".join(letter for letter in letters if not "\u0300" <= letter <= "\u036f")
