"""The head of the home page: who has played the daily five today, and the week's table."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from core.i18n import Translator
from core.storage import dailies, profiles, saves
from core.storage.profiles import Profile
from core.storage.store import Store
from gui import icons, theme
from gui.context import Context
from gui.widgets.basics import Button, discard, tooltip
from gui.widgets.face import paint_face
from gui.widgets.speech import readable, sentences

_ = Translator("app")

_HEIGHT, _WIDTH = 196, 740
"""Every length here is for a panel of this size, and grows with it."""
_SEAT_WIDTH, _SEAT_HEIGHT, _WIDEST_SEAT = 78, 118, 110
_WEEK_WIDTH, _WEEK_ROWS = 250, 5
_PUZZLES = 5
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_CENTRE = Qt.AlignmentFlag.AlignCenter


def _write(
    painter: QPainter,
    area: QRectF,
    text: str,
    size: float,
    colour: str = "on_stage",
    align: Qt.AlignmentFlag = _CENTRE,
) -> None:
    painter.setFont(theme.font(size, bold=True))
    painter.setPen(theme.colour(colour))
    line = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(area.width()))
    painter.drawText(area, align, line)


def _fill(painter: QPainter, area: QRectF, colour: str, radius: float) -> None:
    # In the dark themes the stage is too like the window to be seen without an edge.
    edged = colour.startswith("stage") and theme.current() != "light"
    painter.setPen(QPen(theme.colour("border"), 1) if edged else Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour(colour))
    painter.drawRoundedRect(area, radius, radius)


def _begun(store: Store, name: str, today: date) -> bool:
    """Whether a player has a five to go on with: today's or yesterday's, with a move made.

    Read from the save itself, as replaying it would load the puzzles at launch.
    """
    for origin in saves.unfinished(store, "daily", name)[:1]:
        with suppress(ValueError, TypeError, KeyError):  # the daily page reports a damaged save
            day = date.fromisoformat(saves.load(store, origin)[0]["options"]["day"])
            return origin.length > 1 and day >= today - timedelta(1)
    return False


class _Painted(Button):
    def __init__(self, parent: QWidget, name: str, action: Callable[[], object]) -> None:
        super().__init__(name, action)
        self.setParent(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.underMouse() or self.hasFocus():
                ring = QPen(theme.colour("gold"), 2, Qt.PenStyle.DashLine)
                painter.setPen(ring if self.hasFocus() else Qt.PenStyle.NoPen)
                painter.setBrush(theme.colour("stage_raised"))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 14, 14)
            zoom = self.height() / _SEAT_HEIGHT
            painter.scale(zoom, zoom)
            self._paint(painter, self.width() / zoom)

    def _paint(self, painter: QPainter, width: float) -> None:
        raise NotImplementedError


class _Seat(_Painted):
    """A player's face. One who has not played is invited, and never greyed or counted against."""

    def __init__(
        self, parent: QWidget, context: Context, profile: Profile, today: date, play: "_Play"
    ) -> None:
        days = dailies.of(context.store, profile.name)
        self.profile = profile
        self.hits, self.streak = days.get(today), dailies.streak(days, today)
        self._call = _("Play")
        state = _("{name}: play today's five", name=profile.name)
        if self.hits is not None:
            state = _("{name}: {n} of 5 right today", name=profile.name, n=self.hits)
        elif _begun(context.store, profile.name, today):
            self._call = _("Go on")
            state = _("{name}: go on with the daily five", name=profile.name)
        said = sentences(
            state,
            _("{n} days in a row", n=self.streak) if self.streak > 1 else "",
        )
        super().__init__(parent, said, partial(play, profile.name))
        tooltip(self, said)

    def _paint(self, painter: QPainter, width: float) -> None:
        middle = width / 2
        paint_face(painter, QRectF(middle - 32, 5, 64, 64), self.profile)
        _write(painter, QRectF(4, 70, width - 8, 20), self.profile.name, 14)
        pill = QRectF(middle - 33, 91, 66, 22)
        if self.hits is None:
            _fill(painter, pill, "gold", 11)
            _write(painter, pill, self._call, 13, "on_gold")
        else:
            _fill(painter, pill, "good_soft", 11)
            icons.paint(painter, QRectF(pill.left() + 9, 94, 16, 16), "tick", "good")
            _write(painter, pill.adjusted(22, 0, -4, 0), f"{self.hits}/{_PUZZLES}", 13, "good")
        if self.streak > 1:
            badge = QRectF(0, 2, 24 + 7.5 * len(str(self.streak)), 20)
            badge.moveRight(min(width - 1, middle + 44))
            _fill(painter, badge, "warn_soft", 10)
            icons.paint(painter, QRectF(badge.left() + 4, 5, 14, 14), "streak", "warn")
            _write(painter, badge.adjusted(16, 0, -2, 0), str(self.streak), 12, "warn")


