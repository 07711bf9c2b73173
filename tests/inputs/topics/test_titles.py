"""A known title gives its own names, and any other is refused."""

import pytest

from printgen.inputs.topics import UnknownTopic, topic_words
from printgen.inputs.topics.atlas import titles


def test_every_title_comes_by_each_name_and_is_marked_as_unofficial():
    assert len(titles().subjects) >= 90
    for title in titles().subjects:
        for name in (f"{title.name} series", *title.other_names):
            found = topic_words(name)
            assert found.words == title.words, name
            assert "unofficial" in str(found.notes[-1])


@pytest.mark.parametrize(
    ("phrase", "first"),
    [
        ("Romeo and Juliet", "Romeo"),
        ("year 9 Macbeth by Shakespeare", "Macbeth"),
        ("Friends TV show", "Rachel"),
        ("pokemon birthday party", "Pikachu"),
        ("harry poter", "Harry"),
        ("A Christmas Carol", "Scrooge"),
        ("1984", "Winston"),
    ],
)
def test_a_title_is_found_as_people_type_it(phrase, first):
    assert topic_words(phrase).words[0] == first


@pytest.mark.parametrize("phrase", ["friends", "the office", "Christmas carols", "black holes", "farm animals"])
def test_an_everyday_subject_is_not_taken_for_a_title(phrase):
    assert not topic_words(phrase).notes


@pytest.mark.parametrize(
    "phrase",
    ["the Cars movie", "Chess the musical", "The Snow Spider", "Ghost Train", "the winter soldier", '"Dragon Pearl"'],
)
def test_an_unknown_title_is_not_read_word_by_word(phrase):
    with pytest.raises(UnknownTopic):
        topic_words(phrase)


@pytest.mark.parametrize(("title", "everyday"), [("Dragon Rider", "dragon riders"), ("Wolf Brother", "wolves")])
def test_a_title_that_is_worded_like_a_subject_is_refused(title, everyday):
    assert topic_words(everyday).words
    with pytest.raises(UnknownTopic):
        topic_words(title)
