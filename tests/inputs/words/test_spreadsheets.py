import io
import struct
import zipfile

import pytest
from document_samples import docx, opendocument, xlsx, xlsx_rows, zipped

from printgen.base.errors import InputError
from printgen.inputs.words import Reading, read_bytes

FAR_CELL = '<table:table-cell table:number-columns-repeated="16000"/>'


def ods_row(text, down=1, across=1, before=""):
    value = f' office:value-type="string"><text:p>{text}</text:p></table:table-cell>' if text else "/>"
    return (
        f'<table:table-row table:number-rows-repeated="{down}">{before}'
        f'<table:table-cell table:number-columns-repeated="{across}"{value}</table:table-row>'
    )


def ods(rows):
    return opendocument("spreadsheet", f'<table:table table:name="A">{rows}</table:table>')


def read(data, **reading):
    return read_bytes(data, "book", Reading(**reading))


def test_a_sheet_is_read_like_any_table():
    rows = [["Week 3"], [], ["", "Word", "Meaning"], ["", " cat ", "chat"], [], ["", 1984, "roman"]]
    words = read(xlsx({"Sheet1": xlsx_rows(rows)}), definitions="Meaning")
    assert words.definitions == {"cat": "chat", "1984": "roman"}
    assert (words.column, words.sheets, str(words.how)) == (2, ("Sheet1",), 'spreadsheet, sheet "Sheet1"')


def test_a_number_that_may_have_had_a_format_is_noted():
    words = read(xlsx({"A": xlsx_rows([[1984], [0.1 + 0.2], ["3.5"]])}))
    assert words.words == ("1984", "0.3", "3.5")
    assert tuple(map(str, words.notes)) == ('Read 1 cell without the spreadsheet\'s date or number format: "0.3".',)


BOOK = xlsx(
    {
        "Old": xlsx_rows([["dodo"], ["moa"]]),
        "About": xlsx_rows([["By Lee"]]),
        "Pets": xlsx_rows([["cat"], ["dog"], ["rat"]]),
        "Farm": xlsx_rows([["hen"], ["pig"]]),
        "Blank": "",
    },
    hidden=["Old"],
)


def test_hidden_and_cover_sheets_are_passed_over_and_the_choice_is_noted():
    words = read(BOOK)
    assert words.words == ("cat", "dog", "rat")
    assert tuple(map(str, words.notes)) == ('Used sheet "Pets"; --sheet can choose "About", "Farm".',)


@pytest.mark.parametrize("sheet", ["Farm", "farm", "4"])
def test_a_sheet_is_chosen_by_name_or_number(sheet):
    words = read(BOOK, sheet=sheet)
    assert (words.words, words.notes) == (("hen", "pig"), ())


@pytest.mark.parametrize(("sheet", "said"), [("Fram", 'Did you mean "Farm"'), ("9", "no sheet"), ("Blank", "empty")])
def test_a_wrong_sheet_is_refused(sheet, said):
    with pytest.raises(InputError, match=said) as error:
        read(BOOK, sheet=sheet)
    assert error.value.setting == "sheet"


def test_the_values_of_a_chart_are_not_taken_for_cells():
    book = zipfile.ZipFile(io.BytesIO(xlsx({"A": xlsx_rows([["cat"] * 9]) + '<row r="900000"><c t="s"/></row>'})))
    parts = {path: book.read(path) for path in book.namelist()} | {"xl/charts/1.xml": "<a><c:v>pets</c:v></a>"}
    assert read(zipped(parts)).words == ("cat",)


def test_formatting_out_to_the_last_cell_does_no_harm():
    styled = xlsx_rows([["cat"], ["dog"]]) + '<row r="1048576"><c r="XFD1048576" s="0"/></row>'
    blank = ods_row("", 1, 384, before=FAR_CELL)
    padded = ods_row("cat") + blank * 500 + ods_row("dog") + ods_row("", 1_048_000, 16_384) + "\n"
    assert read(xlsx({"A": styled})).words == read(ods(padded)).words == ("cat", "dog")


