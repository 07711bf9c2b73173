"""Read the lists and tables of a Word document."""

from dataclasses import dataclass

from printgen.inputs.words.cleaning import is_sentence
from printgen.inputs.words.doubts.signs import LEFT_OUT
from printgen.inputs.words.formats.extents import Scanner
from printgen.inputs.words.notes import Notes
from printgen.inputs.words.rows import MOST_COLUMNS, Table

_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "softHyphen": "\xad"}
# Settings of tab stops, a text box's copy for older programs, and text that was moved or formatted otherwise before.
_UNSEEN = ("tabs", "Fallback", "moveFrom", "pPrChange", "rPrChange")
_HEADINGS = ("heading", "title", "subtitle", "berschrift", "titel", "titre", "ttulo", "titolo", "kop")


@dataclass
class _Paragraph:
    text: str = ""
    marker: str = ""  # as Markdown has it, since the reader of text knows that
    in_table: bool = False
    bold: bool = False


class Document(Scanner):
    """The paragraphs of a document's main part, and the same paragraphs by table, row and cell."""

    def __init__(self, part: bytes) -> None:
        self.paragraphs: list[_Paragraph] = []
        self.rows: list[list[list[_Paragraph]]] = []
        self._open = [_Paragraph()]  # a text box has paragraphs inside a paragraph
        self._tables = self._unseen = 0
        self._pieces: list[str] = []
        self._span = 1
        self._in_text = False
        self._reading = (0, "")
        self.scan(part)

    def element(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        self._unseen += tag in _UNSEEN
        self._in_text = tag == "t" and not self._unseen
        value = attributes.get("w:val", "").lower()
        paragraph = self._open[-1]
        match "" if self._unseen else tag:
            case "tbl":
                self._tables += 1
            case "tr" if self._tables == 1:
                self.rows.append([])
            case "tc" if self._tables == 1:
                self.rows[-1].append([])
            case "p":
                self._flush()
                self._open.append(_Paragraph(in_table=self._tables > 0))
                self.paragraphs.append(self._open[-1])
                if self._tables:
                    self.rows[-1][-1].append(self._open[-1])
            case "gridSpan" if self._tables == 1 and len(self.rows[-1]) < MOST_COLUMNS:
                self._span = min(int(value), 20)
            case "pStyle" if value.startswith(_HEADINGS):
                paragraph.marker = "# "
            case "pStyle" if value.startswith(("listbullet", "listnumber")):
                paragraph.marker = "• "
            case "ilvl" | "numId" if paragraph.marker != "# " and (tag, value) != ("numId", "0"):
                paragraph.marker = "  • " if tag == "ilvl" and value != "0" else paragraph.marker or "• "
            case "b" if value not in ("0", "false"):
                paragraph.bold = True
            case "rt":
                self._reading = (len(self._pieces), "")
            case _ if tag in _CHARACTERS and not self._unseen:
                self._pieces.append(_CHARACTERS[tag])

    def end(self, tag: str) -> None:
        tag = tag.rpartition(":")[2]
        self._in_text = False
        match "" if self._unseen else tag:
            case "tbl":
                self._tables -= 1
            case "tc" if self._tables == 1:
                self.rows[-1] += [[] for _ in range(self._span - 1)]
                self._span = 1
            case "p":
                self._flush()
                self._open.pop()
            case "rt":  # Word writes furigana before its word
                start = self._reading[0]
                self._reading, self._pieces[start:] = (start, "".join(self._pieces[start:])), [" "]
            case "ruby":
                self._pieces.append(f"[{self._reading[1]}]")
        self._unseen -= tag in _UNSEEN

    def characters(self, text: str) -> None:
        if self._in_text:
            self._pieces.append(text)

    def _flush(self) -> None:
        self._open[-1].text += "".join(self._pieces)
        self._pieces = []

    def contents(self, notes: Notes) -> Table | str:
        """Return the tables as one if they hold most of the text, and else the text."""
        outside = [each for each in self.paragraphs if each.text.strip() and not each.in_table]
        short = [each for each in outside if each.marker != "# " and not is_sentence(each.text)]
        cells = [count for row in self.rows for cell in row if (count := sum(bool(each.text) for each in cell))]
        only_layout = len(self.rows) < 3 and sum(cells) > 2 * len(cells)  # lists side by side
        if only_layout or len(cells) <= len(short):
            if not only_layout:
                notes.suspect(LEFT_OUT, *(each.text for each in self.paragraphs if each.in_table and each.text.strip()))
            notes.bold = {each.text.strip() for each in self.paragraphs if each.bold}
            kept = (each for each in self.paragraphs if only_layout or not each.in_table)
            return "\n".join(each.marker + each.text if each.text.strip() else "" for each in kept)
        for each in outside:
            notes.tally("Skipped {} outside the tables", "line", each.text)
        if len(short) > 4 or any(each.marker for each in short):
            notes.suspect(LEFT_OUT, *(each.text for each in short))
        rows = (["\n".join(each.text for each in cell) for cell in row] for row in self.rows)
        return Table("table", enumerate(rows, 1), place="row", formal=True)
