"""Run the stages: settings → content → faces → sheets → files."""

import os
from pathlib import Path
from typing import NamedTuple

from printgen.art.look import Look
from printgen.base.errors import InputError
from printgen.base.notices import Notice, collected, notices_of
from printgen.content.pictures import Progress
from printgen.content.recipe import Recipe, gather
from printgen.content.sources import files_of
from printgen.outputs import writer
from printgen.outputs.job import Document, Job, Output
from printgen.parts import make_kit_parts
from printgen.pieces import Part
from printgen.publish import check_folder, kept_name, publish
from printgen.publish.manifest import MANIFEST, RECIPE, Manifest, digest, read_manifest, signed
from printgen.settings.edition import Edition, Resolved
from printgen.settings.files import paths_of, recipe_text, with_paths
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
    return _publish(_kit(edition, progress), edition)


def build_boards(edition: Edition, progress: Progress = _quietly) -> Result:
    """Make a class's boards and their keys in `edition.out`."""
    check_folder(Path(edition.out))
    return _publish(_boards(edition, progress), edition)


def build_calibration(edition: Edition) -> Result:
    """Make the test sheet for a duplex printer in `edition.out`."""
    folder = Path(edition.out)
    check_folder(folder)
    edition, output, notices = render_calibration(edition)
    files, more = publish(folder, output.files, whole_kit=False)
    warnings = tuple(map(str, collected(notices, more)))
    return Result(folder, (*files,), warnings, "", edition, (*output.documents,), (*output.steps,))


def render_calibration(edition: Edition) -> Rendered:
    from printgen.parts.calibration import calibration_sheet

    if edition.sides not in ("duplex", "duplex-short"):
        cause = f"With --sides {edition.sides} there are no backs to line up."
        raise InputError(cause, "Choose duplex or duplex-short.", setting="sides")
    content = gather(resolve(edition, "kit"), (), _quietly)
    look = Look(content.edition)
    rendered = _render(content, look, [calibration_sheet(content, look)], _quietly, "sheets")
    rendered.output.files = _signed(rendered.output.files)
    rendered.output.steps.append("Hold the sheet to the light and follow its front.")
    return rendered


def render_kit(edition: Edition, progress: Progress = _quietly, *, abridged: bool = False) -> Rendered:
    """Make a kit in memory, with the manifest that it would have in an empty folder."""
    return _with_manifest(_kit(edition, progress, abridged))


def render_boards(edition: Edition, progress: Progress = _quietly) -> Rendered:
    return _with_manifest(_boards(edition, progress))


def _kit(edition: Edition, progress: Progress, abridged: bool = False) -> Rendered:
    edition = resolve(edition, "kit")
    content = gather(edition, needed_parts(edition), progress)
    look = Look(content.edition)
    parts = make_kit_parts(content, look, wanted_parts(edition), needed_parts(edition))
    rendered = _render(content, look, parts, progress, edition.format, abridged)
    if edition.format in ("shop", "png") and not edition.only:
        step = "The stand and the box are not in this format. For them, add --format sheets --only stand,box."
        rendered.output.steps.append(step)
    if edition.cards:
        rendered.output.files = _signed(rendered.output.files)
    return rendered


def _boards(edition: Edition, progress: Progress) -> Rendered:
    from printgen.content.boards import deal_class
    from printgen.parts.boards import board_parts

    edition = resolve(edition, "boards")
    content = deal_class(gather(edition, parts_of(edition), progress))
    look = Look(content.edition)
    rendered = _render(content, look, board_parts(content, look), progress, "class-pack" if edition.merge else "sheets")
    if edition.projector:
        from printgen.outputs.projector import add_projector
        from printgen.parts.boards.projector import projector_show

        add_projector(rendered.output, projector_show(content, look), progress)
    return rendered


def _render(
    content: Recipe, look: Look, parts: list[Part], progress: Progress, format: str, abridged: bool = False
) -> Rendered:
    """Write the parts in a format, and collect what every stage had to say."""
    output = writer(format)([part for part in parts if part.pieces], Job(content.edition, look, progress, abridged))
    of_parts = [notice for part in parts for notice in part.notices]
    notices = collected(content.notices, of_parts, look.notices(), notices_of(output.flaws), output.notices)
    return Rendered(content.edition, output, notices)


def _with_manifest(rendered: Rendered) -> Rendered:
    edition, output, _ = rendered
    output.files[MANIFEST] = _manifest(edition, output).text()
    return rendered


def _signed(files: dict[str, bytes]) -> dict[str, bytes]:
    return {name: signed(data) if name.endswith(".pdf") else data for name, data in files.items()}


def _manifest(edition: Resolved, output: Output) -> Manifest:
    return Manifest(edition.seed, output.parts, {name: digest(data) for name, data in output.files.items()})


def _publish(rendered: Rendered, given: Edition) -> Result:
    edition, output, notices = rendered
    folder, command = Path(edition.out), edition.record.command
    recorded, manifest = edition, None
    if edition.only and (earlier := read_manifest(folder)).seed == edition.seed:
        from printgen import reruns

        if whole := reruns.whole_kit(edition, earlier):
            if edition.merge and any(name.startswith("kit") for name in earlier.files):
                reruns.beside_merged_kit(output, edition)
            recorded, manifest = whole, reruns.joined(earlier, _manifest(edition, output))
    inputs = [Path(path) for path in (*paths_of(given).values(), *files_of(given)) if os.path.isfile(path)]
    recipe = recipe_text(with_paths(recorded, lambda path: _seen_from(folder, _spared(path, folder, output))), command)
    files = {RECIPE: recipe.encode(), **output.files}
    manifest = manifest or _manifest(edition, output)
    written, more = publish(folder, files, manifest, whole_kit=not edition.cards, inputs=inputs)
    warnings = tuple(map(str, collected(notices, more)))
    return Result(folder, (*written,), warnings, edition.seed, edition, (*output.documents,), (*output.steps,))


def _spared(path: str, folder: Path, output: Output) -> str:
    """If this run replaces a file that it was made from, such as a card used as the logo, name the kept copy."""
    file = Path(path).resolve()
    name = file.relative_to(folder.resolve()).as_posix() if file.is_relative_to(folder.resolve()) else ""
    if name in output.files and (data := file.read_bytes()) != output.files[name]:
        return str(kept_name(file, data))
    return path


def _seen_from(folder: Path, path: str) -> str:
    """Make a path relative to the recipe, so that a project can be moved as a whole."""
    try:
        seen = Path(os.path.relpath(Path(path).resolve(), folder.resolve())).as_posix()
    except ValueError:  # on another Windows drive
        seen = Path(path).resolve().as_posix()
    if any("\ud800" <= character <= "\udfff" for character in seen):
        raise InputError(f"The name of {path!a} is not UTF-8, so a recipe cannot hold it.", "Rename it.")
    return seen
