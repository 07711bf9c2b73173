from itertools import pairwise

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from type_samples import BOLD, WORD_BOX, centred, ink, pages

from printgen.base.errors import InputError
from printgen.base.lengths import PT
from printgen.type.fitting import fit, fit_paragraph, wrap
from printgen.type.fonts import FAMILIES, Font
from printgen.type.shaping import shape

TEXT = Font("barlow-text")
SENTENCE = "A small wooden boat that is pushed along a shallow river with a long pole, mostly by students."
PIXEL = 0.15  # mm
PIECES = ["W", "I", "jf", "Ễ", "Ặ", " ", "-", "|", "(12)", "ที่", "ปู่", "น้ำ", "र्द्धि", "ट्टू", "مُسْ", "لأَ", "שָׁ", "👨‍👩‍👧", "Џ"]
PIECES += ["a\u0301\u0308\u0304\u0323"]
texts = st.lists(st.sampled_from(PIECES), max_size=30).map(lambda pieces: "H" + "".join(pieces))
fonts = st.sampled_from(list(FAMILIES)).map(Font)


def word(text, lang="en", **options):
    return fit(text, Font("barlow-bold", lang), *WORD_BOX, 25, **options)


def rows(block):
    return [line.text for line in block.lines]


def assert_inside(block, width, height):
    assert block.width <= width + 1e-9
    assert block.height <= height + 1e-9
    left, bottom, right, top = ink(pages(centred(block)))
    assert max(-left, right) <= block.width / 2 + PIXEL
    assert max(-bottom, top) <= block.height / 2 + PIXEL


@given(texts, fonts, st.integers(15, 70), st.integers(4, 30), st.sampled_from([0, 0.1]))
@example("W" * 100, BOLD, *WORD_BOX, 0)
@example("ỄẶ", BOLD, 56, 7, 0)
@example("מחשב (PC) 2024 [سلام 3.5%]", BOLD, *WORD_BOX, 0)
def test_ink_never_leaves_the_box(text, font, width, height, tracking):
    block = fit(text, font, width, height, 25, tracking=tracking)
    assert_inside(block, width, height)
    assert len(block.lines) <= 3
    bare = str.maketrans("", "", " -|")
    assert shape("".join(rows(block)).translate(bare), font).glyphs == shape(text.translate(bare), font).glyphs


@given(texts, fonts, st.integers(3, 70), st.integers(4, 30))
def test_a_paragraph_never_leaves_its_box(text, font, width, height):
    assert_inside(fit_paragraph(text, font, width, height, 14), width, height)


def test_ordinary_words_share_one_size_and_baseline():
    blocks = [word(text) for text in ("OX", "ÉTÉ", "QUIZ", "THUNDERSTORM", "REFRIGERATOR DOOR", "ЯБЛОКО", "ปู่")]
    assert {(block.size, block.baselines) for block in blocks} == {(25, (-0.35,))}


def test_accents_move_the_baseline_before_they_shrink_the_word():
    block = fit("ỄN", BOLD, 56, 10, 25)
    assert block.size == 25
    assert block.baselines[0] < -0.35


def test_a_slight_shrink_beats_a_hyphen_but_only_down_to_20_points():
    assert rows(word("INTERNATIONALISATION")) == ["INTERNATIONALISATION"]
    assert 20 <= word("INTERNATIONALISATION").size < 25
    assert rows(word("ELECTROENCEPHALOGRAPHY")) == ["ELECTROEN-", "CEPHALOGRAPHY"]


