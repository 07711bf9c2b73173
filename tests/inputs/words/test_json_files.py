import json

import pytest

from printgen.base.errors import InputError
from printgen.inputs.words import Reading, read_bytes

PAIRS = {"cat": "chat", "dog": "chien", "hen": "poule"}
WORDS = list(PAIRS)


def read(value, name="deck.json", **reading):
    text = value if isinstance(value, str) else json.dumps(value)
    return read_bytes(text.encode(), name, Reading(**reading))


@pytest.mark.parametrize(
    "value",
    [
        WORDS,
        ["cat", None, "", "dog", "hen"],
        {"animals": WORDS},
        {"description": "Some animals", "animals": WORDS},
        {"meta": {"author": "Lee", "version": 2}, "data": {"words": WORDS}},
        [WORDS[:2], WORDS[2:]],
        [{"id": 7, "word": word, "seen": False} for word in WORDS],
        [{"pet": word, "options": ["a", "b", word]} for word in WORDS],
        {"name": "Deck", "cards": [{"name": word} for word in WORDS]},
        {"groups": [{"name": "Pets", "words": WORDS[:2]}, {"name": "Farm", "words": WORDS[2:]}]},
        PAIRS,
        [{"englisch": word, "optionen": [word + letter for letter in "abcd"]} for word in WORDS],
        "```json\n" + json.dumps(WORDS) + "\n```\n",
        "// Pets\nconst words = [\n  'cat', // purrs\n  'dog',\n  \"hen\", // clucks\n];\n",
        "[{word: 'cat'}, {word: 'dog'}, {word: 'hen',},]",
        {"cat": 90, "dog": 80, "hen": 7},
        {"1": "cat", "2": "dog", "3": "hen"},
        '{"word": "cat"}\n{"word": "dog"}\n{"word": "hen"}\n',
    ],
)
def test_words_are_found_in_any_usual_shape(value):
    assert list(read(value).words) == list(read(value, "pasted text").words) == WORDS


@pytest.mark.parametrize(
    ("value", "definitions"),
    [
        (PAIRS, "value"),
        (list(PAIRS.items()), "2"),
        ([{word: meaning} for word, meaning in PAIRS.items()], "2"),
        ([{"en": word, "fr": meaning} for word, meaning in PAIRS.items()], "fr"),
        ([{"term": word, "senses": [meaning]} for word, meaning in PAIRS.items()], "senses"),
        ([{"word": {"text": word}, "meaning": {"fr": meaning}} for word, meaning in PAIRS.items()], "fr"),
        ([{"front": {"text": word}, "back": {"text": meaning}} for word, meaning in PAIRS.items()], "back"),
        ({word: {"fr": meaning, "level": 1} for word, meaning in PAIRS.items()}, "fr"),
        ({word: [meaning] for word, meaning in PAIRS.items()}, "value"),
        ({"en": WORDS, "fr": list(PAIRS.values())}, "fr"),
        ({"notes": [{"guid": word[::-1], "fields": [word, meaning]} for word, meaning in PAIRS.items()]}, "field 2"),
    ],
)
def test_definitions_stay_with_their_words(value, definitions):
    assert read(value, definitions=definitions).definitions == PAIRS


def test_groups_are_merged_unless_one_is_chosen_by_its_key():
    groups = {"description": "Some animals", "pets": ["cat", "dog"], "farm": ["hen", "pig"]}
    assert read(groups).words == ("cat", "dog", "hen", "pig")
    assert read(groups, column="farm").words == ("hen", "pig")


def test_array_items_are_never_split_or_taken_for_a_header():
    assert read('["word", "a, b", 1984, 1.50]').words == ("word", "a, b", "1984", "1.50")


def test_forgiving_typed_json_leaves_the_text_of_entries_alone():
    assert read(r"""["a,]", "b // c", "#d", "it's", 'l\'eau "x"', "e: f"]""").words == (
        ("a,]", "b // c", "#d", "it's", 'l\'eau "x"', "e: f")
    )


def test_many_words_with_several_clues_each_are_still_the_words():
    deck = {f"pet{letter}s": [f"clue{letter}{other}" for other in "abcd"] for letter in "abcdefghijklmnopqrstuvwxy"}
    assert list(read(deck).words) == list(deck)


def test_a_key_written_twice_loses_nothing():
    assert read('{"pets": ["cat"], "pets": ["dog"]}').words == ("cat", "dog")


def test_a_record_without_its_word_is_noted():
    words = read([{"word": "cat", "fr": "chat"}, {"wrod": "dog", "fr": "chien"}], column="word")
    assert tuple(map(str, words.notes)) == ('Skipped 1 row with nothing in column 1: "chien dog".',)


def test_nesting_is_read_up_to_the_limit_and_brackets_in_words_do_not_count():
    assert read("[" * 50 + '"\\"' + "[" * 60 + '"' + "]" * 50).words == ('"' + "[" * 60,)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[" * 51 + '"cat"' + "]" * 51, "nested more than 50 deep"),
        ("[" * 100_000, "nested more than 50 deep"),
        ('{"a":' * 100_000, "nested more than 50 deep"),
        ("[]" + "]" * 5000 + "[" * 5000, "not valid JSON"),
        ('["cat",\n "dog" "hen"]', "line 2, column 8"),
        ('["cat", "dog"', "not valid JSON"),
        ("[" + "{}," * 1_000_000 + "{}]", "more than 1,000,000"),
        ("[]", "no words"),
        ("{}", "no words"),
        ("[[], [true]]", "no words"),
    ],
    ids=lambda value: value[:20],
)
def test_broken_json_is_refused(text, said):
    with pytest.raises(InputError, match=said):
        read(text)
