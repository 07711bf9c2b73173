import gzip
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printgen.base.errors import InputError
from printgen.inputs.svg import is_svg, read_svg, svg_markup

SQUARE = '<rect width="10" height="10"/>'


def svg(body, head=""):
    return f'{head}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'.encode()


def box(body):
    drawing = read_svg(svg(body), "a.svg")
    return pytest.approx((drawing.left, drawing.top, drawing.width, drawing.height), abs=0.7)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ('<circle cx="50%" cy="40" r="10"/>', (40, 30, 20, 20)),
        ('<rect x="200" y="5" width="9" height="9"/>', (200, 5, 9, 9)),
        ('<path d="M20 50a10 20 0 0120 0z"/>', (20, 30, 20, 20)),
        ('<path d="M20 50a1 1 0 1 0 20 0"/>', (20, 50, 20, 10)),
        ('<path d="m10,10 20,0 0 2e1-20-.5z"/>', (10, 10, 20, 20)),
        ('<path d="M10 50q10-20 20 0t20 0"/>', (10, 40, 40, 20)),
        (f'<g transform="translate(50 20) rotate(90) scale(2,1)">{SQUARE}</g>', (40, 20, 10, 20)),
        (
            f'<symbol id="s" viewBox="0 0 10 10">{SQUARE}</symbol><use xlink:href="#s" x="5" width="40" height="20"/>',
            (15, 0, 20, 20),
        ),
        (f'<clipPath id="c">{SQUARE}</clipPath><circle r="50" clip-path="url(#c)"/>', (0, 0, 10, 10)),
        (f'{SQUARE}<g style="display:none"><circle r="90"/></g><rect x="200" width="9" height="9"/>', (0, 0, 10, 10)),
        (f'<g id="g">{SQUARE}<use href="#g" x="20"/></g>', (0, 0, 10, 10)),
    ],
)
def test_a_drawing_is_cropped_to_its_ink(body, expected):
    assert expected == box(body)


@pytest.mark.parametrize(
    "body",
    [
        '<g fill="red">{}/></g>',
        '<g color="#F00">{} fill="currentColor"/></g>',
        '{} fill="blue" style="fill: rgb(100%, 0%, 0%)"/>',
        "<style>/* x */ rect{{fill:blue}} .a,.b{{fill:hsl(0,100%,50%)}}"
        ' @media print{{.b{{fill:green}}}}</style>{} class="b"/>',
        "<style>#g > rect{{fill:red!important}} a rect{{fill:blue!important}}</style>"
        '<g id="g">{} style="fill:blue"/></g>',
        '{} style="fill:var(--ink, red)"/>',
        '{} fill="url(#lost) red"/>',
    ],
)
def test_styles_cascade(body):
    drawing = read_svg(svg(body.format(SQUARE[:-2])), "a.svg")
    assert (drawing.shapes[0].fill, drawing.warning("a.svg")) == ((1, 0, 0, 1), None)


ILLUSTRATOR = """<?xml version="1.0" encoding="iso-8859-1"?><!-- Generator: é <b> -->
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY st0 "fill:red;">]>
<svg width="1in" height="1in"><switch><foreignObject requiredExtensions="ai"><i:ref/></foreignObject>
<g><rect style="&st0;" width="10" height="10"/></g></switch><i:pgf>data</i:pgf></svg>"""


@pytest.mark.parametrize(
    "data",
    [
        ILLUSTRATOR.encode("latin-1"),
        b"\xef\xbb\xbf" + ILLUSTRATOR.encode("latin-1"),
        ILLUSTRATOR.encode("utf-16"),
        f"\r\n{ILLUSTRATOR}\r\n\0".encode("utf-8-sig"),
        gzip.compress(ILLUSTRATOR.encode(), mtime=0),
        b'<s:svg xmlns:s="http://www.w3.org/2000/svg"><s:rect fill="red" width="10" height="10"/></s:svg>',
    ],
    ids=["latin-1", "mistaken BOM", "utf-16", "padded", "svgz", "prefixed"],
)
def test_a_file_is_read_however_it_was_saved(data):
    drawing = read_svg(data, "a.svg")
    assert is_svg(data)
    assert ([shape.fill for shape in drawing.shapes], drawing.left_out) == ([(1, 0, 0, 1)], ())
    assert pickle.loads(pickle.dumps(drawing)).shapes == drawing.shapes


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ("<text><tspan>Hi</tspan></text>", "text"),
        ('<image href="photo.png"/>', "embedded pictures"),
        ('<use href="other.svg#a"/>', "parts kept in other files"),
        ('<circle r="5" style="filter:url(#f)" mask="url(#m)"/>', "filters and masks"),
        ('<pattern id="p"/><circle r="5" fill="url(#p)"/>', "patterns"),
        ('<path d="M0 0L5 5L" marker-end="url(#m)"/>', "arrowheads and damaged paths"),
        ("<style>rect:first-child{fill:red}</style>", "more complex style rules"),
    ],
)
def test_what_cannot_be_drawn_is_named(body, named):
    assert f"a.svg is drawn without its {named}." in str(read_svg(svg(SQUARE + body), "a.svg").warning("a.svg"))


