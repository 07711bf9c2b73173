"""Clean entries, hold them to the length limit and drop the repeats."""

from collections.abc import Callable, Iterable

from printgen.base import limits
from printgen.base.errors import InputError
from printgen.base.spelling import identity, plain
from printgen.inputs.words.cleaning import clean, excerpt
from printgen.inputs.words.model import WordList
from printgen.inputs.words.notes import Notes

Entry = tuple[int, str, str]  # the number of its line, its text and its definition


class TooManyWords(InputError):
    """More words than one kit can hold."""

    @classmethod
    def among(cls, name: str) -> "TooManyWords":
        cause = f"{name} has more words than the limit of {limits.WORDS:,} in a kit."
        return cls(cause, "Let the seed choose some of them with --count.", setting="words")


def collect(
    entries: Iterable[Entry],
    name: str,
    lang: str | None,
    notes: Notes,
    place: str,
    without_markup: Callable[[str], str] = str,
    whole_kit: bool = False,
) -> WordList:
    """Keep the first spelling of each word, with all its different definitions."""
    words: dict[str, str] = {}
    repeats: dict[str, None] = {}
    meanings: dict[str, dict[str, None]] = {}
    for number, text, definition in entries:
        word = clean(without_markup(text))
        if not word:
            if clean(text):
                notes.tally("Skipped {} with no text, such as a picture or a sound", "cell", text)
            continue
        if len(word) > limits.ENTRY_CHARACTERS and len(plain(word)) > limits.ENTRY_CHARACTERS:
            raise _too_long(word, f"{place} {number:,} of {name}")
        if "\n" in text and "\n" in text.strip():
            notes.tally("Joined the lines within {}", "cell", word)
        key = identity(word, lang)
        if key in words:
            repeats[word] = None
            notes.tally("Dropped {}", "repeat", word)
        elif whole_kit and len(words) == limits.WORDS:
            raise TooManyWords.among(name)
        else:
            words[key] = word
        if definition and (meaning := clean(without_markup(_on_one_line(definition)))):
            meanings.setdefault(words[key], {})[meaning] = None
    for word, several in meanings.items():
        if len(several) > 1:
            notes.tally("Joined the different definitions of {}", "word", word)
    definitions = {word: "; ".join(several) for word, several in meanings.items()}
    return WordList(name, tuple(words.values()), definitions, notes=notes.sentences(), repeats=tuple(repeats))


def _on_one_line(definition: str) -> str:
    """Keep senses that stood on lines of their own apart."""
    *earlier, last = [line.strip() for line in definition.split("\n") if line.strip()] or [""]
    return " ".join([*(line if line[-1] in ".,;:!?" else line + ";" for line in earlier), last])


def _too_long(word: str, where: str) -> InputError:
    return InputError(
        f'"{excerpt(word)}" ({where}) has {len(plain(word)):,} characters; the limit is {limits.ENTRY_CHARACTERS}.',
        "Shorten it or choose another --column; for running text, use `printgen words extract`.",
        setting="words",
    )
