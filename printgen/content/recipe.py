"""Gather what goes on the cards: the words, the pictures and the artwork."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from printgen.base.errors import InputError, some_of
from printgen.base.lengths import Size, paper_size, size
from printgen.base.notices import Notice
from printgen.base.resources import read_data
from printgen.content.entries import Entry
from printgen.content.mixing import Mix, default_list, mix_words
from printgen.content.own_art import OwnArt, own_art
from printgen.content.pictures import Progress, artwork, deal_pictures
from printgen.content.sources import files_of
from printgen.game.rules import Rules, rules_for
from printgen.inputs.words import near_repeats
from printgen.settings.edition import Edition, Resolved, flag
from printgen.settings.parts import PARTS, PICTURES, WORDS, Family, PartKind
from printgen.settings.resolving import illustrates

if TYPE_CHECKING:
    from printgen.game.boards import Board
    from printgen.game.scenes import Scene
    from printgen.inputs.photos.preparing import Print

KEY = Size(66, 66)
OBLONG_KEY = Size(66, 55)
_LOGO = Size(44, 44)
_NAMED_SIZES = {  # of word cards and of picture cards
    "standard": (Size(66, 44), Size(66, 66)),
    "large": (Size(99, 66), Size(88, 88)),
    "mini-european": (Size(68, 44), Size(68, 44)),
    "mini-american": (Size(63, 41), Size(63, 41)),
}
_OWN_WORDS = ("words", "word_list", "topic", "fill", "fill_list", "exclude", "definitions")


@dataclass(frozen=True, repr=False, eq=False)
class Recipe:
    """As a recipe, `edition` makes this content again."""

    edition: Resolved
    rules: Mapping[str, Rules]
    word_card: Size
    picture_card: Size
    words: Sequence[Entry] = ()
    pictures: Sequence["Print | Scene"] = ()
    logo: "Print | None" = None
    back_picture: "Print | None" = None
    notices: Sequence[Notice] = ()
    art: OwnArt = field(default_factory=OwnArt)
    boards: Sequence["Board"] = ()  # only for a class

    @property
    def seed(self) -> str:
        return self.edition.seed

    @property
    def room_on_paper(self) -> Size:
        """Measure the paper inside its margins, long side first."""
        return Size(*sorted((side - 2 * self.edition.margin for side in paper_size(self.edition.paper)), reverse=True))

    @property
    def words_on_a_grid(self) -> int:
        return _words_on_a_grid(self.rules)

    @property
    def own_words(self) -> frozenset[str]:
        """Give the texts of the words that are not filler."""
        return frozenset(entry.text for entry in self.words if not entry.is_filler)

    @property
    def is_illustrated(self) -> bool:
        return any(entry.picture for entry in self.words)

    @property
    def has_definitions(self) -> bool:
        return any(entry.definition for entry in self.words)


def gather(edition: Resolved, parts: Collection[PartKind], progress: Progress) -> Recipe:
    """Read and deal what these parts need."""
    rules = {game: rules_for(game, edition.grid, edition.split, edition.assassins) for game in edition.game}
    word_card, picture_card = card_sizes(edition)
    notices: list[Notice] = []
    unused = [*_unused(edition, rules)]
    is_a_game = not edition.only or any(PARTS[part].family is Family.KEYS for part in edition.only)  # or extra cards
    words: Sequence[Entry] = ()
    if WORDS in parts or any(map(edition.chosen, _OWN_WORDS)):
        mix, files = mix_words(edition), files_of(edition)
        edition, words = mix.edition, mix.entries
        if WORDS in parts:
            notices += _checked_words(mix, _words_on_a_grid(rules), is_a_game)
            if edition.illustrate:
                from printgen.content.illustrating import illustrate

                edition, words, about_pictures = illustrate(edition, words, files, word_card, progress)
                notices += about_pictures
    pictures: Sequence[Print | Scene] = ()
    if PICTURES in parts:
        least = rules["pictures"].cells if is_a_game else 1
        edition, pictures, about_pictures = deal_pictures(edition, picture_card, least, progress)
        notices += about_pictures
    bleed = 2 * max(edition.bleed or 0, 3.2)
    logo, about_logo = artwork(edition, "logo", _LOGO, "contain")
    back, about_back = artwork(edition, "back_picture", Size(KEY.width + bleed, KEY.height + bleed), "cover")
    art, about_art = own_art(edition, parts, rules, word_card, picture_card)
    notices += [*unused, *about_logo, *about_back, *about_art]
    if art.digests:
        edition = edition.recording(portraits=art.digests)
    edition = edition.settled(lang=edition.lang or "en")
    return Recipe(edition, rules, word_card, picture_card, words, pictures, logo, back, tuple(notices), art)


def _words_on_a_grid(rules: Mapping[str, Rules]) -> int:
    return max((each.cells for game, each in rules.items() if game in WORDS.games), default=0)


def _unused(edition: Resolved, rules: Mapping[str, Rules]) -> Iterator[Notice]:
    if any(map(edition.chosen, _OWN_WORDS)) and not _words_on_a_grid(rules):
        yield Notice("The words are not used: Pictures has no word cards.", "Add --game classic.", "words")
    for_pictures = ("captions",) if illustrates(edition) else ("images", "picture_subjects", "captions")
    if "pictures" not in rules and (unused := [name for name in for_pictures if edition.chosen(name)]):
        yield Notice(f"{flag(unused[0])} is not used.", "Add --game pictures.", unused[0])
    if edition.captions and "pictures" in rules and not edition.chosen("images"):
        yield Notice("--captions is not used: only photos have names.", "Add --images DIR.", "captions")
    if (edition.blanks or edition.illustrate) and not _words_on_a_grid(rules):
        setting = "blanks" if edition.blanks else "illustrate"
        yield Notice(f"{flag(setting)} is not used: Pictures has no word cards.", "Add --game classic.", setting)
    if edition.back_picture and (edition.sides == "single" or list(rules) == ["duet"]):
        yield Notice("--back-picture is not used: these keys have no patterned backs.", setting="back_picture")


def card_sizes(edition: Edition) -> tuple[Size, Size]:
    words, pictures = _NAMED_SIZES.get(edition.card_size) or (size(edition.card_size),) * 2
    return Size(*read_data("stock", edition.stock)["card"]) if edition.stock else words, pictures


def _checked_words(mix: Mix[Resolved], cells: int, is_a_game: bool) -> Iterator[Notice]:
    lang, count = mix.edition.lang, len(mix.entries)
    if count < (cells if is_a_game else 0 if mix.edition.blanks else 1):
        cause = f"A board takes {cells} words, so with {count} it is {cells - count} short."
        top_up = f"top up with --fill {default_list(lang)}"
        if mix.edition.chosen("count") and len(mix.edition.word_list) != count:
            raise InputError(cause, f"Raise --count to {cells} or more, or use a smaller --grid.", setting="count")
        also = " Then drop --count." if mix.edition.chosen("count") else ""
        raise InputError(cause, f"Add {cells - count}, {top_up}, or use a smaller --grid.{also}", setting="words")
    yield from mix.notices
    if all(entry.lang for entry in mix.entries):  # only bundled words, which were checked when they were written
        return
    if pairs := near_repeats(mix.listed, lang or "en", mix.edition.formulas):
        cause = f"Near-repeats can spoil a board: {some_of([' / '.join(pair) for pair in pairs])}."
        yield Notice(cause, setting="words")
    yield from casing_doubts(mix.words, mix.edition)


def casing_doubts(words: Sequence[str], edition: Edition) -> list[Notice]:
    """Warn if capitals would be wrong for want of a language."""
    if edition.lang or edition.case == "keep" or set("ıİğ").isdisjoint("".join(words)):
        return []
    return [Notice("These words look Turkish.", "Add --lang tr, or the capital of i loses its dot.", "lang")]
