"""Mix an edition's sources of words: its own words first, then bundled lists, then the fill."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Generic, NamedTuple

from printgen.base import limits
from printgen.base.errors import InputError, counted, some_of
from printgen.base.notices import Notice
from printgen.base.resources import ILLUSTRATED
from printgen.base.spelling import base_language, identity
from printgen.content.entries import Entry, entry_of
from printgen.content.rereading import (
    as_read_before,
    drawing_record,
    lost_columns,
    not_drawn_again,
    reading_record,
    with_columns_again,
)
from printgen.content.sources import (
    READING_SETTINGS,
    corrected,
    crossed_columns,
    read_lists,
    same_but_for_emoji,
    topic_list,
    with_emoji_as_pictures,
    words_of,
)
from printgen.game.deal import deal_words
from printgen.inputs.words import Reading, TooManyWords, WordList, bundled_lists
from printgen.settings.edition import AnEdition, Edition
from printgen.settings.resolving import illustrates

WORDS_IN_A_BOX = 400
# What may stand beside a word: the setting that writes it out, and the field of a WordList that has read it.
_BESIDE = {"glossary": "definitions", "word_readings": "readings", "word_pictures": "pictures"}


class Mix(NamedTuple, Generic[AnEdition]):
    edition: AnEdition  # with its files read in and its count settled, so that it needs nothing but bundled lists
    entries: Sequence[Entry]  # as dealt, and still without their pictures
    listed: Sequence[str]  # their words as typed, in the order of their sources
    notices: Sequence[Notice]

    @property
    def words(self) -> list[str]:
        return [entry.text for entry in self.entries]


class _Lists(NamedTuple):
    words: list[WordList]
    fill: list[WordList]
    exclude: list[WordList]

    @property
    def in_play(self) -> list[WordList]:
        return [*self.words, *self.fill]


def reading_of(edition: Edition) -> Reading:
    options = {name: getattr(edition, name) for name in READING_SETTINGS}
    return Reading(lang=edition.lang, pictures=illustrates(edition), keep_case=edition.formulas, **options)


def default_list(lang: str | None) -> str:
    base = base_language(lang or "en")
    return base if base in bundled_lists() else "en"


def mix_words(edition: AnEdition, *, whole_lists: bool = False, within: Sequence[Path] = ()) -> Mix[AnEdition]:
    """Choose the words. With `whole_lists`, no count means every word, not a boxful of a bundled list."""
    notices = []
    if not (edition.words or edition.word_list or edition.topic):
        edition = edition.settled(words=default_list(edition.lang))
        if edition.lang and base_language(edition.lang) != edition.words[0]:
            cause = f'There is no bundled list in "{edition.lang}", so the words are English.'
            notices.append(Notice(cause, f"Give yours with --words, or try --words {ILLUSTRATED}.", "words"))
    edition = as_read_before(edition)
    lists = _read(edition, whole_lists, within)
    for setting, group in lists._asdict().items():
        notices += [Notice(f"{each.name}: {note}", setting=setting) for each in group for note in each.notes]
        notices += [doubt for each in group for doubt in each.doubts]
    notices += crossed_columns(lists.words)

    pools, left_out = _pools(edition, lists)
    count = _count(edition, [len(pool) for pool in pools], bool(lists.fill), whole_lists)
    notices += [
        *_not_dealt(lists, pools, left_out, count),
        *lost_columns(edition, lists.words),
        *not_drawn_again(edition),
    ]
    words = deal_words(edition.seed or "", pools, count)
    notices += _strays(edition, pools)

    inlined = _inlined(edition, lists, words, count)
    bundled, filler, dealt = {*pools[1], *pools[3]}, {*pools[2], *pools[3]}, set(words)
    langs = {word: each.lang for each in lists.in_play if each.lang for word in each.words if word in bundled}
    glossary, readings = inlined.glossary, inlined.word_readings
    entries = [
        entry_of(
            word,
            lang=langs.get(word),
            definition=glossary.get(word),
            reading=readings.get(word),
            is_filler=word in filler,
        )
        for word in words
    ]
    listed = list(dict.fromkeys(word for each in lists.in_play for word in each.words if word in dealt))
    return Mix(inlined, entries, listed, notices)


def _read(edition: Edition, whole_lists: bool, within: Sequence[Path]) -> _Lists:
    if [*edition.words, *edition.fill, *edition.exclude].count("-") > 1:
        raise InputError("Standard input can be read only once.", "Save one of the lists as a file.", setting="words")
    reading = reading_of(edition)
    all_printed = not (whole_lists or edition.chosen("count") or edition.exclude or edition.exclude_list)
    main = with_columns_again(edition, read_lists(edition, "words", replace(reading, whole_kit=all_printed)), reading)
    fill = read_lists(edition, "fill", reading)
    excluded = read_lists(
        edition, "exclude", replace(reading, definitions=None, readings=None), partial(_of_kit, within)
    )
    if edition.topic:
        own = words_of(main, False)
        room = max(edition.count - len(own), 1) if edition.count and edition.chosen("count") else None
        avoid = [*own, *(word for each in excluded for word in each.words)]
        # Beside a person's own words, a topic tops up.
        (fill if own else main).insert(0, topic_list(edition, room, avoid))
    main, fill = ([corrected(each, edition.corrections) for each in group] for group in (main, fill))
    if illustrates(edition):
        main, fill, excluded = ([*map(with_emoji_as_pictures, group)] for group in (main, fill, excluded))
    elif excluded and edition.record.parts > 1:  # a format 1 recipe keeps its words
        excluded.append(same_but_for_emoji([*main, *fill], excluded, partial(_name, edition)))
    return _Lists(main, fill, excluded)


def _of_kit(within: Sequence[Path], path: Path) -> list[str] | None:
    from printgen.content.earlier_kits import printed_words

    def deal(earlier: Edition, within: Sequence[Path]) -> Sequence[Entry]:
        # Without a seed there is no telling which words it dealt, so all of them count.
        earlier = earlier if earlier.seed else earlier.but(count=None)
        return mix_words(earlier, whole_lists=not earlier.seed, within=within).entries

    return printed_words(path, deal, within)


def _name(edition: Edition, word: str) -> str:
    return identity(word, edition.lang, edition.formulas)


def _pools(edition: Edition, lists: _Lists) -> tuple[list[list[str]], list[str]]:
    """Return the own and the bundled words, then the same of the fill, each word once; and the excluded ones."""
    seen = {_name(edition, word) for each in lists.exclude for word in each.words}
    left_out = [word for each in lists.words for word in each.words if seen and _name(edition, word) in seen]
    pools: list[list[str]] = []
    for group, bundled in ((lists.words, False), (lists.words, True), (lists.fill, False), (lists.fill, True)):
        # Case tells formulas apart, but a bundled "iron" is still the user's "Iron".
        anyhow = {identity(name, edition.lang) for name in seen} if bundled and edition.formulas else set()
        pools.append([])
        for word in words_of(group, bundled):
            if (name := _name(edition, word)) not in seen and not (anyhow and identity(word, edition.lang) in anyhow):
                seen.add(name)
                pools[-1].append(word)
    return pools, left_out


def _not_dealt(lists: _Lists, pools: Sequence[Sequence[str]], left_out: Sequence[str], count: int) -> Iterator[Notice]:
    own = len(pools[0])
    if left_out:
        yield Notice(f"Excluded {counted(len(left_out), 'word')}: {some_of(left_out)}.", setting="exclude")
    if shared := sum(len(each.words) for each in lists.words) - len(left_out) - own - len(pools[1]):
        yield Notice(f"Merged {counted(shared, 'word')} that stood in more than one list.", setting="words")
    if count < own:
        yield Notice(f"The count of {count:,} leaves out {own - count:,} of your {own:,} words.", setting="count")


def _count(edition: Edition, pools: Sequence[int], filling: bool, whole_lists: bool) -> int:
    own, bundled, available = pools[0], pools[1], sum(pools)
    if edition.count is not None and edition.chosen("count"):
        if edition.count > available:
            again = not (edition.words or edition.topic) and edition.record.drawn.get("again")
            more = f"draw more with {again}" if again else f"top up with --fill {default_list(edition.lang)}"
            raise InputError(
                f"The count is {edition.count:,}, but there are only {counted(available, 'different word')}.",
                f"Drop --count, or {more}.",
                setting="count",
            )
        return edition.count
    count = own + (bundled if whole_lists else min(bundled, WORDS_IN_A_BOX))
    if count > limits.WORDS and not whole_lists:
        raise TooManyWords.among("The mix of lists")
    return min(max(count, WORDS_IN_A_BOX), available) if filling else count


def _strays(edition: Edition, pools: Iterable[Sequence[str]]) -> Iterator[Notice]:
    tables = [setting for setting in _BESIDE if edition.given(setting)]
    known = {_name(edition, word) for pool in pools for word in pool} if tables else set()
    known |= {_name(edition, word) for word in edition.corrections}
    for setting in tables:
        if strays := [word for word in getattr(edition, setting) if _name(edition, word.strip()) not in known]:
            subject = "The glossary defines" if setting == "glossary" else f"There are {_BESIDE[setting]} for"
            yield Notice(f"{subject} words that are not in the list: {some_of(strays)}.", setting=setting)


def _beside(edition: Edition, setting: str, lists: Sequence[WordList], words: Iterable[str]) -> Mapping[str, str]:
    """Find each word's definition, reading or picture. One written out in the edition wins, whatever its case."""
    read = {word: text for each in reversed(lists) for word, text in getattr(each, _BESIDE[setting]).items()}
    written = {
        _name(edition, edition.corrections.get(word, word).strip()): text
        for word, text in getattr(edition, setting).items()
    }
    if not (read or written):
        return {}
    found = ((word, written.get(_name(edition, word), read.get(word))) for word in sorted(words))
    return {word: text for word, text in found if text is not None}


