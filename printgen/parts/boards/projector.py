"""What the projector page shows: the boards with their keys, and the edition's lines, colours, artwork and fonts."""

import re
import string
import unicodedata
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import uharfbuzz as hb
from reportlab.pdfgen.canvas import Canvas

from printgen.art.look import ROLES, Look
from printgen.art.ribbons import draw_ribbon
from printgen.art.symbols import SYMBOLS
from printgen.art.wording import sheet_language
from printgen.base.lengths import Size
from printgen.base.resources import FONTS
from printgen.content.gathering import Content
from printgen.game.boards import Board
from printgen.game.rules import DUET_TOKENS, DUET_TURNS, TEAMS
from printgen.parts.drawing.artwork import draw_print
from printgen.parts.drawing.cover_styles import STYLES
from printgen.parts.drawing.entries import lay_out_entry
from printgen.parts.pictures import draw_picture
from printgen.pieces import Face, Piece, Show, Trim
from printgen.type.fonts import FAMILIES

_WORD_ROOM = Size(60, 30)  # mm in which a word is broken into lines; the page then scales them to its cards
_WORD_COVER = Size(66, 33)  # leaves the foot of the card to its word
_PICTURE = Size(66, 66)
_RIBBON = Size(320, 5)
_LOGO_HEIGHT = 20.0
_PORTRAITS = 4  # for each role, where a theme's covers differ from one another
_FIGURES = (b"lnum", b"tnum")  # font features that the style sheet asks for, and a subset would drop
_SHARED_LINES = (
    *ROLES.values(), "title", "part_boards", "board_turns", "rules_clock", "rules_guess_assassin",
    "rules_duet_assassin", "score_running", "score_final", "mission_allowed", "mission_won", "mission_lost",
)  # fmt: skip
# Lines with a blank, and all that can fill it. The page finds them as "side A" or "board_starts red".
_FOR_EACH_TEAM, _FOR_EACH_SIDE = ("board_starts", "projector_winners"), ("side", "projector_missed")

Draw = Callable[[Canvas, Trim], Any]


def projector_show(content: Content, look: Look) -> Show:
    images: dict[str, Piece] = {}

    def image(name: str, size: Size, draw: Draw) -> str:
        images[name] = Piece(name, size, Face(draw))
        return name

    def card(board: Board, place: int, number: int) -> dict[str, str]:
        if board.rules.game == "pictures":
            name = image(f"picture {place}", _PICTURE, partial(_draw_picture, content, look, place))
            return {"name": look.say("projector_picture", number=number), "picture": name}
        entry = content.words[place]
        laid = lay_out_entry(look, entry, *_WORD_ROOM, look.theme.word_size)
        return {"name": entry.text, "word": "\n".join(line.text for line in laid.word.lines)}

    def covers(board: Board, role: str) -> list[str]:
        size = _PICTURE if board.rules.game == "pictures" else _WORD_COVER
        count = _PORTRAITS if look.theme.covers == "figure" and role != "assassin" else 1
        return [image(f"{role} {n} {size.height}", size, partial(_draw_cover, look, role, n)) for n in range(count)]

    shown = [
        {
            "label": look.say("board", code=board.code),
            "about": " · ".join(
                [look.say("board_group", group=board.group, round=board.round), look.say(f"game_{board.rules.game}")]
            ),
            "game": board.rules.game,
            "columns": board.rules.columns,
            "starts": board.starts,
            "cards": [card(board, place, number) for number, place in enumerate(board.cards, 1)],
            "key": {side: "".join(grid) for side, grid in zip("AB", board.grids, strict=True)},
            "covers": {
                role: covers(board, role) for letter, role in ROLES.items() if letter in "".join(board.grids[0])
            },
        }
        for board in content.boards
    ]
    image("ribbon", _RIBBON, lambda canvas, trim: draw_ribbon(canvas, look, 0, trim.height / 2, trim.width))
    if logo := content.logo:
        size = Size(_LOGO_HEIGHT * min(max(logo.pixels[0] / logo.pixels[1], 0.5), 3), _LOGO_HEIGHT)
        image(
            "logo", size, lambda canvas, trim: draw_print(canvas, "logo", logo, size.width / 2, size.height / 2, *size)
        )
    facts = {
        "lang": sheet_language(look.lang) or "en",
        "wordLang": look.lang,
        "subtitle": look.subtitle or "",
        "lines": _lines(look),
        "roles": ROLES,
        "tokens": list(range(DUET_TURNS, DUET_TOKENS + 1)),
        "style": _style(look),
        "covers": look.theme.covers,
        "symbols": {role: _svg_symbol(name) for role, name in look.theme.symbols.items()},
        "boards": shown,
    }
    text = "".join(_strings(facts)) + string.digits + ":–"
    fonts = {use: list(_font_files(look.theme.fonts[use], text)) for use in ("word", "strong")}
    return Show(facts, list(images.values()), fonts)


def _draw_picture(content: Content, look: Look, place: int, canvas: Canvas, trim: Trim) -> None:
    draw_picture(canvas, look, content.pictures[place], trim.width / 2, trim.height / 2, trim.width, trim.height)


def _draw_cover(look: Look, role: str, number: int, canvas: Canvas, trim: Trim) -> None:
    STYLES[look.theme.covers](canvas, look, trim, role, number, [look.say(role)])


def _lines(look: Look) -> dict[str, str]:
    own = {key for key in look.lines if key.startswith("projector_")}
    own -= {*_FOR_EACH_TEAM, *_FOR_EACH_SIDE, "projector_picture"}
    lines = {key: look.say(key) for key in (*_SHARED_LINES, *sorted(own))}
    lines |= {f"{key} {team}": look.say(key, team=look.say(team)) for key in _FOR_EACH_TEAM for team in TEAMS}
    return lines | {f"{key} {side}": look.say(key, side=side) for key in _FOR_EACH_SIDE for side in "AB"}


def _style(look: Look) -> dict[str, str]:
    """Give the values of the style sheet's variables."""
    style = {**look.colours, "roundness": f"{look.theme.roundness:.0%}"}
    for role in ROLES.values():
        style |= {f"on-{role}": look.on(role), f"strong-{role}": look.strong(role)}
    return style


def _svg_symbol(name: str) -> dict[str, Any]:
    """Turn PDF path operators, which follow their numbers, into SVG commands, which lead them."""
    path, stroke = SYMBOLS[name]
    steps = re.findall("([^mlch]*)([mlch])", path)
    return {
        "path": "".join(step.upper().replace("H", "Z") + numbers.strip() for numbers, step in steps),
        "stroke": stroke,
    }


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)


def _font_files(family: str, text: str) -> Iterator[bytes]:
    """Cut the bundled fonts down to a text. Other fonts are left to the browser: their licences are not known."""
    wanted = set(map(ord, text + unicodedata.normalize("NFD", text)))
    missing = {code for code in wanted if not chr(code).isspace()}
    own = [FONTS / f"{name}.ttf" for name in (FAMILIES[family].file, FAMILIES[family].companion) if name]
    for path in (*own, *sorted(FONTS.glob("NotoSans*-SemiCondensedBold.ttf")), *FONTS.glob("NotoEmoji*.ttf")):
        face = hb.Face(hb.Blob(path.read_bytes()))
        if found := missing.intersection(face.unicodes):
            missing -= found
            subset = hb.SubsetInput()
            subset.unicode_set.update(wanted)
            subset.layout_feature_tag_set.update(map(int.from_bytes, _FIGURES))
            yield hb.subset(face, subset).blob.data
        if not missing:
            return
