"""Gather what was guessed, merged, skipped or doubted into a few short sentences."""

from collections import Counter
from collections.abc import Collection, Mapping
from itertools import islice

from printgen.base.errors import counted
from printgen.base.notices import Notice
from printgen.inputs.words.cleaning import excerpt

_EXAMPLES = 3
_MOST_DOUBTS = 4
_LONGEST_HEADING = 40  # that might be a word


class Notes:
    """The notes on one source, in the order in which they came up."""

    def __init__(self) -> None:
        self._examples: dict[tuple[str, str | None], list[str]] = {}
        self._counts: Counter[tuple[str, str | None]] = Counter()
        self.bold: set[str] = set()  # lines that a document stresses
        self.headings: dict[str, None] = {}
        self.suspects: dict[Notice, dict[str, None]] = {}

    def add(self, sentence: str) -> None:
        """Note something once."""
        self._examples.setdefault((sentence, None), [])

    def tally(self, sentence: str, noun: str, example: str) -> None:
        """Count one more case for a sentence such as "Skipped {}", whose braces stand for the counted noun."""
        examples = self._examples.setdefault((sentence, noun), [])
        self._counts[sentence, noun] += 1
        if len(examples) < _EXAMPLES:
            examples.append(f'"{excerpt(example)}"')

    def heading(self, line: str) -> None:
        """Count one more skipped comment or heading."""
        self.tally("Skipped {} of comments or headings", "line", line)
        if len(line) < _LONGEST_HEADING and line.count(" ") < 4:
            self.headings[line] = None

    def suspect(self, sign: Notice, *texts: str) -> None:
        """Count further cases for one of the signs in `signs`."""
        if texts:
            self.suspects.setdefault(sign, {}).update(dict.fromkeys(texts))

    def is_suspect(self, text: str) -> bool:
        return any(text in texts for texts in self.suspects.values())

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


def worded_doubts(name: str, suspects: Mapping[Notice, Collection[str]]) -> tuple[Notice, ...]:
    """Give each sign that has any entries its count and a few examples."""
    worded = []
    for sign, texts in suspects.items():
        examples = ", ".join(f'"{excerpt(text, 40)}"' for text in islice(texts, _EXAMPLES))
        what = sign.cause.replace("{}", counted(len(texts), "entry", "entries"))
        more = " and more" if len(texts) > _EXAMPLES else ""
        worded += [sign._replace(cause=f"{name}: {what}: {examples}{more}.")] if texts else []
    return tuple(worded[:_MOST_DOUBTS])
