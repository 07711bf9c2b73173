"""Build site/, for any static host, and in it printgen.html, which needs no other file. `make site` runs this."""

import json
import os
import shutil
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from io import BytesIO
from itertools import accumulate
from pathlib import Path
from typing import Any

import packing
import pages
import pins
import sources
import staging
from PIL import Image
from staging import FONTS, MODULES, ROOT, Files

SITE = ROOT / "site"
WORK = ROOT / "build/site"
ONE_FILE_BYTES = 36_000_000
FIRST_VISIT_BYTES = 12_000_000
_NOT_IN_BROWSERS = ("_ssl", "msvcrt", "resource", "winreg")  # of Python's own modules
_PAGE_BYTES = 700_000  # of those, for the page's script, styles and fonts
_LARGEST_EMBEDDED_FONT = 1_000_000  # which leaves out those for Chinese, Japanese and Korean


def rehearse(files: Files) -> dict[str, Any]:
    """Make some kits with the very engine that is shipped. Return what it read, and what the page is to know."""
    folder = WORK / "rehearsal"
    folder.mkdir(exist_ok=True)
    listed = {path: [str(source), source.stat().st_size] for path, source in files.items()}
    (folder / "files.json").write_text(json.dumps(listed), encoding="utf-8")
    staging.node("rehearse.js", "run", folder / "files.json", folder)
    seen = json.loads((folder / "seen.json").read_bytes())
    excused = {*_NOT_IN_BROWSERS, *(name for names in pins.INSTALLED_ONLY.values() for name in names)}
    if unknown := [name for name in seen["unknown"] if name.split(".")[0] not in excused]:
        sys.exit(f"The browser would lack {', '.join(unknown)}. See wheels.txt and staging.py in tools/site.")
    for number, card in enumerate(seen["cards"]):
        webp = BytesIO()
        Image.open(folder / f"{number}.bmp").save(webp, "WEBP", quality=75)
        card["src"] = pages.data_url(".webp", webp.getvalue())
        del card["url"]
    return seen


def notices(packages: Path) -> bytes:
    """Join the licences of all that is shipped."""
    own = [ROOT / "LICENSE", *(ROOT / "fonts/licences").iterdir(), staging.HERE / "NOTICE.txt"]
    own += [path for pattern in ("LICEN[CS]E*", "OFL*") for path in (ROOT / "printgen/data").rglob(pattern)]
    named = {path.relative_to(ROOT).as_posix(): path for path in sorted(own)} | staging.files_in(packages / "notices")
    by_text = defaultdict(list)
    for name, path in named.items():
        by_text[path.read_bytes()].append(name.lstrip("/"))
    return b"".join(f"\n===== {', '.join(names)} =====\n\n".encode() + text for text, names in by_text.items())


def main() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    stamp = sources.digest()
    packages = staging.stage_packages(WORK)
    files = staging.files_in(packages / "tree") | staging.files_in(staging.stage_printgen(WORK / "printgen"))
    seen = rehearse(files)
    listed = packing.sort_into_packs(files, seen["firstRead"])
    bundle = pages.Bundler(WORK)
    contents = {"worker": bundle.worker().encode(), "wasm": (MODULES / "pyodide/pyodide.asm.wasm").read_bytes()}
    contents |= {name: b"".join(files[path].read_bytes() for path in paths) for name, paths in listed.items()}
    contents["index"] = packing.index_of(listed, files)
    compress = partial(packing.compressed, cache=WORK / "compressed")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        packs = dict(zip(contents, pool.map(compress, contents, contents.values()), strict=True))
    urls = {name: f"engine/{pages.hashed_name(f'{name}.bin', data)}" for name, data in packs.items()}

    start = sum(len(packs[name]) for name in packing.START)
    wanted = packing.worth_keeping(listed, seen["firstRead"])
    totals = accumulate(len(packs[name]) for name in wanted)
    later = [
        name for name, total in zip(wanted, totals, strict=True) if start + total <= FIRST_VISIT_BYTES - _PAGE_BYTES
    ]

    def baked(where: str, held: dict[str, bytes]) -> dict[str, Any]:
        return {
            "where": where,
            "packs": {name: {"url": urls[name], "size": len(data)} for name, data in held.items()},
            "startPacks": packing.START,
            "laterPacks": later,
            "description": seen["description"],
            "fileBytes": seen["fileBytes"],
            "samples": seen["cards"],
        }

    site = pages.site_files(bundle, baked("site", packs)) | {urls[name]: data for name, data in packs.items()}
    site["licences.txt"] = notices(packages)
    large = [name for name in listed if listed[name][0].startswith(FONTS) and len(packs[name]) > _LARGEST_EMBEDDED_FONT]
    held = {name: packs[name] for name in (*packing.START, *packs) if name not in large}
    index = packing.index_of({name: paths for name, paths in listed.items() if name in held}, files)
    held["index"] = compress("index", index)
    site["printgen.html"] = pages.one_file(bundle, baked("file", held), held, site["licences.txt"])
    pages.check_nothing_is_left(bundle)
    if (size := len(site["printgen.html"])) > ONE_FILE_BYTES:
        sys.exit(f"printgen.html would have {size:,} bytes, past the limit of {ONE_FILE_BYTES:,}.")

    shutil.rmtree(SITE, ignore_errors=True)
    for name, data in (site | {sources.STAMP: stamp.encode()}).items():
        (SITE / name).parent.mkdir(parents=True, exist_ok=True)
        (SITE / name).write_bytes(data)
    if left := wanted[len(later) :]:
        print(f"A first visit has no room to keep, for use offline: {', '.join(left)}.")
    print(f"site/ starts with {start / 1e6:.1f} MB of its engine. site/printgen.html has {size / 1e6:.1f} MB.")


if __name__ == "__main__":
    main()
