"""Chance that comes out the same on every Python and in every release.

Python promises no stable `shuffle` or `sample`, so everything here is derived from SHA-256. Changing anything in this
file changes the kit of every stored recipe.
"""

from collections.abc import Callable, Iterable
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


def _prefix(seed: str, label: str) -> bytes:
    return f"{len(seed)}:{seed}\0{label}\0".encode()


def shuffled(items: Iterable[T], seed: str, label: str, name: Callable[[T], str] = str) -> list[T]:
    """Order items by a hash of their names, so that adding or removing one leaves the others in order."""
    prefix = _prefix(seed, label)
    return sorted(items, key=lambda item: sha256(prefix + name(item).encode()).digest())


def below(limit: int, seed: str, label: str) -> int:
    """Pick a whole number from 0 up to, but not including, `limit`."""
    return int.from_bytes(sha256(_prefix(seed, label)).digest()) % limit
