"""What the first release stored and offered still works. The fixtures are its own output: never edit them."""

import inspect
import json
from pathlib import Path

import pytest
from kits import Kit

import printgen
from printgen.cli import printgen as command_line
from printgen.content.mixing import mix_words
from printgen.settings.edition import SETTINGS
from printgen.web.app import create_app

RELEASE = Path(__file__).parent / "fixtures" / "release-1"
INTERFACE = json.loads((RELEASE / "interface.json").read_text())
FACTS = ("word", "words", "grid", "grid_b", "starts", "side", "scene", "motifs", "pictures", "code", "role")
BUILDS = {"kit": printgen.build, "boards": printgen.build_boards}


def printed(manifest):
    parts = json.loads(manifest.read_text(encoding="utf-8"))["parts"]
    faces = {
        name: [(card["id"], card[side]) for card in part["cards"] for side in ("front", "back") if card[side]]
        for name, part in parts.items()
    }
    shown = {
        name: {(id, json.dumps([face.get(fact) for fact in FACTS])) for id, face in each}
        for name, each in faces.items()
    }
    return shown | ({"box": "as its paper allows"} if "box" in shown else {})


@pytest.mark.parametrize("command", BUILDS)
def test_a_recipe_gives_its_words_keys_boards_and_scenes_and_no_new_part(tmp_path, command):
    recipe = RELEASE / f"{command}-recipe.toml"
    for folder in (tmp_path / "once", tmp_path / "from-the-new-recipe"):
        BUILDS[command](printgen.load_edition(recipe).overridden(out=folder))
        assert printed(folder / "manifest.json") == printed(RELEASE / f"{command}-manifest.json")
        recipe = folder / "recipe.toml"


@pytest.mark.parametrize("command", BUILDS)
def test_its_recipe_and_its_manifest_exclude_the_same_words(command):
    def left(**settings):
        return mix_words(printgen.Edition(seed="1", words=["en", "en-easy"], **settings), whole_lists=True).words

    by_recipe = left(exclude=RELEASE / f"{command}-recipe.toml")
    assert by_recipe == left(exclude=RELEASE / f"{command}-manifest.json")
    assert 48 <= len(left()) - len(by_recipe) <= 50


def test_python_names_arguments_and_defaults(tmp_path):
    for name, arguments in INTERFACE["names"].items():
        found = getattr(printgen, name)
        assert not arguments or [*inspect.signature(found).parameters][: len(arguments)] == arguments
    result = Kit(tmp_path, only="stand").result
    assert [[*result._fields], [*result.documents[0]._fields]] == [INTERFACE["result"], INTERFACE["document"]]
    assert isinstance(result.edition, printgen.Edition)
    assert (
        json.loads(json.dumps({name: SETTINGS[name].default for name in INTERFACE["defaults"]}))
        == INTERFACE["defaults"]
    )
    for name, choices in INTERFACE["choices"].items():
        assert all(getattr(printgen.Edition(**{name: choice}), name) in (choice, (choice,)) for choice in choices)


@pytest.mark.parametrize("name", INTERFACE["options"])
def test_commands_keep_their_options(name):
    command = command_line
    for word in name.split():
        command = command.commands[word]
    assert {*INTERFACE["options"][name]} <= {
        flag for each in command.params for flag in (*each.opts, *each.secondary_opts)
    }


def test_routes_answer_as_they_did(tmp_path):
    client = create_app(tmp_path, 80).test_client()
    form = {"command": "kit", "values": {"seed": "7", "only": ["keys"], "keys": "1"}, "pasted": {"words": "cat\ndog"}}
    answers = {
        stage: client.post(f"/api/{stage}", json=form).json for stage in ("words", "samples", "outline", "sheets")
    }
    assert answers["words"][0].keys() >= {"name", "how", "count", "words", "notes", "findings", "columns", "sheets"}
    assert answers["samples"].keys() >= {"cards", "pieces", "games"}
    for answer in (answers["outline"], answers["sheets"]):
        assert answer.keys() >= {"seed", "games", "paper", "names", "sheets", "documents", "steps", "warnings"}
        assert client.get(answer["documents"][0]["pages"][0]["url"]).data.startswith(b"BM")
    assert client.post("/api/download/part?name=keys.pdf", json=form).data.startswith(b"%PDF")
    assert client.post("/api/download/kit", json=form).data.startswith(b"PK")
    assert b"seed = " in client.post("/api/download/recipe", json=form).data
    assert client.put("/api/recipe", data=(RELEASE / "boards-recipe.toml").read_bytes()).json["command"] == "boards"
    assert client.get(f"/api/uploads/{client.put('/api/uploads', data=b'x').json['id']}").data == b"x"
    assert client.post("/api/samples", json={"values": {"keys": "x"}}).json["errors"][0]["setting"] == "keys"
    for path in ("/", "/static/main.js", "/fonts/Barlow-Regular.ttf", "/api/form"):
        assert client.get(path).status_code == 200
