"""What a topic gives, or why it gives nothing."""

from collections.abc import Sequence
from dataclasses import dataclass

from printgen.base.errors import InputError
from printgen.base.messages import Field, Message, msg, some_of

LONGEST_TOPIC = 200  # characters


@dataclass(frozen=True)
class TopicWords:
    """Words, best first, and the atlas's subjects that they came from."""

    words: tuple[str, ...]
    subjects: tuple[str, ...] = ()
    notes: tuple[Message, ...] = ()


class UnknownTopic(InputError):
    """The atlas cannot answer. `nearest` names subjects that the user might take instead."""

    def __init__(self, cause: Message, nearest: Sequence[str] = ()) -> None:
        ways = (
            "ask a language model with --ask URL --model NAME, copy the page's ready prompt into a chatbot "
            "(printgen serve), or give a list of your own with --words."
        )
        if nearest:
            remedy = msg("The nearest subjects are: {subjects}.", subjects=some_of(nearest))
            remedy += msg("Choose one, or add your own under {words}.", words=Field("words")).in_terminal(
                f"Choose one, or {ways}"
            )
        else:
            remedy = msg("Reword it, or add your own under {words}.", words=Field("words")).in_terminal(
                f"Reword it, or {ways}"
            )
        super().__init__(cause, remedy, setting="topic")
        self.nearest = tuple(nearest)


def tidy_topics(texts: str | Sequence[str]) -> list[str]:
    """Put each topic on one line, and drop blanks and repeats."""
    lines = (" ".join(text.split()) for text in ([texts] if isinstance(texts, str) else texts))
    topics = list(dict.fromkeys(filter(None, lines)))
    if not topics:
        raise InputError(msg("The topic is empty."), msg('Name a subject, such as "pirates".'), setting="topic")
    if any(len(topic) > LONGEST_TOPIC for topic in topics):
        cause = msg("A topic is longer than {most} characters.", most=LONGEST_TOPIC)
        raise InputError(cause, msg("Name it in a few words."), setting="topic")
    return topics
