"""The family table: a week of the daily five, or every game ever finished."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from core import formats
from core.i18n import Translator
from core.storage import dailies, profiles, records
from core.storage.store import Store
from gui import theme
from gui.records._painted_list import PaintedList, panel, write
from gui.widgets.basics import Button, Elided, Label, column, holder, row
from gui.widgets.controls import Segments
from gui.widgets.face import paint_face
from gui.widgets.speech import sentences

_ = Translator("records")

_WEEK = timedelta(7)
_MIDDLE, _RIGHT = Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight


class _Line(NamedTuple):
    player: str
    points: int
    """What the table is ranked by: right answers in a week, or wins."""
    played: int
    """Days in a week, or games."""


class _Ranking(PaintedList):
    def __init__(self, store: Store) -> None:
        super().__init__(_("Family table"))
        self._store = store
        self.lines: Sequence[_Line] = ()
        self._monday: date | None = None

    def show_lines(self, lines: Sequence[_Line], monday: date | None) -> None:
        self.lines, self._monday = lines, monday
        self.set_length(len(lines))

    def item_size(self, room: QSize) -> QSize:
        shared = room.height() // max(1, self.length)
        return QSize(room.width(), max(theme.scaled(64), min(shared, theme.scaled(84))))

    def describe(self, row: int) -> str:
        line = self.lines[row]
        return sentences(formats.number(self._place(row)), line.player, *self._figures(line))

    def paint_item(self, painter: QPainter, area: QRectF, row: int) -> None:
        line, place, scaled = self.lines[row], self._place(row), theme.scaled
        profile, card = profiles.of(self._store, line.player), area.adjusted(0.5, 3.5, -0.5, -3.5)
        leads = place == 1 and line.points > 0
        panel(painter, card, "warn_soft" if leads else "surface", theme.RADIUS, "border")
        side = card.height() - 12
        disc = QRectF(0, 0, scaled(40), scaled(40))
        disc.moveCenter(QPointF(card.left() + scaled(32), card.center().y()))
        panel(painter, disc, "gold" if leads else "neutral_soft", disc.width() / 2)
        size = scaled(20 if place < 100 else 15)
        write(painter, disc, str(place), size, "on_gold" if leads else "text", _MIDDLE)
        face = QRectF(disc.right() + 10, card.top() + 6, side, side)
        paint_face(painter, face, profile)
        figures = card.adjusted(card.width() - scaled(170), 0, -16, 0)
        points, played = self._figures(line)
        write(painter, figures.translated(0, -scaled(10)), points, scaled(20), "text", _RIGHT)
        write(painter, figures.translated(0, scaled(13)), played, scaled(13), "muted", _RIGHT)
        middle = QRectF(face.right() + 12, card.top(), 0, card.height())
        middle.setRight(figures.left())
        tone = theme.player_tone(profile.colour)
        if self._monday:
            days = middle.adjusted(middle.width() - min(middle.width() * 0.6, 7 * 44), 0, 0, 0)
            self._paint_days(painter, days, line.player, self._monday, tone)
            middle.setRight(days.left() - 8)
        write(painter, middle, line.player, scaled(22), tone)

    def _paint_days(
        self, painter: QPainter, area: QRectF, player: str, monday: date, tone: str
    ) -> None:
        played, step = dailies.of(self._store, player), area.width() / 7
        side = min(step - 4, area.height() - 24)
        for index in range(7):
            day = monday + timedelta(index)
            disc = QRectF(area.left() + index * step, area.center().y() - side / 2 + 8, side, side)
            caption = QRectF(disc.left() - 4, disc.top() - 18, side + 8, 16)
            write(painter, caption, _("Mo Tu We Th Fr Sa Su").split()[index], 12, "muted", _MIDDLE)
            panel(painter, disc, tone if day in played else "neutral_soft", side / 2)
            if day in played:
                write(painter, disc, str(played[day]), side * 0.55, "on_solid", _MIDDLE)

    def _place(self, row: int) -> int:
        return 1 + sum(line.points > self.lines[row].points for line in self.lines[:row])

    def _figures(self, line: _Line) -> tuple[str, str]:
        if self._monday:
            right = _.plural("{n} right", "{n} right", line.points)
            return right, _.plural("{n} day", "{n} days", line.played)
        wins = _.plural("{n} win", "{n} wins", line.points)
        return wins, _.plural("{n} game", "{n} games", line.played)


class FamilyView(QWidget):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._weeks_back = 0
        self.span = Segments(
            _("Family table"), {"week": _("The daily five"), "all": _("All games")}
        )
        self.span.changed.connect(self.refresh)
        self._week = Elided(bold=True, centre=True)
        earlier = Button(_("Earlier week"), lambda: self._step(1), icon="back", icon_only=True)
        self._later = Button(_("Later week"), lambda: self._step(-1), icon="next", icon_only=True)
        self._weeks = holder(row(earlier, self._week, self._later, gap=8))
        self.ranking = _Ranking(store)
        self._empty = Label(size="large", tone="muted", centre=True, wrap=True)
        top = row(self.span, None, self._weeks)
        self.setLayout(column(top, (self.ranking, 1), (self._empty, 1), gap=6))

    def refresh(self) -> None:
        today, weekly = date.today(), self.span.value() == "week"
        monday = today - timedelta(today.weekday()) - self._weeks_back * _WEEK
        if weekly:
            week = dailies.week(self._store, monday)
            lines = [_Line(each.player, each.hits, each.days) for each in week]
            self._empty.setText(_("Whoever finishes the daily five in a week appears here."))
        else:
            totals = records.totals(self._store)
            lines = [_Line(each.player, each.wins, each.games) for each in totals]
            self._empty.setText(_("Finish a game and it will appear here."))
        self._week.setText(
            _("Week of {day}", day=formats.day(monday)) if self._weeks_back else _("This week")
        )
        self._later.setEnabled(self._weeks_back > 0)
        self._weeks.setVisible(weekly)
        self.ranking.show_lines(lines, monday if weekly else None)
        self.ranking.setVisible(bool(lines))
        self._empty.setVisible(not lines)

    def _step(self, weeks: int) -> None:
        self._weeks_back += weeks
        self.refresh()
