"""What rehearse.js runs inside Pyodide, because only the browser's version of Python writes its bytecode."""

import py_compile
from pathlib import Path


def compile_tree(folder: str, optimise: int) -> None:
    """Put bytecode in the place of each module, so that the browser need not compile it."""
    for source in sorted(Path(folder).rglob("*.py")):
        name = source.relative_to(folder).as_posix()
        unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile(str(source), f"{source}c", name, True, optimise, unchecked)
        source.unlink()
