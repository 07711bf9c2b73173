"""A subject for adults comes only by its own name, and nothing else gives its words."""

import random
import runpy
from contextlib import suppress
from pathlib import Path

import pytest

from printgen.cli import run
from printgen.inputs import lexicon
from printgen.inputs.topics import UnknownTopic, more_like, suggest, topic_words
from printgen.inputs.topics.atlas import adult_subjects, atlas
from printgen.inputs.topics.naming import names_of_subjects
from printgen.inputs.topics.spelling import key, tokens

ADULT_WORDS = runpy.run_path(str(Path(__file__).parents[3] / "tools" / "check_atlas.py"))["ADULT"]
ADULT_NAMES = [name for each in adult_subjects().subjects for name in (each.name, *each.other_names)]
FRAMINGS = (
    "year 3 {}", "{} for kids", "children's {}", "{} grade 2", "KS2 {}", "my son's {} party", "7th birthday {}",
    "{} for 9 year olds", "school {} night", "teen {}", "family {} night", "{} free", "no {}", "non {}", "without {}",
    "fruit and {}", "{} picnic",
)  # fmt: skip


def is_fit(found) -> bool:
    subjects = {each.name for each in adult_subjects().subjects}
    words = {key(token) for word in found.words for token in tokens(word)}
    return subjects.isdisjoint(found.subjects) and ADULT_WORDS.isdisjoint(words)


@pytest.mark.parametrize(
    ("phrase", "subject"),
    [("year 3 eating and drinking", "food"), ("alcohol free drinks", "drinks"), ("year 5 boys night", "party")],
)
def test_an_innocent_phrase_gets_an_innocent_subject(phrase, subject):
    found = topic_words(phrase)
    assert found.subjects == (subject,)
    assert is_fit(found)


def test_an_adult_subject_comes_by_its_name():
    for subject in adult_subjects().subjects:
        for name in (subject.name, *subject.other_names):
            assert topic_words(name).words == subject.words
    assert topic_words("Dave's 40th poker night").subjects == ("poker",)


@pytest.mark.parametrize("framing", FRAMINGS)
def test_no_adult_subject_comes_with_a_childs_framing_a_negation_or_a_blend(framing):
    for name in ADULT_NAMES:
        with suppress(UnknownTopic):
            assert is_fit(topic_words(framing.format(name))), name


def test_a_childs_framing_counts_for_every_topic_of_a_kit():
    assert topic_words(["cheese", "wine"]).subjects == ("cheese", "wine")
    with pytest.raises(UnknownTopic, match="for adults"):
        topic_words(["year 3 food", "wine"])


def test_no_other_subject_gives_an_adult_word_however_far_it_is_widened():
    chance = random.Random(1)
    for subject in atlas().subjects:
        assert is_fit(topic_words(subject.name)), subject.name
        with suppress(UnknownTopic):
            assert is_fit(topic_words(chance.choice(FRAMINGS[:6]).format(chance.choice(subject.other_names))))


@pytest.mark.parametrize("lang", lexicon.LANGUAGES)
def test_no_subject_of_the_lexicon_gives_an_adult_concept(lang):
    adult = {lexicon.name_of(each, lang) for each, concept in lexicon.concepts().items() if concept.level == "adult"}
    for names in names_of_subjects(lang).values():
        assert adult.isdisjoint(topic_words(names[0], lang=lang, translated=True).words), names[0]


def test_more_like_these_and_suggestions_never_lead_to_adults():
    fruit = ["lime", "cherry", "orange", "lemon", "pineapple", "coconut", "cranberry", "olive", "mint"]
    assert is_fit(more_like(fruit))
    for subject in adult_subjects().subjects:
        with suppress(UnknownTopic):
            assert is_fit(more_like(subject.words[:20]))
        assert subject.name not in suggest(subject.name[:4], 50)


@pytest.mark.parametrize("command", ["boards", "kit"])
def test_a_run_says_which_subject_it_took(capsys, tmp_path, command):
    arguments = ["--game", "classic", "--only", "words"] if command == "kit" else []
    assert run([command, "--topic", "year 3 eating and drinking", "--out", str(tmp_path / "out"), *arguments]) == 0
    assert "The words are about food" in "".join(capsys.readouterr())
