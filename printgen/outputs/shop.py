"""Files for a print shop: one face a page, front then back, with bleed and without marks or fonts."""

from collections.abc import Sequence

from printgen.outputs.faces import BLANK, Leaf, back_of, faces_pdf, upright_leaf
from printgen.outputs.job import Document, Job, Output, card_entry, describe, face_entry
from printgen.pieces import Part


def write(parts: Sequence[Part], job: Job) -> Output:
    output, bleed = Output(), job.edition.bleed or 0.0
    for part in parts:
        name, two_sided = f"{part.name}.pdf", any(map(back_of, part.pieces))
        leaves: list[Leaf] = []
        cards = [card_entry(piece) for piece in part.pieces]
        for piece, card in zip(part.pieces, cards, strict=True):
            for side, face in (("front", piece.front), ("back", back_of(piece)))[: 1 + two_sided]:
                leaves.append(upright_leaf(face or BLANK, part, job, bleed))
                card[side] = face and face_entry(face, leaves[-1].place, page=len(leaves))
        output.files[name], flaws = faces_pdf(leaves, job.title(part.name), job.look.lang, outlines=True)
        output.flaws += flaws
        output.parts[part.name] = {"file": name, "cards": cards}
        output.documents.append(Document(name, f"{describe(part)}, cut to {leaves[0].trim}", two_sided=two_sided))
    output.steps += [
        f"Tell the shop: one face a page, front then back, {bleed:g} mm of bleed, RGB, text as outlines, not PDF/X.",
        "Backs are upright, with the same edge at the top as their fronts (turned like a book's page).",
    ]
    return output
