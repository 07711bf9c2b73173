"""Lost cards, asked for by id, by range and by word."""

import pytest
from kits import Kit, in_memory, some_words
from PIL import Image

from printgen import Edition, InputError

ODD = ["ice cream", "ice", "cream", "t-shirt", "Paris, Texas", "Straße", "école", "Maße", "Masse", "K2", "sea", "lion"]
WORDS = [*ODD, *(f"{word}s" for word in some_words(40))]
KIT = {"seed": "7", "paper": "a4", "word_list": WORDS, "game": "classic", "keys": 4}


def reprinted(cards, **settings):
    return in_memory(Edition(**KIT, cards=cards, **settings)).parts["reprint"]["cards"]


@pytest.mark.parametrize(
    ("asked", "settings", "ids"),
    [
        ("W017 k3", {}, "W017 K03"),
        ("W010-W012,w11", {}, "W010 W011 W012"),
        ("w12 – w10 K01..K02", {}, "W010 W011 W012 K01 K02"),
        ("W010-12", {}, "W010 W011 W012"),
        ("C16-C17,C24-C25", {}, "C16 C17 C24 C25"),
        ("W017-2", {"sets": 2}, "W017-2"),
        ("W017b-2,W003-1-W004-1", {"sets": 2}, "W017-2 W003-1 W004-1"),
        ("W017", {"sets": 2}, "W017-1 W017-2"),
        ("W017-2", {"sets": 2, "sides": "single"}, "W017-2 W017-2b"),
        ("W001-W002,W005b", {"sides": "single"}, "W001 W001b W002 W002b W005b"),
    ],
)
def test_ids_and_ranges(asked, settings, ids):
    assert [card["id"] for card in reprinted(asked, **settings)] == ids.split()


@pytest.mark.parametrize(
    ("asked", "word"),
    [*((word.upper(), word) for word in ODD[:7]), ("ecole", "école"), ("maße", "Maße"), ("MASSE", "Masse")],
)
def test_a_word_finds_its_card_whichever_side_it_is_on(asked, word):
    [card] = reprinted(asked)
    assert word in (card["front"]["word"], card["back"]["word"])


def test_words_mix_with_ids_and_take_a_set():
    ids = [card["id"] for card in reprinted("ice cream K01-2,t-shirt-2", sets=2, sides="single")]
    assert [name.split("-")[1][0] for name in ids if name[0] == "W"] == ["1", "2", "2"]
    assert "K01-2" in ids


def test_a_word_that_looks_like_an_id_gives_both_cards_and_says_so(tmp_path):
    kit = Kit(tmp_path, **KIT, cards="K2")
    assert "K02" in [card["id"] for card in kit.cards("reprint")]
    assert "K2" in [face.get("word") for face in kit.faces("reprint")]
    assert "both an id and a word" in kit.warnings


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ("sea lion", "part them with commas: --cards sea,lion"),
        ("ice creem", 'Did you mean "ice cream"'),
        ("W001 W999", 'no card "W999"'),
        ("W020-W099", "runs past.*W001 to W026.*C01 to C25"),
        ("W020-K02", "from one deck or set into another"),
        ("W001-2", 'no card "W001-2"'),
    ],
)
def test_what_is_not_there_is_named(asked, message):
    with pytest.raises(InputError, match=message):
        reprinted(asked)


def test_a_shop_gets_a_file_for_each_size_and_the_kit_stays(tmp_path):
    kit = Kit(tmp_path, **KIT, only="words", format="shop")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    again = Kit(tmp_path, **KIT, format="shop", cards="W002,K01")
    assert [file.name for file in again.result.files] == ["reprint-W002.pdf", "reprint-K01.pdf"]
    assert all(file.read_bytes() == data for file, data in before.items())
    assert [again.page("reprint-W002.pdf", n) for n in (1, 2)] == [kit.page("words.pdf", n) for n in (3, 4)]


def test_a_vendor_gets_each_lost_card_on_its_own_template(tmp_path):
    kit = Kit(tmp_path, **KIT | {"game": "duet"}, vendor="makeplayingcards", cards="W002,T01,DK01")
    sizes = {face["file"].split("/")[1]: Image.open(tmp_path / face["file"]).size for face in kit.faces("reprint")}
    assert len(sizes) == 6
    assert all(size == ((822, 822) if "DK01" in name else (597, 822)) for name, size in sizes.items())
