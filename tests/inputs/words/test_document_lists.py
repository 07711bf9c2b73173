"""Lists and tables in PDF, HTML, RTF, ODT and docx. LibreOffice and Chromium made the files in fixtures/documents."""

import zlib
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import pytest
from document_samples import document, docx, odt, pdf
from hypothesis import given, settings
from hypothesis import strategies as st
from reportlab.pdfgen.canvas import Canvas

from printgen.base import limits
from printgen.base.errors import InputError
from printgen.inputs.words import Reading, read_bytes, read_entries
from printgen.pdf.canvas import attach, finish, new_canvas

SAMPLES = Path(__file__).parents[2] / "fixtures/documents"
KINDS = ("docx", "odt", "rtf", "html", "pdf")
WORDS = ("otter", "kettle", "lantern", "hot dog", "harbour", "violin", "glacier", "ladder")
WORDS += ("pepper", "magnet", "walnut", "cactus", "helmet", "rocket", "pillow", "turnip")
seeded = settings(derandomize=True, deadline=None, max_examples=40)


def read(data, **reading):
    return read_bytes(data, "file", Reading(**reading))


def sure(data, **reading):
    words = read(data, **reading)
    assert not [str(doubt.cause) for doubt in words.doubts]
    return words.words


def page(body):
    return f"<!DOCTYPE html><meta charset=utf-8><title>Site</title>{body}".encode()


def items(words):
    return "<ul>" + "".join(f"<li>{word}" for word in words) + "</ul>"


def placed(*pages):
    """Draw each page's (x, y, text) in order, with y from the top."""
    canvas = Canvas(BytesIO())
    for texts in pages:
        for x, y, text in texts:
            canvas.drawString(x, 842 - y, text)
        canvas.showPage()
    return canvas.getpdfdata()


def column(x, words):
    return [(x, 150 + 16 * row, word) for row, word in enumerate(words)]


@pytest.mark.parametrize("kind", ["docx", "odt", "rtf", "pdf", "xlsx", "xls", "ods"])
def test_a_file_is_read_as_it_looks(kind):
    data = (SAMPLES / f"science.{kind}").read_bytes()
    assert sure(data) == ("β-carotene", "m²", "H₂O", "ice", "α ray", "enzyme")
    notes = " ".join(map(str, read(data).notes))
    if kind in ("xlsx", "xls", "ods"):
        assert '2 hidden rows: "HIDDEN", "FILTERED"' in notes and '1 hidden column: "Old"' in notes
    elif kind != "pdf":
        assert '2 pieces of hidden text: "SECRET", "answer"' in notes


@pytest.mark.parametrize(
    "name", ["text-boxes.docx", "text-boxes.odt", "text-boxes.rtf", "numbered-columns.pdf", "centred-table.pdf"]
)
def test_a_worksheet_gives_each_word_once_without_its_title_name_line_or_page_number(name):
    words = read((SAMPLES / name).read_bytes())
    assert (words.words, words.repeats, words.doubts) == (WORDS, (), ())


def test_a_printed_table_keeps_wrapped_cells_whole():
    words = read((SAMPLES / "browser-table.pdf").read_bytes(), definitions="Definition")
    assert (len(words.words), words.doubts) == (24, ())
    assert words.definitions["bucket"] == "something called seau"
    assert words.definitions["fire engine"].startswith("a thing that people call camion in France")
    assert words.definitions["fire engine"].endswith("days of the week, as far as anyone can tell")


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    "contents",
    [
        {"lines": ["Name: ________  Date: ___/___", *WORDS, "© Hill School"]},
        {"lines": [f"{n}. {word} ________" for n, word in enumerate(WORDS, 1)]},
        {"rows": [(f"{n + 1}. {WORDS[n]}", f"{n + 9}. {WORDS[n + 8]}") for n in range(8)]},
        {"rows": [("Word", "Meaning"), *((f"{n}) {word}", word[::-1]) for n, word in enumerate(WORDS, 1))]},
        {"rows": [("Word", "Meaning") * 2, *((WORDS[n], "x" * n + "y", WORDS[n + 8], "z") for n in range(8))]},
        {"rows": [(str(n + 1), WORDS[n], str(n + 9), WORDS[n + 8]) for n in range(8)]},
    ],
    ids=["name line", "blanks", "numbered columns", "numbered rows", "two tables across", "columns of numbers"],
)
def test_the_usual_layouts_are_read_in_every_format(kind, contents):
    assert sure(document(kind, **contents)) == WORDS


