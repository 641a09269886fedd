"""The list of a glossary's word search: each definition stands for its word until it is found."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import QListWidget, QStyledItemDelegate, QStyleOptionViewItem

from core.games.word_search import wording
from core.games.word_search.game import WordSearch
from core.i18n import Translator
from gui import theme
from gui.games.word_search.word_list import WordList, draw_mark, tone_of
from gui.widgets.table import Index

_ = Translator("word-search")

_SIZES = (28, 24, 21, 18, 16, 15, 14)
_MOST_MEASURED = 40
"""Of more clues than these, not all would be in view at any size."""
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignVCenter
_INDENT, _PADDING = 1.7, 0.5


class ClueList(WordList):
    def __init__(self, game: WordSearch) -> None:
        super().__init__(game)
        self._width = 240
        self.setAccessibleName(_("Clues"))
        self.setItemDelegate(_Delegate(self))
        self.setFlow(QListWidget.Flow.TopToBottom)
        self.setWrapping(False)
        self.setUniformItemSizes(False)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.refresh()

    def refresh(self) -> None:
        for number in range(self.count()):
            item, text = self.item(number), self._text(number)
            if item.text() != text:
                item.setText(text)
        super().refresh()
        self.scheduleDelayedItemsLayout()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Take the largest text that shows every clue, or the smallest and a scroll bar."""
        self._width = self.contentsRect().width() - self.verticalScrollBar().sizeHint().width() - 2
        for size in _SIZES if self.count() <= _MOST_MEASURED else _SIZES[-1:]:
            self.text_size = theme.scaled(size)
            rows = range(min(self.count(), _MOST_MEASURED))
            if sum(self.row_size(n).height() for n in rows) <= self.viewport().height():
                break
        self.scheduleDelayedItemsLayout()
        QListWidget.resizeEvent(self, event)

    def row_size(self, number: int) -> QSize:
        size = self.text_size
        room = QRect(0, 0, self._width - round(size * _INDENT), 0)
        text = QFontMetrics(theme.font(size)).boundingRect(room, _WRAPPED, self.item(number).text())
        return QSize(self._width, text.height() + round(size * _PADDING))

    def _text(self, number: int) -> str:
        puzzle = self.game.puzzle
        if puzzle.clue(number) and (self.game.over or number in self.game.finds):
            return f"{number + 1}. {puzzle.words[number].word.upper()}: {puzzle.clue(number)}"
        return f"{number + 1}. {wording.listed(puzzle, number)}"


class _Delegate(QStyledItemDelegate):
    def __init__(self, clues: ClueList) -> None:
        super().__init__(clues)
        self._clues = clues

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._clues.row_size(index.row())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        game, number, size = self._clues.game, index.row(), self._clues.text_size
        painter.save()
        draw_mark(painter, option, game, number, size)
        area = QRectF(option.rect).adjusted(round(size * _INDENT), 0, 0, 0)
        area.setWidth(self._clues.row_size(number).width() - round(size * _INDENT))
        painter.setFont(theme.font(size))
        painter.setPen(theme.colour(tone_of(game, number) if number in game.finds else "text"))
        painter.drawText(area, _WRAPPED, index.data())
        painter.restore()
