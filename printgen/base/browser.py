"""What the engine may ask of the browser when it runs inside one."""

from collections.abc import Awaitable, Callable
from typing import Any

host: Any = None  # the worker's JavaScript helpers (tools/site/worker/pictures.js); None outside a browser


class Later(KeyboardInterrupt):
    """The job needs something that the browser gives only asynchronously, and Python cannot wait there.

    The worker awaits `work`, which keeps its results, and then runs the job again. It is a kind of interrupt, so
    that no handler on the way takes it for a fault.
    """

    def __init__(self, work: Callable[[], Awaitable[None]]) -> None:
        self.work = work
