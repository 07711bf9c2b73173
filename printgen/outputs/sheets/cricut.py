"""A picture of each sheet for Cricut's Print Then Cut, which adds its own marks and cuts round what is opaque.

Design Space prints one side only, and not in the middle of the paper, so a card with a back is a fold-over.
"""

from collections.abc import Callable, Iterator, Sequence

from printgen.base.colours import WHITE
from printgen.base.errors import InputError
from printgen.base.lengths import INCH, PAPERS, Size, paper_size
from printgen.base.messages import Field, Message, msg, option, plural, translatable
from printgen.layout.grid import Box
from printgen.layout.imposition import Place, Sheet, impose
from printgen.layout.machines import CRICUT_MAT
from printgen.outputs.images import Image, add_images, pixels_of, refuse_too_many
from printgen.outputs.job import Document, Job, Output, card_entry, describe
from printgen.outputs.sheets.cut_formats import CORNER_RADIUS
from printgen.outputs.sheets.furniture import draw_folds
from printgen.outputs.sheets.pages import Page, draw_faces
from printgen.outputs.sheets.sections import Section, cards_of
from printgen.pdf.canvas import finish, flaws_of, new_canvas, start_page
from printgen.pdf.paths import clipped, paint, rectangle
from printgen.pieces import Part

_LEAST_PAPER = Size(PAPERS["a4"].width, PAPERS["letter"].height)


def add_pictures(output: Output, job: Job, parts: Sequence[Part], stem: str = "") -> None:
    if any(side < least for side, least in zip(sorted(paper_size(job.edition.paper)), _LEAST_PAPER, strict=True)):
        cause = msg("A Cricut's marks need more room than this paper has.")
        raise InputError(cause, msg("Choose A4 or Letter as the {paper}.", paper=Field("paper")), setting="paper")
    refuse_too_many(parts, job)
    sections = [Section(part, [*map(_cropped, impose(cards_of(part.pieces), CRICUT_MAT, "fold"))]) for part in parts]
    advance = job.counter(translatable("Drawing sheets"), sum(len(section.sheets) for section in sections))
    add_images(output, job, [_add_folder(output, job, each, stem or each.part.name, advance) for each in sections])
    output.steps += _steps(job, sections) if sections else ()


def _cropped(sheet: Sheet) -> Sheet:
    """Design Space trims a picture to what is opaque, so only a picture without margins keeps its size."""
    left, top, width, height = sheet.filled

    def shifted(box: Box) -> Box:
        return box._replace(x=box.x - left, y=box.y - top)

    def placed(place: Place) -> Place:
        return place._replace(box=shifted(place.box))

    slots = [
        slot._replace(outline=shifted(slot.outline), front=placed(slot.front), back=slot.back and placed(slot.back))
        for slot in sheet.slots
    ]
    return Sheet(Size(width, height), Box(0, 0, width, height), slots, [slot.spot for slot in slots])


def _typed(size: Size, job: Job) -> str:
    """Give a size as it is typed where this paper is used."""
    unit, mm = ("in", INCH) if job.edition.paper in ("letter", "legal", "tabloid") else ("cm", 10)
    return f"{round(size.width / mm, 3):g} x {round(size.height / mm, 3):g} {unit}"


def _add_folder(
    output: Output, job: Job, section: Section, stem: str, advance: Callable[[], None]
) -> tuple[bytes, list[Image]]:
    part, folder, images = section.part, f"{stem}-cricut/", []
    cards, digits = [card_entry(piece) for piece in part.pieces], max(len(str(len(section.sheets))), 2)
    canvas = new_canvas(title=job.title(part.name), lang=job.look.lang)
    for number, sheet in enumerate(section.sheets):
        name = f"{folder}{stem}-{number + 1:0{digits}}-{_typed(sheet.size, job).replace(' ', '')}.png"
        images.append(Image(name, pixels_of(sheet.size), clear=True))
        boxes = (slot.outline for slot in sheet.slots)
        shapes = "".join(rectangle(x, sheet.size.height - y - h, w, h, CORNER_RADIUS) for x, y, w, h in boxes)
        start_page(canvas, *sheet.size)
        paint(canvas, shapes, WHITE)
        with clipped(canvas, shapes):
            draw_faces(canvas, job, Page(section, number, False), cards, {"file": name, "page": 1})
            draw_folds(canvas, sheet)
        canvas.showPage()
        advance()
    pdf = finish(canvas)
    output.flaws += flaws_of(canvas)
    sizes = ([round(side, 3) for side in sheet.size] for sheet in section.sheets)
    pictures = [{"file": image.name, "size": size} for image, size in zip(images, sizes, strict=True)]
    output.add_cards(part.name, folder, cards)["pictures"] = pictures
    contents = plural("{pieces} in {count} picture", "{pieces} in {count} pictures", len(images), pieces=describe(part))
    output.add_folder(Document(folder, contents, len(images)), [image.name for image in images], pdf)
    return pdf, images


def _steps(job: Job, sections: Sequence[Section]) -> Iterator[Message]:
    size = sections[0].sheets[0].size
    yield msg(
        "In Cricut Design Space, upload each picture as a Print Then Cut image and remove no background. Type the "
        "size that ends its name: the first is {typed} ({size}).",
        typed=_typed(size, job),
        size=size,
    )
    yield msg("Print from Design Space, on one side and with Add Bleed on. Measure a card of the first sheet.")
    if any(section.has_fold_overs for section in sections):
        yield msg(
            "It cannot print backs, so two-sided cards are fold-overs: fold them on the dashed line and glue them."
        )
        if job.edition.sides != "single":
            yield msg("With {single} there is far less to glue.", single=option(sides="single"))
    yield from (section.part.kind.sheets_note for section in sections if section.part.kind.sheets_note)
