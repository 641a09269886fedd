"""``ingenio --self-check FOLDER``: the double-click app uses itself and reports what worked.

It is part of the app because a frozen app cannot import the tests, and it writes to a file because
a windowed one may have no streams. The user's own data is never opened.
"""

import json
import os
import pkgutil
import sys
import time
import traceback
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from functools import partial
from http.client import HTTPConnection
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, Qt, qInstallMessageHandler
from PySide6.QtGui import QImageReader, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit, QWidget

import core
import gui
import resources
from core import i18n, network
from core.classroom import Lesson, Plan, deal
from core.games.picas_fijas.model import PicasFijas
from core.games.picas_fijas.solver import next_guess
from core.games.two_numbers.game import Phase, TwoNumbers
from core.play.dice import Dice
from core.play.game import G
from core.progress import Progress
from core.questions.choices import Choices
from gui import app, catalog, tasks
from gui.classroom.page import ClassroomPage
from gui.main_window import MainWindow
from gui.play.page import GamePage
from gui.play.report import ReportDialog
from gui.printing import PrintDialog
from gui.questions._pasted import Run, Style, read_pasted
from gui.tools.calculator.page import CalculatorPage
from gui.tools.factor.page import FactorPage

W = TypeVar("W", bound=QWidget)

_PATIENCE_SECONDS = 120
_READING_SECONDS = 0.5  # an Enter that came sooner could be ignored as a doubled key
_MOST_TURNS = 50
_PRIMES = (2**61 - 1, 2**89 - 1)  # their product is too long to be factored without a worker


class CheckFailed(Exception):
    """The app did not do what a check expected."""


def main(argv: Sequence[str]) -> int:
    """Write ``report.json``, ``window.png`` and ``sheet.pdf``; return 1 if a check failed."""
    parser = ArgumentParser(prog="ingenio --self-check")
    parser.add_argument("folder", type=Path, help="where to write the report")
    folder = parser.parse_args(argv).folder.absolute()
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "report.json").unlink(missing_ok=True)
    # The system's own file dialog could not be answered from here.
    QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    qt = app.create_application()
    warnings: list[str] = []
    # Not sooner, or it would swallow the reason when Qt cannot start.
    qInstallMessageHandler(lambda kind, place, text: warnings.append(text))
    with TemporaryDirectory(prefix="ingenio-", ignore_cleanup_errors=True) as home:
        os.environ["INGENIO_HOME"] = home
        with app.open_window(app.read_arguments(["--seed", "1"])) as window:
            passed, failed = _Tour(window, folder).run()
            window.close()
    qInstallMessageHandler(None)  # or a warning at exit would call into a Python that has gone
    report = {
        "version": core.__version__,
        "platform": qt.platformName(),
        "streams": sys.stdout is not None,
        "passed": passed,
        "failed": failed,
        "qt_messages": warnings,
    }
    (folder / "report.json").write_text(json.dumps(report, indent=2), encoding="utf-8")
    return 1 if failed else 0


