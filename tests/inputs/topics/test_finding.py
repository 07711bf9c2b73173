"""A topic as people type it gives its scene, and one past the atlas gives an error, never junk."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printgen.base.errors import InputError
from printgen.cli import run
from printgen.inputs.topics import UnknownTopic, chatbot_prompt, more_like, suggest, topic_words
from printgen.inputs.words import near_repeats, read_source


def test_a_list_is_the_scene_with_the_best_first():
    found = topic_words("pirates", 60)
    assert (len(found.words), found.subjects, found.notes) == (60, ("pirates",), ())
    assert {"parrot", "plank", "treasure", "map", "hook"} <= set(found.words[:10])
    assert topic_words("pirates", 10).words == found.words[:10]


@pytest.mark.parametrize(
    ("phrase", "subjects"),
    [
        ("  GARDENING! ", ["gardening"]),
        ("bird-watching", ["birdwatching"]),
        ("a pirate themed birthday", ["pirates"]),
        ("my dad’s 60th fishing trip", ["fishing"]),
        ("year 4 romans", ["ancient Rome"]),
        ("Tom and Anna's wedding", ["wedding"]),
        ("birthday party for Emma", ["birthday"]),
        ("Dad's retirement", ["retirement"]),
        ("things you find in a kitchen", ["kitchen"]),
        ("animals that live in the ocean", ["sea life"]),
        ("history of art", ["famous artists"]),
        ("World War Two", ["World War II"]),
        ("the 1980's", ["1980s"]),
        ("harbours", ["harbor"]),
        ("kayak trip", ["rowing"]),
        ("rainy", ["rain"]),
        ("cell division", ["cells"]),
        ("cafe", ["café"]),
        ("wood", ["woodworking"]),
        ("the woods", ["forest"]),
        ("cricket bats", ["cricket"]),
        ("pirate hooks and planks", ["pirates"]),
        ("cats & dogs", ["cats", "dogs"]),
        ("winter wedding", ["winter", "wedding"]),
    ],
)
def test_a_phrase_finds_its_subjects(phrase, subjects):
    assert list(topic_words(phrase, 5).subjects) == subjects


@pytest.mark.parametrize(
    ("typed", "meant"), [("dinasaurs", "dinosaurs"), ("Haloween", "halloween"), ("pirats", "pirates")]
)
def test_a_typo_is_corrected_and_reported(typed, meant):
    found = topic_words(typed, 30)
    assert found.words == topic_words(meant, 30).words
    assert [*map(str, found.notes)] == [f'Read "{typed.lower()}" as "{meant}".']


@pytest.mark.parametrize(
    "phrase",
    [
        *("Top Gun", "black swan party", "Halo", "Rocket League party", "Burger King", "our hospital's slang"),
        *(
            "carbon dating",
            "Japanese animals",
            "divorce",
            "fence",
            "game theory",
            "Parkinson's research",
            "not sports",
            "animals without dogs",
            "stuff",
            "year 4",
        ),
        *("Quantenphysik", "la burocracia", "животни", "animales sin pelo", "pirates 海賊", "asdfgh", "?!", "🎃"),
    ],
)
def test_a_topic_past_the_atlas_is_refused_with_the_other_ways(phrase):
    with pytest.raises(UnknownTopic, match=r"is unknown.*--ask.*chatbot.*--words") as caught:
        topic_words(phrase)
    assert (caught.value.setting, caught.value.exit_code) == ("topic", 2)
    assert all(topic_words(name, 1).subjects == (name,) for name in caught.value.nearest)


@pytest.mark.parametrize(
    ("phrase", "near"),
    [("Discworld", "wizards and witches"), ("hospital slang", "hospital"), ("Wald und Wirtschaftskrise", "Wald")],
)
def test_the_nearest_subject_is_named(phrase, near):
    with pytest.raises(UnknownTopic, match=f"nearest subjects are: {near}"):
        topic_words(phrase)


def test_another_language_gets_no_english_words():
    assert topic_words("pirates", 5, lang="en-GB").words
    for topic, lang in ("pirates", "fi"), ("pirates", "zh-TW"), ("lacrosse", "fr"), ("Macbeth", "es"):
        with pytest.raises(UnknownTopic, match="unknown in the language"):
            topic_words(topic, lang=lang)


def test_one_unknown_topic_among_several_is_not_dropped():
    with pytest.raises(UnknownTopic, match="Discworld"):
        topic_words(["pirates", "Discworld"])


def test_topics_take_turns_without_repeats():
    both = topic_words(["pirates", "outer space", "sailing"]).words
    assert both[:3] == tuple(topic_words(topic, 1).words[0] for topic in ("pirates", "outer space", "sailing"))
    assert len(set(both)) == len(both) > 150
    assert near_repeats(both, "en") == []


def test_a_thin_topic_gives_a_shorter_list_and_says_so():
    found = topic_words("soccer", 400)
    assert found.words == topic_words("soccer").words
    assert f"only {len(found.words)} good words" in str(found.notes[0])
    assert "jersey" in found.words[60:]  # its neighbours agree on this one
    assert not {"puck", "hoop", "scrum", "stick"} & set(found.words)


def test_words_to_avoid_are_replaced_however_they_are_spelt():
    found = topic_words("pirates", 50, avoid=["PARROTS", "Peg-Leg", "trea|sure"]).words
    assert len(found) == 50
    assert not {"parrot", "peg leg", "treasure"} & set(found)


def test_own_words_are_topped_up_on_their_subject():
    own = "Jib Mainsail Spinnaker Halyard Tack Gybe Booms Cleat Keel Tiller Regatta Buoy Bilge Shackle Mooring"
    found = more_like(own.split(), 30, avoid=["mast"])
    assert (found.subjects, len(found.words)) == (("sailing",), 30)
    assert {"sail", "anchor", "rudder"} <= set(found.words)
    assert not {"boom", "jib", "mast"} & set(found.words)


@pytest.mark.parametrize("topic", ["pirates", "football", "wedding"])
def test_a_whole_topic_is_not_padded_with_weaker_words(topic):
    words = topic_words(topic).words
    assert more_like(words, 12).words == ()
    assert set(more_like(words[:-3], 12).words) == set(words[-3:])


def test_own_words_on_two_subjects_get_both():
    own = "oven flour whisk dough icing yeast scone muffin comet orbit rocket galaxy astronaut planet telescope"
    assert {"butter", "moon"} <= set(more_like(own.split(), 25).words)


def test_a_wedding_list_is_never_taken_for_a_funeral():
    with_wedding = more_like(["church", "flowers", "speech", "hymn", "candle", "tears", "organ", "family", "aisle"])
    assert "funeral" not in with_wedding.subjects


def test_words_with_nothing_in_common_have_no_subject():
    everyday, chance = read_source("en").words, random.Random(1)
    german = ["Hund", "Katze", "Hand", "Ball", "Wind", "Winter", "Sand", "Gold", "Maus", "Haus", "Baum", "Tisch"]
    for words in [[], german, everyday, *(chance.sample(everyday, 15) for _ in range(10))]:
        with pytest.raises(UnknownTopic):
            more_like(words)


def test_half_typed_text_is_completed_with_names_that_work():
    assert suggest("PIR")[0] == "pirates"
    assert "ancient Egypt" in suggest("egy")
    assert suggest("zzz") == suggest("?") == ()
    assert all(topic_words(name, 1).words for name in suggest("ba"))
    assert suggest("weihn", lang="de")[0] == "Weihnachten"


@given(
    st.text(max_size=30)
    | st.lists(st.sampled_from(["cats", "and", "the", "'s", "for", "Al", "4", ",", "food"])).map(" ".join)
)
def test_any_text_gives_words_or_a_clear_error(text):
    try:
        assert len(topic_words(text, 25).words) == 25
    except InputError as error:
        assert error.setting == "topic"


def test_the_prompt_names_topics_count_and_language():
    prompt = chatbot_prompt(["Harry\nPotter", "owls"], 45, "de-AT")
    assert 'List 45 words about "Harry Potter" and "owls"' in prompt
    assert "German" in prompt


def test_the_command_prints_only_words_and_saves_the_same(capsys, tmp_path):
    assert run(["words", "topic", "ancient", "Egypt", "--count", "60"]) == 0
    out, err = capsys.readouterr()
    assert out.splitlines() == list(topic_words("ancient Egypt", 60).words)
    assert "ancient Egypt" in err
    assert run(["words", "topic", "ancient Egypt", "--count", "60", "--out", str(tmp_path / "egypt.txt")]) == 0
    assert list(read_source(str(tmp_path / "egypt.txt")).words) == out.splitlines()


@pytest.mark.parametrize(
    "arguments", [["Discworld"], [" "], ["x" * 300], ["cats", "--model", "m"], ["cats", "--lang", "fi"]]
)
def test_the_command_refuses_with_status_2_and_no_words(capsys, arguments):
    assert run(["words", "topic", *arguments]) == 2
    assert capsys.readouterr().out == ""
