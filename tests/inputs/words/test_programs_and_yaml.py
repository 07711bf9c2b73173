import io
import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from ruamel.yaml import YAML

from printgen.base.errors import InputError
from printgen.inputs.words import Reading, read_bytes, read_entries

PETS = ("cat", "dog", "hen")


def read(text, name="pasted text", **reading):
    return read_bytes(text.encode(), name, Reading(**reading))


@pytest.mark.parametrize(
    "text",
    [
        "const pick = require('./pick');\nconst DECK = [\n'cat', // it's\n\"dog\", /* ] */ `hen`,\n];\nf(() => DECK);",
        "type Card = {\n  word: string\n}\nexport const cards: Card[] = [{word: 'cat'}, {word: 'dog'}, {word: 'hen'}]",
        "export default [make({word: 'cat', level: Level.A}), make({word: 'dog'}), make({word: 'hen'})] as const",
        "var pets = ['cat', 'dog'];\nvar farm = ['hen'];",
        "(function () {\n  var words = ['cat', 'dog', 'hen'];\n  window.words = words;\n})();",
        "const KEYS = ['q', 'w', 'e'];\nconst WORDS = new Set(['c\\x61t', 'd\\u006fg', 'h\\u{65}n']);",
        "module.exports = {\n  title: 'Pets',\n  list: ['cat', 'dog', 'hen'],\n};",
        '"""It\'s a list."""\nWORDS: list[str] = [\n    "cat",  # purrs\n    "dog", "hen",\n]\n',
        "- word: cat\n  hint: purrs\n- word: dog\n  hint: barks\n- word: hen\n  hint: lays\n",
        "name: Pets\nabout: |\n  For rainy days.\nwords:\n  - cat # purrs\n  - 'dog'\n  - hen\n",
        "name: Pets\nwords: >\n  cat, dog,\n  hen, cat, dog\n",
    ],
)
def test_the_words_are_found_without_a_telling_file_name(text):
    words = read(text)
    assert (words.words, words.doubts) == (PETS, ())


@pytest.mark.parametrize("mark", ["\t", ": "])
def test_a_glossary_with_code_in_a_meaning_is_no_program(mark):
    meanings = {"loop": "runs its body again and again", "list": "x = ['a']", "class": "describes a kind of object"}
    assert read("".join(f"{word}{mark}{meaning}\n" for word, meaning in meanings.items())).words == tuple(meanings)


def test_one_of_several_arrays_is_chosen_by_its_name():
    assert read("var pets = ['cat'];\nvar farm = ['hen', 'pig'];", "a.js", column="farm").words == ("hen", "pig")


def test_yaml_keeps_words_as_written_follows_aliases_and_obeys_no_tag():
    text = "base: &farm [no, 007, null, !!python/name:os.system hen]\nwords: *farm\n"
    assert read(text, "a.yaml").words == ("no", "007", "null", "hen")


def test_yaml_is_counted_as_it_is_parsed(monkeypatch):
    monkeypatch.setattr("printgen.inputs.words.formats.yaml_files.MOST_VALUES", 4)
    with pytest.raises(InputError, match="limit for YAML"):
        read("words: [a, b, c, d]", "a.yaml")


def test_broken_yaml_is_doubted_with_its_line():
    [doubt] = read("pets:\n  cat: chat\n  dog: chien: toutou\n", "a.yml").doubts
    assert '"dog: chien: toutou"' in str(doubt.cause)


DOUBLING = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
NESTING = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(60))


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("a.yaml", DOUBLING, "aliases"),
        ("a.yaml", NESTING, "nested more than 50"),
        ("a.yaml", "- " * 51 + "a", "nested more than 50"),
        ("a.yaml", "a: b\n" * 200_001, "limit for YAML"),
        ("a.js", "f();\nconst a = " + "[(" * 26, "nested more than 50"),
        ("a.js", "const a = [" + "'a'," * 500_000, "limit for a program"),
        ("a.js", "const a = [\n'cat'\n'dog']", "line 3, column 1"),
        ("a.ts", "export interface Word {\n  name: string\n}", "no array of words"),
    ],
    ids=lambda value: value[:12],
)
def test_what_is_past_a_limit_or_broken_is_refused(name, text, said):
    with pytest.raises(InputError, match=said):
        read(text, name)


WORDS = st.lists(st.text("abé猫🐙 ,:#'\"[]{}/*\\`-", max_size=8).map("x".__add__), min_size=1, max_size=8)


@given(WORDS, st.booleans())
def test_whatever_a_program_or_a_yaml_writer_wrote_is_read_back(words, flow):
    expected = read_entries(words, "words").words
    items = "".join(f"  {(json.dumps if flow else repr)(word)}, // {word}\n" for word in words)
    assert read(f"import a from 'b';\nexport const list: string[] = [\n{items}];\n", "a.ts").words == expected
    writer, file = YAML(typ="safe", pure=True), io.StringIO()
    writer.default_flow_style = flow
    writer.dump({"title": "Mine", "words": words}, file)
    assert read(file.getvalue(), "a.yaml").words == expected


PIECES = [*"\n\n  []{}(),:;='\"`\\#&*!|>?%-", "cat", "- ", ": ", "words", "&a ", "*a", "<<", "---\n", "\\u", "return"]


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join), st.sampled_from(["a.js", "a.yaml"]))
def test_any_text_gives_words_or_an_error(text, name):
    with suppress(InputError):
        assert read(text, name).words
