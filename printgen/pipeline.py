"""Run the stages: settings → content → faces → sheets → files."""

import json
import os
from pathlib import Path
from typing import Any, NamedTuple

from printgen.art.look import Look
from printgen.base.errors import InputError
from printgen.base.notices import Notice, collected, notices_of
from printgen.content.gathering import Content, gather
from printgen.content.pictures import Progress
from printgen.outputs import writer
from printgen.outputs.job import Document, Job, Output
from printgen.parts import make_kit_parts
from printgen.pieces import Part
from printgen.publish import MANIFEST, RECIPE, check_folder, publish
from printgen.settings.edition import Edition, Resolved
from printgen.settings.files import recipe_text, with_paths
from printgen.settings.resolving import needed_parts, parts_of, resolve, wanted_parts


class Result(NamedTuple):
    """What a run wrote, and what its user should know."""

    folder: Path
    files: tuple[Path, ...]
    warnings: tuple[str, ...]
    seed: str
    edition: Edition  # with every setting resolved
    documents: tuple[Document, ...]
    steps: tuple[str, ...]  # how to print

    @property
    def sheets(self) -> int:
        """Sheets of paper needed."""
        return sum(document.sheets for document in self.documents)


class Rendered(NamedTuple):
    """A run's files, still in memory, without the recipe."""

    edition: Resolved
    output: Output
    notices: tuple[Notice, ...]


def _quietly(task: str, done: int, total: int) -> None:
    """Report no progress."""


def build(edition: Edition, progress: Progress = _quietly) -> Result:
    """Make a print-and-play kit in `edition.out`. Raise InputError, having written nothing, if that cannot be done."""
    check_folder(Path(edition.out))
    return _publish(render_kit(edition, progress), "kit")


def build_boards(edition: Edition, progress: Progress = _quietly) -> Result:
    """Make a class's boards and their keys in `edition.out`."""
    check_folder(Path(edition.out))
    return _publish(render_boards(edition, progress), "boards")


def build_calibration(edition: Edition) -> Result:
    """Make the test sheet for a duplex printer in `edition.out`."""
    from printgen.parts.calibration import calibration_sheet

    check_folder(Path(edition.out))
    if edition.sides not in ("duplex", "duplex-short"):
        cause = f"With --sides {edition.sides} there are no backs to line up."
        raise InputError(cause, "Choose duplex or duplex-short.", setting="sides")
    content = gather(resolve(edition, "kit"), (), _quietly)
    look = Look(content.edition)
    edition, output, notices = _render(content, look, [calibration_sheet(content, look)], _quietly)
    files, more = publish(Path(edition.out), output.files, whole_kit=False)
    warnings = tuple(map(str, collected(notices, more)))
    steps = (*output.steps, "Hold the sheet to the light and follow its front.")
    return Result(Path(edition.out), (*files,), warnings, "", edition, (*output.documents,), steps)


def render_kit(edition: Edition, progress: Progress = _quietly, *, abridged: bool = False) -> Rendered:
    edition = resolve(edition, "kit")
    content = gather(edition, needed_parts(edition), progress)
    look = Look(content.edition)
    parts = make_kit_parts(content, look, wanted_parts(edition), needed_parts(edition))
    rendered = _render(content, look, parts, progress, abridged)
    if edition.format in ("shop", "png") and not edition.only:
        step = "The stand and the box are not in this format. For them, add --format sheets --only stand,box."
        rendered.output.steps.append(step)
    return _with_manifest(rendered)


def render_boards(edition: Edition, progress: Progress = _quietly) -> Rendered:
    from printgen.content.boards import deal_class
    from printgen.parts.boards import board_parts

    edition = resolve(edition, "boards")
    content = deal_class(gather(edition, parts_of(edition), progress))
    look = Look(content.edition)
    rendered = _render(content, look, board_parts(content, look), progress)
    if edition.projector:
        from printgen.outputs.projector import add_projector
        from printgen.parts.boards.projector import projector_show

        add_projector(rendered.output, projector_show(content, look))
    return _with_manifest(rendered)


def _render(content: Content, look: Look, parts: list[Part], progress: Progress, abridged: bool = False) -> Rendered:
    """Write the parts in the edition's format, and collect what every stage had to say."""
    job = Job(content.edition, look, progress, abridged)
    output = writer(content.edition.format)([part for part in parts if part.pieces], job)
    of_parts = [notice for part in parts for notice in part.notices]
    notices = collected(content.notices, of_parts, look.notices(), notices_of(output.flaws), output.notices)
    return Rendered(content.edition, output, notices)


def _with_manifest(rendered: Rendered) -> Rendered:
    rendered.output.files[MANIFEST] = _manifest(rendered.edition.seed, rendered.output.parts).encode()
    return rendered


def _manifest(seed: str, parts: dict[str, Any]) -> str:
    """Write JSON with a line for each card."""
    text = json.dumps({"format": 1, "seed": seed, "parts": parts}, ensure_ascii=False)
    return text.replace('{"id": ', '\n{"id": ') + "\n"


def _publish(rendered: Rendered, command: str) -> Result:
    edition, output, notices = rendered
    folder = Path(edition.out)
    recipe = recipe_text(with_paths(edition, lambda path: _seen_from(folder, path)), command)
    # The manifest goes last, so that it never describes files that are not there yet.
    manifest = output.files.pop(MANIFEST)
    files, more = publish(
        folder, {RECIPE: recipe.encode(), **output.files, MANIFEST: manifest}, whole_kit=not edition.cards
    )
    warnings = tuple(map(str, collected(notices, more)))
    return Result(folder, (*files,), warnings, edition.seed, edition, (*output.documents,), (*output.steps,))


def _seen_from(folder: Path, path: str) -> str:
    """Make a path relative to the recipe, so that a project can be moved as a whole."""
    try:
        seen = Path(os.path.relpath(Path(path).resolve(), folder.resolve())).as_posix()
    except ValueError:  # on another Windows drive
        seen = Path(path).resolve().as_posix()
    if any("\ud800" <= character <= "\udfff" for character in seen):
        raise InputError(f"The name of {path!a} is not UTF-8, so a recipe cannot hold it.", "Rename it.")
    return seen
