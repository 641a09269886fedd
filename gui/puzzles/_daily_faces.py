"""The daily five's first screen: a face for each player, with how far they are today."""

from datetime import date
from functools import partial

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QPen, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from core import formats
from core.i18n import Translator
from core.play.names import default_name, name_key
from core.puzzles import KINDS
from core.runs import unfinished_daily
from core.storage import dailies, profiles
from core.storage.profiles import Profile
from gui import icons, theme
from gui.context import Context
from gui.players import edit_player
from gui.puzzles._five import Five
from gui.tasks import TaskBar
from gui.widgets._zoom import Zoom, magnified
from gui.widgets.basics import Button, Label, clear, column, row, scrolled
from gui.widgets.face import paint_face
from gui.widgets.message import Message
from gui.widgets.tiles import draw_fitted

_ = Translator("runs")

_ACROSS = 4
_AT_FIRST, _MORE = 7, 32
"""How many faces are shown, and how many each press of More adds."""
_DATE_CHECK_MS = 30_000


class DailyFaces(QWidget):
    chosen = Signal(str)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._most = _AT_FIRST
        self._day = date.today()
        self.faces: dict[str, _Face] = {}
        self.message, self.task_bar = Message(collapse=True), TaskBar()
        self._date = Label(size="large", tone="muted")
        self._grid = column()
        words = column(Label(_("Who is playing?"), "title", bold=True), self._date, gap=0)
        top = row((words, 1), Five(list(KINDS), 44))
        faces = scrolled(column(None, (self._grid, 100), None, gap=0))
        self.setLayout(column(top, (faces, 1), self.message, self.task_bar))
        self._midnight = QTimer(self, interval=_DATE_CHECK_MS)
        self._midnight.timeout.connect(self.follow_date)
        self._zoom = Zoom(self)

    @property
    def start(self) -> Button:
        """The first face."""
        return next(iter(self.faces.values()))

    def follow_date(self) -> None:
        if self._day != date.today():
            self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._midnight.start()
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._midnight.stop()

    def _refresh(self) -> None:
        store, self._day = self._context.store, date.today()
        self._date.setText(formats.day(self._day, "full"))
        everyone = profiles.everyone(store) or [profiles.of(store, default_name(0))]
        # The latest to play, in an order that does not change each time that one of them does.
        shown = sorted(everyone[: self._most], key=lambda each: name_key(each.name))
        self.faces = {each.name: self._face(each) for each in shown}
        buttons = [*self.faces.values(), _Face(_("New player"), icon="plus")]
        buttons[-1].clicked.connect(self._make_player)
        if len(everyone) > len(shown):
            buttons.append(_Face(_("More players"), icon="people"))
            buttons[-1].clicked.connect(self._show_more)
        clear(self._grid)
        across = _ACROSS + (len(buttons) == _ACROSS + 1 or len(buttons) > 2 * _ACROSS)
        for start in range(0, len(buttons), across):
            line = buttons[start : start + across]
            padded = row(*((button, 2) for button in line))
            for place in (0, len(line) + 1) if len(line) < across else ():
                padded.insertStretch(place, across - len(line))
            self._grid.addLayout(padded, 1)
        self._zoom.apply()

    def _face(self, profile: Profile) -> "_Face":
        store, total = self._context.store, len(KINDS)
        hits = dailies.of(store, profile.name).get(self._day)
        if (begun := unfinished_daily(store, profile.name, self._day)) and begun.begun:
            n = len(begun.attempts)
            status = (
                _("Yesterday's: {n} of {total} done", n=n, total=total)
                if begun.day < self._day
                else _("{n} of {total} done", n=n, total=total)
            )
            face = _Face(profile.name, status, profile, "next")
        elif hits is not None:
            status = _("{hits} right out of {total}", hits=hits, total=total)
            face = _Face(profile.name, status, profile, "tick")
        else:
            face = _Face(profile.name, _("Play"), profile, "play")
        face.clicked.connect(partial(self._choose, profile.name))
        return face

    def _choose(self, name: str, checked: bool = False) -> None:
        self.message.clear()
        self.chosen.emit(name)

    def _make_player(self) -> None:
        edit_player(self, self._context, None, lambda profile: self._choose(profile.name))

    def _show_more(self) -> None:
        self._most += _MORE
        self._refresh()
        self.start.setFocus()


class _Face(Button):
    """A large card: a player above how they stand or, with no profile, an icon."""

    def __init__(
        self, name: str, status: str = "", profile: Profile | None = None, icon: str = ""
    ) -> None:
        super().__init__(name)
        self._name, self.status, self._profile, self._picture = name, status, profile, icon
        self.setAccessibleDescription(status)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(theme.scaled(160))
        self.setMaximumHeight(theme.scaled(260))

    def paintEvent(self, event: QPaintEvent) -> None:
        tone = theme.player_tone(self._profile.colour) if self._profile else "neutral"
        with QPainter(self) as painter:
            area, line = magnified(painter, self).adjusted(2, 2, -2, -2), theme.scaled(32)
            top = area.adjusted(14, 12, -14, -2 * line - 14)
            name = QRectF(area.left() + 8, top.bottom() + 2, area.width() - 16, line)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            pen = QPen(theme.colour(tone if self.underMouse() else "border"), 2)
            ring = QPen(theme.colour("text"), 3, Qt.PenStyle.DashLine)
            painter.setPen(ring if self.hasFocus() else pen)
            painter.setBrush(theme.colour("surface" if self._profile else "window"))
            painter.drawRoundedRect(area, theme.RADIUS, theme.RADIUS)
            if self._profile:
                paint_face(painter, top, self._profile)
                self._paint_status(painter, name.translated(0, line + 2), tone)
            else:
                icon = QRectF(0, 0, 48, 48)
                icon.moveCenter(top.center())
                icons.paint(painter, icon, self._picture, "muted")
            painter.setPen(theme.colour(tone))
            draw_fitted(painter, name, self._name, theme.scaled(22 if self._profile else 18))

    def _paint_status(self, painter: QPainter, area: QRectF, tone: theme.Tone) -> None:
        done = self._picture == "tick"
        ink = "good" if done else "on_solid"
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("good_soft" if done else tone))
        painter.drawRoundedRect(area, area.height() / 2, area.height() / 2)
        icons.paint(
            painter, QRectF(area.left() + 9, area.center().y() - 8, 16, 16), self._picture, ink
        )
        painter.setPen(theme.colour(ink))
        draw_fitted(painter, area.adjusted(28, 0, -10, 0), self.status, theme.scaled(15))
