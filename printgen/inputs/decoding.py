"""Turn the bytes of a text file into text."""

from printgen.errors import InputError


def decode(data: bytes, name: str, encoding: str | None = None, lang: str | None = None) -> tuple[str, str | None]:
    """Return the text, and a note if its encoding had to be guessed."""
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        encoding = encoding or "utf-16"
    try:
        return data.decode(encoding or "utf-8").removeprefix("\ufeff"), None
    except (UnicodeError, LookupError):
        raise InputError(f"{name} is not {encoding or 'UTF-8'} text.", "Give --encoding.", setting="encoding") from None
