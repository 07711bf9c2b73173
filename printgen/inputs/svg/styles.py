"""Which style an element has, from its attributes, the file's style sheets and its own `style`; and CSS's colours."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from printgen.base.css_colours import css_colour
from printgen.inputs.svg.document import Element
from printgen.inputs.svg.drawing import Paint
from printgen.inputs.svg.geometry import length

Style = Mapping[str, str]

_STROKE = ("opacity", "width", "linecap", "linejoin", "miterlimit", "dasharray", "dashoffset")
INHERITED = frozenset(
    {"color", "fill", "fill-opacity", "fill-rule", "clip-rule", "visibility", "paint-order", "stroke"}
    | {f"stroke-{what}" for what in _STROKE}
    | {"marker", "marker-start", "marker-mid", "marker-end"}
)
MOST_RULES = 5_000
_SIMPLE = r"(?:\*|[\w-]+)?(?:[.#][\w-]+)*"


class _Rule(NamedTuple):
    weight: tuple[int, ...]  # ids, classes, tags, and its place in the file
    steps: Sequence[str]  # simple selectors from the outermost, with ">" between a parent and its child
    declared: Style


def _declarations(text: str) -> dict[str, str]:
    pairs = (part.partition(":") for part in text.split(";"))
    return {key.strip().lower(): value.strip() for key, _, value in pairs if value.strip()}


def _blocks(sheet: str) -> Iterator[tuple[str, str]]:
    """Give each selector with its body. What lies inside an at-rule, such as a dark scheme, is passed over."""
    depth, selector, piece = 0, "", ""
    for token in re.split(r"([{}])", re.sub(r"/\*.*?(?:\*/|$)", "", sheet, flags=re.DOTALL)):
        if token == "{":
            selector, depth = piece.rpartition(";")[2].strip() if not depth else selector, depth + 1
        elif token == "}":
            if depth == 1 and not selector.startswith("@"):
                yield selector, piece
            depth = max(0, depth - 1)
        piece = token


def _names(element: Element) -> set[str]:
    classes = element.attributes.get("class", "").split()
    return {"*", element.tag, f"#{element.attributes.get('id')}", *(f".{name}" for name in classes)}


def _parts(step: str) -> list[str]:
    return re.findall(r"\*|[.#]?[\w-]+", step)


def _matches(steps: Sequence[str], element: Element) -> bool:
    candidates = [element]
    for step in reversed(steps):
        if step == ">":
            candidates = candidates[:1]
            continue
        found = next((each for each in candidates if _names(each).issuperset(_parts(step))), None)
        if not found:
            return False
        candidates = []
        while found := found.parent:
            candidates.append(found)
    return True


class Styles:
    """A file's style sheets."""

    def __init__(self, elements: Sequence[Element]) -> None:
        self.rules: dict[str, list[_Rule]] = defaultdict(list)  # by the last name that they ask for
        self.known: dict[Element, Style] = {}
        sheet = "".join(text for element in elements if element.tag == "style" for text in element.text)
        self.is_whole = "@import" not in sheet
        rules = ((selector, body) for selectors, body in _blocks(sheet) for selector in selectors.split(","))
        for place, (selector, body) in enumerate(rules):
            steps = selector.replace(":root", "svg").replace(">", " > ").split()
            if (
                place < MOST_RULES
                and steps
                and steps[-1] != ">"
                and all(re.fullmatch(f">|{_SIMPLE}", s) for s in steps)
            ):
                weight = selector.count("#"), selector.count("."), sum(step[0].isalpha() for step in steps), place
                self.rules[_parts(steps[-1])[-1]].append(_Rule(weight, steps, _declarations(body)))
            elif not re.search(":(?:hover|focus|active)", selector):
                self.is_whole = False

    def rules_for(self, element: Element) -> list[list[_Rule]]:
        """Give the rules that must be tried on an element, by each of its names."""
        return [self.rules[name] for name in _names(element) if name in self.rules]

    def own(self, element: Element) -> Style:
        """Gather what is declared for an element itself."""
        if element not in self.known:
            rules = [rule for named in self.rules_for(element) for rule in named]
            sources = [rule.declared for rule in sorted(rules) if _matches(rule.steps, element)]
            pairs = [
                pair for each in (*sources, _declarations(element.attributes.get("style", ""))) for pair in each.items()
            ]
            pairs.sort(key=lambda pair: "!important" in pair[1])
            self.known[element] = element.attributes | {key: value.partition("!")[0].strip() for key, value in pairs}
        return self.known[element]

    def of(self, element: Element, around: Style) -> Style:
        """Work out an element's style inside one whose style is `around`."""
        style = {key: value for key, value in around.items() if key in INHERITED or key.startswith("--")}
        style |= {
            key: value.strip() for key, value in self.own(element).items() if value.strip() not in ("inherit", "")
        }
        if style.get("color", "").lower() == "currentcolor":
            style["color"] = around.get("color", "black")
        for key, value in style.items():
            if variable := re.fullmatch(r"var\(\s*(--[\w-]+)\s*(?:,(.*))?\)", value):
                style[key] = style.get(variable[1], variable[2] or around.get(key, "")).strip()
        return style


def share(text: str | None, default: float = 1) -> float:
    """Read an opacity or an offset."""
    return min(max(length(text, 1, default), 0), 1)


def colour(text: str) -> Paint | None:
    """Read a CSS colour, or return None if it is not one."""
    channels = css_colour(text.partition("icc-color")[0])
    return Paint(*(min(max(channel, 0), 1) for channel in channels)) if channels else None
