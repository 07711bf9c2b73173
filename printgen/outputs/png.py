"""A PNG for each face, as it is or to a card printer's template."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from printgen.base.errors import InputError
from printgen.base.lengths import INCH, Size
from printgen.base.notices import Notice
from printgen.base.resources import read_data
from printgen.outputs.faces import BLANK, Leaf, back_of, faces_pdf, leaf, upright_leaf
from printgen.outputs.job import Document, Job, Output, card_entry, describe, face_entry
from printgen.pdf.raster import PageImage, rasterise
from printgen.pieces import Face, Part
from printgen.settings.parts import Form

_PIXEL = INCH / 300  # mm
_MOST_PIXELS = 40_000_000  # in one image: a little over A2


def write(parts: Sequence[Part], job: Job) -> Output:
    output = Output()
    vendor = read_data("vendors", job.edition.vendor) if job.edition.vendor else None
    names: list[str] = []
    pdfs: list[bytes] = []
    wanted: list[PageImage] = []
    for part in parts:
        product = vendor["oblong" if part.kind.fits_stock else "square"] if vendor and part.form is Form.CARDS else None
        two_sided, digits = any(map(back_of, part.pieces)), max(len(str(len(part.pieces))), 3)
        cards = [card_entry(piece) for piece in part.pieces]
        leaves = []
        for number, (piece, card) in enumerate(zip(part.pieces, cards, strict=True), 1):
            # Sorted by name, each front comes just before its own back.
            for side, tag, face in (("front", "1-front", piece.front), ("back", "2-back", back_of(piece)))[
                : 1 + two_sided
            ]:
                if vendor and product:
                    leaves.append(_on_template(face or BLANK, product, vendor["bleed"], side == "back"))
                else:
                    leaves.append(upright_leaf(face or BLANK, part, job, job.edition.bleed or 0))
                names.append(f"{part.name}/{number:0{digits}}-{piece.id}-{tag}.png")
                wanted.append(PageImage(len(pdfs), len(leaves) - 1, *_pixels(leaves[-1])))
                card[side] = face and face_entry(face, leaves[-1].place, file=names[-1], page=1)
        pdf, flaws = faces_pdf(leaves, job.title(part.name), job.look.lang)
        pdfs.append(pdf)
        output.flaws += flaws
        output.parts[part.name] = {"file": f"{part.name}/", "cards": cards}
        contents = f"{describe(part)}, {wanted[-1].width} x {wanted[-1].height} px"
        if product:
            output.parts[part.name]["product"] = product["product"]
            contents += f"; order {product['product']}"
        output.documents.append(Document(f"{part.name}/", contents, two_sided=two_sided))
        if vendor and product and product.get("unconfirmed"):
            remedy = f"Check {product['pixels'][0]} px against its template."
            output.notices.append(Notice(f"{vendor['name']}'s square size is unconfirmed.", remedy, "vendor"))
    output.files |= zip(names, rasterise(pdfs, wanted, partial(job.progress, "Drawing images")), strict=True)
    if vendor:
        output.steps.append(f"At {vendor['name']}, upload each folder as one deck, pairing fronts and backs by number.")
        output.steps.append(
            "Oblong cards are turned upright, fronts and backs in opposite ways. Do not turn them again."
        )
        output.steps += [part.kind.vendor_note for part in parts if part.kind.vendor_note]
    else:
        output.steps.append("The images are 300 dpi and upright. A front and its back share their number.")
    return output


def _on_template(face: Face, product: dict[str, Any], bleed_pixels: float, is_back: bool) -> Leaf:
    """Vendors turn a card like a book's page, so a back that lies on its side must lie the other way from its front."""
    trim = Size(*((side - 2 * bleed_pixels) * _PIXEL for side in product["pixels"]))
    return leaf(face, trim, bleed_pixels * _PIXEL, turn=0 if trim.width == trim.height else 270 if is_back else 90)


def _pixels(page: Leaf) -> tuple[int, int]:
    width, height = (round((side + 2 * page.bleed) / _PIXEL) for side in page.trim)
    if width * height > _MOST_PIXELS:
        cause = f"An image of {page.trim} is past the limit of {_MOST_PIXELS // 10**6} megapixels."
        raise InputError(cause, "Choose a smaller size, or --format shop.", setting="format")
    return width, height
