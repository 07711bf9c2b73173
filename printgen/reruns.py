"""Join a run of some parts to the kit that is already in its folder, if it is the same kit."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from printgen.art.look import Look
from printgen.base.errors import InputError
from printgen.content.recipe import gather
from printgen.outputs.job import Output
from printgen.parts import make_kit_parts
from printgen.publish.manifest import RECIPE, Manifest, faces_of, files_of
from printgen.settings.edition import Resolved
from printgen.settings.files import load_edition
from printgen.settings.parts import PARTS, TITLE_PAGE, Form
from printgen.settings.resolving import parts_of, resolve

_FOUND = ("photos", "portraits", "pictures", "pictures_lang")  # what a record learns only from the parts that need it
_CONTENT = ("word", "definition", "reading", "picture", "image", "portrait", "scene", "motifs", "grid", "role", "set")


def whole_kit(edition: Resolved, earlier: Manifest) -> Resolved | None:
    """Return settings for this run's parts and the folder's others, if they give just the cards that are there."""
    others = [kind for name, kind in PARTS.items() if name in earlier.parts and name not in edition.only]
    if not edition.only or edition.cards or not others or earlier.seed != edition.seed:
        return None
    names = [name for name in PARTS if name in earlier.parts or name in edition.only]
    with suppress(InputError):
        games = [*edition.game, *_earlier_games(Path(edition.out))]
        both = resolve(edition.overridden(only=names, game=games, format="sheets"), "kit")
        cards = [kind for kind in others if kind.form is Form.CARDS]
        content = gather(both, cards, lambda *step: None)
        for part in make_kit_parts(content, Look(content.edition), cards, cards):
            made = (face.facts for piece in part.pieces for face in (piece.front, piece.back) if face)
            if _contents(made) != _contents(faces_of(earlier.parts[part.name])):
                return None
        settled = {name: getattr(content.edition, name) for name in ("words", "count", "picture_count")}
        found = {name: each for name in _FOUND if (each := getattr(content.edition.record, name))}
        whole = edition.but(game=both.game, only=None).settled(**settled).recording(**found)
        names = [name for name in names if edition.format == "sheets" or PARTS[name].form is not Form.NETS]
        return whole if [kind.name for kind in parts_of(whole)] == names else whole.but(only=names)
    return None


def _earlier_games(folder: Path) -> Iterable[str]:
    try:
        return load_edition(folder / RECIPE).game
    except InputError:
        return ()


def _contents(faces: Iterable[Mapping[str, Any]]) -> set[str]:
    """Tell what faces show, whatever their order and their paper. A patterned back shows nothing."""
    shown = ({name: face[name] for name in _CONTENT if name in face} for face in faces)
    return {json.dumps(each) for each in shown if each}


def beside_merged_kit(output: Output, edition: Resolved) -> None:
    """Name a merged file after its parts, for the folder's own kit.pdf holds the others and the cover."""
    from printgen.outputs.sheets.front_matter import PICTURE

    new = f"kit-{'-'.join(edition.only)}"

    def renamed(name: str) -> str:
        return name.replace("kit", new) if name.startswith("kit") else name

    output.parts.pop(TITLE_PAGE.name, None)
    output.files = {renamed(name): data for name, data in output.files.items() if name != PICTURE}
    output.documents = [each._replace(name=renamed(each.name)) for each in output.documents if each.name != PICTURE]
    for part in output.parts.values():
        for holder in (part, *faces_of(part)):
            if "file" in holder:
                holder["file"] = renamed(holder["file"])


def joined(earlier: Manifest, manifest: Manifest) -> Manifest:
    """Add to a run's manifest the parts that it left alone, with their files."""
    kept = {name: part for name, part in earlier.parts.items() if name not in manifest.parts}
    stale = {file for name, part in earlier.parts.items() if name not in kept for file in files_of(part)}
    stale -= {file for part in kept.values() for file in files_of(part)}
    files = {name: digest for name, digest in earlier.files.items() if name not in stale}
    return Manifest(manifest.seed, {**earlier.parts, **manifest.parts}, {**files, **manifest.files})
