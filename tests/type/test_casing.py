import pytest

from printgen.type.casing import capitals


@pytest.mark.parametrize(
    ("text", "lang", "expected"),
    [
        ("Loch Ness", "en", "LOCH NESS"),
        ("été", "fr", "ÉTÉ"),
        ("diş ırmak", "tr", "DİŞ IRMAK"),
        ("bilgi", "az-Latn", "BİLGİ"),
        ("diş", "en", "DIŞ"),
        ("Straße", "de", "STRAẞE"),
        ("ijs", "nl", "IJS"),
        ("καφές", "el", "ΚΑΦΕΣ"),
        ("Άλογο", "en", "ΑΛΟΓΟ"),
        ("τσάι", "el", "ΤΣΑΪ"),
        ("άυλος", "el", "ΑΫΛΟΣ"),
        ("παιδί είναι", "el", "ΠΑΙΔΙ ΕΙΝΑΙ"),
        ("πρωτεΐνη", "el", "ΠΡΩΤΕΪΝΗ"),
        ("ναι ή όχι", "el", "ΝΑΙ Ή ΟΧΙ"),
        ("ἄνθρωπος café", "el", "ΑΝΘΡΩΠΟΣ CAFÉ"),
        ("йод", "ru", "ЙОД"),
        ("საქართველო", "ka", "საქართველო"),
        ("Poblacht na hÉireann", "ga", "POBLACHT NA hÉIREANN"),
        ("i bhFrainc", "ga", "I bhFRAINC"),
        ("teach", "ga", "TEACH"),
        ("5 µm", "en", "5 µm"),
        ("sun|flow\u00ader", "en", "SUN|FLOW\u00adER"),
        ("سلام 图书馆 🍕", "ar", "سلام 图书馆 🍕"),
    ],
)
def test_capitals_follow_the_language(text, lang, expected):
    assert capitals(text, lang) == expected
