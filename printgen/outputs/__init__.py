"""The formats: pieces in, bytes out. They know nothing of what the pieces show, and write nothing to disk."""

from importlib import import_module

from printgen.outputs.job import Writer

# Each module has a `write` function. Only the one in use is imported.
_MODULES = {"sheets": "sheets", "shop": "shop", "png": "png", "tts": "tabletop", "class-pack": "class_pack"}


def writer(format: str) -> Writer:
    write: Writer = import_module(f"{__name__}.{_MODULES[format]}").write
    return write
