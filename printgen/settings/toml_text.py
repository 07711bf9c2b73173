"""Read TOML as people save and paste it. Edition files and theme files both come through here."""

import re
from typing import Any

_LOOKALIKES = {"[\u00a0\u202f\u3000]": "a no-break or wide space", "[“”„‘’]": "curly quotes", "^```": "a code fence"}


def decoded(data: bytes) -> str:
    """Raise UnicodeDecodeError if the file is in neither UTF-8 nor UTF-16."""
    text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def parsed(text: str) -> dict[str, Any]:
    """Raise ValueError with the reason, which names anything on that line that only looks right."""
    import tomllib

    try:
        return tomllib.loads(text)
    except RecursionError:
        raise ValueError("lists are nested too deep") from None
    except ValueError as error:
        place = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(place[1]) - 1] if place else ""
        found = [name for pattern, name in _LOOKALIKES.items() if re.search(pattern, line)]
        raise ValueError(f"{error}; that line has {' and '.join(found)}" if found else str(error)) from None
