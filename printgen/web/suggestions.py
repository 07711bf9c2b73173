"""Words and pictures that the page offers: more on the same subject, from a chapter, or from the dictionary."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from printgen.base.errors import InputError
from printgen.base.notices import Notice
from printgen.inputs import dictionary
from printgen.inputs.languages import language_of
from printgen.web.messages import notice_json

_MORE, _FROM_A_CHAPTER = 12, 50


def more_like(words: list[str], struck: list[str], lang: str | None) -> dict[str, Any]:
    from printgen.inputs import topics

    with suppress(topics.UnknownTopic):
        if found := topics.more_like(words, _MORE, avoid=struck, lang=lang or language_of(words) or "en").words:
            return {"words": found}
    return {"words": [], "prompt": topics.chatbot_prompt(f"more words like these: {', '.join(words)}"[:200], lang=lang)}


def words_of_chapter(file: Path, lang: str | None) -> dict[str, Any]:
    from printgen.inputs.texts import extract_words

    found = extract_words([str(file)], _FROM_A_CHAPTER, lang)
    notes = [notice_json(Notice(note), {str(file): file.name}) for note in found.notes]
    return {"words": found.words, "lang": found.lang, "notices": notes}


def can_read_chapters() -> bool:
    from printgen.inputs.texts.language import require_extra

    try:
        require_extra()
    except InputError:
        return False
    return True


def pictures_for(query: str, lang: str | None) -> list[dict[str, str]]:
    return [
        {"word": word, "picture": picture, "svg": dictionary.picture_svg(picture)}
        for word, picture, *_ in dictionary.search(query, lang or "en")
    ]


def drawings_of(pictures: list[str]) -> dict[str, str]:
    return {picture: dictionary.picture_svg(known) for picture in pictures if (known := dictionary.picture_id(picture))}


def drawing_in(file: Path) -> str | None:
    """Give an SVG file as the cards will show it, which is only its shapes."""
    from printgen.inputs.svg import is_svg, read_svg, svg_markup

    data = file.read_bytes()
    return svg_markup(read_svg(data, file.name)) if is_svg(data) else None
