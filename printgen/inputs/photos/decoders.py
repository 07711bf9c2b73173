"""The seam between printgen and whatever decodes pictures: Pillow, or in the page the browser itself."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

from printgen.base import browser
from printgen.base.messages import Message
from printgen.inputs.photos.prints import Prepared, Request


class Decoder(Protocol):
    def check(self, path: Path, name: str, setting: str) -> None:
        """Raise UnusableError if the start of a file shows that it gives no picture."""

    def prepare(self, requests: Sequence[Request], progress: Callable[[int, int], None]) -> list[Prepared | Message]:
        """Return for each request its print, or the reason why there is none. Remember them for the next call."""


def decoder() -> Decoder:
    if browser.host:
        from printgen.inputs.photos import by_browser

        return by_browser
    from printgen.inputs.photos import by_pillow

    return by_pillow
