import re
import subprocess
from collections import Counter

import pytest
from kits import (
    DUET_TABLE,
    MM,
    PAPERS,
    SIDES,
    Kit,
    cut,
    duet_pairs,
    ink_box,
    read_duet_grid,
    read_grid,
    role_of,
    some_words,
)
from PIL import ImageChops, ImageStat
from type_samples import needs

from printgen import InputError


@pytest.fixture(scope="module", params=[(paper, sides) for paper in PAPERS for sides in SIDES], ids="-".join)
def kit(request, tmp_path_factory):
    paper, sides = request.param
    return Kit(
        tmp_path_factory.mktemp("kit"),
        paper=paper,
        sides=sides,
        word_list=some_words(51),
        keys=16,
        picture_count=41,
        only="words,keys,covers,pictures,picture-keys,duet-keys",
    )


def unlikeness(one, other):
    return ImageStat.Stat(ImageChops.difference(one.convert("L").reduce(4), other.convert("L").reduce(4))).mean[0]


def test_every_word_is_in_the_text_twice_on_its_own_face(kit):
    faces = kit.faces("words")
    assert sorted(face["word"] for face in faces) == sorted(some_words(51))
    assert len(kit.cards("words")) == (51 if kit.edition.sides == "single" else 26)
    assert all(kit.text_on(face).count(face["word"].upper()) == 2 for face in faces)


