"""What the concepts are called in each language."""

from collections.abc import Mapping, Sequence
from functools import cache

from printgen.base.spelling import base_language
from printgen.inputs.lexicon.tables import rows

# These name every concept.
LANGUAGES = tuple("en es fr de it pt nl pl cs sv tr ru uk ar he hi id ja ko zh".split())  # noqa: SIM905


@cache
def names(lang: str) -> Mapping[str, Sequence[str]]:
    """Map each concept to its name, and then the others that people type. A code may have a region, as en-GB has."""
    base = base_language(lang)
    return {row[0]: row[1:] for row in rows(f"names/{base}.tsv")} if base in LANGUAGES else {}


def name_of(concept: str, lang: str) -> str:
    """Give a concept's name as it would stand on a card, or "" if the language has none."""
    return next(iter(names(lang).get(concept, ())), "")
