"""Remove what is printed with a text but is not part of it, in whatever format it came."""

import re
import unicodedata
from collections import Counter

from printgen.base.messages import Message, msg

_GUTENBERG_START = r"(?i)\*{3} ?START OF TH(?:E|IS) PROJECT GUTENBERG[^*]{0,300}\*{3}|\*END\*? ?THE SMALL PRINT.*"
_GUTENBERG_END = r"(?i)END OF (?:THE |THIS )?PROJECT GUTENBERG|START: FULL LICENSE|THE FULL PROJECT GUTENBERG.? LICENSE"
_REFERENCE_HEADING = (
    r"(?i)[\W\d]*+(?:references|bibliography|works cited|further reading|external links|citations|footnotes"
    r"|(?:notes et )?références|bibliographie|liens externes|einzelnachweise|literatur(?:verzeichnis)?|weblinks"
    r"|referencias|bibliografía|enlaces externos|bibliografia|collegamenti esterni|referências|ligações externas)\W*+"
)
_CITATION = r"\b(?:1[5-9]|20)\d\d[a-z]?(?:[).,;:]|\s*$)|ISBN|doi:|https?://|\bpp?\. ?\d|\bet al\b"
_LINES_BETWEEN_CITATIONS = 5
_SMALL_PRINT = (
    r"(?i)©|\(c\) ?\d{4}|copyright \d{4}|all rights reserved|creative commons|project gutenberg|\bisbn\b"
    r"|distributed proofread|from wikipedia|tous droits réservés|alle rechte vorbehalten"
    r"|(?:derechos|direitos) reservados|diritti riservati|(?:\. ?){6}\s{0,9}\d"
)
_NOT_WORDS = (
    r"(?:https?://|www\.)\S+|(?<![\w.+-])[\w.+-]++@[\w.-]+"
    r"|(?i:\[(?:edit|citation needed|illustration|modifier|bearbeiten|editar|modifica)[^\[\]]{0,200}\])"
)
_SHORT_LINE = 200
_REPEATS = 3
_TIDY = {"’": "'", "ʼ": "'", "‐": "-", "‑": "-", "_": " ", "\xad": "", "\u200b": "", "\ufeff": ""}


def strip_boilerplate(text: str) -> tuple[str, list[Message]]:
    """Return the text in one spelling of accents, quotes and ligatures, and a note on each large part left out."""
    left_out = []
    book = _within_gutenberg_marks(text)
    if len(book) < len(text):
        left_out.append(msg("Left out the Project Gutenberg licence of {name}."))
    lines = [line.strip() for line in book.splitlines()]
    body = _without_references(lines)
    if len(body) < len(lines):
        left_out.append(msg("Left out the references of {name}."))
    text = re.sub(_NOT_WORDS, " ", "\n".join(_without_small_print(body)))
    text = re.sub(r"(?<=[a-zß-ÿ])[-\xad]\n(?=[a-zß-ÿ])", "", text)
    for character, replacement in _TIDY.items():
        text = text.replace(character, replacement)
    text = re.sub("[ﬀ-ﬆſ]", lambda ligature: unicodedata.normalize("NFKC", ligature[0]), text)
    # Normalising takes quadratic time over a long pile of accents, which no word has.
    return unicodedata.normalize("NFC", re.sub(r"[^\w\s]{50,}", " ", text)), left_out


def _within_gutenberg_marks(text: str) -> str:
    parts = re.split(_GUTENBERG_START, text)
    return "\n".join(re.split(_GUTENBERG_END, book, maxsplit=1)[0] for book in parts[1:] or parts)


def _without_references(lines: list[str]) -> list[str]:
    """Drop from each such heading to the last of the citations that follow it closely."""
    heading, citation = re.compile(_REFERENCE_HEADING), re.compile(_CITATION)
    kept: list[str] = []
    since_citation: list[str] | None = None
    for line in lines:
        if since_citation is None:
            if len(line) < _SHORT_LINE and heading.fullmatch(line):
                since_citation = []
            else:
                kept.append(line)
        elif citation.search(line) and len(line) < 3 * _SHORT_LINE:
            since_citation = []
        elif line:
            since_citation.append(line)
            if len(since_citation) > _LINES_BETWEEN_CITATIONS or len(line) > _SHORT_LINE:
                kept += since_citation
                since_citation = None
    return kept + (since_citation or [])


def _without_small_print(lines: list[str]) -> list[str]:
    """Drop legal lines and tables of contents, and keep only the first of a recurring label or running head."""
    small_print, digits = re.compile(_SMALL_PRINT), re.compile(r"\d+")
    seen: Counter[str] = Counter()
    shapes = [digits.sub("", line) if len(line) < _SHORT_LINE and line[-1:] not in ".!?" else "" for line in lines]
    totals = Counter(shapes)
    kept = []
    for line, shape in zip(lines, shapes, strict=True):
        seen[shape] += 1
        recurring = shape and totals[shape] >= _REPEATS and seen[shape] > 1
        if not recurring and not (0 < len(line) < _SHORT_LINE and small_print.search(line)):
            kept.append(line)
    return kept
