"""Let a run that is told to end, or that loses its terminal, clean up as it does after Ctrl-C."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_STOPS = ("SIGTERM", "SIGHUP", "SIGBREAK")  # each system has some of them


@contextmanager
def interruptible() -> Iterator[None]:
    """Turn these signals into KeyboardInterrupt. If that leaves the block, the signal then ends the process."""
    names = _STOPS if threading.current_thread() is threading.main_thread() else ()
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    numbers = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]  # nohup's stays ignored
    received: list[int] = []

    def interrupt(number: int, frame: object) -> None:
        received.append(number)
        if len(received) == 1:  # a second one must not cut the cleaning up short
            raise KeyboardInterrupt

    try:
        for number in numbers:
            signal.signal(number, interrupt)
        yield
        received.clear()
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)
        if received:
            signal.raise_signal(received[0])
