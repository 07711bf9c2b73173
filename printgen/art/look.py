"""An edition's theme, names and fonts, as faces use them."""

from collections.abc import Iterator
from itertools import combinations

from reportlab.pdfgen.canvas import Canvas

from printgen.art.wording import fill_in, load_lines, sheet_language
from printgen.base import colours
from printgen.base.errors import InputError
from printgen.base.lengths import PT
from printgen.base.notices import Notice, small_print
from printgen.game import rules
from printgen.pdf.canvas import record
from printgen.pdf.paths import set_fill
from printgen.settings.edition import Edition
from printgen.settings.themes import load_theme
from printgen.type.casing import capitals
from printgen.type.fitting import Block, fit
from printgen.type.fonts import Font, own_font
from printgen.type.lettering import draw_block

ROLES = {
    rules.RED: "red",
    rules.BLUE: "blue",
    rules.AGENT: "agent",
    rules.BYSTANDER: "bystander",
    rules.ASSASSIN: "assassin",
}
SMALL_LABEL = 5.5  # pt


class Look:
    """One is made for each run, and never changes."""

    def __init__(self, edition: Edition) -> None:
        self.lang = edition.lang or "en"
        self.subtitle = edition.subtitle
        self.theme = load_theme(edition.theme)
        self.lines = load_lines(edition, self.theme)
        self.fonts = {use: self._font(use, edition.font if use == "word" else None) for use in self.theme.fonts}
        self.formulas = edition.formulas
        self.keeps_case = edition.case == "keep" or edition.formulas
        self._chosen = {team: colour for team in rules.TEAMS if (colour := getattr(edition, f"{team}_colour"))}
        self.colours: dict[str, str] = {**self.theme.colours, **({} if self.theme.black_only else self._chosen)}

    def _font(self, use: str, given: str | None) -> Font:
        try:
            return own_font(self.theme.fonts[use], self.lang, given or self.theme.font_files.get(use))
        except InputError as error:
            if given:
                raise
            raise InputError(f"[fonts] {use}: {error.cause}", error.remedy, setting="theme") from None

    def say(self, key: str, **values: object) -> str:
        return fill_in(self.lines, key, **values)

    def say_in_capitals(self, key: str, **values: object) -> str:
        return capitals(self.say(key, **values), self.lang)

    def part_name(self, part: str) -> str:
        return self.say(f"part_{part.replace('-', '_')}")

    def on(self, role: str) -> str:
        """Choose the colour of symbols and text on a role's own colour."""
        return colours.readable_on(self.colours[role], self.colours["ink"])

    def strong(self, role: str) -> str:
        """Choose a role's colour, darkened if it would not show on white."""
        colour = self.colours[role]
        if self.theme.black_only:
            return self.colours["ink"]
        return colour if colours.is_dark(colour) else colours.mix(colour, colours.BLACK, 0.38)

    def write(
        self,
        canvas: Canvas,
        text: str,
        x: float,
        y: float,
        size: float,
        width: float,
        *,
        font: str = "text",
        colour: str = "ink",
        align: str = "left",
        height: float | None = None,
        tracking: float = 0,
    ) -> float:
        """Write a label whose middle is at height `y`, on more lines if a `height` is given. Return its width."""
        block = self.fit_label(canvas, text, size, width, font=font, height=height, tracking=tracking)
        set_fill(canvas, self.colours.get(colour, colour))
        draw_block(canvas, block, x, y, align)
        return block.width

    def fit_label(
        self, canvas: Canvas, text: str, size: float, width: float, *, font: str, height: float | None, tracking: float
    ) -> Block:
        """Fit a name or a heading. Its words are divided only to keep it legible."""
        size *= 1 if font == "word" else self.theme.text_scale
        room, lines = (height, 4) if height else (1.7 * size * PT, 1)
        block = fit(
            text, self.fonts[font], width, room, size, lines=lines, tracking=tracking, whole_words_above=SMALL_LABEL
        )
        record(canvas, small_print(text, block.size, min(SMALL_LABEL, 0.75 * size)))
        return block

    def notices(self) -> Iterator[Notice]:
        """Say what is amiss with the language, the colours and the names."""
        if not sheet_language(self.lang):
            cause = f'There is no sheet text in "{self.lang}": the rules and other sheets stay in English.'
            yield Notice(cause, setting="lang")
        if self._chosen and self.theme.black_only:
            yield Notice("This theme prints in black only, so the team colours are not used.", setting="theme")
        elif self._chosen:
            for one, other in combinations((*rules.TEAMS, "bystander", "assassin"), 2):
                reasons = colours.too_alike(self.colours[one], self.colours[other])
                if reasons and (chosen := [team for team in self._chosen if team in (one, other)]):
                    cause = f"The colours of {self.say(one)} and {self.say(other)} are too alike"
                    yield Notice(
                        f"{cause} {' and '.join(reasons)}.", "Make one lighter or darker.", f"{chosen[0]}_colour"
                    )
        if self.say("red").casefold() == self.say("blue").casefold():
            yield Notice(f"Both teams are called {self.say('red')}.", setting="blue_name")
