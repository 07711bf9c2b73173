import os

import browsing
import pytest
from hypothesis import HealthCheck, settings

WAYS = ("served",)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """Where every tool is meant to be installed, a skipped test is a failure."""
    report = yield
    if report.skipped and os.environ.get("PRINTGEN_REQUIRE_TOOLS") == "1":
        report.outcome, report.longrepr = "failed", f"may not be skipped here: {report.longrepr}"
    return report


def pytest_generate_tests(metafunc):
    """Run a test of the page in each way of reaching it, or in those that it is marked with."""
    if "way" in metafunc.fixturenames:
        marked = [way for way in WAYS if metafunc.definition.get_closest_marker(way)]
        metafunc.parametrize("way", marked or WAYS)


def pytest_configure(config):
    for way in WAYS:
        config.addinivalue_line("markers", f"{way}: test the page only in the ways that are marked")


@pytest.fixture(scope="module")
def browser():
    with browsing.chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def served_home(tmp_path_factory):
    from serving import serving

    with serving(tmp_path_factory.mktemp("server")) as (_, url):
        yield url


@pytest.fixture
def page(request, browser, way):
    with browsing.watched_page(browser, way, request.getfixturevalue(f"{way}_home")) as page:
        yield page
