"""Take the running text out of HTML and Markdown, leaving navigation and code behind."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

from printgen.inputs.texts.tags import Tag, attribute, tags

_INLINE = {"", "a", "abbr", "b", "big", "em", "font", "i", "mark", "small", "span", "strong", "sub", "u", "wbr"}
_VOID = {"", "area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
_CLOSED_BY_THE_NEXT = {"p", "li", "dt", "dd", "td", "th", "tr", "option", "a"}
_CLUTTER_TAGS = {
    *("aside", "button", "code", "dialog", "footer", "header", "iframe", "kbd", "math", "nav", "noscript"),
    *("pre", "rt", "samp", "select", "sup", "svg", "template", "textarea", "title"),
}
_CLUTTER_NAMES = (
    r"(?i)(?<![a-z])(?:nav|navbar|navbox|navigation|menu|sidebar|footer|banner|breadcrumbs?|cookies?|consent|comments?"
    r"|share|social|related|newsletter|ads?|advert\w*|promo|toc|references?|reflist|refbegin|citation|bibliography"
    r"|(?:foot|end)notes?|catlinks|editsection|hatnote|infobox|noprint|printfooter|contentinfo|pagenum|pagebreak"
    r"|copyright|colophon|imprint|boilerplate)(?![a-z])"
)
# "sidebar" also turns up in the class of a wrapper around everything, and a whole book may be one <pre>.
_MOST_CLUTTER_SHARE = 0.9
_LEAST_MAIN_SHARE = 0.25
_MOST_LINKED_SHARE = 0.7
_DEEPEST = 10_000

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


@dataclass
class _Element:
    """An element, as a range of the pieces of text."""

    name: str
    start: int
    end: int
    clutter: bool
    main: bool


def looks_like_html(text: str) -> bool:
    """Tell a page or a fragment of one from Markdown with a few tags in it."""
    start = text[:20_000].lstrip()
    if not start.startswith("<"):
        return False
    return bool(re.search(r"(?i)<(?:!doctype html|html|body)\b", start)) or not re.search(r"(?m)^(?:#+ |```)", start)


def markdown_text(text: str) -> str:
    """Drop code, formulas, link targets and tags. Plain text passes through."""
    for pattern in _MARKDOWN_NOISE:
        text = re.sub(pattern, " ", text, flags=re.MULTILINE)
    return " ".join(tag.text for tag in tags(text))


def html_text(page: str) -> str:
    """Return the paragraphs of a page's main content."""
    texts, elements, breaks = _parse(page)
    before = [0, *accumulate(len(text.strip()) for text in texts)]

    def share(element: _Element) -> float:
        return (before[element.end] - before[element.start]) / max(1, before[-1])

    mains = [element for element in elements if element.main]
    main = _within(mains, len(texts)) if sum(map(share, mains)) >= _LEAST_MAIN_SHARE else [True] * len(texts)
    core = max(mains, key=share, default=None)

    def is_wrapper(element: _Element) -> bool:
        around_core = core is not None and element.start <= core.start < core.end <= element.end
        return share(element) > _MOST_CLUTTER_SHARE or (around_core and element.name == "div")

    clutter = _within([each for each in elements if each.clutter and not is_wrapper(each)], len(texts))
    linked = _within([element for element in elements if element.name == "a"], len(texts))
    paragraphs = []
    for start, end in zip(breaks, [*breaks[1:], len(texts)], strict=True):
        kept = [place for place in range(start, end) if main[place] and not clutter[place]]
        paragraph = "".join(texts[place] for place in kept).strip()
        if sum(len(texts[place]) for place in kept if linked[place]) < _MOST_LINKED_SHARE * len(paragraph):
            paragraphs.append(paragraph)
    return "\n\n".join(paragraphs)


def _parse(page: str) -> tuple[list[str], list[_Element], list[int]]:
    """Return the pieces of text, the elements that decide which to keep, and where paragraphs start."""
    texts: list[str] = []
    elements: list[_Element] = []
    breaks = [0]
    stack: list[_Element] = []
    depth: Counter[str] = Counter()
    for tag in tags(page):
        if tag.name not in _INLINE and tag.name not in ("code", "sup") and breaks[-1] < len(texts):
            breaks.append(len(texts))
        repeated = tag.name in _CLOSED_BY_THE_NEXT and stack and stack[-1].name == tag.name
        if depth[tag.name] and (tag.closing or repeated):
            for element in _close(stack, tag.name):
                element.end = len(texts)
                depth[element.name] -= 1
        if not (tag.closing or tag.empty or tag.name in _VOID) and len(stack) < _DEEPEST:
            stack.append(element := _open(tag, len(texts), within_article=depth["article"] + depth["main"] > 0))
            depth[tag.name] += 1
            if element.clutter or element.main or (tag.name == "a" and "href" in tag.attributes.lower()):
                elements.append(element)
        if tag.text:
            texts.append(tag.text)
    for element in stack:
        element.end = len(texts)
    return texts, elements, breaks


def _open(tag: Tag, start: int, *, within_article: bool) -> _Element:
    main = tag.name in ("main", "article")
    clutter = tag.name in _CLUTTER_TAGS and not (tag.name == "header" and within_article)
    if tag.attributes:
        main = main or attribute(tag.attributes, "role") == "main"
        if not main and tag.name not in ("html", "body"):
            names = " ".join(attribute(tag.attributes, name) for name in ("class", "id", "role", "type"))
            clutter = clutter or bool(re.search(_CLUTTER_NAMES, names))
    return _Element(tag.name, start, start, clutter, main)


def _close(stack: list[_Element], name: str) -> Iterator[_Element]:
    """Pop an element and any left open inside it."""
    while True:
        yield (element := stack.pop())
        if element.name == name:
            return


def _within(elements: list[_Element], length: int) -> list[bool]:
    """Tell for each piece of text whether any of the elements holds it."""
    steps = [0] * (length + 1)
    for element in elements:
        steps[element.start] += 1
        steps[element.end] -= 1
    return [depth > 0 for depth in accumulate(steps[:length])]
