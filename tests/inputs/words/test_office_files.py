"""Word documents, old Excel workbooks, and numbers as a spreadsheet shows them."""

import html
import io
import zipfile
from contextlib import suppress
from xml.sax.saxutils import escape

import pytest
import xlwt
from document_samples import docx, opendocument, xlsx, zipped
from hypothesis import given
from hypothesis import strategies as st

from printgen.base.errors import InputError
from printgen.inputs.words import Reading, read_bytes, read_entries

BULLET = '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>'


def read(data, **reading):
    return read_bytes(data, "file", Reading(**reading))


def xls(sheets, number_format="General"):
    book, file, style = xlwt.Workbook(), io.BytesIO(), xlwt.easyxf(num_format_str=number_format)
    for name, cells in sheets.items():
        sheet = book.add_sheet(name)
        for (row, column), value in cells.items():
            sheet.write(row, column, value, style)
    book.save(file)
    return file.getvalue()


def paragraph(text, style=""):
    runs = "".join(f"<w:r><w:t>{escape(part)}</w:t></w:r>" for part in (text[:1], text[1:]))
    return f"<w:p><w:pPr>{style}</w:pPr>{runs}</w:p>"


def table(rows):
    def cell(text):
        return f"<w:tc>{''.join(map(paragraph, text.splitlines()))}</w:tc>"

    return "<w:tbl>" + "".join(f"<w:tr>{''.join(map(cell, row))}</w:tr>" for row in rows) + "</w:tbl>"


@pytest.mark.parametrize(
    "body",
    [
        paragraph("Pets", '<w:pStyle w:val="Heading1"/>') + paragraph("cat") + paragraph("dog") + paragraph("hen"),
        paragraph("Learn these by Friday.") + "".join(paragraph(word, BULLET) for word in ("cat", "dog", "hen")),
        "<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:t>cat</w:t><w:br/><w:t>dog</w:t><w:delText>s</w:delText></w:p>"
        f"<mc:AlternateContent><mc:Choice>{paragraph('hen')}</mc:Choice><mc:Fallback>{paragraph('hen')}</mc:Fallback></mc:AlternateContent>",
        paragraph("Class 4b") + table([["Word", "Meaning"], ["cat", "chat"], ["dog", "chien"], ["hen", "poule"]]),
        table([["Word", "Meaning"], ["cat", "chat"]]) + table([["Word", "Meaning"], ["dog", "chien"], ["hen", "x"]]),
        table([["cat\ndog\nhen"]]),
    ],
)
def test_a_documents_list_or_table_is_read(body):
    words = read(docx(body))
    assert (words.words, words.doubts) == (("cat", "dog", "hen"), ())


def test_a_list_beside_a_table_is_not_dropped_in_silence():
    words = read(docx(table([["cat", "chat"], ["dog", "chien"]]) + paragraph("hen", BULLET)))
    assert '"hen"' in str(words.doubts[0].cause)


def test_a_bold_line_among_plain_ones_is_doubted():
    body = "<w:p><w:r><w:rPr><w:b/></w:rPr><w:t>Ocean</w:t></w:r></w:p>" + "".join(
        map(paragraph, ("Whale", "Coral", "Tide"))
    )
    assert '"Ocean"' in str(read(docx(body)).doubts[0].cause)


def test_further_sheets_of_words_are_doubted_until_one_is_named():
    book = xls({"Unit 1": {(0, 0): "cat", (1, 0): "dog"}, "Unit 2": {(0, 0): "tea", (1, 0): "pie"}})
    assert '"Unit 2"' in str(read(book).doubts[0].cause)
    assert read(book, sheet="1").doubts == ()


def test_words_furigana_is_kept_as_the_reading():
    ruby = "<w:ruby><w:rt><w:t>た</w:t></w:rt><w:rubyBase><w:t>食</w:t></w:rubyBase></w:ruby>"
    assert read(docx(f"<w:p>{ruby}<w:t>べる</w:t></w:p>")).readings == {"食べる": "食[た]べる"}


@pytest.mark.parametrize(
    "inner",
    [
        '<w:fldSimple w:instr="REF a"><w:r><w:t>dog</w:t></w:r></w:fldSimple>',
        '<w:dir w:val="ltr"><w:r><w:t>dog</w:t></w:r></w:dir>',
        "<m:oMath><m:r><m:t>dog</m:t></m:r></m:oMath>",
        "<w:r><w:t>cat</w:t><w:cr/><w:t>dog</w:t></w:r>",
    ],
)
def test_text_in_a_field_a_formula_or_the_like_is_not_lost(inner):
    assert read(docx(f"{paragraph('cat')}<w:p>{inner}</w:p>")).words == ("cat", "dog")


