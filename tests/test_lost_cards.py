"""A lost card is reprinted as it was, or not at all, whatever has become of the files that it was made from."""

import shutil

import pytest
from kits import Kit, same_face, some_words
from picture_samples import scenery

from printgen import InputError, load_edition
from printgen.base.resources import FONTS


def save(path, number):
    path.parent.mkdir(parents=True, exist_ok=True)
    scenery(number, (60, 60)).save(path)


def reprint(kit, cards, **changes):
    edition = load_edition(kit.folder / "recipe.toml").overridden(cards=cards, **changes)
    return Kit(kit.folder.parent / "lost", **{name: value for name, value in vars(edition).items() if name != "out"})


def assert_reprinted(kit, part, card):
    shutil.rmtree(kit.folder.parent / "lost", ignore_errors=True)
    again = reprint(kit, card["id"])
    [new] = again.cards("reprint")
    assert same_face(again.picture(new["front"]), kit.picture(card["front"])), (part, card["id"])


@pytest.mark.parametrize("captions", [False, True])
@pytest.mark.parametrize("fate", ["altered", "removed", "swapped"])
def test_only_the_card_of_a_changed_photo_is_refused(tmp_path, fate, captions):
    photos = tmp_path / "photos"
    for number in range(6):
        save(photos / f"{number}.jpg", number)
    kit = Kit(tmp_path / "kit", only="pictures", images=photos, captions=captions)
    save(photos / "added.jpg", 50)
    (photos / "3.jpg").rename(photos / "granny.jpg")
    (photos / "4.jpg").unlink()
    if fate == "altered":
        save(photos / "4.jpg", 51)
    elif fate == "swapped":
        (photos / "5.jpg").rename(photos / "4.jpg")
    for card in kit.cards("pictures"):
        if card["front"]["image"] != "4.jpg":
            assert_reprinted(kit, "pictures", card)
            continue
        for name in (card["id"], "4.jpg"):
            with pytest.raises(InputError, match=r"missing or altered: 4\.jpg\."):
                reprint(kit, name)


def test_a_caption_is_the_one_that_was_last_printed(tmp_path):
    save(tmp_path / "photos" / "1.jpg", 1)
    first = Kit(tmp_path / "first", only="pictures", images=tmp_path / "photos", captions=True)
    (tmp_path / "photos" / "1.jpg").rename(tmp_path / "photos" / "Granny.jpg")
    second = Kit(tmp_path / "kit", **vars(load_edition(first.folder / "recipe.toml").overridden(out=tmp_path / "kit")))
    (tmp_path / "photos" / "Granny.jpg").rename(tmp_path / "photos" / "2.jpg")
    assert "granny" in reprint(second, "P001").text("reprint-P001.pdf").lower()


@pytest.mark.parametrize("fate", ["altered", "removed"])
def test_a_changed_portrait_stops_the_covers_of_its_role(tmp_path, fate):
    for number, name in enumerate(["red/Ann", "red/Bo", "blue/Cy"]):
        save(tmp_path / "people" / f"{name}.jpg", number)
    kit = Kit(tmp_path / "kit", only="covers", portraits=tmp_path / "people")
    save(tmp_path / "people/blue/Al.jpg", 8)
    save(tmp_path / "people/red/Ann.jpg", 9) if fate == "altered" else (tmp_path / "people/red/Ann.jpg").unlink()
    covers = {card["front"].get("portrait"): card for card in kit.cards("covers")}
    assert_reprinted(kit, "covers", covers["blue/Cy.jpg"])
    with pytest.raises(InputError, match=r"red/Ann\.jpg"):
        reprint(kit, covers["red/Ann.jpg"]["id"])


@pytest.mark.parametrize("setting", ["logo", "back_picture"])
def test_changed_artwork_stops_the_keys_unless_it_is_asked_for(tmp_path, setting):
    save(file := tmp_path / "art.png", 1)
    kit = Kit(tmp_path / "kit", only="keys,covers", keys=1, **{setting: file})
    save(file, 2)
    assert_reprinted(kit, "covers", kit.cards("covers")[0])
    with pytest.raises(InputError, match=r"art\.png"):
        reprint(kit, "K01")
    assert "reprint-K01.pdf" in [each.name for each in reprint(kit, "K01", **{setting: file}).result.files]


@pytest.mark.parametrize("changed", ["font", "theme", "theme's picture"])
def test_a_changed_font_or_theme_stops_every_card(tmp_path, changed):
    font, theme = shutil.copy(FONTS / "Barlow-Regular.ttf", tmp_path / "ours.ttf"), tmp_path / "ours.toml"
    theme.write_text('base = "elegant"\n[pictures]\nword_front = "paper.png"\n')
    save(tmp_path / "paper.png", 1)
    kit = Kit(tmp_path / "kit", only="words", count=2, font=font, theme=theme)
    assert_reprinted(kit, "words", kit.cards("words")[0])
    if changed == "font":
        shutil.copy(FONTS / "PlayfairDisplay-SemiBold.ttf", font)
    elif changed == "theme":
        theme.write_text('base = "playful"\n[pictures]\nword_front = "paper.png"\n')
    else:
        save(tmp_path / "paper.png", 2)
    with pytest.raises(InputError, match="missing or altered"):
        reprint(kit, "W001")


@pytest.mark.parametrize("fate", ["altered", "removed", "added"])
@pytest.mark.parametrize("written", [{}, {"dog": "dog.png"}])
def test_a_word_whose_picture_has_changed_is_refused(tmp_path, fate, written):
    save(tmp_path / "art" / "dog.png", 1)
    settings = {"word_list": ["dog", "cat", *some_words(1)], "word_pictures": written}
    kit = Kit(tmp_path / "kit", only="words", illustrate=True, images=tmp_path / "art", **settings)
    word = "cat" if fate == "added" else "dog"
    (tmp_path / "art" / "dog.png").unlink() if fate == "removed" else save(tmp_path / "art" / f"{word}.png", 2)
    for card in kit.cards("words"):
        if card["front"]["word"] != word:
            assert_reprinted(kit, "words", card)
    with pytest.raises(InputError, match=rf"altered: {word}\.png"):
        reprint(kit, word)
