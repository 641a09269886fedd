"""School's ways to write a calculation, and those that can be read in two ways."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import i18n
from core.tools.calculator.explanation import explain
from core.tools.calculator.limits import Ambiguous, ExpressionError, Unfinished
from core.tools.calculator.model import calculate


def value(expression):
    answer = calculate(expression, strict=True)
    return Fraction(answer.fraction or answer.digits.plain())


@pytest.mark.parametrize("language", i18n.LANGUAGES)
@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("1/2 : 1/4", "2"),
        ("1/2÷1/4", "2"),
        ("1 / 2 : 1 / 4", "2"),
        ("π/2 : π/4", "2"),
        ("1/2 / 1/4", "2"),
        ("6 : 1/2", "12"),
        ("6 ÷ -1/2", "-12"),
        ("1/2 : 1/4 : 2/3 · 1/5", "3/5"),
        ("2 1/2 + 1 1/4", "15/4"),
        ("−2 1/2", "-5/2"),
        ("5 − 2 1/2", "5/2"),
        ("1 1/2 : 3/4", "2"),
        ("3 : 1 1/2", "2"),
        ("2 y 1/2 + 2 i 1/2 + 2 and 1/2", "15/2"),
        ("2½ + 1 ¼ + ⅛ + 1¹⁄₈", "5"),
        ("1 ÷ ½", "2"),
        ("½(4 + 6)", "5"),
        ("0,(3) · 6", "2"),
        ("0.(3)", "1/3"),
        ("0'(3)", "1/3"),
        ("0,1(6)", "1/6"),
        ("-1,2(34)", "-611/495"),
        ("0,(9)", "1"),
        ("0.1(06)", "7/66"),
        ("1.000,(3)", "3001/3"),
        ("0,333...", "1/3"),
        ("0.1666…", "1/6"),
        ("1,2727…", "14/11"),
        ("0.16\u0305", "1/6"),
        ("0.1\u030742857\u0307", "1/7"),
        ("20% de 50", "10"),
        ("20 % del 50%", "1/10"),
        ("12½% OF 80", "10"),
        ("3/4 de 20 + 1", "16"),
        ("30 : 3/4 de 20", "2"),
        ("200 × 15%", "30"),
        ("50%-10%", "2/5"),
        ("1 − 25%", "3/4"),
        ("|2 − 7| × |−|3||", "15"),
        ("³√8 + ∜16", "4"),
        ("3 . 4 • 2", "24"),
        ("(−2).(−3)", "6"),
        ("8 ➗ 2 ✖\ufe0f 3 ➖ 1 ➕ 2", "13"),
        ("2 + 3 = ¿?", "5"),
        ("=2+3", "5"),
        # What only looks like the above keeps its meaning.
        ("100/10/5", "2"),
        ("120 / 2 / 3 / 4", "5"),
        ("1 000/4 + 1 500/3", "750"),
        ("2(1/2)", "1"),
        ("2-1/2", "3/2"),
        ("2²√9", "12"),
        ("2^10/4", "256"),
        ("√9/4", "3/4"),
        ("17 % 5", "2"),
        ("7 % -3", "-2"),
        ("17 mod 5/2", "1"),
        ("0,5(1 + 3)", "2"),
        ("gcd(12,(18))", "6"),
    ],
)
def test_it_is_read_as_at_school(expression, expected, language):
    i18n.set_language(language)
    assert value(expression) == Fraction(expected)


def test_a_bracket_after_thousands_is_a_product():
    assert value("1,500(2)") == 3000
    i18n.set_language("es")
    assert value("1.500(2)") == 3000


def test_a_period_that_looks_like_a_product_gets_a_note():
    assert "2,5444…" in calculate("2,5(4)").notes[0]
    assert calculate("0,(3)").notes == ()


@pytest.mark.parametrize("language", i18n.LANGUAGES)
@pytest.mark.parametrize(
    ("expression", "first", "second"),
    [
        ("6/2(1+2)", "9", "1"),
        ("1 + 8 ÷ 2(2+2) − 1", "16", "1"),
        ("3 × 1/2√4", "3", "3/4"),
        ("1/2/3/4", "2/3", "1/24"),
        ("16^1/2", "4", "8"),
        ("-16^-1/2", "-1/4", "-1/32"),
        ("8¹/3", "2", "8/3"),
        ("√1/4", "1/2", "1/4"),
        ("12 : 4 / 2", "6", "3/2"),
        ("12 : (1+3)/2", "6", "3/2"),
        ("2.5(4)", "229/90", "10"),
        ("0,5(4)²", "2401/8100", "8"),
        ("2 125/1000", "17/8", "17/8"),
        ("1 200/400", "3/2", "3"),
        ("2 1/2^2", "25/4", "9/4"),
        ("80 − 10%", "72", "799/10"),
        ("30 + 20 + 10 %", "55", "501/10"),
        ("1/2%", "1/200", "50"),
        ("2 × 7 % +3", "157/50", "2"),
        ("7 % - 3", "-293/100", "-2"),
    ],
)
def test_what_is_ambiguous_is_refused_with_both_readings(expression, first, second, language):
    i18n.set_language(language)
    with pytest.raises(Ambiguous) as caught:
        value(expression)
    assert list(map(value, caught.value.readings)) == [Fraction(first), Fraction(second)]


@pytest.mark.parametrize(
    ("expression", "kind", "reason"),
    [
        ("1/2 1/4", ExpressionError, "operation is missing"),
        ("2 1", Unfinished, "mixed number"),
        ("2 and 1/", Unfinished, "mixed number"),
        ("2 1/0", ExpressionError, "divide by zero"),
        ("3.14159…", ExpressionError, "period twice"),
        ("3/4 of", Unfinished, "missing after"),
        ("|2 − 7", Unfinished, "not closed"),
    ],
)
def test_a_fault_in_it_is_explained(expression, kind, reason):
    with pytest.raises(kind, match=reason):
        calculate(expression)


@given(st.text("012", max_size=4), st.text("012", min_size=1, max_size=6), st.booleans())
def test_a_repeating_decimal_is_its_series_and_is_written_to_be_read_back(before, period, comma):
    ratio = Fraction(1, 10 ** len(period))
    expected = (int(f"7{before}") + int(period) * ratio / (1 - ratio)) / 10 ** len(before)
    expression = f"7,{before}({period})"
    i18n.set_language("es")
    assert value(expression) == expected
    i18n.set_language("es" if comma else "en")
    expression = f"{expected.numerator}/{expected.denominator}"
    if forms := explain(expression, calculate(expression)).forms:
        assert {value(form) for form in forms.text.split(" = ")} == {expected}
