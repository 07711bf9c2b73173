import re
from contextlib import ExitStack

import pytest
from projecting import Kit

ODD_WORDS = [
    "</script>",
    "<!--",
    "<b>bold</b>",
    'it\'s "so"',
    "$show &amp;",
    "שלום!",
    "مدرسة",
    "Donau|dampf|schiff|fahrt",
]
LONG_WORD = "pneumonoultramicroscopicsilicovolcanoconiosis"


@pytest.fixture(scope="session")
def kit(tmp_path_factory):
    """Boards 0, 1 and 2 are classic, Pictures and Duet."""
    return Kit(
        tmp_path_factory.mktemp("kit"),
        game=("classic", "pictures", "duet"),
        theme="ink-saver",
        red_name="Red",
        blue_name="Blue",
    )


@pytest.fixture(scope="session")
def odd_kit(tmp_path_factory):
    names = {
        "title": "</title><i>A & B",
        "red_name": "\u202e<b>Reds</b>",
        "blue_name": '"Bleus"',
        "red_colour": "#cc6600",
    }
    rules = {"game": ("classic",), "grid": "3x3", "split": "3+3", "assassins": 0}
    return Kit(
        tmp_path_factory.mktemp("odd"), word_list=[*ODD_WORDS, LONG_WORD], lang="fr", case="keep", **names, **rules
    )


@pytest.fixture(scope="module")
def tab(browser):
    return browser.new_page(reduced_motion="reduce", has_touch=True)


@pytest.fixture
def visit(tab):
    """Open a kit's page. It must raise no error and ask for nothing beyond itself."""
    faults = []

    def visit(kit, board=None, script=None):
        page = tab
        if script:
            page = cleanup.enter_context(tab.context.browser.new_context()).new_page()
            script(page)
        else:
            cleanup.callback(page.evaluate, "localStorage.clear()")
        page.set_viewport_size({"width": 1024, "height": 768})
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda sent: re.match(r"data:|file:.*/projector\.html$", sent.url) or faults.append(sent))
        page.goto(kit.file.as_uri())
        if board is not None:
            page.select_option("#choice", str(board))
        return page

    with ExitStack() as cleanup:
        yield visit
    assert faults == []
