"""What the pictures are called in each language."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from printgen.base.errors import InputError
from printgen.base.messages import did_you_mean, msg, some_of
from printgen.inputs.dictionary.pictures import FOLDER

CATALOGUE = FOLDER / "catalogue.tsv"
LANGUAGES = FOLDER / "languages.tsv"
NAMES = FOLDER / "names"
UNDEALT = "extra"  # pictures that match a word but join no game: near twins, and things not meant for children

# Codes in common use that CLDR spells otherwise, or that inherit from another locale than their own language.
_OTHER_CODES = {
    "nb": "no",
    "iw": "he",
    "in": "id",
    "tl": "fil",
    "kmr": "ku",
    "cmn": "zh",
    "sh": "sr-latn",
    "zh-tw": "zh-hant",
    "zh-hk": "zh-hant-hk",
    "zh-mo": "zh-hant-hk",
    "pa-pk": "pa-arab",
    **{f"en-{region}": "en-gb" for region in ("uk", "ie", "nz", "za", "sg")},
    **{f"pt-{region}": "pt-pt" for region in ("ao", "mz", "cv")},
    **{
        f"es-{region}": "es-419"
        for region in (
            "ar",
            "bo",
            "cl",
            "co",
            "cr",
            "cu",
            "do",
            "ec",
            "gt",
            "hn",
            "ni",
            "pa",
            "pe",
            "pr",
            "py",
            "sv",
            "uy",
            "ve",
        )
    },
}


class Named(NamedTuple):
    """A picture and its name in one language."""

    word: str
    picture: str
    subject: str


class _Locale(NamedTuple):
    code: str
    parent: str
    missing_script: str
    title: str


@cache
def _locales() -> Mapping[str, _Locale]:
    rows = (_Locale(*line.split("\t")) for line in LANGUAGES.read_text(encoding="utf-8").splitlines())
    return {row.code.lower(): row for row in rows}


@cache
def catalogue() -> Mapping[str, str]:
    """Map each named picture to its subject."""
    return dict(line.split("\t") for line in CATALOGUE.read_text(encoding="utf-8").splitlines())


def languages() -> tuple[str, ...]:
    """List the codes of the dictionary's languages and regions."""
    return tuple(locale.code for locale in _locales().values())


def language_names() -> Mapping[str, str]:
    """Map each code to a name for a menu, in the order of the names."""
    return {locale.code: locale.title for locale in sorted(_locales().values(), key=lambda locale: locale.title)}


def font_needed(lang: str) -> str | None:
    """Name a font for a language whose script none of printgen's own has."""
    script = _locales()[_known_locale(lang).lower()].missing_script
    return f"Noto Sans {script}" if script else None


def subjects() -> tuple[str, ...]:
    """List the subjects to which the words can be narrowed."""
    return tuple(sorted(set(catalogue().values()) - {UNDEALT}))


def locale_of(lang: str) -> str | None:
    """Find the nearest locale that has names: pt for pt_BR, zh-Hant for zh-TW."""
    code = lang.strip().lower().replace("_", "-")
    while code:
        if locale := _locales().get(_OTHER_CODES.get(code, code)):
            return locale.code
        code = code.rpartition("-")[0]
    return None


def covers(lang: str) -> bool:
    """Tell whether the dictionary has names in a language."""
    return locale_of(lang) is not None


@cache
def words_in(locale: str) -> Mapping[str, Sequence[str]]:
    """Map each picture to its name, which may be empty, and then its synonyms."""
    parent = _locales()[locale.lower()].parent
    rows = (line.split("\t") for line in (NAMES / f"{locale}.tsv").read_text(encoding="utf-8").splitlines())
    words = {**(words_in(parent) if parent else {}), **{row[0]: row[1:] for row in rows}}
    return {picture: words[picture] for picture in catalogue() if words.get(picture)}


def named(lang: str, subjects: Iterable[str] = ()) -> tuple[Named, ...]:
    """List a language's words, from the given subjects or all of them. No word or picture comes twice."""
    wanted = _known_subjects(subjects)
    return tuple(
        Named(words[0], picture, catalogue()[picture])
        for picture, words in words_in(_known_locale(lang)).items()
        if words[0] and catalogue()[picture] in wanted
    )


def _known_locale(lang: str) -> str:
    if locale := locale_of(lang):
        return locale
    codes = {title.partition(" (")[0].casefold(): code for code, title in language_names().items()}
    code = codes.get(lang.strip().casefold())
    cause = msg('The picture dictionary has no language "{language}".', language=lang)
    if code:
        raise InputError(cause, msg('Give its code, "{code}".', code=code), setting="lang")
    known = [each for each in languages() if "-" not in each]
    raise InputError(cause, msg("Choose from {choices}.", choices=some_of(known, len(known))), setting="lang")


def _known_subjects(given: Iterable[str]) -> set[str]:
    wanted, known = [subject.strip().lower() for subject in given], subjects()
    for subject in wanted:
        if subject not in known:
            raise InputError(
                msg('The picture dictionary has no subject "{subject}".', subject=subject),
                did_you_mean(subject, known) + msg("Choose from {choices}.", choices=some_of(known, len(known))),
                setting="picture_subjects",
            )
    return set(wanted or known)