@pytest.mark.parametrize(
    ("text", "lang", "expected"),
    [
        ("GREAT BARRIER REEF SHARK", "en", ["GREAT BARRIER", "REEF SHARK"]),
        ("SAINT-GERMAIN-DES-PRÉS", "fr", ["SAINT-GERMAIN-", "DES-PRÉS"]),
        ("GESCHWINDIGKEITSBEGRENZUNG", "de", ["GESCHWINDIGKEITS-", "BEGRENZUNG"]),
        ("ELECTRO|ENCEPHALOGRAPHY", "en", ["ELECTRO-", "ENCEPHALOGRAPHY"]),
        ("ELECTRO\u00adENCEPHALOGRAPHY", "en", ["ELECTRO-", "ENCEPHALOGRAPHY"]),
        ("GREAT BARRIER\u200bREEF SHARK", "en", ["GREAT BARRIER\u200b", "REEF SHARK"]),
        ("LENTOKONESUIHKUTURBIINIMOOTTORI", "fi", ["LENTOKONESUIHKU-", "TURBIINIMOOTTORI"]),
        ("ДОСТОПРИМЕЧАТЕЛЬНОСТЬ", "en", ["ДОСТОПРИМЕ-", "ЧАТЕЛЬНОСТЬ"]),
        ("SUN|FLOWER", "en", ["SUNFLOWER"]),
    ],
)
def test_long_entries_break_in_good_places_and_keep_their_size(text, lang, expected):
    assert (rows(word(text, lang)), word(text, lang).size) == (expected, 25)


@pytest.mark.parametrize("lang", ["de", "en"])
@pytest.mark.parametrize("family", ["barlow-bold", "baloo", "playfair"])
def test_the_danube_company_stays_readable(lang, family):
    block = fit("DONAUDAMPFSCHIFFFAHRTSGESELLSCHAFT", Font(family, lang), *WORD_BOX, 25)
    assert block.size >= 15
    assert len(block.lines) == 2


@pytest.mark.parametrize("lines", [1, 2, 3])
def test_a_phrase_takes_no_more_lines_than_allowed(lines):
    assert len(word(SENTENCE.upper(), lines=lines).lines) == lines


def test_every_line_keeps_the_direction_of_the_whole():
    block = word("מחשב אישי חדש מאוד WINDOWS 11!")
    assert [line.right_to_left for line in block.lines] == [True, True]


def test_a_scaled_block_is_the_same_picture_smaller():
    block = word("NGUYỄN THỊ ĐIỆP Ở TRƯỜNG")
    assert_inside(block.scaled(0.5), block.width / 2, block.height / 2)
    halved = [edge / 2 for edge in ink(pages(centred(block)))]
    assert ink(pages(centred(block.scaled(0.5)))) == pytest.approx(halved, abs=2 * PIXEL)


def test_wrapping_fills_each_line_and_loses_nothing():
    lines = wrap(SENTENCE, TEXT, 10, 40)
    assert " ".join(line.text for line in lines) == SENTENCE
    for line, following in pairwise(lines):
        assert line.width <= 40 / 10 / PT < shape(f"{line.text} {following.text.split()[0]}", TEXT).width + 0.2


def test_wrapping_keeps_line_ends_and_bars():
    assert [line.text for line in wrap("he|she\r\n\nit\tis", TEXT, 10, 40)] == ["he|she", "", "it is"]


@pytest.mark.parametrize("text", ["incomprehensibilities", "x" * 60, "!?" * 30, "กรุงเทพมหานครอมรรัตนโกสินทร์"])
def test_wrapping_breaks_a_word_that_is_too_long(text):
    lines = wrap(text, TEXT, 10, 15)
    assert "".join(line.text.removesuffix("-") for line in lines) == text
    assert all(line.width * 10 * PT <= 15 and line.squeeze == 1 for line in lines)


def test_japanese_wraps_between_characters_but_not_before_punctuation():
    text = "これは、ちょっと長い「日本語」の文です。コーヒーを飲む。"
    for width in range(15, 30):
        lines = [line.text for line in wrap(text, Font("barlow-text", "ja"), 10, width)]
        assert "".join(lines) == text
        assert not any(line[0] in "、。」ーょっ" or line[-1] in "「-" for line in lines)


def test_a_paragraph_shrinks_only_if_it_must_and_not_far():
    assert fit_paragraph(SENTENCE, TEXT, 56, 19, 10).size == 10
    tight = fit_paragraph(SENTENCE, TEXT, 40, 10, 14)
    assert 7.5 < tight.size < 14


@pytest.mark.parametrize("fitter", [fit, fit_paragraph])
def test_empty_text_draws_nothing_and_errors_name_the_whole_text(fitter):
    assert ink(pages(centred(fitter("", TEXT, 20, 10, 12)))) is None
    with pytest.raises(InputError, match=r'"one two thr.e"'):
        fitter("one two thr\ue000e", TEXT, 5, 10, 12)
