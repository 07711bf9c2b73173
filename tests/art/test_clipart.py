import re

import pypdfium2
import pytest
from kits import ink_box
from PIL import ImageChops, ImageStat

from printgen.art.clipart import draw_drawing, draw_picture
from printgen.inputs.dictionary import picture_svg
from printgen.inputs.svg import read_svg, svg_markup
from printgen.pdf.canvas import finish, new_canvas, start_page


def pdf(draw):
    canvas = new_canvas(title="")
    start_page(canvas, 100, 100)
    draw(canvas)
    canvas.showPage()
    return finish(canvas)


def rendered(draw, density=2):
    """Render a page of 100 mm at `density` pixels to the millimetre."""
    return pypdfium2.PdfDocument(pdf(draw))[0].render(scale=density * 25.4 / 72).to_pil().convert("RGB")


def clip_art(body):
    return read_svg(f'<svg viewBox="0 0 100 100">{body}</svg>'.encode(), "a.svg")


def test_a_picture_fills_its_box_in_its_colour():
    page = rendered(lambda canvas: draw_picture(canvas, "🍎", 10, 50, 80, 40, "#ff0000"))
    _, top, _, bottom = ink_box(page)
    assert (top, bottom) == pytest.approx((20, 100), abs=3)
    assert page.getpixel((100, 70)) == (255, 0, 0)


@pytest.mark.parametrize("picture", ["🥚", "🎈", "💧", "drawn:circle"])
def test_pictures_have_one_line_weight(picture):
    row = rendered(lambda canvas: draw_picture(canvas, picture, 0, 0, 100, 100, "#000000"), 8).convert("L")
    widths = [sum(255 - row.getpixel((x, y)) for x in range(400)) / 255 / 8 for y in range(200, 560, 8)]
    assert min(widths) == pytest.approx(2, abs=0.25)


def test_a_picture_and_a_drawing_are_stored_once():
    drawing = clip_art('<circle r="9"/>')

    def draw(canvas):
        for x in range(20):
            draw_picture(canvas, "🐕", x, 0, 9, 9 + x, "#000000")
            draw_drawing(canvas, drawing, x, 50, 9 + x, 9)

    assert len(re.findall(rb"/Subtype ?/Form", pdf(draw))) == 2


@pytest.mark.parametrize("picture", ["🐘", "drawn:kitchen"])
def test_a_picture_on_a_page_is_the_one_on_paper(picture):
    drawing = read_svg(picture_svg(picture).encode(), "a.svg")
    box = drawing.left / 10, 100 - (drawing.top + drawing.height) / 10, drawing.width / 10, drawing.height / 10
    on_page = rendered(lambda canvas: draw_drawing(canvas, drawing, *box))
    on_paper = rendered(lambda canvas: draw_picture(canvas, picture, 0, 0, 100, 100, "#000000"))
    assert max(ImageStat.Stat(ImageChops.difference(on_page, on_paper)).mean) < 1


SAMPLER = """
<linearGradient id="g"><stop offset=".3" stop-color="red"/><stop offset=".7" stop-color="blue"/></linearGradient>
<clipPath id="c"><rect x="50" y="50" width="25" height="20"/></clipPath>
<path fill="#0f0" fill-rule="evenodd" d="M0 0h40v40H0zM10 10h20v20H10z"/>
<g opacity=".5"><rect x="60" width="40" height="40"/></g>
<rect y="80" width="100" height="20" fill="url(#g)"/>
<rect x="50" y="50" width="50" height="20" fill="red" clip-path="url(#c)"/>
<path d="M0 6h40" stroke="blue" transform="scale(1 10)"/>
"""
WHITE, RED, BLUE = (255, 255, 255), (255, 0, 0), (0, 0, 255)
SEEN = {
    (5, 5): (0, 255, 0),
    (20, 20): WHITE,
    (80, 20): (127, 127, 127),
    (60, 60): RED,
    (90, 60): WHITE,
    (10, 90): RED,
    (50, 90): (127, 0, 127),
    (90, 90): BLUE,
    (20, 64): BLUE,
    (20, 67): WHITE,
}


@pytest.mark.parametrize("rewritten", [False, True])
def test_clip_art_keeps_its_holes_opacity_clips_gradients_and_stretched_lines(rewritten):
    drawing = clip_art(SAMPLER)
    if rewritten:
        drawing = read_svg(svg_markup(drawing).encode(), "a.svg")
    page = rendered(lambda canvas: draw_drawing(canvas, drawing, 0, 0, 100, 100))
    for (x, y), colour in SEEN.items():
        assert page.getpixel((2 * x, 2 * y)) == pytest.approx(colour, abs=8), (x, y)


def test_grey_clip_art_has_no_colour_and_leaves_the_canvas_as_it_was():
    def draw(canvas):
        draw_drawing(canvas, clip_art(SAMPLER), 0, 0, 50, 50, grey=True)
        canvas.rect(80, 80, 10, 10, stroke=0, fill=1)

    page = rendered(draw)
    assert all(max(colour) - min(colour) < 2 for _, colour in page.getcolors(40_000))
    assert (page.getpixel((5, 105)), page.getpixel((170, 30))) == (pytest.approx((150,) * 3, abs=2), (0, 0, 0))
