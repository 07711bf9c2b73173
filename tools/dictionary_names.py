"""Write the names of the lexicon's lesser languages, for bake_dictionary.py: CLDR's by rule, and the checked ones."""

import json
import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from dictionary_rules import NONE, SOURCES, Annotation, Annotations, Namer, catalogue, script_of
from fontTools.ttLib import TTFont

from printgen.base.resources import FONTS
from printgen.inputs import lexicon
from printgen.inputs.dictionary.names import CATALOGUE, UNDEALT

NAMES, LANGUAGES = lexicon.FOLDER / "cldr", lexicon.FOLDER / "languages.tsv"
LEAST_ENTRIES = 200
REGIONS_LIKE = {"en-AU": "en-GB", "es-MX": "es-419"}  # the lexicon's other regions differ from their language itself
NO_LANGUAGE = {"und", "hi-Latn"}  # the root, and a mix of Hindi and English

Words = dict[str, list[str]]  # a picture's name, which may be "", and then its synonyms


def _json(file: Path) -> Any:
    return json.loads(file.read_bytes()) if file.exists() else {}


def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", re.sub("[\u200b\u200e\u200f\u2060\ufeff\xad]", "", text)).split())


@cache
def parent_of(packages: Path, lang: str) -> str | None:
    """Name the locale from which one inherits: es-MX from es-419, and that from es."""
    parents = _json(packages / "cldr-core/supplemental/parentLocales.json")["supplemental"]["parentLocales"]
    parent = parents["parentLocale"].get(lang, lang.rpartition("-")[0])
    return None if parent in ("", "und", "root") or lang == "nn" else parent  # Bokmål is no stand-in for Nynorsk


@cache
def annotations(packages: Path, lang: str) -> Annotations:
    """Read a locale's names and keywords, with those that it inherits."""
    found = dict(annotations(packages, parent)) if (parent := parent_of(packages, lang)) else {}
    own = _json(packages / "cldr-annotations-full/annotations" / lang / "annotations.json")
    for emoji, entry in own.get("annotations", {}).get("annotations", {}).items():
        name, keywords = found.get(emoji, NONE)
        found[emoji] = Annotation(_tidy(entry.get("tts", [name])[0]), [*map(_tidy, entry.get("default", keywords))])
    return found


def checked(lang: str) -> dict[str, list[str]]:
    """Read a language's checked names, by picture. `+` keeps the name by rule, and `-` drops it."""
    file = SOURCES / f"{lang}.txt"
    lines = file.read_text(encoding="utf-8").splitlines() if file.exists() else []
    return {picture: words.split(", ") for picture, _, words in (line.partition(" ") for line in lines)}


@cache
def words_of(packages: Path, lang: str) -> Words:
    """Name every picture that can be named in a language. No word stands for two pictures."""
    own, parent = annotations(packages, lang), parent_of(packages, lang)
    namer, mended = Namer(lang, own, annotations(packages, "en")), checked(lang)
    if unknown := mended.keys() - catalogue().keys():
        raise SystemExit(f"{lang}.txt names pictures that the catalogue lacks: {' '.join(unknown)}")
    inherited = words_of(packages, parent) if parent else {}
    words: Words = {}
    for picture, about in catalogue().items():
        words[picture] = [namer.name(picture, about.rule)]
        if parent and picture in inherited:
            # A region's own word counts only where its parent's needed no mending.
            theirs = annotations(packages, parent).get(picture, NONE).name
            differs = words[picture][0] and own[picture].name != theirs and inherited[picture][0] == theirs
            words[picture] = words[picture] * bool(differs) + inherited[picture]
        elif parent and picture in checked(parent):
            words[picture] = [""]
        if picture in mended:
            first, *rest = mended[picture]
            words[picture] = {"+": words[picture], "-": [""]}.get(first, [first]) + rest
    return _unique(words, mended)


