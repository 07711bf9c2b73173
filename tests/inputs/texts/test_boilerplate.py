import pytest

from printgen.inputs.texts.boilerplate import strip_boilerplate


def stripped(text):
    text, notes = strip_boilerplate(text)
    left_out = [str(note.filled(name="book")) for note in notes]
    return " ".join(text.split()), left_out


def test_only_the_books_between_gutenberg_marks_are_kept():
    book = """This eBook is for the use of anyone.
*** START OF THE PROJECT GUTENBERG EBOOK A LONG
TITLE ***
Pirates sail.
*** END OF THE PROJECT GUTENBERG EBOOK A LONG TITLE ***
Donations and trademarks.
"""
    text, left_out = stripped(book * 2)
    assert (text.replace(" ***", ""), left_out) == (
        "Pirates sail. Pirates sail.",
        ["Left out the Project Gutenberg licence of book."],
    )


@pytest.mark.parametrize("heading", ["References", "## 7. Further reading", "== Einzelnachweise ==", "BIBLIOGRAFÍA"])
def test_references_go_but_the_next_chapter_stays(heading):
    chapter = [f"Lava cools {word}." for word in ("fast", "slowly", "here", "there", "now", "later")]
    citations = ["Smith, J. (1999). Rocks.", "Oxford University", "Press, pp. 3-9."]
    text = "\n".join(["Magma rises.", heading, *citations, "", *chapter, "It erupted in 1980."])
    assert stripped(text) == (
        " ".join(["Magma rises.", *chapter, "It erupted in 1980."]),
        ["Left out the references of book."],
    )


@pytest.mark.parametrize(
    "noise",
    ["https://example.org/lava?a=b", "teacher@example.org", "[edit]", "© Big Publisher", "Craters . . . . . . . 12"],
)
def test_addresses_and_small_print_go(noise):
    assert stripped(f"Magma rises.\n{noise}\nLava cools.") == ("Magma rises. Lava cools.", [])


def test_a_running_head_counts_once_but_a_repeated_sentence_every_time():
    text = "".join(f"Geology, page {page}\nLava cools.\n" for page in range(3))
    assert stripped(text)[0] == "Geology, page 0" + " Lava cools." * 3


def test_typography_does_not_make_new_words():
    assert stripped("ﬁre vol\xadcano cra-\nter cafe\u0301’s _lava_")[0] == "fire volcano crater café's lava"
