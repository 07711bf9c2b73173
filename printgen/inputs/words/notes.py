"""Gather what was guessed, merged, skipped or doubted into a few short sentences."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from itertools import islice

from printgen.base.messages import Message, Names, Option
from printgen.base.notices import Notice
from printgen.inputs.words.cleaning import excerpt

_EXAMPLES = 3
_MOST_DOUBTS = 4


class Notes:
    """The notes on one source, in the order in which they came up."""

    def __init__(self) -> None:
        self._examples: dict[Message, list[str]] = {}
        self._counts: Counter[Message] = Counter()
        self.first_skip: Message | None = None
        self.bold: set[str] = set()  # lines that a document sets in bold
        self.as_typed: dict[str, str] = {}  # a document's headings and items, by the lines that mark them as such
        self.suspects: dict[Notice, dict[str, None]] = {}
        self.offers: dict[Notice, list[Option]] = {}

    def add(self, note: Message) -> None:
        """Note something once."""
        self._examples.setdefault(note, [])

    def tally(self, note: Message, example: str) -> None:
        """Count one more case for a note from `tallies`."""
        examples = self._examples.setdefault(note, [])
        self._counts[note] += 1
        if len(examples) < _EXAMPLES:
            examples.append(excerpt(self.as_typed.get(example.strip(), example)))

    def skip(self, note: Message, example: str) -> None:
        """Count something that was left out, which may explain why a source has no words."""
        self.first_skip = self.first_skip or note
        self.tally(note, example)

    def suspect(self, sign: Notice, *texts: str, offers: Iterable[Option] = ()) -> None:
        """Count further cases for one of the doubts in `signs`, with options that might settle it."""
        if texts:
            self.suspects.setdefault(sign, {}).update(dict.fromkeys(texts))
        if sign in self.suspects:
            self.offers[sign] = [*dict.fromkeys([*self.offers.get(sign, ()), *offers])]

    def is_suspect(self, text: str) -> bool:
        return any(text in texts for texts in self.suspects.values())

    def messages(self) -> tuple[Message, ...]:
        return tuple(map(self.with_examples, self._examples))

    def with_examples(self, note: Message) -> Message:
        count, shown = self._counts[note], tuple(dict.fromkeys(self._examples[note]))
        more = count - len(shown) if count > _EXAMPLES else 0
        return note.filled(count=count, examples=Names(shown, more, quoted=True)) if count else note


def doubts_about(name: str, suspects: Mapping[Notice, Collection[str]]) -> tuple[Notice, ...]:
    """Give each sign that has any entries a few examples."""
    doubts = []
    for sign, texts in suspects.items():
        if shown := tuple(excerpt(text, 40) for text in islice(texts, _EXAMPLES)):
            examples = Names(shown, len(texts) - len(shown), quoted=True)
            doubts.append(sign._replace(cause=sign.cause.filled(name=name, examples=examples)))
    return tuple(doubts[:_MOST_DOUBTS])
