"""Fill in the settings that were left open, and refuse those that make no sense together."""

import os

from printgen.base.errors import InputError
from printgen.base.lengths import local_paper
from printgen.base.resources import ILLUSTRATED, read_data
from printgen.settings.edition import SETTINGS, Edition, Resolved, flag
from printgen.settings.parts import GAMES, PARTS, TITLE_PAGE, Form, PartKind

SHOP_BLEED, CUTTER_BLEED = 3.0, 1.0  # mm
_SEED_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that could be misread from a printed sheet

# The first of each pair decides the second, or leaves it with nothing to do.
_CLASHES = (
    ("stock", "card_size", "the stock sets the card size"),
    ("stock", "bleed", "perforated cards have no gutters"),
    ("stock", "cut_file", "perforated cards need no cutting"),
    ("stock", "cutter", "perforated cards need no cutting"),
    ("vendor", "card_size", "the vendor sets the card size"),
    ("vendor", "bleed", "the vendor sets the bleed"),
)


def illustrates(edition: Edition) -> bool:
    return edition.illustrate or ILLUSTRATED in (*edition.words, *edition.fill)


def fresh_seed() -> str:
    return "".join(_SEED_LETTERS[byte % len(_SEED_LETTERS)] for byte in os.urandom(5))


def resolve(edition: Edition, command: str) -> Resolved:
    """Settle everything but the words and pictures. `lang` stays open, because readers trust only a given one."""
    others = {name: setting.default for name, setting in SETTINGS.items() if command not in setting.commands}
    edition = Resolved(**vars(edition) | others)
    _refuse_clashes(edition)
    edition = edition.but(seed=edition.seed or fresh_seed()).recording(command=command)
    if command == "boards":
        edition = edition.settled(groups=_groups(edition, _games(edition, command)))
    return edition.settled(
        game=_games(edition, command),
        paper=_paper(edition),
        bleed=edition.bleed if edition.bleed is not None or edition.vendor else _usual_bleed(edition),
    )


def _groups(edition: Edition, games: tuple[str, ...]) -> int:
    """Make groups of four to six, which is two teams of a spymaster and guessers. Duet is for two or three."""
    groups, pupils = int(edition.groups), edition.pupils
    if not pupils:
        return groups
    if edition.chosen("groups"):
        if groups > pupils // 2:
            cause = f"{pupils} pupils are too few for {groups} groups: it takes two to play."
            raise InputError(cause, f"Lower --groups to {pupils // 2}, or drop it.", setting="groups")
        return groups
    if games == ("duet",):
        return min(pupils // 2, 100)
    return max(min(-(-pupils // 6), pupils // 4), 1)


def _usual_bleed(edition: Edition) -> float | None:
    if edition.cutter == "silhouette":
        return CUTTER_BLEED
    return {"shop": SHOP_BLEED, "tts": None}.get(edition.format, 0.0)


def _refuse_clashes(edition: Edition) -> None:
    def refuse(name: str, beside: str, why: str, remedy: str = "Drop one of the two.") -> InputError:
        return InputError(f"{flag(name)} does not go with {beside}: {why}.", remedy, setting=name)

    format = f"--format {edition.format}"
    for name, setting in SETTINGS.items():
        if edition.format not in setting.formats and edition.given(name):
            why = f"it is for {' or '.join(setting.formats)}"
            raise refuse(name, format, why, f"Drop it, or give --format {setting.formats[0]}.")
    for first, second, why in _CLASHES:
        if edition.given(first) and edition.given(second) and getattr(edition, second):
            raise refuse(second, flag(first), why)
    if edition.sides in ("single", "fold"):
        for name in ("manual_duplex", "back_offset"):
            if edition.given(name):
                raise refuse(name, f"--sides {edition.sides}", "nothing is printed on the back of the paper")
    if edition.cutter == "cricut":
        for name in ("bleed", "cut_file", "merge", "manual_duplex", "back_offset"):
            if edition.given(name) and getattr(edition, name):
                raise refuse(name, "--cutter cricut", "Design Space prints each sheet from a picture, on one side")
    if edition.stock and edition.sides == "fold":
        raise refuse("stock", "--sides fold", "folding would spend two perforated cards on each one")
    if edition.format != "sheets" and (folded := [part for part in edition.only if PARTS[part].form is Form.NETS]):
        raise refuse("only", format, f"the {folded[0]} is folded from a sheet", "Drop it, or give --format sheets.")
    if (edition.ask or edition.model) and not (edition.ask and edition.model and edition.topic):
        missing = next(name for name in ("topic", "ask", "model") if not edition.given(name))
        raise InputError("--topic, --ask and --model go together.", f"Add {flag(missing)}.", setting=missing)
    if edition.cards and not edition.seed:
        remedy = "Name the kit's recipe: printgen kit output/recipe.toml --cards ..."
        raise InputError("--cards needs to know which kit the cards are from.", remedy, setting="cards")


def _games(edition: Edition, command: str) -> tuple[str, ...]:
    """Take the games that were named and those whose parts were asked for."""
    games = {*edition.game, *(PARTS[part].games[0] for part in edition.only if len(PARTS[part].games) == 1)}
    if "words" in edition.only and "duet" not in games:
        games.add("classic")
    if not games and illustrates(edition):
        games = {"classic"}
    if not games and command == "boards":
        games = {"pictures" if edition.images else "classic"}
    return tuple(game for game in GAMES if game in (games or ("classic", "pictures")))


def _paper(edition: Edition) -> str:
    if not edition.stock:
        return edition.paper or local_paper()
    paper: str = read_data("stock", edition.stock)["paper"]
    if edition.paper not in (None, paper):
        cause = f"{edition.stock} comes on {paper} sheets, not {edition.paper}."
        raise InputError(cause, "Drop --paper, or choose another --stock.", setting="paper")
    return paper


def parts_of(edition: Resolved) -> list[PartKind]:
    """List the parts of an edition's games, whether or not all are to be printed."""
    parts = [part for part in PARTS.values() if set(part.games) & set(edition.game)]
    parts = [
        part for part in parts if (part.by_default and part.since <= edition.record.parts) or part.name in edition.only
    ]
    return [part for part in parts if edition.format == "sheets" or part.form is not Form.NETS]


def wanted_parts(edition: Resolved) -> list[PartKind]:
    """List those that are to be printed. A reprint may ask for a card of any of them."""
    if edition.cards:
        return [part for part in parts_of(edition) if part.form is not Form.NETS]
    wanted = [part for part in parts_of(edition) if part.name in edition.only or not edition.only]
    opened = edition.merge and edition.record.command == "kit" and TITLE_PAGE.since <= edition.record.parts
    return [*wanted, TITLE_PAGE] if opened else wanted


def needed_parts(edition: Resolved) -> list[PartKind]:
    """Add to the wanted parts the cards that one of them, such as the box, is sized for."""
    wanted = wanted_parts(edition)
    sized = any(part.holds_cards for part in wanted)
    every = dict.fromkeys([*parts_of(edition), *wanted])
    return [part for part in every if part in wanted or (sized and part.form is Form.CARDS)]
