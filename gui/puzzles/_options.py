"""The options of a question: to choose from, and afterwards marked right and wrong."""

import math
from bisect import bisect_left

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from core import maths_text
from core.i18n import Translator
from core.puzzles import Choice
from gui import icons, theme
from gui.widgets.basics import Button
from gui.widgets.maths_label import Paragraph, Typesetter
from gui.widgets.tiles import Tile, paint_tile

_ = Translator("puzzles")

_SHORT = 24
"""Options of up to this many characters go side by side."""
_GAP, _MARGIN = 8, 10
_LARGEST_TEXT = 52


class OptionGrid(QWidget):
    """All are set in one size, the largest at which each fits.

    With an `outcome`, the indexes of the right option and of the one given, none can be chosen.
    With `far`, the text fills more of each option, to be read across a room, and they go in one
    column or two, whichever lets it be larger.
    """

    def __init__(
        self, shape: Choice, outcome: tuple[int, int | None] | None = None, far: bool = False
    ) -> None:
        super().__init__()
        self._far = far
        count = len(shape.options)
        short = count != 3 and all(len(maths_text.plain(each)) <= _SHORT for each in shape.options)
        self._across = 2 if short or count > 4 else 1
        self.keys: dict[str, Option] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(_GAP)
        for index, letter in enumerate(shape.letters):
            self.keys[letter] = option = Option(letter, shape.options[index])
            option.setAccessibleName(maths_text.plain(shape.write(index)))
            if outcome:
                right, given = outcome
                option.settle("good" if index == right else "bad" if index == given else "neutral")
            self._grid.addWidget(option, *divmod(index, self._across))
        Typesetter(self, self._typeset).prepare(shape.options)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _typeset(self) -> None:
        self._fit()
        self.update()

    def _fit(self) -> None:
        options, least = self.keys.values(), theme.scaled(theme.SIZES["small"])
        size, other = self._largest(self._across, least), 3 - self._across
        if self._far and (larger := self._largest(other, size)) > size:
            size, self._across = larger, other
            for index, option in enumerate(options):
                self._grid.removeWidget(option)
                self._grid.addWidget(option, *divmod(index, other))
        needed = max(option.height_at(least, self._cell(self._across)[0]) for option in options)
        for option in options:
            option.setFont(theme.font(size, bold=True))
            option.setMinimumHeight(max(theme.TOUCH, needed))

    def _cell(self, across: int) -> tuple[int, int]:
        lines = math.ceil(len(self.keys) / across)
        return (self.width() + _GAP) // across - _GAP, (self.height() + _GAP) // lines - _GAP

    def _largest(self, across: int, least: int) -> int:
        """Return the largest size of text that fits so many columns, or else `least`."""
        width, height = self._cell(across)
        most = max(height // 8 + 12, min(height // 3, width // 32))  # a low row may be a wide one
        sizes = range(min(most, _LARGEST_TEXT), least, -1)
        if self._far:
            sizes = range(min(round(height * 0.42), width // 8), least, -2)

        def fits(size: int) -> bool:
            return all(option.fits(size, width, height) for option in self.keys.values())

        if sizes and fits(sizes[0]):  # as most do, and measuring text is slow
            return sizes[0]
        return [*sizes, least][bisect_left(sizes, True, key=fits)]


class Option(Button):
    """A whole option as one button, whose text wraps."""

    def __init__(self, letter: str, words: str) -> None:
        super().__init__(role="key", big=True)
        self._letter, self._words = letter, words
        self.verdict: theme.Tone | None = None
        self.setCheckable(True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def settle(self, verdict: theme.Tone) -> None:
        self.verdict = verdict
        self.setCheckable(False)
        self.unsetCursor()
        if said := {"good": _("The answer"), "bad": _("Your answer")}.get(verdict):
            self.setAccessibleName(f"{said}: {self.accessibleName()}")
        else:
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def fits(self, size: int, width: int, height: int) -> bool:
        """Return whether the text fits a button of this size with no word broken."""
        paragraph = self._paragraph(size, width)
        return paragraph.whole and paragraph.height + _MARGIN <= height

    def height_at(self, size: int, width: int) -> int:
        return math.ceil(self._paragraph(size, width).height) + _MARGIN

    def paintEvent(self, event: QPaintEvent) -> None:
        tone = self.verdict or "accent"
        lit = self.isChecked() or self.verdict in ("good", "bad")
        edge = tone if lit or (self.underMouse() and not self.verdict) else "border"
        size = self.font().pixelSize()
        side = _badge(size)
        badge = QRectF(_MARGIN, (self.height() - side) / 2, side, side)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ring = QPen(theme.colour("text"), 3, Qt.PenStyle.DashLine)
            painter.setPen(ring if self.hasFocus() else QPen(theme.colour(edge), 3 if lit else 2))
            painter.setBrush(theme.colour(f"{tone}_soft" if lit else "surface"))
            painter.drawRoundedRect(self.rect().adjusted(2, 2, -2, -2), theme.RADIUS, theme.RADIUS)
            if self.verdict and lit:
                icons.paint_badge(painter, badge, "tick" if tone == "good" else "cross", tone)
            else:
                paint_tile(painter, badge, Tile(self._letter, tone, "solid" if lit else "soft"))
            painter.setPen(theme.colour("muted" if self.verdict == "neutral" else "text"))
            room = self.rect().adjusted(side + 2 * _MARGIN, 0, -_MARGIN, 0)
            self._paragraph(size, self.width()).draw(painter, QRectF(room))

    def _paragraph(self, size: int, width: int) -> Paragraph:
        return Paragraph(self._words, size, _room(size, width), centre=False)


def _badge(size: int) -> int:
    return max(28, round(size * 1.6))


def _room(size: int, width: int) -> int:
    return max(40, width - _badge(size) - 3 * _MARGIN)
