"""Tables on paper, which repeat their heading on each page and are split where they are wide."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from core import maths_text
from core.printing import _layout
from core.printing._glyphs import unprintable
from core.printing.pen import BLACK, DARK, LIGHT, Pen
from core.progress import Progress

Lettering = Callable[[str], bytes]
"""Gives a PNG of a name in a script that the PDF's fonts lack, such as Arabic or Chinese."""

_SIZE, _SMALL, _LINE = 9.0, 7.0, 17.0
_WIDEST_NAME, _GUTTER = 140.0, 10.0
_LONGEST_CELL = 300


class Line(NamedTuple):
    name: str
    figures: Sequence[str]
    """They follow the name in every part of a split table."""
    cells: Sequence[str]


def draw_grid(
    pen: Pen,
    head: Line,
    lines: Sequence[Line],
    progress: Progress,
    lettering: Lettering | None,
    faint: Collection[str] = (),
) -> None:
    """Draw a line for each pupil, in parts about as wide where the cells do not fit across."""
    every = [head, *lines]
    names = min(_WIDEST_NAME, max(pen.measure(line.name, _SIZE, True) for line in every))
    edges = [pen.left + names]
    for figures in zip(*(line.figures for line in every), strict=True):
        edges.append(edges[-1] + _GUTTER + max(pen.measure(f, _SIZE, True) for f in figures))
    texts = {cell for line in every for cell in line.cells}
    least = 3 + max(pen.measure(text, _SIZE, True) for text in texts)
    start, count = edges[-1] + _GUTTER, len(head.cells)
    parts = -(-count // int((pen.right - start) / max(least, 13)))
    across = -(-count // parts)
    step = min((pen.right - start) / across, least + 14)

    def draw(line: Line, first: int) -> None:
        bold, baseline, cells = line is head, pen.y + 11.8, line.cells[first : first + across]
        _draw_name(pen, line.name, names, bold, lettering)
        for edge, figure in zip(edges[1:], line.figures, strict=True):
            pen.text(edge, baseline, figure, _SIZE, bold=bold, align="right")
        for grey in (BLACK, DARK):
            inked = [cell if (cell in faint) == (grey == DARK) else "" for cell in cells]
            pen.spaced(start + step / 2, baseline, step, inked, _SIZE, bold=bold, grey=grey)
        pen.y += _LINE
        pen.line(pen.left, pen.y, start + step * len(cells), pen.y, grey=DARK if bold else LIGHT)

    for first in range(0, count, across):
        if first:
            pen.y += _LINE
            pen.need(min(len(every) * _LINE, pen.bottom / 2))  # so that a small class is not cut
        for index, line in enumerate(lines):
            progress.report(first + across * index / len(lines), parts * across)
            if not index or pen.y + _LINE > pen.bottom:
                pen.need(2 * _LINE)
                draw(head, first)
            draw(line, first)


def draw_list(
    pen: Pen,
    head: Sequence[str],
    shares: Sequence[float],
    rows: Iterable[Sequence[str]],
    progress: Progress,
) -> None:
    """Draw rows of wrapped text with formulas, in columns that take these shares of the width."""
    widths = [pen.width * share / sum(shares) for share in shares]

    def laid_out(cells: Sequence[str], bold: bool = False) -> _layout.Layout:
        return _layout.aligned(
            [
                (sum(widths[:at]), _layout.passage(_short(cell), _SIZE, widths[at] - 8, bold))
                for at, cell in enumerate(cells)
            ]
        )

    def draw(row: _layout.Layout, grey: float) -> None:
        row.draw(pen, pen.left, pen.y + 3)
        pen.y += row.height + 6
        pen.line(pen.left, pen.y, pen.right, pen.y, grey=grey)

    heading = laid_out(head, bold=True)
    for index, row in enumerate(map(laid_out, rows)):
        progress.check()
        if not index or pen.y + row.height + 6 > pen.bottom:
            pen.need(heading.height + row.height + 12)
            draw(heading, DARK)
        draw(row, LIGHT)


def _short(text: str) -> str:
    """Cut a long text, so that no row is taller than a page."""
    plain = " ".join(maths_text.plain(text).split())
    if len(plain) > _LONGEST_CELL:
        return plain[:_LONGEST_CELL] + "…"
    return " ".join(text.split())


def _draw_name(pen: Pen, name: str, room: float, bold: bool, lettering: Lettering | None) -> None:
    if lettering and unprintable(name):
        picture = _layout.photo(data := lettering(name))
        scale = min((_LINE - 4) / picture.height, room / picture.width)
        width, height = picture.width * scale, picture.height * scale
        pen.photo(pen.left, pen.y + (_LINE - height) / 2, width, height, data)
    elif pen.measure(name, _SIZE, bold) <= room:
        pen.text(pen.left, pen.y + 11.8, name, _SIZE, bold=bold)
    else:
        spaces = [at for at, letter in enumerate(name) if letter == " "] or [len(name) // 2]
        cut = min(spaces, key=lambda at: abs(at - len(name) / 2))
        for down, half in ((7.4, name[:cut]), (14.6, name[cut:].strip())):
            pen.text(pen.left, pen.y + down, half, _SMALL, fit=room)
