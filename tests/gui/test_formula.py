import pytest
from PySide6.QtGui import QImage

from core.typesetting import Maths
from gui import theme
from gui.widgets.formula import Formula

HALF = "<mfrac><mn>1</mn><mn>2</mn></mfrac>"


@pytest.fixture
def formula(app):
    widget = Formula("bad")
    widget.setParent(app.page)
    widget.resize(200, 120)
    widget.show()
    return widget


def inked(widget, scale=1):
    """Count the pixels that are exactly of its colour."""
    image = QImage(widget.size() * scale, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(scale)
    widget.render(image)
    ink = theme.colour("bad").rgb()
    return sum(
        image.pixel(x, y) == ink for x in range(image.width()) for y in range(image.height())
    )


def test_it_is_drawn_in_the_themes_colour_and_is_sharp_at_200_percent(app, formula):
    formula.put_maths(Maths("1/2", f"<math>{HALF}</math>"))
    app.settle()
    assert formula.drawing
    assert formula.accessibleName() == "1/2"
    # A picture that was only enlarged would have no more than four times as many.
    assert inked(formula, 2) > 4 * inked(formula) > 0


def test_a_long_formula_breaks_into_lines(app, formula):
    formula.put_maths(Maths("", f"<math>{f'<mrow><mo>+</mo>{HALF}</mrow>' * 8}</math>"))
    app.settle()
    wide, narrow = (formula.drawing.size(20, width) for width in (1000, 150))
    assert narrow.width() <= 150 < wide.width()
    assert narrow.height() > 2 * wide.height()


def test_one_that_is_too_large_is_shown_as_text(app, formula):
    formula.put_maths(Maths("1/2", f"<math>{HALF}</math>"))
    formula.put_maths(Maths("too large", f"<math>{HALF * 1000}</math>"))
    app.settle()
    assert not formula.drawing
    assert inked(formula) > 0
