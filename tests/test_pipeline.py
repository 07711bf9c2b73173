import shutil
from dataclasses import replace

import pytest
from kits import Kit, some_words
from picture_samples import scenery

import printgen


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def content_of(kit, part):
    return [{key: face[key] for key in face.keys() - {"page", "box", "turn", "file"}} for face in kit.faces(part)]


def test_build_returns_what_it_wrote(tmp_path):
    result = printgen.build(printgen.Edition(only="keys", out=tmp_path))
    assert sorted(result.files) == sorted(tmp_path.iterdir())
    assert (result.sheets, result.warnings) == (4, ())
    assert result.seed == printgen.load_edition(tmp_path / "recipe.toml").seed
    assert result.seed != printgen.build(printgen.Edition(only="stand", out=tmp_path)).seed


@pytest.mark.parametrize("make", [printgen.build, printgen.build_boards])
def test_a_recipe_makes_the_same_bytes_without_the_word_files_and_after_a_move(tmp_path, make):
    project = tmp_path / "project"
    (project / "photos").mkdir(parents=True)
    for number in range(3):
        scenery(number).save(project / "photos" / f"{number}.jpg")
    rows = [f'"naïve {n}, \\",{n};meaning {n}' for n in range(30)]
    (project / "mine.csv").write_text("\n".join(["word;meaning", *(row.replace('"', "") for row in rows)]), "utf-8")
    (project / "not.txt").write_text("\n".join(some_words(300)))
    files = {"words": project / "mine.csv", "exclude": project / "not.txt", "images": project / "photos"}
    settings = {"game": "classic,pictures", "fill": "en", "count": 70, "definitions": "meaning", "picture_count": 20}
    settings["as_read"] = True
    Kit(project / "first", make, keys=2, groups=1, logo=project / "photos" / "0.jpg", **files, **settings)
    (project / "mine.csv").unlink()
    (project / "not.txt").unlink()
    moved = shutil.move(project, tmp_path / "moved")
    make(replace(printgen.load_edition(moved / "first" / "recipe.toml"), out=moved / "second"))
    assert contents(moved / "second") == contents(moved / "first")


@pytest.mark.parametrize(
    "printing",
    [
        {"paper": "letter", "sides": "fold"},
        {"theme": "elegant", "bleed": 2},
        {"format": "shop"},
        {"only": None, "game": "classic,pictures,duet"},
    ],
    ids=str,
)
def test_only_the_seed_decides_the_content(tmp_path, printing):
    settings = {"only": "words,keys,pictures,duet-keys", "count": 50, "keys": 3, "picture_count": 40}
    usual, other = Kit(tmp_path / "usual", **settings), Kit(tmp_path / "other", **settings | printing)
    assert all(content_of(usual, part) == content_of(other, part) for part in usual.parts)


def test_parts_bring_their_own_games_rules(tmp_path):
    kit = Kit(tmp_path, only="words,duet-keys,rules", keys=1, count=25)
    assert [face["game"] for face in kit.faces("rules")] == ["duet"]


def test_settings_that_nothing_uses_get_a_warning(tmp_path):
    assert "--game classic" in Kit(tmp_path / "a", only="picture-keys", words="fr", keys=1).warnings
    assert "--game pictures" in Kit(tmp_path / "b", only="keys", images=tmp_path, keys=1).warnings
