"""The errors that users see."""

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
