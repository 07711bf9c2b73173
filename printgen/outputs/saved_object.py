"""A saved object for Tabletop Simulator, which puts every deck on the table at once.

It can name an image only by a full path or an address, and a path would be wrong on any other computer. So it gives
addresses that lead nowhere, and the images come with the names under which the game caches what it has fetched.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple

_APART = 6.0  # between piles, in the game's units
_ACROSS = 4  # piles
_PAGE_SCALE = 3.0


class Pile(NamedTuple):
    """Each sheet is the import dialog's values, with the ids of its cards."""

    name: str
    sheets: Sequence[tuple[Mapping[str, Any], Sequence[str]]]
    is_page: bool = False


def address(edition_hash: str) -> str:
    """Give each edition its own, for the cache never asks twice. No host can have a name that ends in .invalid."""
    return f"http://printgen.invalid/{edition_hash}/"


def cached_name(url: str) -> str:
    return re.sub(r"[\W_]", "", url) + ".png"


def saved_object(title: str, piles: Sequence[Pile], home: str) -> bytes:
    numbers = count(1)
    states = []
    for place, pile in zip(_places(piles), piles, strict=True):
        cards: list[dict[str, Any]] = []
        for values, ids in pile.sheets:
            number = next(numbers)
            shared = _state(place, pile, values["Unique Backs"]) | {"CustomDeck": {str(number): _sheet(values, home)}}
            cards += [
                {"Name": "Card", "Nickname": id, "CardID": 100 * number + slot, **shared} for slot, id in enumerate(ids)
            ]
        deck = {
            "Name": "DeckCustom",
            **_state(place, pile, any(values["Unique Backs"] for values, _ in pile.sheets)),
            "DeckIDs": [card["CardID"] for card in cards],
            "CustomDeck": {key: sheet for card in cards for key, sheet in card["CustomDeck"].items()},
            "ContainedObjects": cards,
        }
        # The game has no deck of one card.
        states.append((deck if len(cards) > 1 else cards[0]) | {"Nickname": _as_text(pile.name)})
    blank = dict.fromkeys(("GameMode", "Date", "Table", "Sky", "Note", "Rules"), "")
    return json.dumps({"SaveName": _as_text(title), **blank, "ObjectStates": states}, indent=1).encode()


def _places(piles: Sequence[Pile]) -> Iterator[tuple[float, float]]:
    """Put the decks in rows, and the pages in one behind them."""
    decks, pages = count(), count()
    for pile in piles:
        row, column = (-1.5, 1.5 * next(pages) - 1.5) if pile.is_page else divmod(next(decks), _ACROSS)
        yield (column - (_ACROSS - 1) / 2) * _APART, -row * _APART


def _as_text(name: str) -> str:
    """The game reads square brackets as markup."""
    return name.replace("[", "(").replace("]", ")")


def _sheet(values: Mapping[str, Any], home: str) -> dict[str, Any]:
    return {
        "FaceURL": home + values["Face"],
        "BackURL": home + values["Back"],
        "NumWidth": values["Width"],
        "NumHeight": values["Height"],
        "BackIsHidden": values["Back is Hidden"],
        "UniqueBack": values["Unique Backs"],
    }


def _state(place: tuple[float, float], pile: Pile, has_two_faces: bool) -> dict[str, Any]:
    """Cards are hidden when face down unless told otherwise, which would hide a second word. Keys start face down."""
    scale = _PAGE_SCALE if pile.is_page else 1.0
    position = {"posX": place[0], "posY": 1.5, "posZ": place[1]}
    turn = {"rotX": 0, "rotY": 180, "rotZ": 0 if has_two_faces or pile.is_page else 180}
    return {
        "Transform": {**position, **turn, "scaleX": scale, "scaleY": 1.0, "scaleZ": scale},
        "ColorDiffuse": dict.fromkeys("rgb", 0.713),
        "HideWhenFaceDown": not has_two_faces and not pile.is_page,
        "Hands": not pile.is_page,
        "SidewaysCard": False,
    }
