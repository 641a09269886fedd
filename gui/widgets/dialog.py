"""Dialogs. They are shown with ``open()``, never ``exec()``, and delete themselves on closing."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from core.i18n import Translator
from gui import theme
from gui.widgets._zoom import Zoom, main_window
from gui.widgets.basics import Button, Label, Role, column, press_primary, row
from gui.widgets.focus import step_focus

_ = Translator("app")

LARGEST = QSize(960, 600)
"""What fits over the smallest window."""
_MARGIN, _BUTTON_HEIGHT = 18, 44


class Dialog(QDialog):
    """A `body` column above a row of buttons, which is filled from left to right."""

    def __init__(self, parent: QWidget, title: str, heading: bool = True) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.body = column()
        self.footer = row(None, gap=8)
        if heading:
            self.body.addWidget(Label(title, "heading", bold=True, wrap=True))
        self.setLayout(column((self.body, 1), self.footer, margin=_MARGIN))
        self.setFocus()
        self._factor = 1.0

    def add_button(
        self, text: str, action: Callable[[], object], role: Role = "normal", icon: str = ""
    ) -> Button:
        button = Button(text, action, role, icon=icon)
        button.setMinimumHeight(_BUTTON_HEIGHT)
        self.footer.addWidget(button)
        return button

    def grow(self, least_width: int = 0) -> None:
        """Be as large as suits the main window. Call it once built, and before `fit`."""
        zoom = Zoom(self)
        zoom.apply()
        self._factor = zoom.factor
        if least_width:
            self.setMinimumWidth(round(least_width * zoom.factor))

    def fit(self, width: int, height: int) -> None:
        """Take this size, or as much of it as fits over the main window."""
        room = LARGEST.expandedTo(main_window(self).size() - QSize(64, 40))
        size = QSize(theme.scaled(width), theme.scaled(height)) * self._factor
        self.resize(size.boundedTo(room))

    def fit_around(self, content: QLayout, width: int, above: int) -> None:
        """Be just tall enough for `content`, which scrolls, under `above` pixels of heading."""
        self.ensurePolished()
        self.grow()
        for layout in self.findChildren(QLayout):  # some were measured before they were styled
            layout.invalidate()
        inner = round(width * self._factor) - 2 * _MARGIN
        wraps = content.hasHeightForWidth()
        needed = content.heightForWidth(inner) if wraps else content.sizeHint().height()
        needed = round(needed / self._factor)
        self.fit(width, above + needed + _BUTTON_HEIGHT + 2 * (_MARGIN + theme.GAP) + 6)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return step_focus(self, forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not press_primary(self, event):
            super().keyPressEvent(event)


def confirm(
    parent: QWidget, title: str, text: str, verb: str, action: Callable[[], object]
) -> None:
    """Ask before something that cannot be undone. `verb` is the button that goes ahead."""
    dialog = Dialog(parent, title)
    dialog.body.addWidget(Label(text, wrap=True))
    dialog.add_button(_("Cancel"), dialog.reject)
    dialog.add_button(verb, dialog.accept, "danger")
    dialog.accepted.connect(action)
    dialog.grow(460)
    dialog.open()
