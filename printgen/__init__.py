"""Turn a seed into a print-ready kit: `printgen.build(printgen.Edition(seed="7"))`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from printgen.base.errors import InputError, PrintgenError
    from printgen.content.stored import load_edition
    from printgen.pipeline import Result, build, build_boards, build_calibration
    from printgen.settings.edition import Edition

__version__ = "1.2.0"
__all__ = [
    "Edition",
    "InputError",
    "PrintgenError",
    "Result",
    "build",
    "build_boards",
    "build_calibration",
    "load_edition",
]

_HOMES = {
    "Edition": "settings.edition",
    "load_edition": "content.stored",
    "InputError": "base.errors",
    "PrintgenError": "base.errors",
}


def __getattr__(name: str) -> object:
    """Import on first use, so that `printgen --help` loads no PDF library."""
    if name not in __all__:
        raise AttributeError(f"module 'printgen' has no attribute '{name}'")
    return getattr(import_module(f"printgen.{_HOMES.get(name, 'pipeline')}"), name)
