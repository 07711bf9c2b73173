"""The picture dictionary: line drawings of plain things, named in many languages. A picture's id is its emoji."""

from printgen.inputs.dictionary.matching import likely_language, picture_for, search
from printgen.inputs.dictionary.names import Named, covers, font_needed, language_names, languages, named, subjects
from printgen.inputs.dictionary.pictures import picture_id, picture_svg, split_emoji
from printgen.inputs.dictionary.senses import belied_by_company, belied_by_translation

__all__ = [
    "Named",
    "belied_by_company",
    "belied_by_translation",
    "covers",
    "font_needed",
    "language_names",
    "languages",
    "likely_language",
    "named",
    "picture_for",
    "picture_id",
    "picture_svg",
    "search",
    "split_emoji",
    "subjects",
]
