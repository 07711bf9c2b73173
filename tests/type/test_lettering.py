import re

import pypdfium2
import pytest
from PIL import ImageChops
from type_samples import (
    BOLD,
    BUNDLED_SCRIPTS,
    WORD_BOX,
    centred,
    ink,
    needs,
    pages,
    pdfium_text,
    poppler,
    poppler_text,
    render,
)

from printgen.base.spelling import plain
from printgen.type.fitting import fit
from printgen.type.fonts import FAMILIES, Font
from printgen.type.lettering import draw_block, draw_line
from printgen.type.shaping import shape

ENTRIES = [*BUNDLED_SCRIPTS, "AVATAR", "office", "DONAUDAMPFSCHIFFFAHRTSGESELLSCHAFT", "STREICHHOLZ|SCHÄCHTELCHEN"]
ENTRIES += ["THE QUICK BROWN FOX JUMPS OVER THE LAZY DOG", "ILLINOIS"]
READERS = [pdfium_text, pytest.param(poppler_text, marks=needs("pdftotext"))]


@pytest.mark.parametrize("read", READERS)
@pytest.mark.parametrize(("turn", "tracking"), [(0, 0), (0, 0.25), (90, 0.08), (180, 0), (270, 0)])
def test_entries_are_found_whole_when_broken_tracked_or_turned(read, turn, tracking):
    pdf = pages(*(centred(fit(entry, BOLD, *WORD_BOX, 25, tracking=tracking), turn) for entry in ENTRIES))
    assert read(pdf) == [plain(entry) for entry in ENTRIES]


@pytest.mark.parametrize("read", READERS)
def test_a_sentence_reads_back_in_every_family(read):
    text = "To avoid difficulty, say “WAVY Type” (f) 1–9."
    lines = [shape(text, Font(family)) for family in FAMILIES]
    pdf = pages(*(lambda canvas, line=line: draw_line(canvas, line, 0, 0, 8, "centre") for line in lines))
    assert read(pdf) == [text] * len(FAMILIES)


@pytest.mark.parametrize("read", READERS)
def test_more_glyphs_than_one_font_holds(read):
    letters = "".join(filter(str.isalpha, map(chr, [*range(0xC0, 0x17F), *range(0x400, 0x460)])))
    words = [letters[start : start + 14] for start in range(0, len(letters), 14)]
    pdf = pages(*(centred(fit(word, BOLD, 70, 19, 12), 90) for word in words))
    assert pdf.count(b"/Type3") == 2
    assert read(pdf) == words


def test_pdfium_reports_the_true_size():
    page = pypdfium2.PdfDocument(pages(centred(fit("APPLE", BOLD, *WORD_BOX, 25))))[0]
    assert pypdfium2.raw.FPDFText_GetFontSize(page.get_textpage(), 0) == pytest.approx(25)


@needs("pdftotext")
def test_poppler_takes_the_true_size_whatever_the_first_letter():
    def height(word):
        boxes = poppler(pages(centred(fit(word, BOLD, *WORD_BOX, 25))), "pdftotext", "-bbox", "-", "-").decode()
        top, bottom = map(float, re.findall(r'yM..="(.*?)"', boxes))
        return bottom - top

    # poppler gives a Type 3 font an ascent and descent of 1.3 em together.
    assert [height("MAMMAL"), height("INK")] == pytest.approx([1.3 * 25] * 2, abs=0.1)


@pytest.mark.parametrize(("align", "edges"), [("left", (0, 1)), ("centre", (-0.5, 0.5)), ("right", (-1, 0))])
@pytest.mark.parametrize("text", ["HIGH", "HHHHHHH HHHH"])
def test_x_is_the_edge_or_centre_asked_for(align, edges, text):
    block = fit(text, BOLD, 38, 19, 25)
    left, _, right, _ = ink(pages(lambda canvas: draw_block(canvas, block, 0, 0, align)))
    assert (left, right) == pytest.approx([edge * block.width for edge in edges], abs=0.7)


@pytest.mark.parametrize("entry", ["NGUYỄN مُسْتَشْفَى น้ำผึ้ง", "THUNDERSTORMS"])
def test_outlines_look_the_same_and_need_no_font(entry):
    def draw(canvas):
        canvas.setFillColorRGB(0.8, 0, 0)
        draw_block(canvas, fit(entry, BOLD, *WORD_BOX, 25), 0, 0)

    outlined = pages(draw, outlines=True)
    assert b"/Type3" not in outlined
    assert b"/BaseFont" not in outlined
    assert (204, 0, 0) in [colour for _, colour in render(outlined).getcolors(100_000)]
    assert max(most for _, most in ImageChops.difference(render(outlined), render(pages(draw))).getextrema()) < 40
