"""What the page's buttons save: a part, the whole kit or the recipe."""

import unicodedata
from typing import IO, NamedTuple

from printgen.base.errors import InputError
from printgen.outputs.job import Output
from printgen.pipeline import render_calibration
from printgen.publish import RECIPE
from printgen.settings.edition import Edition
from printgen.settings.parts import PARTS
from printgen.web.previews import proofs
from printgen.web.previews.listing import downloads_of
from printgen.web.recipes import Contents, content_of, recipe_files, write_zip
from printgen.web.submissions import Submission

_TEST_SHEET = "calibration.pdf"


class Download(NamedTuple):
    """One file, or, if the name ends in .zip, the files to put in it."""

    name: str
    contents: Contents

    def write(self, file: IO[bytes]) -> None:
        if self.name.endswith(".zip"):
            write_zip(self.contents, file)
        else:
            file.write(content_of(self.contents[self.name]))


def recipe_download(submission: Submission, cache: proofs.ProofCache) -> Download:
    edition = cache.proof(submission, proofs.recipe).edition
    files = recipe_files(submission, edition)
    return Download(RECIPE if len(files) == 1 else f"{_stem(edition)}-recipe.zip", files)


def kit_download(submission: Submission, cache: proofs.ProofCache) -> Download:
    """Give what the command line would write. It may go to a shop, so the originals of photos stay out."""
    edition, output = _made(submission, cache)
    recipe = recipe_files(submission, edition)[RECIPE]
    what = "reprint" if submission.edition.cards else submission.command
    return Download(f"{_stem(edition)}-{what}.zip", {**output.files, RECIPE: recipe})


def part_download(submission: Submission, cache: proofs.ProofCache, name: str) -> Download:
    edition = submission.edition
    if name == _TEST_SHEET:
        return Download(name, render_calibration(edition).output.files)
    if edition.format == "png" and not edition.cards and (part := name.removesuffix(".zip")) in PARTS:
        submission = submission._replace(edition=edition.but(only=part))  # the other parts' images would take long
    _, output = _made(submission, cache)
    if not (files := downloads_of(output).get(name)):
        raise InputError(f'This kit has no file "{name[:60]}".', "Wait for the preview, and choose again.")
    return Download(name, {file: output.files[file] for file in files})


def _made(submission: Submission, cache: proofs.ProofCache) -> tuple[Edition, Output]:
    proof = None if proofs.has_images(submission.edition) else cache.proof(submission, proofs.sheets)
    return (proof.edition, proof.output) if proof and proof.output else proofs.render(submission)[:2]


def _stem(edition: Edition) -> str:
    """Keep only letters, their marks and digits, so that no unseen character can reorder or disguise the name."""
    name = f"{edition.title or 'printgen'} {edition.seed}"
    return "-".join("".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in name).split())[:60]
