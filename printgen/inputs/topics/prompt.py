"""The request for a word list, as put to a chatbot or a server."""

from collections.abc import Sequence

from printgen.inputs.topics.model import tidy_topics

USUAL_COUNT = 60


def chatbot_prompt(texts: str | Sequence[str], count: int | None = None, lang: str | None = None) -> str:
    topics = " and ".join(f'"{topic}"' for topic in tidy_topics(texts))
    return (
        f"List {count or USUAL_COUNT} words about {topics}, for the cards of a word-guessing game. "
        f"Write them in {_language(lang)}.\n"
        "Cover the whole scene (things, people, places, actions), not a row of synonyms. "
        "Choose short, familiar, concrete words, mostly single nouns; those with a second meaning are best. "
        "Leave out near-repeats, and anything unfit for a school class. "
        "Put the best first, and stop early rather than pad the list.\n"
        "Answer with the words alone, one on each line, with no numbers, headings, translations or comments."
    )


def _language(lang: str | None) -> str:
    return f'the language whose code is "{lang}"' if lang else "the language that the topic is written in"
