"""The three ways to run a lesson, each on a card that says what it is."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from core.classroom._plan import Mode
from core.i18n import Phrase, Translator
from gui import icons, theme
from gui.widgets._zoom import magnified
from gui.widgets.basics import Button, row
from gui.widgets.controls import Control

_ = Translator("classroom")


class About(NamedTuple):
    title: Phrase
    line: Phrase
    icon: str
    tone: theme.Tone


MODES: dict[Mode, About] = {
    "teams": About(
        _.later("Teams"),
        _.later("On the projector, with no devices and no network."),
        "flag",
        "warn",
    ),
    "together": About(
        _.later("Together"),
        _.later("You lead, and each pupil answers in a browser."),
        "people",
        "accent",
    ),
    "pace": About(
        _.later("Own pace"),
        _.later("Each works alone in a browser. You see who is stuck."),
        "person",
        "good",
    ),
}


class ModePicker(Control):
    def __init__(self) -> None:
        super().__init__()
        self.buttons = {mode: _Card(MODES[mode], partial(self._pick, mode)) for mode in MODES}
        self.setLayout(row(*self.buttons.values(), gap=6))
        self.set_value("teams")

    def value(self) -> Mode:
        return self._mode

    def set_value(self, value: Any) -> None:
        if value in list(MODES):
            self._mode: Mode = value
            for mode, button in self.buttons.items():
                button.setChecked(mode == value)

    def _pick(self, mode: Mode) -> None:
        self.set_value(mode)
        self.changed.emit()


class _Card(Button):
    def __init__(self, about: About, action: Callable[[], object]) -> None:
        super().__init__(about.title(), action)
        self._about = about
        self.setAccessibleDescription(about.line())
        self.setCheckable(True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(theme.scaled(90))

    def sizeHint(self) -> QSize:
        return QSize(theme.scaled(240), self.minimumHeight())

    def paintEvent(self, event: QPaintEvent) -> None:
        about, chosen = self._about, self.isChecked()
        with QPainter(self) as painter:
            area = magnified(painter, self).adjusted(2, 2, -2, -2)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = theme.colour(about.tone if chosen or self.underMouse() else "border")
            ring = QPen(theme.colour("text"), 3, Qt.PenStyle.DashLine)
            painter.setPen(ring if self.hasFocus() else QPen(edge, 3.5 if chosen else 1.5))
            painter.setBrush(theme.colour(f"{about.tone}_soft" if chosen else "surface"))
            painter.drawRoundedRect(area, theme.RADIUS, theme.RADIUS)

            side, top = theme.scaled(30), area.center().y() - theme.scaled(37)
            icons.paint_badge(painter, QRectF(14, top, side, side), about.icon, about.tone)
            if chosen:
                icons.paint(painter, QRectF(area.right() - 28, 10, 20, 20), "tick", about.tone)
            painter.setPen(theme.colour("text"))
            painter.setFont(theme.font("large", bold=True))
            title = QRectF(side + 22, top, area.width(), side)
            painter.drawText(title, Qt.AlignmentFlag.AlignVCenter, about.title())
            below = QRectF(
                14, title.bottom() + 4, area.width() - 20, area.bottom() - top - side - 6
            )
            for pixels in range(theme.scaled(14), 9, -1):
                painter.setFont(theme.font(pixels))
                if below.contains(
                    painter.boundingRect(below, Qt.TextFlag.TextWordWrap, about.line())
                ):
                    break
            painter.drawText(below, Qt.TextFlag.TextWordWrap, about.line())
