"""Read an edition's sources of words and mix them: its own words first, then bundled lists, then the fill."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Generic, TypeVar

from printgen.base import limits
from printgen.base.errors import InputError, counted, some_of
from printgen.base.notices import Notice
from printgen.base.spelling import base_language, identity, plain
from printgen.content.entries import Entry, entry_of
from printgen.game.deal import deal_words
from printgen.inputs.words import Reading, WordList, bundled_lists, read_entries, read_source
from printgen.inputs.words.entries import TooManyWords
from printgen.settings.edition import Edition
from printgen.settings.files import load_edition, read_small_file

WORDS_IN_A_BOX = 400

AnEdition = TypeVar("AnEdition", bound=Edition)


@dataclass(frozen=True)
class Mix(Generic[AnEdition]):
    edition: AnEdition  # with its files read in and its count settled, so that it needs nothing but bundled lists
    entries: Sequence[Entry]  # as dealt
    listed: Sequence[str]  # their words as typed, in the order of their sources
    notices: Sequence[Notice]

    @property
    def words(self) -> list[str]:
        return [entry.text for entry in self.entries]


def reading_of(edition: Edition) -> Reading:
    return Reading(edition.column, edition.sheet, edition.encoding, edition.lang, edition.definitions)


def default_list(lang: str | None) -> str:
    base = base_language(lang or "en")
    return base if base in bundled_lists() else "en"


def mix_words(edition: AnEdition, *, whole_lists: bool = False, within: Sequence[Path] = ()) -> Mix[AnEdition]:
    """Choose the words. With `whole_lists`, no count means every word, not a boxful of a bundled list."""
    if [*edition.words, *edition.fill, *edition.exclude].count("-") > 1:
        raise InputError("Standard input can be read only once.", "Save one of the lists as a file.", setting="words")
    notes = []
    if not edition.words and not edition.word_list:
        edition = edition.settled(words=default_list(edition.lang))
        if edition.lang and base_language(edition.lang) != edition.words[0]:
            notes.append(
                f'There is no bundled list in "{edition.lang}", so the words are English. Give yours with --words.'
            )
    reading = reading_of(edition)
    all_printed = not (whole_lists or edition.count or edition.exclude or edition.exclude_list)
    main = _read_all(edition, "words", replace(reading, whole_kit=all_printed), within)
    fill = _read_all(edition, "fill", reading, within)
    excluded = _read_all(edition, "exclude", replace(reading, definitions=None), within)
    lists = [*main, *fill, *excluded]
    notes += [f"{each.name}: {note}" for each in lists for note in each.notes]

    own, own_fill, own_excluded = (_words_of(group, False) for group in (main, fill, excluded))
    seen = {identity(word, edition.lang) for each in excluded for word in each.words}
    if left_out := [word for each in main for word in each.words if seen and identity(word, edition.lang) in seen]:
        notes.append(f"Excluded {counted(len(left_out), 'word')}: {some_of(left_out)}.")
    pools = [
        _unseen(words, seen, edition.lang) for words in (own, _words_of(main, True), own_fill, _words_of(fill, True))
    ]
    if shared := sum(len(each.words) for each in main) - len(left_out) - len(pools[0]) - len(pools[1]):
        notes.append(f"Merged {counted(shared, 'word')} that stood in more than one list.")

    count = _count(edition, [len(pool) for pool in pools], bool(fill), whole_lists)
    if count < len(pools[0]):
        notes.append(f"The count of {count:,} leaves out {len(pools[0]) - count:,} of your {len(pools[0]):,} words.")
    words = deal_words(edition.seed or "", pools, count)
    dealt = set(words)

    glossary = {word: text for each in reversed(lists) for word, text in each.definitions.items() if word in dealt}
    glossary |= _match_glossary(edition, words, pools, notes)
    # Of a list too long for any kit, a recipe keeps just what this kit needs.
    own, own_fill = ([word for word in each if len(each) <= limits.WORDS or word in dealt] for each in (own, own_fill))
    kept = [*own, *own_fill, *_words_of((*main, *fill), True)] if own_excluded else []
    in_play = {identity(word, edition.lang) for word in kept}
    inlined = edition.but(
        words=[each.name for each in main if each.bundled],
        fill=[each.name for each in fill if each.bundled],
        exclude=[each.name for each in excluded if each.bundled],
        word_list=own,
        fill_list=own_fill,
        exclude_list=[word for word in own_excluded if identity(word, edition.lang) in in_play],
        glossary={word: glossary[word] for word in sorted(glossary)},
        column=None,
        sheet=None,
        encoding=None,
        definitions=None,
    ).settled(count=count if 0 < count <= limits.WORDS else None)
    listed = list(dict.fromkeys(word for each in (*main, *fill) for word in each.words if word in dealt))
    bundled, filler = {*pools[1], *pools[3]}, {*pools[2], *pools[3]}
    langs = {word: each.lang for each in (*main, *fill) if each.lang for word in each.words if word in bundled}
    entries = [
        entry_of(word, lang=langs.get(word), definition=glossary.get(word), is_filler=word in filler) for word in words
    ]
    return Mix(inlined, entries, listed, [Notice(note, setting="words") for note in notes])


def _words_of(lists: Iterable[WordList], bundled: bool) -> list[str]:
    return list(dict.fromkeys(word for each in lists if each.bundled == bundled for word in each.words))


def _unseen(words: Iterable[str], seen: set[str], lang: str | None) -> list[str]:
    """Keep the words that are not yet seen, and add them to those seen."""
    kept = []
    for word in words:
        if (name := identity(word, lang)) not in seen:
            seen.add(name)
            kept.append(word)
    return kept


def _count(edition: Edition, pools: Sequence[int], filling: bool, whole_lists: bool) -> int:
    own, bundled, available = pools[0], pools[1], sum(pools)
    if edition.count and edition.chosen("count"):
        if edition.count > available:
            raise InputError(
                f"The count is {edition.count:,}, but there are only {counted(available, 'different word')}.",
                f"Lower --count, or top up with --fill {default_list(edition.lang)}.",
                setting="count",
            )
        return edition.count
    count = own + (bundled if whole_lists else min(bundled, WORDS_IN_A_BOX))
    if count > limits.WORDS and not whole_lists:
        raise TooManyWords.among("The mix of lists")
    return min(max(count, WORDS_IN_A_BOX), available) if filling else count


def _match_glossary(
    edition: Edition, words: Sequence[str], pools: Iterable[Sequence[str]], notes: list[str]
) -> dict[str, str]:
    """Tie the definitions in an edition file to their words, whatever the case."""
    if not edition.glossary:
        return {}
    written = {identity(word.strip(), edition.lang): text for word, text in edition.glossary.items()}
    known = {identity(word, edition.lang) for pool in pools for word in pool}
    if strays := [word for word in edition.glossary if identity(word.strip(), edition.lang) not in known]:
        notes.append(f"The glossary defines words that are not in the list: {some_of(strays)}.")
    return {word: written[name] for word in words if (name := identity(word, edition.lang)) in written}


def _read_all(edition: Edition, setting: str, reading: Reading, within: Sequence[Path]) -> list[WordList]:
    """Read the words written out for a setting, then its sources."""
    inline = "word_list" if setting == "words" else f"{setting}_list"
    sources = list(dict.fromkeys(getattr(edition, setting)))
    files = [source for source in (*edition.words, *edition.fill, *edition.exclude) if source not in bundled_lists()]
    if (
        not files
        and setting == "words"
        and (unused := [n for n in ("column", "sheet", "definitions") if edition.given(n)])
    ):
        raise InputError(
            f"--{unused[0]} is for a file of words, and none is given.", "Add --words FILE.", setting=unused[0]
        )
    try:
        lists = [read_entries(entries, inline, edition.lang)] if (entries := getattr(edition, inline)) else []
        for source in sources:
            kit_words = _words_of_kit(Path(source), within) if setting == "exclude" else None
            if kit_words is not None:
                lists.append(WordList(source, tuple(kit_words)))
            else:
                lists.append(_read(source, reading, strict=files[:1] == [source]))
    except InputError as error:
        if len(sources) > 8 and not any(Path(source).suffix for source in sources):
            cause = f"{setting} names files or bundled lists, but these look like the words themselves."
            raise InputError(cause, f"Write them as {inline} = [...].", setting=setting) from None
        error.setting = setting if error.setting in (None, "words") else error.setting
        raise
    return lists


def _read(source: str, reading: Reading, strict: bool) -> WordList:
    """The reading options describe the first file. A later one that lacks their column or sheet is read without."""
    try:
        return read_source(source, reading)
    except InputError as error:
        if strict or source == "-" or not (simpler := reading.without(error.setting)):
            raise
        found = _read(source, simpler, strict)
        return replace(found, notes=(f"--{error.setting} does not apply to this file.", *found.notes))


def _words_of_kit(path: Path, within: Sequence[Path]) -> list[str] | None:
    """Return the words of an earlier kit if `path` is its recipe or manifest."""
    if path.suffix.lower() == ".toml":
        if path.resolve() in within:
            raise InputError(f"{path} ends up excluding itself.", "Remove it from exclude.", setting="exclude")
        earlier = load_edition(path)
        # Without a seed there is no telling which words it dealt, so all of them count.
        earlier = earlier if earlier.seed else replace(earlier, count=None)
        return mix_words(earlier, whole_lists=not earlier.seed, within=[*within, path.resolve()]).words
    if path.suffix.lower() != ".json":
        return None
    try:
        parts = json.loads(read_small_file(path))["parts"]
        faces = [card[side] or {} for part in parts.values() for card in part["cards"] for side in ("front", "back")]
        return [plain(word) for face in faces for word in ([face["word"]] if "word" in face else face.get("words", ()))]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None  # some other JSON, so a list of words
