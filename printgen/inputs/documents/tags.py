"""Split HTML or XML into tags and text.

The standard parsers do not suit files from anywhere: the HTML one can take quadratic time on broken markup, and the
XML one expands entities and stops at the first mistake.
"""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

_MARKUP = r"""(?sxi)
    <!--.*?(?:-->|\Z) | <(?P<raw>script|style)\b[^<>]*+(?<!/)>.*?(?:</(?P=raw)\s*>|\Z) | <[!?][^<>]*+>
  | <(?P<closing>/?)(?:[a-z][\w.-]*+:)?(?P<name>[a-z][\w.-]*+)
    (?P<attributes>(?:[^<>=]++|=\s*+"[^"]{0,100000}+"|=\s*+'[^']{0,100000}+'|=){0,200}+)>
"""


class Tag(NamedTuple):
    """A tag, named in lower case without its namespace, and the text that follows it. A comment has no name."""

    name: str
    closing: bool
    attributes: str
    text: str

    @property
    def empty(self) -> bool:
        return self.attributes.endswith("/")


def tags(markup: str) -> Iterator[Tag]:
    """Yield the tags in order, leaving out scripts and style sheets."""
    name, closing, attributes, end = "", False, "", 0
    for match in re.finditer(_MARKUP, markup):
        yield Tag(name, closing, attributes, _unescape(markup[end : match.start()]))
        name, closing, attributes = (match["name"] or "").lower(), bool(match["closing"]), match["attributes"] or ""
        end = match.end()
    yield Tag(name, closing, attributes, _unescape(markup[end:]))


def attribute(attributes: str, name: str) -> str:
    """Return the value of an attribute in any namespace, or nothing."""
    if name not in attributes.lower():
        return ""
    match = re.search(rf"""(?i)[\s:]{name}\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+))""", attributes)
    return _unescape(match[match.lastindex or 0]) if match else ""


def _unescape(text: str) -> str:
    # int() refuses the thousands of digits that a broken file can put in a character reference.
    return html.unescape(re.sub(r"&#\d{20,}", " ", text)) if "&" in text else text
