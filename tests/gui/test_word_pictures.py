from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

import resources
from core import pictures


def test_qt_draws_every_picture_with_no_warning(qapp):
    drawn = set()
    files = sorted(resources.path("pictures").glob("*.svg"))
    for file in files:
        image = QImage(32, 32, QImage.Format.Format_RGBA8888)
        image.fill(0)
        with QPainter(image) as painter:
            QSvgRenderer(pictures.svg(file.stem)).render(painter)
        pixels = bytes(image.constBits())
        assert sum(alpha > 127 for alpha in pixels[3::4]) > 50, f"{file.name} is nearly blank"
        drawn.add(pixels)
    assert len(drawn) == len(files) > 400
