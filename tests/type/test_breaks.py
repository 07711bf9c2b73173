import re
import unicodedata

import pytest

from printgen.art.catalogues import catalogue, forms_of
from printgen.art.wording import sentences
from printgen.type.fitting import wrap
from printgen.type.fonts import Font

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
