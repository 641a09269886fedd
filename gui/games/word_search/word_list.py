"""The words to find, in as many columns as fit. Choosing one aims the next hint at it."""

import math

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from core.games.word_search.game import WordSearch
from core.i18n import Translator
from gui import icons, theme
from gui.widgets.table import Index
from gui.widgets.tiles import draw_fitted

_ = Translator("word-search")

_SIZES = (40, 34, 28, 24, 21, 18, 16, 15, 14)
_LINE = 1.75
_SOLO_TONES: tuple[theme.Tone, ...] = ("player0", "pink", "good", "accent", "player1", "teal")


def tone_of(game: WordSearch, number: int) -> theme.Tone:
    """Return a found word's colour: its finder's, or for one player any of several."""
    if game.seats > 1:
        return theme.seat_tone(game.finds[number].seat)
    return _SOLO_TONES[number % len(_SOLO_TONES)]


def draw_mark(
    painter: QPainter, option: QStyleOptionViewItem, game: WordSearch, number: int, size: int
) -> QRectF:
    """Draw a row's highlight and the circle that tells how its word stands. Returns the circle."""
    area, find = QRectF(option.rect), game.finds.get(number)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_HasFocus):
        painter.setPen(QPen(theme.colour("accent"), 1))
        painter.setBrush(theme.colour("accent_soft"))
        painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
    mark = QRectF(area.left() + size * 0.2, area.center().y() - size / 2, size, size)
    ink = tone_of(game, number) if find else "text"
    painter.setPen(QPen(theme.colour(ink if find else "outline"), 1.5))
    painter.setBrush(theme.colour(ink if find else "gold" if number in game.hints else "surface"))
    painter.drawEllipse(mark)
    if find and game.seats > 1:
        painter.setPen(theme.colour("on_solid"))
        draw_fitted(painter, mark, str(find.seat + 1), size * 0.8)
    elif find:
        icons.paint(painter, mark.adjusted(2, 2, -2, -2), "tick", "on_solid")
    return mark


class WordList(QListWidget):
    def __init__(self, game: WordSearch) -> None:
        super().__init__()
        self.game = game
        self.text_size = _SIZES[-1]
        labels = [word.word.upper() for word in game.puzzle.words]
        metrics = QFontMetricsF(theme.font(100, bold=True))
        self._widest = max(map(metrics.horizontalAdvance, sorted(labels, key=len)[-20:])) / 100
        self._found: set[int] = set()
        self._hinted: set[int] = set()
        self.setAccessibleName(_("Words to find"))
        self.setItemDelegate(_Delegate(self))
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.addItems(labels)

    def chosen(self) -> int | None:
        """Return the number of the word that the player has chosen, if any."""
        return next((index.row() for index in self.selectedIndexes()), None)

    def refresh(self) -> None:
        """Repaint the words that have been found or hinted since the last time."""
        found, hinted = set(self.game.finds), set(self.game.hints)
        for number in found - self._found:
            spoken = _("{word}, found", word=self.item(number).text())
            with QSignalBlocker(self.model()):  # or the whole list is laid out and painted again
                self.item(number).setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
        for number in (found - self._found) | (hinted - self._hinted):
            self.viewport().update(self.visualItemRect(self.item(number)))
        self._found, self._hinted = found, hinted

    def sizeHint(self) -> QSize:
        return QSize(240, 80)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Take the largest text that shows every word, or the smallest and a scroll bar."""
        # Room is always left for the bar, so that its coming and going changes nothing.
        width = self.contentsRect().width() - self.verticalScrollBar().sizeHint().width() - 2
        for size in _SIZES:
            self.text_size, squeeze = theme.scaled(size), 0.8 if size <= _SIZES[-2] else 1
            columns = max(1, int(width / (self.text_size * (self._widest * squeeze + 1.7))))
            line = round(self.text_size * _LINE)
            if math.ceil(self.count() / columns) * line <= self.viewport().height():
                break
        spread = self.viewport().height() // math.ceil(self.count() / columns) - 1
        line = max(line, min(spread, round(line * 1.6)))
        self.setGridSize(QSize(width // columns, line))
        super().resizeEvent(event)


class _Delegate(QStyledItemDelegate):
    def __init__(self, words: WordList) -> None:
        super().__init__(words)
        self._words = words

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._words.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        game, number, size = self._words.game, index.row(), self._words.text_size
        area, find = QRectF(option.rect), game.finds.get(number)
        painter.save()
        mark = draw_mark(painter, option, game, number, size)
        ink = tone_of(game, number) if find else "text"
        area.setLeft(mark.right() + size * 0.3)
        text, font = index.data(), theme.font(size, bold=not find)
        width = QFontMetricsF(font).horizontalAdvance(text)
        if width > area.width() - 2:
            font.setPixelSize(max(1, int(size * (area.width() - 2) / width)))
        painter.setFont(font)
        painter.setPen(theme.colour(ink))
        painter.drawText(QPointF(area.left(), area.center().y() + font.pixelSize() * 0.35), text)
        if find:  # the font's own line is too thin to see in large type
            painter.setPen(QPen(theme.colour(ink), max(1.0, size / 14)))
            start = QPointF(area.left(), area.center().y())
            painter.drawLine(start, start + QPointF(min(width, area.width() - 2), 0))
        painter.restore()
