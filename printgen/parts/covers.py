"""Covers, which are laid on guessed cards, and Duet's turn tokens."""

from functools import partial

from reportlab.pdfgen.canvas import Canvas

from printgen.art.look import Look
from printgen.art.patterns import bleed_path, flood
from printgen.base.lengths import Size
from printgen.content.gathering import Content
from printgen.game.rules import DUET_AGENTS, DUET_TOKENS, TEAMS
from printgen.parts.drawing.cover_styles import STYLES
from printgen.parts.drawing.marks import draw_id
from printgen.pdf.paths import clipped, moved, paint, polygon
from printgen.pieces import SAFE, Back, Face, Part, Piece, Trim
from printgen.settings.parts import PartKind

_SMALLEST_TOKEN = Size(33, 22)


def team_covers(content: Content, look: Look, kind: PartKind) -> Part:
    [game] = kind.games
    rules, words = content.rules[game], game == "classic"
    size, prefix = (content.word_card, "C") if words else (content.picture_card, "PC")
    roles = ["red"] * rules.second + ["blue"] * rules.second + ["bystander"] * rules.bystanders
    pieces = _covers(look, [*roles, *["assassin"] * rules.assassins], prefix, size)
    for _ in range(rules.double_agents):
        name = f"{prefix}{len(pieces) + 1:02}"
        front, back = (_cover(look, team, name, rules.second, double=True) for team in TEAMS)
        pieces.append(Piece(name, size, front, back, Back.NEEDED))
    return Part(kind, pieces)


def duet_covers(content: Content, look: Look, kind: PartKind) -> Part:
    card = content.word_card
    pieces = _covers(look, ["agent"] * DUET_AGENTS + ["assassin"], "DC", card)
    # A token must leave its word readable, for that word may still be an agent.
    size = Size(max(card.width / 2, _SMALLEST_TOKEN.width), max(card.height / 2, _SMALLEST_TOKEN.height))
    for number in range(1, DUET_TOKENS + 1):
        face = Face(partial(_draw_token, look, f"T{number:02}"), {"role": "token"})
        pieces.append(Piece(f"T{number:02}", size, face, back_is=Back.LIKE_FRONT))
    return Part(kind, pieces)


def _covers(look: Look, roles: list[str], prefix: str, size: Size) -> list[Piece]:
    names = [f"{prefix}{number:02}" for number in range(1, len(roles) + 1)]
    return [
        Piece(name, size, _cover(look, role, name, n), back_is=Back.LIKE_FRONT)
        for n, (name, role) in enumerate(zip(names, roles, strict=True))
    ]


def _cover(look: Look, role: str, name: str, number: int, double: bool = False) -> Face:
    labels = [look.say(role)]
    if role in TEAMS:
        labels.append(look.say("double_agent" if double else "agent"))

    def draw(canvas: Canvas, trim: Trim) -> None:
        with clipped(canvas, bleed_path(trim)):
            ink = STYLES[look.theme.covers](canvas, look, trim, role, number, labels)
        draw_id(canvas, look, name, ink)

    return Face(draw, {"role": role, **({"double_agent": True} if double else {})})


def _draw_token(look: Look, name: str, canvas: Canvas, trim: Trim) -> None:
    """The bystander's colour, with an arrow to point at the player who missed."""
    flood(canvas, trim, look.colours["bystander"])
    scale = min(trim.width - 2 * SAFE, trim.height - 2 * SAFE) / 14
    arrow = [(0, 6.6), (4.4, 1.6), (1.2, 2.2), (1.2, -2.4), (-1.2, -2.4), (-1.2, 2.2), (-4.4, 1.6)]
    with moved(canvas, trim.width / 2, trim.height / 2, scale=scale):
        paint(canvas, polygon(arrow), look.colours["ink"], look.colours["ink"], 0.5)
    y = trim.height / 2 - 5.2 * scale
    look.write(
        canvas,
        look.say_in_capitals("token"),
        trim.width / 2,
        y,
        8 * scale,
        14 * scale,
        font="word",
        align="centre",
        tracking=0.1,
    )
    draw_id(canvas, look, name)
