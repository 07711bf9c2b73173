import json
import random
import subprocess
from itertools import pairwise

import pytest
from type_samples import needs

from printgen.inputs.lexicon import names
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
    "zh-CN": "爱 北京 大象 猫 熊猫 中国 T恤",
    "zh-TW": "一 人 山 水 貓",
    "ko": "가방 家族 강 나무 학교 TV",
    "sr-Latn": "cvet čaj lopta luk ljubav",
}


@pytest.mark.parametrize(("lang", "words"), IN_ORDER.items())
def test_words_sort_as_their_language_does(lang, words):
    assert sorted(sorted(words.split()), key=lambda word: sort_key(word, lang)) == words.split()


def test_characters_sort_by_their_readings():
    readings = {"雨": "あめ", "学校": "学校[がっこう]", "テレビ": None, "山": "やま"}
    assert sorted(sorted(readings), key=lambda word: sort_key(word, "ja", readings[word])) == [*readings]


def test_pinyin_decides_between_a_characters_two_sounds():
    readings = {"长城": "chángchéng", "猫": "māo", "长大": "zhǎngdà"}
    assert sorted(sorted(readings), key=lambda word: sort_key(word, "zh", readings[word])) == [*readings]


WHOLE = "en es fr de it pt nl pl cs sv tr ru uk ar he hi id ja ko zh"
OTHERS = "az bg bn ca cy da el et fa fi hr hu hy is ka kk lt lv mk nb ro sk sl sq sr sr-Latn sw ta th ur vi yo zh-Hant"
STRANGERS = "TV T-shirt e-mail email ice-cream café cafe Ärger Øl ŒUF 3D 10 2 CH2 llama ñu þorn ışık кот αβγ 🍕"
ICU_ORDER = """const [lang, words] = JSON.parse(require("fs").readFileSync(0, "utf8"));
const { compare } = new Intl.Collator(lang, { caseFirst: "false" });
console.log(JSON.stringify(words.slice(1).map((word, n) => compare(words[n], word))));"""


def awkward_words(lang, seed):
    """Take the language's own words, and make near twins of them: phrases, capitals and changed letters."""
    chance = random.Random(seed)
    own = [word for words in names(lang).values() for word in words if word]
    words = {*own, *STRANGERS.split()}
    for word in chance.sample(own, 150):
        other, cut = chance.choice(own), chance.randrange(len(word) + 1)
        words |= {word + joint + other for joint in ("", " ", "-", "'", "’", ". ")}
        words |= {word.upper(), word.title(), word[:cut] + other, word[:cut] + chance.choice(other) + word[cut + 1 :]}
    return words


@needs("node")
@pytest.mark.parametrize("lang", f"{WHOLE} {OTHERS}".split())
def test_icu_agrees_on_every_pair_of_neighbours(lang):
    words = sorted(awkward_words(lang, seed=1), key=lambda word: sort_key(word, lang))
    asked = subprocess.run(["node", "-e", ICU_ORDER], input=json.dumps([lang, words]).encode(), capture_output=True)
    assert [pair for pair, order in zip(pairwise(words), json.loads(asked.stdout), strict=True) if order > 0] == []