class _Others(_Painted):
    """Leads to the players who have no seat here, and to making a new one."""

    def __init__(self, parent: QWidget, unseated: int, action: Callable[[], object]) -> None:
        super().__init__(parent, _("Someone else"), action)
        self._unseated = unseated

    def _paint(self, painter: QPainter, width: float) -> None:
        circle = QRectF(width / 2 - 30, 7, 60, 60)
        painter.setPen(QPen(theme.colour("on_stage_muted"), 2, Qt.PenStyle.DashLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(circle)
        if self._unseated:
            _write(painter, circle, f"+{self._unseated}", 17)
        else:
            icons.paint(painter, circle.adjusted(16, 16, -16, -16), "plus", "on_stage")
        painter.setFont(theme.font(13))
        painter.setPen(theme.colour("on_stage_muted"))
        flags = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignHCenter
        painter.drawText(QRectF(2, 71, width - 4, 42), flags, self.accessibleName())


class _Invitation(_Painted):
    """Stands in for the faces until there is a player."""

    def _paint(self, painter: QPainter, width: float) -> None:
        button = QRectF(8, 29, 170, 60)
        _fill(painter, button, "gold", 18)
        icons.paint(painter, QRectF(28, 45, 28, 28), "play", "on_gold")
        _write(painter, button.adjusted(46, 0, -12, 0), _("Play"), 24, "on_gold")
        for place in range(min(int((width - 206) / 66), 6)):
            area = QRectF(200 + 66 * place, 19 + 16 * (place % 2), 64, 64)
            paint_face(painter, area, Profile("", profiles.FACES[place], place))


class _Line(NamedTuple):
    place: int
    profile: Profile
    days: int
    hits: int


class _Week(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.lines: list[_Line] = []
        self._rest = ""

    def show_table(self, table: Sequence[dailies.Standing], people: Sequence[Profile]) -> None:
        """Those with as many right answers share a place."""
        by_name, hits = {each.name: each for each in people}, [each.hits for each in table]
        shown = table if len(table) <= _WEEK_ROWS else table[: _WEEK_ROWS - 1]
        self.lines = [
            _Line(hits.index(each.hits) + 1, by_name[each.player], each.days, each.hits)
            for each in shown
            if each.player in by_name  # another window may have added one since they were read
        ]
        self._rest = _("and {n} more", n=len(table) - len(shown)) if shown != table else ""
        if not table:
            self._rest = _("Everyone's right answers add up here, from Monday to Sunday.")
        said = (
            _(
                "Place {place}: {name}. Right answers: {hits}. Days: {days}",
                place=line.place,
                name=line.profile.name,
                hits=line.hits,
                days=line.days,
            )
            for line in self.lines
        )
        readable(self, sentences(_("This week"), *said, self._rest))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom = self.width() / _WEEK_WIDTH
        area = QRectF(0, 0, _WEEK_WIDTH, self.height() / zoom)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(zoom, zoom)
            _fill(painter, area.adjusted(0.5, 0.5, -0.5, -0.5), "stage_raised", 12)
            _write(painter, QRectF(12, 6, 130, 26), _("This week"), 15, align=_LEFT)
            if self.lines:
                self._paint_lines(painter, area.adjusted(0, 34, 0, -6))
                return
            icons.paint(painter, QRectF(101, area.center().y() - 44, 48, 48), "trophy", "gold")
            painter.setFont(theme.font(14))
            painter.setPen(theme.colour("on_stage_muted"))
            flags = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignHCenter
            painter.drawText(area.adjusted(14, area.center().y() + 12, -14, 0), flags, self._rest)

    def _paint_lines(self, painter: QPainter, area: QRectF) -> None:
        _write(painter, QRectF(150, 7, 40, 26), _("Days"), 12, "on_stage_muted")
        _write(painter, QRectF(188, 7, 58, 26), _("Right"), 12, "on_stage_muted")
        height = area.height() / max(4, len(self.lines) + bool(self._rest))
        side, top = min(height - 2, 32), area.top()
        for line in self.lines:
            ink = "gold" if line.place == 1 else "on_stage"
            _write(painter, QRectF(6, top, 20, height), str(line.place), 14, ink)
            face = QRectF(0, 0, side, side)
            face.moveCenter(QPointF(28 + side / 2, top + height / 2))
            paint_face(painter, face, line.profile)
            name = QRectF(side + 35, top, 128 - side, height)
            _write(painter, name, line.profile.name, 13, align=_LEFT)
            _write(painter, QRectF(150, top, 40, height), str(line.days), 14, "on_stage_muted")
            _write(painter, QRectF(188, top, 58, height), str(line.hits), 17, ink)
            top += height
        _write(painter, QRectF(0, top, _WEEK_WIDTH, height), self._rest, 13, "on_stage_muted")


_Play = Callable[[str], object]


class DailyPanel(QWidget):
    """`title` opens the daily five, and a face plays that player's.

    The faces are those of the latest players, as many as fit, in the order of their names.
    """

    def __init__(self, context: Context, title: Button) -> None:
        super().__init__()
        self._context, self._title = context, title
        title.setParent(self)
        self.seats: dict[str, _Seat] = {}
        self.others: _Painted | None = None
        self.week = _Week(self)
        self._people: list[Profile] = []
        self._today: date | None = None
        self.setMinimumHeight(theme.scaled(_HEIGHT * 0.9))

    def show_day(self, today: date) -> None:
        store = self._context.store
        self._today, self._people = today, profiles.everyone(store)
        self.week.show_table(dailies.week(store, today), self._people)
        self._arrange(stale=True)

    def sizeHint(self) -> QSize:
        return QSize(_WIDTH, _HEIGHT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            _fill(painter, QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5), "stage", 18)

    def _arrange(self, stale: bool = False) -> None:
        if self._today is None:
            return
        zoom = min(self.height() / _HEIGHT, self.width() / _WIDTH)
        width, height = self.width() / zoom, self.height() / zoom

        def put(widget: QWidget, *area: float) -> None:
            widget.setGeometry(*(round(length * zoom) for length in area))
            widget.show()

        room = width - _WEEK_WIDTH - 30
        seated = self._people[: int(room / _SEAT_WIDTH) - 1]
        if stale or len(seated) != len(self.seats):
            self._seat(seated, self._today)
        assert self.others
        top = (height - _HEIGHT) / 2
        put(self._title, 6, top + 6, room + 8, 62)
        put(self.week, width - _WEEK_WIDTH - 11, 11, _WEEK_WIDTH, height - 22)
        each = min(room / (len(seated) + 1), _WIDEST_SEAT) if seated else room
        for place, seat in enumerate((*self.seats.values(), self.others)):
            put(seat, 12 + place * each, top + 69, each, _SEAT_HEIGHT)

    def _seat(self, people: Sequence[Profile], today: date) -> None:
        for old in (*self.seats.values(), self.others):
            if old:
                discard(old)
        self.seats = {
            each.name: _Seat(self, self._context, each, today, self._play)
            for each in sorted(people, key=lambda each: each.name.casefold())
        }
        if people:
            self.others = _Others(self, len(self._people) - len(people), self._title.click)
        else:
            self.others = _Invitation(self, _("Play the daily five"), self._title.click)
        self.week.raise_()  # last for Tab, which follows the order of the children

    def _play(self, name: str) -> None:
        self._context.open_requested.emit("daily")
        self._context.find_page("daily").play_as(name)
