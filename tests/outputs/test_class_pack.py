"""The pack is read from the PDF alone, as a copier and a teacher would take it."""

import re

import pytest
from kits import Kit, some_words

import printgen

PACK = "class-pack.pdf"
GLOSSARY = {word: f"what {word} means" for word in some_words(30)}


def make(folder, **settings):
    return Kit(folder, printgen.build_boards, merge=True, **settings)


def pages_of(kit):
    """Give each page's kind, and its board's code."""
    signs = {"teacher": "For the teacher", "keys": "Keep this hidden", "board": "How to play", "glossary": "Glossary"}
    texts = [kit.text(PACK, number + 1) for number in range(len(kit.pdf(PACK)))]
    return [
        (
            next((kind for kind, sign in signs.items() if sign in text), "blank" if len(text) < 80 else "?"),
            "".join(re.findall(r"Board (\d+)-", text)[:1]),
        )
        for text in texts
    ]


def test_a_class_gets_one_file_in_handing_out_order(tmp_path):
    kit = make(tmp_path, pupils=11, rounds=2, word_list=list(GLOSSARY), glossary=GLOSSARY)
    assert [file.name for file in tmp_path.glob("*.pdf")] == [PACK]
    boards = [(kind, number) for number in "1324" for kind in ("board", "keys", "glossary")]
    assert pages_of(kit)[::2] == [("teacher", ""), *boards]
    assert kit.result.sheets == 13
    assert re.search(r"Group 1 6 1-\w+, 3-\w+ Group 2 5 2-\w+, 4-", kit.text(PACK, 1))
    for part in ("boards", "board-keys", "glossary"):
        assert all(face["code"] in kit.text_on(face) for face in kit.faces(part))


@pytest.mark.parametrize(
    "settings",
    [
        {"groups": 3},
        {"groups": 2, "rounds": 2, "game": "classic,duet", "paper": "letter"},
        {"groups": 1, "game": "classic,pictures", "grid": "3x3", "word_list": list(GLOSSARY), "glossary": GLOSSARY},
    ],
)
def test_on_two_sides_nothing_is_behind_a_key_or_a_board(tmp_path, settings):
    kit = make(tmp_path, **settings)
    kinds = [kind for kind, _ in pages_of(kit)]
    assert kinds.count("keys") == kinds.count("board") == len(kit.cards("boards"))
    assert {back for _, back in zip(kinds[::2], kinds[1::2], strict=True)} == {"blank"}
    sizes = [page.get_size() for page in kit.pdf(PACK)]
    assert sizes[::2] == sizes[1::2]


@pytest.mark.parametrize("lang", ["de", "es", "fr", "it", "pt"])
def test_the_pack_speaks_the_language_of_the_class(tmp_path, lang):
    kit = make(tmp_path, pupils=4, lang=lang, game="classic,duet")
    assert not re.search(r"\b(the|your|and)\b|[{}]", kit.text(PACK))
    assert kit.warnings == ""


def test_the_how_to_names_no_assassin_if_there_is_none(tmp_path):
    assert ["loses" in make(tmp_path, groups=1, assassins=count).text(PACK) for count in (1, 0)] == [True, False]
