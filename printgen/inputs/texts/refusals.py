"""The errors that the document readers share."""

from printgen.base import limits
from printgen.base.errors import InputError


def too_large(name: str, verb: str) -> InputError:
    """Refuse a file that is, or unpacks to, more than the limit."""
    return InputError(
        f"{name} {verb} more than the limit of {limits.TEXT_BYTES // 1_000_000} MB for a text.",
        "Give a part of it, or save it as plain text.",
    )


def unsupported(name: str, kind: str) -> InputError:
    """Refuse a file of a kind that is not read."""
    return InputError(f"{name} is {kind}.", "Save its text as txt, Markdown, HTML, PDF, docx or EPUB.")


def damaged(name: str) -> InputError:
    """Refuse a file that is broken."""
    return InputError(f"{name} is damaged or incomplete.", "Save or download it again.")


def locked(name: str) -> InputError:
    """Refuse a file that is encrypted."""
    return InputError(f"{name} is locked by a password or copy protection.", "Give a copy that is not locked.")
