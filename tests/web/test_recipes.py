"""A recipe makes the same kit in the browser and on the command line, whichever of them wrote it."""

import pytest
from document_samples import zipped
from picture_samples import encoded, quarters
from serving import WORDS, Site, english, errors, photo, unzipped

from printgen.base.resources import FONTS
from printgen.cli import run

FONT = (FONTS / "PlayfairDisplay-SemiBold.ttf").read_bytes()
LOGO = encoded(quarters(), "PNG")
EDITION = f"""
seed = 7
only = ["words", "keys", "pictures"]
keys = 2
grid = "3x3"
word_list = {[*WORDS, "Paris, Texas", "word", "1. Mai"]}
exclude_list = ["zora"]
fill_list = ["Zoë"]
images = "photos"
logo = "art/logo.png"
assassin_name = "Mole"
back_offset = [1.5, -0.5]
[text]
part_keys = 'Our "keys",'
[glossary]
"Paris, Texas" = "a film [1984],"
[focus]
"3.jpg" = [0.1, 0.9]
"""


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path / "server")


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def printed(files):
    return {name: content for name, content in files.items() if name.endswith((".pdf", ".json"))}


def made_by(command, recipe, out):
    assert run([command, str(recipe), "--out", str(out)]) == 0
    return {path.name: path.read_bytes() for path in out.iterdir()}


def kit_of(site, form, what="kit"):
    response = site.client.post(f"/api/download/{what}", json=form)
    assert response.status_code == 200, response.json
    return response.data


def test_a_saved_recipe_gives_the_same_files_on_the_command_line_and_when_opened_again(site, tmp_path):
    files = {
        "images": [*site.photos(), site.upload("trip/zoë 0.JPG", photo(99))],
        "logo": [site.upload("us?.png", LOGO)],
        "font": [site.upload("Ours.ttf", FONT)],
        "words": [site.upload("list.csv", "\n".join(WORDS).encode())],
    }
    order = {"files": files, "pasted": {"words": "שלום"}, "only": "words,keys,pictures", "keys": "2", "grid": "3x3"}
    kit, saved = site.post("download/kit", **order).data, site.post("download/recipe", **order)
    assert saved.headers["Content-Disposition"].endswith("printgen-7-recipe.zip")
    assert site.folder.name.encode() not in unzipped(saved.data)["recipe.toml"]
    write(tmp_path / "saved", unzipped(saved.data))
    assert made_by("kit", tmp_path / "saved/recipe.toml", tmp_path / "out")["kit.pdf"] == kit
    elsewhere = Site(tmp_path / "another")
    assert kit_of(elsewhere, elsewhere.open(saved.data, "saved.zip").json) == kit


def test_a_recipe_from_the_command_line_loads_whole(site, tmp_path):
    project = {"art/logo.png": LOGO, **{f"photos/{n}.jpg": encoded(quarters((90 + n, 40)), "JPEG") for n in range(9)}}
    write(tmp_path, {**project, "party.toml": EDITION.encode()})
    made = made_by("kit", tmp_path / "party.toml", tmp_path / "output")
    project |= {"party.toml": EDITION, "output/recipe.toml": made["recipe.toml"]}
    form = site.open(zipped({f"party/{name}": content for name, content in project.items()}), "party.zip").json
    assert form["values"]["focus"] == '"3.jpg" = [0.1, 0.9]\n'
    assert printed(unzipped(kit_of(site, form, "zip"))) == printed(made)


def test_files_that_did_not_come_with_a_recipe_are_asked_for(site):
    found = errors(site.client.post("/api/samples", json=site.open(EDITION.encode()).json))
    assert found.keys() == {"images", "logo"}
    assert '"logo.png"' in found["logo"]


def test_a_recipe_for_boards_opens_as_boards(site, tmp_path):
    saved = site.post("download/recipe", command="boards", grid="3x3", keys="9")
    assert saved.headers["Content-Disposition"].endswith("recipe.toml")
    write(tmp_path, {"recipe.toml": saved.data})
    made = made_by("boards", tmp_path / "recipe.toml", tmp_path / "out")
    assert kit_of(site, site.open(saved.data).json) == made["class-pack.pdf"]


def test_a_bleed_that_was_only_worked_out_follows_the_format(site):
    assert "bleed" not in site.open(site.post("download/recipe", only="keys").data).json["values"]
    assert site.open(b"bleed = 3").json["values"]["bleed"] == "3"


def test_an_earlier_kits_recipe_leaves_its_words_out(site):
    earlier = site.post("download/recipe", only="words", pasted={"words": "\n".join(WORDS[:25])}).data
    order = {"files": {"exclude": [site.upload("recipe.toml", earlier)]}, "pasted": {"words": "\n".join(WORDS)}}
    cards = site.post("samples", only="words", fill=["animals"], **order).json["cards"]
    assert {english(card["label"]) for card in cards} == set(WORDS[25:])


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"colour = ", "not a valid edition file"),
        (b'keys = "many"', "keys cannot be"),
        (zipped({"words.txt": "cat"}), "no recipe"),
        (zipped({"a/recipe.toml": "", "b/recipe.toml": ""}), "several recipes"),
        (zipped({"recipe.toml": "seed = 1"})[:-9], "damaged"),
    ],
)
def test_a_bad_recipe_is_explained(site, data, said):
    assert said in errors(site.open(data))[None]
