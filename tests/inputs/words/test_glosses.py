"""Flash cards, words with their meanings or readings, and the answers of chatbots."""

import pytest

from printgen.inputs.words import Reading, read_bytes


def read(text, **reading):
    return read_bytes(text.encode(), "list.txt", Reading(**reading))


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("cat,time, weather\ndog,chien\n", "time, weather", "chien"),
        ("cat,time,weather\ndog,chien\nhen,poule\nowl,hibou\n", "time,weather", "chien"),
        ("cat\ttime; weather;dog\tchien", "time; weather", "chien"),
        ("cat/////time/weather\ndog/////chien\n", "time/weather", "chien"),
        ("cat\t\tchat\ndog\tchien\n", "chat", "chien"),
        ("cat n.猫,猫科\ndog   n. 狗；犬\n", "n.猫,猫科", "n. 狗；犬"),
        ("cat [kæt] 猫\ndog狗\n", "[kæt] 猫", "狗"),
        ("cat|con mèo\ndog|con chó\n", "con mèo", "con chó"),
        ("cat\t猫\ndog    狗\nhen\t鸡\nowl   鸮\npig\t猪\nrat  鼠\n", "猫", "狗"),
        ("cat-кот\ndog-пёс, собака\n", "кот", "пёс, собака"),
        ("cat ～ねこ\ndog (家の)いぬ\n", "～ねこ", "(家の)いぬ"),
        ("cat (n): mèo\ndog (n): chó\n", "(n): mèo", "(n): chó"),
        ("2024.3.1\ncat 猫\n\nUnit 2\ndog 狗\nhen 鸡\nowl 鸮\npig 猪\ncow 牛\nrat 鼠\n", "猫", "狗"),
        ("cat\t- purrs\n- naps\n\ndog\t- barks\n- digs\n\nhen\t- lays\n- pecks\n", "purrs; naps", "barks; digs"),
        ("cat\nкот\ndog\nпёс\nhen\nкурица\nowl\nсова\n", "кот", "пёс"),
    ],
)
def test_a_word_is_parted_from_its_whole_meaning(text, first, second):
    words = read(text, definitions="2")
    assert list(words.definitions.items())[:2] == [("cat", first), ("dog", second)]
    assert (words.doubts, read(text).words) == ((), words.words)


@pytest.mark.parametrize(
    "text",
    [
        "学校[がっこう]\n食[た]べ 物[もの]\nねこ\n",
        "学校【がっこう】\n食[た]べ 物[もの]\nねこ\n",
        "#html:true\n<ruby>学校<rp>(</rp><rt>がっこう</rt><rp>)</rp></ruby>\tschool\n"
        "<ruby>食<rt>た</rt></ruby>べ<ruby>物<rt>もの</rt></ruby>\tfood\nねこ\tcat\n",
    ],
)
def test_furigana_gives_the_bare_word_and_keeps_the_reading(text):
    words = read(text)
    assert words.words == ("学校", "食べ物", "ねこ")
    assert words.readings == {"学校": "学校[がっこう]", "食べ物": "食[た]べ 物[もの]"}


def test_a_note_on_grammar_is_no_reading():
    assert read("勉強[する]\n学校\n").words == ("勉強[する]", "学校")


def test_each_cloze_is_a_word():
    words = read("#notetype column:1\nCloze\tThe {{c1::cat::pet}} and the {{c2::dog}}.\t\nCloze\tA {{c1::hen}}.\t\n")
    assert words.words == ("cat", "dog", "hen")
    assert read("The {{c1::cat}} purrs, softly.\n", definitions="2").definitions == {"cat": "The … purrs, softly."}


def test_readings_and_pictures_come_from_their_columns():
    text = "Bild,Hanzi,Pinyin\ncat,猫,māo\n🐶,狗,\n,🐔 鸡,jī\n"
    words = read(text, pictures=True, readings="Pinyin")
    assert words.words == ("猫", "狗", "🐔 鸡")
    assert (words.readings, words.pictures) == ({"猫": "māo", "🐔 鸡": "jī"}, {"猫": "cat", "狗": "🐶"})
    assert read(text).pictures == {}


@pytest.mark.parametrize(
    "text",
    [
        "Sure! Here are four:\n\n### 🐾 Pets\n1. **cat**\n2. **dog**\n\n### Farm\n3. hen\n4. pig\n\nWant more? 😊",
        "Here you go!\n\ncat\ndog\nhen\npig\n\nEnjoy your game!",
        "Here they are:\n```\ncat\ndog\nhen\npig\n```\nI hope that this helps.",
        'Here they are:\n```json\n["cat", "dog",\n"hen", "pig"]\n```\nI hope that this helps.',
        "Of course, here is a list.\n\n**Pets:** cat, dog, hen\n\n**Farm:** hen, pig, dog\n\nHave fun!",
        "1. **Pets**\n   - cat\n   - dog\n2. **Farm**\n   - hen\n   - pig\n\n*Tip: shuffle them well.*",
        "".join(f"- **{word}**\n  - Meaning: an animal\n" for word in ("cat", "dog", "hen", "pig")),
        "Pets\n- cat\n- dog\n\nFarm\n- hen\n- pig\n",
        "1. cat\n2. dog\n3. hen\npig\n",
        "1. cat\n2. dog\n\nhen\npig\n",
        "1. cat\nsmall pet\n2. dog\nloud pet\n3. hen\nbird\n4. pig\nmud lover\n",
        "cat, dog, hen and pig.",
        "cat\n---\ndog\n---\nhen\n---\npig",
    ],
)
def test_answers_and_typed_additions_give_just_their_words(text):
    words = read(text)
    assert (words.words, words.doubts) == (("cat", "dog", "hen", "pig"), ())


def test_furigana_in_the_brackets_of_a_japanese_keyboard():
    found = read_bytes("図書館［としょかん］\n学校［がっこう］\n".encode(), "list.txt", Reading())
    assert found.readings == {"図書館": "図書館[としょかん]", "学校": "学校[がっこう]"}
