"""Lays out users' text, formulas, pictures and options, so that their size is known beforehand."""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from core import maths_text
from core.printing._glyphs import text_width
from core.printing.pen import BLACK, Pen
from core.typesetting import Maths, Piece, typeset

_ASCENT, _DESCENT = 1.0, 0.34
"""Of a line of text, in ems."""
_FORMULA_SCALE, _FORMULA_AIR = 1.12, 0.14
"""The formulas' font looks smaller than Nunito; and the ems kept clear above and below one."""
_INDENT_STEP = 0.55
"""The ems for each space that begins a line, as in a typewriter font. Nunito's own are too thin."""
_WORD = re.compile(r"\n| +|[^ \n]+")
_POINTS_A_PIXEL, _LARGEST_PICTURE = 0.75, (380.0, 170.0)
_GUTTER = 16.0


@dataclass(frozen=True)
class Layout:
    """A rectangle of things to draw, each at a distance from its top left corner."""

    width: float = 0
    height: float = 0
    parts: tuple[tuple[float, float, "Layout | _Words | _Formula | _Photo"], ...] = ()
    baseline: float = 0
    """Of its first line, from the top."""

    def draw(self, pen: Pen, x: float, y: float, grey: float = BLACK) -> None:
        for across, down, part in self.parts:
            part.draw(pen, x + across, y + down, grey)


@dataclass(frozen=True)
class _Words:
    text: str
    size: float
    bold: bool

    def draw(self, pen: Pen, x: float, baseline: float, grey: float) -> None:
        pen.text(x, baseline, self.text, self.size, bold=self.bold, grey=grey)


@dataclass(frozen=True)
class _Formula:
    piece: Piece
    size: float
    spoken: str

    def draw(self, pen: Pen, x: float, baseline: float, _grey: float) -> None:
        pen.formula(x, baseline, self.piece, self.size, self.spoken)


@dataclass(frozen=True)
class _Photo:
    data: bytes = field(repr=False)
    width: float
    height: float

    def draw(self, pen: Pen, x: float, y: float, _grey: float) -> None:
        pen.photo(x, y, self.width, self.height, self.data)


def stacked(layouts: Iterable[Layout], gap: float = 0) -> Layout:
    """Put layouts one under another, leaving out the empty ones."""
    parts, y = [], 0.0
    for layout in layouts:
        if layout.height:
            parts.append((0.0, y, layout))
            y += layout.height + gap
    if not parts:
        return Layout()
    width = max(layout.width for _x, _y, layout in parts)
    return Layout(width, y - gap, tuple(parts), parts[0][2].baseline)


def aligned(placed: Sequence[tuple[float, Layout]]) -> Layout:
    """Put layouts side by side, each at its distance from the left, on one first baseline."""
    baseline = max(layout.baseline for _x, layout in placed)
    parts = tuple((x, baseline - layout.baseline, layout) for x, layout in placed)
    width = max(x + layout.width for x, _y, layout in parts)
    return Layout(width, max(y + layout.height for _x, y, layout in parts), parts, baseline)


def passage(text: str, size: float, width: float, bold: bool = False) -> Layout:
    """Lay out the `lines` of a text as one block."""
    return stacked(lines(text, size, width, bold))


@lru_cache(maxsize=4096)  # every version of a test has the same texts
def lines(text: str, size: float, width: float, bold: bool = False) -> tuple[Layout, ...]:
    """Break text into lines, typesetting its formulas and keeping its line ends and indentation."""
    done: list[Layout] = []
    line: list[tuple[float, _Words | _Formula]] = []
    x = indent = 0.0
    spaces = ""
    for atom in _atoms(text, size, width, bold):
        if isinstance(atom, list):
            gap = text_width(spaces, size, bold)
            if line and x + gap + sum(map(_width, atom)) > width + 0.01:
                done.append(_line(line, x, size))
                line, x = [], 0.0
            if not line:
                x, gap, spaces = min(indent, max(0, width - sum(map(_width, atom)))), 0, ""
            for part in atom:
                start, last = line[-1] if line else (0.0, None)
                if isinstance(part, _Words) and isinstance(last, _Words):
                    line[-1] = start, _Words(last.text + spaces + part.text, size, bold)
                else:
                    line.append((x + gap, part))
                x, gap, spaces = x + gap + _width(part), 0, ""
        elif atom == "\n":
            done.append(_line(line, x, size) if line else Layout(0, size * 0.6))
            line, x, indent, spaces = [], 0.0, 0.0, ""
        elif line:
            spaces = atom
        else:
            indent = min(len(atom) * size * _INDENT_STEP, width / 2)
    return (*done, _line(line, x, size)) if line else tuple(done)


