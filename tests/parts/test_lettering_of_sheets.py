"""Labels on the sheets read well and keep clear of their neighbours."""

import pypdfium2
from kits import MM, Kit, some_words

import printgen
from printgen.pipeline import render_calibration


def boxes(page, phrase):
    """Give the left, bottom, right and top in mm of each place where a phrase is printed."""
    text, found = page.get_textpage(), []
    search = text.search(phrase, match_case=True)
    while place := search.get_next():
        lefts, bottoms, rights, tops = zip(*(text.get_charbox(place[0] + n) for n in range(place[1])), strict=True)
        found.append([side / MM for side in (min(lefts), min(bottoms), max(rights), max(tops))])
    return found


def test_the_box_names_each_part_before_its_number(tmp_path):
    kit = Kit(tmp_path, game="classic", keys=1, word_list=some_words(25), rules_lang="pl")
    assert "Karty słów × 25" in kit.text(kit.parts["box"]["file"])


def test_the_duet_keys_caption_keeps_clear_of_the_frame_below(tmp_path):
    kit = Kit(tmp_path, only="rules", game="duet", text={"rules_key": "Qjpy"})
    ((left, bottom, _, _),) = boxes(kit.pdf("rules.pdf")[0], "Qjpy")
    picture = kit.page("rules.pdf", 1, 8)
    x, y = round(left * 8), picture.height - round(bottom * 8)
    assert len(picture.crop((x, y + 3, x + 40, y + 18)).getcolors()) == 1


def test_a_word_of_two_lines_on_a_board_keeps_clear_of_its_echo(tmp_path):
    words = ["オランウータン", *some_words(24)]
    kit = Kit(tmp_path, printgen.build_boards, word_list=words, lang="ja", groups=1, merge=True)
    page = next(page for page in kit.pdf("class-pack.pdf") if boxes(page, "オ"))
    word, echo = sorted(boxes(page, "オ"), key=lambda box: box[1])
    assert echo[1] - word[3] > 2


def test_the_calibration_sheet_shows_the_two_numbers_larger_than_the_option():
    files = render_calibration(printgen.Edition(paper="a4"))[1].files
    page = pypdfium2.PdfDocument(files["calibration.pdf"])[0]
    (numbers,), (option,) = boxes(page, "X,Y"), boxes(page, "back-offset")
    assert numbers[2] < option[0]
    assert numbers[3] - numbers[1] > 1.8 * (option[3] - option[1])
