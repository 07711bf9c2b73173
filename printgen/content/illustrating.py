"""Give each word its picture: the one written beside it, else a file named like it, else the dictionary's."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from printgen.base import limits
from printgen.base.errors import InputError, counted, some_of
from printgen.base.lengths import Size
from printgen.base.notices import Notice
from printgen.base.spelling import identity, plain
from printgen.content.entries import Entry, Illustration
from printgen.content.pictures import Progress
from printgen.inputs import dictionary
from printgen.settings.edition import Resolved
from printgen.settings.files import read_small_file

_SUFFIXES = {
    ".svg",
    ".png",
    ".jpg",
    ".jpeg",
    ".jfif",
    ".webp",
    ".gif",
    ".bmp",
    ".tif",
    ".tiff",
    ".heic",
    ".heif",
    ".avif",
}
_MOST_FILES = 10 * limits.PICTURES  # looked at, of any kind
_NAMED = 60


class Illustrated(NamedTuple):
    edition: Resolved  # which records what the dictionary gave
    entries: Sequence[Entry]
    notices: Sequence[Notice]


def illustrate(
    edition: Resolved, entries: Sequence[Entry], word_files: Sequence[str], card: Size, progress: Progress
) -> Illustrated:
    edition = _with_folder(edition, word_files)
    files = _picture_files(edition)
    by_name = {_key(PurePosixPath(name).name): name for name in reversed(files)} | {_key(name): name for name in files}
    by_stem = {_key(PurePosixPath(name).stem): name for name in reversed(files)}
    lang = edition.lang if edition.chosen("lang") else _language_of(entries, edition)

    chosen: dict[str, str] = {}  # an emoji or a file's name
    looked_up: dict[str, str] = {}
    unknown = []
    cells = {plain(word): cell.strip() for word, cell in edition.word_pictures.items()}
    for entry in entries:
        if cell := cells.get(entry.text):
            named = (
                by_name.get(_key(cell)) or by_name.get(_key(re.split(r"[/\\]", cell)[-1])) or by_stem.get(_key(cell))
            )
            if found := dictionary.picture_id(cell) or named or _from_dictionary(cell, lang, "en"):
                chosen[entry.text] = found
                continue
            unknown.append(f'"{cell}" for {entry.text}')
        elif cell == "":
            continue
        if edition.chosen("images") and (found := by_stem.get(_key(entry.text))):
            chosen[entry.text] = found
        else:
            recorded = edition.record.pictures.get(entry.text)
            found = (
                _from_dictionary(entry.text, entry.lang or lang)
                if recorded is None
                else dictionary.picture_id(recorded)
            )
            chosen[entry.text] = looked_up[entry.text] = found or ""

    used = {name: files[name] for name in sorted({*chosen.values()} & files.keys())}
    art, notices = _read_files(used, card, progress)
    art |= {name: Illustration(name, name) for name in chosen.values() if name and name not in files}
    pictured = [replace(entry, picture=art.get(chosen.get(entry.text, ""))) for entry in entries]
    if unknown:
        remedy = "Give an emoji, or the name of a file in the folder of --images."
        notices.append(Notice(f"No such picture: {some_of(unknown)}.", remedy, "word_pictures"))
    if edition.chosen("images") and "pictures" not in edition.game and (idle := [n for n in files if n not in used]):
        notices.append(Notice(f"Named like none of the words, so not used: {some_of(idle)}.", "Rename them.", "images"))
    if bare := [entry.text for entry in pictured if not entry.picture and cells.get(entry.text) != ""]:
        remedy = "Type an emoji beside each, or put a picture named like it in --images."
        remedy += "" if edition.chosen("lang") or lang == "en" else " If they are not English, give --lang."
        notices.append(
            Notice(f"No picture for {counted(len(bare), 'word')}: {some_of(bare, _NAMED)}.", remedy, "illustrate")
        )
    return Illustrated(edition.recording(pictures=dict(sorted(looked_up.items()))), pictured, notices)


def _key(name: str) -> str:
    """Make "Ice_Cream" and "ice cream" alike."""
    return " ".join(re.sub("[-_]", " ", identity(name.replace("\\", "/").removeprefix("./"))).split())


def _language_of(entries: Sequence[Entry], edition: Resolved) -> str | None:
    """Guess the language of the words that must be looked up. Read as English, a Spanish "pie" would get a pie."""
    open_words = [entry.text for entry in entries if not entry.lang]
    settled = all(word in edition.record.pictures or word in edition.word_pictures for word in open_words)
    return "en" if settled else dictionary.likely_language(open_words)


def _from_dictionary(word: str, *langs: str | None) -> str | None:
    return next(filter(None, (dictionary.picture_for(word, lang) for lang in langs if lang)), None)


def _with_folder(edition: Resolved, word_files: Sequence[str]) -> Resolved:
    """Without --images, the files that a column names are looked for beside the word file."""
    if edition.images or "pictures" in edition.game or not word_files:
        return edition
    folder = Path(word_files[0]).parent
    cells = (cell.replace("\\", "/") for cell in edition.word_pictures.values())
    beside = any(PurePosixPath(cell).suffix.lower() in _SUFFIXES and os.path.isfile(folder / cell) for cell in cells)
    return edition.settled(images=str(folder)) if beside else edition


def _picture_files(edition: Resolved) -> dict[str, Path]:
    """List the folder's pictures by name. Only these can be named, so no cell leads outside it."""
    if not edition.images:
        return {}
    from printgen.inputs.photos.finding import files_under

    files = dict(islice(files_under(Path(edition.images), [Path(edition.out)]), _MOST_FILES))
    return {name: files[name] for name in sorted(files) if files[name].suffix.lower() in _SUFFIXES}


def _read_files(
    files: Mapping[str, Path], card: Size, progress: Progress
) -> tuple[dict[str, Illustration], list[Notice]]:
    if not files:
        return {}, []
    from printgen.inputs.photos.finding import Photo
    from printgen.inputs.photos.preparing import prepare_photos

    drawings = {name: path for name, path in files.items() if path.suffix.lower() == ".svg"}
    photos = [Photo(name, path) for name, path in files.items() if name not in drawings]
    window = (0.6 * card.width, 0.8 * card.height)
    prints, warnings = prepare_photos(photos, window, "contain", {}, lambda *done: progress("Reading pictures", *done))
    art = {each.name: Illustration(each.name, each) for each in prints}
    for drawn, warning in _drawings(drawings):
        art |= {drawn.name: drawn} if drawn else {}
        warnings += filter(None, [warning])
    return art, [Notice(warning, setting="images") for warning in warnings]


def _drawings(files: Mapping[str, Path]) -> Iterator[tuple[Illustration | None, str | None]]:
    """Yield each file's drawing, if it can be read, and what is to be said of it."""
    for name, path in files.items():
        from printgen.inputs.svg import read_svg

        try:
            drawing = read_svg(read_small_file(path), name)
        except InputError as error:
            yield None, str(error)
        else:
            yield Illustration(name, drawing), drawing.warning(name)