@pytest.mark.parametrize("kind", KINDS)
def test_a_line_after_a_numbered_list_is_doubted(kind):
    words = read(document(kind, [*(f"{n}. {word}" for n, word in enumerate(WORDS, 1)), "Room 4"]))
    assert '"Room 4"' in str(words.doubts[0].cause)


@pytest.mark.parametrize("kind", KINDS)
def test_running_text_is_sent_to_extract(kind):
    story = [
        "The old man walked down to the harbour in the morning light. He had not been there for years and",
        "nobody knew him any more. When the ferry came in he stood back from the crowd and watched each",
        "face in turn. His daughter was the last of them to step ashore that day. They said little.",
    ]
    story = story if kind == "pdf" else [" ".join(story)]
    with pytest.raises(InputError, match=r"running text.*words extract"):
        read(document(kind, story))


def test_a_short_list_in_an_article_does_not_make_it_a_word_file():
    sentence = "The ferry came in late that day and nobody on the quay could say what had kept it so long at sea again."
    with pytest.raises(InputError, match="running text"):
        read(page(f"<p>{sentence}" * 3 + items(["Sources", "Maps"])))
    assert sure(page(f"<p>{sentence}" * 3 + items(WORDS))) == WORDS


def test_two_columns_that_may_be_pairs_are_doubted_until_one_reading_is_chosen():
    data = placed(column(60, WORDS[:8]) + column(300, WORDS[8:]))
    assert "--column all" in str(read(data).doubts[0].remedy)
    assert (set(sure(data, column="all")), sure(data, column="1")) == (set(WORDS), WORDS[:8])
    assert sure(placed(column(60, WORDS[:9]) + column(300, WORDS[9:]))) == WORDS


def test_dots_that_lead_to_a_meaning_part_the_columns():
    assert sure(placed(column(60, [f"{word}{'.' * 110}{word[::-1]}" for word in WORDS]))) == WORDS


def test_running_heads_and_page_numbers_get_no_cards():
    pages = [[(60, 40, "Hill School"), *column(60, WORDS[8 * n :][:8]), (60, 800, str(n + 1))] for n in (0, 1)]
    assert sure(placed(*pages)) == WORDS


def test_a_turned_page_is_read_upright_and_a_watermark_is_left_out():
    canvas = Canvas(BytesIO(), pagesize=(600, 600))
    canvas.setPageRotation(90)
    canvas.rotate(90)
    for row, word in enumerate(WORDS):
        canvas.drawString(100, -100 - 16 * row, word)
    canvas.rotate(-45)
    canvas.drawString(400, 0, "DRAFT")
    assert sure(canvas.getpdfdata()) == WORDS


def test_the_recognised_text_of_a_scan_is_doubted():
    canvas = Canvas(BytesIO())
    text = canvas.beginText(60, 700)
    text.setTextRenderMode(3)
    text.textLines("\n".join(WORDS))
    canvas.drawText(text)
    assert "may be read wrongly" in str(read(canvas.getpdfdata()).doubts[0].cause)


def test_a_kit_is_not_taken_for_a_list():
    canvas = new_canvas(title="Kit")
    attach(canvas, {"recipe.toml": b"seed = 1"})
    canvas.showPage()
    with pytest.raises(InputError, match=r"is a kit.*printgen kit file"):
        read(finish(canvas))


LINKS = [f'<a href="/{word}">{word}</a>' for word in WORDS]
MENU = items(f'<a href="/">{word}</a>' for word in ("Home", "Games", "Contact"))


