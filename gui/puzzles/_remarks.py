"""Hints, or the steps of an explanation: a list in which one at a time lights up its clues."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from core.puzzles import Remark, remark_text
from gui import theme
from gui.widgets.basics import Card, Chip, Picture, clear, column, row, scrolled
from gui.widgets.maths_label import MathsLabel
from gui.widgets.speech import readable

_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class _Line(Card):
    picked = Signal(int)

    def __init__(self, index: int, remark: Remark, badge: str, tone: theme.Tone) -> None:
        super().__init__(margin=8)
        self.index, self.remark, self.tone = index, remark, tone
        self.words = MathsLabel(remark.text)
        self.sums = MathsLabel(remark.sums, bold=True)
        self.badge = chip = Chip(badge, tone) if badge else Picture("hint", 24, tone)
        labels = [label for label in (self.words, self.sums) if label.text()]
        line = row(chip, (column(*labels, gap=2), 1), gap=8)
        line.setAlignment(chip, Qt.AlignmentFlag.AlignTop)
        self.body.addLayout(line)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        readable(self, remark_text(remark))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.picked.emit(self.index)


class RemarkList(QWidget):
    """A click, Tab, or the up and down keys choose a remark."""

    chosen = Signal(object)
    """The `Remark` that is now the current one."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[_Line] = []
        self._current = 0
        self._size: theme.Size | float = "body"
        self._body = column(gap=4)
        self._area = scrolled(column(self._body, None, gap=0))
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._area.verticalScrollBar().rangeChanged.connect(self._follow)
        self.setLayout(column(self._area))

    def show_remarks(
        self,
        steps: Sequence[Remark],
        mistake: Sequence[Remark] = (),
        current: int = 0,
        counted: bool = False,
    ) -> None:
        """Show numbered `steps`, after any remarks on a `mistake`.

        A step alone has no number, unless it is `counted` as the first of more.
        """
        clear(self._body)
        self.lines = []
        for remark in mistake:
            self._add(remark, "×", "bad")
        for number, remark in enumerate(steps, 1):
            self._add(remark, str(number) if steps[1:] or counted else "", "teal")
        self.set_text_size(self._size)
        if self.lines:
            self.choose(current)

    def choose(self, index: int) -> None:
        self._current = index
        for line in self.lines:
            line.set_tone(line.tone if line.index == index else None)
        self._follow()
        self.chosen.emit(self.lines[index].remark)

    def step(self, by: int) -> bool:
        """Go on or back: through a remark taller than the view, then to the next one.

        Returns whether there was anywhere to go.
        """
        if not self.lines:
            return False
        line, bar = self.lines[self._current], self._area.verticalScrollBar()
        page, top = self._area.viewport().height(), bar.value()
        unseen = line.geometry().bottom() - top - page if by > 0 else top - line.y()
        if line.height() > page and unseen > 0:
            bar.setValue(top + by * min(unseen, round(0.8 * page)))
            if bar.value() != top:
                return True
        if found := 0 <= self._current + by < len(self.lines):
            self.choose(self._current + by)
        return found

    def take_key(self, event: QKeyEvent) -> bool:
        step = _STEPS.get(event.key(), 0)
        if not (step and self.lines and self.isVisible()):
            return False
        index = min(max(self._current + step, 0), len(self.lines) - 1)
        self.lines[index].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def set_text_size(self, size: theme.Size | float) -> None:
        self._size = size
        for line in self.lines:
            line.words.setFont(theme.font(size))
            line.sums.setFont(theme.font(size, bold=True))
            if not isinstance(size, str):
                line.badge.setFont(theme.font(size * 0.8, bold=True))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and watched in self.lines:
            self.choose(self.lines.index(watched))
        # Taken here, or the scroll area would use the arrow keys to scroll.
        pressed = event.type() == QEvent.Type.KeyPress
        return pressed and isinstance(event, QKeyEvent) and self.take_key(event)

    def _add(self, remark: Remark, badge: str, tone: theme.Tone) -> None:
        self.lines.append(line := _Line(len(self.lines), remark, badge, tone))
        line.picked.connect(self.choose)
        line.installEventFilter(self)
        self._body.addWidget(line)

    def _follow(self) -> None:
        """Bring the current remark into view; if it is taller than the view, its beginning."""
        if self.lines:
            line, bar = self.lines[self._current], self._area.verticalScrollBar()
            lowest = line.geometry().bottom() + 1 - self._area.viewport().height()
            bar.setValue(min(max(bar.value(), lowest), line.y()))
