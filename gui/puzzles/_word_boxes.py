"""The boxes of a word, which go on to further rows where it is long."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gui.widgets.basics import column, row
from gui.widgets.tiles import Tile, TileRow

_MOST_ACROSS = 10


class WordBoxes(QWidget):
    clicked = Signal(int)

    def __init__(self, length: int, name: str) -> None:
        super().__init__()
        lines = -(-length // _MOST_ACROSS)
        self._across = -(-length // lines)
        self.rows = [
            TileRow(tallest=120, shortest=50 if lines == 1 else 34, aspect=0.85, name=name)
            for _line in range(lines)
        ]
        self.setLayout(layout := column(gap=4))
        for line, boxes in enumerate(self.rows):
            boxes.clicked.connect(partial(self._clicked, line * self._across))
            # A shorter last row gets less of the width, so that its boxes are no larger.
            count = min(self._across, length - line * self._across)
            padded = row((boxes, 2 * count), gap=0)
            for place in (0, 2) if count < self._across else ():
                padded.insertStretch(place, self._across - count)
            layout.addLayout(padded, 1)

    def set_tiles(self, tiles: Sequence[Tile]) -> None:
        for line, boxes in enumerate(self.rows):
            boxes.set_tiles(tiles[line * self._across : (line + 1) * self._across])

    def texts(self) -> list[str]:
        return [text for boxes in self.rows for text in boxes.texts()]

    def _clicked(self, start: int, index: int) -> None:
        self.clicked.emit(start + index)
