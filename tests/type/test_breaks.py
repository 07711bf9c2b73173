import re
import unicodedata

import pytest

from printgen.art.catalogues import catalogue, forms_of
from printgen.art.wording import sentences
from printgen.type.fitting import fit, wrap
from printgen.type.fonts import Font
from printgen.type.shaping import shape

CHINESE = "队长说一个词（比如“月亮”）和一个数字——最多9张；猜错了，回合就结束……对吗？《规则》里写着：100％不行！"
KOREAN = "팀장은 단어 하나와 숫자를 말합니다. 「빨강」팀은 카드를 하나씩 고르고, 틀리면 차례가 끝납니다."
JAPANESE = sentences(forms_of(line)[0] for name, line in catalogue("ja").items() if name.startswith("rules_duet_"))


def lines_of(text, lang, width):
    return [line.text for line in wrap(text, Font("barlow-text", lang), 10, width)]


@pytest.mark.parametrize("width", range(24, 60, 3))
@pytest.mark.parametrize(
    ("lang", "text"), [("ja", re.sub(r"\{\w+\}", "15", JAPANESE)), ("zh", CHINESE)], ids=["ja", "zh"]
)
def test_no_line_starts_with_closing_punctuation_or_small_kana_or_ends_with_an_opening_one(lang, text, width):
    lines = lines_of(text, lang, width)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    for line in lines:
        assert unicodedata.category(line[0]) not in ("Pe", "Pf", "Po", "Pd", "Lm"), line
        assert "SMALL" not in unicodedata.name(line[0]), line
        assert unicodedata.category(line[-1]) not in ("Ps", "Pi", "Nd"), line


@pytest.mark.parametrize("width", range(24, 60, 3))
def test_korean_breaks_only_at_spaces(width):
    assert " ".join(lines_of(KOREAN, "ko", width)) == KOREAN


def test_sentences_have_a_space_between_them_only_in_scripts_that_use_spaces():
    assert sentences(["Cut.", "Fold."]) == "Cut. Fold."
    assert sentences(["切る。", "折る。"]) == "切る。折る。"


@pytest.mark.parametrize("width", [7, 9, 11])
def test_a_label_keeps_its_katakana_word_whole(width):
    block = fit("二重スパイ", Font("barlow-text", "ja"), width, 12, 10, lines=4, whole_words_above=5.5)
    assert any("スパイ" in line.text for line in block.lines)


@pytest.mark.parametrize("lang", ["ja", "zh"])
def test_no_paragraph_ends_with_one_character_on_a_line(lang):
    for count in range(5, 25):
        assert len(lines_of("山" * count + "。", lang, 30)[-1]) > 2


@pytest.mark.parametrize(("marks", "saved"), [("」（", 0.5), ("。」", 0.5), ("「（", 0.5), ("）。「", 1), ("「」", 0)])
def test_neighbouring_punctuation_shares_its_blank(marks, saved):
    font = Font("barlow-text", "ja")
    assert shape(f"山{marks}川", font).width == pytest.approx(len(marks) + 2 - saved, abs=0.02)


@pytest.mark.parametrize("lang", ["pl", "cs"])
def test_a_word_of_one_letter_ends_no_polish_or_czech_line(lang):
    text = "Kot i pies (w domu) a z nimi k tomu v lese. W lesie u babci o świcie i w nocy."
    for width in range(20, 60, 2):
        lines = lines_of(text, lang, width)
        assert " ".join(lines) == text
        assert not any(re.search(r"\b\w$", line) for line in lines)
