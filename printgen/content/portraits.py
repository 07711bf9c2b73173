"""The people on the covers: a folder of pictures for each role, each named after its sitter."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from printgen.base.errors import InputError, counted, did_you_mean, some_of
from printgen.base.lengths import Size
from printgen.base.notices import Notice
from printgen.game.rules import DUET_AGENTS, Rules
from printgen.settings.edition import Edition
from printgen.settings.themes import ROLES

if TYPE_CHECKING:
    from printgen.inputs.photos.finding import Photo
    from printgen.inputs.photos.preparing import Print

SHAPE = 0.88  # a portrait's width over its height
_FACE = (0.5, 0.38)  # where one is likeliest to be, from the top left
_LEAST_KEPT = 0.55  # of a picture; an ordinary one lying on its side keeps a little more
_CAMERA_NAME = re.compile(r"(img|dsc[fn]?|pxl|p|image|photo|screenshot|whatsapp image)?[ _-]*\d{4}[\w .()-]*", re.I)


class Portrait(NamedTuple):
    name: str  # its path under the folder
    caption: str
    art: "Print"


def caption_of(name: str) -> str:
    """Give a picture's name without its folders and its suffix."""
    file = name.rpartition("/")[2]
    stem = re.sub(r"(\.(jpe?g|jfif|png|webp|avif|gif|tiff?|bmp|hei[cf]|svg))+~*$", "", file, flags=re.I)
    return " ".join(stem.replace("_", " ").split()) or file


def camera_names(names: Collection[str], setting: str) -> list[Notice]:
    """Warn of captions that nobody would choose."""
    if odd := [name for name in names if _CAMERA_NAME.fullmatch(caption := caption_of(name)) and len(caption) > 6]:
        cause = f"A file's name is its caption, and these look like a camera's: {some_of(odd)}."
        return [Notice(cause, "Rename them.", setting)]
    return []


def places(games: Mapping[str, Rules]) -> Counter[str]:
    """Count the covers that can take a portrait. The games of a kit share their people."""
    most: Counter[str] = Counter()
    for game, rules in games.items():
        team = rules.second + rules.double_agents
        most |= (
            Counter(agent=DUET_AGENTS, assassin=1)
            if game == "duet"
            else Counter(red=team, blue=team, bystander=rules.bystanders, assassin=rules.assassins)
        )
    return most


def read_portraits(
    edition: Edition, room: Mapping[str, int], height: float
) -> tuple[dict[str, list[Portrait]], dict[str, str], list[Notice]]:
    """Prepare as many of each role as there is `room` for, up to `height` mm tall, and name the rest. Hash them all."""
    from printgen.inputs.photos.finding import digest_of, find_photos
    from printgen.inputs.photos.preparing import prepare_photos

    try:
        photos, skipped = find_photos(Path(edition.portraits or ""))
        roles, notices = _by_role(_as_printed(photos, edition) if edition.cards else photos, edition)
        portraits, digests = {}, {photo.name: digest_of(photo.path) for role in roles.values() for photo in role}
        for role, waiting in roles.items():
            prints: list[Print] = []
            while waiting and (free := room.get(role, 0) - len(prints)):  # a damaged file gives its place to the next
                focus = {photo.name: _FACE for photo in waiting[:free]}
                more, warnings = prepare_photos(waiting[:free], Size(SHAPE * height, height), "cover", focus)
                prints, waiting, skipped = prints + more, waiting[free:], skipped + warnings
            portraits[role] = [Portrait(each.name, caption_of(each.name), each) for each in prints]
            if waiting:
                notices.append(_left_over(role, room.get(role, 0), [photo.name for photo in waiting]))
    except InputError as error:
        raise InputError(error.cause, error.remedy, setting="portraits") from None
    if not any(roles.values()):
        cause = " ".join(["There are no portraits to print.", *skipped, *(notice.cause for notice in notices)])
        remedy = notices[0].remedy if notices else _sort_them("")
        raise InputError(cause, remedy, setting="portraits")
    printed = [each for role in portraits.values() for each in role]
    notices += [*camera_names([each.name for each in printed], "portraits"), *_changes(edition, digests)]
    if cut := [each.name for each in printed if _share_kept(*each.art.crop) < _LEAST_KEPT]:
        cause = f"A cover shows only the middle of {some_of(cut, 20)}."
        notices.append(Notice(cause, "If that misses the face, crop the picture nearer to a square.", "portraits"))
    return portraits, digests, [*(Notice(warning, setting="portraits") for warning in skipped), *notices]


def _as_printed(photos: Sequence["Photo"], edition: Edition) -> Sequence["Photo"]:
    """A lost cover must be the same cover, so take just the recipe's portraits, whatever they are called now."""
    from printgen.inputs.photos.finding import Photo, digest_of

    if not (recorded := edition.record.portraits):
        return photos
    paths = {photo.name: photo.path for photo in photos}
    by_content = {digest_of(path): path for path in paths.values()}
    found = {name: by_content.get(digest) or paths.get(name) for name, digest in recorded.items()}
    missing = [name for name, path in found.items() if not path]
    if missing and any(re.search(r"(?i)\b[PD]?C\d", card) for card in edition.cards):
        cause = f"The kit was printed with {some_of(missing)}, and without that the others would change places."
        raise InputError(cause, "Put what is missing back in the folder, under any name.")
    return [Photo(name, path) for name, path in found.items() if path] or photos


def _changes(edition: Edition, digests: Mapping[str, str]) -> Iterator[Notice]:
    from printgen.content.photos import changes_since, in_words

    recorded = edition.record.portraits
    if recorded and (told := in_words(changes_since(recorded, digests))):
        yield Notice(f"The portraits have changed since the recipe was written ({told}).", setting="portraits")


def _share_kept(left: float, top: float, right: float, bottom: float) -> float:
    return (right - left) * (bottom - top)


def _sort_them(folder: str) -> str:
    return f"{did_you_mean(folder, ROLES)}Put each in a folder named {', '.join(ROLES[:-1])} or {ROLES[-1]}."


def _by_role(photos: Collection["Photo"], edition: Edition) -> tuple[dict[str, list["Photo"]], list[Notice]]:
    """A folder may also bear its role's name in this edition, or a plural."""
    folders = {(getattr(edition, f"{role}_name") or role).casefold(): role for role in ROLES}
    folders |= {name: role for role in ROLES for name in (role, f"{role}s")}
    roles: dict[str, list[Photo]] = {role: [] for role in ROLES}
    strays: dict[str, list[str]] = {}
    for photo in sorted(photos, key=lambda photo: _in_reading_order(photo.name)):
        folder = photo.name.partition("/")[0] if "/" in photo.name else ""
        if role := folders.get(folder.strip().casefold()):
            roles[role].append(photo)
        else:
            strays.setdefault(folder, []).append(photo.name)
    return roles, [
        Notice(f"In no role's folder, so on no cover: {some_of(names, 20)}.", _sort_them(folder), "portraits")
        for folder, names in strays.items()
    ]


def _in_reading_order(name: str) -> str:
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(12), name.casefold())


def _left_over(role: str, room: int, names: list[str]) -> Notice:
    if room:
        cause, remedy = f"There is room for {counted(room, f'{role} portrait')}", "Move some to another role."
    elif role == "agent":
        cause, remedy = "The agent portraits are for Duet", "Move them to red or blue, or add --game duet."
    else:
        cause, remedy = f"This kit has no {role} covers", "Move them to another role."
    return Notice(f"{cause}, so these are left out: {some_of(names, 20)}.", remedy, "portraits")
