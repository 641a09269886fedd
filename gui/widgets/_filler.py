"""A place for cards that are nice to have, and that give way to everything else."""

from collections.abc import Callable

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.widgets._zoom import Zoom


class Filler(QWidget):
    """Fills room that is left over with the first card that fits, so it never causes scrolling."""

    def __init__(self, *makers: Callable[[], QWidget]) -> None:
        super().__init__()
        self._makers = makers
        self._cards: list[QWidget] = []
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def resizeEvent(self, event: QResizeEvent) -> None:
        fitting = next(filter(self._fits, map(self._card, range(len(self._makers)))), None)
        for card in self._cards:
            card.resize(self.size())
            card.setVisible(card is fitting)

    def _card(self, index: int) -> QWidget:
        if index == len(self._cards):
            self._cards.append(self._makers[index]())
            self._cards[index].setParent(self)
            Zoom.refresh(self)
        return self._cards[index]

    def _fits(self, card: QWidget) -> bool:
        least = card.minimumSizeHint()
        height = max(card.heightForWidth(self.width()), least.height())
        return least.width() <= self.width() and height <= self.height()
