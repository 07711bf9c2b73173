"""Small documents, made on the spot."""

from html import escape
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from reportlab.pdfgen.canvas import Canvas

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
COMPATIBILITY = "http://schemas.openxmlformats.org/markup-compatibility/2006"
MATHS = "http://schemas.openxmlformats.org/officeDocument/2006/math"
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def zipped(members, method=ZIP_DEFLATED):
    file = BytesIO()
    with ZipFile(file, "w", method, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def docx(body, **others):
    """Numbering 1 is a bulleted list."""
    names = f'xmlns:w="{WORD}" xmlns:mc="{COMPATIBILITY}" xmlns:m="{MATHS}"'
    levels = "".join(f'<w:lvl w:ilvl="{level}"><w:numFmt w:val="bullet"/></w:lvl>' for level in range(2))
    parts = {
        "document": f"<w:document {names}><w:body>{body}</w:body></w:document>",
        "numbering": f'<w:numbering {names}><w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>',
    }
    return zipped({f"word/{name}.xml": xml for name, xml in (others | parts).items()})


def opendocument(kind, body, styles=""):
    names = " ".join(f'xmlns:{name}="urn:{name}"' for name in ("office", "text", "table", "style", "draw", "fo"))
    content = (
        f"<office:automatic-styles>{styles}</office:automatic-styles><office:body><office:{kind}>{body}</office:{kind}>"
    )
    return zipped(
        {
            "mimetype": f"application/vnd.oasis.opendocument.{kind}",
            "content.xml": f"<office:document-content {names}>{content}</office:body></office:document-content>",
        }
    )


def odt(body, styles=""):
    return opendocument("text", body, styles)


def _rtf_text(text):
    return "".join(each if each.isascii() and each not in "\\{}" else f"\\u{ord(each)}?" for each in text)


def document(kind, lines=(), rows=()):
    """Write a title, some lines and a table in any of the formats."""

    def marked(title, line, table, row, cell, escaped=escape):
        cells = "".join(row % "".join(cell % escaped(text) for text in texts) for texts in rows)
        return title % "Week 7" + "".join(line % escaped(text) for text in lines) + (table % cells if rows else "")

    if kind == "html":
        body = marked("<h1>%s</h1>", "<p>%s", "<table>%s</table>", "<tr>%s", "<td>%s")
        return f"<!DOCTYPE html><meta charset=utf-8>{body}".encode()
    if kind == "docx":
        line = "<w:p><w:r><w:t>%s</w:t></w:r></w:p>"
        title = line.replace("<w:r>", '<w:pPr><w:pStyle w:val="Title"/></w:pPr><w:r>')
        return docx(marked(title, line, "<w:tbl>%s</w:tbl>", "<w:tr>%s</w:tr>", f"<w:tc>{line}</w:tc>"))
    if kind == "odt":
        line, table = "<text:p>%s</text:p>", "<table:table{0}>{1}</table:table{0}>".format
        return odt(marked("<text:h>%s</text:h>", line, table("", "%s"), table("-row", "%s"), table("-cell", line)))
    if kind == "rtf":
        body = marked(r"{\fs40 %s\par}", r"%s\par ", r"%s\pard", r"\trowd\intbl %s\row ", r"%s\cell ", _rtf_text)
        return rf"{{\rtf1\ansi {body}}}".encode()
    canvas = Canvas(BytesIO(), invariant=True)
    for place, texts in enumerate([["Week 7"], *([line] for line in lines), *rows]):
        canvas.setFont("Helvetica", 12 if place else 20)
        for column, text in enumerate(texts):
            canvas.drawString(60 + 160 * column, 720 - 22 * place, text)
    return canvas.getpdfdata()


def xlsx_rows(rows):
    def cell(value):
        return f'<c t="inlineStr"><is><t>{value}</t></is></c>' if isinstance(value, str) else f"<c><v>{value}</v></c>"

    return "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)


def xlsx(sheets, strings="<sst/>", hidden=()):
    numbered = list(enumerate(sheets, 1))
    listed = "".join(
        f'<sheet name="{name}" sheetId="{n}" r:id="r{n}" state="{"hidden" if name in hidden else "visible"}"/>'
        for n, name in numbered
    )
    links = "".join(
        f'<Relationship Id="r{n}" Type="{RELATIONS}/worksheet" Target="worksheets/{n}.xml"/>' for n, _ in numbered
    )
    root = f'<Relationship Id="r" Type="{RELATIONS}/officeDocument" Target="xl/workbook.xml"/>'
    return zipped(
        {
            "_rels/.rels": f"<Relationships>{root}</Relationships>",
            "xl/workbook.xml": f'<workbook xmlns:r="{RELATIONS}"><sheets>{listed}</sheets></workbook>',
            "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
            "xl/sharedStrings.xml": strings,
        }
        | {f"xl/worksheets/{n}.xml": f"<worksheet><sheetData>{sheets[s]}</sheetData></worksheet>" for n, s in numbered}
    )


def epub(chapter, others=None):
    package = """<package><manifest>
        <item id="nav" href="nav.xhtml" properties="nav"/><item href="text/one%20a.xhtml" id="one"/></manifest>
        <spine><itemref idref="nav"/><itemref idref="one"/></spine></package>"""
    return zipped(
        {
            "META-INF/container.xml": '<container><rootfile full-path="book/package.opf"/></container>',
            "book/package.opf": package,
            "book/nav.xhtml": "<p>Contents</p>",
            "book/text/one a.xhtml": f"<html><head><title/></head><body>{chapter}</body></html>",
            **(others or {}),
        }
    )


def pdf(pages, **options):
    """Draw each page's lines of text."""
    canvas = Canvas(BytesIO(), **options)
    for lines in pages:
        for number, line in enumerate(lines):
            canvas.drawString(50, 800 - 14 * number, line)
        canvas.showPage()
    return canvas.getpdfdata()
