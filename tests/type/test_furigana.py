import pytest

from printgen.type.furigana import furigana


@pytest.mark.parametrize(
    ("word", "reading", "expected"),
    [
        ("学校", "がっこう", "学校(がっこう)"),
        ("食べる", "たべる", "食(た)べる"),
        ("お金", "おかね", "お|金(かね)"),
        ("取り消す", "とりけす", "取(と)り|消(け)す"),
        ("消しゴム", "けしごむ", "消(け)しゴム"),
        ("食べる", "た.べる", "食(た)べる"),
        ("食べる", "タベル", "食(タ)べる"),
        ("人々", "ひとびと", "人々(ひとびと)"),
        ("一ヶ月", "いっかげつ", "一ヶ月(いっかげつ)"),
        ("可愛い", "かわいい", "可愛(かわい)い"),
        ("物の怪", "もののけ", "物の怪(もののけ)"),  # も・の・のけ would fit too
        ("取り消す", "取[と]り 消[け]す", "取(と)り|消(け)す"),
        ("取り消す", "取[と]り消[け]す", "取(と)り|消(け)す"),
        ("お金", "お金[かね]", "お|金(かね)"),
        ("お父さんお母さん", "お父[とう]さんお母[かあ]さん", "お|父(とう)さんお|母(かあ)さん"),
        ("お神酒", "お神酒[みき]", "お|神酒(みき)"),
        ("山の野原", "山[やま]の野原[のはら]", "山(やま)の|野原(のはら)"),
        ("お金", "お金[おかね]", "お|金(かね)"),
        ("食べる", "食べる[たべる]", "食(た)べる"),
        ("日本語", "日本[にほん] 語[ご]", "日本(にほん)語(ご)"),
        ("本を 読む", "本[ほん]を 読[よ]む", "本(ほん)を| |読(よ)む"),
        ("熊猫", "熊[xióng]猫[māo]", "熊(xióng)猫(māo)"),
    ],
)
def test_a_reading_stands_above_its_own_kanji(word, reading, expected):
    found = furigana(word, reading)
    assert "".join(ruby.base for ruby in found) == word
    assert "".join(f"{base}({above})" if above else f"{base}|" for base, above in found).rstrip("|") == expected


@pytest.mark.parametrize(
    ("word", "reading"),
    [
        ("猫", "māo"),
        ("猫", "neko"),
        ("テレビ", "てれび"),
        ("cat", "[kæt]"),
        ("食べる", "のむ"),
        ("学生", "学校[がっこう]"),
    ],
)
def test_any_other_reading_is_a_second_line(word, reading):
    assert furigana(word, reading) is None
