"""The atlas keeps its rules, and the check of them can fail."""

import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from printgen.base.errors import PrintgenError
from printgen.inputs.topics.atlas import FOLDER, Subject, atlas, lines, listed, read_subjects
from printgen.inputs.topics.english import english_meaning
from printgen.inputs.topics.spelling import key
from printgen.inputs.words import near_repeats

CHECK = runpy.run_path(str(Path(__file__).parents[3] / "tools" / "check_atlas.py"))


def test_the_atlas_keeps_its_rules():
    assert CHECK["all_faults"]() == []


@pytest.mark.parametrize(
    ("extra", "fault"),
    [
        (("parrots",), "is repeated"),
        (("peg-leg",), "is repeated"),
        (("Lego",), "is unfit"),
        (("red wine",), "is for adults"),
        (("a very long way from home",), "does not suit a card"),
        (("bird", "birdbath", "birdcage", "birdhouse"), "too alike"),
    ],
)
def test_a_slip_in_a_list_is_found(extra, fault):
    pirates = atlas().named[key("pirates")]
    assert any(fault in each for each in CHECK["faults"]([Subject("x", ("y", "z"), pirates.words + extra)]))


def test_a_short_list_and_a_shared_name_are_found():
    found = list(CHECK["faults"]([Subject("sea", ("ocean", "waves"), ("salt",)), Subject("the ocean", (), ())]))
    assert {"sea: only 1 words", 'the ocean: "the ocean" also names sea'} <= set(found)


def test_the_word_reader_sees_no_near_repeats_either():
    assert [pair for subject in atlas().subjects[::5] for pair in near_repeats(subject.words, "en")] == []


def test_every_name_leads_to_its_subject():
    astray = [
        name
        for subject in atlas().subjects
        for name in (subject.name, *subject.other_names)
        if english_meaning(name).own != {subject: 1}
    ]
    assert astray == []


def test_titles_point_to_subjects_that_exist():
    named = {name for line in lines(FOLDER / "phrasing" / "titles.txt") for name in listed(line.partition(":")[0])}
    assert {name for name in named if key(name) not in atlas().named} == set()


def test_a_file_corrected_in_notepad_reads_the_same(tmp_path):
    file = tmp_path / "mine.txt"
    file.write_bytes("\ufeff# mine\r\n=tea :chai,\r\npot, cup,\r\n  café\r\n\r\n= jam\r\njar".encode())
    assert [(each.name, each.other_names, each.words) for each in read_subjects(file)] == [
        ("tea", ("chai",), ("pot", "cup", "café")),
        ("jam", (), ("jar",)),
    ]
    file.write_text("pot, cup\n")
    with pytest.raises(PrintgenError, match="before its first subject"):
        read_subjects(file)


def test_threads_that_ask_at_once_share_one_atlas():
    code = (
        "from concurrent.futures import ThreadPoolExecutor; from printgen.inputs.topics.atlas import atlas;"
        "print(len({*ThreadPoolExecutor(4).map(lambda _: atlas(), range(4))}))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.strip() == "1"
