"""Words for a topic, words like the user's own, and names for half-typed text."""

from collections.abc import Iterable, Mapping, Sequence

from printgen.base.errors import InputError, counted, some_of
from printgen.base.spelling import base_language, plain
from printgen.inputs.topics.atlas import Subject, atlas
from printgen.inputs.topics.blending import blend, in_turns, widening
from printgen.inputs.topics.model import LONGEST_TOPIC, TopicWords, UnknownTopic, tidy_topics
from printgen.inputs.topics.phrases import meaning_of
from printgen.inputs.topics.spelling import key, tokens

_EXAMPLES = ("pirates", "ancient Egypt", "outer space", "wedding", "Christmas", "camping", "baking", "dinosaurs")
_RUNNER_UP = 0.8  # of the best subject's evidence
# How many neighbours must list a word. Two give football a hoop, which is only fair when the user asks for more.
_AGREEING, _AGREEING_FOR_MORE = 3, 2


def topic_words(
    texts: str | Sequence[str], count: int | None = None, *, avoid: Iterable[str] = (), lang: str | None = None
) -> TopicWords:
    """Give the best words for topics, which take turns. With no count, give every good one."""
    topics = tidy_topics(texts)
    if lang and base_language(lang) != "en":
        raise UnknownTopic(f'The topic "{topics[0]}" is unknown in the language "{lang}": the atlas is in English.')
    meanings = [meaning_of(topic) for topic in topics]
    notes = [note for meaning in meanings for note in meaning.notes]
    return _gather([meaning.shares for meaning in meanings], count, avoid, _AGREEING, notes)


def more_like(words: Iterable[str], count: int | None = None, *, avoid: Iterable[str] = ()) -> TopicWords:
    """Give further words on the subjects that these have in common."""
    given = list(words)
    keys = list(dict.fromkeys(key(plain(word)) for word in given))
    known = [each for each in keys if each in atlas().holders]
    evidence = _evidence(known)
    ranked = sorted(evidence, key=lambda subject: -_weight(evidence[subject]))
    # Among a thousand subjects, one lists three or four of any 15 everyday words by chance.
    needed = min(max(3, len(keys) / 5, min(len(known) * 0.4, 4 + len(known) / 6)), 25, max(len(keys), 2))
    fitting = [subject for subject in ranked if len(evidence[subject]) >= needed]
    if not fitting:
        nearest = [subject.name for subject in ranked[:5] if len(evidence[subject]) > 1]
        raise UnknownTopic("These words have no subject in common that the atlas knows.", nearest)

    best = _weight(evidence[fitting[0]])
    shares: dict[Subject, float] = {}
    explained: set[str] = set()
    for subject in fitting:
        share = _weight(evidence[subject]) / best
        another_topic = len(set(evidence[subject]) - explained) >= needed
        if another_topic or (share >= _RUNNER_UP and len(shares) < 3 and atlas().related(fitting[0], subject)):
            shares[subject] = share if another_topic else share / 2
            explained.update(evidence[subject])
    return _gather([shares], count, [*given, *avoid], _AGREEING_FOR_MORE, [])


def suggest(text: str, most: int = 8) -> tuple[str, ...]:
    """Complete half-typed text, with one name for each subject."""
    typed = " ".join(tokens(text[:LONGEST_TOPIC]))
    if not typed:
        return () if text.strip() else _EXAMPLES[:most]
    found = []
    for subject in atlas().subjects:
        fits = [
            (not spelt.startswith(typed), name != subject.name, len(name), name)
            for name in (subject.name, *subject.other_names)
            if f" {typed}" in f" {(spelt := ' '.join(tokens(name)))}"
        ]
        found += sorted(fits)[:1]
    return tuple(name for *_, name in sorted(found)[:most])


def _evidence(keys: Iterable[str]) -> dict[Subject, list[str]]:
    found: dict[Subject, list[str]] = {}
    for each in keys:
        for subject in atlas().holders[each]:
            found.setdefault(subject, []).append(each)
    return found


def _weight(keys: Iterable[str]) -> float:
    return sum(map(atlas().rarity, keys))


def _gather(
    topics: Sequence[Mapping[Subject, float]], count: int | None, avoid: Iterable[str], agreeing: int, notes: list[str]
) -> TopicWords:
    if count is not None and count < 1:
        raise InputError(f"A count of {count} gives no words.", "Ask for 1 or more.", setting="count")
    seen = {key(plain(word)) for word in avoid}
    words = in_turns([blend(shares) for shares in topics], seen)
    if count is None or len(words) < count:
        words += in_turns([widening(shares, agreeing) for shares in topics], seen)
    names = tuple(dict.fromkeys(subject.name for shares in topics for subject in shares))
    if count and len(words) < count:
        notes.append(
            f"Found only {counted(len(words), 'good word')} about {some_of(names)}, not {count:,}. "
            "Another topic would add more."
        )
    return TopicWords(tuple(words[:count]), names, tuple(notes))
