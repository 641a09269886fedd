import math
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from core import i18n, worker
from core.errors import UserError
from core.progress import Cancelled, Progress
from core.tools.calculator.limits import ExpressionError
from core.tools.calculator.model import calculate, preview

PI = "3.14159265358979323846264338327950288419716939937510582097494459"


def value(expression, *arguments):
    digits = calculate(expression, *arguments).digits
    return digits.plain() if digits.exact else f"≈{digits.plain()}"


@pytest.fixture
def no_worker(monkeypatch):
    monkeypatch.setattr(worker, "run", lambda *a, **k: pytest.fail("a process was started"))


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("0.1 + 0.2", "0.3"),
        ("1/3 × 3", "1"),
        ("-2^2", "-4"),
        ("(-2)^2", "4"),
        ("2^3^2", "512"),
        ("2**-3*4", "0.5"),
        ("10 − 4 − 3", "3"),
        ("100 ÷ 10 : 5", "2"),
        ("2 + 3 · 4 =", "14"),
        ("6/2(1+2)", "9"),
        ("{2 x [3 + (4 - 1)]}", "12"),
        ("2³ × 3² × 5", "360"),
        ("2⁻²", "0.25"),
        ("2¹0 + 4⁰,5 + 8⁽1/3) + 2¯1", "1028.5"),  # typed with ^ as a dead key
        ("gcd(2²,6)", "2"),
        ("--5 + +1", "6"),
        ("-3!", "-6"),
        ("2^3!", "64"),
        ("(3!)! + 0!", "721"),
        ("17 % 5", "2"),
        ("-7 mod 3", "2"),
        ("7%-3", "-2"),
        ("mod(7.5; 2)", "1.5"),
        ("gcd(12,18)", "6"),
        ("gcd(120,180)", "60"),
        ("GCD(1,500, 250)", "250"),
        ("mcd(12,18, 27)", "3"),
        ("2xmcm(4; 6; -10)", "120"),
        ("lcm(0, 5)", "0"),
        ("abs(2-7)", "5"),
        ("0^0", "1"),
        ("(-1)^(10^100+1)", "-1"),
        ("-0", "0"),
        ("1.5e3 + 25E-2", "1500.25"),
        ("$1,234.50 + 1 000 €", "2234.5"),
        ("１２＋３", "15"),
        ("sqrt(16)", "4"),
        ("√4×9", "18"),
        ("raíz(1/4)", "0.5"),
        ("8^(1/3)", "2"),
        ("(-8)^(2/3)", "4"),
        ("cbrt(-27/8)", "-1.5"),
        ("16^-0.75", "0.125"),
        ("root(2,25, 2)", "1.5"),
        ("root(8,3)", "2"),
        ("raíz(2,25)", "1.5"),
        ("arrel(32; 5)", "2"),
        ("root(2^5000, 5000)", "2"),
        ("sqrt(2)^2", "2"),
        ("√2 × √8", "4"),
        ("√8 − 2√2", "0"),
        ("2^(1/3) × 4^(1/3) / 5", "0.4"),
        ("sqrt(3 + 2√2) − √2", "1"),
        ("cbrt(2+√5) + cbrt(2−√5)", "1"),
        ("2/(1+√5) − (1+√5)/2", "-1"),
        ("(√3 × √3)!", "6"),
        ("π − pi", "0"),
        ("2π/(8π)", "0.25"),
        ("5π mod π", "0"),
    ],
)
def test_exact_results(expression, expected, no_worker):
    assert value(expression) == expected


@pytest.mark.parametrize(
    ("expression", "precision", "expected"),
    [
        ("2/3", 5, "0.66667"),
        ("-1/700", 3, "-0.00143"),
        ("pi", 1, "3"),
        ("pi", 50, PI[:51]),
        (f"pi - {PI[:42]}", 5, "0." + "0" * 40 + "69399"),
        ("pi mod 1", 4, "0.1416"),
        ("2^pi", 10, "8.824977827"),
        ("10^10/3", 4, "3333000000"),
        ("sqrt(10^100 - 1)", 3, "1" + "0" * 50),
        ("sqrt(0.99999)", 3, "1.00"),
        ("sqrt(10^1000 + 1) - 10^500", 2, "0." + "0" * 500 + "50"),
        ("(1 + 1/10^12)^(10^12)", 11, "2.7182818285"),
        ("(pi + 1) - pi", 3, "1.00"),
        ("(pi + 1) - pi - 1", 3, "0"),
        # Near misses must not pass for whole numbers.
        ("sqrt(10^40 + 1) × sqrt(10^40 - 1) / 10^40", 5, "1.0000"),
        (
            "((1 + √5)/2)^200 / √5 − 280571172992510140037611932413038677189525",
            2,
            "0." + "0" * 42 + "71",
        ),
    ],
)
def test_inexact_results(expression, precision, expected):
    assert value(expression, precision) == f"≈{expected}"


