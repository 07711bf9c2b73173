"""The notes and doubts that only documents and spreadsheets raise. `Notes` fills in the name, count and examples."""

from printgen.base.messages import msg, plural
from printgen.base.notices import Level, Notice

HIDDEN_TEXT = plural(
    "Left out {count} piece of hidden text: {examples}.", "Left out {count} pieces of hidden text: {examples}.", 0
)
HIDDEN_ROWS = plural("Left out {count} hidden row: {examples}.", "Left out {count} hidden rows: {examples}.", 0)
HIDDEN_COLUMNS = plural(
    "Left out {count} hidden column: {examples}.", "Left out {count} hidden columns: {examples}.", 0
)

LINKS = Notice(
    msg("{name} has links, which may be a menu and not words: {examples}."),
    msg("Paste the list into a plain text file."),
    "words",
    Level.DOUBT,
)
PDF_LETTERS = Notice(
    msg("{name} is a PDF whose letters may be read wrongly or out of order: {examples}."),
    msg("Give the document that the PDF was made from."),
    "words",
    Level.DOUBT,
)
