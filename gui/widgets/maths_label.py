"""Wrapped text with typeset formulas on its baseline.

`MathsLabel` is the label. A button or a view that paints its own text lays out a `Paragraph`, and
has a `Typesetter` tell it when to do so again. Until then the formulas are in ordinary signs.
"""

import math
import re
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache, partial
from weakref import WeakValueDictionary

from PySide6.QtCore import QObject, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QFont,
    QFontMetricsF,
    QPainter,
    QPaintEvent,
    QTextCharFormat,
    QTextLayout,
    QTextOption,
)
from PySide6.QtSvg import QSvgRenderer

from core import maths_text
from core.progress import Progress
from core.typesetting import Piece, typeset
from gui import theme
from gui.tasks import Task
from gui.widgets.basics import Label

_LEADING = 1.25
_MATHS_SCALE = 1.15
"""The maths font has smaller letters than the text's."""
_OUTLINES = {False: 0.6, True: 2.2}
"""In hundredths of an em, by whether the text is bold. The maths font has one weight, and thin."""
_CLEARANCE = 0.12  # above and below a tall formula, in ems
_INK = "#010203"
"""Stands for the colour, which is put in on painting, so a formula is typeset only once."""
_PLACEHOLDER = "l"
"""Holds a formula's place, unseen. As a letter, it stays with the punctuation beside it."""
_UNBOUNDED = 100_000


@dataclass
class _Formula:
    pieces: tuple[Piece, ...]


_ready: WeakValueDictionary[str, _Formula] = WeakValueDictionary()
"""By MathML. A formula stays while a `Typesetter` holds it, or it is among the recent ones."""
_recent: deque[_Formula] = deque(maxlen=200)


class Typesetter(QObject):
    """Typesets formulas off the window's thread, for every `Paragraph` laid out afterwards."""

    def __init__(self, owner: QObject, done: Callable[[], object]) -> None:
        super().__init__(owner)
        self._done = done
        self._task: Task | None = None
        self._wanted: list[str] = []
        self._held: list[_Formula] = []

    def prepare(self, texts: Iterable[str]) -> None:
        """Call `done` once these texts' formulas are ready, unless they already are."""
        parts = (part for text in texts for part in maths_text.split(text))
        wanted = list(dict.fromkeys(part.mathml for part in parts if not isinstance(part, str)))
        if wanted == self._wanted:
            return
        if self._task:
            self._task.cancel()
        self._wanted, self._task = wanted, None
        self._held = [_ready[mathml] for mathml in wanted if mathml in _ready]
        if missing := [mathml for mathml in wanted if mathml not in _ready]:
            self._task = Task(self, partial(_typeset_all, missing), self._keep)

    def _keep(self, formulas: dict[str, _Formula]) -> None:
        self._task = None
        kept = [_ready.setdefault(mathml, formula) for mathml, formula in formulas.items()]
        self._held += kept
        _recent.extend(kept)
        self._done()


def _typeset_all(formulas: list[str], progress: Progress) -> dict[str, _Formula]:
    done = {}
    for mathml in formulas:
        progress.check()
        done[mathml] = _Formula(typeset(mathml, _INK, _INK))
    return done


class Paragraph:
    """Text broken into lines for one size and width, even inside a long word.

    A text with line breaks may be code or a list, so it is centred as a block, never line by line.
    """

    def __init__(
        self, text: str, size: float, width: float, bold: bool = True, centre: bool = True
    ) -> None:
        font, width = theme.font(size, bold), max(width, size)
        written, pieces = _with_placeholders(text)
        self.height = self.width = 0.0
        """The width is that of the longest line."""
        self.whole = True
        """Whether no word had to be broken, and no formula shrunk."""
        self._bold = bold
        self._layout = QTextLayout(written, font)
        self._formulas: list[tuple[bytes, QRectF]] = []
        as_block = "\n" in text
        side = Qt.AlignmentFlag
        option = QTextOption(side.AlignHCenter if centre and not as_block else side.AlignLeft)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self._layout.setTextOption(option)
        self._layout.setCacheEnabled(True)
        em = size * _MATHS_SCALE
        ems = {at: min(em, (width - 1) / piece.width) for at, piece in pieces.items()}
        if pieces:
            self.whole = min(ems.values()) == em
            self._layout.setFormats([_gap(at, pieces[at].width * ems[at], font) for at in pieces])
        self._break_lines(size, width, pieces, ems)
        self._indent = (width - self.width) / 2 if centre and as_block else 0.0

    def draw(self, painter: QPainter, area: QRectF) -> None:
        """Draw with the painter's pen, halfway down `area`."""
        corner = QPointF(area.left() + self._indent, area.center().y() - self.height / 2)
        self._layout.draw(painter, corner)
        for svg, place in self._formulas:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            renderer = _renderer(svg, painter.pen().color().name(), self._bold)
            renderer.render(painter, place.translated(corner))

    def _break_lines(
        self, size: float, width: float, pieces: dict[int, Piece], ems: dict[int, float]
    ) -> None:
        layout = self._layout
        units = layout.text().encode("utf-16-le", "replace")
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            start, end = line.textStart(), line.textStart() + line.textLength()
            held = [at for at in pieces if start <= at < end]
            above = line.ascent() + (size * _LEADING - line.height()) / 2
            below = size * _LEADING - above
            for at in held:
                above = max(above, (pieces[at].ascent + _CLEARANCE) * ems[at])
                below = max(below, (pieces[at].descent + _CLEARANCE) * ems[at])
            baseline = self.height + above
            line.setPosition(QPointF(0, baseline - line.ascent()))
            for at in held:
                svg, length, ascent, descent = pieces[at]
                left, em = line.cursorToX(at)[0], ems[at]  # type: ignore[index]
                box = QRectF(left, baseline - ascent * em, length * em, (ascent + descent) * em)
                self._formulas.append((svg, box))
            self.height = baseline + below
            self.width = max(self.width, line.naturalTextWidth())
            across = units[2 * end - 2 : 2 * end + 2].decode("utf-16-le", "replace")
            self.whole = self.whole and not (len(across) == 2 and across.isalnum())
        layout.endLayout()


