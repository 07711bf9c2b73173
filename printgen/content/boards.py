"""Deal a class its boards from the gathered words and pictures."""

from dataclasses import replace

from printgen.base.notices import Notice
from printgen.content.gathering import Content
from printgen.content.pictures import picture_facts
from printgen.game.boards import Board, deal_boards


def deal_class(content: Content) -> Content:
    edition, notices = content.edition, [*content.notices]
    boards: list[Board] = []
    for game, rules in content.rules.items():
        deck = _deck_names(content, game)
        dealt = deal_boards(content.seed, rules, deck, edition.groups, edition.rounds, len(boards) + 1)
        unused = len(deck) - len(dealt) * rules.cells
        if unused > 0 and (edition.images if game == "pictures" else edition.word_list):
            cause = f"{unused:,} of the {len(deck):,} are on no board."
            notices.append(Notice(cause, "Add --rounds to use more of them.", "rounds"))
        boards += dealt
    return replace(content, boards=tuple(boards), notices=tuple(notices))


def _deck_names(content: Content, game: str) -> list[str]:
    """Name the cards that a game's boards are dealt from."""
    if game == "pictures":
        return [str(picture_facts(each)) for each in content.pictures]
    return [entry.text for entry in content.words]
