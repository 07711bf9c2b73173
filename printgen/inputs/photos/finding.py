"""Find the pictures in a user's folder."""

import os
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from printgen.base import limits
from printgen.base.errors import InputError, counted
from printgen.inputs.photos.opening import UnusableError, opened, quiet_pillow, unreadable

_LITTER = {
    *(".ds_store", ".localized", ".fseventsd", ".spotlight-v100", ".trashes", ".appledouble", "__macosx", "icon\r"),
    *("thumbs.db", "ehthumbs.db", "desktop.ini", "$recycle.bin", "system volume information"),
    *("@eadir", ".@__thumb", ".thumbnails", ".directory", ".nomedia", ".picasa.ini", "picasa.ini"),
    *(".git", ".gitkeep", ".gitignore"),
}


@dataclass(frozen=True)
class Photo:
    """A picture file. `name` is its path under the folder, spelt the same on every system."""

    name: str
    path: Path


def find_photos(folder: Path) -> tuple[list[Photo], list[str]]:
    """Return the pictures in a folder and its subfolders, sorted by name, and warnings about the other files."""
    _check_folder(folder)
    photos: dict[str, Photo] = {}
    skipped: list[tuple[str, str]] = []
    with quiet_pillow():
        for path in _files(folder, skipped):
            name = _name(path, folder)
            while name in photos:  # Linux lets composed and decomposed spellings of one name stand side by side.
                name += "~"
            try:
                with opened(path, name, "images"):
                    photos[name] = Photo(name, path)
            except UnusableError as reason:
                skipped.append((name, str(reason)))
            if len(photos) > limits.PICTURES:
                raise InputError(
                    f'"{folder}" holds more than the limit of {limits.PICTURES:,} pictures.',
                    "Copy the ones to print into a folder of their own.",
                    setting="images",
                )
    return [photos[name] for name in sorted(photos)], skip_warnings(skipped)


def skip_warnings(skipped: Iterable[tuple[str, str]]) -> list[str]:
    """Turn (name, reason) pairs into one warning a reason."""
    by_reason: dict[str, list[str]] = {}
    for name, reason in sorted(skipped):
        by_reason.setdefault(reason, []).append(name)
    return [
        f"Skipped {counted(len(names), 'file')} ({reason}): {', '.join(names)}." for reason, names in by_reason.items()
    ]


def _check_folder(folder: Path) -> None:
    try:
        os.scandir(folder).close()
    except FileNotFoundError:
        cause, remedy = f'There is no folder "{folder}".', "Check the path."
    except NotADirectoryError:
        cause, remedy = f'"{folder}" is a file, not a folder.', "Give the folder with the pictures; unpack a zip first."
    except OSError as error:
        cause, remedy = f'The folder "{folder}" {unreadable(error)}.', "Check its path and permissions."
    else:
        return
    raise InputError(cause, remedy, setting="images")


def _files(folder: Path, skipped: list[tuple[str, str]]) -> Iterator[Path]:
    """Yield every file but litter, adding to `skipped` what is hidden or cannot be entered."""
    entered: set[str] = set()
    waiting = [folder]
    linked: list[Path] = []  # These go last, so that a picture reachable both ways keeps its real name.
    while waiting or linked:
        current = (waiting or linked).pop()
        real = os.path.realpath(current)
        # A link to a folder above would pull in everything beside this one.
        if real in entered or (entered and Path(os.path.realpath(folder)).is_relative_to(real)):
            continue
        entered.add(real)
        try:
            paths = sorted(current.iterdir())
        except OSError as error:
            skipped.append((_name(current, folder) + "/", unreadable(error)))
            continue
        for path in paths:
            if path.name.lower() in _LITTER or path.name.startswith("._"):
                continue
            if path.name.startswith("."):  # Phones hide deleted photos this way.
                skipped.append((_name(path, folder), "hidden"))
            elif os.path.isdir(path):
                (linked if path.is_symlink() else waiting).append(path)
            else:
                yield path


def _name(path: Path, folder: Path) -> str:
    """Spell a path in NFC, with bytes that are not text and control characters as escapes."""
    name = unicodedata.normalize("NFC", path.relative_to(folder).as_posix())
    return "".join(ascii(letter)[1:-1] if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in name)
