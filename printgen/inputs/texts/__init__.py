"""Turn documents into a list of the words that are most characteristic of them."""

from collections.abc import Sequence
from dataclasses import dataclass

from printgen.base.errors import InputError, counted, some_of
from printgen.inputs.texts.boilerplate import strip_boilerplate
from printgen.inputs.texts.documents import read_document, source_name
from printgen.inputs.texts.language import detect_language, language_code, load_language, require_extra
from printgen.inputs.texts.ranking import ranked_words
from printgen.inputs.texts.terms import find_terms

# The longest novels are half this. More text changes the ranking little, and costs time and memory.
_SAMPLE_CHARACTERS = 6_000_000
_SAMPLE_PIECES = 1_000


@dataclass(frozen=True)
class Extraction:
    """Words in their base form, best first, and what the user should know about how they were found."""

    words: tuple[str, ...]
    lang: str
    notes: tuple[str, ...]


def extract_words(
    sources: Sequence[str], count: int, lang: str | None = None, encoding: str | None = None
) -> Extraction:
    """Pick up to `count` words from documents, given by path or as "-" for standard input."""
    require_extra()
    if count < 1:
        raise InputError(f"Cannot extract {count} words.", "Ask for 1 or more.", setting="count")
    code = language_code(lang) if lang else None
    text, notes = _read_all(sources, code, encoding)
    if code is None:
        code = detect_language(text)
        notes.append(f'The language looks like "{code}". If it is not, give --lang.')
    language = load_language(code)
    if not language.tuned:
        notes.append(f'Nouns are not told from other words in "{code}", so check the list with care.')
    ranked = ranked_words(find_terms(text, language), language)
    offensive = {word for word in ranked if language.offensive.intersection(word.lower().split())}
    words = [word for word in ranked if word not in offensive][:count]
    if passed_over := len(offensive.intersection(ranked[:count])):
        notes.append(f"Left out {counted(passed_over, 'slur or obscenity', 'slurs or obscenities')}.")
    if not words:
        names = some_of([source_name(source) for source in sources])
        raise InputError(f"There are no usable words in {names}.", "Give a longer text, or check --lang.")
    if len(words) < count:
        notes.append(f"The text gives only {counted(len(words), 'word')} of the {count:,} asked for.")
    return Extraction(tuple(words), code, tuple(notes))


def _read_all(sources: Sequence[str], lang: str | None, encoding: str | None) -> tuple[str, list[str]]:
    texts, notes = [], []
    for source in dict.fromkeys(sources):
        name = source_name(source)
        text, reading_notes = read_document(source, encoding, lang)
        text, left_out = strip_boilerplate(text)
        if not any(map(str.isalpha, text)):
            raise InputError(f"There is no text in {name}.", "Give a chapter, an article or some notes.")
        notes += reading_notes
        if left_out:
            notes.append(f"Left out of {name}: {', '.join(left_out)}.")
        texts.append(text)
    text = "\n\n".join(texts)
    if len(text) > _SAMPLE_CHARACTERS:
        notes.append(f"The text is long, so an evenly spread {_SAMPLE_CHARACTERS / len(text):.0%} of it was counted.")
        text = _sample(text)
    return text, notes


def _sample(text: str) -> str:
    length = _SAMPLE_CHARACTERS // _SAMPLE_PIECES
    pieces = (text[start : start + length] for start in range(0, len(text), len(text) // _SAMPLE_PIECES))
    # The words at both ends of a piece may be cut.
    return "\n\n".join("".join("".join(piece.split(None, 1)[1:]).rsplit(None, 1)[:1]) for piece in pieces)
