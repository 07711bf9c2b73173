"""What parts make and outputs take: faces that draw themselves, paired into pieces."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from reportlab.pdfgen.canvas import Canvas

from printgen.base.lengths import Size
from printgen.base.notices import Notice
from printgen.settings.parts import Form, PartKind

SAFE = 4.0  # mm inside the trim, past which nothing that matters is drawn


class Trim(NamedTuple):
    """The size that a face is asked to fill, in mm. Backgrounds run `bleed` past it on every side."""

    width: float
    height: float
    bleed: float = 0


class Face(NamedTuple):
    """`draw` works in mm with its origin at the bottom left of the trim. `facts` go into the manifest."""

    draw: Callable[[Canvas, Trim], None]
    facts: Mapping[str, Any] = {}


class Back(Enum):
    """What a back is for, which decides its fate when only one side of the paper is printed."""

    DECORATION = auto()  # left out
    ANOTHER_FRONT = auto()  # gets a card of its own
    NEEDED = auto()  # printed as a fold-over
    LIKE_FRONT = auto()  # there is none, but where both sides are printed anyway, the front may be repeated


Polyline = Sequence[tuple[float, float]]


class Net(NamedTuple):
    """Where to cut and fold a piece that is not a plain rectangle, in its front's coordinates."""

    cuts: Sequence[Polyline]
    folds: Sequence[Polyline]


class Piece(NamedTuple):
    id: str
    size: Size
    front: Face
    back: Face | None = None
    back_is: Back = Back.DECORATION
    net: Net | None = None

    @property
    def facts(self) -> list[Mapping[str, Any]]:
        return [face.facts for face in (self.front, self.back) if face]


class Part(NamedTuple):
    """`size` is that of its ordinary pieces. Where all must be one size, smaller ones such as tokens take it too."""

    kind: PartKind
    pieces: Sequence[Piece]
    notices: Sequence[Notice] = ()

    @property
    def name(self) -> str:
        return self.kind.name

    @property
    def form(self) -> Form:
        return self.kind.form

    @property
    def size(self) -> Size:
        return self.pieces[0].size


def one_sided(pieces: Sequence[Piece]) -> list[Piece]:
    """Keep only the backs that matter in play. A second word or picture becomes a piece with "b" after its id."""
    kept = []
    for piece in pieces:
        kept.append(piece if piece.back_is is Back.NEEDED else piece._replace(back=None))
        if piece.back and piece.back_is is Back.ANOTHER_FRONT:
            kept.append(Piece(f"{piece.id}b", piece.size, piece.back))
    return kept


def as_printed(part: Part, sides: str) -> Part:
    """Without duplex, backs go or get cards of their own. `fold` keeps those of cards, but cannot fold a page."""
    single = sides == "single" or (sides == "fold" and part.form is not Form.CARDS)
    return part._replace(pieces=one_sided(part.pieces)) if single else part


class Show(NamedTuple):
    """What the projector page needs. `facts` are fit for JSON, and name each of the `images` by its id."""

    facts: Mapping[str, Any]
    images: Sequence[Piece]
    fonts: Mapping[str, Sequence[bytes]]  # for each use, TrueType files in the order to try them
