"""Bind sections into a PDF, or into one of fronts and one of backs."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from printgen.base.messages import Message, all_of, msg
from printgen.outputs.job import Document, Job, Output, card_entry, describe, pages_by_file
from printgen.outputs.sheets.pages import Page, bookmark, draw_faces, draw_furniture, start_document
from printgen.outputs.sheets.sections import Section
from printgen.pdf.canvas import attach, finish, flaws_of, start_page
from printgen.pieces import Part

_OF_WORDS = ("words", "boards", "board-keys", "glossary")  # files that a screen reader should read as the words


class Binder(NamedTuple):
    """What goes into one document."""

    stem: str
    sections: Sequence[Section]
    cover: Part | None = None
    is_spare: bool = False  # its part is also printed in the spare room on another part's last sheet

    @property
    def two_sided(self) -> bool:
        return any(section.two_sided for section in self.sections)

    def files(self, job: Job) -> dict[str, list[Page]]:
        """In a two-sided document every sheet has a back page, even a blank one, or later backs would slip."""
        fronts = [
            Page(section, number, False)
            for section in self.sections
            for number in range(len(section.sheets))
            if not (number and job.abridged and section.part.kind.text_repeats and not section.guest)
        ]
        backs = [page._replace(is_back=True) for page in fronts] if self.two_sided else []
        return pages_by_file(self.stem, fronts, backs, job.edition.manual_duplex)

    def pages_drawn(self, job: Job) -> int:
        return sum(map(len, self.files(job).values()))


def write_document(output: Output, job: Job, binder: Binder, advance: Callable[[], None]) -> None:
    sections, files, two_sided = binder.sections, binder.files(job), binder.two_sided
    guests = [section.guest for section in sections if section.guest]
    cards = {id(each): [card_entry(piece) for piece in each.part.pieces] for each in (*sections, *guests)}
    sheets, before = sum(len(section.sheets) for section in sections), 0
    title = job.title(sections[0].part.name if len(sections) == 1 and not binder.cover else None)
    for name, pages in files.items():
        canvas = start_document(job, title, two_sided and len(files) == 1, binder.stem in _OF_WORDS)
        if binder.cover and name == next(iter(files)):
            from printgen.outputs.sheets.front_matter import add_front_matter

            whole = binder.files(job._replace(abridged=False))
            before = add_front_matter(output, job, canvas, binder.cover, whole)
            sheets += before // (1 + two_sided)
        for number, page in enumerate(() if job.only_counting else pages, 1):
            start_page(canvas, *page.sheet.size)
            where: dict[str, Any] = {"file": name} if len(files) > 1 else {}
            for each in filter(None, (page, page.guest)):
                if job.edition.merge and (number == 1 or pages[number - 2].section is not each.section):
                    bookmark(canvas, job.look.part_name(each.section.part.name))
                draw_faces(canvas, job, each, cards[id(each.section)], where | {"page": before + number})
            draw_furniture(canvas, job, page)
            canvas.showPage()
            advance()
        attach(canvas, job.attachments)
        output.files[name] = finish(canvas)
        output.flaws += flaws_of(canvas)

    first = next(iter(files))
    for section in sections:
        entry = output.add_cards(section.part.name, first, cards[id(section)])
        if section.guest and job.edition.merge:
            output.add_cards(section.guest.part.name, first, cards[id(section.guest)])
        elif section.guest:  # listed under the host, so that its own entry stays true if the host is made again alone
            entry["guests"] = {section.guest.part.name: cards[id(section.guest)]}
    output.documents.append(Document(" + ".join(files), _contents(binder), 0 if binder.is_spare else sheets, two_sided))


def _contents(binder: Binder) -> Message:
    if binder.stem == "kit":
        return msg("every part")
    if binder.is_spare:
        return msg("a spare: no need to print it")
    pieces = all_of(describe(section.part) for section in binder.sections)
    if guest := binder.sections[0].guest:
        return msg("{pieces} and the {part}", pieces=pieces, part=guest.part.kind.label)
    return pieces
