"""The errors that users see."""

from collections.abc import Iterable, Sequence

from printgen.base.messages import Message
from printgen.base.notices import Notice


class PrintgenError(Exception):
    """A failure with a known cause and remedy. `setting` names the setting at fault, if there is one.

    `cause` and `remedy` are English text, and `notice` holds the same as messages.
    """

    exit_code = 1

    def __init__(self, cause: Message, remedy: Message, *, setting: str | None = None) -> None:
        super().__init__(cause, remedy)
        self.cause, self.remedy, self.setting = str(cause), str(remedy), setting

    @property
    def notice(self) -> Notice:
        return Notice(self.args[0], self.args[1], self.setting)

    def __str__(self) -> str:
        return str(self.notice)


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
