import os
import sys

import pytest
from picture_samples import claiming, encoded, quarters

from printgen.base import limits
from printgen.base.errors import InputError
from printgen.inputs.photos.finding import files_under, find_photos

PNG = encoded(quarters(), "PNG")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs links, pipes and arbitrary file names")


def find(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    photos, warnings = find_photos(folder)
    return [photo.name for photo in photos], [*map(str, warnings)]


def test_pictures_are_known_by_content_in_subfolders_and_sorted(tmp_path):
    files = {"z.txt": PNG, "trip/day 1/b": PNG, "a.jpg": PNG, "e\u0301te\u0301.png": PNG}
    assert find(tmp_path, files) == (["a.jpg", "trip/day 1/b", "z.txt", "été.png"], [])


def test_the_output_folder_and_earlier_kits_are_not_taken_for_photos(tmp_path):
    files = dict.fromkeys(["a.png", "logo.png", "new/b.png", "old/words/c.png", "app/icon.png"], PNG)
    files |= {"old/manifest.json": b'{"format": 1, "seed": "7", "parts": {}}', "app/manifest.json": b'{"name": "a"}'}
    find(tmp_path, files)
    photos, warnings = find_photos(tmp_path, leave_out=[tmp_path / "old/../new", tmp_path / "logo.png", tmp_path])
    assert [photo.name for photo in photos] == ["a.png", "app/icon.png"]
    assert [*map(str, warnings[1:])] == ["Took no pictures from old/, where printgen has put a kit."]
    listed = dict(files_under(tmp_path, [tmp_path / "new"]))
    assert listed == {name: tmp_path / name for name in ("a.png", "logo.png", "app/icon.png", "app/manifest.json")}


def test_litter_is_passed_over_in_silence(tmp_path):
    litter = [".DS_Store", "._a.png", "x/Thumbs.db", "Desktop.ini", "__MACOSX/a.png", "@eaDir/a.png/THUMB.jpg"]
    assert find(tmp_path, dict.fromkeys([*litter, "a.png"], PNG)) == (["a.png"], [])


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("notes.jpg", b"BMX bikes, and other things to bring", "not a JPEG"),
        ("clip.mov", b"\0\0\0\x14ftypqt  \0\0\0\0qt  ", "not a JPEG"),
        ("nothing.png", b"", "empty"),
        ("cut.png", PNG[:20], "damaged"),
        (".trashed-1.png", PNG, "hidden"),
        ("shot.dng", encoded(quarters(), "TIFF", tiffinfo={254: 1}), "camera raw"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_other_file_is_named_with_its_reason(tmp_path, name, data, reason):
    names, [warning] = find(tmp_path, {name: data})
    assert names == []
    assert name in warning
    assert reason in warning


def test_heic_without_the_extra_gives_the_install_command(tmp_path, monkeypatch):
    heic = encoded(quarters(), "HEIF")
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    _, [warning] = find(tmp_path, {"a.heic": heic, "b.jpg": heic})
    assert 'pip install ".[heic]"' in warning
    assert "a.heic, b.jpg" in warning


@linux_only
def test_loops_pipes_and_dead_links_do_no_harm(tmp_path):
    folder = tmp_path / "photos"
    (folder / "real").mkdir(parents=True)
    (tmp_path / "private.png").write_bytes(PNG)
    for name, target in {"loop": ".", "up": "..", "twin": "real", "dead": "gone", "self": "self"}.items():
        (folder / name).symlink_to(target)
    os.mkfifo(folder / "pipe")
    names, warnings = find(folder, {"real/a.png": PNG})
    assert names == ["real/a.png"]
    assert sorted(warning.rpartition(": ")[2] for warning in warnings) == ["dead.", "pipe.", "self."]


@linux_only
def test_odd_names_are_printable_and_distinct(tmp_path):
    names, _ = find(tmp_path, dict.fromkeys(["caf\udce9", "caf\udce8", "é", "e\u0301", "a\nb"], PNG))
    assert len(set(names)) == 5
    assert all(name.isprintable() for name in names)


@pytest.mark.parametrize(("name", "cause"), [("missing", "no folder"), ("a.zip", "is a file")])
def test_anything_but_a_folder_is_refused(tmp_path, name, cause):
    (tmp_path / "a.zip").touch()
    with pytest.raises(InputError, match=cause) as caught:
        find_photos(tmp_path / name)
    assert caught.value.setting == "images"


def test_one_picture_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PICTURES", 3)
    assert find(tmp_path, dict.fromkeys("abc", PNG))[0] == ["a", "b", "c"]
    with pytest.raises(InputError, match="limit of 3 pictures"):
        find(tmp_path, {"d": PNG})


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("side", [10_001, 16_000])
@pytest.mark.parametrize("kind", ["PNG", "GIF", "BMP", "TIFF", "WEBP"])
def test_a_small_file_that_unpacks_to_a_huge_picture_is_refused(tmp_path, kind, side):
    with pytest.raises(InputError, match=r'"bomb".*100 megapixels'):
        find(tmp_path, {"bomb": claiming(kind, side, side)})


@pytest.mark.filterwarnings("error")
def test_the_pixel_limits_are_exact(tmp_path):
    largest = {"a": claiming("JPEG", 25_000, 10_000), "b": claiming("PNG", 10_000, 10_000)}
    assert find(tmp_path, largest) == (["a", "b"], [])
    with pytest.raises(InputError, match="250 megapixels"):
        find(tmp_path, {"c": claiming("JPEG", 25_001, 10_000)})
