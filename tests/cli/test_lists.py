"""What `words show` and `words check` tell and save."""

import pytest
from click.testing import CliRunner

from printgen.base.errors import InputError
from printgen.cli.words import words


def run(*arguments):
    return CliRunner().invoke(words, list(map(str, arguments)), catch_exceptions=False)


def test_a_doubt_goes_to_standard_error_until_an_option_settles_it(tmp_path):
    (file := tmp_path / "pairs.txt").write_text("hund-dog\nkatze-cat\nmaus-mouse\n")
    shown = run("show", file)
    assert (shown.stdout.split()[0], shown.stderr[:7]) == ("hund-dog", "Doubt: ")
    assert "Doubt: " in run("check", file).stdout
    settled = run("show", file, "--separator", "-")
    assert (settled.stdout, "Doubt" in settled.stderr) == ("hund\nkatze\nmaus\n", False)


def test_out_saves_utf8_and_keeps_what_was_there(tmp_path):
    (source := tmp_path / "in.txt").write_bytes("été\n猫\n".encode())
    (out := tmp_path / "out.txt").write_text("mine")
    for _ in range(2):
        assert run("show", source, "--out", out).stdout == f"Wrote 2 words to {out}.\n"
    assert out.read_bytes() == "\ufeffété\n猫\n".encode()
    assert [file.read_text() for file in tmp_path.glob("out-*")] == ["mine"]
    with pytest.raises(InputError, match="text file"):
        run("show", source, "--out", tmp_path / "book.xlsx")
