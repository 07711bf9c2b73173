"""Sort the browser's files into packs, by when a rehearsal first read them, and compress the packs.

A pack is its files end to end. Those in START are fetched at once, and those that most kits need just after. The
others wait until Python opens one of their files.
"""

import gzip
import hashlib
import json
import lzma
import posixpath
from collections import Counter, defaultdict
from functools import partial
from pathlib import Path

from staging import FONTS, LIBRARY, PACKAGES, Files, node

START = ("worker", "wasm", "index", "python", "libraries", "printgen")  # in the order in which they are needed

_OWN = f"{PACKAGES}/printgen/"
_SMALL_FOLDER_BYTES = 250_000  # of data that the rehearsal left unread; this little is simply "usual"
_PACK_BYTES = 300_000  # before compression, unless one file is larger
_LARGE_BYTES = 150_000  # such a font or table comes alone, so that nothing small waits for it
_CODE = (".pyc", ".so")


def sort_into_packs(files: Files, first_read: dict[str, str]) -> dict[str, list[str]]:
    packs = defaultdict(list)
    sizes = {path: source.stat().st_size for path, source in files.items()}
    unread: Counter[str] = Counter()
    for path in files.keys() - first_read.keys():
        unread[posixpath.dirname(path)] += sizes[path]
    started = {_package(path) for path, stage in first_read.items() if stage == "start"}
    waiting = defaultdict(list)
    for path in sorted(files):
        stage, package = first_read.get(path), _package(path)
        if stage == "python":
            packs["python"].append(path)
        elif stage == "start" and path.startswith(_OWN):
            packs["printgen"].append(path)
        elif stage == "start":
            packs["libraries"].append(path)
        elif package == "chardet":  # with its models, since any text that a user brings needs them all
            packs[package].append(path)
        elif stage and not path.endswith(_CODE) and sizes[path] > _LARGE_BYTES:
            packs[_named_after(path)].append(path)
        elif package and package not in started and stage in (None, "imported") and path.endswith(_CODE):
            # Whole, because a compiled library is loaded without Python opening it.
            packs[package].append(path)
        elif stage or (path.startswith(_OWN) and path.endswith(_CODE)) or path.startswith(f"{LIBRARY}/encodings/"):
            packs["usual"].append(path)
        elif path.endswith(_CODE):
            packs["spare"].append(path)
        elif not path.startswith(FONTS) and unread[posixpath.dirname(path)] <= _SMALL_FOLDER_BYTES:
            packs["usual"].append(path)
        else:
            waiting[posixpath.dirname(path)].append(path)
    for paths in waiting.values():
        name, held = "", 0
        for path in paths:
            if not name or held + sizes[path] > _PACK_BYTES:
                name, held = _named_after(path), 0
                assert name not in packs, name
            packs[name].append(path)
            held += sizes[path]
    return dict(packs)


def _named_after(path: str) -> str:
    return "-".join(path.split("/")[-2:]).replace(".", "-")


def _package(path: str) -> str | None:
    return path.removeprefix(f"{PACKAGES}/").split("/")[0] if path.startswith(PACKAGES) else None


def index_of(packs: dict[str, list[str]], files: Files) -> bytes:
    listed = {name: [[path, files[path].stat().st_size] for path in paths] for name, paths in packs.items()}
    return json.dumps(listed, separators=(",", ":")).encode()


def worth_keeping(packs: dict[str, list[str]], first_read: dict[str, str]) -> list[str]:
    """Name the packs to fetch after the start, for a visit without a network. The most wanted come first."""
    stages = {name: {first_read.get(path) for path in paths} for name, paths in packs.items() if name not in START}
    wanted = (name for stage in ("usual", "themes") for name in stages if stage in stages[name])
    return [*dict.fromkeys(["usual", *wanted])]


def compressed(name: str, data: bytes, cache: Path) -> bytes:
    """The browser itself unpacks only gzip. Python unpacks Zstandard as fast, and the still smaller xz more slowly."""
    kind = "xz" if name not in START else "zs" if name in ("libraries", "printgen") else "gz"
    kept = cache / f"{name}-{hashlib.sha256(data).hexdigest()[:16]}.{kind}"
    if not kept.exists():  # compressing them all takes a minute
        cache.mkdir(exist_ok=True)
        for old in cache.glob(f"{name}-{'?' * 16}.??"):
            old.unlink()
        new = cache / f"{name}.new"
        new.write_bytes({"gz": partial(gzip.compress, mtime=0), "xz": lzma.compress, "zs": bytes}[kind](data))
        if kind == "zs":  # which Python has only from 3.14
            node("rehearse.js", "compress", new)
        new.replace(kept)
    return kept.read_bytes()
