import sys

import pytest

from printgen.base.errors import InputError
from printgen.inputs import texts
from printgen.inputs.texts import extract_words

# For each language: a text, words that must be among the first dozen, and words that must not be listed at all.
LESSONS = {
    "en": (
        """THE LIVES OF VOLCANOES

        Volcanoes are openings in the crust. For example, the volcano Vesuvius buried a town, and people still visit
        Vesuvius. A volcanic cloud rises quickly from the craters of volcanoes. It doesn't hold only steam: there is
        carbon dioxide in it. Carbon dioxide is heavy, and the carbon dioxide kills the leaves. Wolves flee when the
        leaves fall. Geologists cut samples with scissors. The geologist's tent stood near the crater in 1980.""",
        ["volcano", "crater", "geologist", "carbon dioxide", "leaf", "Vesuvius", "scissors"],
        ["the", "example", "volcanoes", "Volcano", "volcanic", "dioxide", "leave", "doesn", "scissor", "wolves"],
    ),
    "fr": (
        """Les abeilles vivent dans des ruches. L'abeille butine les fleurs, puis elle rapporte le pollen jusqu'à la
        ruche. « Où sont les chevaux ? » demanda-t-il. Une lionne regardait les chevaux, et la lionne dormait
        sur un amas.""",
        ["abeille", "ruche", "pollen", "cheval", "lionne", "amas"],
        ["les", "l'abeille", "jusqu", "abeilles", "lion", "demanda-t-il"],
    ),
    "de": (
        """Die Ritter wohnten in Burgen. Jede Burg hatte dicke Mauern und hohe Türme. Von den Türmen sahen die Wächter
        die Drachenhöhlen. Schwerter hingen an der Mauer, und zum Beispiel auch die Helme der Ritter.""",
        ["Ritter", "Burg", "Turm", "Mauer", "Schwert", "Drachenhöhle"],
        ["die", "Jede", "Beispiel", "Türme", "burg"],
    ),
    "es": (
        """Las brujas viven en los castillos. Una bruja vio un cometa desde el castillo, y el cometa llenó de luces
        la torre. Por ejemplo, los dragones temen a la bruja, pero los dragones comen los peces del lago.""",
        ["bruja", "castillo", "cometa", "dragón", "pez"],
        ["los", "brujo", "cometer", "ejemplo", "dragones"],
    ),
    "it": (
        """I pirati nascondono le monete nell'isola. Sull'isola ci sono delle streghe, e la strega chiude la porta
        della torre. Per esempio, il pirata apre la porta e vede le navi, ma la nave è già lontana.""",
        ["pirata", "isola", "strega", "nave", "moneta"],
        ["della", "nell", "porto", "esempio", "streghe"],
    ),
    "pt": (
        """Os leões vivem na savana. O leão aproxima-se das girafas, mas a girafa não tem medo. Uma bruxa olha para as
        nuvens, e a bruxa desenha os anzóis. Por exemplo, os caçadores também dormem na savana.""",
        ["leão", "savana", "girafa", "bruxa", "nuvem", "anzol"],
        ["das", "bruxar", "exemplo", "leões", "aproxima-se"],
    ),
}
ENGLISH = LESSONS["en"][0]


