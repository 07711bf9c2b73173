import subprocess
import sys

import pytest
from PIL import ImageColor

from printgen.base.css_colours import parse_colour

OTHERS = ["#A1b", "#a1b2c3", "rgb(1, 20, 255)", "rgb(10%,50%,100%)", "hsl(200.5, 40%, 30%)", "hsv(400,50%,50%)"]
ODD = ["color()", "lab(50 0 0)", "currentcolor", "transparent", "rgb(1e999,0,0)", "rgb(-1,0,0)"]


def test_colours_are_read_as_pillow_reads_them():
    for text in [*ImageColor.colormap, *OTHERS]:
        assert parse_colour(text) == f"#{bytes(ImageColor.getrgb(text)).hex()}", text
    assert (parse_colour(" Dark Red "), parse_colour("A1B2C3")) == ("#8b0000", "#a1b2c3")


@pytest.mark.parametrize("text", ["", "ed", "r.d", "#12", "#1234", "#11223344", "rgb(0,0,256)", "rgba(0,0,0,0)", *ODD])
def test_anything_else_is_refused(text):
    with pytest.raises(ValueError):
        parse_colour(text)


def test_the_newer_css_spellings_are_read():
    assert {parse_colour(text) for text in ("rgb(0 128 128)", "hsl(0.5turn 100% 25.1%)", "#008080FF")} == {"#008080"}


def test_a_kit_without_colours_of_its_own_does_not_load_the_parser(tmp_path):
    build = f"printgen.build(printgen.Edition(only='keys', keys=1, theme='voyage', out={str(tmp_path)!r}))"
    code = f"import sys, printgen; {build}; sys.exit('tinycss2' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
