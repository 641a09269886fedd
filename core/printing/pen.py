"""Draws on PDF pages, in points from the top left corner, in greys that photocopy well.

Text goes straight to the canvas, never through ReportLab's paragraph markup, so whatever a user
wrote is printed as written.
"""

import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Final, Literal

from core.printing._glyphs import main_font, printable, runs, text_width, unprintable
from core.typesetting import Piece

BLACK, DARK, MID, LIGHT = 0.0, 0.35, 0.6, 0.84
MARGIN = 40.0
CAPITAL = 0.705
"""The height of a capital letter, as a share of the font's size."""

_FOOTER = 18.0
_INVISIBLE: Final = 3
"""PDF's mode for text that is found, copied and read out, but not drawn."""

Align = Literal["left", "centre", "right"]


class Pen:
    """One PDF in the making. A sheet draws between `left` and `right`, from `y` to `bottom`."""

    def __init__(self, size: tuple[float, float], title: str, language: str) -> None:
        from reportlab import rl_config
        from reportlab.pdfgen.canvas import Canvas

        rl_config.useA85 = 0  # spelling pictures out in ASCII is slow, and makes them larger
        self._file = io.BytesIO()
        self._canvas = Canvas(
            self._file,
            size,
            initialFontName=main_font(False).fontName,  # type: ignore[arg-type]  # a wrong stub
            lang=language,
        )
        self._canvas.setTitle(printable(title))
        self._canvas.setCreator("Ingenio")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._height = size[1]
        self._started = False
        self._stamps: dict[bytes, str] = {}
        self.left, self.right = MARGIN, size[0] - MARGIN
        self.bottom = size[1] - MARGIN - _FOOTER
        self.y = MARGIN
        """The top of the space that is still free on this page."""
        self.decorate: Callable[[], None] = lambda: None
        """Draws the heading and footer of each new page."""
        self.unprinted: dict[str, None] = {}
        """As keys, in order, the characters that were written but that no font has."""

    @property
    def width(self) -> float:
        return self.right - self.left

    def new_page(self) -> None:
        """Start a page, with `y` under its heading."""
        if self._started:
            self._canvas.showPage()
        self._started = True
        self._canvas.setLineCap(1)
        self.y = MARGIN
        self.decorate()

    def bookmark(self, title: str) -> None:
        """List this page in the PDF's outline."""
        name = f"page{self._canvas.getPageNumber()}"
        self._canvas.bookmarkPage(name)
        self._canvas.addOutlineEntry(printable(title), name)

    def need(self, height: float) -> None:
        """Start a new page unless this one has `height` left."""
        if self.y + height > self.bottom + 0.01:
            self.new_page()

    def measure(self, text: str, size: float, bold: bool = False) -> float:
        """Return the width of a line of text."""
        return text_width(text, size, bold)

    def wrap(self, text: str, size: float, width: float, bold: bool = False) -> list[str]:
        """Break text at its spaces into lines no wider than `width`, bar a single long word."""
        lines: list[str] = []
        for word in filter(None, text.replace("\n", " ").split(" ")):
            if lines and self.measure(f"{lines[-1]} {word}", size, bold) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def text(
        self,
        x: float,
        baseline: float,
        text: str,
        size: float,
        *,
        bold: bool = False,
        grey: float = BLACK,
        align: Align = "left",
        fit: float | None = None,
    ) -> None:
        """Write one line, made smaller if it would be wider than `fit`."""
        width = self.measure(text, size, bold)
        if fit is not None and width > fit:
            size, width = size * fit / width, fit
        x -= {"left": 0, "centre": width / 2, "right": width}[align]
        line = self._canvas.beginText(x, self._height - baseline)
        line.setFillGray(grey)
        for font, run in runs(text, bold):
            line.setFont(font.fontName, size)
            line.textOut(run)
        self._canvas.drawText(line)
        self.unprinted |= dict.fromkeys(unprintable(text))

    def spaced(
        self,
        x: float,
        baseline: float,
        step: float,
        letters: Sequence[str],
        size: float,
        *,
        bold: bool = False,
        grey: float = BLACK,
    ) -> None:
        """Write each of `letters` centred on a point of its own: at `x`, then every `step`."""
        line = self._canvas.beginText(0, self._height - baseline)
        line.setFillGray(grey)
        widths = {letter: self.measure(letter, size, bold) for letter in set(letters)}
        pieces = {letter: runs(letter, bold) for letter in widths}
        at, current = 0.0, None
        for index, letter in enumerate(letters):
            if not letter:
                continue
            start = x + index * step - widths[letter] / 2
            line.moveCursor(start - at, 0)
            for font, run in pieces[letter]:
                if font is not current:
                    line.setFont(font.fontName, size)
                    current = font
                line.textOut(run)
            at = start
        self._canvas.drawText(line)
        self.unprinted |= dict.fromkeys(unprintable("".join(letters)))

    def paragraph(self, text: str, size: float, *, grey: float = BLACK) -> None:
        """Write wrapped text at `y`, and move `y` under it."""
        for line in self.wrap(text, size, self.width):
            self.need(size * 1.35)
            self.text(self.left, self.y + size, line, size, grey=grey, fit=self.width)
            self.y += size * 1.35

    def line(
        self, x1: float, y1: float, x2: float, y2: float, width: float = 0.6, grey: float = MID
    ) -> None:
        """Draw a line with round ends."""
        self._canvas.setLineWidth(width)
        self._canvas.setStrokeGray(grey)
        self._canvas.line(x1, self._height - y1, x2, self._height - y2)

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        radius: float = 0,
        *,
        grey: float = DARK,
        thickness: float = 0.8,
        angle: float = 0,
    ) -> None:
        """Outline a rounded rectangle, turned clockwise about its centre by `angle` degrees."""
        canvas = self._canvas
        canvas.saveState()
        canvas.setLineWidth(thickness)
        canvas.setStrokeGray(grey)
        canvas.translate(x + width / 2, self._height - y - height / 2)
        canvas.rotate(-angle)
        canvas.roundRect(-width / 2, -height / 2, width, height, radius)
        canvas.restoreState()

    def picture(self, x: float, y: float, side: float, svg: bytes) -> None:
        """Draw an SVG picture in a square."""
        from core.printing._drawing import draw_svg

        draw_svg(self._canvas, svg, x, self._height - y, side)

    def formula(self, x: float, baseline: float, piece: Piece, size: float, spoken: str) -> None:
        """Draw a piece of a formula in outlines, over `spoken` as text that is not seen."""
        from core.printing._drawing import draw_svg

        canvas, height = self._canvas, piece.ascent + piece.descent
        if not (side := max(piece.width, height)):
            return
        draw = partial(draw_svg, canvas, piece.svg, 0, 1, 1)
        self._stamp(piece.svg, draw, x, baseline - piece.ascent * size, side * size, side * size)
        if spoken:
            canvas.saveState()
            line = canvas.beginText(x, self._height - baseline)
            line.setTextRenderMode(_INVISIBLE)
            line.setHorizScale(100 * piece.width / max(self.measure(spoken, 1), piece.width, 0.01))
            for font, run in runs(spoken, False):
                line.setFont(font.fontName, size)
                line.textOut(run)
            canvas.drawText(line)
            canvas.restoreState()

    def photo(self, x: float, y: float, width: float, height: float, data: bytes) -> None:
        """Draw a PNG or a JPEG."""
        from reportlab.lib.utils import ImageReader

        def draw() -> None:
            self._canvas.drawImage(ImageReader(io.BytesIO(data)), 0, 0, 1, 1, mask="auto")

        self._stamp(data, draw, x, y, width, height)

    def _stamp(
        self, key: bytes, draw: Callable[[], None], x: float, y: float, width: float, height: float
    ) -> None:
        """Show what `draw` puts in a unit square. The file holds it once, however often used."""
        canvas = self._canvas
        if key not in self._stamps:
            self._stamps[key] = f"stamp{len(self._stamps)}"
            canvas.beginForm(self._stamps[key], 0, 0, 1, 1)
            draw()
            canvas.endForm()
        canvas.saveState()
        canvas.transform(width, 0, 0, height, x, self._height - y - height)
        canvas.doForm(self._stamps[key])
        canvas.restoreState()

    @contextmanager
    def clipped(self, x: float, y: float, width: float, height: float) -> Iterator[None]:
        """Within the block, show only what falls inside a rectangle."""
        self._canvas.saveState()
        window = self._canvas.beginPath()
        window.rect(x, self._height - y - height, width, height)
        self._canvas.clipPath(window, stroke=0)
        yield
        self._canvas.restoreState()

    def finish(self) -> bytes:
        """Return the PDF."""
        self._canvas.save()
        return self._file.getvalue()
