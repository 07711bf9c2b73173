"""Set text on small pages, and read it back as pixels and as text."""

import shutil
import subprocess

import pypdfium2
import pytest
from PIL import ImageChops

from printgen.base.lengths import PT
from printgen.pdf.canvas import finish, new_canvas, start_page
from printgen.type.fonts import Font
from printgen.type.lettering import draw_block

BOLD = Font("barlow-bold")
WORD_BOX = (56, 19)
PAGE = 80  # mm square
PIXELS_PER_MM = 8

BUNDLED_SCRIPTS = [
    "APPLE",
    "STRAẞE",
    "NGUYỄN THỊ ĐIỆP",
    "ΘΑΛΑΣΣΑ",
    "ЯБЛОКО",
    "مستشفى",
    "שלום",
    "क्षत्रिय किताब",
    "น้ำผึ้งที่ปู่",
    "🍕 PIZZA",
]


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


def pages(*drawings, **options):
    """Make a PDF with a page for each drawing, whose origin is the page's middle."""
    canvas = new_canvas(title="Sample", **options)
    for draw in drawings:
        start_page(canvas, PAGE, PAGE)
        canvas.translate(PAGE / 2, PAGE / 2)
        draw(canvas)
        canvas.showPage()
    return finish(canvas)


def centred(block, turn=0):
    def draw(canvas):
        canvas.rotate(turn)
        draw_block(canvas, block, 0, 0)

    return draw


def render(pdf, page=0):
    with pypdfium2.PdfDocument(pdf) as document:
        return document[page].render(scale=PIXELS_PER_MM * PT).to_pil().convert("RGB")


def ink(pdf, page=0):
    """Return the left, bottom, right and top of the ink in mm from the page's middle, or None."""
    image = render(pdf, page)
    box = ImageChops.invert(image.convert("L")).point(lambda dark: 255 * (dark > 40)).getbbox()
    if box is None:
        return None
    left, top, right, bottom = ((edge / image.width - 0.5) * PAGE for edge in box)
    return left, -bottom, right, -top


def pdfium_text(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [page.get_textpage().get_text_range() for page in document]


def poppler(pdf, program, *options):
    """Run one of poppler's programs, which must have nothing to complain of."""
    done = subprocess.run([program, *options], input=pdf, capture_output=True, check=True)
    assert done.stderr == b""
    return done.stdout


def poppler_text(pdf):
    text = poppler(pdf, "pdftotext", "-enc", "UTF-8", "-", "-").decode()
    return [page.translate(dict.fromkeys(range(0x202A, 0x202F))).strip() for page in text.split("\f")[:-1]]
