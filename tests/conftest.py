"""Every test runs in English, with no display, in a data folder of its own."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from core import i18n
from core.storage.store import Store

os.environ["QT_QPA_PLATFORM"] = os.environ.get("INGENIO_TEST_PLATFORM", "offscreen")
if sys.platform == "win32":  # or Qt, with no display, warns that it has no folder of fonts
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.join(os.environ["WINDIR"], "Fonts"))

os.environ["INGENIO_SOUND"] = "off"  # for the programs that the tests start, too

settings.register_profile(
    "ingenio",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("ingenio")

ROOT = Path(__file__).parent.parent


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("INGENIO_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setenv("INGENIO_RATES_URL", "off")  # no test may reach the internet
    monkeypatch.setenv("INGENIO_ARENA_NETWORK", "off")  # nor listen beyond loopback
    i18n.set_language("en")
    return tmp_path / "home"


@pytest.fixture
def store(home):
    with Store(home) as opened:
        yield opened


class FakeClock:
    """A monotonic clock that moves only when told to."""

    def __init__(self):
        self.seconds = 1000.0

    def __call__(self):
        return self.seconds

    def advance(self, seconds):
        self.seconds += seconds


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def shared():
    """The folder of public test files, which is not part of the project."""
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("../shared is absent")
    return folder


@pytest.fixture
def cli():
    """Run ingenio-cli as a user does. The result has returncode, stdout, stderr and json()."""

    def run(*words, stdin=""):
        command = [sys.executable, "-m", "core.cli", *map(str, words)]
        done = subprocess.run(
            command, input=stdin, capture_output=True, encoding="utf-8", timeout=300
        )
        assert "Traceback" not in done.stderr, done.stderr
        done.json = lambda: json.loads(done.stdout)
        return done

    return run
