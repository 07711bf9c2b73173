"""Files for a print shop: one face a page, with bleed and without marks or fonts."""

from collections.abc import Sequence

from printgen.base.messages import all_of, msg, translatable
from printgen.outputs.decks import decks_of
from printgen.outputs.faces import BLANK, faces_pdf, upright_leaf
from printgen.outputs.job import Document, Job, Output, card_entry, describe, face_entry, pages_by_file
from printgen.pieces import Part

# By the order of the backs, if they have a file of their own.
_INSTRUCTIONS = {
    None: msg(
        "Tell the shop: one face a page, front then back, {bleed} mm of bleed, RGB, text as outlines, not PDF/X."
    ),
    "same": msg(
        "Tell the shop: one face a page, fronts and backs in two files, the backs in the same order, "
        "{bleed} mm of bleed, RGB, text as outlines, not PDF/X."
    ),
    "reversed": msg(
        "Tell the shop: one face a page, fronts and backs in two files, the backs in reversed order, "
        "{bleed} mm of bleed, RGB, text as outlines, not PDF/X."
    ),
}


def write(parts: Sequence[Part], job: Job) -> Output:
    output, bleed, order = Output(), job.edition.bleed or 0.0, job.edition.manual_duplex
    decks = decks_of(parts, job, output, all_backed=True)
    sides = [1 + any(piece.back for piece in part.pieces) for _, part in decks]
    total = sum(count * len(part.pieces) for count, (_, part) in zip(sides, decks, strict=True))
    advance = job.counter(translatable("Drawing pages"), total)
    for (stem, part), count in zip(decks, sides, strict=True):
        cards = [card_entry(piece) for piece in part.pieces]
        fronts = [(card, "front", piece.front) for card, piece in zip(cards, part.pieces, strict=True)]
        backs = [(card, "back", piece.back) for card, piece in zip(cards, part.pieces, strict=True)]
        files = pages_by_file(stem, fronts, backs if count == 2 else (), order)
        for name, pages in files.items():
            leaves = [upright_leaf(face or BLANK, part, job, bleed) for _, _, face in pages]
            where = {"file": name} if len(files) > 1 or job.cards else {}
            for number, ((card, side, face), leaf) in enumerate(zip(pages, leaves, strict=True), 1):
                card[side] = face and face_entry(face, leaf.place, **where, page=number)
            title = job.title(part.name)
            output.files[name], flaws = faces_pdf(leaves, title, job.look.lang, outlines=True, advance=advance)
            output.flaws += flaws
        output.add_cards(part.name, next(iter(files)), cards)
        contents = msg("{pieces}, cut to {size}", pieces=describe(part), size=leaves[0].trim)
        output.documents.append(Document(" + ".join(files), contents, two_sided=count == 2))
    output.steps[:0] = [
        _INSTRUCTIONS[order].filled(bleed=bleed),
        msg("Backs are upright, with the same edge at the top as their fronts (turned like a book's page)."),
    ]
    if plain := [document.name for document in output.documents if not document.two_sided]:
        output.steps.append(msg("Have {files} printed on one side only.", files=all_of(plain)))
    return output
