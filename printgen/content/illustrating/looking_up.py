"""Take pictures from the dictionary, unless the list shows that a word means something else."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from printgen.content.entries import Entry
from printgen.inputs import dictionary
from printgen.settings.edition import Edition


class LookedUp(NamedTuple):
    pictures: Mapping[str, str]  # "" for none
    withheld: Mapping[str, str]  # what a word would have got in its other sense


def language_of(edition: Edition, entries: Sequence[Entry]) -> str:
    """Guess the words' language, or give "" for none. Read as English, a Spanish "pie" would get a pie."""
    if edition.lang:
        return edition.lang
    own = [entry.text for entry in entries if not entry.lang]
    if all(word in edition.record.pictures or word in edition.word_pictures for word in own):
        return edition.record.pictures_lang if edition.record.pictures else "en"
    return dictionary.likely_language(own) or ""


def look_up(edition: Edition, entries: Sequence[Entry], wanted: Sequence[Entry], lang: str) -> LookedUp:
    """Find pictures for the `wanted` ones among a list's entries. A recipe's stand, unless its language has changed."""
    is_stale = lang != edition.record.pictures_lang
    recorded = {} if is_stale else edition.record.pictures
    # What is recorded may also be a file that has gone since.
    kept = {word: found for word, found in recorded.items() if not found or dictionary.picture_id(found)}
    fresh = {
        entry.text: picture
        for entry in wanted
        if entry.text not in kept and (picture := dictionary.picture_for(entry.text, entry.lang or lang))
    }
    belied = {*_belied(entries, fresh, lang)} if fresh else set()
    found = kept | {word: picture for word, picture in fresh.items() if word not in belied}
    withheld = {word: picture for word, picture in fresh.items() if word in belied}
    return LookedUp({entry.text: found.get(entry.text, "") for entry in wanted}, withheld)


def _belied(entries: Sequence[Entry], pictures: Mapping[str, str], lang: str) -> Iterator[str]:
    lists: dict[tuple[str, bool], list[str]] = {}
    for entry in entries:  # filler says nothing of what a person's own words are about
        lists.setdefault((entry.lang or lang, entry.is_filler), []).append(entry.text)
    for (of_list, _), words in lists.items():
        yield from dictionary.belied_by_company(words, of_list)
    for beside in ("definition", "reading"):
        if glosses := {entry.text: gloss for entry in entries if (gloss := getattr(entry, beside))}:
            yield from dictionary.belied_by_translation(pictures, glosses)
