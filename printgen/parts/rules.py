"""A page of rules for each game: two columns, with the set-up and a turn in pictures, above the legend."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from printgen.art.look import Look
from printgen.art.roles import draw_tile
from printgen.base.errors import InputError
from printgen.base.lengths import PT, Size
from printgen.base.messages import msg
from printgen.base.notices import Flaw, Notice
from printgen.content.recipe import Recipe
from printgen.game.rules import DUET_AGENTS, DUET_TURNS, Rules
from printgen.parts.drawing import worked_turn
from printgen.parts.drawing.diagram import draw_setup
from printgen.parts.drawing.page import HEAD, draw_head, draw_text, page_face, page_part, page_size, text_height
from printgen.pdf.canvas import record
from printgen.pdf.paths import line, paint
from printgen.pieces import Part, Piece
from printgen.settings.parts import PartKind

_GUTTER = 8.0
_DIAGRAM = 58.0
_LEGEND = 20.5
_SIZES = [quarters / 4 for quarters in range(41, 29, -1)]  # pt, from 10.25 down to 7.5
_WHOLE_SECTIONS = 9.0  # pt; rather than set smaller type, a section may run on into the second column
_WITH_EXTRAS = 8.5  # pt; rather than set smaller type, the extra sections are left out
_LEFT_OUT = Notice(
    msg("To make room for your lines, the rules leave out: {names}."),
    msg("Shorten your printed lines.").in_terminal("Shorten the lines under [text]."),
    "text",
)


class Point(NamedTuple):
    """A paragraph, led by the tiles of the roles that it is about."""

    line: str
    roles: tuple[str, ...] = ()


class Section(NamedTuple):
    heading: str
    points: Sequence[Point]
    is_extra: bool = False  # left out if an edition's own lines need the room


class Block(NamedTuple):
    """What a column is stacked from. It is drawn from its left and its top."""

    height: float
    draw: Callable[[Canvas, float, float], object]
    opens_section: bool = False


def rules_pages(recipe: Recipe, look: Look, kind: PartKind) -> Part:
    size = page_size(recipe)
    faces = {
        game: page_face(partial(_draw, recipe, look, rules), {"game": game}, mirror=look.mirrored)
        for game, rules in recipe.rules.items()
    }
    return page_part(kind, [Piece(f"rules-{game}", size, face) for game, face in faces.items()])


def _points(*lines: str) -> list[Point]:
    return [Point(f"rules_{line}") for line in lines]


def _duet_sections() -> list[Section]:
    clue = _points("duet_clue", "clue_meaning", "clue_words", "duet_penalty", "duet_silence", "duet_done")
    outcomes = [Point(f"rules_duet_{role}", (role,)) for role in ("agent", "bystander", "assassin")]
    return [
        Section("rules_setup", _points("duet_seats", "setup_words", "duet_key", "duet_check")),
        Section("rules_clue", clue),
        Section("rules_guess", [*_points("duet_guess"), *outcomes, *_points("duet_stop")]),
        Section("rules_example", _points("duet_example"), is_extra=True),
        Section("rules_win", _points("duet_win")),
        Section("mission_title", _points("duet_record")),
    ]


def _team_sections(rules: Rules) -> list[Section]:
    cards = "pictures" if rules.game == "pictures" else "words"
    key = "key_any" if rules.columns == rules.rows else "key_two"
    starts = "starts_double" if rules.double_agents else "starts_even"
    outcomes = [Point("rules_guess_own", ("red", "blue")), Point("rules_guess_other", ("blue", "red"))]
    outcomes += [Point(f"rules_guess_{role}", (role,)) for role, count in _others(rules) if count]
    return [
        Section("rules_setup", _points("setup_teams", f"setup_{cards}", key, starts)),
        Section("rules_clue", _points("clue_what", "clue_meaning", f"clue_{cards}", "clue_penalty", "clue_silence")),
        Section("rules_guess", [*_points("guess_how"), *outcomes, *_points("clue_zero")]),
        Section("rules_example", _points("team_example"), is_extra=True),
        Section("rules_win", _points("win_team")),
        Section("rules_few", _points("few_how"), is_extra=True),
        Section("rules_clock", _points("clock_how")),
    ]


def _others(rules: Rules) -> list[tuple[str, int]]:
    return [("bystander", rules.bystanders), ("assassin", rules.assassins)]


class _Column(NamedTuple):
    """Measures and draws sections at one type size."""

    look: Look
    rules: Rules
    width: float
    size: float

    def say(self, key: str) -> str:
        return self.look.say(key, **self.rules._asdict(), cells=self.rules.cells, agents=DUET_AGENTS, turns=DUET_TURNS)

    def blocks(self, sections: Sequence[Section]) -> Iterator[Block]:
        for heading, points, _ in sections:
            indent = (3 if any(len(point.roles) > 1 for point in points) else 1.7) * self.size * PT
            for number, point in enumerate(points):
                yield self._paragraph(None if number else heading, point, indent if point.roles else 0)
            if heading == "rules_setup":
                yield Block(_DIAGRAM, self._draw_setup)
            elif heading == "rules_example":
                yield Block(worked_turn.HEIGHT + 2, self._draw_turn)

    def _draw_setup(self, canvas: Canvas, x: float, top: float) -> None:
        draw_setup(canvas, self.look, self.rules, x, top - _DIAGRAM, self.width, _DIAGRAM)

    def _draw_turn(self, canvas: Canvas, x: float, top: float) -> None:
        worked_turn.draw_worked_turn(canvas, self.look, self.rules.game, x, top - 1, self.width)

    def _paragraph(self, heading: str | None, point: Point, indent: float) -> Block:
        look, em, text = self.look, self.size * PT, self.say(point.line)
        drop = 2.7 * em if heading else 0

        def draw(canvas: Canvas, x: float, top: float) -> None:
            if heading:
                look.write(canvas, self.say(heading), x, top - 1.6 * em, 1.35 * self.size, self.width, font="word")
            for n, role in enumerate(reversed(point.roles)):
                draw_tile(canvas, look, role, x + indent - (1.1 + 1.3 * n) * em, top - drop - 0.66 * em, 1.2 * em)
            draw_text(canvas, look, text, x + indent, top - drop, self.size, self.width - indent)

        return Block(drop + text_height(look, text, self.size, self.width - indent) + 0.4 * em, draw, bool(heading))


def _height(blocks: Sequence[Block]) -> float:
    return math.fsum(block.height for block in blocks)


def _in_two(blocks: Sequence[Block], whole_sections: bool) -> tuple[Sequence[Block], Sequence[Block]]:
    """Divide blocks between two columns as evenly as can be."""
    cuts = [at for at, block in enumerate(blocks) if block.opens_section or not whole_sections]
    cut = min(cuts, key=lambda at: max(_height(blocks[:at]), _height(blocks[at:])))
    return blocks[:cut], blocks[cut:]


def _draw(recipe: Recipe, look: Look, rules: Rules, canvas: Canvas, page: Size) -> None:
    kind = "duet" if rules.game == "duet" else "team"
    every = _duet_sections() if rules.game == "duet" else _team_sections(rules)
    needed = [section for section in every if not section.is_extra]
    width, top = (page.width - _GUTTER) / 2, page.height - HEAD + 3
    attempts = [(every, size) for size in _SIZES if size >= _WITH_EXTRAS] + [(needed, size) for size in _SIZES]
    for sections, size in attempts:
        column = _Column(look, rules, width, size)
        aim = column.say(f"rules_{kind}_aim")
        room = top - text_height(look, aim, 1.15 * size, page.width) - 5.5 - _LEGEND
        columns = _in_two([*column.blocks(sections)], size >= _WHOLE_SECTIONS)
        if max(map(_height, columns)) <= room:
            break
    else:
        raise InputError(msg("The rules do not fit on their page."), _LEFT_OUT.remedy, setting="text")

    record(canvas, [Flaw(_LEFT_OUT, column.say(section.heading)) for section in every if section not in sections])
    draw_head(canvas, recipe, look, page, look.say("part_rules"), look.say(f"game_{rules.game}"))
    y = draw_text(canvas, look, aim, 0, top, 1.15 * size, page.width)
    look.write(canvas, look.say(f"rules_{kind}_facts"), 0, y - 3, 9.5, page.width, font="strong", colour="muted")
    for number, blocks in enumerate(columns):
        gap = min((room - _height(blocks)) / max(sum(block.opens_section for block in blocks[1:]), 1), 6)
        y = room + _LEGEND
        for at, block in enumerate(blocks):
            y -= gap if at and block.opens_section else 0
            block.draw(canvas, number * (width + _GUTTER), y)
            y -= block.height
    _draw_legend(canvas, look, rules, page.width)


def _draw_legend(canvas: Canvas, look: Look, rules: Rules, width: float) -> None:
    counts = [(role, str(count)) for role, count in _others(rules) if count]
    if rules.game == "duet":
        counts.insert(0, ("agent", str(rules.first)))
    else:
        either = " / ".join(map(str, dict.fromkeys((rules.first, rules.second))))
        counts[:0] = [("red", either), ("blue", either)]
    heading = look.say_in_capitals("rules_duet_legend" if rules.game == "duet" else "rules_legend")
    used = look.write(canvas, heading, 0, 15.5, 8, width / 2, font="strong", colour="muted", tracking=0.1)
    paint(canvas, line((used + 3, 15.5), (width, 15.5)), None, look.colours["rule"])
    step = width / len(counts)
    for n, (role, count) in enumerate(counts):
        draw_tile(canvas, look, role, n * step + 5, 6.5, 10)
        look.write(canvas, look.say(role), n * step + 12.5, 9.2, 11, step - 14.5, height=7, font="strong")
        look.write(canvas, look.directed(f"× {count}"), n * step + 12.5, 3.6, 10, step - 14.5, colour="muted")