@pytest.mark.parametrize(
    "body",
    [
        f"<nav>{items(['Start'])}</nav>{MENU}<h1>Things</h1>{items(WORDS)}<footer>Privacy</footer>",
        f"<div>Teaser</div><main>{items(WORDS)}</main>",
        f"<table><tr><td>{MENU}<td><table>{''.join(f'<tr><td>{word}' for word in WORDS)}</table></table>",
        items(LINKS),
        "".join(f"{'<font size=3>' * 10}{word}<br>" for word in WORDS),
        items([LINKS[0], *WORDS[1:-1], LINKS[-1]]),
        items(f'{word}<sup class="reference">[1]</sup><span hidden>no</span>' for word in WORDS),
        "<style>.c1{display:none}@media print{.c2{display:none}}</style><p class=c1>no<p class=c2>"
        + "<br>".join(WORDS),
        "<dl>" + "".join(f"<dt>{word}<dd>What people mean when they say {word}." for word in WORDS),
    ],
    ids=["menus", "main", "framed", "all links", "never closed", "some links", "notes", "classes", "terms"],
)
def test_a_web_page_gives_its_list_and_nothing_around_it(body):
    assert sure(page(body)) == WORDS


def test_a_list_of_instructions_beside_the_words_is_doubted():
    words = read(page(items(WORDS) + "<h2>Tips</h2>" + items(["Use flash cards", "Practise every day"])))
    assert '"Use flash cards"' in str(words.doubts[0].cause)


def test_parts_that_only_a_style_sheet_sets_apart_are_doubted():
    words = read(page(items(f'<span class="en">{word}</span><span class="de">Wort</span>' for word in WORDS)))
    assert '"otterWort"' in str(words.doubts[0].cause)


def test_a_page_of_nothing_but_a_menu_is_doubted():
    assert "may be a menu" in str(read(page(MENU)).doubts[0].cause)


def test_a_page_saved_as_a_single_file_is_read():
    head = b'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="x"\n\n--x\nContent-Type: text/html\n'
    body = b"Content-Transfer-Encoding: quoted-printable\n\n<meta charset=3Dutf-8><p>caf=C3=A9<p>t=\nea\n--x--\n"
    assert sure(head + body) == ("café", "tea")


def test_rich_text_is_decoded_by_each_fonts_code_page():
    fonts = rb"{\fonttbl{\f0\fcharset0 Arial;}{\f1\fcharset204 Arial;}{\f2\fcharset128 Gothic;}}"
    body = rb"caf\'e9\par{\f1 \'ea\'ee\'f2}\par{\f2 \'94\'4c}\par\u-10179?\u-8704?\par{\pict\bin2 }}}a\{b\}"
    assert read(rb"{\rtf1\ansi\deff0" + fonts + body + b"}").words == ("café", "кот", "猫", "😀", "a{b}")


@pytest.mark.parametrize(
    ("inner", "word"),
    [
        ('<w:r><w:sym w:font="Symbol" w:char="F062"/><w:t>-ray</w:t></w:r>', "β-ray"),
        ('<w:r><w:t>1</w:t></w:r><w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>st</w:t></w:r>', "1st"),
        ("<m:oMath><m:sSup><m:e><m:t>x</m:t></m:e><m:sup><m:t>2</m:t></m:sup></m:sSup></m:oMath>", "x²"),
        ('<w:r><w:rPr><w:vanish w:val="0"/></w:rPr><w:t>shown</w:t></w:r>', "shown"),
        ('<w:r><w:t>hen</w:t></w:r><w:r><w:rPr><w:rStyle w:val="Key"/></w:rPr><w:t>no</w:t></w:r>', "hen"),
        ("<w:r><w:drawing><w:txbxContent><w:p><w:t>box</w:t></w:p></w:txbxContent></w:drawing></w:r>", "box"),
    ],
)
def test_words_own_ways_to_set_text(inner, word):
    styles = '<w:styles xmlns:w="x"><w:style w:styleId="Key"><w:rPr><w:vanish/></w:rPr></w:style></w:styles>'
    assert read(docx(f"<w:p>{inner}</w:p>", styles=styles)).words == (word,)


