"""The check of released names fails for a break, and for nothing else."""

import pytest

pytest.importorskip("griffe", reason="it comes with the checkers")

from resources.build import releases

RELEASED = """
VERSION = "1"
_hidden = 1
def deal(count, seed=None): ...
class Game:
    def play(self): ...
"""


@pytest.fixture
def breaks(tmp_path):
    def tree(name, files):
        for package in ("core", "gui", "resources"):
            (tmp_path / name / package).mkdir(parents=True)
            (tmp_path / name / package / "__init__.py").touch()
        for file, source in files.items():
            (tmp_path / name / file).write_text(source)
        return tmp_path / name

    old = tree("old", {"gui/game.py": RELEASED})
    return lambda files: list(releases.breaks(old, tree("new", files)))


@pytest.mark.parametrize(
    ("before", "after", "named"),
    [
        ("def deal", "def draw", "gui.game.deal:"),
        ("count", "number", "gui.game.deal(count):"),
        ("seed=None", "seed", "gui.game.deal(seed):"),
        ("play(self)", "play(self, move)", "gui.game.Game.play(move):"),
        ("def play", "def _play", "gui.game.Game.play:"),
        ("VERSION", "RELEASE", "gui.game.VERSION:"),
    ],
)
def test_a_break_is_named(breaks, before, after, named):
    found = breaks({"gui/game.py": RELEASED.replace(before, after)})
    assert named in [line.split()[0] for line in found]


@pytest.mark.parametrize(
    ("before", "after"),
    [('"1"', '"2"'), ("_hidden", "_other"), ("seed=None", "seed=None, level=1")],
)
def test_a_harmless_change_passes(breaks, before, after):
    assert breaks({"gui/game.py": RELEASED.replace(before, after)}) == []


def test_a_name_may_come_from_another_module_or_a_base_class(breaks):
    game = "from core.base import VERSION, Base, deal\nclass Game(Base): ..."
    assert breaks({"gui/game.py": game, "core/base.py": RELEASED.replace("Game", "Base")}) == []


def test_a_clone_without_the_release_is_told_what_to_do(monkeypatch):
    monkeypatch.setattr(releases, "RELEASES", {1: "0" * 40})
    with pytest.raises(SystemExit, match="git fetch --unshallow"):
        releases.main()
