"""A board's words in alphabetical order, with their definitions."""

from reportlab.pdfgen.canvas import Canvas

from printgen.art.look import Look
from printgen.base.lengths import Size
from printgen.base.spelling import identity, plain
from printgen.content.gathering import Content
from printgen.game.boards import Board
from printgen.parts.drawing.page import HEAD, draw_head
from printgen.pdf.paths import line, paint, set_fill
from printgen.type.fitting import fit_paragraph
from printgen.type.lettering import draw_block


def draw_glossary(content: Content, look: Look, board: Board, canvas: Canvas, page: Size) -> None:
    draw_head(canvas, content, look, page, look.say("part_glossary"), look.say("board", code=board.code))
    words = sorted((content.words[card] for card in board.cards), key=identity)
    rows = -(-len(words) // 2)
    width, height = page.width / 2 - 4, (page.height - HEAD + 3) / rows
    for n, word in enumerate(words):
        x, top = n // rows * (width + 8), (rows - n % rows) * height
        look.write(canvas, plain(word), x, top - 0.25 * height, 13, width, height=0.42 * height, font="word")
        if definition := content.edition.glossary.get(word):
            block = fit_paragraph(definition, look.fonts["text"], width, 0.46 * height, 11.5)
            look.note_size(f"definition of {plain(word)}", block.size, 7)
            set_fill(canvas, look.colours["ink"])
            draw_block(canvas, block, x, top - 0.72 * height, "left")
        paint(canvas, line((x, top - height), (x + width, top - height)), None, look.colours["rule"])
