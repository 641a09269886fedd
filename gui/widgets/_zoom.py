"""Grows text, buttons and pictures with the window, so that they read from further away."""

import math
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QWidget,
)

from gui import theme

W = TypeVar("W", bound=QWidget)

_USUAL_WINDOW, _LARGEST = QSize(1100, 680), 2.0
_UNLIMITED = 16_777_215
"""Qt's maximum size of a widget that has been given none."""
_WITH_TEXT = (QLabel, QAbstractButton, QLineEdit, QComboBox, QAbstractSpinBox)
_LIMITS = ("minimumWidth", "minimumHeight", "maximumWidth", "maximumHeight")


def zoom_of(widget: QWidget) -> float:
    """Return how much the `Zoom` above a widget has grown it, for one that paints itself."""
    return float(widget.property("zoom") or 1)


def magnified(painter: QPainter, widget: QWidget) -> QRectF:
    """Make `painter` draw at the widget's zoom. Return the widget's area in those units."""
    zoom = zoom_of(widget)
    painter.scale(zoom, zoom)
    return QRectF(0, 0, widget.width() / zoom, widget.height() / zoom)


def main_window(widget: QWidget) -> QWidget:
    """Return the window that a widget is in or, from a dialog, the one under all dialogs."""
    window = widget.window()
    while (parent := window.parentWidget()) is not None:
        window = parent.window()
    return window


def fits_itself(widget: W) -> W:
    """Keep `Zoom` away from a widget and all in it, as it sizes them to the room that it has."""
    widget.setProperty("fits_itself", True)
    return widget


class Zoom(QObject):
    """Multiplies the fonts, icons and size limits within `root` by a factor that suits the window.

    Make it once `root` is built, and call `apply` after adding widgets. A size that other code
    changes afterwards is that code's own from then on. A widget with a ``set_zoom`` method is
    told the factor, and sees to itself.
    """

    def __init__(self, root: QWidget) -> None:
        super().__init__(root)
        self.factor = 1.0
        self._sizes: dict[QWidget, dict[str, tuple[Any, Any]]] = {}
        """Each widget's Qt properties: the value that it was built with, and the one it has now."""
        self._note_widgets()
        root.installEventFilter(self)

    @staticmethod
    def refresh(widget: QWidget) -> None:
        """Call `apply` on the zoom that `widget` is under, if any."""
        above: QObject | None = widget
        while above is not None:
            if zoom := above.findChild(Zoom, options=Qt.FindChildOption.FindDirectChildrenOnly):
                zoom.apply()
                return
            above = above.parent()

    def apply(self) -> None:
        factor = _factor(main_window(self._root()).size())
        if factor == self.factor == 1:
            return
        self.factor = factor
        self._note_widgets()
        for widget, sizes in self._sizes.items():
            if zoom_of(widget) != factor:
                widget.setProperty("zoom", factor)
                _resize(widget, sizes, factor)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Resize):
            root, window = self._root(), main_window(self._root())
            if event.type() == QEvent.Type.Show and watched is root:
                window.installEventFilter(self)
                self.apply()
            elif watched is window and root.isVisible():
                self.apply()
        return False

    def _root(self) -> QWidget:
        root = self.parent()
        assert isinstance(root, QWidget)
        return root

    def _note_widgets(self) -> None:
        known = self._sizes
        self._sizes = {
            widget: known[widget] if widget in known else _sizes_of(widget)
            for widget in _within(self._root())
        }


def _factor(window: QSize) -> float:
    """Go by tenths, so that dragging the window's edge seldom lays everything out again."""
    room = min(window.width() / _USUAL_WINDOW.width(), window.height() / _USUAL_WINDOW.height())
    room /= math.sqrt(theme.scaled(100) / 100)  # large text has used up part of the room
    return min(max(1.0, math.floor(room * 10) / 10), _LARGEST)


def _within(parent: QWidget) -> Iterator[QWidget]:
    for child in parent.children():
        if isinstance(child, QWidget) and not (child.isWindow() or child.property("fits_itself")):
            yield child
            made_by_qt = isinstance(child, (QComboBox, QAbstractScrollArea))
            if isinstance(child, QScrollArea) or not made_by_qt:
                yield from _within(child)


def _sizes_of(widget: QWidget) -> dict[str, tuple[Any, Any]]:
    if hasattr(widget, "set_zoom"):
        return {}
    names = [name for name in _LIMITS if 0 < widget.property(name) < _UNLIMITED]
    if isinstance(widget, _WITH_TEXT):
        names.append("font")
    if isinstance(widget, QAbstractButton):
        names.append("iconSize")
    return {name: (_read(widget, name),) * 2 for name in names}


def _read(widget: QWidget, name: str) -> Any:
    return widget.font().pixelSize() if name == "font" else widget.property(name)


def _resize(widget: QWidget, sizes: dict[str, tuple[Any, Any]], factor: float) -> None:
    set_zoom: Callable[[float], None] | None = getattr(widget, "set_zoom", None)
    if set_zoom:
        set_zoom(factor)
    for name in [name for name, (_built, now) in sizes.items() if _read(widget, name) != now]:
        del sizes[name]
    for name, (built, _now) in sizes.items():
        size: Any = built * factor if isinstance(built, QSize) else round(built * factor)
        sizes[name] = (built, size)
        if name == "font":
            font = QFont(widget.font())
            font.setPixelSize(size)
            widget.setFont(font)
            if isinstance(widget, QComboBox):
                widget.view().setFont(font)
        else:
            widget.setProperty(name, size)
    widget.updateGeometry()
    QWidget.update(widget)  # in PySide6 6.8, a table's own `update` needs an index
