"""The errors that users see, and help with wording them."""

from collections.abc import Iterable, Sequence


class PrintgenError(Exception):
    """A failure with a known cause and remedy. `setting` names the setting at fault, if there is one."""

    exit_code = 1

    def __init__(self, cause: str, remedy: str, *, setting: str | None = None) -> None:
        super().__init__(cause, remedy)
        self.cause = cause
        self.remedy = remedy
        self.setting = setting

    def __str__(self) -> str:
        return f"{self.cause} {self.remedy}"


class InputError(PrintgenError):
    """Something that the user gave cannot be used."""

    exit_code = 2


def did_you_mean(wrong: str, valid: Iterable[str]) -> str:
    """Return 'Did you mean "x"? ' for the nearest valid name, or nothing if none is near."""
    import difflib

    names = {name.casefold(): name for name in valid}
    near = difflib.get_close_matches(wrong[:100].casefold(), names, n=1, cutoff=0.55)
    return f'Did you mean "{names[near[0]]}"? ' if near else ""


def some_of(names: Sequence[str], most: int = 8) -> str:
    """List the first few names and count the rest."""
    rest = len(names) - most
    return ", ".join(names[:most]) + (f" and {rest:,} more" if rest > 0 else "")


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """Put a number before a noun that agrees with it."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"
