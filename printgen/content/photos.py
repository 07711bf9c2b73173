"""Read the user's photos, and know those of a recipe by their content, whatever they are called now."""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from printgen.base.errors import InputError, some_of
from printgen.base.notices import Notice
from printgen.game.chance import shuffled
from printgen.inputs.photos.finding import Photo, digest_of, files_under, find_photos
from printgen.inputs.photos.preparing import Print, prepare_photos
from printgen.settings.edition import Resolved


class Album(NamedTuple):
    prints: Mapping[str, Print]  # in the order of the deal, under the names by which they are dealt
    focus: Mapping[str, Any]  # under the names that they have now
    notices: Sequence[Notice]
    is_for_words: bool = False  # the folder holds words' pictures, and no other


def read_album(
    edition: Resolved, folder: Path, window: tuple[float, float], progress: Callable[[int, int], None]
) -> Album:
    elsewhere = [each for each in (edition.out, edition.portraits) if each]
    named = {cell.strip() for cell in edition.word_pictures.values()}  # a word's own picture gets no card of its own
    of_words = [path for name, path in files_under(folder, elsewhere) if name in named] if named else []
    found, skipped = find_photos(folder, leave_out=[*elsewhere, *of_words])
    focus = _focus_now(edition, found)
    prints, warnings = prepare_photos(found, window, edition.image_fit, focus, progress)
    notices = [Notice(warning, setting="images") for warning in (*skipped, *warnings)]
    recorded = edition.record.photos
    dealt_as = _dealt_as({each.name: each.digest for each in prints}, recorded)
    by_name = {dealt_as[each.name]: each for each in prints}
    if recorded:
        changes = changes_since(recorded, {name: each.digest for name, each in by_name.items()})
        changes["new"] = [by_name[name].name for name in changes["new"]]
        if edition.cards:  # a lost card must be the same card
            _refuse_reprint(edition, changes["missing"])
            by_name = {name: each for name, each in by_name.items() if name in recorded}
            changes = {"altered": changes["altered"]}
        if told := in_words(changes):
            remedy = "" if edition.cards else "So these picture cards differ from the ones that it printed."
            notices.append(Notice(f"The photos have changed since the recipe was written ({told}).", remedy, "images"))
    dealt = {name: by_name[name] for name in shuffled(by_name, edition.seed, "photos")}
    return Album(dealt, focus, notices, is_for_words=bool(of_words) and not found)


def changes_since(recorded: Mapping[str, str], now: Mapping[str, str]) -> dict[str, list[str]]:
    """Compare files' hashes with a recipe's."""
    return {
        "missing": [name for name in recorded if name not in now],
        "new": [name for name in now if name not in recorded],
        "altered": [name for name, digest in now.items() if recorded.get(name, digest) != digest],
    }


def in_words(changes: Mapping[str, Sequence[str]]) -> str:
    return "; ".join(f"{change}: {some_of(names)}" for change, names in changes.items() if names)


def _dealt_as(digests: Mapping[str, str], recorded: Mapping[str, str]) -> dict[str, str]:
    """Give each photo the name by which it is dealt: that of its content in the recipe, else its own."""
    names = {name: name for name, digest in digests.items() if recorded.get(name) == digest}
    free: dict[str, list[str]] = {}
    for name, digest in recorded.items():
        if name not in names:
            free.setdefault(digest, []).append(name)
    names |= {name: free[digest].pop(0) for name, digest in digests.items() if name not in names and free.get(digest)}
    used = set(names.values())
    for name in digests.keys() - names.keys():
        names[name] = name
        while names[name] in used:  # a new photo under the name that a renamed one had
            names[name] += "~"
    return names


def _focus_now(edition: Resolved, found: Sequence[Photo]) -> Mapping[str, Any]:
    """Let a crop follow its photo to a new name, and go with a photo that has gone."""
    recorded, present = edition.record.photos, {photo.name for photo in found}
    if not (lost := [name for name in edition.focus if name in recorded and name not in present]):
        return edition.focus
    renamed = {digest_of(photo.path): photo.name for photo in found if photo.name not in recorded}
    moved = {renamed[recorded[name]]: edition.focus[name] for name in lost if recorded[name] in renamed}
    return moved | {name: point for name, point in edition.focus.items() if name not in lost}


def _refuse_reprint(edition: Resolved, missing: Sequence[str]) -> None:
    if missing and any(re.search(r"(?i)\bP\d", card) for card in edition.cards):
        cause = f"The kit was printed with {some_of(missing)}, and without that the other photos would change places."
        raise InputError(cause, "Put what is missing back in the folder, under any name.", setting="images")
