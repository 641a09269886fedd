"""Seeded random clicks and keys, as from a child who has just found the mouse."""

import random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from gui.widgets.basics import Card

KEYS = [
    *(Qt.Key.Key_Return, Qt.Key.Key_Backspace, Qt.Key.Key_Tab, Qt.Key.Key_Space),
    *(Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Escape),
]
TEXTS = ["", "0", "7", "12", "-3", "1,5", "2024", "1/0", "abc", "ñ <b>&", "99999999", "21/3/1990"]


class Monkey:
    def __init__(self, app, seed):
        self.app, self.chance = app, random.Random(seed)

    def play(self, page_id, steps):
        """Stay around one page, now and then leaving it, changing language or restarting."""
        for _ in range(steps):
            if self.app.front is self.app.page:
                if self.chance.random() < 0.04:
                    self.interrupt()
                self.app.window.open_page(page_id)
                self.app.settle()
            self.act()
            self.app.clock.advance(self.chance.random() * 3)

    def interrupt(self):
        """No interruption may lose a move of any game in progress."""
        app = self.app
        app.open("home")
        games = {page: session.game for page, session in app.context.sessions.items()}
        logs = {page: list(game.log) for page, game in games.items() if not game.over}
        kind = self.chance.choice(["language", "theme", "restart"])
        if kind == "restart":
            app.restart()
        else:
            control = app.open("settings").controls[kind]
            app.choose_setting(kind, self.chance.choice(list(control.buttons)))
        for page, log in logs.items():
            first, *moves = app.open(page).game.log[: len(log)]
            assert moves == log[1:]
            # The first line may gain a note that the game was interrupted in mid-puzzle.
            assert {**first, "advantages": []} == {**log[0], "advantages": []}

    def act(self):
        app, chance = self.app, self.chance
        if (popup := QApplication.activePopupWidget()) is not None:
            popup.close()
        if isinstance(app.front, QFileDialog):
            app.front.reject()
        elif (roll := chance.random()) < 0.12:
            app.press(chance.choice(KEYS))
        elif roll < 0.24:
            app.type(chance.choice("0123456789aeors?"))
        else:
            targets = self.targets()
            self.touch(chance.choices(list(targets), targets.values())[0])
        app.settle()

    def targets(self):
        """Return what can be clicked, with weights that keep a game moving."""
        front, weights = self.app.front, {}
        leaving = [getattr(front, "header", None)]
        for widget in front.findChildren(QWidget):
            usable = widget.isVisible() and widget.isEnabled() and widget.window() is front.window()
            if not usable or isinstance(widget, QLabel | Card) or widget.rect().isEmpty():
                continue
            if isinstance(widget, QAbstractButton):
                in_header = any(row and row.indexOf(widget) >= 0 for row in leaving)
                weights[widget] = 0.3 if in_header else 6 if is_primary(widget) else 2
            elif isinstance(widget, QLineEdit | QPlainTextEdit | QComboBox):
                weights[widget] = 1
            elif "mousePressEvent" in vars(type(widget)) or "viewport" in widget.objectName():
                weights[widget] = 0.3 if "viewport" in widget.objectName() else 5
        return weights or {front: 1}

    def touch(self, widget):
        chance = self.chance
        if isinstance(widget, QComboBox):
            QTest.keyClick(widget, chance.choice([Qt.Key.Key_Up, Qt.Key.Key_Down]))
        elif isinstance(widget, QLineEdit | QPlainTextEdit):
            self.app.type(chance.choice(TEXTS), into=widget)
        else:
            at = QPoint(chance.randrange(widget.width()), chance.randrange(widget.height()))
            QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=at)


def is_primary(button):
    return button.property("role") == "primary"
