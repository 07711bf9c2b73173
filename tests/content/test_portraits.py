"""A recipe knows its portraits by their content."""

import pytest
from kits import Kit
from picture_samples import scenery

import printgen


def test_a_reprinted_cover_shows_the_same_person_and_changes_are_told(tmp_path):
    red = tmp_path / "people" / "red"
    red.mkdir(parents=True)
    for number, name in enumerate(("Bea", "Cal")):
        scenery(number, (400, 450)).save(red / f"{name}.png")
    recipe = printgen.load_edition(Kit(tmp_path / "kit", only="covers", portraits=red.parent).folder / "recipe.toml")

    def again(**changes):
        result = printgen.build(recipe.overridden(out=tmp_path / "again", **changes))
        return (tmp_path / "again" / "manifest.json").read_text(encoding="utf-8"), " ".join(result.warnings)

    scenery(5, (400, 450)).save(red / "Abe.png")
    (red / "Bea.png").rename(red / "Zoe.png")
    assert '"caption": "Bea"' in again(cards="C01")[0]
    assert "Missing: red/Bea.png. New: red/Abe.png, red/Zoe.png." in again()[1]
    (red / "Zoe.png").unlink()
    assert '"caption": "Cal"' in again(cards="C02")[0]
    with pytest.raises(printgen.InputError, match=r"missing or altered: red/Bea\.png"):
        again(cards="C01")
