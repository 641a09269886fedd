"""The answers: one year with its February and its tests, or all the leap years of a range."""

import calendar

from PySide6.QtCore import QPointF, QRectF, QSize, QStringListModel, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import (
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from core.i18n import Translator
from core.tools import leap_year
from gui import icons, theme
from gui.widgets.basics import Card, Label, column, row
from gui.widgets.readout import Readout
from gui.widgets.table import Index
from gui.widgets.tiles import Tile, draw_fitted, paint_tile

_ = Translator("leap-year")

_LISTED_CENTURIES = 6
_FRAME_AND_SCROLL_BAR = 26


class February(QWidget):
    """The month's days, with the 29th standing out, or its empty place."""

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(150, 100)
        self.days = 28
        self._first_weekday = 0

    def set_year(self, year: int) -> None:
        # The calendar repeats every 400 years.
        self._first_weekday, self.days = calendar.monthrange(2000 + year % 400, 2)
        self.setAccessibleName(_("February has {n} days", n=self.days))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width() / 7, self.height() / 6.6)
        left, top = (self.width() - 7 * side) / 2, (self.height() - 6.6 * side) / 2

        def cell(place: int, line: float) -> QRectF:
            area = QRectF(left + place * side, top + line * side, side, side)
            return area.adjusted(side * 0.05, side * 0.05, -side * 0.05, -side * 0.05)

        with QPainter(self) as painter:
            painter.setPen(theme.colour("text"))
            draw_fitted(
                painter, QRectF(left, top, 7 * side, side * 0.8), _("February"), side * 0.46
            )
            painter.setPen(theme.colour("muted"))
            for place, initial in enumerate(_("Mo Tu We Th Fr Sa Su").split()):
                draw_fitted(painter, cell(place, 0.75), initial, side * 0.4)
            for day in range(1, 30):
                week, place = divmod(self._first_weekday + day - 1, 7)
                tile = Tile(str(day), look="empty")
                if day == 29:
                    tile = Tile("29", "warn") if self.days == 29 else Tile("", "warn", "cursor")
                paint_tile(painter, cell(place, 1.6 + week), tile)


class _Test(Card):
    """One of the three questions that decide a year."""

    def __init__(self, divisor: int) -> None:
        self._divisor = divisor
        self._answer = Label(size="large", bold=True, centre=True)
        self._working = Label(size="small", wrap=True, centre=True)
        question = Label(_("Multiple of {n}?", n=divisor), bold=True, wrap=True, centre=True)
        super().__init__(question, self._answer, self._working, None, margin=6, gap=0)

    def set_year(self, year: int) -> None:
        divisors = leap_year.divisors_tried(year)
        quotient, remainder = divmod(year, self._divisor)
        if self._divisor in divisors:
            self._answer.setText(_("No") if remainder else _("Yes"))
            rest = f" + {remainder}" if remainder else ""
            self._working.setText(f"{self._divisor} × {quotient}{rest}")
        else:
            self._answer.setText("–")
            self._working.setText(_("No need to ask"))
        self.set_tone("warn" if self._divisor == divisors[-1] else None)


class YearView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.verdict = Readout(side="centre")
        self.verdict.setMinimumHeight(theme.scaled(38))
        self._reason = Label(wrap=True, centre=True)
        self.february = February()
        self._tests = [_Test(divisor) for divisor in leap_year.DIVISORS]
        tests = row(*((test, 1) for test in self._tests), gap=6)
        self.setLayout(column((self.verdict, 1), self._reason, (self.february, 8), tests, gap=6))

    def set_year(self, year: int) -> None:
        self.verdict.put(leap_year.verdict(year), "good" if leap_year.is_leap(year) else "text")
        following = _("The next leap year is {year}.", year=leap_year.next_leap(year))
        self._reason.setText(f"{leap_year.reason(year)}\n{following}")
        self.february.set_year(year)
        for test in self._tests:
            test.set_year(year)


class _YearTiles(QStyledItemDelegate):
    """Five to a row, at any width."""

    def __init__(self, view: QListView) -> None:
        super().__init__(view)
        self._view = view
        self._blank = QPixmap()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        area = option.rect.adjusted(3, 3, -3, -3)
        painter.save()
        if option.state & QStyle.StateFlag.State_HasFocus:
            paint_tile(painter, QRectF(area), Tile(index.data(), "warn"))
        else:
            painter.drawPixmap(area.topLeft(), self._blank_tile(area.size()))
            painter.setPen(theme.colour("warn"))
            face = QRectF(area).adjusted(5, 1, -5, 0)
            draw_fitted(painter, face, index.data(), area.height() * 0.58)
        painter.restore()

    def _blank_tile(self, size: QSize) -> QPixmap:
        ratio = self._view.devicePixelRatio()
        if self._blank.size() != size * ratio:
            self._blank = icons.blank(size, ratio)
            with QPainter(self._blank) as painter:
                paint_tile(painter, QRectF(QPointF(), size), Tile("", "warn", "soft"))
        return self._blank

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        width = (self._view.width() - _FRAME_AND_SCROLL_BAR) // 5
        return QSize(width, max(theme.TOUCH, round(width * 0.38)))


class RangeView(QWidget):
    chosen = Signal(str)
    """A year was clicked."""

    def __init__(self) -> None:
        super().__init__()
        self.verdict = Label(size="heading", bold=True, wrap=True, centre=True)
        self.years = QStringListModel(self)
        self.tiles = QListView()
        self.tiles.setAccessibleName(_("Leap years"))
        self.tiles.setFlow(QListView.Flow.LeftToRight)
        self.tiles.setWrapping(True)
        self.tiles.setUniformItemSizes(True)
        self.tiles.setResizeMode(QListView.ResizeMode.Adjust)
        self.tiles.setLayoutMode(QListView.LayoutMode.Batched)
        self.tiles.setBatchSize(500)
        self.tiles.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.tiles.setItemDelegate(_YearTiles(self.tiles))
        self.tiles.setModel(self.years)
        for signal in (self.tiles.clicked, self.tiles.activated):
            signal.connect(lambda index: self.chosen.emit(index.data()))
        self._skipped = Label(tone="muted", wrap=True, centre=True)
        self.setLayout(column(self.verdict, (self.tiles, 1), self._skipped, gap=8))

    def set_years(self, years: range) -> None:
        found = leap_year.leap_years(years)
        self.verdict.setText(leap_year.count_sentence(years, len(found)))
        self.years.setStringList(list(map(str, found)))
        skipped = leap_year.skipped_centuries(years)
        listed = ", ".join(map(str, skipped[:_LISTED_CENTURIES]))
        listed += "…" * (len(skipped) > _LISTED_CENTURIES)
        text = _(
            "Multiples of 100 that are left out, not being multiples of 400: {years}", years=listed
        )
        self._skipped.setText(text if skipped else "")
