"""Words for a topic, words like the user's own, and names for half-typed text."""

from collections.abc import Iterable, Sequence

from printgen.base.errors import InputError
from printgen.base.messages import Language, Message, msg, plural, some_of
from printgen.base.spelling import base_language, plain
from printgen.inputs.topics.atlas import Subject, atlas
from printgen.inputs.topics.blending import Shares, blend, in_turns, widening
from printgen.inputs.topics.model import LONGEST_TOPIC, TopicWords, UnknownTopic, tidy_topics
from printgen.inputs.topics.phrases import meaning_of
from printgen.inputs.topics.spelling import key, tokens

_EXAMPLES = ("pirates", "ancient Egypt", "outer space", "wedding", "Christmas", "camping", "baking", "dinosaurs")
_RUNNER_UP = 0.8  # of the best subject's evidence
_TWIN = 0.28  # a runner-up must be this like the best
# Never inferred from a list: a wedding's words would suggest a funeral, and the others are kinds of word, not topics.
_ONLY_BY_NAME = frozenset({"funeral", "double meanings", "phonics", "compound words"})
_CONVINCING = 2.6  # evidence for each word, up to four: "hand", "wind" and "gold" fall short
_AGREEING = 3  # neighbours that must list a word. With only two, "puck" would join football.


def topic_words(
    texts: str | Sequence[str], count: int | None = None, *, avoid: Iterable[str] = (), lang: str | None = None
) -> TopicWords:
    """Give the best words for topics, which take turns. With no count, give every good one."""
    topics = tidy_topics(texts)
    if lang and base_language(lang) != "en":
        raise UnknownTopic(
            msg(
                'The topic "{topic}" is unknown in the language {language}: the atlas is in English.',
                topic=topics[0],
                language=Language(lang),
            )
        )
    meanings = [meaning_of(topic) for topic in topics]
    notes = [note for _, slips in meanings for note in slips]
    return _gather([shares for shares, _ in meanings], count, avoid, notes)


def more_like(words: Iterable[str], count: int | None = None, *, avoid: Iterable[str] = ()) -> TopicWords:
    """Give further words on the subjects that these have in common."""
    given = list(words)
    keys = list(dict.fromkeys(key(plain(word)) for word in given))
    listing = atlas().listing(keys)
    known = sum(each in atlas().holders for each in keys)
    # Among a thousand subjects, one lists three or four of any 15 everyday words by chance, and 25 of any 400.
    needed = min(max(3, len(keys) / 5, min(known * 0.4, 3.5 + known / 6)), 45, max(len(keys), 2))
    fitting = {
        subject: listed
        for subject, listed in listing.items()
        if len(listed) >= needed and subject.name not in _ONLY_BY_NAME
        if atlas().evidence(listed, subject) >= _CONVINCING * min(len(keys), 4)
    }
    if not fitting:
        nearest = [subject.name for subject, listed in listing.items() if len(listed) > 1][:5]
        raise UnknownTopic(msg("These words have no subject in common that the atlas knows."), nearest)

    best = next(iter(fitting))
    likenesses = atlas().likenesses(best)
    shares: dict[Subject, float] = {}
    explained: set[str] = set()
    for subject, listed in fitting.items():
        share = atlas().evidence(listed, subject) / atlas().evidence(fitting[best], best)
        another_topic = len(set(listed) - explained) >= needed
        if another_topic or (share >= _RUNNER_UP and likenesses.get(subject, 0) >= _TWIN and len(shares) < 3):
            shares[subject] = share if another_topic else share / 2
            explained.update(listed)
    return _gather([shares], count, [*given, *avoid], [])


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
        found += sorted(fits, key=lambda fit: (fit[1], fit))[:1]
    return tuple(name for *_, name in sorted(found)[:most])


def _gather(topics: Sequence[Shares], count: int | None, avoid: Iterable[str], notes: list[Message]) -> TopicWords:
    if count is not None and count < 1:
        raise InputError(
            msg("A count of {number} gives no words.", number=count), msg("Ask for 1 or more."), setting="count"
        )
    seen = {key(plain(word)) for word in avoid}
    words = in_turns([blend(shares) for shares in topics], seen)
    if count is None or len(words) < count:
        words += in_turns([widening(shares, _AGREEING) for shares in topics], seen)
    names = tuple(dict.fromkeys(subject.name for shares in topics for subject in shares))
    if count and len(words) < count:
        found = plural(
            "Found only {count} good word about {subjects}, not {wanted}.",
            "Found only {count} good words about {subjects}, not {wanted}.",
            len(words),
            subjects=some_of(names),
            wanted=count,
        )
        notes.append(found + msg("Another topic would add more."))
    return TopicWords(tuple(words[:count]), names, tuple(notes))
