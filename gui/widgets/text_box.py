"""The box for text of several lines."""

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtWidgets import QPlainTextEdit

_LONGEST_PASTE = 20_000
"""Characters. Qt takes quadratic time to lay out text with no spaces, and the window waits."""


class TextBox(QPlainTextEdit):
    """Tab leaves it. Text too long to lay out, pasted or dropped, goes to `overflowed` instead."""

    overflowed = Signal(object)  # not `str`, which would copy the text to Qt and back

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setTabChangesFocus(True)

    def insertFromMimeData(self, source: QMimeData) -> None:
        text = source.text()
        if len(text) > _LONGEST_PASTE:
            self.overflowed.emit(text)
        else:
            self.insertPlainText(text)
            self.ensureCursorVisible()
