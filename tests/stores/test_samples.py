"""Whatever a release stored must open, whole, in every later one."""

import json
import shutil
from pathlib import Path

import pytest

from core.storage import backup, schema
from core.storage.store import FILE_NAME
from tests.gui.driver import Driver
from tests.gui.monkey import Monkey
from tests.stores.summary import summary

SAMPLES = sorted(Path(__file__).parent.glob("format-*.ingenio"))


def test_every_format_has_a_sample():
    assert {sample.stem for sample in SAMPLES} == {f"format-{n + 1}" for n in range(schema.VERSION)}


@pytest.mark.parametrize("way", ["store", "backup"])
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.stem)
def test_a_sample_opens_whole_and_plays_on(qtbot, home, clock, sample, way):
    expected = json.loads(sample.with_suffix(".json").read_text(encoding="utf-8"))
    if way == "store":
        home.mkdir()
        shutil.copyfile(sample, home / FILE_NAME)
    app = Driver(home, clock)
    try:
        if way == "backup":
            backup.restore(app.store, sample)
            app.restart()
        found = summary(app, expected["games"])
        assert {key: found[key] for key in expected} == expected  # a later format has more
        for game_id in expected["games"]:
            Monkey(app, game_id).play(game_id, steps=10)
            while app.front is not app.page:
                app.front.reject()
                app.settle()
        assert app.window.notices.texts == []
    finally:
        app.quit()
