"""Pick lost cards out of a kit by the ids printed on them."""

import re
from collections.abc import Sequence
from hashlib import sha256

from printgen.base.errors import InputError
from printgen.pieces import Part, Piece
from printgen.settings.parts import Form, PartKind


def _tidy(name: str) -> str:
    """Make "w17" and "W017" alike."""
    return re.sub(r"(?<![0-9])0+(?=[0-9])", "", name.lower())


def select(parts: Sequence[Part], ids: Sequence[str], stock: bool) -> tuple[str, list[Part]]:
    """Return a name for the file and the cards, in as few parts as their paper allows."""
    decks = [part for part in parts if part.form is Form.CARDS]
    known = {_tidy(piece.id): (part, piece) for part in decks for piece in part.pieces}
    # The second word of a two-sided card carries the card's id with a "b".
    known = {re.sub(r"(-|$)", r"b\1", name, count=1): found for name, found in known.items() if found[1].back} | known
    groups: dict[bool, dict[str, Piece]] = {}
    for name in ids:
        if _tidy(name) not in known:
            ranges = ", ".join(f"{part.pieces[0].id} to {part.pieces[-1].id}" for part in decks)
            raise InputError(f'This kit has no card "{name}".', f"Its cards are {ranges}.", setting="cards")
        # Printed on one side, a lost card's two faces are two cards.
        for part, piece in (known[_tidy(name)], *filter(None, [known.get(f"{_tidy(name)}b")])):
            groups.setdefault(stock and part.kind.fits_stock, {})[piece.id] = piece
    names = [name for group in groups.values() for name in group]
    stem = "-".join(names) if len(names) <= 4 else f"{len(names)}-cards-{sha256(str(names).encode()).hexdigest()[:6]}"
    chosen = [Part(PartKind("reprint", fits_stock=fits), [*group.values()]) for fits, group in groups.items()]
    return f"reprint-{stem}", chosen
