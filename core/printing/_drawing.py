"""Draws the shapes of an SVG picture on a PDF page, in their own colours."""

import io
from functools import lru_cache
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject
from svgelements import (  # type: ignore[import-untyped]
    SVG,
    Close,
    CubicBezier,
    Line,
    Move,
    Path,
    QuadraticBezier,
    Shape,
)

_EVEN_ODD, _NON_ZERO = 0, 1  # ReportLab's fill modes, which its stubs leave out


_Colour = tuple[float, float, float, float]


class _Outline(NamedTuple):
    path: PDFPathObject
    fill: _Colour | None
    stroke: _Colour | None
    thickness: float
    even_odd: bool


def draw_svg(canvas: Canvas, svg: bytes, left: float, top: float, side: float) -> None:
    """Fit a picture into a square. It may use filled and stroked shapes, but no gradient."""
    size, outlines = _read(svg)
    canvas.saveState()
    canvas.transform(side / size, 0, 0, -side / size, left, top)
    for path, fill, stroke, thickness, even_odd in outlines:
        if fill:
            canvas.setFillColorRGB(*fill)
        if stroke:
            canvas.setStrokeColorRGB(*stroke)
        canvas.setLineWidth(thickness)
        canvas.drawPath(path, bool(stroke), bool(fill), _EVEN_ODD if even_odd else _NON_ZERO)
    canvas.restoreState()


@lru_cache(maxsize=1024)  # reading is most of a sheet's time, and each preview draws the same
def _read(svg: bytes) -> tuple[float, list[_Outline]]:
    picture = SVG.parse(io.BytesIO(svg))
    shapes = (element for element in picture.elements() if isinstance(element, Shape))
    return max(picture.width, picture.height), list(map(_outline, shapes))


def _outline(shape: Shape) -> _Outline:
    path, outline = abs(Path(shape)), PDFPathObject()
    path.approximate_arcs_with_cubics()
    for part in path:
        if isinstance(part, Move):
            outline.moveTo(*part.end)
        elif isinstance(part, Close):
            outline.close()
        elif isinstance(part, Line):
            outline.lineTo(*part.end)
        elif isinstance(part, CubicBezier):
            outline.curveTo(*part.control1, *part.control2, *part.end)
        elif isinstance(part, QuadraticBezier):  # PDF has only cubic curves
            first, second = (end + (part.control - end) * (2 / 3) for end in (part.start, part.end))
            outline.curveTo(*first, *second, *part.end)
    opacity = float(shape.values.get("opacity", 1))
    fill, stroke = (
        None
        if paint.value is None
        else (paint.red / 255, paint.green / 255, paint.blue / 255, paint.opacity * opacity)
        for paint in (shape.fill, shape.stroke)
    )
    even_odd = shape.values.get("fill-rule") == "evenodd"
    return _Outline(outline, fill, stroke, shape.stroke_width, even_odd)
