"""Draws the shapes of an SVG picture on a PDF page, in their own colours."""

import io

from reportlab.pdfgen.canvas import Canvas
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


def draw_svg(canvas: Canvas, svg: bytes, left: float, top: float, side: float) -> None:
    """Fit a picture into a square. It may use filled and stroked shapes, but no gradient."""
    picture = SVG.parse(io.BytesIO(svg))
    scale = side / max(picture.width, picture.height)
    canvas.saveState()
    canvas.transform(scale, 0, 0, -scale, left, top)
    for element in picture.elements():
        if isinstance(element, Shape):
            _draw_shape(canvas, element)
    canvas.restoreState()


def _draw_shape(canvas: Canvas, shape: Shape) -> None:
    path, outline = abs(Path(shape)), canvas.beginPath()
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
    filled, stroked = (paint.value is not None for paint in (shape.fill, shape.stroke))
    opacity = float(shape.values.get("opacity", 1))
    for used, paint, choose in (
        (filled, shape.fill, canvas.setFillColorRGB),
        (stroked, shape.stroke, canvas.setStrokeColorRGB),
    ):
        if used:
            choose(paint.red / 255, paint.green / 255, paint.blue / 255, paint.opacity * opacity)
    canvas.setLineWidth(shape.stroke_width)
    rule = _EVEN_ODD if shape.values.get("fill-rule") == "evenodd" else _NON_ZERO
    canvas.drawPath(outline, stroke=stroked, fill=filled, fillMode=rule)
