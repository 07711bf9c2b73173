"""A class's boards as one PDF in handing-out order: the teacher's page, then each group's boards, keys and glossaries.

Every page is followed by a blank one. On two sides, each thing then has a sheet of its own, so no key lies behind what
the guessers hold, and cutting the keys apart spoils nothing.
"""

from collections.abc import Sequence
from typing import Any

from reportlab.pdfgen.canvas import Canvas

from printgen.base.lengths import Size, paper_size
from printgen.base.messages import msg, plural
from printgen.layout.grid import Box
from printgen.layout.imposition import Place
from printgen.outputs.job import Document, Job, Output, card_entry, draw_face, face_entry
from printgen.pdf.canvas import attach, finish, flaws_of, new_canvas, start_page
from printgen.pieces import Part, Piece

FILE = "class-pack.pdf"
_STEPS = (
    msg(
        "Print all of {file} on both sides: every back is blank, so that no key lands behind a board. "
        "For one side only, print its odd pages.",
        file=FILE,
    ),
    msg("Hand the sheets out in order. Cut each sheet of keys in two, for that board's spymasters only."),
)


def handing_out_order(parts: Sequence[Part]) -> list[tuple[int, Part, Piece]]:
    """List the pages with their groups. Pages with one id belong to one board; those of no board are in group 0."""
    pages = [(part, piece) for part in parts for piece in part.pieces]
    groups = {piece.id: piece.front.facts["group"] for _, piece in pages if "group" in piece.front.facts}
    places = {name: place for place, name in enumerate(groups)}
    pages.sort(key=lambda page: (groups.get(page[1].id, 0), places.get(page[1].id, 0)))
    return [(groups.get(piece.id, 0), part, piece) for part, piece in pages]


def write(parts: Sequence[Part], job: Job) -> Output:
    look, output, pages = job.look, Output(steps=[*_STEPS]), handing_out_order(parts)
    contents = plural("everything for {count} group", "everything for {count} groups", pages[-1][0])
    output.documents.append(Document(FILE, contents, len(pages), True))
    if job.only_counting:
        return output
    canvas = new_canvas(title=f"{job.title(None)} – {look.say('pack')}", lang=look.sheet_lang)
    canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    entries: dict[tuple[str, str], dict[str, Any]] = {}
    for sheet, (group, part, piece) in enumerate(pages):
        number, (width, height) = 2 * sheet + 1, piece.size
        paper = Size(*sorted(paper_size(job.edition.paper), reverse=width > height))
        place = Place(Box((paper.width - width) / 2, (paper.height - height) / 2, width, height), 0)
        whose = look.say("pack_group", group=group) if group else look.part_name(part.name)
        start_page(canvas, *paper)
        if not sheet or group != pages[sheet - 1][0]:
            canvas.bookmarkPage(str(number))
            canvas.addOutlineEntry(whose, str(number))
        draw_face(canvas, piece.front, place, paper.height)
        entries[part.name, piece.id] = card_entry(piece) | {"front": face_entry(piece.front, place, page=number)}
        _end_page(canvas, job, place.box, f"{whose} · {look.say('pack_page', number=number, count=2 * len(pages))}")
        # It lies the same way as its front and is not quite empty: some copiers skip empty pages.
        start_page(canvas, *paper)
        _end_page(canvas, job, place.box, look.say("pack_blank"))
    attach(canvas, job.attachments)
    output.files[FILE] = finish(canvas)
    output.flaws += flaws_of(canvas)
    for part in parts:
        output.parts[part.name] = {"file": FILE, "cards": [entries[part.name, piece.id] for piece in part.pieces]}
    return output


def _end_page(canvas: Canvas, job: Job, box: Box, foot: str) -> None:
    x, align = (box.x, "left") if job.look.mirrored else (box.right, "right")
    job.look.write(canvas, foot, x, box.y - 3.4, 8, box.width, align=align)
    canvas.showPage()
