"""Deal a class its boards from the gathered words and pictures."""

from dataclasses import replace
from typing import TYPE_CHECKING

from printgen.base.notices import Notice
from printgen.content.pictures import picture_facts
from printgen.content.recipe import Recipe
from printgen.game.boards import Board, deal_boards
from printgen.game.scenes import Scene

if TYPE_CHECKING:
    from printgen.inputs.photos.preparing import Print


def deal_class(content: Recipe) -> Recipe:
    edition, notices = content.edition, [*content.notices]
    boards: list[Board] = []
    for game, rules in content.rules.items():
        deck = _deck_names(content, game)
        filler = set() if game == "pictures" else {at for at, entry in enumerate(content.words) if entry.is_filler}
        last = filler if edition.record.own_words_first else ()
        dealt = deal_boards(content.seed, rules, deck, edition.groups, edition.rounds, len(boards) + 1, last)
        own = set(range(len(deck))) - filler
        unused = own.difference(*(board.cards for board in dealt))
        are_own = edition.chosen("images") if game == "pictures" else edition.word_list and not edition.record.drawn
        if unused and are_own:
            things = "pictures" if game == "pictures" else "words"
            cause = f"{len(unused):,} of the {len(own):,} {things} {'is' if len(unused) == 1 else 'are'} on no board."
            notices.append(Notice(cause, "Add --rounds to use more of them.", "rounds"))
        boards += dealt
    return replace(content, boards=tuple(boards), notices=tuple(notices))


def _deck_names(content: Recipe, game: str) -> list[str]:
    """Name the cards that a game's boards are dealt from."""
    if game != "pictures":
        return [entry.text for entry in content.words]
    recorded = content.edition.record.photos
    first_names = {digest: name for name, digest in recorded.items()}

    def name(picture: "Print | Scene") -> str:
        """A photo goes by the name that it was dealt by, so that renaming it changes no board's code."""
        if isinstance(picture, Scene) or recorded.get(picture.name) == picture.digest:
            return str(picture_facts(picture))
        return str({"image": first_names.get(picture.digest, picture.name)})

    return [*map(name, content.pictures)]
