"""Messages as values: a gettext template and its arguments.

`str()` spells one in English, for the terminal and the Python API. The page gets the value itself, and translates it.
A template is a whole sentence or label, written out where `msg` or `plural` is called, so that it can be extracted.
"""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple


class Field(NamedTuple):
    """A setting that a message names: its option in a terminal, and a link to its field on the page."""

    name: str

    def __str__(self) -> str:
        return "--" + self.name.replace("_", "-")


class Option(NamedTuple):
    """A remedy: options to paste in a terminal, and a button on the page. None clears a setting."""

    values: tuple[tuple[str, str | int | bool | None], ...]

    def __str__(self) -> str:
        return " ".join(_typed(name, value) for name, value in self.values)


class Action(NamedTuple):
    """A remedy that is no setting: a command in a terminal, and on the page the button of this name."""

    name: str
    command: str

    def __str__(self) -> str:
        return self.command


class Language(NamedTuple):
    """The page calls a language by its name."""

    code: str

    def __str__(self) -> str:
        return f'"{self.code}"'


class Names(NamedTuple):
    """The first few of a list, and how many more there are."""

    items: tuple[Any, ...]
    more: int
    quoted: bool

    def __str__(self) -> str:
        names = ", ".join(f'"{item}"' if self.quoted else str(item) for item in self.items)
        return f"{names} and {self.more:,} more" if self.more else names


class Message:
    """Arguments are users' text, numbers, other messages, or the values above. `count` chooses the plural form."""

    __slots__ = ("arguments", "plural", "template", "terminal")

    def __init__(self, template: str, plural: str, arguments: dict[str, Any], terminal: str | None = None) -> None:
        self.template, self.plural, self.arguments, self.terminal = template, plural, arguments, terminal

    def in_terminal(self, text: str) -> "Message":
        """Say something else in a terminal, where the page's advice would not apply."""
        return Message(self.template, self.plural, self.arguments, text)

    def filled(self, **arguments: Any) -> "Message":
        """Add arguments that were not known when it was made."""
        return Message(self.template, self.plural, self.arguments | arguments, self.terminal)

    def values(self) -> Iterator[Any]:
        """Go through the arguments, and those of the messages and lists among them."""
        for argument in self.arguments.values():
            for each in argument.items if isinstance(argument, Names) else [argument]:
                yield from each.values() if isinstance(each, Message) else [each]

    def __add__(self, other: "Message") -> "Message":
        """Put one whole sentence after another."""
        if not (self and other):
            return self or other
        # Translators: two sentences in a row.
        return msg("{first} {second}", first=self, second=other)

    def __bool__(self) -> bool:
        return bool(self.template or self.terminal)

    def __str__(self) -> str:
        if self.terminal is not None:
            return self.terminal
        template = self.plural if self.plural and self.arguments["count"] != 1 else self.template
        return template.format_map({name: _spelt(value) for name, value in self.arguments.items()}).strip()

    def __repr__(self) -> str:
        return f"Message({self.template!r}, {self.arguments!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> tuple[Any, ...]:
        return self.template, self.terminal, *self.arguments.items()


NOTHING = Message("", "", {})


def msg(template: str, /, **arguments: Any) -> Message:
    return Message(template, "", arguments)


def plural(one: str, several: str, count: int, /, **arguments: Any) -> Message:
    """Make a message whose form depends on `count`, which its templates may show as {count}."""
    return Message(one, several, {"count": count, **arguments})


def verbatim(text: str) -> Message:
    """Pass on a text that is not translated, because only a terminal shows it."""
    return Message("{text}", "", {"text": text})


def translatable(text: str) -> str:
    """Mark a label that has no arguments, and that travels as plain text until the page translates it."""
    return text


def option(**values: str | int | bool | None) -> Option:
    """Give settings with their values, as they would be typed."""
    return Option(tuple(values.items()))


def some_of(items: Iterable[Any], most: int = 8, *, quoted: bool = False) -> Names:
    """List the first few items and count the rest."""
    every = tuple(items)
    return Names(every[:most], max(len(every) - most, 0), quoted)


def all_of(items: Iterable[Any]) -> Message:
    """List every item, with "and" before the last. There must be at least one."""
    *others, last = items
    if not others:
        return Message("{text}", "", {"text": last})
    # Translators: the end of a list.
    return msg("{others} and {last}", others=some_of(others, len(others)), last=last)


def did_you_mean(wrong: str, valid: Iterable[str]) -> Message:
    """Suggest the nearest valid name, or say nothing if none is near."""
    import difflib

    names = {name.casefold(): name for name in valid}
    near = difflib.get_close_matches(wrong[:100].casefold(), names, n=1, cutoff=0.55)
    return msg('Did you mean "{name}"?', name=names[near[0]]) if near else NOTHING


def _spelt(value: object) -> str:
    return f"{value:,}" if isinstance(value, int) else f"{value:g}" if isinstance(value, float) else str(value)


def _typed(name: str, value: str | int | bool | None) -> str:
    if value is False:
        return str(Field(f"no_{name}"))
    if value is None or value is True:
        return str(Field(name))
    text = str(value).replace("\t", r"\t").replace("\n", r"\n")
    if not text or not all(each.isalnum() or each in "+,-./_" for each in text) or text == ",":
        # Double quotes suit every shell, but for the characters that Unix shells still act on within them.
        is_plain = set('"$`!').isdisjoint(text) and "\\\\" not in text and not text.endswith("\\")
        text = f'"{text}"' if is_plain else "'" + text.replace("'", "'\\''") + "'"
    return f"{Field(name)} {text}"
