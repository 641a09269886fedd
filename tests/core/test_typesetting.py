import subprocess
import sys

from core.typesetting import typeset

HALF = "<mfrac><mn>1</mn><mn>2</mn></mfrac>"


def pieces(inside):
    return typeset(f"<math>{inside}</math>", "#112233", "#445566")


def test_each_child_is_a_piece_measured_from_the_baseline():
    digit, half = pieces(f"<mn>7</mn>{HALF}")
    assert 0.6 < digit.ascent < 0.8
    assert abs(digit.descent) < 0.1
    assert half.ascent > 1
    assert half.descent > 0.5


def test_an_accented_element_has_its_own_colour():
    plain, accented = pieces('<mn>1</mn><mn class="accent">2</mn>')
    assert (b"#112233" in plain.svg, b"#445566" in plain.svg) == (True, False)
    assert b"#445566" in accented.svg


def test_the_mathml_namespace_is_accepted():
    mathml = f'<math xmlns="http://www.w3.org/1998/Math/MathML">{HALF}</math>'
    assert typeset(mathml, "#112233", "#445566")[0].width == pieces(HALF)[0].width


def test_a_formula_that_would_take_long_is_not_typeset():
    assert pieces(f"<mn>{'7' * 5000}</mn>") == ()
    for tag in ("mrow", "mfenced", "mpadded"):
        assert pieces(f"<{tag}>" * 2000 + HALF + f"</{tag}>" * 2000) == ()


def test_ziamath_waits_for_the_first_formula():
    script = "import sys, gui.tools.calculator.page; print('ziamath' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
