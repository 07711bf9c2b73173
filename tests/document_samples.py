"""Small documents, made on the spot."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from reportlab.pdfgen.canvas import Canvas


def zipped(members, method=ZIP_DEFLATED):
    file = BytesIO()
    with ZipFile(file, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def docx(body, **others):
    document = f'<?xml version="1.0" encoding="UTF-8"?><w:document xmlns:w="w"><w:body>{body}</w:body></w:document>'
    return zipped({"word/document.xml": document, **{f"word/{name}.xml": xml for name, xml in others.items()}})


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