def _atoms(
    text: str, size: float, width: float, bold: bool
) -> Iterator[str | list[_Words | _Formula]]:
    """Yield line ends, runs of spaces, and groups that fit in `width` and stay on one line."""
    group: list[_Words | _Formula] = []
    for part in _parts(text, size, width, bold):
        if group and (isinstance(part, str) or _width(part) + sum(map(_width, group)) > width):
            yield group
            group = []
        if isinstance(part, str):
            yield part
        else:
            group.append(part)
    if group:
        yield group


def _parts(text: str, size: float, width: float, bold: bool) -> Iterator[str | _Words | _Formula]:
    for part in maths_text.split(text.expandtabs(4)):
        if isinstance(part, Maths):
            if pieces := typeset(part.mathml, "#000000", "#000000"):
                for index, piece in enumerate(pieces):
                    if index:
                        yield " "
                    fitting = min(size * _FORMULA_SCALE, width / max(piece.width, 0.01))
                    yield _Formula(piece, fitting, "" if index else part.text)
                continue
            part = part.text
        for word in _WORD.findall(part):
            if word[0] in " \n":
                yield word
            elif text_width(word, size, bold) <= width:
                yield _Words(word, size, bold)
            else:
                yield from (_Words(letter, size, bold) for letter in word)


def _width(part: _Words | _Formula) -> float:
    if isinstance(part, _Words):
        return text_width(part.text, part.size, part.bold)
    return part.piece.width * part.size


def _line(parts: Sequence[tuple[float, _Words | _Formula]], width: float, size: float) -> Layout:
    formulas = [part for _x, part in parts if isinstance(part, _Formula)]
    above = max([size * _ASCENT, *((f.piece.ascent + _FORMULA_AIR) * f.size for f in formulas)])
    below = max([size * _DESCENT, *((f.piece.descent + _FORMULA_AIR) * f.size for f in formulas)])
    return Layout(width, above + below, tuple((x, above, part) for x, part in parts), above)


def photo(data: bytes, scale: float = 1) -> Layout:
    """Lay out a PNG or JPEG, no larger than on a screen. It is empty if that cannot be read."""
    if not (pixels := _pixels(data)):
        return Layout()
    fits = (most / side for most, side in zip(_LARGEST_PICTURE, pixels, strict=True))
    scale *= min(_POINTS_A_PIXEL, *fits)
    width, height = pixels[0] * scale, pixels[1] * scale
    return Layout(width, height, ((0, 0, _Photo(data, width, height)),))


@lru_cache(maxsize=64)
def _pixels(data: bytes) -> tuple[int, int] | None:
    if not data:
        return None
    from PIL import Image

    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG")) as picture:
            picture.load()
            return picture.size
    except OSError:
        return None


def options(
    labels: str,
    texts: Sequence[str],
    size: float,
    width: float,
    picture: Layout | None = None,
    marked: int | None = None,
) -> Layout:
    """Lay out lettered options, side by side if they are short, beside or under their `picture`."""
    hang = size * 1.6
    cells = [
        aligned(
            [
                (0, passage(f"{label})", size, hang * 2, True)),
                (hang, passage(text, size, width - hang, index == marked)),
            ]
        )
        for index, (label, text) in enumerate(zip(labels, texts, strict=False))
    ]
    widest = max(cell.width for cell in cells)
    if picture and picture.height and picture.width + 2 * _GUTTER + widest <= width:
        beside = stacked(cells, size * 0.4)
        height = max(picture.height, beside.height)
        placed = (picture.width + 2 * _GUTTER, (height - beside.height) / 2, beside)
        return Layout(width, height, ((0, 0, picture), placed))
    count = len(cells)
    choices = (count, 3, 2) if count > 4 else (count, 2) if count == 4 else (count,)
    across = next((n for n in choices if (widest + _GUTTER) * n <= width + _GUTTER), 1)
    # Quarters, where they do, so that the letters line up from one question to the next.
    columns = max(across, 4) if (widest + _GUTTER) * 4 <= width + _GUTTER else across
    step = (width + _GUTTER) / columns
    rows = (
        aligned([(place * step, cell) for place, cell in enumerate(cells[start : start + across])])
        for start in range(0, count, across)
    )
    return stacked([picture or Layout(), stacked(rows, size * 0.2)], size * 0.5)
