"""A board's words in alphabetical order, with their definitions."""

from reportlab.pdfgen.canvas import Canvas

from printgen.art.look import Look
from printgen.base.lengths import Size
from printgen.base.spelling import identity
from printgen.content.gathering import Content
from printgen.game.boards import Board
from printgen.parts.drawing.entries import draw_definition
from printgen.parts.drawing.page import HEAD, draw_head
from printgen.pdf.paths import line, paint


def draw_glossary(content: Content, look: Look, board: Board, canvas: Canvas, page: Size) -> None:
    draw_head(canvas, content, look, page, look.say("part_glossary"), look.say("board", code=board.code))
    words = sorted((content.words[card] for card in board.cards), key=lambda entry: identity(entry.text))
    rows = -(-len(words) // 2)
    width, height = page.width / 2 - 4, (page.height - HEAD + 3) / rows
    for n, entry in enumerate(words):
        x, top = n // rows * (width + 8), (rows - n % rows) * height
        look.write(canvas, entry.text, x, top - 0.25 * height, 13, width, height=0.42 * height, font="word")
        if entry.definition:
            draw_definition(canvas, look, entry, x, top - 0.72 * height, (width, 0.46 * height), 11.5, "left")
        paint(canvas, line((x, top - height), (x + width, top - height)), None, look.colours["rule"])
