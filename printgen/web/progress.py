"""Let whoever asked a question follow its progress, and stop it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from printgen.content.pictures import Progress

_listener: ContextVar[Progress | None] = ContextVar("listener", default=None)


@contextmanager
def reporting(listener: Progress) -> Iterator[None]:
    """Tell `listener` how the work in this block goes. It cancels the work by raising."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def report(task: str, done: int, total: int) -> None:
    if listener := _listener.get():
        listener(task, done, total)
