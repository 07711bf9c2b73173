import io
import subprocess
import zlib
from concurrent.futures import ThreadPoolExecutor

import pypdfium2
import pytest
from PIL import Image
from reportlab.lib import colors
from type_samples import BOLD, BUNDLED_SCRIPTS, PAGE, PIXELS_PER_MM, ink, needs, pages, pdfium_text, poppler, render

from printgen.pdf.canvas import draw_jpeg, finish, new_canvas, stamp, stamp_stream, start_page
from printgen.type.lettering import draw_line
from printgen.type.shaping import shape


def colour_at(pdf, x, y):
    return render(pdf).getpixel((round((PAGE / 2 + x) * PIXELS_PER_MM), round((PAGE / 2 - y) * PIXELS_PER_MM)))


def jpeg(colour, mode="RGB"):
    file = io.BytesIO()
    Image.new(mode, (8, 8), colour).save(file, "JPEG")
    return file.getvalue()


def everything(canvas):
    def inner(canvas):
        draw_jpeg(canvas, "photo", jpeg("red"), (8, 8), -20, -20, 10, 10)
        canvas.setFillAlpha(0.5)
        canvas.rect(-20, 10, 10, 10, stroke=0, fill=1)

    def outer(canvas):
        stamp(canvas, "inner (é) /#", (-20, -20, 20, 20), inner)
        for row, word in enumerate(BUNDLED_SCRIPTS):
            draw_line(canvas, shape(word, BOLD), 0, 30 - 5 * row, 10)
        canvas.translate(-30, -35)
        canvas.linearGradient(0, 0, 5, 0, [colors.blue, colors.blue], extend=False)

    stamp(canvas, "outer", (-40, -40, 40, 40), outer)


def test_pages_are_measured_in_millimetres():
    pdf = pages(lambda canvas: canvas.rect(-10, 5, 30, 20, stroke=0, fill=1))
    assert pypdfium2.PdfDocument(pdf)[0].get_size() == pytest.approx((226.772, 226.772), abs=0.001)
    assert ink(pdf) == pytest.approx((-10, 5, 20, 25), abs=0.15)


def test_a_title_may_be_in_any_script_and_nothing_is_left_unembedded():
    canvas = new_canvas(title="Noël (圣诞) 🎄")
    start_page(canvas, 50, 50)
    pdf = finish(canvas)
    metadata = pypdfium2.PdfDocument(pdf).get_metadata_dict()
    assert (metadata["Title"], metadata["Creator"]) == ("Noël (圣诞) 🎄", "printgen")
    assert b"Helvetica" not in pdf
    assert b"ASCII85" not in pages(everything)


def test_a_stamp_is_drawn_once_and_shown_on_every_page():
    calls = []

    def square(canvas):
        calls.append(canvas)
        canvas.rect(0, 0, 30, 30, stroke=0, fill=1)

    pdf = pages(*[lambda canvas: stamp(canvas, "square", (0, 0, 10, 20), square)] * 2)
    assert len(calls) == 1
    assert ink(pdf, 0) == ink(pdf, 1) == pytest.approx((0, 0, 10, 20), abs=0.15)


def test_nested_stamps_keep_their_text_images_transparency_and_gradients():
    pdf = pages(everything)
    assert "APPLE" in pdfium_text(pdf)[0]
    assert colour_at(pdf, -15, -15) == pytest.approx((255, 0, 0), abs=3)
    assert colour_at(pdf, -15, 15) == pytest.approx((128, 128, 128), abs=3)
    assert colour_at(pdf, -28, 0) == pytest.approx((0, 0, 255), abs=3)


def test_a_ready_stream_takes_the_current_colour():
    def draw(canvas):
        canvas.setFillColorRGB(0, 1, 0)
        stamp_stream(canvas, "motif", (0, 0, 9, 9), zlib.compress(b"0 0 9 9 re f"))

    assert colour_at(pages(draw), 4, 4) == (0, 255, 0)


def test_a_jpeg_is_stored_once_as_it_is_and_can_be_grey_or_transparent():
    grey = jpeg(60, "L")

    def draw(canvas):
        draw_jpeg(canvas, "grey", grey, (8, 8), -30, 0, 10, 10, grey=True)
        draw_jpeg(canvas, "masked", jpeg("blue"), (8, 8), 0, 0, 16, 16, alpha=b"\xff" * 32 + b"\0" * 32)

    pdf = pages(draw, draw)
    assert pdf.count(grey) == 1
    assert colour_at(pdf, -25, 5) == pytest.approx((60, 60, 60), abs=2)
    assert colour_at(pdf, 8, 13) == pytest.approx((0, 0, 255), abs=3)
    assert colour_at(pdf, 8, 3) == (255, 255, 255)


def test_threads_make_the_same_bytes():
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(pages, [everything] * 8)) == {pages(everything)}


@needs("qpdf")
@needs("pdftoppm")
@pytest.mark.parametrize("outlines", [False, True])
def test_files_are_sound(outlines, tmp_path):
    pdf = pages(everything, outlines=outlines)
    (tmp_path / "sample.pdf").write_bytes(pdf)
    assert subprocess.run(["qpdf", "--check", tmp_path / "sample.pdf"], capture_output=True).returncode == 0
    assert poppler(pdf, "pdftoppm", "-r", "50", "-").startswith(b"P6")
