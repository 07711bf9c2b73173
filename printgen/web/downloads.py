"""What the page's buttons save: a part, the whole kit or the recipe."""

import re
from dataclasses import replace
from typing import NamedTuple

from printgen.base.errors import InputError
from printgen.publish import RECIPE
from printgen.settings.edition import PARTS, Edition
from printgen.web import proofs
from printgen.web.orders import Order
from printgen.web.recipes import Contents, recipe_files


class Download(NamedTuple):
    """One file, or, if the name ends in .zip, the files to put in it."""

    name: str
    contents: Contents


def recipe_download(order: Order, shelf: proofs.Shelf) -> Download:
    edition = shelf.proof(order, proofs.recipe).edition
    files = recipe_files(order, edition)
    return Download(RECIPE if len(files) == 1 else f"{_stem(edition)}-recipe.zip", files)


def kit_download(order: Order, shelf: proofs.Shelf) -> Download:
    """Give what the command line would write, with the files that the recipe needs."""
    if order.edition.format in proofs.IMAGE_FORMATS:
        edition, output = proofs.render(order)
        files: Contents = output.files
    else:
        files, _, edition = shelf.proof(order, proofs.sheets)
    return Download(f"{_stem(edition)}-{order.command}.zip", {**files, **recipe_files(order, edition)})


def part_download(order: Order, shelf: proofs.Shelf, name: str) -> Download:
    if order.edition.format not in proofs.IMAGE_FORMATS:
        if name in (files := shelf.proof(order, proofs.sheets).files):
            return Download(name, {name: files[name]})
    elif (part := name.removesuffix(".zip")) in PARTS:
        output = proofs.render(order._replace(edition=replace(order.edition, only=part))).output
        return Download(f"{part}.zip", output.files)
    raise InputError(f'This kit has no file "{name[:60]}".', "Wait for the preview, and choose again.")


def _stem(edition: Edition) -> str:
    return re.sub(r"[\x00-/:-@\[-`{-\x7f]+", "-", f"{edition.title or 'printgen'} {edition.seed}").strip("-")[:60]
