"""Keep a library that most kits never use out of their start-up."""

import sys
from importlib.util import LazyLoader, find_spec, module_from_spec


def defer_pillow() -> None:
    """Have `PIL.Image`, which reportlab imports, load on first use. Call this before any thread is started."""
    import PIL

    if "PIL.Image" not in sys.modules and (spec := find_spec("PIL.Image")) and spec.loader:
        spec.loader = LazyLoader(spec.loader)
        module = vars(PIL)["Image"] = sys.modules["PIL.Image"] = module_from_spec(spec)
        spec.loader.exec_module(module)
