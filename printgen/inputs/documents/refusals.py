"""The errors that the document readers share."""

from printgen.base import limits
from printgen.base.errors import InputError
from printgen.base.messages import Message, msg

GIVE_A_PART = msg("Give a part of it, or save it as plain text.")


def too_large(name: str) -> InputError:
    """Refuse a file that is, or unpacks to, more than the limit."""
    size = limits.TEXT_BYTES // 1_000_000
    return InputError(
        msg("{name} holds more than the limit of {size} MB for a text.", name=name, size=size), GIVE_A_PART
    )


def unsupported(name: str, cause: Message) -> InputError:
    return InputError(cause.filled(name=name), msg("Save its text as txt, Markdown, HTML, PDF, docx or EPUB."))


def damaged(name: str) -> InputError:
    return InputError(msg("{name} is damaged or incomplete.", name=name), msg("Save or download it again."))


def locked(name: str) -> InputError:
    cause = msg("{name} is locked by a password or copy protection.", name=name)
    return InputError(cause, msg("Give a copy that is not locked."))
