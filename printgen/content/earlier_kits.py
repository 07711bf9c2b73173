"""Find the words that an earlier kit printed, from its recipe or its manifest."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path

from printgen.base.errors import InputError
from printgen.base.spelling import plain
from printgen.content.entries import Entry
from printgen.game.rules import rules_for
from printgen.settings.edition import Edition
from printgen.settings.files import load_edition, read_small_file
from printgen.settings.parts import WORDS
from printgen.settings.resolving import resolve, wanted_parts

Deal = Callable[[Edition, Sequence[Path]], Sequence[Entry]]  # takes the recipes that led to this one, too


def printed_words(path: Path, deal: Deal, within: Sequence[Path]) -> list[str] | None:
    """Return None if `path` is neither a recipe nor a manifest."""
    suffix = path.suffix.lower()
    words = _of_recipe(path, deal, within) if suffix == ".toml" else _of_manifest(path) if suffix == ".json" else None
    if words == []:
        cause = f"The kit of {path} has no word cards or word boards, so there is nothing to leave out."
        raise InputError(cause, "Name the recipe or the manifest of a kit with words.", setting="exclude")
    return words


def _of_recipe(path: Path, deal: Deal, within: Sequence[Path]) -> list[str]:
    if path.resolve() in within:
        raise InputError(f"{path} ends up excluding itself.", "Remove it from exclude.", setting="exclude")
    written = load_edition(path)
    for_a_class = written.record.command == "boards"
    earlier = resolve(written, "boards" if for_a_class else "kit")
    if WORDS not in wanted_parts(earlier):
        return []
    entries = deal(written, [*within, path.resolve()])
    if not (for_a_class and written.seed):
        return [entry.text for entry in entries]

    from printgen.game.boards import deal_boards

    deck = [entry.text for entry in entries]
    filler = {place for place, entry in enumerate(entries) if entry.is_filler and earlier.record.own_words_first}
    games = [
        rules_for(game, earlier.grid, earlier.split, earlier.assassins) for game in earlier.game if game in WORDS.games
    ]
    dealt = (deal_boards(earlier.seed, rules, deck, earlier.groups, earlier.rounds, filler=filler) for rules in games)
    return list(dict.fromkeys(deck[place] for boards in dealt for board in boards for place in board.cards))


def _of_manifest(path: Path) -> list[str] | None:
    try:
        parts = json.loads(read_small_file(path))["parts"]
        faces = [card[side] or {} for part in parts.values() for card in part["cards"] for side in ("front", "back")]
        return [plain(word) for face in faces for word in ([face["word"]] if "word" in face else face.get("words", ()))]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None  # some other JSON, so a list of words
