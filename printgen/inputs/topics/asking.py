"""Take a topic's words from a language model, and clean them like any other list."""

import re
from collections.abc import Sequence

from printgen.base.errors import InputError, PrintgenError
from printgen.base.messages import some_of, verbatim
from printgen.inputs.topics.chat import complete
from printgen.inputs.topics.model import TopicWords
from printgen.inputs.topics.prompt import USUAL_COUNT, chatbot_prompt
from printgen.inputs.words import Reading, near_repeats, read_bytes

_THINKING = re.compile(r"(?s)\A.*</think>|<think>.*\Z")
_UNFINISHED = re.compile(r"(?s)(.*)[\n,;、，]")
# A small model writes on to any limit, so the first is low. A model that spends it all on thinking gets the second.
_SPARE_TOKENS = (150, 8000)
_TOKENS_A_WORD = 10
_FEWEST = 5  # an answer with fewer entries is a refusal or a remark


def ask_words(
    texts: str | Sequence[str], url: str, model: str | None, count: int | None = None, lang: str | None = None
) -> TopicWords:
    """Ask an OpenAI-compatible server once for all the topics."""
    if not model or not model.strip():
        raise InputError(verbatim("--ask needs the name of a model."), verbatim("Add --model NAME."), setting="model")
    count = count or USUAL_COUNT
    for spare in _SPARE_TOKENS:
        reply = complete(url, model, chatbot_prompt(texts, count, lang), spare + _TOKENS_A_WORD * count)
        text = _THINKING.sub("", reply.text)
        if text.strip() or not reply.cut_off:
            break
    notes = []
    if reply.cut_off:
        text = whole[1] if (whole := _UNFINISHED.match(text)) else ""
        notes.append(verbatim("The model's answer was cut off, so its last entry was left out."))

    try:
        read = read_bytes(text.encode(errors="replace"), "the model's answer", Reading(encoding="utf-8", lang=lang))
    except InputError:
        raise _no_list(text, reply.cut_off) from None
    notes += read.notes
    sentences = [entry for entry in read.words if _is_sentence(entry)]
    words = [entry for entry in read.words if not _is_sentence(entry)]
    repeats = dict.fromkeys(later for _, later in near_repeats(words, lang or "en"))
    words = [word for word in words if word not in repeats]
    if len(words) < min(count, _FEWEST) or len(words) < len(sentences) or _is_prose(text):
        raise _no_list(text, reply.cut_off)
    if sentences:
        notes.append(verbatim(f"Left out as too long for a card: {some_of([f'{each:.40}' for each in sentences], 3)}."))
    if repeats:
        notes.append(verbatim(f"Left out as near-repeats: {some_of(repeats)}."))
    if len(words) < count:
        notes.append(verbatim(f"The model gave only {len(words):,} usable words, not {count:,}."))
    notes.append(verbatim("A model wrote these words: read them before you print."))
    return TopicWords(tuple(words[:count]), notes=tuple(notes))


def _is_sentence(entry: str) -> bool:
    return len(entry) > 40 or len(entry.split()) > 4


def _is_prose(text: str) -> bool:
    """Tell a remark with many commas from a list on one line."""
    text = text.strip()
    return "\n" not in text and text.endswith((".", "!")) and len(text.split()) > 2 * (text.count(",") + 1)


def _no_list(text: str, cut_off: bool) -> PrintgenError:
    start = " ".join(text.split())[:120]
    cause = "was cut off before it held a list of words" if cut_off else "is not a list of words"
    return PrintgenError(
        verbatim(f"The model's answer {cause}" + (f': "{start}".' if start else ".")),
        verbatim("Try again, or try a larger model."),
        setting="ask",
    )
