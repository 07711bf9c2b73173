"""Read TOML as people save and paste it. Edition files and theme files both come through here."""

import re
from typing import Any

from printgen.base.decoding import UNICODE, encoding_of
from printgen.base.messages import msg, some_of

_LOOKALIKES = {
    "[\u00a0\u202f\u3000]": msg("a no-break or wide space"),
    "[“”„‘’]": msg("curly quotes"),
    "^```": msg("a code fence"),
}


def decoded(data: bytes) -> str:
    """Raise UnicodeDecodeError unless the file is in Unicode: a name in a wrongly guessed code page would print."""
    return data.decode(encoding_of(data, UNICODE) or "utf-8").replace("\r\n", "\n").replace("\r", "\n")


def parsed(text: str) -> dict[str, Any]:
    """Raise ValueError with a Message, which names any character on the faulty line that only looks right."""
    import tomllib

    try:
        return tomllib.loads(text)
    except RecursionError:
        raise ValueError(msg("lists are nested too deep")) from None
    except ValueError as error:
        place = re.search(r"at line (\d+)", str(error))  # before Python 3.14, tomllib gives it in no other way
        line = text.split("\n")[int(place[1]) - 1] if place else ""
        found = some_of(name for pattern, name in _LOOKALIKES.items() if re.search(pattern, line))
        reason = msg("{error}; that line has {found}", found=found) if found.items else msg("{error}")
        raise ValueError(reason.filled(error=str(error))) from None
