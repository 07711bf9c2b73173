import pytest
from PIL import ImageColor

from printgen.base.colour_names import parse_colour

OTHERS = ["#A1b", "#a1b2c3", "rgb(1, 20, 255)", "rgb(10%,50%,100%)", "hsl(200.5, 40%, 30%)", "hsv(400,50%,50%)"]


def test_colours_are_read_as_pillow_reads_them():
    for text in [*ImageColor.colormap, *OTHERS]:
        assert parse_colour(text) == f"#{bytes(ImageColor.getrgb(text)).hex()}", text
    assert (parse_colour(" Dark Red "), parse_colour("A1B2C3")) == ("#8b0000", "#a1b2c3")


@pytest.mark.parametrize("text", ["", "ed", "r.d", "#12", "#1234", "#11223344", "rgb(0,0,256)", "rgba(0,0,0,0)"])
def test_anything_else_is_refused(text):
    with pytest.raises(ValueError):
        parse_colour(text)
