"""The self-check, run from source, so that a change to a page cannot break it unnoticed."""

import json
import subprocess
import sys

from gui import catalog
from tests.core.printing.reading import pages

RUN = """
import sys
from gui import self_check
{before}
sys.exit(self_check.main(sys.argv[1:]))
"""

BREAK_THINGS = """
from types import SimpleNamespace
from core import worker
from gui.catalog import BY_ID
from gui.settings_page import SettingsPage

def fail(*arguments, **options):
    raise RuntimeError("broken on purpose")

SettingsPage.__init__ = worker.run = fail
self_check.catalog = SimpleNamespace(ENTRIES=[BY_ID["settings"]])  # a shorter tour
"""


def check(folder, before=""):
    done = subprocess.run([sys.executable, "-c", RUN.format(before=before), folder], timeout=600)
    return done.returncode, json.loads((folder / "report.json").read_bytes())


def test_it_uses_the_whole_app_and_leaves_the_users_data_alone(tmp_path, home):
    status, report = check(tmp_path / "report")
    assert not report["failed"], "\n".join(report["failed"].values())
    assert status == 0
    assert {f"page {entry.id} ca" for entry in catalog.ENTRIES} <= set(report["passed"])
    assert report["passed"]["page two-numbers ca"].startswith("Els dos nombres")
    assert report["passed"]["game"] == "5 out of 5"
    assert report["passed"]["picas"].startswith("Solved")
    assert report["passed"]["factor"] == ["2305843009213693951", "618970019642690137449562111"]
    assert report["passed"]["word"] == "Lima"
    assert "lesson" in report["passed"]
    assert not home.exists()
    assert "Word Search" in pages(tmp_path / "report" / "sheet.pdf")[0]


def test_it_names_what_is_broken_and_goes_on(tmp_path):
    status, report = check(tmp_path, BREAK_THINGS)
    assert status == 1
    assert set(report["failed"]) == {"factor", *(f"page settings {c}" for c in ("es", "ca", "en"))}
    assert "broken on purpose" in report["failed"]["page settings es"]
    assert "broken on purpose" in report["failed"]["factor"]
    assert {"picas", "game", "pdf"} <= set(report["passed"])
