"""Puts a lesson on the projector, and reads all that the window holds."""

from types import SimpleNamespace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QLineEdit, QListWidget, QWidget

from core.classroom import Lesson, Plan, deal
from core.play.dice import Dice
from gui.classroom._live import LiveView
from gui.classroom._service import service_of

URLS = ("http://192.168.1.20:8642/K7MQ2X", "http://172.17.0.1:8642/K7MQ2X")


def dealt(store, mode, kind, teams=(), count=2, **choices):
    plan = Plan(mode, "Lesson", kind, **choices)
    return Lesson.create(store, plan, deal(store, plan, count, Dice(3)), teams=teams)


def project(app, lesson):
    """Open a lesson on loopback, and return its view."""
    app.open("classroom")
    service_of(app.context).begin(lesson, "127.0.0.1")
    app.settle()
    return view_of(app)


def view_of(app):
    [view] = [each for each in app.page.findChildren(LiveView) if each.isVisible()]
    return view


def pretend(app, connected=(), **others):
    """Show the window a server on a school's network, where no test may listen."""
    service = service_of(app.context)
    usual = {"urls": URLS, "port": 8642, "moved": False, "visited": bool(connected)}
    service.host = "0.0.0.0"
    service.server = SimpleNamespace(connected=frozenset(connected), **usual | others)
    catch_up(app)


def seat(app, lesson, *names):
    """Join pupils who stay connected, and return the ids of all the seats."""
    for name in names:
        lesson.join(f"key {len(lesson.state.seats)}", name)
    pretend(app, lesson.state.seats)
    return list(lesson.state.seats)


def catch_up(app):
    service_of(app.context).changed.emit()
    app.settle()


def names(grid):
    """Return the grid's pupils as a screen reader says them."""
    return [grid.item(n).data(Qt.ItemDataRole.AccessibleTextRole) for n in range(grid.count())]


def held(view):
    """Return every text within a view, hidden or not, that can be seen or heard."""
    texts = []
    for widget in view.findChildren(QWidget):
        texts += [widget.accessibleName(), widget.accessibleDescription(), widget.toolTip()]
        if isinstance(widget, QLabel | QLineEdit):
            texts.append(widget.text())
        if isinstance(widget, QListWidget):
            texts += names(widget)
    return "\n".join(filter(None, texts))
