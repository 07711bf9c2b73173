"""What the page's buttons save: a part, some cards, the whole kit or the recipe."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from typing import IO, NamedTuple

from printgen.base.errors import InputError
from printgen.base.messages import msg
from printgen.content.recipe import Recipe
from printgen.outputs.job import Output
from printgen.pipeline import manifest_of, render, render_calibration
from printgen.publish import MANIFEST, RECIPE
from printgen.settings.edition import SETTINGS, Edition, Resolved
from printgen.web.previews import proofs
from printgen.web.previews.listing import downloads_of
from printgen.web.progress import report
from printgen.web.recipes import Contents, content_of, recipe_files, write_zip
from printgen.web.submissions import Submission
from printgen.web.workspace import Workspace

TEST_SHEET = "calibration.pdf"


class Download(NamedTuple):
    """One file, or, if the name ends in .zip, the files to put in it."""

    name: str
    contents: Contents

    def write(self, file: IO[bytes]) -> None:
        if self.name.endswith(".zip"):
            write_zip(self.contents, file)
        else:
            file.write(content_of(self.contents[self.name]))


def calibration_download(submission: Submission) -> Download:
    return Download(TEST_SHEET, render_calibration(submission.edition)[1].files)


def recipe_download(recipe: Recipe, submission: Submission) -> Download:
    files = recipe_files(recipe, submission)
    return Download(RECIPE if len(files) == 1 else f"{_stem(recipe.edition)}-recipe.zip", files)


def kit_download(space: Workspace, recipe: Recipe, submission: Submission) -> Download:
    """Give what the command line would write. It may go to a shop, so the originals of photos stay out."""
    output, what = _made(space, recipe, submission), "reprint" if recipe.edition.cards else recipe.command
    records = {MANIFEST: manifest_of(recipe, output).text(), RECIPE: recipe_files(recipe, submission)[RECIPE]}
    return Download(f"{_stem(recipe.edition)}-{what}.zip", {**output.files, **records})


def picked_download(recipe: Recipe, ids: Sequence[str]) -> Download:
    """Give cards that the page has shown: one file as it is, and several as a zip."""
    if not ids or recipe.edition.cards or recipe.boards:
        raise InputError(msg("The question cannot be read."), msg("Reload the page."))
    if (edition := recipe.edition).format not in SETTINGS["cards"].formats:
        on_paper = {**vars(edition), "format": "sheets", "bleed": 0.0}
        recipe = replace(recipe, edition=Resolved.of(edition.source, **on_paper))
    files = render(recipe, report, picked=ids).files
    return Download(next(iter(files)) if len(files) == 1 else f"{_stem(edition)}-reprint.zip", files)


def part_download(space: Workspace, recipe: Recipe, submission: Submission, name: str) -> Download:
    alone = [part for part in recipe.parts if name == f"{part.name}.zip"]
    if recipe.edition.format == "png" and alone:  # the other parts' images would take long
        recipe = replace(recipe, parts=alone, needed=alone)
    output = _made(space, recipe, submission)
    if not (files := downloads_of(output).get(name)):
        cause = msg('This kit has no file "{name}".', name=name[:60])
        raise InputError(cause, msg("Wait for the preview, and choose again."))
    return Download(name, {file: output.files[file] for file in files})


def _made(space: Workspace, recipe: Recipe, submission: Submission) -> Output:
    proof = None if proofs.has_images(recipe.edition) else space.proof(recipe, submission, proofs.sheets)
    return proof.output if proof and proof.output else render(recipe, report)


def _stem(edition: Edition) -> str:
    """Keep only letters, their marks and digits, so that no unseen character can reorder or disguise the name."""
    name = f"{edition.title or 'printgen'} {edition.seed}"
    return "-".join("".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in name).split())[:60]
