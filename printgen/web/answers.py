"""What the page asks for, as plain functions from a form to an answer. They know nothing of HTTP."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from printgen.base.errors import PrintgenError
from printgen.web import downloads, proofs
from printgen.web.progress import reporting as reporting
from printgen.web.reading import account_of_words
from printgen.web.submissions import Refused, checked
from printgen.web.uploads import Missing, Uploads

STAGES = {"samples": proofs.samples, "outline": proofs.outline, "sheets": proofs.sheets}
_PIXELS = range(16, 2401)  # on the longer side of a page's image


class Workspace:
    """What lasts from one question to the next. `folder` is private to it, and the only place where it writes."""

    def __init__(self, folder: Path) -> None:
        self.uploads = Uploads(folder)
        self.proofs = proofs.ProofCache()


def words(space: Workspace, form: Any) -> list[dict[str, Any]]:
    with checked(form, space.uploads) as submission:
        return account_of_words(submission)


def preview(space: Workspace, form: Any, stage: str) -> dict[str, Any]:
    with checked(form, space.uploads) as submission:
        return space.proofs.proof(submission, STAGES[stage]).answer


# Everything that takes a form and gives JSON. What else a question needs is in the form's "asking".
QUESTIONS: dict[str, Callable[[Workspace, Any], Any]] = {
    "words": words,
    **{stage: partial(preview, stage=stage) for stage in STAGES},
}


def page_image(space: Workspace, key: str, file: int, page: int, pixels: int) -> bytes | None:
    """Rasterise a page that a preview named. Return None if it is no longer kept, or never was."""
    proof = space.proofs.find(key)
    try:
        return proof and proofs.page_image(proof, file, page, min(max(pixels, _PIXELS[0]), _PIXELS[-1]))
    except IndexError:
        return None


def download(space: Workspace, form: Any, what: str, name: str = "") -> downloads.Download:
    """Make the "kit", the "recipe", or the "part" of that name."""
    with checked(form, space.uploads) as submission:
        if what == "part":
            return downloads.part_download(submission, space.proofs, name)
        return (downloads.kit_download if what == "kit" else downloads.recipe_download)(submission, space.proofs)


def refusal(error: Exception) -> dict[str, Any] | None:
    """Put an error that the user can act on into an answer. Return None for any other."""
    if isinstance(error, Missing):
        return {"missing": error.ids}
    if isinstance(error, Refused):
        return errors_answer(error.errors)
    return errors_answer([error]) if isinstance(error, PrintgenError) else None


def errors_answer(errors: Sequence[PrintgenError]) -> dict[str, Any]:
    return {"errors": [{"setting": error.setting, "message": str(error)} for error in errors]}
