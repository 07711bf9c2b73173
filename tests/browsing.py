"""A real browser for end-to-end tests: Playwright driving the Chromium on PATH."""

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
