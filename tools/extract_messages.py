"""Write printgen/web/po/printgen.pot, the list of all that the page can show: python tools/extract_messages.py"""

import sys
from collections.abc import Iterator
from contextlib import redirect_stderr
from html.parser import HTMLParser
from io import BytesIO, StringIO
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from printgen.web.catalogues import placeholders
from printgen.web.form import describe_form

ROOT = Path(__file__).parent.parent
POT = ROOT / "printgen/web/po/printgen.pot"
KEYWORDS = {"msg": (1,), "plural": (1, 2), "translatable": (1,)}

_TERMINAL_ONLY = ("cli", "publish")
_PAGE = "printgen/web/static/index.html"
_ATTRIBUTES = ("alt", "aria-label", "placeholder", "title")  # as in static/translation.js
_OF_A_FIELD = {"label": "label", "short_label": "name within a sentence", "help": "help"}
# Without dates or versions, so that the file changes only when a message does.
_HEADER = r"""# All that printgen's page can show. tools/extract_messages.py writes this file.
# Keep each {placeholder}. {option} becomes a button, and {field} a link or a field's label.
msgid ""
msgstr ""
"Project-Id-Version: printgen\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""


class Found(NamedTuple):
    template: str | tuple[str, ...]  # with its plural, if it has one
    file: str
    comments: tuple[str, ...] = ()


def sources() -> list[Path]:
    """List the Python and JavaScript files whose messages can reach the page."""
    package = ROOT / "printgen"
    python = [path for path in package.rglob("*.py") if path.relative_to(package).parts[0] not in _TERMINAL_ONLY]
    scripts = [*(package / "web/static").rglob("*.js"), *(ROOT / "tools/site/page").glob("*.js")]
    calls = [f"{keyword}(".encode() for keyword in KEYWORDS]
    return sorted((path for path in (*python, *scripts) if any(map(path.read_bytes().count, calls))), key=Path.as_posix)


def in_code() -> Iterator[Found]:
    for path in sources():
        method = "python" if path.suffix == ".py" else "javascript"
        # Babel also warns of an f-string that is only an argument. tests/web/test_wording.py checks the templates.
        with redirect_stderr(StringIO()):
            found = extract_from_file(method, path, KEYWORDS, ["Translators:"], {"jsx": False}, strip_comment_tags=True)
        for _, template, comments, _ in found:
            yield Found(template, path.relative_to(ROOT).as_posix(), tuple(comments))


class _Texts(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []
        self._untranslated: str | None = None  # the tag of the element that is being skipped

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if ("translate", "no") in attrs:
            self._untranslated = tag
        self.texts += [value for name, value in attrs if name in _ATTRIBUTES and value]

    def handle_endtag(self, tag: str) -> None:
        if tag == self._untranslated:
            self._untranslated = None

    def handle_data(self, data: str) -> None:
        if data.strip() and not self._untranslated:
            self.texts.append(" ".join(data.split()))


def in_html() -> Iterator[Found]:
    parser = _Texts()
    parser.feed((ROOT / _PAGE).read_text(encoding="utf-8"))
    return (Found(text, _PAGE) for text in parser.texts)


def in_form() -> Iterator[Found]:
    """Take the labels from the form itself, for some come from settings, themes, word lists and the dictionary."""
    form = describe_form()
    for group in (*form["steps"], *form["folds"]):
        texts = [(group["title"], "The title of a group of fields.")]
        for field in group["fields"]:
            texts += [(field[key], f"The {what} of `{field['name']}`.") for key, what in _OF_A_FIELD.items()]
            for choice in field["choices"]:
                texts += [(choice.get(key), f"A choice of `{field['name']}`.") for key in ("label", "about", "group")]
        yield from (Found(text, "printgen/web/form.py", (note,)) for text, note in texts if text and type(text) is str)


def messages() -> list[Found]:
    return [*in_html(), *in_form(), *in_code()]


def pot() -> bytes:
    catalog = Catalog(fuzzy=False)
    for template, file, comments in messages():
        text = template if isinstance(template, str) else " ".join(template)
        entry = catalog.add(template, locations=[(file, 0)], auto_comments=comments)
        entry.flags = {"python-brace-format"} if placeholders(text) else set()
    written = BytesIO()
    write_po(written, catalog, width=120, omit_header=True, include_lineno=False)
    return _HEADER.encode() + written.getvalue().rstrip() + b"\n"


if __name__ == "__main__":
    POT.write_bytes(pot())
    print(f"Wrote {POT.relative_to(ROOT)}.", file=sys.stderr)
