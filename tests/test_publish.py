"""A run that fails or is cut short leaves earlier files whole, and one that succeeds loses nothing."""

import errno
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from kits import Kit

from printgen import InputError, PrintgenError, load_edition

SMALL = {"only": "keys,stand", "keys": 2}


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}


def test_the_same_run_again_replaces_its_files_and_says_nothing(tmp_path):
    Kit(tmp_path, **SMALL)
    before = contents(tmp_path)
    assert Kit(tmp_path, **SMALL).result.warnings == ()
    assert contents(tmp_path) == before
    assert len(list(tmp_path.iterdir())) == 4


def test_another_kit_keeps_the_recipe_once_and_names_leftovers(tmp_path):
    Kit(tmp_path, **SMALL)
    first = contents(tmp_path)
    warnings = Kit(tmp_path, seed="other", only="keys").warnings
    assert "recipe-kept-1.toml" in warnings
    assert "stand.pdf" in warnings
    assert (tmp_path / "recipe-kept-1.toml").read_bytes() == first["recipe.toml"]
    assert (tmp_path / "stand.pdf").read_bytes() == first["stand.pdf"]
    Kit(tmp_path, **SMALL)
    Kit(tmp_path, seed="other", only="keys")
    assert len(list(tmp_path.glob("recipe-kept-*"))) == 2


def test_what_a_person_wrote_is_never_lost(tmp_path):
    annotated = (Kit(tmp_path, **SMALL).folder / "stand.pdf").read_bytes() + b"1 0 obj (my note) endobj\n%%EOF\n"
    theirs = {"keys.pdf": b"%PDF mine", "manifest.json": b'{"name": "app"}', "stand.pdf": annotated, "notes.pdf": b"x"}
    for name, data in theirs.items():
        (tmp_path / name).write_bytes(data)
    warnings = Kit(tmp_path, **SMALL).warnings
    assert set(theirs.values()) < set(contents(tmp_path).values())
    assert "keys-kept-1.pdf" in warnings
    assert "notes.pdf" not in warnings


@pytest.mark.parametrize(
    ("victim", "failure", "message"),
    [
        ("write_bytes", OSError(errno.ENOSPC, "No space left on device"), "Free some space"),
        ("write_bytes", KeyboardInterrupt(), None),
        ("replace", "locked", "stand.pdf.*Close it"),
        ("replace", KeyboardInterrupt(), None),
    ],
    ids=["full disk", "ctrl-c while writing", "locked by a viewer", "ctrl-c while renaming"],
)
def test_a_failure_in_mid_write_changes_nothing(tmp_path, monkeypatch, victim, failure, message):
    Kit(tmp_path, **SMALL)
    before, owner, calls = contents(tmp_path), Path if victim == "write_bytes" else os, []
    real = getattr(owner, victim)

    def failing(first, second):
        calls.append(second)
        if failure == "locked" and Path(second).name == "stand.pdf":
            raise PermissionError(errno.EACCES, "Access is denied", str(first), None, str(second))
        if failure != "locked" and len(calls) == 3:
            raise failure
        return real(first, second)

    monkeypatch.setattr(owner, victim, failing)
    with pytest.raises(PrintgenError if message else KeyboardInterrupt, match=message):
        Kit(tmp_path, seed="other", **SMALL)
    assert contents(tmp_path) == before
    assert len(list(tmp_path.iterdir())) == 4


STOPPED = """
import os, signal, sys, printgen.cli
real, calls = os.replace, []
def stopping(*paths):
    calls.append(paths)
    if len(calls) in (3, 4):  # the second comes while the first is being undone
        signal.raise_signal(getattr(signal, sys.argv[2]))
    real(*paths)
os.replace = stopping
if sys.argv[3] == "command":
    sys.exit(printgen.cli.run(["kit", "--seed", "other", "--only", "keys,stand", "--keys", "2", "--out", sys.argv[1]]))
printgen.build(printgen.Edition(seed="other", only="keys,stand", keys=2, out=sys.argv[1]))
"""


@pytest.mark.parametrize("front", ["command", "python"])
@pytest.mark.parametrize("name", [name for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)])
def test_a_run_that_is_told_to_end_changes_nothing(tmp_path, name, front):
    before = contents(Kit(tmp_path, **SMALL).folder)
    usual = f"import signal; signal.signal(signal.{name}, signal.SIG_DFL)"  # even under nohup
    ended = subprocess.run([sys.executable, "-c", usual + STOPPED, tmp_path, name, front], capture_output=True)
    assert (contents(tmp_path), len(list(tmp_path.iterdir()))) == (before, 4)
    if front == "command":
        assert (ended.returncode, b"Interrupted" in ended.stderr) == (1, True)
    else:  # a program that has not handled the signal still ends by it
        assert ended.returncode == (3 if sys.platform == "win32" else -getattr(signal, name))


KILLED = """
import os, sys, printgen
real, calls = os.replace, []
def dying(*paths):
    calls.append(paths)
    if len(calls) == int(sys.argv[2]):
        os._exit(9)
    real(*paths)
os.replace = dying
printgen.build(printgen.Edition(seed="other", only="keys,stand", keys=2, paper="a4", out=sys.argv[1]))
"""


@pytest.mark.parametrize("renames", [1, 4])
def test_a_killed_run_leaves_only_whole_files_and_the_next_one_tidies_up(tmp_path, renames):
    whole = {
        data for seed in ("7", "other") for data in contents(Kit(tmp_path / seed, seed=seed, **SMALL).folder).values()
    }
    recipe = (tmp_path / "7" / "recipe.toml").read_bytes()
    assert subprocess.run([sys.executable, "-c", KILLED, tmp_path / "7", str(renames)]).returncode == 9
    assert recipe in contents(tmp_path / "7").values()
    assert set(contents(tmp_path / "7").values()) <= whole
    Kit(tmp_path / "7", **SMALL)
    assert all(file.is_file() for file in (tmp_path / "7").iterdir())


def test_runs_into_one_folder_at_once_leave_one_whole_kit_and_every_recipe(tmp_path):
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda seed: Kit(tmp_path / "shared", seed=seed, **SMALL), "abcd"))
    assert sorted(load_edition(file).seed for file in (tmp_path / "shared").glob("*.toml")) == [*"abcd"]
    last = Kit(tmp_path / "alone", seed=load_edition(tmp_path / "shared" / "recipe.toml").seed, **SMALL)
    assert contents(last.folder).items() <= contents(tmp_path / "shared").items()


def test_a_folder_that_cannot_be_written_is_a_clear_error(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="is a file, not a folder"):
        Kit(tmp_path / "file" / "kit", **SMALL)

    def refuse(path, *_, **__):
        raise PermissionError(errno.EACCES, "Permission denied", str(path))

    monkeypatch.setattr(Path, "mkdir", refuse)  # a real folder would let root in
    with pytest.raises(PrintgenError, match=r"Permission denied.*--out that you can write to"):
        Kit(tmp_path / "kit", **SMALL)
