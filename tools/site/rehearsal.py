"""What rehearse.js runs inside Pyodide, once it has made some kits."""

import json
import sys
from importlib import import_module
from pathlib import Path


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
