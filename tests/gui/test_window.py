import logging
import subprocess
import sys
import threading
from datetime import date
from typing import get_args

import pytest
from PySide6.QtCore import QCoreApplication, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core.play import challenge
from core.storage.store import FILE_NAME
from gui import catalog, notices, theme
from gui.play.report import ReportDialog
from gui.play.rules import RulesDialog
from gui.widgets.basics import Button
from tests.gui.driver import Driver

CONTROL = Qt.KeyboardModifier.ControlModifier


def test_pages_are_built_on_first_use(app):
    assert list(app.window.pages) == ["home"]
    app.click(app.page.cards["two-numbers"])
    assert list(app.window.pages) == ["home", "two-numbers"]
    assert app.window.windowTitle() == "The Two Numbers – Ingenio"


def test_starting_imports_no_game_and_no_heavy_library():
    script = (
        "import sys; from gui import app; qt = app.create_application()\n"
        "with app.open_window(app.read_arguments([])): qt.processEvents()\n"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    sound = ("miniaudio", "gui._speaker")
    heavy = ("core.games.", "core.tools.", "gui.games.", "gui.tools.", "numpy", "flint", "pint")
    assert "gui.home" in loaded
    assert [name for name in loaded if name.startswith((*heavy, "babel", "reportlab"))] == []
    assert [name for name in loaded if name.startswith(("core.puzzles", "core.runs", *sound))] == []


def test_starting_paints_the_home_page_once():
    script = (
        "from gui import app, home; qt = app.create_application()\n"
        "home.GameCard.paintEvent = lambda card, event: print(card.accessibleName())\n"
        "with app.open_window(app.read_arguments(['--lang', 'ca'])):\n"
        "    for _ in range(5): qt.processEvents()"
    )
    painted = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()
    assert painted.count("Casino") == 1


def test_a_bad_flag_exits_with_its_cause(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")  # on Windows a pipe has the system's code page
    command = [sys.executable, "-m", "gui", "--open", "chess", "--lang", "es"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 2
    assert "'chess' no está entre" in done.stderr


def test_the_menu_shortcuts(app):
    assert not app.window.menus.items["new_game"].isEnabled()
    app.start("two-numbers")
    app.press(Qt.Key.Key_P, CONTROL)
    assert "Paused" in app.texts()
    app.press(Qt.Key.Key_P, CONTROL)
    app.press(Qt.Key.Key_N, CONTROL)
    assert app.page.setup_view.isVisible()
    app.press(Qt.Key.Key_Escape)
    assert app.board.isVisible()
    app.press(Qt.Key.Key_Comma, CONTROL)
    assert app.page.entry.id == "settings"
    app.press(Qt.Key.Key_2, CONTROL)
    app.press(Qt.Key.Key_F1)
    assert "Example" in app.texts(app.dialog(RulesDialog))
    app.click("Got it")
    app.window.menus.items["quit"].trigger()
    assert not app.window.isVisible()


def test_setup_is_remembered_and_home_shows_the_game(app):
    app.start("two-numbers", ("Ana", "Luis"), highest=50, rounds=7)
    app.restart()
    assert app.page.cards["two-numbers"].status == "In progress: Ana · Luis"
    app.open("two-numbers")
    app.click("New game")
    view = app.page.setup_view
    assert view.players.players() == ("Ana", "Luis")
    assert view.options.values() == {"variant": "classic", "highest": 50, "rounds": 7}
    assert [face.accessibleName() for face in view.players.picker.faces] == ["Ana", "Luis"]


def test_the_mouse_alone_gets_through_setup(app):
    view = app.open("two-numbers").setup_view
    app.click("Add a player")
    app.click("More options")
    app.click(view.options.controls["highest"].more)
    app.click("Play")
    assert (app.game.setup.players, app.game.highest) == (("Player 1", "Player 2"), 200)


def test_nobody_takes_two_seats(app):
    assert app.start("two-numbers", ("Ana", "ANA")).game.setup.players == ("Ana",)


def test_changing_language_keeps_the_game_and_translates_qt(app):
    app.start("two-numbers")
    app.click("I'm ready")
    clues = app.game.puzzle.clues
    for language, heading, cancel in (
        ("ca", "Ronda 1 de 5", "Cancel·la"),
        ("es", "Ronda 1 de 5", "Cancelar"),
    ):
        app.set(language=language)
        assert heading in app.texts()
        assert QCoreApplication.translate("QPlatformTheme", "Cancel") == cancel
    app.set(language="en")
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Cancel"
    assert app.game.puzzle.clues == clues


def test_the_casino_can_be_hidden(app):
    app.open("settings")
    app.click(app.page.hide_casino.box, QPoint(14, 16))
    assert "casino" not in app.window.sidebar.items
    assert "casino" not in app.open("home").cards
    app.window.open_page("casino")
    assert app.window.notices.texts == ["Casino is hidden in Settings."]


def test_a_code_made_here_deals_the_same_puzzle_elsewhere(app, tmp_path):
    view = app.open("two-numbers").setup_view
    app.choose(view.options.controls["highest"], 500)
    app.click("With a code")
    app.click("Make a code")
    code = view.puzzle.code.text()
    app.click("Play")
    assert code in app.texts()
    puzzle = app.game.puzzle

    app.quit()
    app.__init__(tmp_path / "elsewhere", app.clock, seed=999)
    typo = code[:-1] + ("2" if code[-1] != "2" else "3")
    app.type(typo + "\n", into=app.page.code)
    assert "typing mistake" in app.page.code_note.text()
    app.type(code.lower().replace("-", " ") + "\n", into=app.page.code)
    control = app.page.setup_view.options.controls["highest"]
    assert (control.value(), control.isEnabled()) == (500, False)
    app.click("Play")
    assert app.game.puzzle == puzzle
    app.click("New game")
    assert (control.value(), control.isEnabled()) == (100, True)


def test_the_daily_challenge_is_one_click_from_home(app):
    app.click(app.page.daily_card)
    app.click("Play")
    assert app.game.setup.seed == challenge.daily(app.page.model, date.today()).seed


def test_a_personal_best_is_announced(app, clock):
    app.start("two-numbers", rounds=1)
    for seconds, best in ((5, False), (3, True), (4, False)):
        app.type("\n")
        clock.advance(seconds)
        app.type(f"{app.game.puzzle.larger}\n{app.game.puzzle.smaller}\n\n")
        assert ("Personal best!" in app.texts(app.dialog(ReportDialog))) == best
        app.click("Rematch")


def test_a_damaged_store_is_told_and_play_goes_on(app):
    app.quit()
    (app.home / FILE_NAME).write_bytes(b"garbage" * 999)
    app.launch()
    assert "ingenio-damaged" in app.window.notices.texts[0]
    app.click(app.window.notices.findChild(Button))
    assert not app.window.notices.isVisible()
    assert app.start("two-numbers").game.round == 1


def test_a_read_only_disk_warns_and_keeps_the_game_through_a_change_of_language(app):
    app.start("two-numbers")
    app.store.query("PRAGMA query_only = ON")
    app.click("I'm ready")
    app.click("I don't know")
    assert "could not be saved" in app.window.notices.texts[0]
    app.set(language="es")
    assert app.buttons("Siguiente ronda")


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_is_logged_and_shown(app, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    monkeypatch.setattr(logging.getLogger(), "handlers", [])
    notices.start_log(app.home)
    notices.show_errors(app.context)
    app.page.body.addWidget(Button("Break", lambda: 1 / 0))
    app.settle()
    app.click("Break")
    assert "ZeroDivisionError" in app.window.notices.texts[0]
    assert "Traceback" in (app.home / notices.LOG_NAME).read_text(encoding="utf-8")


PLAY_UNTIL_KILLED = """
import pathlib, sys
from PySide6.QtWidgets import QApplication
from tests.gui.driver import Driver

qt = QApplication([])
app = Driver(pathlib.Path(sys.argv[1]))
app.start("two-numbers", ("Ana", "Luis"))
app.type("\\n")
app.type("{0.larger}\\n{0.smaller}\\n\\n".format(app.game.puzzle))
app.until(lambda: app.page.stage.bar.clock.text() not in ("0:00", "0:01"))
print(*app.board.clues.texts(), flush=True)
qt.exec()
"""


def test_a_killed_process_resumes_with_its_clock(qtbot, home, clock):
    command = [sys.executable, "-c", PLAY_UNTIL_KILLED, home]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        clues = process.stdout.readline().split()
        process.kill()
    app = Driver(home, clock)
    try:
        app.open("two-numbers")
        assert (app.game.hits(0), app.game.round, app.board.clues.texts()) == (1, 2, clues)
        assert app.game.question_ms >= 1900
    finally:
        app.quit()


def contrast(first, second):
    """The contrast ratio of WCAG 2."""

    def luminance(colour):
        channels = [int(colour[i : i + 2], 16) / 255 for i in (1, 3, 5)]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, (first, second)))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("name", theme.THEMES)
def test_text_has_enough_contrast(name):
    theme.choose(name)
    colours, tones = theme.palette(), get_args(theme.Tone)
    grounds = ["window", "surface", "sunken"]
    pairs = [(ink, g) for ink in ("text", "muted") for g in grounds + [f"{t}_soft" for t in tones]]
    pairs += [(tone, g) for tone in tones for g in (*grounds, f"{tone}_soft", "on_solid")]
    pairs += [
        (i, g) for i in ("on_stage", "on_stage_muted", "gold") for g in ("stage", "stage_raised")
    ]
    pairs += [("on_gold", "gold"), ("on_stage", "felt"), ("ink", "paper"), ("red_ink", "paper")]
    least = 7 if name == "contrast" else 4.5
    assert [pair for pair in pairs if contrast(*map(colours.get, pair)) < least] == []


def test_a_games_page_is_bound_to_the_model_with_its_id():
    games = [entry for entry in catalog.ENTRIES if entry.is_game or entry.is_run]
    assert [entry.load().model.id for entry in games] == [entry.id for entry in games]
    numbers = [n for entry in games if (n := entry.load().model.code_number) is not None]
    assert len(numbers) == len(set(numbers))


def test_the_keyboard_alone_reaches_settings_and_keeps_its_place_there(app):
    while app.window.focusWidget() is not app.window.sidebar.items["home"]:
        app.press(Qt.Key.Key_Tab)
    app.press(Qt.Key.Key_Up)
    app.press(Qt.Key.Key_Return)
    for key in (Qt.Key.Key_Tab, Qt.Key.Key_Tab, Qt.Key.Key_Right, Qt.Key.Key_Right):
        app.press(key)
    assert (app.page.entry.id, theme.current()) == ("settings", "dark")


@pytest.mark.parametrize(("role", "presses"), [("primary", 1), ("key", 2)])
def test_a_double_click_counts_twice_only_on_a_key(app, role, presses):
    seen = []
    button = Button("Press", lambda: seen.append(1), role)
    app.page.body.addWidget(button)
    app.settle()
    centre = button.mapTo(app.window, button.rect().center())
    QTest.mouseDClick(app.window.windowHandle(), Qt.MouseButton.LeftButton, pos=centre)
    assert len(seen) == presses


def test_a_failure_to_start_is_shown_too(qtbot, home):
    shown = []

    def read_and_close():
        shown.append(QApplication.activeModalWidget().text())
        QApplication.activeModalWidget().accept()

    QTimer.singleShot(0, read_and_close)
    with pytest.raises(SystemExit), notices.failure_to_start_shown(home):
        raise OSError("no fonts")
    assert "OSError: no fonts" in shown[0]


def test_the_sidebar_gives_up_its_names_only_where_a_page_needs_the_room(app):
    def named():
        app.settle()
        return app.window.sidebar.width() > 200

    assert named()
    app.set(text_size=140)
    assert not named()
    assert "Leap Years" in app.window.sidebar.items["leap-year"].toolTip()
    assert app.open("leap-year").entry.id == "leap-year"
    app.window.resize(1366, 640)
    assert named()
    app.window.open_page("settings")  # below the fold of a list that now scrolls
    app.settle()
    assert not app.window.sidebar.items["settings"].visibleRegion().isEmpty()


def test_a_key_counts_a_click_on_any_of_its_edges(app):
    page = app.open("factor")
    key = page.keypad.keys["7"]
    middle, last = key.rect().center(), key.rect().bottomRight()
    for x, y in ((middle.x(), 1), (middle.x(), last.y()), (1, middle.y()), (last.x(), middle.y())):
        app.click(key, QPoint(x, y))
    assert page.field.text() == "7777"