def stamps_within_stamps():
    canvas = Canvas(BytesIO())
    for depth in range(12):
        canvas.beginForm(f"f{depth}")
        for _ in range(10):
            canvas.doForm(f"f{depth - 1}") if depth else canvas.drawString(0, 0, "a")
        canvas.endForm()
    canvas.doForm("f11")
    return canvas.getpdfdata()


REFUSED = {
    "scan": (lambda: pdf([[], []]), "may be a scan"),
    "locked pdf": (lambda: pdf([["x"]], encrypt="secret"), "locked"),
    "long pdf": (lambda: pdf([["x"]] * 101), "more than 100 pages"),
    "full pdf": (lambda: pdf([["word " * 20] * 50] * 50), "more than 200,000 characters"),
    "packed pdf": (lambda: b"%%PDF-1.4\n<<>>stream\n%b\nendstream" % zlib.compress(b" " * 11_000_000), "unpacks"),
    "stamps": (stamps_within_stamps, "unpacks"),
    "deep page": (lambda: page("<div>" * 101), "nested"),
    "long page": (lambda: page("<p>a" * 300_000), "too big"),
    "deep rtf": (lambda: rb"{\rtf1" + b"{" * 101, "nested"),
    "long rtf": (lambda: rb"{\rtf1" + rb"\b" * 1_000_001 + b"}", "too big"),
    "deep odt": (lambda: odt("<text:span>" * 101 + "</text:span>" * 101), "nested"),
    "long odt": (lambda: odt("<text:p/>" * (limits.DOCUMENT_ELEMENTS + 1)), "too big"),
    "long docx": (lambda: docx("<w:p/>" * (limits.DOCUMENT_ELEMENTS + 1)), "too big"),
    "long list": (lambda: b"word\n" * (limits.LIST_BYTES // 5 + 1), "limit of 5 MB"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_what_cannot_be_read_or_is_past_a_limit_is_refused_with_its_cause(kind):
    data, said = REFUSED[kind]
    with pytest.raises(InputError, match=said) as error:
        read(data())
    assert error.value.setting == "words"


CELLS = st.from_regex(r"x[abéß<&{}\\'-]{0,5}( [abé]{1,4})?z", fullmatch=True)


@pytest.mark.parametrize("kind", KINDS)
@seeded
@given(st.lists(st.tuples(CELLS, CELLS), min_size=2, max_size=8, unique_by=lambda row: row[0].casefold()))
def test_any_table_comes_back_as_it_was_written(kind, rows):
    words = read(document(kind, rows=[("word", "meaning"), *rows]), definitions="meaning")
    assert words.words == read_entries([word for word, _ in rows], "rows").words
    assert words.definitions == dict(rows)


@pytest.mark.parametrize("name", ["science.rtf", "science.pdf", "science.odt", "science.ods", "science.docx", "html"])
@seeded
@given(st.lists(st.tuples(st.floats(0, 1), st.integers(0, 9), st.binary(max_size=4)), min_size=1, max_size=4))
def test_a_damaged_file_gives_words_or_a_clear_error(name, changes):
    data = document("html", WORDS, [WORDS[:2]] * 2) if name == "html" else (SAMPLES / name).read_bytes()
    for where, removed, added in changes:
        place = int(where * len(data))
        data = data[:place] + added + data[place + removed :]
    with suppress(InputError):
        assert read(data).words


def test_notes_quote_a_documents_headings_as_they_were_typed():
    page = "<!doctype html><html><body><h1>Our  things</h1>" + "".join(f"<p>{word}</p>" for word in WORDS)
    notes = " ".join(map(str, read(page.encode()).notes))
    assert "Our things" in notes
    assert "#" not in notes
