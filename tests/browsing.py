"""A real browser for end-to-end tests: Playwright driving the Chromium on PATH."""

import json
import os
import shutil
from contextlib import contextmanager

import pytest

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_QUIET = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)


def _lacking(reason):
    (pytest.fail if os.environ.get("PRINTGEN_REQUIRE_TOOLS") == "1" else pytest.skip)(reason)


@contextmanager
def chromium():
    """Yield a headless browser. Without one, skip the test, or fail it if PRINTGEN_REQUIRE_TOOLS=1."""
    program = next(filter(None, map(shutil.which, _NAMES)), None)
    if not program:
        _lacking("needs Chromium on PATH")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        _lacking("needs Playwright: pip install '.[test]'")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=list(_QUIET))
        try:
            yield browser
        finally:
            browser.close()


def visit(page, draft=None, fragment=""):
    """Open the page as if `draft` had been left there, and wait for its preview."""
    if draft is not None:
        page.add_init_script(f"localStorage['printgen-draft'] ??= {json.dumps(json.dumps(draft))}")
    page.goto(page.home + fragment)
    settle(page)


def settle(page):
    page.wait_for_function("() => document.querySelector('#preview').ariaBusy === 'false'")


@contextmanager
def watched_page(browser, way, home):
    """Yield a page on which no script fails, nothing breaks the content policy and nothing comes from elsewhere."""
    context, faults = browser.new_context(reduced_motion="reduce", viewport={"width": 900, "height": 600}), []
    own = (home if way == "file" else "http://127.0.0.1:" if way == "served" else home, "blob:", "data:")
    context.on("weberror", lambda fault: faults.append(fault.error))
    context.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
    context.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
    context.set_default_timeout(60_000)
    page = context.new_page()
    page.way, page.home = way, home
    yield page
    context.close()
    assert faults == []
