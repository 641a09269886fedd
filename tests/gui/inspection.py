"""What every screen must live up to, checked on whatever is in view."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QScrollArea,
    QWidget,
)

from gui.widgets.basics import Button, Elided
from gui.widgets.keypad import Key

CONTROLS = (
    QAbstractButton,
    QLineEdit,
    QComboBox,
    QAbstractSpinBox,
    QPlainTextEdit,
    QAbstractItemView,
)


def in_view(root, kind=QWidget):
    return [w for w in root.findChildren(kind) if w.isVisible() and w.window() is root.window()]


def describe(widget):
    text = widget.text() if isinstance(widget, QLabel) else widget.accessibleName()
    return f"{type(widget).__name__} {text[:40]!r} in {type(widget.parent()).__name__}"


def is_part(widget):
    """Whether it is an inner part of one of Qt's own controls."""
    return isinstance(widget, QHeaderView) or isinstance(widget.parent(), CONTROLS)


def unnamed(root):
    """Return the controls that a screen reader could not name."""
    return [
        describe(widget)
        for widget in in_view(root)
        if isinstance(widget, CONTROLS) or widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        if not widget.accessibleName() and not is_part(widget)
    ]


def rich(root):
    """Return the labels that would take a user's text for markup."""
    labels = in_view(root, QLabel)
    return [describe(label) for label in labels if label.textFormat() != Qt.TextFormat.PlainText]


def clipped(root):
    """Return the labels and buttons whose text does not fit, and anything that scrolls sideways."""
    faults = []
    for label in in_view(root, QLabel):
        if label.wordWrap():
            fits = label.heightForWidth(label.width()) <= label.height() + 2
        else:
            fits = isinstance(label, Elided) or label.sizeHint().width() <= label.width() + 2
        if label.text() and not fits:
            faults.append(describe(label))
    for button in in_view(root, Button):
        if type(button).paintEvent in (QPushButton.paintEvent, Key.paintEvent) and button.text():
            icon = 0 if button.icon().isNull() else button.iconSize().width()
            text = button.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, button.text())
            if text.width() + icon + 4 > button.width():
                faults.append(describe(button))
    for area in in_view(root, QScrollArea):
        if area.widgetResizable() and area.horizontalScrollBar().isVisible():
            faults.append(f"{describe(area)} scrolls sideways")
    return faults


def shows_focus(widget):
    """Whether a control looks different with the keyboard focus."""
    widget.setFocus(Qt.FocusReason.TabFocusReason)
    focused = widget.grab().toImage()
    widget.clearFocus()
    return focused != widget.grab().toImage()