def _unique(words: Words, mended: Iterable[str]) -> Words:
    """Give each word to one picture: names before synonyms, and checked words before the rest."""
    order = sorted(words, key=lambda picture: (picture not in mended, catalogue()[picture].rule != "name"))
    owners: dict[str, str] = {}
    for part in slice(1), slice(1, None):
        for picture in order:
            for word in words[picture][part]:
                owners.setdefault(word.lower(), picture)
    kept: Words = {}
    for picture, (name, *synonyms) in words.items():
        name = name if owners[name.lower()] == picture else ""
        synonyms = [
            word for word in dict.fromkeys(synonyms) if word and word != name and owners[word.lower()] == picture
        ]
        if name or synonyms:
            kept[picture] = [name, *synonyms]
    return kept


@cache
def _shipped_characters() -> frozenset[int]:
    return frozenset(code for file in FONTS.glob("NotoSans*-Regular.ttf") for code in TTFont(file).getBestCmap())


def missing_script(words: Words) -> str:
    """Name the script of a language's words if no shipped font has it."""
    missing = "".join(char for names in words.values() for char in names[0] if ord(char) not in _shipped_characters())
    script = script_of(missing)
    return {"CJK": "CJK", "HANGUL": "CJK"}.get(script, script.title())


def title_of(packages: Path, lang: str) -> str:
    """Name a language in English and in itself."""

    def table(locale: str, kind: str) -> Any:
        names = _json(packages / "cldr-localenames-full/main" / locale / f"{kind}.json")
        return names["main"][locale]["localeDisplayNames"].get(kind, {}) if names else {}

    base, *tags = lang.split("-")
    places = table("en", "territories") | table("en", "scripts")
    english = ", ".join([table("en", "languages")[base], *(places.get(tag, tag.title()) for tag in tags)])
    native = table(lang, "languages").get(base, "")
    return f"{english} ({native})" if native and native.lower() not in english.lower() else english


def is_ours(packages: Path, lang: str) -> bool:
    """Tell whether the lexicon names everything in a language itself."""
    parent = parent_of(packages, lang)
    return is_ours(packages, parent) if parent else lang in lexicon.LANGUAGES


def bake_names(packages: Path) -> None:
    """Write the catalogue, the list of languages, and a file for each. A region's file holds only its differences."""
    for stale in NAMES.glob("*.tsv"):
        stale.unlink()
    CATALOGUE.write_bytes("".join(f"{each.concept}\t{each.subject}\n" for each in catalogue().values()).encode())
    listed, too_few = [f"{lang}\t\t\t{title_of(packages, lang)}\n" for lang in lexicon.LANGUAGES], []
    for region in (file.stem for file in (lexicon.FOLDER / "regions").glob("*.tsv")):
        listed.append(f"{region}\t{REGIONS_LIKE.get(region, region[:2])}\t\t{title_of(packages, region)}\n")
    theirs = {folder.name for folder in (packages / "cldr-annotations-full/annotations").iterdir()} - NO_LANGUAGE
    for lang in sorted(lang for lang in theirs if not is_ours(packages, lang)):
        words, parent = words_of(packages, lang), parent_of(packages, lang)
        count = sum(bool(names[0]) and catalogue()[picture].subject != UNDEALT for picture, names in words.items())
        inherited = words_of(packages, parent) if parent else {}
        lines = [
            "\t".join([about.concept, *words.get(picture, [""])]).rstrip("\t") + "\n"
            for picture, about in catalogue().items()
            if words.get(picture) != inherited.get(picture)
        ]
        if count < LEAST_ENTRIES:
            too_few.append(f"{lang} ({count})")
        elif lines:
            (NAMES / f"{lang}.tsv").write_bytes("".join(lines).encode())
            while parent and not (NAMES / f"{parent}.tsv").exists() and parent_of(packages, parent):
                parent = parent_of(packages, parent)
            listed.append(f"{lang}\t{parent or ''}\t{missing_script(words)}\t{title_of(packages, lang)}\n")
    LANGUAGES.write_bytes("".join(sorted(listed)).encode())
    print(f"Named pictures in {len(listed)} locales. Too few names: {', '.join(too_few)}.")