LONG_STRING = f"<sst><si><t>{'x' * 1_000_000}</t></si></sst>"
BOMBS = {
    "unpacks": lambda: xlsx({"A": " " * 50_000_001}),
    "tags": lambda: xlsx({"A": "<row/>" * 1_000_001}),
    "far cell": lambda: xlsx({"A": xlsx_rows([["a"]]) + '<row><c r="XFD1048576"><v>1</v></c></row>'}),
    "far row": lambda: xlsx({"A": xlsx_rows([[1] * 500]) + '<row r="1000000"><c><v>1</v></c></row>'}),
    "copied string": lambda: xlsx({"A": '<row><c t="s"><v>0</v></c></row>' * 5000}, LONG_STRING),
    "claimed strings": lambda: xlsx({"A": xlsx_rows([["a"]])}, '<sst uniqueCount="4000000000"/>'),
    "repeated cell": lambda: ods(ods_row("a", 1_000_000, 16_000)),
    "repeated text": lambda: ods(ods_row("a" * 100_000, 100_000)),
    "text repeated no times": lambda: ods(ods_row("a" * 1_000_000, 0, 16_000)),
    "sparse": lambda: ods(ods_row("a") + ods_row("", 1_000_000) + ods_row("b", before=FAR_CELL)),
}


@pytest.mark.parametrize("kind", BOMBS)
def test_a_small_file_that_would_fill_the_memory_is_refused(kind):
    with pytest.raises(InputError, match="too big"):
        read(BOMBS[kind]())


def test_a_cells_own_font_of_symbols_counts_where_its_text_names_no_other():
    plain = '<rPr><rFont val="Arial"/></rPr>'
    strings = f"<sst><si><t>a</t></si><si><r><t>b</t></r><r>{plain}<t>-ray</t></r></si></sst>"
    cells = "".join(f'<row><c s="{style}" t="s"><v>{text}</v></c></row>' for style, text in ((1, 0), (1, 1), (0, 0)))
    book = zipfile.ZipFile(io.BytesIO(xlsx({"A": cells}, strings)))
    fonts = '<fonts><font><name val="Arial"/></font><font><name val="Symbol"/></font></fonts>'
    styles = f'<styleSheet>{fonts}<cellXfs><xf fontId="0"/><xf fontId="1"/></cellXfs></styleSheet>'
    parts = {path: book.read(path) for path in book.namelist()} | {"xl/styles.xml": styles}
    assert read(zipped(parts), header="no").words == ("α", "β-ray", "a")


def test_spaces_that_repeat_without_end_are_one():
    assert read(ods(ods_row('ice<text:s text:c="2000000000"/>cream'))).words == ("ice cream",)


def understated():
    data = bytearray(xlsx({"A": " " * 1_000_000}))
    struct.pack_into("<I", data, data.rindex(b"PK\1\2") + 24, 100)
    return bytes(data)


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (BOOK[:-200], "damaged"),
        (understated(), "damaged"),
        (xlsx({"A": "<row><c>"}), "damaged"),
        (xlsx({"A": '<row><c t="s"><v>7</v></c></row>'}), "damaged"),
        (xlsx({"A": ""}, '<!DOCTYPE a [<!ENTITY b "c">]><sst/>'), "damaged"),
        (xlsx({"A": '<row><c t="s"><v>x</v></c></row>'}, LONG_STRING), "damaged"),
        (xlsx({'A" sheetId="9" r:id="r1"/><sheet name="B': ""}), "damaged"),
        (xlsx({"A": ""}), "no words"),
        (docx(""), "no words"),
        (zipped({"Index/Document.iwa": ""}), "Apple Numbers"),
        (zipped({"collection.anki2": ""}), "Notes in Plain Text"),
        (zipped({"list.txt": "cat"}), "Unpack"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_damaged_and_other_archives_are_refused(data, said):
    with pytest.raises(InputError, match=said):
        read(data)