def _combined(parts):
    (left, a), sign, (right, b) = parts
    assume(b or sign in "+-*")
    operations = {"+": a.__add__, "-": a.__sub__, "*": a.__mul__, "/": a.__truediv__}
    return f"({left} {sign} {right})", operations.get(sign, a.__mod__)(b)


SUMS = st.recursive(
    st.integers(-999, 999).map(lambda n: (f"({n / 10})", Fraction(n, 10))),
    lambda inner: st.tuples(inner, st.sampled_from("+-*/%"), inner).map(_combined),
    max_leaves=8,
)


@given(SUMS, st.integers(1, 40))
def test_fractions_agree_with_python(case, precision):
    expression, expected = case
    answer = calculate(expression, precision)
    assert Fraction(answer.fraction or answer.digits.plain()) == expected
    if answer.fraction:
        rounded = Context(precision, ROUND_HALF_UP).divide(*expected.as_integer_ratio())
        assert Decimal(answer.digits.plain()) == rounded


@given(st.integers(1, 10**30), st.integers(-20, 20), st.integers(1, 200))
def test_square_roots_agree_with_decimal(n, power, precision):
    digits = calculate(f"sqrt({n}e{power})", precision).digits
    expected = Context(200 if digits.exact else precision).sqrt(Decimal(f"{n}e{power}"))
    assert Decimal(digits.plain()) == expected


@given(st.integers(1, 500), st.integers(1, 500), st.integers(1, 50))
def test_a_product_of_roots_is_exact_only_when_it_is_a_square(a, b, k):
    assert calculate(f"√{a} × √{b}").digits.exact == (math.isqrt(a * b) ** 2 == a * b)
    assert value(f"(√{a} + √{b}) × (√{a} − √{b}) × {k}") == str((a - b) * k)


@given(st.text("0123456789+-*/:^%!(),.; πe√∜²½…|[]", max_size=12))
def test_any_text_gets_an_answer_or_a_reason(text):
    try:
        answer = preview(text, 10, None, Progress())
    except ExpressionError as error:
        place = error.start, error.end
    else:
        place = (0, 0)
        assert answer is None or Decimal(answer.digits.plain()).is_finite()
    assert 0 <= place[0] <= place[1] <= len(text)


@pytest.mark.parametrize(
    ("expression", "marked", "reason"),
    [
        ("", (0, 0), "Write something"),
        ("2 + * 3", (4, 5), "missing before"),
        ("2 +", (2, 3), "missing after"),
        ("2 × (3 + 4", (4, 5), "not closed"),
        ("(2 + 3]", (6, 7), "no opening"),
        ("2 + 3)", (5, 6), "no opening"),
        ("()", (1, 2), "missing before"),
        ("2  3", (3, 4), "operation is missing"),
        ("1 + 1.2.3", (4, 9), "not a number"),
        ("1 + 2 & 3", (6, 7), "no meaning"),
        ("sqrt(4; 9)", (6, 7), "no meaning"),
        ("__import__('os')", (0, 10), "not a name"),
        ("5!!", (1, 3), "factorial of a factorial"),
        ("gcd 4", (0, 3), "needs brackets"),
        ("gcd(4)", (0, 6), "two or more"),
        ("mod(4)", (0, 6), "two numbers"),
        ("gcd(1.5; 3)", (0, 11), "Only whole"),
        ("1 + 1/(2-2)", (5, 6), "divide by zero"),
        ("1/(√2×√2 − 2)", (1, 2), "divide by zero"),
        ("5 mod 0", (2, 5), "divide by zero"),
        ("0^-1", (1, 2), "divide by zero"),
        ("root(8; 0)", (0, 10), "index"),
        ("1 + sqrt(-4)", (4, 12), "no real result"),
        ("(-2)^pi", (4, 5), "no real result"),
        ("2.5!", (3, 4), "have a factorial"),
        ("(-1)!", (4, 5), "have a factorial"),
        ("ans + 1", (0, 3), "no previous answer"),
        ("1/((pi+1)-pi-1)", (1, 2), "cannot tell"),
        ("9^9^9^9", (3, 4), "10,000,000 digits"),
        ("0.5^10^100", (3, 4), "10,000,000 digits"),
        ("pi^10^100", (2, 3), "10,000,000 digits"),
        ("(10^400)!", (8, 9), "10,000,000 digits"),
        pytest.param("(" * 10_000 + "1" + ")" * 10_000, (1000, 1001), "1,000 deep", id="nested"),
        pytest.param("1" * 100_001, (100_000, 100_001), "100,000 characters", id="long"),
    ],
)
def test_a_fault_is_explained_at_its_place(expression, marked, reason, no_worker):
    with pytest.raises(ExpressionError, match=reason) as caught:
        calculate(expression)
    assert (caught.value.start, caught.value.end) == marked