@pytest.fixture
def extract(tmp_path):
    def extract(*contents, count=50, lang="en"):
        paths = [tmp_path / f"{number}.txt" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_text(content, encoding="utf-8")
        return extract_words([str(path) for path in paths], count, lang)

    return extract


@pytest.mark.parametrize("lang", LESSONS)
def test_the_language_is_detected_and_its_nouns_come_first_in_base_form(extract, lang):
    text, wanted, unwanted = LESSONS[lang]
    found = extract(text, lang=None)
    assert found.lang == lang
    assert f'"{lang}"' in str(found.notes[0])
    assert set(wanted) <= set(found.words[:12])
    assert set(unwanted).isdisjoint(found.words)


def test_a_shorter_list_is_the_start_of_a_longer_one_and_a_shortfall_is_noted(extract):
    few, many = extract(ENGLISH, count=3, lang="en-GB"), extract(ENGLISH, count=500)
    assert (few.words, few.lang, few.notes) == (many.words[:3], "en", ())
    assert tuple(map(str, many.notes)) == (f"The text gives only {len(many.words)} words of the 500 asked for.",)


def test_several_files_make_one_list(extract):
    assert set(extract("The glaciers melt.", "We saw a penguin.").words[:2]) == {"glacier", "penguin"}


def test_a_list_in_capitals_or_of_headings_gives_ordinary_words(extract):
    assert set(extract("GLACIERS\nPENGUINS\nIcebergs\n\n- Walrus\n- Canada\n- SEAL").words) == {
        *("glacier", "penguin", "iceberg", "walrus", "Canada", "seal")
    }


def test_a_thing_comes_before_an_idea_that_is_as_frequent(extract):
    assert extract("It was a novelty. It was a jacket.").words == ("jacket", "novelty")


def test_an_obscenity_gives_its_place_to_the_next_word_with_a_note(extract):
    found = extract("The whore and the whores saw a penguin. " + "So did the whore. " * 5, count=1)
    assert (found.words, tuple(map(str, found.notes))) == (("penguin",), ("Left out 1 slur or obscenity.",))


def test_scraps_of_other_languages_are_left_out(extract):
    assert extract("The penguin: sind nicht, пингвин.").words == ("penguin",)


def test_a_language_without_lists_of_its_own_works_with_a_note(extract):
    found = extract("Vulkanerna sover. En vulkan är ett berg, och vulkanen har en krater.", lang="sv")
    assert found.words[0] == "vulkan"
    assert "check the list" in str(found.notes[0])


def test_a_very_long_text_is_sampled_to_its_end_without_cutting_words(extract, monkeypatch):
    monkeypatch.setattr(texts, "_SAMPLE_CHARACTERS", 1000)
    monkeypatch.setattr(texts, "_SAMPLE_PIECES", 10)
    found = extract("the penguin and the walrus. " * 500 + "the glacier and the iceberg. " * 500)
    assert set(found.words) == {"penguin", "walrus", "glacier", "iceberg"}
    assert "evenly spread" in str(found.notes[0])


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("12 34 ...", {}, "no text"),
        ("and so it was", {}, "no usable words"),
        ("火山は地下のマグマが地表に噴き出してできた山です。", {"lang": None}, "Cannot tell the language"),
        (ENGLISH, {"lang": "ja"}, 'Cannot extract words in "ja"'),
        (ENGLISH, {"count": 0}, "Cannot extract 0 words"),
    ],
    ids=["numbers", "grammar", "undetected", "unsupported", "count"],
)
def test_a_hopeless_request_is_refused(extract, text, options, cause):
    with pytest.raises(InputError, match=cause):
        extract(text, **options)


def test_without_the_extra_the_error_gives_the_install_command(extract, monkeypatch):
    monkeypatch.setitem(sys.modules, "wordfreq", None)
    with pytest.raises(InputError, match=r'pip install "\.\[extract\]"'):
        extract(ENGLISH)


PHOTOSYNTHESIS = """Leaves take in CO2 and H2O. The chloroplast makes NADPH and ATP, and NADPH turns the CO₂ into sugar.
The pH of the stroma rises. A low pH stops the enzyme, and so does NaCl. See table S2 and figure B12, or the COW."""


@pytest.mark.parametrize("lang", ["en", "de", "es"])
def test_formulas_and_abbreviations_are_kept_as_written(extract, lang):
    words = extract(PHOTOSYNTHESIS, lang=lang).words
    assert {"CO2", "H2O", "NADPH", "ATP", "pH", "NaCl"} <= set(words)
    assert {"CO₂", "co2", "Nadph", "nadph", "ph", "S2", "B12"}.isdisjoint(words)


def test_a_subscript_in_a_web_page_stays_with_its_formula(extract):
    assert "CO₂" in extract("<html><body><p>A leaf takes in CO<sub>2</sub> all day.</p></body></html>").words


def test_a_vague_noun_comes_after_a_rarer_thing(extract):
    text = "The sector grew, and the sector fell. We saw a tractor. " + "And so it was that they did it all. " * 60
    assert extract(text).words[0] == "tractor"


def test_one_idea_is_listed_once_and_like_spellings_are_not_one_idea(extract):
    words = extract("The reflection and the reflectance of a chloroplast, with its chlorophyll, is a reflection.").words
    assert set(words) == {"reflection", "chloroplast", "chlorophyll"}


def test_a_name_that_ends_in_s_keeps_it(extract):
    assert "Achilles" in extract("They feared Achilles, and Achilles knew it. The French call him Achille.").words
