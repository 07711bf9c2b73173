"""The first page of a class pack: how to print it, hand it out and play, and who is in which group."""

from reportlab.pdfgen.canvas import Canvas

from printgen.art.look import Look
from printgen.art.wording import sentences
from printgen.base.lengths import Size
from printgen.content.recipe import Recipe
from printgen.parts.drawing.page import HEAD, draw_head, draw_text
from printgen.pdf.paths import circle, line, paint

_TEXT_SIZE = 11.5  # pt
_INDENT = 12.0
_STEP = 60.0  # the most mm for a step's text
_ROW = (5.0, 12.0)  # the least and the most mm for a group


def group_sizes(pupils: int, groups: int) -> list[int]:
    """Share a class as evenly as it goes, the larger groups first."""
    return [pupils // groups + (number < pupils % groups) for number in range(groups)]


def draw_teachers_page(recipe: Recipe, look: Look, canvas: Canvas, page: Size) -> None:
    draw_head(canvas, recipe, look, page, look.say("part_teacher"))
    games = set(recipe.rules)
    steps = {
        "print": {"print": True},
        "hand": {"hand": True, "glossary": recipe.has_definitions and games != {"pictures"}},
        "play": {"teams": games != {"duet"}, "duet": "duet" in games, "clues": games != {"pictures"}},
    }
    top = page.height - HEAD
    for number, (heading, lines) in enumerate(steps.items(), 1):
        paint(canvas, circle(4.2, top - 3.5, 4), None, look.colours["ink"], 0.4)
        look.write(canvas, str(number), 4.2, top - 3.5, 14, 6, font="word", align="centre")
        look.write(canvas, look.say(f"teacher_{heading}"), _INDENT, top - 3.5, 15, page.width - _INDENT, font="word")
        text = sentences(look.say(f"teacher_{name}_text") for name, applies in lines.items() if applies)
        top = draw_text(canvas, look, text, _INDENT, top - 7.5, _TEXT_SIZE, page.width - _INDENT, _STEP) - 5
    _draw_groups(canvas, recipe, look, page.width, top - 3)


def _draw_groups(canvas: Canvas, recipe: Recipe, look: Look, width: float, top: float) -> None:
    """List the groups, with room for names. Too many for the page are left to the sheets' own numbers."""
    groups, pupils = recipe.edition.groups, recipe.edition.pupils
    row = min((top - 6) / groups, _ROW[1])
    if row < _ROW[0]:
        return
    columns = {look.say("teacher_groups"): (24.0, [look.say("pack_group", group=n + 1) for n in range(groups)])}
    if pupils:
        columns[look.say("teacher_pupils")] = (19, [str(size) for size in group_sizes(pupils, groups)])
    codes = [[board.code for board in recipe.boards if board.group == n + 1] for n in range(groups)]
    if len(codes[0]) <= 4:
        columns[look.say("part_boards")] = (max(24, 17 * len(codes[0])), [look.listed(each) for each in codes])
    columns[look.say("teacher_names")] = (40, [""] * groups)
    for n in range(-1, groups):  # row by row, which is how a screen reader should take it
        x, y = 0.0, top - 2.5 if n < 0 else top - 6 - (n + 0.5) * row
        for heading, (room, cells) in columns.items():
            look.write(canvas, heading if n < 0 else cells[n], x, y, 10.5, room - 2, font="strong" if n < 0 else "text")
            x += room
    rules = "".join(line((0, top - 6 - n * row), (width, top - 6 - n * row)) for n in range(groups + 1))
    paint(canvas, rules, None, look.colours["muted"])
