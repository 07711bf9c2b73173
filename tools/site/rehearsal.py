"""What rehearse.js runs inside Pyodide."""

import json
import py_compile
import sys
from importlib import import_module
from pathlib import Path


def compile_tree(folder: str, optimise: int) -> None:
    """Put bytecode in the place of each module. Compiling would take most of the browser's start."""
    for source in sorted(Path(folder).rglob("*.py")):
        name = source.relative_to(folder).as_posix()
        unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile(str(source), f"{source}c", name, True, optimise, unchecked)
        source.unlink()


def compressed(file: str) -> bytes:
    from compression import zstd

    data = Path(file).read_bytes()
    packed = zstd.compress(data, 18)
    assert zstd.decompress(packed) == data
    return packed


def facts() -> str:
    from printgen.base.resources import data_names
    from printgen.web.form import describe_form
    from printgen.web.uploads import FILE_BYTES

    return json.dumps({"description": describe_form(), "fileBytes": FILE_BYTES, "themes": data_names("themes")})


def import_everything() -> str:
    """Import all that printgen's source names, even inside a function. Return the modules that are not there."""
    unknown = set()
    for name in json.loads(Path(sys.prefix, "lib/imports.json").read_text()):
        try:
            import_module(name)
        except ImportError as error:
            unknown.add(error.name or name)
    return json.dumps(sorted(unknown))
