"""A word has the sense that its list points to, its usual one in a beginner's list, and otherwise none."""

import random

import pytest

from printgen.inputs import lexicon


def senses(words, lang="en"):
    return lexicon.senses([lexicon.Word(word) for word in words.split(", ")], lang)


MEANT = [
    ("en", "temple, eye, nose, chin, cheek, forehead", "temple.head"),
    ("en", "temple, church, mosque, synagogue, priest", "temple.building"),
    ("en", "pen, cow, pig, sheep, barn, tractor, farmer", "pen.animals"),
    ("en", "spade, ace, king, queen, jack, joker", "spades.suit"),
    ("en", "spade, rake, hose, seed, soil, watering can", "shovel"),
    ("en", "mushroom, carrot, onion, potato, tomato", "mushroom.food"),
    ("en", "chicken, bread, cheese, rice, soup, egg, milk", "chicken.food"),
    ("en", "turkey, bread, cheese, ham, rice, soup", "turkey.food"),
    ("en", "Turkey, Spain, Greece, Egypt, Italy", "turkey.country"),
    ("en", "watch, go, come, eat, swim, read", "watch.verb"),
    ("en", "rain, sun, wind, cloud, fog", "rain"),
    ("en", "play, cat, dog, ball, apple, sun, bed", "play.verb"),
    ("es", "cometa, Mercurio, Venus, Tierra, Marte, Júpiter, luna", "comet"),
    ("es", "la cometa, Mercurio, Venus, Tierra, Marte", "kite"),
    ("es", "rosa, margarita, tulipán, girasol, clavel, amapola", "rose"),
    ("es", "rosa, rojo, azul, verde, negro", "pink"),
    ("es", "muñeca, codo, rodilla, hombro, tobillo", "wrist"),
    ("fr", "avocat, médecin, pompier, facteur, boulanger", "lawyer"),
    ("fr", "avocat, pomme, poire, banane, fraise", "avocado"),
    ("de", "Hahn, Kuh, Schwein, Schaf, Ziege", "rooster"),
    ("it", "pesca, mela, pera, banana, fragola", "peach"),
    ("pt", "manga, camisa, botão, bolso, saia", "sleeve"),
    ("nl", "kraan, douche, zeep, handdoek, tandenborstel", "tap"),
    ("pl", "zamek, rycerz, król, smok, miecz", "castle"),
    ("cs", "jeřáb, čáp, sova, orel, vrabec", "crane.bird"),
    ("sv", "mus, dator, skärm, tangentbord, skrivare", "mouse.computer"),
    ("tr", "yüz, on, yirmi, otuz, kırk", "hundred"),
    ("ru", "лук, морковь, капуста, огурец, помидор", "onion"),
    ("ru", "лук, стрела, меч, щит, рыцарь", "bow.weapon"),
    ("uk", "кран, душ, мило, рушник, ванна", "tap"),
    ("ar", "ورقة, شجرة, زهرة, جذر, بذرة", "leaf"),
    ("he", "עכבר, מחשב, מקלדת, מסך, מדפסת", "mouse.computer"),
    ("hi", "सोना, चाँदी, लोहा, ताँबा, हीरा", "gold"),
    ("id", "bulan, matahari, bintang, planet, komet", "moon"),
    ("ja", "マウス, キーボード, 画面, プリンター, パスワード", "mouse.computer"),
    ("ko", "배, 사과, 포도, 딸기, 수박", "pear"),
    ("ko", "눈, 코, 입, 귀, 이마", "eye"),
    ("zh", "花, 树, 草, 叶子, 种子", "flower"),
]


@pytest.mark.parametrize(("lang", "words", "concept"), MEANT)
def test_the_other_words_tell_the_sense(lang, words, concept):
    assert senses(words, lang)[words.partition(",")[0]][1:] == ((concept,), concept)


@pytest.mark.parametrize(
    "words",
    [
        "ruler, king, queen, knight, castle, crown",
        "kid, cow, pig, sheep, goat, lamb, calf, barn",
        "duck, go, come, eat, swim, read",
        "cookie, screen, laptop, password, keyboard",
        "bank, entropy, inflation, liquidity, dividend",
        "swing, fairway, caddie, tee, par, bunker, driver, green, birdie, flag, hole",
        "crane, red, blue, green, yellow, black",
    ],
)
def test_a_word_that_its_list_does_not_settle_has_no_sense(words):
    sense = senses(words)[words.partition(",")[0]]
    assert (bool(sense.every), sense.likely, len(sense.possible) == 1) == (True, None, False)


