"""A board's own page: the cards, symbols to circle, and tracks to count on."""

from collections.abc import Iterator

from reportlab.pdfgen.canvas import Canvas

from printgen.art.look import Look
from printgen.art.ribbons import draw_ribbon
from printgen.art.roles import draw_tile
from printgen.art.symbols import draw_symbol
from printgen.art.wording import sentences
from printgen.base.lengths import Size
from printgen.content.entries import Entry
from printgen.content.recipe import Recipe
from printgen.game.boards import Board
from printgen.game.rules import DUET_AGENTS, DUET_TOKENS, DUET_TURNS, TEAMS, Rules
from printgen.parts.boards.how_to import HOW_TO_WIDTH, draw_how_to
from printgen.parts.drawing.artwork import draw_logo
from printgen.parts.drawing.entries import draw_echo, draw_entry, lay_out_entry
from printgen.parts.pictures import draw_picture
from printgen.pdf.paths import circle, moved, paint, rectangle

_GAP = 1.8  # between cells
_BOARD_HEAD, _BOARD_FOOT = 15.0, 17.0


def grid_cells(rules: Rules, bottom: float, width: float, height: float) -> Iterator[tuple[float, float, float, float]]:
    """Give each cell's left, bottom, width and height, row by row."""
    across, down = (width + _GAP) / rules.columns, (height + _GAP) / rules.rows
    for row in range(rules.rows):
        for column in range(rules.columns):
            yield column * across, bottom + (rules.rows - 1 - row) * down, across - _GAP, down - _GAP


def _roles(rules: Rules) -> list[str]:
    teams = ["agent"] if rules.game == "duet" else list(TEAMS)
    return teams + ["bystander"] * bool(rules.bystanders) + ["assassin"] * bool(rules.assassins)


def draw_code(canvas: Canvas, look: Look, board: Board, y: float, size: float) -> float:
    used = look.write(canvas, look.say("board", code=board.code), 0, y, size, 70, font="word") + 4
    where = look.say("board_group", group=board.group, round=board.round)
    return used + look.write(canvas, where, used, y, size * 0.55, 50, colour="muted")


def draw_board(recipe: Recipe, look: Look, board: Board, canvas: Canvas, page: Size) -> None:
    rules, y = board.rules, page.height - 4.5
    used = draw_code(canvas, look, board, y, 19)
    right = page.width
    if recipe.logo:
        right -= draw_logo(canvas, recipe.logo, right, y, 24, 8.5) + 3
    title = look.in_a_row(look.say("title"), look.subtitle)
    look.write(canvas, title, right, y, 13, right - used - 8, height=8.5, font="word", align="right")
    draw_ribbon(canvas, look, 0, page.height - 11, page.width, 0.9)
    # In Duet a bystander is marked for the player who missed, because the word stays in play for the other.
    marks = ["agent", "A", "B", "assassin"] if rules.game == "duet" else _roles(rules)
    room = Size(page.width, page.height - _BOARD_HEAD - _BOARD_FOOT)
    if recipe.edition.merge or recipe.edition.pupils:
        # Beside the cards it takes no sheet of its own, and can be read and written on during the game.
        room = Size(page.width - HOW_TO_WIDTH - 4, room.height)
        with moved(canvas, page.width - HOW_TO_WIDTH, _BOARD_FOOT):
            draw_how_to(canvas, look, rules, room.height)
    has_readings = rules.game != "pictures" and any(recipe.words[card].reading for card in board.cards)
    cells = grid_cells(rules, _BOARD_FOOT, *room)
    for card, (x, y, width, height) in zip(board.cards, cells, strict=True):
        paint(canvas, rectangle(x + 0.2, y, width - 0.4, height, 2), None, look.colours["ink"], 0.3)
        if rules.game == "pictures" or recipe.is_illustrated:
            middle, box = (x + (width - 7) / 2, y + height / 2), (width - 11, height - 3)
            if rules.game == "pictures":
                draw_picture(canvas, look, recipe.pictures[card], *middle, *box)
            else:
                draw_entry(canvas, look, lay_out_entry(look, recipe.words[card], *box, _word_size(look), 8), *middle)
            step = min(7.0, (height - 2) / len(marks))
            spots = [(x + width - 5, y + height / 2 - (n - (len(marks) - 1) / 2) * step) for n in range(len(marks))]
        else:
            _draw_word(canvas, look, recipe.words[card], x + width / 2, y + 7, width - 4, height - 8, has_readings)
            step = min(8.5, (width - 2) / len(marks))
            spots = [(x + width / 2 + (n - (len(marks) - 1) / 2) * step, y + 4) for n in range(len(marks))]
        for mark, spot in zip(marks, spots, strict=True):
            _draw_mark(canvas, look, mark, *spot)
    _draw_foot(canvas, look, rules, page.width)


def _word_size(look: Look) -> float:
    return look.theme.word_size * 0.76


def _draw_word(
    canvas: Canvas, look: Look, entry: Entry, x: float, bottom: float, width: float, height: float, has_readings: bool
) -> None:
    if has_readings:  # they take the echo's room
        laid = lay_out_entry(look, entry, width, height - 1.5, _word_size(look) * 1.12)
        draw_entry(canvas, look, laid, x, bottom + height / 2 - 0.5)
        return
    laid = lay_out_entry(look, entry, width, height * 0.66, _word_size(look))
    word_at, echo_at = 0.35, 0.83
    if laid.word.height > height / 2:  # it would run into its echo
        laid = lay_out_entry(look, entry, width, height * 0.58, _word_size(look))
        word_at, echo_at = 0.31, 0.85
    draw_entry(canvas, look, laid, x, bottom + height * word_at)
    draw_echo(canvas, look, laid, x, bottom + height * echo_at, 0.44)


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
    x = look.write(canvas, sentences(hints), 0, 2, 8.5, width * 0.68, colour="muted")
    for n, role in enumerate(role for role in _roles(rules) if role in ("bystander", "assassin")):
        x = width - 74 + 38 * n
        _draw_mark(canvas, look, role, x, 2)
        look.write(canvas, look.say(role), x + 3.5, 2, 8.5, 31, colour="muted")
