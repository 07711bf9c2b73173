"""Ready-to-play boards, a page each, with their keys and glossaries. A board's page is drawn without its key."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from reportlab.pdfgen.canvas import Canvas

from printgen.art.colours import WHITE
from printgen.art.fitting import fit_paragraph
from printgen.art.lettering import draw_block
from printgen.art.look import ROLES, Look
from printgen.art.ribbons import draw_ribbon
from printgen.art.roles import draw_plate, draw_tile
from printgen.art.shapes import circle, line, moved, paint, rectangle, set_fill
from printgen.art.symbols import draw_symbol
from printgen.content import Content
from printgen.game.boards import Board
from printgen.game.rules import DUET_AGENTS, DUET_TOKENS, DUET_TURNS, TEAMS, Rules
from printgen.measures import Size
from printgen.parts.artwork import draw_print
from printgen.parts.page import HEAD, draw_head, page_face, page_size
from printgen.parts.pictures import draw_picture, picture_facts
from printgen.pieces import Form, Part, Piece
from printgen.spelling import identity, plain

_GAP = 1.8  # between cells
_BOARD_HEAD, _BOARD_FOOT = 15.0, 17.0


def board_parts(content: Content, look: Look, boards: Sequence[Board]) -> list[Part]:
    wide, tall = page_size(content, landscape=True), page_size(content)
    pages, keys, glossaries = [], [], []
    for board in boards:
        facts = {"code": board.code, "game": board.rules.game, "group": board.group, "round": board.round}
        facts |= _cards(content, board)
        secret = {"grid": board.grids[0]} | ({"starts": board.starts} if board.starts else {"grid_b": board.grids[1]})
        # The board's drawing is not even given the key.
        blind = board._replace(grids=((), ()), starts=None)
        pages.append(Piece(board.code, wide, page_face(partial(_draw_board, content, look, blind), facts)))
        keys.append(Piece(board.code, tall, page_face(partial(_draw_keys, content, look, board), facts | secret)))
        if content.edition.glossary and board.rules.game != "pictures":
            face = page_face(partial(_draw_glossary, content, look, blind), {"code": board.code})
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


def _cells(rules: Rules, bottom: float, width: float, height: float) -> Iterator[tuple[float, float, float, float]]:
    """Give each cell's left, bottom, width and height, row by row."""
    across, down = (width + _GAP) / rules.columns, (height + _GAP) / rules.rows
    for row in range(rules.rows):
        for column in range(rules.columns):
            yield column * across, bottom + (rules.rows - 1 - row) * down, across - _GAP, down - _GAP


def _roles(rules: Rules) -> list[str]:
    teams = ["agent"] if rules.game == "duet" else list(TEAMS)
    return teams + ["bystander"] * bool(rules.bystanders) + ["assassin"] * bool(rules.assassins)


def _draw_code(canvas: Canvas, look: Look, board: Board, y: float, size: float) -> float:
    used = look.write(canvas, look.say("board", code=board.code), 0, y, size, 70, font="word") + 4
    where = look.say("board_group", group=board.group, round=board.round)
    return used + look.write(canvas, where, used, y, size * 0.55, 50, colour="muted")


