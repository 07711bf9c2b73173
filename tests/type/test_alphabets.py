import pytest

from printgen.type.alphabets import sort_key

IN_ORDER = {
    "es": "arado árbol arco Ávila nube ñandú oso ¿qué? ventana",
    "sv": "apa idé idel zebra åska älg öga",
    "da": "and zebra æble øl ål",
    "de": "Apfel Ärger Arm Maße Mast Öl Ort Zug",
    "fr": "eau école œuf oie zèbre",
    "pl": "las lód lutnia łódź zupa źle żaba",
    "cs": "cukr čaj hrad chata jaro",
    "tr": "cuma çay Irmak ışık iğne İzmir ot ödev",
    "vi": "anh ăn ấm ập bò dê đá",
    "ru": "еда ёж ель иск йод кот",
    "uk": "гуска ґанок дім ера єнот ім'я їжак йод кіт",
    "el": "άλογο βιβλίο έλατο Ζέβρα",
    "fa": "باد پدر تاب کتاب گل لب ماه",
    "th": "กา ไก่ ขา เขา งู",
    "ja": "あめ イヌ かさ がっこう かみ テレビ ねこ",
}


@pytest.mark.parametrize(("lang", "words"), IN_ORDER.items())
def test_words_sort_as_their_language_does(lang, words):
    assert sorted(sorted(words.split()), key=lambda word: sort_key(word, lang)) == words.split()


def test_characters_sort_by_their_readings():
    readings = {"雨": "あめ", "学校": "学校[がっこう]", "テレビ": None, "山": "やま"}
    assert sorted(sorted(readings), key=lambda word: sort_key(word, "ja", readings[word])) == [*readings]
