from io import BytesIO

import pytest
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from printgen.base import browser
from printgen.pdf.raster import PageImage, rasterise


@pytest.fixture(scope="module")
def pdf():
    """A page whose top left quarter is orange."""
    canvas = Canvas(BytesIO(), (40, 20))
    canvas.setFillColorRGB(1, 0.4, 0)
    canvas.rect(0, 10, 20, 10, stroke=0, fill=1)
    return canvas.getpdfdata()


def image(pdf, **options):
    return Image.open(BytesIO(rasterise([pdf], [PageImage(0, 0, 81, 41, **options)])[0]))


@pytest.mark.parametrize("kind", ["PNG", "BMP", "WEBP"])
def test_each_kind_of_image_shows_the_page(pdf, kind):
    shown = image(pdf, kind=kind)
    assert (shown.format, shown.mode, shown.size) == (kind, "RGB", (81, 41))
    assert shown.getpixel((10, 10)) == pytest.approx((255, 102, 0), abs=4)
    assert min(*shown.getpixel((10, 35)), *shown.getpixel((70, 10))) > 250


def test_a_clear_image_is_transparent_where_nothing_is_drawn(pdf):
    shown = image(pdf, clear=True)
    assert (shown.getpixel((10, 10)), shown.getpixel((70, 35))[3]) == ((255, 102, 0, 255), 0)


@pytest.mark.parametrize("clear", [False, True])
def test_a_png_written_without_pillow_is_the_same_picture(pdf, monkeypatch, clear):
    usual = image(pdf, dpi=600, clear=clear)
    monkeypatch.setattr(browser, "host", object())
    plain = image(pdf, dpi=600, clear=clear)
    assert (plain.mode, plain.info, plain.tobytes()) == (usual.mode, usual.info, usual.tobytes())
