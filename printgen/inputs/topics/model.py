"""What a topic gives, or why it gives nothing."""

from collections.abc import Sequence
from dataclasses import dataclass

from printgen.base.errors import InputError

LONGEST_TOPIC = 200  # characters


@dataclass(frozen=True)
class TopicWords:
    """Words, best first, and the atlas's subjects that they came from."""

    words: tuple[str, ...]
    subjects: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


class UnknownTopic(InputError):
    """The atlas cannot answer. `nearest` names subjects that the user might take instead."""

    def __init__(self, cause: str, nearest: Sequence[str] = ()) -> None:
        offer = (
            f"The nearest subjects are: {', '.join(nearest)}. Choose one, or ask" if nearest else "Reword it, or ask"
        )
        super().__init__(
            cause,
            f"{offer} a language model with --ask URL --model NAME, copy the page's ready prompt into a chatbot "
            "(printgen serve), or give a list of your own with --words.",
            setting="topic",
        )
        self.nearest = tuple(nearest)


def tidy_topics(texts: str | Sequence[str]) -> list[str]:
    """Put each topic on one line, and drop blanks and repeats."""
    lines = (" ".join(text.split()) for text in ([texts] if isinstance(texts, str) else texts))
    topics = list(dict.fromkeys(filter(None, lines)))
    if not topics:
        raise InputError("The topic is empty.", 'Name a subject, such as "pirates".', setting="topic")
    if any(len(topic) > LONGEST_TOPIC for topic in topics):
        raise InputError(
            f"A topic is longer than {LONGEST_TOPIC} characters.", "Name it in a few words.", setting="topic"
        )
    return topics