@pytest.mark.parametrize("lang", lexicon.LANGUAGES)
def test_what_stands_in_a_food_list_is_food(lang):
    meant = ["chicken.food", "bread", "mushroom.food", "rice", "fish.food", "cheese", "soup", "carrot", "potato"]
    found = lexicon.senses([lexicon.Word(lexicon.name_of(concept, lang)) for concept in meant], lang)
    assert [sense.likely for sense in found.values()] == meant


def test_a_subject_that_has_both_senses_settles_neither():
    assert senses("mañana, hora, minuto, hoy, ayer, semana, reloj, mediodía", "es")["mañana"].likely is None


def test_a_beginners_list_has_the_usual_senses_in_any_order():
    usual = {"pen": "pen.writing", "mouse": "mouse.animal", "orange": "orange.fruit", "star": "star.sky"}
    usual |= {"watch": "watch.clock", "key": "key.lock", "ball": "ball.toy", "train": "train", "duck": "duck"}
    others = "cat, dog, book, apple, tree, house, sun, bed, chair, cow, milk, boat, hat, shoe, door, egg"
    words = [*usual, *others.split(", ")]
    for seed in range(20):
        found = senses(", ".join(random.Random(seed).sample(words, len(words))))
        assert {word: found[word].likely for word in usual} == usual


def test_each_part_of_a_long_list_tells_its_own_senses():
    parts = "red, blue, green, orange, yellow, pink, black", "dog, cat, cow, pig, horse, lion, tiger, bear, monkey"
    found = senses(
        ", ".join([*parts, "table, chair, bed, sofa, lamp, bread, rice, soup, chicken, cheese, pasta, salad"])
    )
    assert (found["orange"].likely, found["chicken"].likely) == ("orange.colour", "chicken.food")


@pytest.mark.parametrize("lang", lexicon.LANGUAGES)
def test_a_sample_of_any_subject_seldom_gets_a_wrong_sense_and_mostly_the_right_one(lang):
    chance, outcomes = random.Random(1), []
    for members in lexicon.subjects().values():
        meant = {lexicon.name_of(concept, lang): concept for concept in chance.sample(members, 20)}
        for word, sense in lexicon.senses([*map(lexicon.Word, meant)], lang).items():
            outcomes += [sense.likely and sense.likely == meant[word]] if sense.every[1:] else []
    assert outcomes.count(True) > 0.8 * len(outcomes) and outcomes.count(False) < 0.05 * len(outcomes)


@pytest.mark.parametrize("mark", "'’‘ʼ`´")
def test_the_kinds_of_apostrophe_are_alike(mark):
    assert lexicon.concepts_for(f"l{mark}école", "fr") == ("school",)
    assert lexicon.concepts_for(f"м{mark}яч", "uk")[0] == "ball.toy"


@pytest.mark.parametrize(
    ("lang", "concept", "name"),
    [
        *[("en-GB", "truck", "lorry"), ("en-NZ", "eraser", "rubber"), ("en-US", "colour", "color")],
        *[
            ("es-AR", "potato", "papa"),
            ("es-MX", "juice", "jugo"),
            ("pt-PT", "bus", "autocarro"),
            ("de-CH", "foot", "Fuss"),
        ],
    ],
)
def test_a_region_has_its_own_names_and_knows_the_others(lang, concept, name):
    assert lexicon.name_of(concept, lang) == name
    assert concept in lexicon.concepts_for(lexicon.name_of(concept, lang[:2]), lang)


@pytest.mark.parametrize("topic", ["drinks", "sea-animals", "matter"])
def test_the_soap_bubble_is_not_dealt_for_other_bubbles(topic):
    assert "Seifenblase" not in [lexicon.name_of(each, "de") for each in lexicon.subjects()[topic]]


def test_a_reindeer_has_a_picture():
    found = senses("Rentier, Schlitten, Geschenk, Engel", "de")
    assert lexicon.pictures()[found["Rentier"].likely] == "reindeer"
