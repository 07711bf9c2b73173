import pytest
from kits import MM, Kit, cut, ink_box
from PIL import ImageChops, ImageOps

import printgen

DENSITY = 8


def through_the_paper(kit, drift, flip):
    """Print the back with a drift, as a printer would, and look at it from the front."""
    back = ImageChops.offset(kit.page("calibration.pdf", 2, DENSITY), *(round(mm * DENSITY) for mm in drift))
    back = back.crop((0, 0, *(round(side / MM * DENSITY) for side in kit.pdf("calibration.pdf")[0].get_size())))
    return (ImageOps.mirror if flip == "duplex" else ImageOps.flip)(back)


def reading(kit, drift):
    """Return the numbers printed in the boxes where the back's line meets the front's."""
    page, front = kit.pdf("calibration.pdf")[0], kit.page("calibration.pdf", 1, DENSITY)
    back, text = through_the_paper(kit, drift, kit.edition.sides), page.get_textpage()
    width, height = (side / MM for side in page.get_size())
    scale = min((width - 22) / 188, (height - 22) / 257)
    across, down, found = (width - 22) / 7, 20 * scale, []
    for axis in (0, 1):
        gaps = {}
        for cell in range(21):
            x, y = 11 + cell % 7 * across, 11 + (71 + 71 * axis) * scale + cell // 7 * down
            box = (
                (x + 2, y + 6 * scale, across - 4, down - 8 * scale)
                if axis == 0
                else (x + across / 2 - 1.5, y + 1, 3, down - 2)
            )
            lines = ink_box(cut(back, box, DENSITY), 200)
            box_in_front = box if axis == 0 else (x + across / 2 + 3 * scale, y + 1, 2, down - 2)
            mark = ink_box(cut(front, box_in_front, DENSITY), 150)
            label = text.get_text_bounded(
                x * MM, (height - y - 6 * scale) * MM, (x + across / 2) * MM, (height - y) * MM
            )
            if lines and mark:
                gaps[float(label)] = abs(lines[axis] + lines[axis + 2] - mark[axis] - mark[axis + 2])
        found.append(min(gaps, key=gaps.get))
    return tuple(found)


@pytest.mark.parametrize(
    ("paper", "sides", "drift", "lang"),
    [
        ("a4", "duplex", (1.5, -2.5), "en"),
        ("letter", "duplex-short", (-3.5, 0.5), "en"),
        ("a3", "duplex", (-4, 3), "en"),
        ("a4", "duplex", (1.5, -2.5), "he"),
    ],
)
def test_the_reading_cancels_a_known_drift(tmp_path, paper, sides, drift, lang):
    sheet = Kit(tmp_path / "sheet", printgen.build_calibration, rules_lang=lang, paper=paper, sides=sides)
    assert [file.name for file in sheet.folder.iterdir()] == ["calibration.pdf"]
    offset = reading(sheet, drift)
    true, corrected = (
        Kit(tmp_path / str(each), only="keys", keys=1, paper=paper, sides=sides, back_offset=each).cards("keys")[0][
            "back"
        ]
        for each in ((0, 0), offset)
    )
    assert [corrected["box"][axis] + drift[axis] for axis in (0, 1)] == pytest.approx(true["box"][:2])
    again = Kit(tmp_path / "again", printgen.build_calibration, paper=paper, sides=sides, back_offset=offset)
    assert reading(again, drift) == offset


@pytest.mark.parametrize(("lang", "ring", "other"), [("en", 18, 188), ("ar", 188, 18)])
@pytest.mark.parametrize("sides", ["duplex", "duplex-short"])
def test_the_dot_shows_in_the_ring_only_if_the_flip_edge_is_right(tmp_path, sides, lang, ring, other):
    kit = Kit(tmp_path, printgen.build_calibration, sides=sides, rules_lang=lang)
    assert ink_box(cut(kit.page("calibration.pdf", 1, DENSITY), (ring + 1, 47, 2, 2), DENSITY))
    for flip in ("duplex", "duplex-short"):
        back = through_the_paper(kit, (0, 0), flip)
        rings = [bool(ink_box(cut(back, box, DENSITY))) for box in ((ring, 54, 4, 4), (other, 239, 4, 4))]
        assert rings == [flip == sides, flip != sides]


@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_the_ruler_is_100_mm_on_any_paper(tmp_path, paper):
    kit = Kit(tmp_path, printgen.build_calibration, paper=paper)
    width, y = {"a4": (210, 70), "a5": (148, 50.2)}[paper]
    left, _, right, _ = ink_box(cut(kit.page("calibration.pdf", 1, DENSITY), (0, y, width, 0.6), DENSITY))
    assert (right - left) / DENSITY == pytest.approx(100.15, abs=0.25)
