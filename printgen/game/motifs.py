"""The catalogue of motifs from which scenes are made. docs/scenes.md explains its columns."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from printgen.base.resources import DATA

FOLDER = DATA / "motifs"


class Motif(NamedTuple):
    """One drawing and the roles that it can play, each with the numbers of its anchor, if the role has one."""

    name: str
    subject: str
    glyph: str
    roles: Mapping[str, str]

    def anchor(self, role: str) -> list[int]:
        """Return a role's numbers. Lengths are hundredths of the motif's square, from its lower left."""
        return [int(number) for number in self.roles[role].split(",")]


@cache
def catalogue() -> Mapping[str, Motif]:
    """Read the motifs, by name."""
    motifs = {}
    for line in (FOLDER / "catalogue.tsv").read_text(encoding="utf-8").splitlines()[1:]:
        name, subject, glyph, roles = line.split("\t")
        motifs[name] = Motif(name, subject, glyph, dict(role.partition("=")[::2] for role in roles.split()))
    return motifs


def subjects() -> tuple[str, ...]:
    """List the subjects to which a deck can be narrowed."""
    return tuple(sorted({motif.subject for motif in catalogue().values()}))
