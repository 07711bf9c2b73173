"""Run the stages: settings → content → faces → sheets → files."""

import json
import os
from pathlib import Path
from typing import Any, NamedTuple

from printgen.art.look import Look
from printgen.base.errors import InputError
from printgen.content.gathering import Content, Progress, gather
from printgen.outputs import writer
from printgen.outputs.job import Document, Job, Output
from printgen.parts import make_kit_parts
from printgen.publish import MANIFEST, RECIPE, check_folder, publish
from printgen.settings.edition import Edition
from printgen.settings.files import FORMAT, recipe_text, with_paths
from printgen.settings.resolving import parts_of, resolve, wanted_parts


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

    edition: Edition
    output: Output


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
    edition = resolve(edition, "kit")
    content = gather(edition, (), _quietly)
    look = Look(content.edition)
    output = writer("sheets")([calibration_sheet(content, look)], Job(edition, look, _quietly))
    files, warnings = publish(Path(edition.out), output.files, whole_kit=False)
    steps = (*output.steps, "Hold the sheet to the light and follow its front.")
    return Result(Path(edition.out), (*files,), (*look.warnings(), *warnings), "", edition, (*output.documents,), steps)


def render_kit(edition: Edition, progress: Progress = _quietly, *, abridged: tuple[str, ...] = ()) -> Rendered:
    edition = resolve(edition, "kit")
    every, wanted = parts_of(edition), wanted_parts(edition)
    content = gather(edition, every if "box" in wanted else wanted, progress)
    look = Look(content.edition, content.word_langs)
    parts = make_kit_parts(content, look, wanted, every)
    output = writer(edition.format)(parts, Job(content.edition, look, progress, abridged))
    if edition.format in ("shop", "png") and not edition.only:
        output.steps.append(
            "The stand and the box are not in this format. For them, add --format sheets --only stand,box."
        )
    return _finished(content, look, output)


def render_boards(edition: Edition, progress: Progress = _quietly) -> Rendered:
    from printgen.game.boards import Board, deal_boards
    from printgen.parts.boards import board_parts, deck_names

    edition = resolve(edition, "boards")
    content = gather(edition, parts_of(edition), progress)
    look = Look(content.edition, content.word_langs)
    boards: list[Board] = []
    for game, rules in content.rules.items():
        deck = deck_names(content, game)
        dealt = deal_boards(content.seed, rules, deck, edition.groups, edition.rounds, len(boards) + 1)
        unused = len(deck) - len(dealt) * rules.cells
        if unused > 0 and (edition.images if game == "pictures" else content.edition.word_list):
            content.warnings.append(
                f"{unused:,} of the {len(deck):,} are on no board. Add --rounds to use more of them."
            )
        boards += dealt
    output = writer("sheets")(board_parts(content, look, boards), Job(content.edition, look, progress))
    output.steps.append("Cut each page of board-keys.pdf in two, and give the halves to that board's spymasters only.")
    if edition.projector:
        from printgen.outputs.projector import add_projector
        from printgen.parts.boards.projector import projector_show

        add_projector(output, projector_show(content, look, boards))
    return _finished(content, look, output)


def _finished(content: Content, look: Look, output: Output) -> Rendered:
    output.warnings[:0] = [*content.warnings, *look.warnings()]
    output.files[MANIFEST] = _manifest(content.seed, output.parts).encode()
    return Rendered(content.edition, output)


def _manifest(seed: str, parts: dict[str, Any]) -> str:
    """Write JSON with a line for each card."""
    text = json.dumps({"format": FORMAT, "seed": seed, "parts": parts}, ensure_ascii=False)
    return text.replace('{"id": ', '\n{"id": ') + "\n"


def _publish(rendered: Rendered, command: str) -> Result:
    edition, output = rendered
    folder = Path(edition.out)
    recipe = recipe_text(with_paths(edition, lambda path: _seen_from(folder, path)), command)
    # The manifest goes last, so that it never describes files that are not there yet.
    manifest = output.files.pop(MANIFEST)
    files, warnings = publish(
        folder, {RECIPE: recipe.encode(), **output.files, MANIFEST: manifest}, whole_kit=not edition.cards
    )
    assert edition.seed
    return Result(
        folder, (*files,), (*output.warnings, *warnings), edition.seed, edition, (*output.documents,), (*output.steps,)
    )


def _seen_from(folder: Path, path: str) -> str:
    """Make a path relative to the recipe, so that a project can be moved as a whole."""
    try:
        seen = Path(os.path.relpath(Path(path).resolve(), folder.resolve())).as_posix()
    except ValueError:  # on another Windows drive
        seen = Path(path).resolve().as_posix()
    if any("\ud800" <= character <= "\udfff" for character in seen):
        raise InputError(f"The name of {path!a} is not UTF-8, so a recipe cannot hold it.", "Rename it.")
    return seen
