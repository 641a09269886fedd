"""Line and bar charts, painted directly: a plotting library takes longer to load than a page."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from core import formats
from gui import theme
from gui.widgets._zoom import magnified, zoom_of

Format = Callable[[float], str]

_LINE = 20.0  # the height of a line of small text
_CENTRE = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip


class Series(NamedTuple):
    name: str
    values: Sequence[float]
    tone: theme.Tone = "accent"


def plain(value: float) -> str:
    """Write an axis value with no needless decimals."""
    return (
        formats.listed(int(value))
        if value == int(value)
        else formats.number(float(f"{value:.10g}"))
    )


def ticks(low: float, high: float, most: int, whole: bool = False) -> list[float]:
    """Return round values, about `most` steps apart, that span `low` to `high`."""
    rough = (high - low or abs(high) or 1) / most
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    step = max(step, 1) if whole else step
    first, last = math.floor(low / step), math.ceil(high / step)
    return [index * step for index in range(first, max(last, first + 1) + 1)]


class _Chart(QWidget):
    """The frame that both kinds share: legend, value axis and labels along the bottom."""

    def __init__(self, name: str, x_title: str, y_format: Format, log: bool, zero: bool) -> None:
        super().__init__()
        self.labels: Sequence[str] = ()
        self.series: Sequence[Series] = ()
        self._x_title, self._format, self._log, self._zero = x_title, y_format, log, zero
        self._area = self._plot = QRectF()
        self._span = (0.0, 1.0)
        self.setAccessibleName(name)
        self.setMinimumSize(200, 130)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_data(self, labels: Sequence[str], series: Sequence[Series]) -> None:
        """Show a value of each series above each label. A series may end early."""
        self.labels, self.series = labels, series
        self.setAccessibleDescription(
            "; ".join(f"{s.name}: {', '.join(map(self._format, s.values[:30]))}" for s in series)
        )
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(420, 200) * zoom_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        values = [value for series in self.series for value in series.values]
        if not values or not self.labels:
            return
        with QPainter(self) as painter:
            self._area = magnified(painter, self)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.font("small"))
            self._paint_axis(painter, values)
            self._paint_labels(painter)
            if len(self.series) > 1:
                self._paint_legend(painter)
            self._paint_data(painter)

    def _paint_data(self, painter: QPainter) -> None:
        raise NotImplementedError

    def _paint_sample(self, painter: QPainter, centre: QPointF, index: int) -> None:
        """Draw the mark that tells a series from the others, by shape as well as colour."""
        raise NotImplementedError

    def _x(self, index: float) -> float:
        return self._plot.left() + (index + 0.5) * self._plot.width() / len(self.labels)

    def _y(self, value: float) -> float:
        low, high = self._span
        level = math.log10(max(value, 1)) if self._log else value
        return self._plot.bottom() - (level - low) / (high - low) * self._plot.height()

    def _paint_axis(self, painter: QPainter, values: list[float]) -> None:
        top = _LINE * (1.8 if len(self.series) > 1 else 0.9)
        height = self._area.height() - top - _LINE * (2.1 if self._x_title else 1.2)
        most = max(2, min(6, int(height / 28)))
        if self._log:
            levels = ticks(0, math.log10(max(*values, 10)), most, whole=True)
            marks = [10**level for level in levels]
        else:
            spread = [*values, 0] if self._zero else values
            whole = all(value == int(value) for value in values)
            marks = levels = ticks(min(spread), max(spread), most, whole)
        self._span = (levels[0], levels[-1])
        metrics = QFontMetricsF(painter.font())
        left = max(metrics.horizontalAdvance(self._format(mark)) for mark in marks) + 10
        self._plot = QRectF(left, top, self._area.width() - left - 6, height)
        for mark in marks:
            y = self._y(mark)
            painter.setPen(theme.colour("border", 0.5 if theme.current() == "contrast" else 1))
            painter.drawLine(QPointF(left, y), QPointF(self._plot.right(), y))
            painter.setPen(theme.colour("muted"))
            painter.drawText(QRectF(0, y - _LINE / 2, left - 6, _LINE), _RIGHT, self._format(mark))

    def _paint_labels(self, painter: QPainter) -> None:
        metrics = QFontMetricsF(painter.font())
        sample = [self.labels[i] for i in range(0, len(self.labels), len(self.labels) // 50 + 1)]
        widest = max(map(metrics.horizontalAdvance, sample)) + 10
        every = math.ceil(widest * len(self.labels) / max(1.0, self._plot.width()))
        top = self._plot.bottom() + 3
        for index in range(0, len(self.labels), every):
            left = max(0.0, min(self._x(index) - widest / 2, self._area.width() - widest))
            painter.drawText(QRectF(left, top, widest, _LINE), _CENTRE, self.labels[index])
        title = QRectF(self._plot.left(), top + _LINE * 0.9, self._plot.width(), _LINE)
        painter.drawText(title, _CENTRE, self._x_title)

    def _paint_legend(self, painter: QPainter) -> None:
        metrics, x = QFontMetricsF(painter.font()), self._plot.left()
        room = self._plot.width() / len(self.series) - 36
        for index, series in enumerate(self.series):
            self._paint_sample(painter, QPointF(x + 6, _LINE / 2), index)
            name = metrics.elidedText(series.name, Qt.TextElideMode.ElideRight, room)
            painter.setPen(theme.colour("text"))
            painter.drawText(QRectF(x + 18, 0, room, _LINE), Qt.AlignmentFlag.AlignVCenter, name)
            x += metrics.horizontalAdvance(name) + 36


class LineChart(_Chart):
    """Values in order. With `log`, each step of the axis multiplies by ten or more."""

    def __init__(
        self,
        name: str,
        x_title: str = "",
        y_format: Format = plain,
        *,
        log: bool = False,
        zero: bool = True,
    ) -> None:
        super().__init__(name, x_title, y_format, log, zero)

    def _paint_data(self, painter: QPainter) -> None:
        for index, series in enumerate(self.series):
            points = [QPointF(self._x(i), self._y(value)) for i, value in enumerate(series.values)]
            pen = QPen(theme.colour(series.tone), 2.5 if len(points) < 200 else 1)
            pen.setStyle(Qt.PenStyle.DashLine if index % 2 else Qt.PenStyle.SolidLine)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            painter.setPen(pen)
            painter.drawPolyline(QPolygonF(points))
            if len(self.labels) * 12 < self._plot.width():
                for point in points:
                    self._paint_sample(painter, point, index)

    def _paint_sample(self, painter: QPainter, centre: QPointF, index: int) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour(self.series[index].tone))
        corner = 0 if index % 2 else 5
        painter.drawRoundedRect(QRectF(centre.x() - 4.5, centre.y() - 4.5, 9, 9), corner, corner)


class BarChart(_Chart):
    """Bars, side by side for each series, with their values on top. `joined` suits a histogram."""

    def __init__(
        self, name: str, x_title: str = "", y_format: Format = plain, *, joined: bool = False
    ) -> None:
        super().__init__(name, x_title, y_format, log=False, zero=True)
        self._joined = joined

    def _paint_data(self, painter: QPainter) -> None:
        slot = self._plot.width() / len(self.labels)
        width = (slot if self._joined else min(slot * 0.72, 160)) / len(self.series)
        metrics = QFontMetricsF(painter.font())
        for index, series in enumerate(self.series):
            for place, value in enumerate(series.values):
                left = self._x(place) + (index - len(self.series) / 2) * width
                top, bottom = sorted((self._y(value), self._y(0)))
                if value:
                    self._paint_bar(painter, QRectF(left + 1, top, width - 2, bottom - top), index)
                text = self._format(value)
                if metrics.horizontalAdvance(text) < (slot if len(self.series) == 1 else width):
                    painter.setPen(theme.colour("text"))
                    painter.drawText(QRectF(left, top - _LINE, width, _LINE), _CENTRE, text)

    def _paint_sample(self, painter: QPainter, centre: QPointF, index: int) -> None:
        self._paint_bar(painter, QRectF(centre.x() - 6, centre.y() - 6, 12, 12), index)

    def _paint_bar(self, painter: QPainter, area: QRectF, index: int) -> None:
        tone = self.series[index].tone
        painter.setPen(QPen(theme.colour(tone), 1.5))
        painter.setBrush(theme.colour(f"{tone}_soft" if index % 2 else tone))
        painter.drawRoundedRect(area, 3, 3)
