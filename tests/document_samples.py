"""Small documents, made on the spot."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from reportlab.pdfgen.canvas import Canvas

RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def zipped(members, method=ZIP_DEFLATED):
    file = BytesIO()
    with ZipFile(file, "w", method, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def docx(body, **others):
    document = f'<?xml version="1.0" encoding="UTF-8"?><w:document xmlns:w="w"><w:body>{body}</w:body></w:document>'
    return zipped({"word/document.xml": document, **{f"word/{name}.xml": xml for name, xml in others.items()}})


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