def _inlined(edition: AnEdition, lists: _Lists, words: Sequence[str], count: int) -> AnEdition:
    """Write out whatever came from a file, a topic or the dictionary, which may all change."""
    dealt = set(words)

    def written(group: Sequence[WordList]) -> list[str]:
        own = words_of(group, False)
        # Of a list too long for any kit, a recipe keeps just what this kit needs.
        own = [word for word in own if len(own) <= limits.WORDS or word in dealt]
        pictured = [word for each in group if each.name == ILLUSTRATED for word in each.words if word in dealt]
        return list(dict.fromkeys([*own, *pictured]))

    def named(group: Sequence[WordList]) -> list[str]:
        return [each.name for each in group if each.bundled and each.name != ILLUSTRATED]

    own, own_fill = written(lists.words), written(lists.fill)
    excluded = [word for each in lists.exclude if each.name not in named([each]) for word in each.words]
    in_play = {_name(edition, word) for word in (*own, *own_fill, *words_of(lists.in_play, True)) if excluded}
    inlined = edition.but(
        **dict.fromkeys((*READING_SETTINGS, "topic", "ask", "model", "corrections")),
        **{setting: _beside(edition, setting, lists.in_play, words) for setting in _BESIDE},
        words=named(lists.words),
        fill=named(lists.fill),
        exclude=named(lists.exclude),
        word_list=own,
        fill_list=own_fill,
        exclude_list=[word for word in dict.fromkeys(excluded) if _name(edition, word) in in_play],
        illustrate=illustrates(edition),
        record=edition.record.without_replaced(),
    ).recording(reading=reading_record(edition), drawn=drawing_record(edition))
    # The dictionary's words now count as own ones, so in a mix of lists the count could not be worked out again.
    pinned = ILLUSTRATED in edition.words and len(lists.in_play) > 1
    written_count = count if 0 < count <= limits.WORDS or edition.count == 0 else None
    return inlined.but(count=written_count) if pinned else inlined.settled(count=written_count)
