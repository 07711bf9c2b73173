"""A page of rules for each game: the set-up beside its diagram, the play in two columns, and the legend."""

from functools import partial
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from printgen.art.look import Look
from printgen.art.roles import draw_tile
from printgen.base.errors import InputError
from printgen.base.lengths import PT, Size
from printgen.content.gathering import Content
from printgen.game.rules import DUET_AGENTS, DUET_TURNS, Rules
from printgen.parts.drawing.diagram import draw_setup
from printgen.parts.drawing.page import HEAD, draw_head, draw_text, page_face, page_part, page_size, text_height
from printgen.pdf.paths import line, paint
from printgen.pieces import Part, Piece
from printgen.settings.parts import PartKind

_GUTTER = 9.0
_DIAGRAM = 66.0  # its least height
_LEGEND = 25.0
_LARGEST_TYPE, _SMALLEST_TYPE = 10.25, 7.5  # pt


class Point(NamedTuple):
    """A paragraph, led by the tiles of the roles that it is about."""

    line: str
    roles: tuple[str, ...] = ()


Section = tuple[str, list[Point]]


def rules_pages(content: Content, look: Look, kind: PartKind) -> Part:
    size = page_size(content)
    faces = {
        game: page_face(partial(_draw, content, look, rules), {"game": game}) for game, rules in content.rules.items()
    }
    return page_part(kind, [Piece(f"rules-{game}", size, face) for game, face in faces.items()])


def _sections(rules: Rules) -> list[Section]:
    """List the set-up, then two pairs of sections that stand side by side."""
    manners = [Point("rules_clue_meaning"), Point("rules_clue_silence")]
    if rules.game == "duet":
        setup = ["rules_duet_seats", "rules_setup_words", "rules_duet_key", "rules_duet_check"]
        outcomes = [Point(f"rules_duet_{role}", (role,)) for role in ("agent", "bystander", "assassin")]
        return [
            ("rules_setup", [*map(Point, setup)]),
            (
                "rules_clue",
                [Point("rules_duet_clue"), manners[0], Point("rules_duet_silence"), Point("rules_duet_done")],
            ),
            ("rules_guess", [Point("rules_duet_guess"), *outcomes, Point("rules_duet_stop")]),
            ("rules_win", [Point("rules_duet_win")]),
            ("mission_title", [Point("rules_duet_record")]),
        ]
    setup = [
        "rules_setup_teams",
        "rules_setup_pictures" if rules.game == "pictures" else "rules_setup_words",
        "rules_key_any" if rules.columns == rules.rows else "rules_key_two",
        "rules_starts_double" if rules.double_agents else "rules_starts_even",
    ]
    outcomes = [Point("rules_guess_own", ("red", "blue")), Point("rules_guess_other", ("blue", "red"))]
    outcomes += [Point(f"rules_guess_{role}", (role,)) for role, count in _others(rules) if count]
    return [
        ("rules_setup", [*map(Point, setup)]),
        ("rules_clue", [Point("rules_clue_what"), *manners]),
        ("rules_guess", [Point("rules_guess_how"), *outcomes, Point("rules_clue_zero")]),
        ("rules_win", [Point("rules_win_team")]),
        ("rules_clock", [Point("rules_clock_how")]),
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

    def flow(self, section: Section, canvas: Canvas | None = None, x: float = 0, top: float = 0) -> float:
        """Return the height that a section takes, and draw it if there is a canvas."""
        em, (heading, points) = self.size * PT, section
        if canvas:
            self.look.write(canvas, self.say(heading), x, top - 0.8 * em, 1.35 * self.size, self.width, font="word")
        y = top - 2 * em
        for point in points:
            indent = 3 * em if any(len(each.roles) > 1 for each in points) else 1.7 * em
            indent, text = indent if point.roles else 0, self.say(point.line)
            if canvas:
                for n, role in enumerate(reversed(point.roles)):
                    draw_tile(canvas, self.look, role, x + indent - (1.1 + 1.3 * n) * em, y - 0.66 * em, 1.2 * em)
                draw_text(canvas, self.look, text, x + indent, y, self.size, self.width - indent)
            y -= text_height(self.look, text, self.size, self.width - indent) + 0.42 * em
        return top - y + 0.6 * em


def _draw(content: Content, look: Look, rules: Rules, canvas: Canvas, page: Size) -> None:
    kind = "duet" if rules.game == "duet" else "team"
    draw_head(canvas, content, look, page, look.say("part_rules"), look.say(f"game_{rules.game}"))
    setup, *play = _sections(rules)
    rows = [[setup], play[:2], play[2:]]
    width, top = (page.width - _GUTTER) / 2, page.height - HEAD + 2
    size = _LARGEST_TYPE
    while True:
        column = _Column(look, rules, width, size)
        aim = text_height(look, column.say(f"rules_{kind}_aim"), 1.15 * size, page.width) + 10
        heights = [max(map(column.flow, row)) for row in rows]
        heights[0] = max(heights[0], _DIAGRAM)
        if (spare := top - aim - sum(heights) - _LEGEND) >= 0:
            break
        size -= 0.25 + -spare // 12 * 0.25  # a quarter of a point wins about 8 mm
        if size < _SMALLEST_TYPE:
            raise InputError("The rules do not fit on their page.", "Shorten the lines under [text].", setting="text")

    y = draw_text(canvas, look, column.say(f"rules_{kind}_aim"), 0, top, 1.15 * size, page.width)
    look.write(canvas, look.say(f"rules_{kind}_facts"), 0, y - 3, 9.5, page.width, font="strong", colour="muted")
    top -= aim + spare / 4
    draw_setup(canvas, look, rules, width + _GUTTER, top - heights[0] + 3, width, heights[0] - 3)
    for row, height in zip(rows, heights, strict=True):
        for n, section in enumerate(row):
            column.flow(section, canvas, n * (width + _GUTTER), top)
        top -= height + spare / 4
    _draw_legend(canvas, look, rules, page.width)


def _draw_legend(canvas: Canvas, look: Look, rules: Rules, width: float) -> None:
    counts = [(role, str(count)) for role, count in _others(rules) if count]
    if rules.game == "duet":
        counts.insert(0, ("agent", str(rules.first)))
    else:
        either = " / ".join(map(str, dict.fromkeys((rules.first, rules.second))))
        counts[:0] = [("red", either), ("blue", either)]
    heading = look.say_in_capitals("rules_duet_legend" if rules.game == "duet" else "rules_legend")
    used = look.write(canvas, heading, 0, 19, 8, width / 2, font="strong", colour="muted", tracking=0.1)
    paint(canvas, line((used + 3, 19), (width, 19)), None, look.colours["rule"])
    step = width / len(counts)
    for n, (role, count) in enumerate(counts):
        draw_tile(canvas, look, role, n * step + 6, 8, 12)
        look.write(canvas, look.say(role), n * step + 15, 10.8, 11.5, step - 17, height=7.5, font="strong")
        look.write(canvas, f"× {count}", n * step + 15, 4.8, 10.5, step - 17, colour="muted")
