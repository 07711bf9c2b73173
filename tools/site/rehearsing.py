"""Take the snapshot that Python starts from, and learn from rehearsals which files each kind of visit reads."""

import json
import os
import re
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

import pins
from staging import PACKAGES, ROOT, Files, node

from printgen.web import catalogues

# The libraries that the snapshot uses, by the names of their packs.
COMPILED = {
    "harfbuzz": f"{PACKAGES}/uharfbuzz/_harfbuzz.abi3.so",
    "pdfium": f"{PACKAGES}/pypdfium2_raw/libpdfium.so",
}

_NOT_IN_BROWSERS = ("_ssl", "msvcrt", "resource", "winreg")  # of Python's own modules


class Rehearsal(NamedTuple):
    files: Files  # those that are still needed beside the snapshot
    imported: list[str]  # the modules' files that are in it
    layout: dict[str, Any]  # see worker/python.js
    first_read: dict[str, str]  # by path, the stage of an English visit: start, usual, box, boards, themes or imported
    by_language: dict[str, list[str]]  # the paths that a visit in each other language read
    seen: dict[str, Any]  # what the page is to know


def rehearse(files: Files, folder: Path) -> Rehearsal:
    """Leave in `folder` snapshot.bin, and the first sample cards as 0.bmp, 1.bmp and so on."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    compiled = {path: str(files[path]) for path in COMPILED.values()}

    def offer(name: str, files: Files) -> None:
        listed = {path: [str(source), source.stat().st_size] for path, source in files.items()}
        (folder / name).write_text(json.dumps({"files": listed, "compiled": compiled}), encoding="utf-8")

    def run(command: str, *arguments: str) -> Any:
        return json.loads(node("rehearse.js", command, folder, *arguments))

    # These are loaded before Python starts. Given the real files, it would keep a second copy of each in its memory.
    (folder / "empty").touch()
    offer("before.json", files | dict.fromkeys(compiled, folder / "empty"))
    snapshot = run("snapshot")
    gone = {*snapshot["imported"], *compiled}
    offer("after.json", files := {path: source for path, source in files.items() if path not in gone})
    codes, cores = _languages(), os.cpu_count() or 1
    with ThreadPoolExecutor(cores) as pool:
        english = pool.submit(run, "run")
        shares = pool.map(lambda start: run("languages", *codes[start::cores]), range(cores))
    seen, by_language = english.result(), {code: paths for share in shares for code, paths in share.items()}

    excused = {*_NOT_IN_BROWSERS, *(name for names in pins.INSTALLED_ONLY.values() for name in names)}
    if unknown := [name for name in seen["unknown"] if name.split(".")[0] not in excused]:
        sys.exit(f"The browser would lack {', '.join(unknown)}. See wheels.txt and staging.py in tools/site.")
    # What the snapshot has cached, Python may read again at any time.
    first_read = seen["firstRead"]
    first_read |= {path: "usual" for path in snapshot["read"] if path in files and first_read.get(path) != "start"}
    return Rehearsal(files, snapshot["imported"], snapshot["layout"], first_read, by_language, seen)


def _languages() -> list[str]:
    """Name the languages of the page and of the sheets, but for English."""
    sheets = (path.stem for path in (ROOT / "printgen/data/text").iterdir())
    codes = {code.lower().replace("_", "-") for code in (*sheets, *catalogues.po_files())}
    return sorted(code for code in codes - {"en"} if re.fullmatch(r"[a-z]{2,3}(-\w+)?", code))
