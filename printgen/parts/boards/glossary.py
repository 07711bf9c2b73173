"""A board's words in their language's alphabetical order, with their pictures, readings and definitions."""

from copy import copy
from dataclasses import replace

from reportlab.pdfgen.canvas import Canvas

from printgen.art.look import Look
from printgen.base.lengths import Size
from printgen.content.recipe import Recipe
from printgen.game.boards import Board
from printgen.parts.drawing.entries import draw_definition, draw_entry, draw_illustration, flush_left, lay_out_entry
from printgen.parts.drawing.page import HEAD, draw_head
from printgen.pdf.mirroring import mirrored
from printgen.pdf.paths import line, paint
from printgen.type.alphabets import sort_key

_LARGEST_PICTURE = 22.0  # mm


def draw_glossary(recipe: Recipe, look: Look, board: Board, canvas: Canvas, page: Size) -> None:
    draw_head(canvas, recipe, look, page, look.say("part_glossary"), look.say("board", code=board.code))
    # The list runs the way of its words, which need not be the sheets'.
    with mirrored(canvas, page.width, look.words_right_to_left != look.mirrored):
        _draw_words(recipe, look, board, canvas, page)


def _draw_words(recipe: Recipe, look: Look, board: Board, canvas: Canvas, page: Size) -> None:
    words = [recipe.words[card] for card in board.cards]
    words.sort(key=lambda entry: sort_key(entry.text, look.lang, entry.reading))
    as_typed = copy(look)
    as_typed.keeps_case = True  # a glossary teaches the spelling
    rows = -(-len(words) // 2)
    width, height = page.width / 2 - 4, (page.height - HEAD + 3) / rows
    side = min(height - 3, _LARGEST_PICTURE)
    indent = side + 3 if any(entry.picture for entry in words) else 0
    room, has_readings = width - indent, any(entry.reading for entry in words)
    for n, entry in enumerate(words):
        left, top = n // rows * (width + 8), (rows - n % rows) * height
        x, middle = left + indent, top - height / 2
        if entry.picture:
            draw_illustration(canvas, look, entry.picture, left + side / 2, middle, side, side)
        if has_readings:  # a word with its reading takes the row's height, so the definition stands beside it
            word, y, size = (0.45 * room, height - 3), middle, 17
            meaning = (x + 0.49 * room, middle, (0.51 * room, height - 2))
        else:
            word, y, size = (room, 0.42 * height), top - 0.25 * height, 13
            meaning = (x, top - 0.72 * height, (room, 0.46 * height))
        laid = lay_out_entry(as_typed, replace(entry, picture=None), *word, size, 7)
        draw_entry(canvas, look, flush_left(laid), x, y)
        if entry.definition:
            draw_definition(canvas, look, entry, *meaning, 11.5, "left")
        paint(canvas, line((left, top - height), (left + width, top - height)), None, look.colours["ink"], 0.15)
