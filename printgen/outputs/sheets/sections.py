"""Impose a part on the edition's paper."""

from collections.abc import Sequence
from typing import NamedTuple

from printgen.base.lengths import Size, paper_size
from printgen.layout.grid import MARGIN_PAST_REACH, Paper, Stock, load_stock
from printgen.layout.imposition import Card, Sheet, impose
from printgen.pieces import Back, Part, Piece, one_sided
from printgen.settings.edition import Resolved
from printgen.settings.parts import Form


class Section(NamedTuple):
    """A part as it is printed, and its sheets."""

    part: Part
    sheets: list[Sheet]
    bleed: float
    reach: float  # how near the paper's edge the printer gets
    perforated: bool

    @property
    def two_sided(self) -> bool:
        return any(slot.back and not slot.hinge for sheet in self.sheets for slot in sheet.slots)


def as_printed(part: Part, sides: str) -> Part:
    """Without duplex, backs go or get cards of their own. `fold` keeps those of cards, but cannot fold a page."""
    single = sides == "single" or (sides == "fold" and part.form is not Form.CARDS)
    return part._replace(pieces=one_sided(part.pieces)) if single else part


def lay_out(part: Part, edition: Resolved) -> Section:
    size, bleed, offset = paper_size(edition.paper), edition.bleed or 0.0, edition.back_offset
    pieces: Sequence[Piece] = part.pieces
    paper: Paper | Stock
    if part.kind.fits_stock and edition.stock:
        paper, bleed = load_stock(edition.stock), 0.0
        pieces = [piece._replace(size=paper.card) for piece in pieces]
    elif part.form is Form.PAGES:
        paper, bleed = Paper(Size(*sorted(size, reverse=part.size.width > part.size.height)), edition.margin), 0.0
        offset = offset if pieces[0].back_is is Back.NEEDED else (0, 0)
    else:
        bleed = bleed if part.form is Form.CARDS else 0.0
        paper = Paper(size, edition.margin, bleed)
    cards = [Card(piece.id, piece.size, piece.back is not None) for piece in pieces]
    sheets = impose(cards, paper, edition.sides, offset)
    reach = max(edition.margin - MARGIN_PAST_REACH, 0)
    return Section(part._replace(pieces=pieces), sheets, bleed, reach, isinstance(paper, Stock))