class _Tour:
    """The checks. Each returns what it saw, or raises."""

    def __init__(self, window: MainWindow, folder: Path) -> None:
        self._window, self._folder = window, folder
        # An error in a slot or a task is not raised to a check: it becomes a notice.
        self._notices = window.notices.texts
        window.context.notice.connect(lambda text: self._notices.append(text))

    def run(self) -> tuple[dict[str, Any], dict[str, str]]:
        checks: dict[str, Callable[[], object]] = {"modules": _import_everything, "svg": _read_svg}
        checks |= {"jpeg": _read_jpeg, "word": _read_word}
        for code in sorted(i18n.LANGUAGES, key=lambda code: code == "en"):  # English stays on
            checks[f"language {code}"] = partial(self._speak, code)
            for entry in catalog.ENTRIES:
                checks[f"page {entry.id} {code}"] = partial(self._visit, entry.id)
        checks |= {"picas": self._play_picas, "game": self._play_two_numbers}
        checks |= {"factor": self._factor, "formula": self._typeset, "pdf": self._print}
        checks |= {"lesson": self._teach}
        passed, failed = {}, {}
        for name, check in checks.items():
            try:
                seen = check()
                _expect(not self._notices, "the window showed a warning")
                passed[name] = seen
            except Exception:
                failed[name] = traceback.format_exc() + "\n".join(self._notices)
            self._notices.clear()
            while dialog := QApplication.activeModalWidget():
                dialog.hide()
        return passed, failed

    def _speak(self, code: str) -> str:
        """Change the language, and return Qt's own word for Cancel."""
        self._window.context.settings.set("language", code)
        self._window.context.preferences_changed.emit()
        _wait()
        cancel = QCoreApplication.translate("QPlatformTheme", "Cancel")
        _expect(code == "en" or cancel != "Cancel", "Qt's own translation is missing")
        return cancel

    def _visit(self, page_id: str) -> str:
        """Open and paint a page. A game is dealt too, which reads its words or questions."""
        page = self._open(page_id, QWidget)
        if isinstance(page, GamePage) and page.stage is None:
            _click(page.setup_view.start)
            _expect(page.stage, "no game was dealt")
        page.grab()
        return self._window.windowTitle()

    def _play_two_numbers(self) -> str:
        def keys(game: TwoNumbers) -> str:
            if game.phase is Phase.QUESTION:
                return f"{game.puzzle.larger}\n{game.puzzle.smaller}\n"
            time.sleep(_READING_SECONDS)
            return "\n"

        game, headline = self._play("two-numbers", keys)
        _expect(game.hits(0) == game.rounds, "a right answer was refused")
        return headline

    def _play_picas(self) -> str:
        def keys(game: PicasFijas) -> str:
            return f"{next_guess(game.length, game.boards[game.turn].clues, leading_zero=False)}\n"

        game, headline = self._play("picas-fijas", keys)
        _expect(game.boards[0].clues[-1].fijas == game.length, "the secret was not found")
        return headline

    def _play(self, page_id: str, keys: Callable[[G], str]) -> tuple[G, str]:
        """Type `keys` until the game ends. Return it, and the headline of its statistics."""
        self._visit(page_id)
        game: G = self._open(page_id, GamePage).game
        for _turn in range(_MOST_TURNS):
            if not game.over:
                _type(self._window, keys(game))
        _expect(game.over, "the keys did not finish the game")
        dialog = _dialog(ReportDialog)
        self._window.grab().save(str(self._folder / "window.png"))
        return game, dialog.headline.text()

    def _factor(self) -> list[str]:
        events: set[str] = set()
        sys.addaudithook(lambda event, details: events.add(event))
        page = self._open("factor", FactorPage)
        page.field.setText(str(_PRIMES[0] * _PRIMES[1]))
        _click(_button(page, "Factorise"))
        _expect("subprocess.Popen" in events, "no worker was started")
        primes = [page.table.texts(row)[0] for row in range(len(_PRIMES))]
        _expect(primes == list(map(str, _PRIMES)), f"the factors shown are {primes}")
        return primes

    def _typeset(self) -> str:
        """Have the calculator draw a formula, which takes ziamath, its font and QtSvg."""
        page = self._open("calculator", CalculatorPage)
        page.field.setText("1/2 + 1/3")
        _wait()
        _expect(page.readout.drawing, "the result was not typeset")
        picture = page.readout.grab().toImage()
        middle = picture.height() // 2
        colours = {picture.pixel(x, middle) for x in range(picture.width())}
        _expect(len(colours) > 1, "nothing was drawn")
        return page.readout.text()

    def _print(self) -> int:
        """Preview a worksheet, which takes PDFium, save it, and return its size."""
        file = self._folder / "sheet.pdf"
        file.unlink(missing_ok=True)
        page = self._open("word-search", GamePage)
        page.new_game()
        _click(_button(page, "Print"))
        dialog = _dialog(PrintDialog)
        preview = dialog.pages.view.picture
        down = {preview.pixel(preview.width() // 2, y) for y in range(preview.height())}
        _expect(len(down) > 1, "the preview shows no page")
        _click(_button(dialog, "Save PDF"))
        chooser = _dialog(QFileDialog)
        name = chooser.findChild(QLineEdit, "fileNameEdit")
        assert name
        name.setText(str(file))
        chooser.accept()
        _wait(file.exists)
        _expect(file.read_bytes().startswith(b"%PDF"), "the file is not a PDF")
        return file.stat().st_size

    def _teach(self) -> int:
        """Open a lesson on this computer alone, and return the size of the pupils' page."""
        page = self._open("classroom", ClassroomPage)
        store, plan = self._window.context.store, Plan("together", "Series", "series")
        lesson = Lesson.create(store, plan, deal(store, plan, 1, Dice(1)))
        page.service.begin(lesson, network.LOOPBACK)
        _wait(lambda: page.service.server or page.service.problem)
        assert page.service.server, page.service.problem
        page.grab()  # the lobby, with its QR code
        browser = HTTPConnection(network.LOOPBACK, page.service.server.port, _PATIENCE_SECONDS)
        browser.request("GET", "/")
        html = browser.getresponse().read()
        page.service.close()
        _wait()
        _expect(b"<script" in html, "the pupils' page was not served")
        return len(html)

    def _open(self, page_id: str, kind: type[W]) -> W:
        self._window.open_page(page_id)
        _wait()
        page = self._window.page
        _expect(page.entry.id == page_id, "the page did not open")
        assert isinstance(page, kind)
        return page


def _import_everything() -> int:
    """Import what no page has asked for yet, and with it every library."""
    found = [
        module.name
        for package in (core, gui)
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
        if not module.name.endswith("__main__")
    ]
    return len([import_module(name) for name in found])


def _read_svg() -> bool:
    picture = QImageReader(str(resources.path("icons", "ingenio.svg"))).read()
    _expect(not picture.isNull(), "Qt's SVG plugin is missing")
    return True


def _read_jpeg() -> bool:
    _expect(QImageReader.imageFormatsForMimeType(b"image/jpeg"), "Qt's JPEG plugin is missing")
    return True


def _read_word() -> str:
    """Paste a question whose right answer is bold, which takes python-docx and its template."""
    lines = ("1. Capital of Peru?", "a) Quito", "b) Lima", "c) Cali")
    runs = [[Run(line, Style(bold="Lima" in line))] for line in lines]
    [question] = read_pasted("\n".join(lines), runs, Progress(), Choices()).questions
    return question.answers[question.correct]


def _expect(condition: object, otherwise: str) -> None:
    if not condition:
        raise CheckFailed(otherwise)


def _wait(condition: Callable[[], object] = lambda: True) -> None:
    """Handle events until `condition` holds and background work has stayed finished."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    calm = 0
    while calm < 3:
        _expect(time.monotonic() < deadline, "it never finished")
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        calm = calm + 1 if condition() and not tasks.busy() else 0
        time.sleep(0.002)


def _button(within: QWidget, *texts: str) -> QAbstractButton:
    buttons = within.findChildren(QAbstractButton)
    found = [each for each in buttons if each.isVisible() and each.accessibleName() in texts]
    _expect(found, f"no button says {texts}")
    return found[0]


def _click(button: QAbstractButton) -> None:
    button.click()
    _wait()


def _type(window: QWidget, text: str) -> None:
    """Press digits and Enter, which go to whatever has the focus."""
    for character in text:
        key = Qt.Key.Key_Return if character == "\n" else Qt.Key(ord(character))
        for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, character)
            QApplication.sendEvent(window.focusWidget() or window, event)
        _wait()


def _dialog(kind: type[W]) -> W:
    _wait(lambda: isinstance(QApplication.activeModalWidget(), kind))
    dialog = QApplication.activeModalWidget()
    assert isinstance(dialog, kind)
    return dialog
