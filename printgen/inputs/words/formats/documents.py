"""Take a list or a table from a Word document."""

from printgen.base.messages import msg
from printgen.inputs.docx import Document, Paragraph
from printgen.inputs.words import tallies
from printgen.inputs.words.cleaning import is_sentence
from printgen.inputs.words.doubts.signs import LEFT_OUT
from printgen.inputs.words.notes import Notes
from printgen.inputs.words.rows import ROW, Table

_HEADINGS = ("heading", "title", "subtitle", "berschrift", "titel", "titre", "ttulo", "titolo", "kop")


def document_contents(document: Document, notes: Notes) -> Table | str:
    """Return the tables as one if they hold most of the text, and else the text."""
    paragraphs, rows = document
    outside = [each for each in paragraphs if each.text.strip() and not each.in_table]
    short = [each for each in outside if _marker(each) != "# " and not is_sentence(each.text)]
    cells = [count for row in rows for cell in row if (count := sum(bool(each.text) for each in cell))]
    only_layout = len(rows) < 3 and sum(cells) > 2 * len(cells)  # lists side by side
    if only_layout or len(cells) <= len(short):
        if not only_layout:
            notes.suspect(LEFT_OUT, *(each.text for each in paragraphs if each.in_table and each.text.strip()))
        notes.bold = {each.text.strip() for each in paragraphs if each.bold}
        kept = (each for each in paragraphs if only_layout or not each.in_table)
        return "\n".join(_marker(each) + each.text if each.text.strip() else "" for each in kept)
    for each in outside:
        notes.skip(tallies.OUTSIDE_TABLE, each.text)
    if len(short) > 4 or any(map(_marker, short)):
        notes.suspect(LEFT_OUT, *(each.text for each in short))
    texts = (["\n".join(each.text for each in cell) for cell in row] for row in rows)
    return Table(msg("table"), enumerate(texts, 1), place=ROW, formal=True)


def _marker(paragraph: Paragraph) -> str:
    """Mark a heading or an item as Markdown does, which the reader of plain text understands."""
    if paragraph.style.startswith(_HEADINGS):
        return "# "
    if paragraph.level is not None or paragraph.style.startswith(("listbullet", "listnumber")):
        return "  • " if paragraph.level else "• "
    return ""
