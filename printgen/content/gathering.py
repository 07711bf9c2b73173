"""Gather what goes on the cards: the words, the pictures and the artwork."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from printgen.base.errors import InputError, counted, some_of
from printgen.base.lengths import Size, paper_size, size
from printgen.base.resources import read_data
from printgen.content.mixing import default_list, mix_words
from printgen.game.chance import shuffled
from printgen.game.rules import Rules, rules_for
from printgen.inputs.words import bundled_lists, near_repeats
from printgen.settings.edition import PARTS, Edition, flag

if TYPE_CHECKING:
    from printgen.game.scenes import Scene
    from printgen.inputs.photos.preparing import Print

Progress = Callable[[str, int, int], None]  # what is being done, how much of it is done, and of how much

PICTURES_IN_A_BOX = 280
PICTURE_BORDER = 4.0  # mm of white round a photo
KEY = Size(66, 66)
OBLONG_KEY = Size(66, 55)
_LOGO = Size(44, 44)
_NAMED_SIZES = {"standard": (Size(66, 44), Size(66, 66)), "large": (Size(99, 66), Size(88, 88))}


@dataclass
class Content:
    """`edition` is fully resolved: as a recipe, it makes this content again."""

    edition: Edition
    rules: Mapping[str, Rules]
    word_card: Size
    picture_card: Size
    words: Sequence[str] = ()
    word_langs: Mapping[str, str] = field(default_factory=dict)
    pictures: Sequence["Print | Scene"] = ()
    logo: "Print | None" = None
    back_picture: "Print | None" = None
    warnings: list[str] = field(default_factory=list)

    @property
    def seed(self) -> str:
        assert self.edition.seed
        return self.edition.seed

    @property
    def room_on_paper(self) -> Size:
        """Measure the paper inside its margins, long side first."""
        assert self.edition.paper
        return Size(*sorted((side - 2 * self.edition.margin for side in paper_size(self.edition.paper)), reverse=True))

    @property
    def words_on_a_grid(self) -> int:
        return max((rules.cells for game, rules in self.rules.items() if game in PARTS["words"]), default=0)


def gather(edition: Edition, decks: Collection[str], progress: Progress) -> Content:
    """Read and deal for a resolved edition. `decks` says which of "words" and "pictures" are needed."""
    rules = {game: rules_for(game, edition.grid, edition.split, edition.assassins) for game in edition.game}
    content = Content(edition, rules, *card_sizes(edition))
    has_own_words = any(map(edition.given, ("words", "word_list", "fill", "fill_list", "exclude", "definitions")))
    if "words" in decks or has_own_words:
        _add_words(content, needed="words" in decks)
    if "pictures" in decks:
        _add_pictures(content, progress)
    if has_own_words and not content.words_on_a_grid:
        content.warnings.append("The words are not used: Pictures has no word cards. Add --game classic.")
    if "pictures" not in rules and (unused := [n for n in ("images", "picture_subjects") if edition.given(n)]):
        content.warnings.append(f"{flag(unused[0])} is not used. Add --game pictures.")
    if edition.back_picture and (edition.sides == "single" or list(rules) == ["duet"]):
        content.warnings.append("--back-picture is not used: these keys have no patterned backs.")
    bleed = 2 * max(edition.bleed or 0, 3.2)
    content.logo = _artwork(content, "logo", _LOGO, "contain")
    content.back_picture = _artwork(content, "back_picture", Size(KEY.width + bleed, KEY.height + bleed), "cover")
    content.edition = replace(content.edition, lang=edition.lang or "en")
    return content


def without_usual_counts(edition: Edition) -> Edition:
    """Open again the counts that a recipe only worked out, so that they follow other words or pictures."""
    if edition.picture_count == PICTURES_IN_A_BOX and not edition.images:
        edition = replace(edition, picture_count=None)
    if edition.count and all(source in bundled_lists() for source in (*edition.words, *edition.fill, *edition.exclude)):
        opened = replace(edition, count=None)
        with suppress(InputError):
            return opened if len(mix_words(opened).words) == edition.count else edition
    return edition


def card_sizes(edition: Edition) -> tuple[Size, Size]:
    words, pictures = _NAMED_SIZES.get(edition.card_size) or (size(edition.card_size),) * 2
    return Size(*read_data("stock", edition.stock)["card"]) if edition.stock else words, pictures


def _add_words(content: Content, needed: bool) -> None:
    mix = mix_words(content.edition)
    content.edition, content.words, content.word_langs = mix.edition, mix.words, mix.langs
    if not needed:
        return
    content.warnings += mix.notes
    lang = mix.edition.lang
    if (missing := content.words_on_a_grid - len(mix.words)) > 0:
        raise InputError(
            f"A board takes {content.words_on_a_grid} words, so with {len(mix.words)} it is {missing} short.",
            f"Add {missing} or raise --count, top up with --fill {default_list(lang)}, or use a smaller --grid.",
            setting="words",
        )
    if len(mix.langs) == len(mix.words):
        return
    if pairs := near_repeats(mix.listed, lang or "en"):
        content.warnings.append(f"Near-repeats can spoil a board: {some_of([' / '.join(pair) for pair in pairs])}.")
    content.warnings += casing_doubts(mix.words, mix.edition)


def casing_doubts(words: Sequence[str], edition: Edition) -> list[str]:
    """Warn if capitals would be wrong for want of a language."""
    if edition.lang or edition.case == "keep" or set("ıİğ").isdisjoint("".join(words)):
        return []
    return ["These words look Turkish. Add --lang tr, or the capital of i loses its dot."]


def _add_pictures(content: Content, progress: Progress) -> None:
    edition, cells = content.edition, content.rules["pictures"].cells
    photos = shuffled(_photos(content, progress), content.seed, "photos", lambda photo: photo.name)
    count = edition.picture_count or (len(photos) if edition.images else None)
    if count is not None and count < cells:
        raise InputError(
            f"A board takes {cells} pictures, so with {count} it is {cells - count} short.",
            f"Add more, or top up with generated scenes: --picture-count {cells} or more.",
            setting="picture_count" if edition.picture_count else "images",
        )
    content.pictures = photos[:count]
    if left_out := [photo.name for photo in photos[len(content.pictures) :]]:
        content.warnings.append(f"--picture-count leaves out {counted(len(left_out), 'picture')}: {some_of(left_out)}.")
    if count is None or count > len(photos):
        from printgen.game.scenes import deal_scenes, most_scenes

        subjects = edition.picture_subjects
        if count is None:
            count = max(min(PICTURES_IN_A_BOX, most_scenes(subjects)), cells) if subjects else PICTURES_IN_A_BOX
            if count < PICTURES_IN_A_BOX:
                content.warnings.append(f"These subjects make {count} different scenes, not {PICTURES_IN_A_BOX}.")
        scenes = deal_scenes(content.seed, count - len(photos), subjects)
        if edition.images:
            content.warnings.append(
                f"Topped up {counted(len(photos), 'picture')} with {counted(len(scenes), 'scene')}."
            )
        # Photos and scenes share cards, so that a board can be laid with every photo face up.
        mixed: list[Print | Scene] = [each for pair in zip(photos, scenes, strict=False) for each in pair]
        content.pictures = [*mixed, *photos[len(scenes) :], *scenes[len(photos) :]]
    content.edition = replace(content.edition, picture_count=count)


def _photos(content: Content, progress: Progress) -> list["Print"]:
    edition = content.edition
    if not edition.images:
        return []
    from printgen.inputs.photos.finding import find_photos
    from printgen.inputs.photos.preparing import prepare_photos

    found, skipped = find_photos(Path(edition.images))
    window = (content.picture_card.width - 2 * PICTURE_BORDER, content.picture_card.height - 2 * PICTURE_BORDER)
    prints, warnings = prepare_photos(
        found, window, edition.image_fit, edition.focus, lambda done, total: progress("Reading pictures", done, total)
    )
    content.warnings += [*skipped, *warnings]
    return prints


def _artwork(content: Content, setting: str, window: Size, fit: str) -> "Print | None":
    if not (path := getattr(content.edition, setting)):
        return None
    from printgen.inputs.photos.preparing import prepare_artwork

    artwork, warnings = prepare_artwork(Path(path), window, fit, setting)
    content.warnings += warnings
    return artwork
