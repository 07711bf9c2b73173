"""The manifest: where every card is, and by their hashes which files are as printgen wrote them."""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from printgen.base.resources import RECIPE as RECIPE

MANIFEST = "manifest.json"
_FORMAT = 1
_PDF_ID = re.compile(rb"(?<=/ID \n\[<)[0-9a-f]{32}(?=>)")


class Manifest(NamedTuple):
    seed: str = ""
    parts: Mapping[str, Any] = {}
    files: Mapping[str, str] = {}  # the SHA-256 of each
    left_over: Mapping[str, str] = {}  # likewise, of the folder's files from earlier kits
    settings: str = ""  # the fingerprint of the recipe that made all this

    def without(self, parts: Collection[str]) -> "Manifest":
        """Drop some parts, and the files that hold no other."""
        kept = {name: part for name, part in self.parts.items() if name not in parts}
        stale = {file for name in parts for file in files_of(self.parts[name])}
        stale -= {file for part in kept.values() for file in files_of(part)}
        return self._replace(parts=kept, files={name: each for name, each in self.files.items() if name not in stale})

    def updated(self, later: "Manifest") -> "Manifest":
        return later._replace(parts={**self.parts, **later.parts}, files={**self.files, **later.files})

    def text(self) -> bytes:
        """Write JSON with a line for each card, and last the hash of all that."""
        values = {"format": _FORMAT, **{name: value for name, value in self._asdict().items() if value}}
        body = json.dumps(values, ensure_ascii=False).replace('{"id": ', '\n{"id": ')
        return _with_hash(body[:-1].encode(errors="backslashreplace"))

    def made(self, name: str, data: bytes) -> bool:
        """Tell whether a file is just as printgen wrote it, so that a recipe can make it again."""
        if name == MANIFEST:
            return data == _with_hash(data.rpartition(b",\n")[0])
        return digest(data) in (self.files.get(name), self.left_over.get(name)) or (
            _PDF_ID.search(data) is not None and data == signed(data)
        )


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()


def _with_hash(body: bytes) -> bytes:
    return body + f',\n"sha256": "{digest(body)}"}}\n'.encode()


def signed(pdf: bytes) -> bytes:
    """Make a PDF's identifier the hash of the rest. A reprint or a calibration sheet is in no manifest."""
    return _PDF_ID.sub(digest(_PDF_ID.sub(b"", pdf))[:32].encode(), pdf)


def read_manifest(folder: Path) -> Manifest:
    """Read a folder's manifest. One that is missing, or is not ours, reads as empty."""
    try:
        values = json.loads((folder / MANIFEST).read_bytes())
        parts = {name: dict(part) for name, part in values["parts"].items()}
        named = {file: "" for part in parts.values() for file in files_of(part)}  # the first release had no hashes
        files, left_over = dict(values.get("files", named)), dict(values.get("left_over", {}))
        return Manifest(values["seed"], parts, files, left_over, values.get("settings", ""))
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return Manifest()


def faces_of(part: Mapping[str, Any]) -> Iterator[Any]:
    return (card[side] for card in part["cards"] for side in ("front", "back") if card[side])


def files_of(part: Mapping[str, Any]) -> set[str]:
    return {face.get("file", part["file"]) for face in faces_of(part)}
