"""An edition's theme, names and fonts, as faces use them."""

from collections.abc import Mapping
from itertools import combinations

from reportlab.pdfgen.canvas import Canvas

from printgen.art.themes import load_theme
from printgen.art.wording import fill_in, load_lines, sheet_language
from printgen.base import colours
from printgen.base.errors import counted, some_of
from printgen.base.lengths import PT
from printgen.base.spelling import plain
from printgen.game import rules
from printgen.pdf.paths import set_fill
from printgen.settings.edition import Edition
from printgen.type.casing import capitals
from printgen.type.fitting import SMALL_PT, Block, fit
from printgen.type.fonts import first_choice, own_font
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
    """One is made for each run. It remembers text that had to shrink too far, so that the run can name it."""

    def __init__(self, edition: Edition, word_langs: Mapping[str, str] = {}) -> None:
        self._word_langs = word_langs  # of words from bundled lists, which need not be the edition's language
        self.lang = edition.lang or "en"
        self.subtitle = edition.subtitle
        self.theme = load_theme(edition.theme)
        self.lines = load_lines(edition)
        self.fonts = {
            use: own_font(family, self.lang, edition.font if use == "word" else None)
            for use, family in self.theme.fonts.items()
        }
        self._keep_case = edition.case == "keep"
        self._chosen = {team: colour for team in rules.TEAMS if (colour := getattr(edition, f"{team}_colour"))}
        self.colours: dict[str, str] = {**self.theme.colours, **({} if self.theme.black_only else self._chosen)}
        self._small: dict[str, float] = {}
        self._not_in_font: dict[str, None] = {}

    def say(self, key: str, **values: object) -> str:
        return fill_in(self.lines, key, **values)

    def say_in_capitals(self, key: str, **values: object) -> str:
        return capitals(self.say(key, **values), self.lang)

    def part_name(self, part: str) -> str:
        return self.say(f"part_{part.replace('-', '_')}")

    def cased(self, entry: str) -> str:
        """Spell an entry as its card shows it."""
        return entry if self._keep_case else capitals(entry, self._word_langs.get(entry, self.lang))

    def on(self, role: str) -> str:
        """Choose the colour of symbols and text on a role's own colour."""
        return colours.readable_on(self.colours[role], self.colours["ink"])

    def strong(self, role: str) -> str:
        """Choose a role's colour, darkened if it would not show on white."""
        colour = self.colours[role]
        if self.theme.black_only:
            return self.colours["ink"]
        return colour if colours.is_dark(colour) else colours.mix(colour, colours.BLACK, 0.38)

    def fit_word(self, entry: str, width: float, height: float, size: float, least: float = SMALL_PT) -> Block:
        """Fit one of the game's words into a box."""
        tracking = 0 if self._keep_case else self.theme.tracking
        block = fit(self.cased(entry), self.fonts["word"], width, height, size, tracking=tracking)
        self.note_size(plain(entry), block.size, least)
        if self.fonts["word"].file and not first_choice(self.fonts["word"]).has("".join(block.text.split())):
            self._not_in_font[plain(entry)] = None
        return block

    def note_size(self, text: str, size: float, least: float) -> None:
        if size < least:
            self._small[text] = min(size, self._small.get(text, size))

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
        block = self.fit_label(text, size, width, font=font, height=height, tracking=tracking)
        set_fill(canvas, self.colours.get(colour, colour))
        draw_block(canvas, block, x, y, align)
        return block.width

    def fit_label(
        self, text: str, size: float, width: float, *, font: str, height: float | None, tracking: float
    ) -> Block:
        """Fit a name or a heading. Its words are divided only to keep it legible."""
        size *= 1 if font == "word" else self.theme.text_scale
        room, lines = (height, 4) if height else (1.7 * size * PT, 1)
        block = fit(
            text, self.fonts[font], width, room, size, lines=lines, tracking=tracking, whole_words_above=SMALL_LABEL
        )
        self.note_size(text, block.size, min(SMALL_LABEL, 0.75 * size))
        return block

    def small_text(self) -> list[str]:
        """Name the text fitted so far that came out too small, smallest first."""
        return [f'"{text}" ({size:.1f} pt)' for text, size in sorted(self._small.items(), key=lambda item: item[1])]

    def warnings(self) -> list[str]:
        found = []
        if not sheet_language(self.lang):
            found.append(f'There is no sheet text in "{self.lang}": the rules and other sheets stay in English.')
        if self._chosen and self.theme.black_only:
            found.append("This theme prints in black only, so the team colours are not used.")
        elif self._chosen:
            for one, other in combinations((*rules.TEAMS, "bystander", "assassin"), 2):
                reasons = colours.too_alike(self.colours[one], self.colours[other])
                if reasons and self._chosen.keys() & {one, other}:
                    found.append(
                        f"The colours of {self.say(one)} and {self.say(other)} are too alike {' and '.join(reasons)}. "
                        "Make one lighter or darker."
                    )
        if self.say("red").casefold() == self.say("blue").casefold():
            found.append(f"Both teams are called {self.say('red')}.")
        if words := list(self._not_in_font):
            found.append(
                f"Your font lacks letters of {counted(len(words), 'word')}, so another sets them: {some_of(words)}."
            )
        if self._small:
            found.append(f"Small print: {some_of(self.small_text(), 50)}. Use shorter text, or larger cards or paper.")
        return found