def test_keys_read_from_pixels_are_those_of_the_manifest(kit):
    for part, rows, pitch in (("keys", 5, 9.48), ("picture-keys", 4, 9.1)):
        for card in kit.cards(part):
            picture, team = kit.picture(card["front"]), card["front"]["starts"][0].upper()
            assert read_grid(picture, 5, rows, (pitch, pitch)) == card["front"]["grid"]
            assert kit.text_on(card["front"]).count(card["front"]["starts"].upper()) == 4
            for _ in range(4):
                picture = picture.rotate(90, expand=True)
                assert role_of(picture.getpixel((picture.width // 2, 18))) == team


def test_duet_keys_pair_up_on_the_physical_card(kit):
    for card in kit.cards("duet-keys"):
        front, back = kit.picture(card["front"]), kit.turned_over(card)
        assert duet_pairs(read_duet_grid(front), read_duet_grid(back)) == DUET_TABLE
        assert read_duet_grid(back) == card["back"]["grid"]
        for side in (front, back):  # the arrow is at the top, and only there
            assert (
                max(side.getpixel((side.width // 2, 26))) < 90 < min(side.getpixel((side.width // 2, side.height - 13)))
            )
        assert "SIDE A" in kit.text_on(card["front"])
        assert "SIDE B" in kit.text_on(card["back"])


def test_each_back_lands_behind_its_own_front_the_right_way_up(kit):
    for part in ("words", "pictures", "covers", "keys"):
        for card in kit.cards(part):
            if card["back"]:
                assert unlikeness(kit.turned_over(card), kit.picture(card["back"])) < 0.5, card["id"]
    (double,) = (card for card in kit.cards("covers") if card["back"])
    assert [role_of(side.getpixel((250, 8))) for side in (kit.picture(double["front"]), kit.turned_over(double))] == [
        "R",
        "B",
    ]


def test_single_gives_every_picture_a_card_and_drops_patterned_backs(kit):
    single = kit.edition.sides == "single"
    assert (len(kit.cards("pictures")), len(kit.faces("pictures"))) == (41 if single else 21, 41)
    assert all((card["back"] is None) == single for card in kit.cards("keys"))


def test_cards_have_exact_sizes_and_all_ink_is_in_the_printers_reach(kit):
    paper = {"a4": (210, 297), "letter": (215.9, 279.4)}[kit.edition.paper]
    sizes = {"words": [44, 66], "covers": [44, 66], "keys": [66, 66], "pictures": [66, 66], "duet-keys": [55, 66]}
    for part, size in sizes.items():
        for face in kit.faces(part):
            x, y, width, height = face["box"]
            assert sorted((width, height)) == size
            assert min(x, y, paper[0] - x - width, paper[1] - y - height) >= 6 - 1e-6
        for number, page in enumerate(kit.pdf(f"{part}.pdf"), 1):
            assert page.get_size() == pytest.approx([side * MM for side in paper], abs=0.01)
            if box := ink_box(kit.page(f"{part}.pdf", number)):
                assert min(box[0], box[1], paper[0] * 4 - box[2], paper[1] * 4 - box[3]) >= 4 * 4.7


def test_every_corner_of_a_front_is_marked(kit):
    for card in kit.cards("words"):
        x, y, _, _ = card["front"]["box"]
        corner = cut(kit.page("words.pdf", card["front"]["page"]), (x + 0.6, y - 0.5, 0.5, 1), 4)
        assert ink_box(corner, 200)


def test_sheets_say_how_to_print_them_and_so_does_the_pdf(kit):
    sides = kit.edition.sides
    how = {"duplex": "flip on long edge", "duplex-short": "flip on short edge"}.get(sides, "one side only")
    sheets = next(document.sheets for document in kit.result.documents if document.name == "words.pdf")
    for number, page in enumerate(sorted({card["front"]["page"] for card in kit.cards("words")}), 1):
        text = kit.text("words.pdf", page)
        assert f"Word cards · sheet {number} of {sheets} · seed 7 · print at 100% · {how}" in text
        assert "50 mm" in text
    data = (kit.folder / "words.pdf").read_bytes()
    duplex = {"duplex": b"DuplexFlipLongEdge", "duplex-short": b"DuplexFlipShortEdge"}.get(sides, b"Simplex")
    assert b"/PrintScaling /None" in data
    assert b"/Duplex /" + duplex in data
    assert kit.pdf("words.pdf").get_metadata_value("Title") == "Cover Story – Word cards"


def test_the_ruler_is_as_long_as_it_says(tmp_path):
    page = Kit(tmp_path, only="keys", keys=1).page("keys.pdf", 1, 10)
    ticks = ink_box(cut(page, (148.5, 285, 56, 8), 10))
    assert (ticks[2] - ticks[0]) / 10 == pytest.approx(50.15, abs=0.2)


def test_key_backs_are_all_alike_and_patterned_past_the_cut(tmp_path):
    kit = Kit(tmp_path, only="keys", keys=13)
    backs = [kit.picture(card["back"]) for card in kit.cards("keys")]
    assert max(unlikeness(back, backs[0]) for back in backs) < 1
    assert ImageStat.Stat(backs[0].crop((0, 0, 60, 60)).convert("L")).stddev[0] > 25
    x, y, width, height = kit.cards("keys")[-1]["back"]["box"]
    assert ink_box(cut(kit.page("keys.pdf", 4), (x, y + height + 2, width, 1), 4))


def test_nothing_but_the_ribbon_comes_within_4_mm_of_a_word_backs_edge(tmp_path):
    kit = Kit(tmp_path, only="words", word_list=[f"{'W' * (n % 17)}Å{n}" for n in range(50)])
    for card in kit.cards("words"):
        back = kit.picture(card["back"])
        back.paste("white", (0, 54, back.width, 64))
        left, top, right, bottom = ink_box(back)
        assert min(left, top, back.width - right, back.height - bottom) >= 15


@pytest.mark.parametrize("order", ["same", "reversed"])
def test_manual_duplex_splits_fronts_from_backs(tmp_path, order):
    kit = Kit(tmp_path, only="words", count=80, manual_duplex=order)
    assert len(kit.pdf("words-fronts.pdf")) == len(kit.pdf("words-backs.pdf")) == 3
    for card in kit.cards("words"):
        front, back = card["front"], card["back"]
        assert back["page"] == (front["page"] if order == "same" else 4 - front["page"])
        assert back["file"] == "words-backs.pdf"
        assert back["word"].upper() in kit.text_on(back)
    assert any("-backs file" in step for step in kit.result.steps)


def test_a_merged_kit_starts_each_part_on_a_fresh_sheet(tmp_path):
    kit = Kit(tmp_path, only="words,rules,stand,keys", count=50, keys=2, merge=True)
    assert [file.name for file in tmp_path.glob("*.pdf")] == ["kit.pdf"]
    marks = {mark.get_title(): mark.get_dest().get_index() for mark in kit.pdf("kit.pdf").get_toc()}
    assert marks == {"Word cards": 0, "Keys": 4, "Key stand": 6, "Rules": 8}
    assert ink_box(kit.page("kit.pdf", 8)) is None
    assert unlikeness(kit.turned_over(kit.cards("keys")[1]), kit.picture(kit.cards("keys")[1]["back"])) < 0.5


def test_bleed_fills_the_gutters(tmp_path):
    kit = Kit(tmp_path, only="covers", bleed=2)
    first, second = (card["front"]["box"] for card in kit.cards("covers")[:2])
    assert second[0] - first[0] - first[2] == pytest.approx(4)
    assert (
        role_of(kit.page("covers.pdf", 1).getpixel((int((first[0] + first[2] + 1.5) * 4), int((first[1] + 9) * 4))))
        == "R"
    )


@pytest.mark.parametrize(("style", "corner", "edge"), [("corners", 1, 0), ("lines", 1, 1), ("none", 0, 0)])
def test_cut_marks_can_be_chosen(tmp_path, style, corner, edge):
    page = Kit(tmp_path, only="keys", keys=12, cut_marks=style).page("keys.pdf", 1)
    assert [bool(ink_box(cut(page, box, 4))) for box in ((71, 81.5, 2, 2), (71, 50, 2, 2))] == [corner, edge]


def test_perforated_stock_takes_words_and_covers_but_not_keys(tmp_path):
    kit = Kit(tmp_path, only="words,keys,duet-covers", stock="avery-5371", paper=None, count=50, keys=1)
    assert {tuple(face["box"][2:]) for part in ("words", "duet-covers") for face in kit.faces(part)} == {(88.9, 50.8)}
    assert kit.cards("keys")[0]["front"]["box"][2:] == [66, 66]
    assert ink_box(cut(kit.page("words.pdf", 1), (106, 61.5, 4, 4), 4)) is None


def test_a_card_that_cannot_fit_is_an_error(tmp_path):
    with pytest.raises(InputError, match="does not fit"):
        Kit(tmp_path / "out", only="words", card_size="300x100")
    assert not (tmp_path / "out").exists()


def test_lost_cards_are_reprinted_in_a_file_of_their_own(tmp_path):
    kit = Kit(tmp_path, only="words,keys")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    again = Kit(tmp_path, cards="w17b,K03")
    assert [file.name for file in again.result.files] == ["reprint-W017-K03.pdf"]
    assert all(file.read_bytes() == data for file, data in before.items())
    word, key = kit.cards("words")[16], kit.cards("keys")[2]
    assert word["front"]["word"].upper() in again.text("reprint-W017-K03.pdf", 1)
    assert word["back"]["word"].upper() in again.text("reprint-W017-K03.pdf", 2)
    alone = Kit(tmp_path / "alone", cards="K03")
    assert read_grid(alone.picture(alone.cards("reprint")[0]["front"]), 5, 5, (9.48, 9.48)) == key["front"]["grid"]
    with pytest.raises(InputError, match=r'no card "K99".*K01 to K40'):
        Kit(tmp_path, cards="K99")


def test_cut_files_line_up_with_the_print(tmp_path):
    kit = Kit(tmp_path, only="words,box", count=80, bleed=1, cut_file=True)
    for entry in kit.parts["words"]["cut_files"]:
        svg = (tmp_path / entry["file"]).read_text()
        assert 'width="210mm" height="297mm" viewBox="0 0 210 297"' in svg
        found = re.findall(r'<rect x="(.*?)" y="(.*?)" width="(.*?)" height="(.*?)" rx="3"', svg)
        for sheet in entry["sheets"]:
            boxes = [card["front"]["box"] for card in kit.cards("words") if card["front"]["page"] == 2 * sheet - 1]
            assert [[*map(float, rectangle)] for rectangle in found] == boxes
    assert Counter(sheet for entry in kit.parts["words"]["cut_files"] for sheet in entry["sheets"]) == {
        1: 1,
        2: 1,
        3: 1,
    }
    outline = re.search('points="(.*?)"', (tmp_path / "box-cut-sheet-1.svg").read_text())[1]
    for point in outline.split():
        x, y = map(float, point.split(","))
        assert ink_box(cut(kit.page("box.pdf", 1), (x - 0.4, y - 0.4, 0.8, 0.8), 4), 150)


@needs("qpdf")
@needs("pdftotext")
def test_every_file_is_sound_in_qpdf_and_poppler(tmp_path):
    kit = Kit(tmp_path, game="classic,pictures,duet", count=50, picture_count=40, keys=2, sets=2)
    for file in tmp_path.glob("*.pdf"):
        subprocess.run(["qpdf", "--check", file], check=True, capture_output=True)
        assert subprocess.run(["pdftoppm", "-r", "10", file], capture_output=True, check=True).stderr == b""
        fonts = subprocess.run(["pdffonts", file], capture_output=True, text=True, check=True).stdout.splitlines()[2:]
        assert fonts
        assert all("Type 3" in font for font in fonts)
        assert "codenames" not in kit.text(file.name).lower()
    text = subprocess.run(["pdftotext", tmp_path / "words.pdf", "-"], capture_output=True, encoding="utf-8").stdout
    assert all(face["word"].upper() in text for face in kit.faces("words"))


def test_a_lost_card_reprinted_on_one_side_keeps_both_its_words(tmp_path):
    assert [card["id"] for card in Kit(tmp_path, cards="W017", sides="single").cards("reprint")] == ["W017", "W017b"]


def test_a_caption_is_never_printed_on_the_cards(tmp_path):
    kit = Kit(tmp_path, only="words", count=25, margin=0, paper="198x264mm")
    assert "no caption" in kit.warnings
    assert "100%" not in kit.text("words.pdf")


def test_small_paper_leaves_out_the_stand_and_says_so(tmp_path):
    kit = Kit(tmp_path, game="classic", paper="100x150mm", count=25, keys=1)
    assert "stand" not in kit.parts
    assert "There is no stand" in kit.warnings
