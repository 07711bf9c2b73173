"""The page's languages. Each is one PO file in po/, which static/translation.js gets as a catalogue in JSON."""

import base64
import gzip
import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent / "po"

_TOO_OLD = (  # as in tools/site/page/too-old.js
    "printgen could not start: this browser is too old, or the page did not load whole. "
    "Reload it, or use a current Chrome, Edge, Firefox or Safari."
)
_COUNTS_LISTED = 200  # past these, every language's plural form follows the last two digits, but for whole millions


def placeholders(template: str) -> set[str]:
    return {name for name in re.findall(r"\{\{|\}\}|\{(\w+)\}", template) if name}


def po_files() -> dict[str, Path]:
    """Find the PO files by their languages' tags: pt_BR.po is pt-BR."""
    return {path.stem.replace("_", "-"): path for path in sorted(FOLDER.glob("*.po"))}


def catalogue(lang: str) -> dict[str, Any]:
    """Read a language's PO file. The page's content policy forbids eval, so its plural rule becomes a table."""
    from gettext import c2py

    from babel.messages.pofile import read_po

    with po_files()[lang].open("rb") as file:
        po = read_po(file, locale=lang.replace("-", "_"), abort_invalid=True)
    messages = {}
    for entry in po:
        english, forms = ([each] if isinstance(each, str) else [*(each or ())] for each in (entry.id, entry.string))
        if entry.id and not entry.fuzzy and _is_whole(english, forms):
            messages[english[0]] = forms
    form_of = c2py(po.plural_expr)
    return {
        "lang": lang,
        "dir": po.locale.text_direction if po.locale else "ltr",
        "forms": [*map(form_of, range(_COUNTS_LISTED))],
        "millions": form_of(1_000_000),
        "messages": messages,
    }


def _is_whole(english: list[str], forms: list[str]) -> bool:
    """A translation that lost a file's name or a remedy would mislead, so the English is shown in its place."""
    known = placeholders(" ".join(english))
    needed = placeholders(english[0]) & placeholders(english[-1]) - ({"count"} if english[1:] else set())
    return bool(forms) and all(form and needed <= placeholders(form) <= known for form in forms)


def as_json(lang: str) -> str:
    return _json(catalogue(lang))


def _json(value: Any) -> str:
    """Write JSON so that it can also stand inside a script element."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")


def _packed(lang: str) -> str:
    """Compress a catalogue, and leave beside it what is said to a browser that cannot unpack it."""
    whole = catalogue(lang)
    packed = base64.b64encode(gzip.compress(_json(whole).encode(), mtime=0)).decode()
    return _json({"messages": {_TOO_OLD: whole["messages"].get(_TOO_OLD)}, "packed": packed})


def with_catalogues(html: str, address_of: Callable[[str], str] | None = None) -> str:
    """Tell a page where each language's catalogue is. Without `address_of`, put the catalogues into the page."""
    elements = (
        f'<script type="application/json" data-catalogue="{lang}" data-src="{address_of(lang)}"></script>\n'
        if address_of
        else f'<script type="application/json" data-catalogue="{lang}">{_packed(lang)}</script>\n'
        for lang in po_files()
    )
    return html.replace("</head>", f"{''.join(elements)}</head>", 1)
