"""The lexicon: concepts, their subjects and pictures, and their names in each language. See docs/lexicon.md."""

from printgen.inputs.lexicon.matching import concepts_for, forms_of, key_of
from printgen.inputs.lexicon.names import LANGUAGES, name_of, names
from printgen.inputs.lexicon.tables import ADULT, FOLDER, Concept, concepts, pictures, rows, subjects

__all__ = [
    "ADULT",
    "FOLDER",
    "LANGUAGES",
    "Concept",
    "concepts",
    "concepts_for",
    "forms_of",
    "key_of",
    "name_of",
    "names",
    "pictures",
    "rows",
    "subjects",
]
