"""An edition's own art: its theme's pictures and its portraits."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from printgen.base.errors import InputError
from printgen.base.lengths import Size
from printgen.base.messages import NOTHING, Field, msg, option
from printgen.base.notices import Notice
from printgen.content.changes import Change
from printgen.game.rules import Rules
from printgen.settings.edition import Edition
from printgen.settings.parts import WORDS, Family, Form, PartKind
from printgen.settings.themes import load_theme

if TYPE_CHECKING:
    from printgen.content.portraits import Portrait
    from printgen.inputs.photos.preparing import Print

_WINDOWS = {"key_back": Size(66, 66), "box": Size(140, 118)}
_PORTRAIT_SHARE = 0.7  # of a cover's height, at most


class OwnArt(NamedTuple):
    pictures: Mapping[str, "Print"] = {}  # by their keys in the theme
    portraits: Mapping[str, Sequence["Portrait"]] = {}  # by role
    record: Mapping[str, Any] = {}  # what the recipe is to say of the portraits
    changes: Sequence[Change] = ()

    def portrait(self, role: str, number: int) -> "Portrait | None":
        return next(iter(self.portraits.get(role, ())[number:]), None)


def own_art(
    edition: Edition,
    parts: Collection[PartKind],
    rules: Mapping[str, Rules],
    word_card: Size,
    picture_card: Size,
    as_printed: bool,
) -> tuple[OwnArt, list[Notice]]:
    """Prepare what these parts need."""
    games = [game for part in parts if part.family is Family.COVERS for game in part.games]
    if edition.projector and edition.record.command == "boards":  # the projector lays covers too
        games = [*rules]
    covers = {game: picture_card if game == "pictures" else word_card for game in games}
    largest = Size(*map(max, zip(word_card, *covers.values(), strict=True))) if covers else word_card
    pictures, notices = _pictures(edition, word_card, largest)
    art = OwnArt(pictures)
    if edition.portraits and covers:
        from printgen.content.portraits import places, read_portraits

        room = places({game: rules[game] for game in covers})
        portraits, record, changes, about = read_portraits(edition, room, _PORTRAIT_SHARE * largest.height, as_printed)
        art, notices = OwnArt(pictures, portraits, record, changes), [*notices, *about]
    return art, [*notices, *_unused(edition, parts, pictures)]


def _pictures(edition: Edition, word_card: Size, cover: Size) -> tuple[dict[str, "Print"], list[Notice]]:
    pictures, notices = {}, []
    for use, path in load_theme(edition.theme).pictures.items():
        from printgen.inputs.photos.preparing import prepare_artwork

        window = _WINDOWS.get(use, word_card if use.startswith("word") else cover)
        try:
            pictures[use], warnings = prepare_artwork(Path(path), window, "cover", "theme")
        except InputError as error:
            cause = msg("{file}: {message}", file=f"[pictures] {use}", message=error.notice.cause)
            raise InputError(cause, error.notice.remedy, setting="theme") from None
        notices += [Notice(warning, setting="theme") for warning in warnings]
    return pictures, notices


def _unused(edition: Edition, parts: Collection[PartKind], pictures: Collection[str]) -> Iterator[Notice]:
    """Say when something that was given is printed nowhere, or not where it would be looked for."""
    printed = [part for part in parts if part.name in edition.only or not edition.only]
    if edition.record.command == "boards":
        if edition.portraits and not edition.projector:
            remedy = msg("Add {option}.", option=option(projector=True))
            yield Notice(msg("The portraits are not used: boards have no covers."), remedy, "portraits")
        if {"word_front", "word_back", "key_back", "box"} & {*pictures}:
            cause = msg("Boards take the theme's colours and fonts, but not the pictures of its cards, keys and box.")
            yield Notice(cause, setting="theme")
    if edition.cards or edition.record.command == "boards":
        return
    keys, is_one_sided = [part for part in printed if part.family is Family.KEYS], edition.sides == "single"
    has_backs = not is_one_sided and any(part.games != ("duet",) for part in keys)
    why = msg("One-sided keys have no backs.") if is_one_sided else msg("Duet's keys have no backs.")
    if edition.logo and not has_backs:
        elsewhere = edition.merge or any(part.form is Form.PAGES or part.holds_cards for part in printed)
        remedy = msg("For backs, use {duplex} or {fold}.", duplex=option(sides="duplex"), fold=option(sides="fold"))
        if keys:
            where = (
                msg("So the logo is only on the pages and the box.")
                if elsewhere
                else msg("So the logo is not printed.")
            )
            yield Notice(why + where, remedy if is_one_sided else NOTHING, "logo")
        elif not elsewhere:
            yield Notice(
                msg("The logo is not printed: it goes on the keys' backs, the pages and the box."), setting="logo"
            )
    if "key_back" in pictures and keys and not has_backs:
        yield Notice(why + msg("So the theme's key_back is not printed."), setting="theme")
    elif "key_back" in pictures and keys and edition.back_picture:
        cause = msg("{setting} takes the place of the theme's key_back.", setting=Field("back_picture"))
        yield Notice(cause, setting="back_picture")
    if "word_back" in pictures and WORDS in printed and is_one_sided and not (edition.glossary or edition.translate):
        cause = msg("One-sided word cards have no backs, so the theme's word_back is not printed.")
        yield Notice(cause, setting="theme")
    if edition.portraits and not any(part.family is Family.COVERS or part.holds_cards for part in printed):
        yield Notice(msg("The portraits are not printed: they go on the covers."), setting="portraits")
