"""Ready-to-play boards, a page each, with their keys and glossaries. A board's page is drawn without its key."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from printgen.art.look import Look
from printgen.base.spelling import plain
from printgen.content.gathering import Content
from printgen.game.boards import Board
from printgen.parts.boards.glossary import draw_glossary
from printgen.parts.boards.keys import draw_board_keys
from printgen.parts.boards.page import draw_board
from printgen.parts.drawing.page import page_face, page_size
from printgen.parts.pictures import picture_facts
from printgen.pieces import Form, Part, Piece


def board_parts(content: Content, look: Look, boards: Sequence[Board]) -> list[Part]:
    wide, tall = page_size(content, landscape=True), page_size(content)
    pages, keys, glossaries = [], [], []
    for board in boards:
        facts = {"code": board.code, "game": board.rules.game, "group": board.group, "round": board.round}
        facts |= _cards(content, board)
        secret = {"grid": board.grids[0]} | ({"starts": board.starts} if board.starts else {"grid_b": board.grids[1]})
        # The board's drawing is not even given the key.
        blind = board._replace(grids=((), ()), starts=None)
        pages.append(Piece(board.code, wide, page_face(partial(draw_board, content, look, blind), facts)))
        keys.append(Piece(board.code, tall, page_face(partial(draw_board_keys, content, look, board), facts | secret)))
        if content.edition.glossary and board.rules.game != "pictures":
            face = page_face(partial(draw_glossary, content, look, blind), {"code": board.code})
            glossaries.append(Piece(board.code, tall, face))
    parts = {"boards": pages, "board-keys": keys, "glossary": glossaries}
    return [Part(name, pieces, Form.PAGES, shows_seed=name == "board-keys") for name, pieces in parts.items() if pieces]


def deck_names(content: Content, game: str) -> list[str]:
    """Name the cards that a game's boards are dealt from."""
    return (
        [str(picture_facts(each)) for each in content.pictures] if game == "pictures" else [*map(plain, content.words)]
    )


def _cards(content: Content, board: Board) -> dict[str, Any]:
    if board.rules.game == "pictures":
        return {"pictures": [picture_facts(content.pictures[card]) for card in board.cards]}
    return {"words": [plain(content.words[card]) for card in board.cards]}