def _with_placeholders(text: str) -> tuple[str, dict[int, Piece]]:
    """Return what Qt lays out, and each piece of a formula by its place there, in UTF-16 units."""
    written, pieces = "", {}
    for part in maths_text.split(text):
        if isinstance(part, str):
            # A space is half as wide here as in the fixed-width font that code is indented for.
            part = re.sub(r"\n +", lambda indent: indent[0].replace(" ", "  "), part.expandtabs(4))
            written += part.replace("\n", "\u2028")
        elif (formula := _ready.get(part.mathml)) and formula.pieces:
            for number, piece in enumerate(formula.pieces):
                written += "\u200b" * bool(number)
                if piece.width > 0:
                    pieces[len(written.encode("utf-16-le", "replace")) // 2] = piece
                    written += _PLACEHOLDER
        else:
            written += part.text
    return written, pieces


def _gap(at: int, width: float, font: QFont) -> QTextLayout.FormatRange:
    style = QTextCharFormat()
    style.setForeground(Qt.GlobalColor.transparent)
    style.setFontLetterSpacingType(QFont.SpacingType.AbsoluteSpacing)
    style.setFontLetterSpacing(width - QFontMetricsF(font).horizontalAdvance(_PLACEHOLDER))
    gap = QTextLayout.FormatRange()
    gap.start, gap.length, gap.format = at, 1, style
    return gap


@lru_cache(maxsize=128)
def _renderer(svg: bytes, colour: str, bold: bool) -> QSvgRenderer:
    outline = f'<svg stroke="{_INK}" stroke-width="{_OUTLINES[bold]}" stroke-linejoin="round"'
    outlined = svg.replace(b"<svg", outline.encode(), 1)
    return QSvgRenderer(outlined.replace(_INK.encode(), colour.encode()))


class MathsLabel(Label):
    """A wrapping `Label` for users' text. `setText` takes the source, and `text` gives it plain."""

    typeset = Signal()
    """Its formulas have arrived, so it may need another height."""

    def __init__(
        self,
        text: str = "",
        size: theme.Size = "body",
        *,
        bold: bool = False,
        tone: str = "",
        centre: bool = False,
    ) -> None:
        super().__init__("", size, bold=bold, tone=tone, wrap=True, centre=centre)
        self._typesetter = Typesetter(self, self.typeset.emit)
        self.typeset.connect(self._changed)
        self.setMinimumWidth(1)  # one very long word must not widen the page
        self.setText(text)

    def setText(self, text: str) -> None:
        self.source = text
        super().setText(maths_text.plain(text))
        if hasattr(self, "_typesetter"):  # `Label` sets its text before there is one
            self._typesetter.prepare([text])
            self._changed()

    def paragraph(self, width: float) -> Paragraph:
        """Return the text as it is laid out at this width."""
        font, centre = self.font(), bool(self.alignment() & Qt.AlignmentFlag.AlignHCenter)
        key = (font.pixelSize(), width, font.bold(), centre)
        if key not in self._paragraphs:
            if len(self._paragraphs) > 8:
                self._paragraphs.clear()
            self._paragraphs[key] = Paragraph(self.source, *key)
        return self._paragraphs[key]

    def heightForWidth(self, width: int) -> int:
        if self._is_plain:
            return super().heightForWidth(width)
        return math.ceil(self.paragraph(width).height)

    def sizeHint(self) -> QSize:
        if self._is_plain:
            return super().sizeHint()
        width = min(math.ceil(self.paragraph(_UNBOUNDED).width) + 2, 30 * self.font().pixelSize())
        return QSize(width, self.heightForWidth(width))

    def minimumSizeHint(self) -> QSize:
        if self._is_plain:
            return super().minimumSizeHint()
        return QSize(1, self.heightForWidth(_UNBOUNDED))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._is_plain:
            super().paintEvent(event)
            return
        area, paragraph = QRectF(self.rect()), self.paragraph(self.width())
        if self.alignment() & Qt.AlignmentFlag.AlignTop or paragraph.height > area.height():
            area.setHeight(paragraph.height)
        with QPainter(self) as painter:
            painter.setPen(self.palette().color(self.foregroundRole()))
            paragraph.draw(painter, area)

    @property
    def _is_plain(self) -> bool:
        return not maths_text.has_maths(self.source) and "\n" not in self.source

    def _changed(self) -> None:
        self._paragraphs: dict[tuple[int, float, bool, bool], Paragraph] = {}
        self.updateGeometry()
        self.update()
