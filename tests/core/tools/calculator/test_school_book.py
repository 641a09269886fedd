"""Exercises as a school book prints them, and working that a teacher would accept."""

import pytest

from core import i18n
from core.errors import UserError
from core.tools.calculator.explanation import explain
from core.tools.calculator.limits import Ambiguous, Unfinished
from core.tools.calculator.model import calculate


def working(expression):
    lines = explain(expression, calculate(expression)).working
    return [(maths.text, reason.replace("\xa0", " ")) for maths, reason in lines]


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("m.c.m.(4, 6)", "12"),
        ("M. C. D. (12,18)", "6"),
        ("HCF(12, 18)", "6"),
        ("3 más 4 por 5", "23"),
        ("12 entre 4 menys 1", "2"),
        ("1/2 divided by 1/4", "2"),
        ("2 elevado a 3", "8"),
        ("3 elevat al quadrat més 2 al cub", "17"),
        ("-3 squared", "-9"),
        ("raíz cuadrada de 16 + 9", "13"),
        ("the cube root of 27", "3"),
        ("el 15% de 200", "30"),
        ("20 per cent of 50", "10"),
        ("20 per 50", "1000"),
        ("20% por 50", "10"),
        ("20 % mcd(12; 18)", "2"),
        ("a) 3 + 4", "7"),
        ("12) 3 + 4", "7"),
    ],
)
def test_what_a_book_prints(expression, value):
    assert calculate(expression).digits.plain() == value


@pytest.mark.parametrize("expression", ["2) + 3", "2) -3", "3 por mil", "el", "5 más"])
def test_what_only_looks_like_it_is_refused(expression):
    with pytest.raises(UserError):
        calculate(expression)


def test_half_a_phrase_is_only_unfinished():
    with pytest.raises(Unfinished):
        calculate("12 divided b")


def test_a_percentage_in_words_has_its_two_readings():
    with pytest.raises(Ambiguous) as caught:
        calculate("80 menos 10 por ciento")
    assert [calculate(each).digits.plain() for each in caught.value.readings] == ["72", "79.9"]


def test_a_time_and_a_raised_point_are_pointed_out():
    assert calculate("10:30 + 1:45").notes == ("“10:30” was read as a division, not as a time.",)
    assert calculate("3·5 + 2").notes == ("“3·5” was read as a product. For a decimal, write 3.5.",)
    assert calculate("60:12 + 3 · 5").notes == ()
    i18n.set_language("es")
    assert calculate("3·5 + 2").notes == ()


@pytest.mark.parametrize(
    ("expression", "lines"),
    [
        ("7/2 - 3/2 × 2", ["7/2 − (3 × 2)/2", "7/2 − 6/2", "(7 − 6)/2", "1/2", "0.5"]),
        ("2^-3", ["1/(2³)", "1/8", "0.125"]),
        ("3.2 × 10^-3", ["3.2 × 0.001", "0.0032", "2/625"]),
    ],
)
def test_the_working_takes_no_detour(expression, lines):
    assert [text[2:] for text, _reason in working(expression)[1:]] == lines


def test_signs_keep_their_brackets():
    assert working("(+5) - (-3)")[0][0] == "(+5) − (−3)"
    assert working("(-3)²")[1][1] == "Power: (−3)² = (−3) × (−3) = 9"


def test_the_remainder_is_that_of_the_division_that_was_asked():
    reason = "As a mixed number: 345 : 12 is 28, remainder 9, and 9/12 = 3/4"
    assert working("345 : 12")[-1] == ("= 28 3/4", reason)