def _draw_board(content: Content, look: Look, board: Board, canvas: Canvas, page: Size) -> None:
    rules, y = board.rules, page.height - 4.5
    used = _draw_code(canvas, look, board, y, 19)
    right = page.width
    if content.logo:
        width = min(24, 8.5 * content.logo.pixels[0] / content.logo.pixels[1])
        draw_print(canvas, "logo", content.logo, right - width / 2, y, width, 8.5)
        right -= width + 3
    title = " · ".join(filter(None, (look.say("title"), look.subtitle)))
    look.write(canvas, title, right, y, 13, right - used - 8, height=8.5, font="word", align="right")
    draw_ribbon(canvas, look, 0, page.height - 11, page.width, 0.9)
    # In Duet a bystander is marked for the player who missed, because the word stays in play for the other.
    marks = ["agent", "A", "B", "assassin"] if rules.game == "duet" else _roles(rules)
    cells = _cells(rules, _BOARD_FOOT, page.width, page.height - _BOARD_HEAD - _BOARD_FOOT)
    for card, (x, y, width, height) in zip(board.cards, cells, strict=True):
        paint(canvas, rectangle(x + 0.2, y, width - 0.4, height, 2), None, look.colours["ink"], 0.3)
        if rules.game == "pictures":
            draw_picture(
                canvas, look, content.pictures[card], x + (width - 7) / 2, y + height / 2, width - 11, height - 3
            )
            step = min(7.0, (height - 2) / len(marks))
            spots = [(x + width - 5, y + height / 2 - (n - (len(marks) - 1) / 2) * step) for n in range(len(marks))]
        else:
            _draw_word(canvas, look, content.words[card], x + width / 2, y + 7, width - 4, height - 8)
            spots = [(x + width / 2 + (n - (len(marks) - 1) / 2) * 8.5, y + 4) for n in range(len(marks))]
        for mark, spot in zip(marks, spots, strict=True):
            _draw_mark(canvas, look, mark, *spot)
    _draw_foot(canvas, look, rules, page.width)


def _draw_word(canvas: Canvas, look: Look, word: str, x: float, bottom: float, width: float, height: float) -> None:
    block = look.fit_word(word, width, height * 0.66, look.theme.word_size * 0.76)
    set_fill(canvas, look.colours["ink"])
    draw_block(canvas, block, x, bottom + height * 0.35)
    set_fill(canvas, look.colours["muted"])
    with moved(canvas, x, bottom + height * 0.83, 180):
        draw_block(canvas, block.scaled(0.44), 0, 0)


def _draw_mark(canvas: Canvas, look: Look, mark: str, x: float, y: float) -> None:
    """Draw a symbol for the players to circle."""
    if mark in look.theme.symbols:
        colour = look.colours["muted"] if mark in ("bystander", "assassin") else look.strong(mark)
        draw_symbol(canvas, look.theme.symbols[mark], x, y, 2.8 if mark == "bystander" else 1.7, colour)
    else:
        draw_symbol(canvas, look.theme.symbols["bystander"], x - 1.5, y, 2.4, look.colours["muted"])
        look.write(canvas, mark, x - 0.2, y, 8.5, 4, font="strong", colour="muted")


def _draw_foot(canvas: Canvas, look: Look, rules: Rules, width: float) -> None:
    """Draw the tracks to count on, and under them the legend."""
    if rules.game == "duet":
        tracks = [("agent", look.say("mission_found"), DUET_AGENTS, 0)]
        tracks.append(("bystander", look.say("board_turns"), DUET_TURNS, DUET_TOKENS - DUET_TURNS))
    else:
        tracks = [(team, look.say(team), rules.second, rules.double_agents) for team in TEAMS]
    for left, (role, label, sure, maybe) in zip((0, width / 2 + 2), tracks, strict=True):
        draw_tile(canvas, look, role, left + 3.5, 10.5, 7)
        x = left + 12 + look.write(canvas, label, left + 9, 10.5, 11.5, 30, height=8, font="strong")
        step = min(7.0, (left + width / 2 - 5 - x) / (sure + maybe))
        for n in range(sure + maybe):
            dash = (0.7, 0.9) if n >= sure else ()
            paint(canvas, circle(x + (n + 0.5) * step, 10.5, step * 0.41), None, look.colours["ink"], 0.3, dash)
    hints = [look.say("board_how")]
    if rules.double_agents:
        hints.append(look.say("board_easier" if rules.game == "duet" else "board_starter"))
    x = look.write(canvas, " ".join(hints), 0, 2, 8.5, width * 0.68, colour="muted")
    for n, role in enumerate(role for role in _roles(rules) if role in ("bystander", "assassin")):
        x = width - 74 + 38 * n
        _draw_mark(canvas, look, role, x, 2)
        look.write(canvas, look.say(role), x + 3.5, 2, 8.5, 31, colour="muted")


