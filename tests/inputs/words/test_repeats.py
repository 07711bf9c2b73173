import pytest

from printgen.inputs.words import near_repeats

PAIRS = {
    "en": "cat/Cats, bus/buses, city/cities, wolf/wolves, mouse/mice, fireman/firemen, hero/heroes, the moon/moon, "
    "ice cream/ice-cream, note book/note|book, hot dog/hot dogs, a fox/the foxes",
    "fr": "chat/chats, cheval/chevaux, bateau/bateaux, l’arbre/les arbres, pomme de terre/pommes de terre, œil/yeux",
    "de": "Haus/die Häuser, Baum/Bäume, Apfel/Äpfel, Katze/Katzen, Hund/Hunde, Kind/Kinder, Auto/Autos, Ei/Eier",
    "es": "gato/los gatos, luz/luces, león/leones, árbol/árboles, mes/meses, el sol/sol",
    "it": "gatto/gatti, casa/case, cane/cani, lago/laghi, amica/amiche, l'uomo/gli uomini",
    "pt": "gato/gatos, leão/leões, animal/animais, homem/homens, flor/flores, o sol/sol",
    "fi": "jää kaappi/jääkaappi",
}
STRANGERS = {
    "en": "new, news, pas, pass, can, canes, mar, Mars, a, as, prince, princess, plan, planes, the",
    "fr": "fil, fils, moi, mois, cour, cours, pâte, pâté, pari, Paris, ver, vers",
    "de": "Reis, Reise, Kohl, Kohle, Ei, Eis, Kuchen, Küche, Roman, Rom, Wagen, Waage",
    "es": "que, qué, papa, papá, dio, dios, casa, caso, me, mes, marte, martes",
    "it": "porta, porti, sala, sale, casa, caso, pesca, pesce, seta, sete",
    "pt": "pai, país, mal, mais, avó, avô",
    "fi": "kala, kalas",
}


@pytest.mark.parametrize("lang", PAIRS)
def test_pairs_that_spoil_a_board_are_found_in_list_order(lang):
    pairs = [tuple(pair.split("/")) for pair in PAIRS[lang].split(", ")]
    words = [word for pair in pairs for word in pair]
    assert near_repeats(words, lang) == pairs
    assert near_repeats(words[::-1], f"{lang}-XX") == [pair[::-1] for pair in pairs[::-1]]


@pytest.mark.parametrize("lang", STRANGERS)
def test_different_words_that_look_alike_are_left_alone(lang):
    assert near_repeats(STRANGERS[lang].split(", "), lang) == []
