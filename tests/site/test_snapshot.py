"""Python starts from the build's snapshot of its memory. Nothing of the build may show in a visit."""

import json
import os
import shutil
import subprocess
import time

import pytest
from browsing import own_page, visit
from hosting import ROOT, ask, built_site, run_python

UNCHOSEN = {"command": "kit", "values": {"only": ["words"], "count": "25"}, "pasted": {}, "files": {}}
PLACES = [
    {"locale": "en-US", "timezone_id": "America/Phoenix"},
    {"locale": "en-IN", "timezone_id": "Asia/Kolkata"},
]
LOOK = """
import datetime, gc, os, random, tempfile, time, uuid
gc.unfreeze()
generators = [each for each in gc.get_objects() if isinstance(each, random.Random)]
result = {
    "chance": [*(each.random() for each in generators), os.urandom(8), uuid.uuid4(), tempfile.mkdtemp()],
    "now": time.time(),
    "offsets": {-time.timezone, datetime.datetime.now().astimezone().utcoffset().total_seconds()},
}
"""


@pytest.fixture(scope="module")
def visits(browser, site_home):
    seen = []
    for place in PLACES:
        with own_page("site", site_home, service_workers="block", **place) as page:
            began = time.time()
            visit(page)
            found = run_python(page, LOOK, {}) | {"began": began, "ended": time.time()}
            found["seed"] = page.get_by_label("Seed", exact=True).input_value()
            found["words"] = ask(page, "samples", UNCHOSEN)["words"]
            seen.append(found | {"paper": ask(page, "outline", UNCHOSEN)["paper"]})
    return seen


def test_two_visits_share_no_seed_and_no_other_chance(visits):
    one, other = visits
    assert one["seed"] != other["seed"]
    assert one["words"] != other["words"]  # the form had no seed, so Python chose one
    assert len(one["chance"]) > 3 and not {*one["chance"]} & {*other["chance"]}


def test_the_clock_the_time_zone_and_the_paper_are_the_visitors(visits):
    assert all(each["began"] <= each["now"] <= each["ended"] for each in visits)
    assert [each["offsets"] for each in visits] == [{-7 * 3600}, {5.5 * 3600}]
    assert [each["paper"] for each in visits] == ["letter", "a4"]


def test_a_snapshot_taken_later_and_elsewhere_has_the_same_bytes(tmp_path):
    built_site()
    rehearsal = ROOT / "build/site/rehearsal"
    shutil.copy(rehearsal / "before.json", tmp_path)
    elsewhere = {"TZ": "Pacific/Chatham", "LANG": "tr_TR.UTF-8", "LC_ALL": "tr_TR.UTF-8", "HOME": str(tmp_path)}
    command = ["node", ROOT / "tools/site/rehearse.js", "snapshot", tmp_path]
    subprocess.run(command, cwd=tmp_path, env=os.environ | elsewhere, check=True, stdout=subprocess.DEVNULL)
    built, again = ((folder / "snapshot.bin").read_bytes() for folder in (rehearsal, tmp_path))
    is_same, has_path = built == again, os.fsencode(ROOT) in built  # pytest would take minutes to explain these
    assert is_same and not has_path


def test_pyodide_is_the_version_whose_private_parts_were_tried():
    """To move on, read worker/python.js against the new version's source, and run tests/site in all three browsers."""
    package = json.loads((ROOT / "tools/site/package.json").read_bytes())
    assert package["dependencies"]["pyodide"] == "314.0.8"