def _draw_keys(content: Content, look: Look, board: Board, canvas: Canvas, page: Size) -> None:
    half = page.height / 2
    paint(canvas, line((0, half), (page.width, half)), None, look.colours["muted"], 0.25, (2, 1.5))
    for n, bottom in enumerate((half + 7, 0)):
        with moved(canvas, 0, bottom):
            _draw_key(canvas, content, look, board, n, Size(page.width, half - 7))


def _draw_key(canvas: Canvas, content: Content, look: Look, board: Board, holder: int, room: Size) -> None:
    y = room.height - 4
    used = _draw_code(canvas, look, board, y, 16)
    team = list(TEAMS)[holder]
    whose = look.say("board_spymaster", team=look.say(team)) if board.starts else look.say("side", side="AB"[holder])
    look.write(canvas, whose, room.width, y, 12, room.width - used - 6, font="word", align="right")
    look.write(canvas, look.say("board_secret"), room.width, 3, 8.5, room.width / 2, colour="muted", align="right")
    if board.starts:
        draw_tile(canvas, look, board.starts, 3, 3, 6)
        look.write(
            canvas, look.say("board_starts", team=look.say(board.starts)), 8, 3, 12, room.width / 2 - 12, font="strong"
        )
    cells = _cells(board.rules, 8.5, room.width, room.height - 18.5)
    for card, letter, (x, y, width, height) in zip(board.cards, "".join(board.grids[holder]), cells, strict=True):
        role = ROLES[letter]
        draw_plate(canvas, look, role, rectangle(x, y, width, height, 1.6))
        # A copier may turn a middling colour white, so a white symbol has a dark edge.
        symbol = partial(
            draw_symbol,
            canvas,
            look.theme.symbols[role],
            colour=look.on(role),
            edge=look.colours["ink"] if look.on(role) == WHITE else None,
        )
        # What the cell holds stands on white, so that it outlives a photocopy of the colour.
        if board.rules.game == "pictures":
            side = min(height - 2, width - 10)
            paint(canvas, rectangle(x + width - side - 1, y + 1, side, height - 2, 1), WHITE)
            draw_picture(
                canvas, look, content.pictures[card], x + width - 1 - side / 2, y + height / 2, side - 1.4, height - 3.4
            )
            symbol(x + (width - side - 1) / 2, y + height / 2, 3.2)
        else:
            label = height - 7.4
            paint(canvas, rectangle(x + 1, y + 1, width - 2, label, 1), WHITE)
            symbol(x + width / 2, y + height - 3.2, 2.3)
            block = look.fit_word(content.words[card], width - 4, label - 1.4, look.theme.word_size * 0.48, least=6)
            set_fill(canvas, look.colours["ink"])
            draw_block(canvas, block, x + width / 2, y + 1 + label / 2)


def _draw_glossary(content: Content, look: Look, board: Board, canvas: Canvas, page: Size) -> None:
    draw_head(canvas, content, look, page, look.say("part_glossary"), look.say("board", code=board.code))
    words = sorted((content.words[card] for card in board.cards), key=identity)
    rows = -(-len(words) // 2)
    width, height = page.width / 2 - 4, (page.height - HEAD + 3) / rows
    for n, word in enumerate(words):
        x, top = n // rows * (width + 8), (rows - n % rows) * height
        look.write(canvas, plain(word), x, top - 0.25 * height, 13, width, height=0.42 * height, font="word")
        if definition := content.edition.glossary.get(word):
            block = fit_paragraph(definition, look.fonts["text"], width, 0.46 * height, 11.5)
            look.mind_size(f"definition of {plain(word)}", block.size, 7)
            set_fill(canvas, look.colours["ink"])
            draw_block(canvas, block, x, top - 0.72 * height, "left")
        paint(canvas, line((x, top - height), (x + width, top - height)), None, look.colours["rule"])
