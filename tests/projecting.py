"""Make a projector page, and play on it."""

import json
from io import BytesIO

from PIL import Image

from printgen import Edition
from printgen.pipeline import build_boards

ROLES = {"R": "red", "B": "blue", "G": "agent", "N": "bystander", "A": "assassin"}


class Kit:
    def __init__(self, folder, **settings):
        self.result = build_boards(Edition(**{"seed": "7", "groups": 1, **settings}, out=str(folder), projector=True))
        self.file = folder / "projector.html"
        manifest = json.loads((folder / "manifest.json").read_text(encoding="utf-8"))
        self.keys = [card["front"] for card in manifest["parts"]["board-keys"]["cards"]]

    def roles(self, board, grid="grid"):
        return [ROLES[letter] for letter in "".join(self.keys[board][grid])]

    def cells(self, board, role):
        return [cell for cell, each in enumerate(self.roles(board)) if each == role]

    def duet_cells(self, a, b):
        pairs = zip(self.roles(2), self.roles(2, "grid_b"), strict=True)
        return [cell for cell, pair in enumerate(pairs) if pair == (a, b)]


def tap(page, *cells):
    """Guess by script, which the page never takes for a double tap."""
    page.evaluate("cells => cells.forEach(cell => document.querySelectorAll('.card')[cell].click())", list(cells))


def press(page, *buttons):
    page.evaluate("ids => ids.forEach(id => document.getElementById(id).click())", list(buttons))


def covers(page):
    return page.eval_on_selector_all(".card", "cards => cards.map(card => card.classList[2] ?? null)")


def text(page, selector):
    return " ".join(page.text_content(selector).split())


def left(page):
    return [int(count) for count in page.locator(".count").all_text_contents()]


def giver_and_tokens(page):
    return text(page, '.side[aria-pressed="true"]')[-1], page.locator("#tokens i:not(.used)").count()


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("document.fonts.ready.then(() => new Promise(done => requestAnimationFrame(() => setTimeout(done))))")


def screen(page):
    return Image.open(BytesIO(page.screenshot())).convert("RGB")


def boxes(page, selector):
    edges = "all => all.map(each => each.getBoundingClientRect()).map(box => [box.x, box.y, box.right, box.bottom])"
    return page.eval_on_selector_all(selector, edges)


def fonts_of_the_system(page):
    """Name the fonts that the page's text is set in and that its file does not hold."""
    tools = page.context.new_cdp_session(page)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    nodes = tools.send("DOM.querySelectorAll", {"nodeId": root, "selector": "h1, h2, h3, p, aside button"})["nodeIds"]
    fonts = [font for node in nodes for font in tools.send("CSS.getPlatformFontsForNode", {"nodeId": node})["fonts"]]
    assert fonts
    return {font["familyName"] for font in fonts if not font["isCustomFont"]}
