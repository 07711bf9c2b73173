import csv
import io
import json
import subprocess
import sys
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printgen.base import limits
from printgen.base.errors import InputError
from printgen.inputs.words import Reading, bundled_lists, read_bytes, read_entries, read_source


def test_bundled_lists_are_as_clean_as_their_quick_reading_assumes():
    for name, about in bundled_lists().items():
        words = read_source(name)
        assert (words.bundled, words.lang) == (True, about.lang)
        assert read_entries(words.words, name, about.lang).words == words.words != ()


def test_a_bundled_list_loads_no_reader():
    script = "import sys, printgen.inputs.words as w; w.read_source('en'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"chardet", "mammoth", "python_calamine", "zipfile", "json", "printgen.inputs.words.text"} & set(loaded)


def test_a_bundled_name_wins_over_a_file_and_says_so(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "en").write_bytes(b"cat\ndog\n")
    assert "./en" in str(read_source("en").notes[0])
    assert read_source("./en").words == ("cat", "dog")


def test_a_dash_reads_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("thé\ncafé".encode("utf-16"))))
    words = read_source("-")
    assert (words.name, words.words, str(words.how)) == ("standard input", ("thé", "café"), "one entry a line")


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("pest.txt", 'Did you mean "pets.txt"'),
        ("./pest.txt", 'Did you mean "pets.txt"'),
        ("enn", 'Did you mean "en"'),
        ("nowhere/pets.txt", "no file"),
        ("cat, dog, hen", "Save the words in a file"),
        (".", "is a folder"),
        ("", "no file"),
        ("a\0b", "no file"),
        ("x" * 5000, "no file"),
        ("pets.txt", "is empty"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_source_that_is_not_there_is_refused(source, said, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pets.txt").touch()
    with pytest.raises(InputError, match=said) as error:
        read_source(source)
    assert error.value.setting == "words"


def test_a_file_past_the_limit_is_refused(tmp_path):
    with open(tmp_path / "big.txt", "wb") as file:
        file.truncate(limits.WORD_FILE_BYTES + 1)
    with pytest.raises(InputError, match="20 MB"):
        read_source(str(tmp_path / "big.txt"))


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"%PDF-1.7\n", "damaged"),
        (b"\x89PNG\r\n\x1a\n", "a picture.*--images"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "Save it as .xlsx"),
        (b"{\\rtf1\\ansi cat", "damaged"),
        (b"<!DOCTYPE html><html>", "no words"),
        (b"\x1f\x8b\x08\0", "an archive"),
        (b"\x7fELF\2\1\1\0\0\0\0\1", "not a text file"),
    ],
)
def test_a_file_of_another_kind_says_what_it_is(data, said):
    with pytest.raises(InputError, match=said):
        read_bytes(data, "list.txt")


def test_inline_entries_are_cleaned_but_never_split_or_skipped():
    words = read_entries(["word", "# a, b: c", " cafe\u0301 ", "CAFÉ", "", "- x", "Rad|weg", "Radweg"], "recipe")
    assert words.words == ("word", "# a, b: c", "café", "- x", "Rad|weg")
    assert words.repeats == ("CAFÉ", "Radweg")


def test_turkish_keeps_dotted_and_dotless_i_apart():
    assert read_entries(["kır", "KIR", "kir", "KİR"], "recipe", "tr").words == ("kır", "kir")


PIECES = [
    *'\n\n\n\r\t\t,,,;;|:=""\'#-*[]{}<>&\\/.1  ',
    *"\0\x1b\xa0\xad\u200b\u200d\u0301\u2028\u202e\ufeff²٣İı猫。",
    *["cat", "Dog", "word", "English", "é", " - ", "1. ", "2. ", "---", "===", "**", "<b>", "&#1;", "sep=", "Total"],
    *["#separator:", "#columns:", "#html:true\n", "#guid column:", "|-|--|\n", '["', '{"', '":', "```", "[sound:a]"],
]
COLUMNS = st.sampled_from([None, None, None, "1", "2", "B", "word", "all", "lines", " ", "²"])
TEXTS = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)
KEYS = st.sampled_from(["", "word", "fields", "key", "value", "a", "b"])
JSON = st.recursive(st.none() | st.integers() | TEXTS, lambda item: st.lists(item) | st.dictionaries(KEYS, item))


@settings(max_examples=300)
@given((TEXTS | JSON.map(json.dumps)).map(str.encode) | st.binary(), st.sampled_from(["a", "a.csv"]), COLUMNS, COLUMNS)
def test_any_file_gives_an_error_or_words_that_survive_a_recipe(data, name, column, definitions):
    with suppress(InputError):
        words = read_bytes(data, name, Reading(column=column, definitions=definitions))
        assert read_entries(words.words, name).words == words.words != ()
        assert set(words.definitions) <= set(words.words)
        assert "\n" not in "".join(map(str, words.notes + words.words))


CELLS = st.text("abcé ,;:\"'|-\n\t", max_size=12)


@given(st.lists(st.tuples(CELLS, CELLS), min_size=1), st.sampled_from(",;\t"))
def test_whatever_a_csv_writer_wrote_is_read_back(rows, separator):
    rows = [("x" + word, meaning) for word, meaning in rows]
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows([("word", "meaning"), *rows])
    expected = read_entries([word for word, _ in rows], "rows").words
    assert read_bytes(file.getvalue().encode(), "list.csv").words == expected


def test_a_huge_list_for_a_whole_kit_is_refused_by_its_beginning():
    line = ", ".join(f"w{n}x" for n in range(300_000)) + ", " + "y" * 101
    with pytest.raises(InputError, match="limit of 20,000"):
        read_bytes(line.encode(), "line.txt", Reading(whole_kit=True))