def test_a_fault_found_by_the_worker_keeps_its_place():
    with pytest.raises(ExpressionError, match="by zero") as caught:
        calculate("3^5000000/0", progress=Progress())
    assert (caught.value.start, caught.value.end) == (9, 10)


@pytest.mark.parametrize("precision", [0, -1, 1_000_001])
def test_the_digits_have_limits(precision):
    with pytest.raises(UserError, match="from 1 to 1,000,000"):
        calculate("pi", precision)


def test_long_expressions_do_not_overflow_the_stack():
    assert value("(" * 1000 + "7" + ")" * 1000) == "7"
    assert value("-" * 3001 + "1") == "-1"
    assert value("1+" * 2000 + "pi" + "-1" * 2000, 5) == "≈3.1416"


def test_the_rest_of_the_expression_settles_a_separator_and_then_the_language():
    assert value("1.234 × 2") == "2.468"
    assert value("1.234 + 0,5") == "1234.5"
    i18n.set_language("es")
    assert value("1.234 + 0.5") == "1.734"
    answer = calculate("1.234 × 2")
    assert answer.digits.plain() == "2468"
    assert "1.234" in answer.notes[0]
    assert calculate("1,5 + 1").notes == ()


def test_the_previous_answer_loses_nothing():
    assert value("ans × 3", 5, calculate("1/3", 5).recipe) == "1"
    assert value("ans × ans", 5, calculate("√2", 5).recipe) == "2"
    assert value("ans", 50, calculate("pi", 2).recipe) == f"≈{PI[:51]}"


def test_the_working_follows_precedence():
    steps = calculate("1 + -2^2 × √2 / (1/3)", explain=True).steps
    assert steps == (
        "2^2 = 4",
        "−(4) = −4",
        "√2 ≈ 1.414213562",
        "(−4) × 1.414213562 ≈ −5.656854249",
        "1 ÷ 3 = 1/3",
        "(−5.656854249) ÷ (1/3) ≈ −16.97056275",
        "1 + (−16.97056275) ≈ −15.97056275",
    )
    assert calculate("1+" * 50 + "1", explain=True).steps[-2:] == ("30 + 1 = 31", "…")


def test_a_million_digits_come_whole_from_the_worker():
    assert preview("7^1200000", 30, None, Progress()) is None
    answer = calculate("7^1200000", explain=True, progress=Progress())
    text = answer.digits.plain()
    assert len(text) == math.floor(1_200_000 * math.log10(7)) + 1
    assert int(text[-50:]) == pow(7, 1_200_000, 10**50)
    assert value("ans mod 1000003", 5, answer.recipe) == str(pow(7, 1_200_000, 1_000_003))


def test_a_number_longer_than_python_converts_can_be_typed():
    assert value("9" * 20_000 + " + 1") == "1" + "0" * 20_000


def test_cancelled_work_gives_no_answer():
    progress = Progress()
    progress.cancel()
    with pytest.raises(Cancelled):
        calculate("1 + 1", progress=progress)


@pytest.mark.parametrize(
    ("expression", "shown", "copied"),
    [
        ("-1234567,5", "−1.234.567,5", "-1234567,5"),
        ("1234", "1234", "1234"),
        ("10^9/3", "3,3333 × 10^8", "3,3333 × 10^8"),
        ("1/(3×10^9)", "3,3333 × 10^−10", "3,3333 × 10^-10"),
        ("10^20 + 1", "10000000…0001", "1" + "0" * 19 + "1"),
        ("1/2^20", "0,00000095…625", "0,00000095367431640625"),
    ],
)
def test_a_result_is_written_in_the_language_and_can_be_read_back(expression, shown, copied):
    i18n.set_language("es")
    digits = calculate(expression, 5).digits
    assert (digits.shown(12).replace("\xa0", " "), digits.text()) == (shown, copied)
    assert Decimal(calculate(copied).digits.plain()) == Decimal(digits.plain())
