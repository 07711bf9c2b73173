"""Gather what was guessed, merged or skipped into a few short sentences."""

from collections import Counter

from printgen.base.errors import counted
from printgen.inputs.words.cleaning import excerpt

_EXAMPLES = 3


class Notes:
    """The notes on one source, in the order in which they came up."""

    def __init__(self) -> None:
        self._examples: dict[tuple[str, str | None], list[str]] = {}
        self._counts: Counter[tuple[str, str | None]] = Counter()

    def add(self, sentence: str) -> None:
        """Note something once."""
        self._examples.setdefault((sentence, None), [])

    def tally(self, sentence: str, noun: str, example: str) -> None:
        """Count one more case for a sentence such as "Skipped {}", whose braces stand for the counted noun."""
        examples = self._examples.setdefault((sentence, noun), [])
        self._counts[sentence, noun] += 1
        if len(examples) < _EXAMPLES:
            examples.append(f'"{excerpt(example)}"')

    def sentences(self) -> tuple[str, ...]:
        """Word the notes."""
        return tuple(self._worded(sentence, noun) for sentence, noun in self._examples)

    def _worded(self, sentence: str, noun: str | None) -> str:
        if noun is None:
            return sentence
        count = self._counts[sentence, noun]
        amount = counted(count, noun, "entries" if noun == "entry" else None)
        examples = ", ".join(dict.fromkeys(self._examples[sentence, noun]))
        return f"{sentence.format(amount)}: {examples}{' and more' if count > _EXAMPLES else ''}."
