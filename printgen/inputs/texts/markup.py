"""Take the running text out of a document or Markdown, leaving navigation and code behind."""

import re

from printgen.inputs.documents.model import ASIDE, Block, paragraphs
from printgen.inputs.documents.tags import tags

_MARKDOWN_NOISE = (
    r"\A---\n\w+:(?:.*\n){1,60}?---$",  # front matter
    r"(?s)^[ \t]{0,8}```[^`\n]*+\n.*?(?:^[ \t]{0,8}```|\Z)",
    r"(?s)^~~~[ \t]?[a-z]+\n.*?(?:^~~~|\Z)",
    r"^(?: {4}|\t)(?=.{0,200}?(?:\w\(|\w_\w| = |[{}])).*",  # indented code, but not indented verse
    r"(?<!\w)`[^`\n]{1,200}+`",
    r"\$\$[^$]{1,2000}+\$\$|\\[a-zA-Z]+",  # formulas
    r"^[ \t]{0,8}(?:[-*+]|\d{1,3}\.) \[[^\[\]\n]*+\]\([^()\n]*+\)[ \t]*+$",  # a list of links
    r"!\[[^\[\]\n]*+\]|(?<=\])\([^()\n]*+\)|^\[[^\[\]\n]*+\]: .*",  # images and link targets
)


def markdown_text(text: str) -> str:
    """Drop code, formulas, link targets and tags. Plain text passes through."""
    for pattern in _MARKDOWN_NOISE:
        text = re.sub(pattern, " ", text, flags=re.MULTILINE)
    return " ".join(tag.text for tag in tags(text))


def running_text(blocks: list[Block]) -> str:
    """Join a document's paragraphs, without its links, its table of contents and the raised numbers of its notes."""
    text = "\n\n".join(each.text for each in paragraphs(blocks) if each.role != ASIDE and not each.linked)
    return re.sub(r"(?<=[^\W\d]{4})[⁰¹²³⁴-⁹]+", "", text)  # but km² stays
