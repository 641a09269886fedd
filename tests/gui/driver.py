"""Uses the real window as a person does: by what its buttons say, with mouse and keys."""

import os
import time

from PySide6.QtCore import QCoreApplication, QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QKeyEvent, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QFileDialog,
    QLabel,
    QLineEdit,
)

from core.storage.settings import Settings
from core.storage.store import Store
from gui import tasks
from gui.context import Context
from gui.main_window import MainWindow
from gui.play.page import GamePage
from gui.players import PlayerPicker
from gui.widgets.controls import Dropdown, Segments, Stepper, Switch


class Driver:
    """The app at 1024×640 with animations off, on the store in `home`."""

    def __init__(self, home, clock=time.monotonic, seed=1, **settings):
        os.environ.setdefault("INGENIO_RATES_URL", "off")
        os.environ.setdefault("INGENIO_ARENA_NETWORK", "off")
        os.environ.setdefault("INGENIO_SOUND", "off")
        self.home, self.clock, self.seed = home, clock, seed
        with Store(home) as store:
            for key, value in {"language": "en", "animations": False, **settings}.items():
                Settings(store).set(key, value)
        self.launch()

    def launch(self):
        self.store = Store(self.home)
        self.context = Context(self.store, self.seed, self.clock)
        self.window = MainWindow(self.context)
        self.window.resize(1024, 640)
        self.window.show()
        self.window.activateWindow()
        QTest.qWaitForWindowExposed(self.window)
        self.settle()

    def quit(self):
        while (dialog := QApplication.activeModalWidget()) is not None:
            dialog.hide()
        if classroom := self.context.services.get("classroom"):
            classroom.close()  # or the window would ask first
        self.window.close()
        tasks.stop_all()
        self.window.deleteLater()
        self.settle()
        self.store.close()

    def restart(self):
        self.quit()
        self.launch()

    @property
    def page(self):
        return self.window.page

    @property
    def game(self):
        return self.page.game

    @property
    def board(self):
        return self.page.stage.board

    @property
    def front(self):
        """The dialog on top, or else the page."""
        return QApplication.activeModalWidget() or self.page

    def settle(self, wait=True):
        """Handle what is pending and, with `wait`, let background tasks finish."""
        deadline = time.monotonic() + 120
        quiet = 0
        while quiet < 3:
            QApplication.processEvents()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            quiet += 1
            if wait and tasks.busy():
                assert time.monotonic() < deadline, "a background task never ended"
                time.sleep(0.002)
                quiet = 0

    def until(self, condition):
        """Wait for something that a timer brings about."""
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.005)
            self.settle(wait=False)

    def open(self, page_id):
        self.click(self.window.sidebar.reveal(page_id))
        return self.page

    def buttons(self, text, within=None):
        root = within or self.front
        return [
            button
            for button in root.findChildren(QAbstractButton)
            if button.isVisible()
            and button.window() is root.window()
            and text in (button.accessibleName(), button.text())
        ]

    def button(self, text, within=None):
        found = self.buttons(text, within)
        assert len(found) == 1, f"{len(found)} buttons say {text!r}"
        return found[0]

    def click(self, target, at=None, wait=True):
        """Click a widget, or the one visible button that says `target`."""
        widget = self.button(target) if isinstance(target, str) else target
        assert widget.isVisible(), f"{target} is hidden"
        assert widget.isEnabled(), f"{target} is disabled"
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=at or widget.rect().center())
        self.settle(wait)

    def click_digits(self, keypad, digits):
        for digit in str(digits):
            self.click(keypad.keys[digit])

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(self._focused(), key, modifier)
        self.settle()

    def type(self, text, into=None):
        """Type at the keyboard; `into` first empties a field and puts the cursor in it."""
        if into is not None:
            into.setFocus()
            into.selectAll()
            QTest.keyClick(into, Qt.Key.Key_Backspace)
        for character in text:
            target = into or self._focused()
            if character == "\n":
                QTest.keyClick(target, Qt.Key.Key_Return)
            elif character.isascii():
                QTest.keyClicks(target, character)
            else:  # in PySide6 6.8, QTest would send only the first byte of its UTF-8
                key = (Qt.Key.Key_unknown, Qt.KeyboardModifier.NoModifier, character)
                for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                    QApplication.sendEvent(target, QKeyEvent(kind, *key))
            self.settle(wait=False)
        self.settle()

    def choose(self, control, value):
        """Give a control a value, first unfolding the setup's options if it is among them."""
        hidden = not control.isVisible() and isinstance(self.page, GamePage)
        if hidden and self.page.setup_view.folded:
            self.click(self.page.setup_view.more)
        if isinstance(control, Segments):
            self.click(control.buttons[value])
        elif isinstance(control, Switch):
            if control.value() != value:
                self.click(control.box, QPoint(14, control.box.height() // 2))
        elif isinstance(control, Stepper):
            self.type(str(value), into=control.box)
        else:
            control.set_value(value)
            if isinstance(control, Dropdown):
                control.box.activated.emit(control.box.currentIndex())
            else:
                control.changed.emit()
            self.settle()
        assert control.value() == value

    def seat(self, players):
        """Seat these players, new or not, in the picker in view."""
        [picker] = [each for each in self.page.findChildren(PlayerPicker) if each.isVisible()]
        picker.set_chosen(players)
        picker.changed.emit()
        self.settle()

    def start(self, page_id, players=("Ana",), code=None, **options):
        """Go through a game's setup and press Play. Players past its last seat are left out."""
        page = self.open(page_id)
        page.new_game()
        view = page.setup_view
        if page_id == "daily":  # which has faces in place of a setup
            page.play_as(players[0])
            self.settle()
            return page
        self.seat(players)
        controls = view.controls if page.entry.is_run else view.options.controls
        for key, value in options.items():
            self.choose(controls[key], value)
        if code:
            self.choose(view.puzzle.source, "code")
            self.type(code, into=view.puzzle.code)
        self.click(view.start)
        if self.front is not page:  # asked about the game in progress
            self.click(self.front.footer.itemAt(2).widget())
        return page

    def dialog(self, kind=QDialog):
        """Return the dialog of this kind that is, or is about to be, on top."""
        self.until(lambda: isinstance(QApplication.activeModalWidget(), kind))
        return QApplication.activeModalWidget()

    def pick_file(self, path):
        """Answer the file dialog on top."""
        dialog = self.dialog(QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.settle()

    def drop(self, path, on):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path))])
        plain = Qt.KeyboardModifier.NoModifier
        rest = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, plain)
        QApplication.sendEvent(on, QDragEnterEvent(QPoint(5, 5), *rest))
        QApplication.sendEvent(on, QDropEvent(QPointF(5, 5), *rest))
        self.settle()

    def set(self, **preferences):
        """Change settings, such as language="ca", and come back to the page in view."""
        page_id = self.page.entry.id
        for key, value in preferences.items():
            self.choose_setting(key, value)
        self.open(page_id)

    def choose_setting(self, key, value):
        control = self.open("settings").controls[key]
        if isinstance(control, Segments):
            self.click(control.buttons[value])
        elif control.value() != value:
            self.click(control.box, QPoint(14, control.box.height() // 2))

    def texts(self, within=None):
        """Return what every visible label says."""
        labels = (within or self.front).findChildren(QLabel)
        return [label.text() for label in labels if label.isVisible() and label.text()]

    def screenshot(self, path):
        """Save the window as it looks, with any dialogs over it."""
        self.settle(wait=False)
        picture = self.window.grab()
        with QPainter(picture) as painter:
            for dialog in self.window.findChildren(QDialog):
                if dialog.isVisible():
                    painter.fillRect(self.window.rect(), QColor(0, 0, 0, 110))
                    painter.drawPixmap(
                        self.window.rect().center() - dialog.rect().center(), dialog.grab()
                    )
        assert picture.save(str(path))

    def _focused(self):
        top = self.front.window()
        return top.focusWidget() or top