def test_a_white_icon_is_warned_of():
    assert "white all over" in str(read_svg(svg(f'<g fill="#fff">{SQUARE}</g>'), "a.svg").warning("a.svg"))


def doubling(levels):
    uses = (f'<g id="n{level + 1}"><use href="#n{level}"/><use href="#n{level}"/></g>' for level in range(levels))
    return f'<path id="n0" d="M0 0{"l1 1" * 500}"/>{"".join(uses)}'


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"<html><body><svg/></body></html>", "not an SVG picture"),
        (svg(SQUARE)[:-9], "damaged at line 1"),
        (svg("<text>Hi</text>"), "only text"),
        (svg(""), "no shapes"),
        (svg("<g>" * 200 + "</g>" * 200), "nested over"),
        (svg(doubling(30)), "lines and curves"),
        (gzip.compress(svg(" " * 11_000_000), 1), "over 10 MB"),
        (svg("&b;", '<!DOCTYPE svg [<!ENTITY a "x"><!ENTITY b "&a;&a;">]>'), 'entity, "b"'),
        (svg("&a;", '<!DOCTYPE svg [<!ENTITY a SYSTEM "notes.txt">]>'), 'entity, "a"'),
        (svg("&a;" * 20_000, f'<!DOCTYPE svg [<!ENTITY a "{"x" * 1500}">]>'), "entities expand"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_file_is_refused_by_name(data, cause, monkeypatch):
    monkeypatch.setattr("printgen.inputs.svg.reading.MOST_STEPS", 10_000)
    with pytest.raises(InputError, match=f"a.svg .*{cause}"):
        read_svg(data, "a.svg")


def test_the_markup_for_a_page_holds_nothing_that_the_file_wrote():
    body = '<script>alert(1)</script><a href="alert"><rect id="alert" onclick="alert(1)" width="9" height="9"/></a>'
    markup = svg_markup(read_svg(svg(body), "a.svg"))
    assert "<path" in markup
    assert "alert" not in markup


NUMBERS = st.sampled_from(["0", "1", "-1", "50", "1e-300", "1e999", ".5.5", "", "50%", "x"])


@settings(max_examples=100, derandomize=True, deadline=None)
@given(
    st.lists(st.one_of(NUMBERS, st.sampled_from("MmLHvCsQTAaZ")), max_size=25),
    st.lists(NUMBERS, min_size=6, max_size=6),
)
def test_any_path_gives_a_finite_drawing_or_a_clear_error(steps, six):
    gradient = (
        f'<radialGradient id="g" r="{six[0]}" fx="{six[1]}"><stop/><stop offset="1" stop-color="red"/></radialGradient>'
    )
    path = f'<path d="M1 1 {" ".join(steps)}" stroke="red" stroke-width="{six[2]}" fill="url(#g)"/>'
    try:
        markup = svg_markup(
            read_svg(svg(f'{gradient}{path}<g transform="matrix({" ".join(six)})">{path}</g>'), "a.svg")
        )
    except InputError as error:
        assert str(error).startswith("a.svg has")
    else:
        assert "nan" not in markup
        assert "inf" not in markup


TENFOLD = "".join(f'<g id="a{n + 1}">' + f'<use href="#a{n}"/>' * 10 + "</g>" for n in range(6))


@pytest.mark.parametrize(
    "body",
    [
        f'<path d="M0 0{"L1 2" * 400_000}"/>',
        f'<defs><circle id="a0" r="3"/>{TENFOLD}</defs><use href="#a6"/>',
        f"<style>{'.a circle{fill:red}' * 1000}</style>" + '<circle r="3"/>' * 1000,
    ],
    ids=["segments", "uses", "rules"],
)
def test_a_file_far_past_the_limit_is_refused_before_anything_is_drawn(monkeypatch, body):
    monkeypatch.setattr("printgen.inputs.svg.reading._Reader.shapes", None)
    with pytest.raises(InputError, match="too complex"):
        read_svg(svg(body), "a.svg")
