import pytest

from printgen.inputs.dictionary import picture_for, picture_id, search, split_emoji
from printgen.inputs.lexicon import likely_language

RIGHT = {
    "en": {
        "Dog": "🐕",
        "DOGS": "🐕",
        "the  dog": "🐕",
        "to swim": "🏊",
        "ice-cream": "🍦",
        "pup|py": "🐶",
        "wolves": "🐺",
    },
    "de": {"der Hund": "🐕", "Hund, der": "🐕", "Hund (der)": "🐕", "hund": "🐕", "FUSS": "🦶", "die Leiter": "🪜"},
    "es": {
        "la manzana": "🍏",
        "los leones": "🦁",
        "la cometa": "🪁",
        "el cometa": "☄",
        "papá": "drawn:daddy",
        "papa": "🥔",
    },
    "fr": {"l’école": "🏫", "L'oeuf": "🥚", "les chevaux": "🐎", "le livre": "📖", "de la soupe": "🍲"},
    "it": {"l'ape": "🐝", "l’ancora": "⚓", "lo zaino": "🎒"},
    "ru": {"соба́ка": "🐕", "самолет": "✈", "самолёт": "✈"},
    "ar": {"الكلب": "🐕", "كَلْب": "🐕"},
    "ja": {"いぬ": "🐕", "イヌ": "🐕", "犬": "🐕"},
    "tr": {"KEDİ": "🐈", "BALIK": "🐟"},
}
# Keywords of an emoji, verbs spelled like a thing, and words that only an article, capital or ending sets apart.
WRONG = {
    "en": ["red", "well", "to ring", "to bear", "Turkey", "looks", "news", "hotdog stand", "", "the"],
    "de": ["der Leiter", "der See", "arm"],
    "es": ["el papa", "sobre", "rojo"],
    "fr": ["la livre", "le tour", "vers"],
    "ja": ["はし", "くも"],
    "tlh": ["dog"],
}


@pytest.mark.parametrize("lang", RIGHT)
def test_a_word_matches_as_people_type_it(lang):
    assert {word: picture_for(word, lang) for word in RIGHT[lang]} == RIGHT[lang]


@pytest.mark.parametrize("lang", WRONG)
def test_a_loose_or_doubtful_word_gets_no_picture(lang):
    assert [word for word in WRONG[lang] if picture_for(word, lang)] == []


def test_a_lists_language_is_told_so_that_a_spanish_foot_is_no_pie():
    assert likely_language(["pie", "pan", "mano", "perro", "mesa"]) == "es"
    assert likely_language(["pie", "pan", "taxi"]) == "en"
    assert likely_language(["zorbix", "Blorpo"]) is likely_language([]) is None


@pytest.mark.parametrize(
    ("typed", "word", "picture"),
    [
        *[(typed, "dog", "🐶") for typed in ("🐶 dog", "dog🐶", "🐶 - dog", "🐶: dog", "dog (🐶)", "🐶 dog 🐶")],
        ("☀\ufe0f sun", "sun", "☀"),
        ("👩🏽\u200d🚒 firefighter", "firefighter", "👩\u200d🚒"),
        ("🇫🇷 France", "France", "🇫🇷"),
        ("3\ufe0f\u20e3 three", "three", "3\u20e3"),
        ("🐶 (a) dog", "(a) dog", "🐶"),
        ("🐶", "", "🐶"),
        *[(typed, typed, None) for typed in ("dog", "Lego®", "3 dogs", "I ❤ NY", "🐶🐱 pets", "a → b", "café au lait")],
    ],
)
def test_an_emoji_typed_with_a_word_is_its_picture(typed, word, picture):
    assert split_emoji(typed) == (word, picture)


def test_only_one_emoji_is_a_picture():
    assert [picture_id(text) for text in (" ❤\ufe0f ", "🐶🐶", "dog", "1", "")] == ["❤", None, None, None, None]


def test_a_search_puts_whole_names_first_and_falls_back_on_english():
    found = [each.word for each in search("car", "en")]
    assert found[0] == "car"
    assert found.index("carrot") < found.index("police car") < found.index("scarf")
    assert search("arbol", "es")[0].word == "árbol"
    assert search("dog", "sw")[0].word == "mbwa"
    assert search("🦄", "en")[0].word == "unicorn"
    assert (len(search("", "en", 12)), search("zzzz", "en")) == (12, [])
