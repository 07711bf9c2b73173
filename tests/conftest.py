import os

import pytest
from hypothesis import HealthCheck, settings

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
