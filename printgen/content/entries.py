"""A word of the game, with everything that is printed with it."""

from dataclasses import dataclass

from printgen.base.spelling import BREAK_MARKS, plain


@dataclass(frozen=True, slots=True)
class Entry:
    """Entries are dealt, and told apart, by their text alone."""

    text: str
    breaks: tuple[int, ...] = ()  # offsets in the text at which its writer lets it go on to a new line
    lang: str | None = None  # where it is known, and so need not be the edition's
    definition: str | None = None
    reading: str | None = None
    picture: str | None = None

    @property
    def breakable(self) -> str:
        """Spell the text with a soft hyphen at each of its breaks, as the typesetter takes it."""
        ends = (0, *self.breaks), (*self.breaks, None)
        return "\N{SOFT HYPHEN}".join(self.text[start:end] for start, end in zip(*ends, strict=True))


def entry_of(typed: str, lang: str | None = None, definition: str | None = None) -> Entry:
    """Make an entry of a word as a list has it, with its break marks."""
    text = plain(typed)
    marks = [at for at, character in enumerate(typed) if character in BREAK_MARKS] if text != typed else []
    return Entry(text, tuple(at - before for before, at in enumerate(marks)), lang, definition)
