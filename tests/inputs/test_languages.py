"""A list's language is told from its words, or left untold, but not mistaken."""

import random

import pytest

from printgen.inputs.languages import language_of
from printgen.inputs.words import bundled_lists, read_source


@pytest.mark.parametrize("name", bundled_lists())
def test_a_few_words_of_a_list_are_never_mistaken_and_a_boardful_is_told(name):
    chance, words, lang = random.Random(name), read_source(name).words, bundled_lists()[name].lang
    assert {language_of(chance.sample(words, 8)) for _ in range(20)} <= {lang, None}
    assert [language_of(chance.sample(words, 25)) for _ in range(20)].count(lang) >= 19


@pytest.mark.parametrize(
    ("lang", "typed"),
    [
        ("es", "la fotosíntesis,el cloroplasto,el núcleo,la membrana,la célula,la proteína,el oxígeno,el tejido"),
        ("de", "DER HUND,DIE KATZE,DAS HAUS,DER BAUM,DIE SCHULE"),
        ("cy", "ci,cath,ceffyl,buwch,mochyn,dafad,aderyn,pysgodyn"),
        ("ar", "كِتَاب,مَدْرَسَة,قَلَم,طَالِب,سَيَّارَة,حَدِيقَة,مَطْبَخ,نَافِذَة"),
        ("zh-hant", "學校,老師,電腦,說話"),
        ("ja", "学校[がっこう],先生,電車"),
        ("en", "taxi,pizza,hotel"),
        (None, "学校,先生,山,川"),
        (None, "gato,perro,casa,mesa,silla,cat,dog,house,table,chair"),
        (None, "puella,puer,aqua,terra,servus,dominus,amicus,canis,equus,bellum"),
        (None, "Anna,Ben,Carla,David,Emma,Felix,Greta,Hans,Ida,Jan"),
        (None, "H2O,NaCl,CO2,Fe,Cu,Zn"),
        (None, "🐶,42,α"),
    ],
)
def test_lists_as_people_type_them(lang, typed):
    assert language_of(typed.split(",")) == lang
