"""The boxes in which the numbers of an answer are typed."""

from PySide6.QtCore import QRectF

from core.i18n import Translator
from gui import theme
from gui.widgets.speech import announce
from gui.widgets.tiles import Tile, TileRow

_ = Translator("two-numbers")

_APART = 0.9
"""With two pairs, each shrinks to this share of its half, which sets them apart."""


class Boxes(TileRow):
    """Two boxes for each pair. One of them, the `current` one, takes the digits."""

    def __init__(self, count: int) -> None:
        super().__init__(tallest=130, shortest=48, aspect=1.7 if count == 2 else 1.3)
        self.typed = [""] * count
        self.current = 0
        self._tone: theme.Tone = "accent"

    def reset(self, tone: theme.Tone) -> None:
        self.typed, self.current, self._tone = [""] * len(self.typed), 0, tone
        self.name = _("Your answer")
        self._show()

    def choose(self, box: int) -> None:
        self.current = box % len(self.typed)
        self._show()
        text = self.typed[self.current] or _("empty")
        announce(self, _("Box {n}: {text}", n=self.current + 1, text=text))

    def rewind(self) -> None:
        """Go back to the first empty box, if there is one."""
        if "" in self.typed:
            self.current = self.typed.index("")
            self._show()

    def next_empty(self) -> int | None:
        """Return the first empty box after the current one, going round."""
        count = len(self.typed)
        boxes = ((self.current + step) % count for step in range(1, count))
        return next((box for box in boxes if not self.typed[box]), None)

    def write(self, text: str) -> None:
        self.typed[self.current] = text
        self._show()

    def erase(self) -> None:
        if not self.typed[self.current]:
            self.current = max(0, self.current - 1)
        self.write(self.typed[self.current][:-1])

    def tile_area(self, index: int) -> QRectF:
        area = super().tile_area(index)
        if len(self.tiles) == 2:
            return area
        outer = super().tile_area(0).left() if index < 2 else super().tile_area(3).right()
        size = area.size() * _APART
        left, top = outer + (area.left() - outer) * _APART, area.center().y() - size.height() / 2
        return QRectF(left, top, size.width(), size.height())

    def _show(self) -> None:
        self.set_tiles(
            Tile(
                text, self._tone, "cursor" if box == self.current else "plain" if text else "empty"
            )
            for box, text in enumerate(self.typed)
        )
