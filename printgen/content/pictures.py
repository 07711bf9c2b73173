"""Choose the pictures: the user's photos, topped up with scenes, and the edition's artwork."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from printgen.base.errors import InputError, counted, some_of
from printgen.base.lengths import Size
from printgen.base.notices import Notice
from printgen.settings.edition import Resolved

if TYPE_CHECKING:
    from printgen.game.scenes import Scene
    from printgen.inputs.photos.preparing import Print

Progress = Callable[[str, int, int], None]  # what is being done, how much of it is done, and of how much

PICTURES_IN_A_BOX = 280
PICTURE_BORDER = 4.0  # mm of white round a photo


class Deck(NamedTuple):
    edition: Resolved  # with the count settled and the photos recorded
    pictures: Sequence["Print | Scene"]
    notices: Sequence[Notice]


def picture_facts(picture: "Print | Scene") -> dict[str, Any]:
    """Say what a picture is, for the manifest."""
    from printgen.game.scenes import Scene

    return {"scene": picture.kind, "motifs": picture.motifs} if isinstance(picture, Scene) else {"image": picture.name}


def deal_pictures(edition: Resolved, card: Size, least: int, progress: Progress) -> Deck:
    """Deal at least so many pictures."""
    photos: list[Print] = []
    notices: list[Notice] = []
    has_photos = False
    if edition.images and edition.chosen("images"):  # a folder that was worked out only holds the words' pictures
        from printgen.content.photos import read_album

        window = (card.width - 2 * PICTURE_BORDER, card.height - 2 * PICTURE_BORDER)
        album = read_album(edition, Path(edition.images), window, partial(progress, "Reading pictures"))
        photos, notices = [*album.prints.values()], [*album.notices]
        has_photos = not album.is_for_words
        digests = {name: album.prints[name].digest for name in sorted(album.prints)}
        edition = edition.but(focus=album.focus).recording(photos=digests)
    chosen = edition.chosen("picture_count")
    count = edition.picture_count if chosen else len(photos) if has_photos else None
    if count is not None and count < least:
        raise InputError(
            f"A board takes {least} pictures, so with {count} it is {least - count} short."
            if least > 1
            else "There are no pictures.",
            f"Add more, or top up with generated scenes: --picture-count {least} or more.",
            setting="picture_count" if chosen else "images",
        )
    if count is not None and count <= len(photos):
        if left_out := [photo.name for photo in photos[count:]]:
            cause = f"--picture-count leaves out {counted(len(left_out), 'picture')}: {some_of(left_out)}."
            notices.append(Notice(cause, setting="picture_count"))
        return Deck(edition.settled(picture_count=count), photos[:count], notices)

    from printgen.game import motifs
    from printgen.game.scenes import deal_scenes, most_scenes

    subjects, version = edition.picture_subjects, edition.record.scenes
    if edition.illustrate:  # the dictionary has subjects that the scenes lack
        subjects = [subject for subject in subjects if subject in motifs.subjects()]
    if count is None:
        count = max(min(PICTURES_IN_A_BOX, most_scenes(subjects, version)), least) if subjects else PICTURES_IN_A_BOX
        if count < PICTURES_IN_A_BOX:
            cause = f"These subjects make {count} different scenes, not {PICTURES_IN_A_BOX}."
            notices.append(Notice(cause, setting="picture_subjects"))
    scenes = deal_scenes(edition.seed, count - len(photos), subjects, version)
    if has_photos:
        cause = f"Topped up {counted(len(photos), 'picture')} with {counted(len(scenes), 'scene')}."
        notices.append(Notice(cause, setting="images"))
    # Photos and scenes share cards, so that a board can be laid with every photo face up.
    mixed: list[Print | Scene] = [each for pair in zip(photos, scenes, strict=False) for each in pair]
    return Deck(edition.settled(picture_count=count), [*mixed, *photos[len(scenes) :], *scenes[len(photos) :]], notices)


def artwork(edition: Resolved, setting: str, window: Size, fit: str) -> tuple["Print | None", list[Notice]]:
    """Prepare the picture that a setting names, if it names one."""
    if not (path := getattr(edition, setting)):
        return None, []
    from printgen.inputs.photos.preparing import prepare_artwork

    picture, warnings = prepare_artwork(Path(path), window, fit, setting)
    return picture, [Notice(warning, setting=setting) for warning in warnings]
