"""The engine in the browser is the command line's. These run in the one file, with no network."""

import io
import json
import re
from functools import partial

import pytest
from document_samples import document, docx, xlsx, xlsx_rows
from hosting import ROOT, ask, download, form_of, upload
from picture_samples import encoded, scenery
from PIL import Image, ImageChops
from serving import WORDS, pdf_words, unzipped

from printgen.cli import run
from printgen.web.downloads import INSTRUCTIONS  # which the command prints instead

SCRIPTS = ["Donaudampfschifffahrtsgesellschaft", "достопримечательность", "θάλασσα", "مدرسة", "ספר", "किताब", "ช้าง"]
MANY = "\n".join([*SCRIPTS, *WORDS])


def printed(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def again(kit, command, folder):
    """Give the browser's recipe to the command line."""
    (folder / "recipe.toml").write_bytes(kit["recipe.toml"])
    assert run([command, str(folder / "recipe.toml"), "--out", str(folder / "out")]) == 0
    return printed(folder / "out")


def differing(one, other):
    assert one.keys() - {INSTRUCTIONS} == other.keys()
    assert any(name.endswith(".pdf") for name in one)
    webp = re.compile(rb"data:image/webp;base64,[^\"]+")  # which each encoder packs in its own way
    names = [name for name in other if not name.endswith((".toml", ".json"))]
    return [name for name in names if webp.sub(b"", one[name]) != webp.sub(b"", other[name])]


def test_the_default_kit_has_the_command_lines_bytes(engine, tmp_path):
    assert run(["kit", "--seed", "7", "--paper", "a4", "--out", str(tmp_path)]) == 0
    assert differing(unzipped(download(engine, form_of())), printed(tmp_path)) == []


@pytest.mark.parametrize(
    "form",
    [
        form_of(pasted={"words": MANY}, lang="de", game=["duet"], theme="elegant", title="Größe", keys="4"),
        form_of(words=["illustrated"], lang="sw", count="25", only=["words"], format="shop"),
        form_of(topic=["pirates"], count="25", only=["words", "box"], red_colour="tomato"),
    ],
    ids=["scripts", "illustrated", "topic"],
)
def test_so_has_what_its_recipe_gives_there(engine, tmp_path, form):
    kit = unzipped(download(engine, form))
    assert differing(kit, again(kit, form["command"], tmp_path)) == []


def test_so_have_a_class_pack_and_its_projector(engine, tmp_path):
    form = form_of("boards", {"words": MANY}, groups="2", projector=True, game=["classic", "duet"])
    parts = unzipped(download(engine, form))
    ours = {"class-pack.pdf": download(engine, form, "kit"), "projector.html": parts["projector.html"]}
    theirs = again(parts, "boards", tmp_path)
    assert differing(ours, {name: theirs[name] for name in ours}) == []


def test_a_released_recipe_opens_and_gives_the_same_bytes(engine, tmp_path):
    recipe = (ROOT / "tests/fixtures/recipe-format-1.toml").read_text(encoding="utf-8")
    form = engine.evaluate("text => printgen.openRecipe(new File([text], 'recipe.toml'))", recipe)
    assert differing(unzipped(download(engine, form)), again({"recipe.toml": recipe.encode()}, "kit", tmp_path)) == []


def test_images_have_the_same_pixels(engine, tmp_path):
    kit = unzipped(download(engine, form_of(format="png", only=["keys"], keys="2")))
    theirs = again(kit, "kit", tmp_path)
    names = [name for name in theirs if name.endswith(".png")]
    assert names and kit.keys() - {INSTRUCTIONS} == theirs.keys()
    for name in names:
        one, other = (Image.open(io.BytesIO(files[name])) for files in (kit, theirs))
        assert (one.size, one.info) == (other.size, other.info)
        assert ImageChops.difference(one, other).convert("L").getextrema()[1] < 16


FILES = {
    "a.xlsx": lambda words: xlsx({"A": xlsx_rows([[word] for word in words])}),
    "a.docx": lambda words: docx("".join(f"<w:p><w:r><w:t>{word}</w:t></w:r></w:p>" for word in words)),
    **{f"a.{kind}": partial(document, kind) for kind in ("odt", "rtf", "html", "pdf")},
    "a.yaml": lambda words: "".join(f"- {word}\n" for word in words).encode(),
    "a.json": lambda words: json.dumps(words).encode(),
    "a.csv": lambda words: "".join(f"{word};x\r\n" for word in words).encode("utf-16"),
    "a.txt": lambda words: "\r\n".join(words).encode("cp1252"),
}


@pytest.mark.parametrize("name", FILES)
def test_each_reader_runs(engine, name):
    words = ["café", *WORDS]
    form = form_of(only=["words"], lang="fr", files={"words": [upload(engine, name, FILES[name](words))]})
    manifest = unzipped(download(engine, form))["manifest.json"].decode()
    assert set(re.findall(r'"word": "([^"]+)"', manifest)) == set(words)


def test_photos_reach_the_cards_the_projector_and_the_recipe_but_their_metadata_only_the_last(engine):
    photos = {f"trip/{n}.jpg": encoded(scenery(n, (90, 60)), "JPEG", comment="secret") for n in range(20)}
    files = {"images": [upload(engine, name, data) for name, data in photos.items()]}
    pdf = unzipped(download(engine, form_of(only=["pictures"], files=files)))["pictures.pdf"]
    assert pdf.count(b"/DCTDecode") == 20 and b"secret" not in pdf
    boards = unzipped(download(engine, form_of("boards", game=["pictures"], groups="1", projector=True, files=files)))
    assert len(set(re.findall(rb"data:image/webp;base64,UklGR[^\"]+", boards["projector.html"]))) >= 20
    recipe = download(engine, form_of(only=["pictures"], files=files), "recipe")
    assert set(photos.values()) <= set(unzipped(recipe).values())
    form = engine.evaluate("bytes => printgen.openRecipe(new File([new Uint8Array(bytes)], 'a.zip'))", list(recipe))
    assert unzipped(download(engine, form))["pictures.pdf"] == pdf


@pytest.mark.parametrize("lang", ["zh", "ja", "ko"])
def test_the_one_file_has_the_common_chinese_japanese_and_korean_characters(engine, lang):
    word = {"zh": "图书馆", "ja": "図書館", "ko": "도서관"}[lang]
    form = form_of(pasted={"words": "\n".join([*WORDS, word])}, only=["words"], lang=lang)
    assert word in pdf_words(unzipped(download(engine, form))["words.pdf"])


def test_the_one_file_asks_for_a_font_that_it_lacks_and_takes_one(engine):
    form = form_of(pasted={"words": "\n".join([*WORDS, "蠍"])}, only=["words"])
    assert "font" in str(ask(engine, "outline", form)["errors"][0]["remedy"])
    font = next((ROOT / "tools/site/node_modules/@expo-google-fonts/noto-sans-jp/700Bold").glob("*.ttf"))
    form["files"] = {"font": [upload(engine, "mine.ttf", font.read_bytes())]}
    assert ask(engine, "outline", form)["sheets"]