def test_cells_beside_a_merged_one_stay_in_their_columns():
    body = table([["Topic", "Word", "Meaning"], ["Pets", "cat", "chat"], ["", "dog", "chien"]])
    body = body.replace("<w:tc></w:tc>", "<w:tc><w:tcPr><w:vMerge/></w:tcPr></w:tc>")
    assert read(docx(body), definitions="Meaning").definitions == {"cat": "chat", "dog": "chien"}


def formatted(number, code):
    """Return an xlsx and an xls workbook with a number in a format, above one without."""
    rows = f'<row><c s="1"><v>{number}</v></c></row><row><c s="0"><v>8</v></c></row>'
    book = zipfile.ZipFile(io.BytesIO(xlsx({"A": rows})))
    styles = (
        f'<styleSheet><numFmts><numFmt numFmtId="164" formatCode="{html.escape(code)}"/></numFmts>'
        '<cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>'
    )
    new = zipped({path: book.read(path) for path in book.namelist()} | {"xl/styles.xml": styles})
    return new, xls({"A": {(0, 0): number, (1, 0): "8"}}, code)


@pytest.mark.parametrize(
    ("number", "code", "text"),
    [
        (7, "000", "007"),
        (5, '"$"#,##0_);[Red]\\("$"#,##0\\)', "$5"),
        (1234.5, "#,##0.00\\ [$€-407]", "1,234.50 €"),
        (0.5, "0%", "50%"),
        (0.125, "0%", "13%"),
        (3, 'General" & up"', "3 & up"),
    ],
)
def test_a_number_is_read_as_it_is_shown(number, code, text):
    for words in map(read, formatted(number, code)):
        assert (words.words, words.doubts) == ((text, "8"), ())


@pytest.mark.parametrize(
    ("number", "code", "text"),
    [(45352, "d-mmm", "2024-03-01"), (0.5, "# ?/?", "0.5"), (5551234, "000-0000", "5551234"), (-5, "0;(0)", "-5")],
)
def test_a_date_or_a_format_that_is_not_applied_is_doubted(number, code, text):
    for words in map(read, formatted(number, code)):
        assert f'may look otherwise in the spreadsheet: "{text}".' in str(words.doubts[0].cause)


def test_an_ods_cell_is_read_as_it_is_shown():
    cell = '<table:table-cell office:value-type="float" office:value="7"><text:p>007</text:p></table:table-cell>'
    sheet = f'<table:table table:name="A"><table:table-row>{cell}</table:table-row></table:table>'
    assert read(opendocument("spreadsheet", sheet)).words == ("007",)


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (lambda: docx("<w:p/>" * 1_000_001), "too big"),
        (lambda: docx("<w:p>"), "damaged"),
        (lambda: docx("<w:sdt>" * 5000 + "</w:sdt>" * 5000), "damaged"),
        (lambda: zipped({"word/document.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}), "damaged"),
        (lambda: xls({str(n): {(65_535, 0): "a"} for n in range(4)}), "too big"),
        (lambda: xls({"A": {(row, 0): "a" * 30_000 for row in range(2000)}}), "too big"),
    ],
)
def test_what_is_past_a_limit_or_damaged_is_refused(data, said):
    with pytest.raises(InputError, match=said):
        read(data())


CELLS = st.text("abé猫 ,;:<&\"'-", max_size=8).map("x".__add__)


@given(st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=6))
def test_a_table_gives_the_same_in_a_document_and_in_a_workbook(rows):
    cells = {(r, c): text for r, row in enumerate([("word", "meaning"), *rows]) for c, text in enumerate(row)}
    document = read(docx(table([("word", "meaning"), *rows])), definitions="meaning")
    workbook = read(xls({"A": cells}), definitions="meaning")
    assert document.words == workbook.words == read_entries([word for word, _ in rows], "rows").words
    assert document.definitions == workbook.definitions != {}


@given(st.lists(st.tuples(st.integers(8, 2500), st.integers(0, 255)), min_size=1, max_size=8))
def test_a_damaged_workbook_gives_words_or_an_error(changes):
    data = bytearray(xls({"A": {(0, 0): "cat", (1, 0): 7}}))
    for place, byte in changes:
        data[place] = byte
    with suppress(InputError):
        assert read(bytes(data)).words
