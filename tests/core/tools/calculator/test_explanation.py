import random
import re
from fractions import Fraction
from xml.etree import ElementTree

import pytest

from core import i18n
from core.errors import UserError
from core.progress import Progress
from core.tools.calculator.explanation import explain, reading
from core.tools.calculator.model import calculate, preview
from core.typesetting import typeset


def explained(expression, previous=None):
    recipe = previous and calculate(previous).recipe
    return explain(expression, calculate(expression, previous=recipe), recipe)


def working(expression, previous=None):
    lines = explained(expression, previous).working
    return [(maths.text, reason.replace("\xa0", " ")) for maths, reason in lines]


def test_fractions_are_added_over_their_least_common_denominator():
    assert working("1 1/4 + 5/12") == [
        ("1 1/4 + 5/12", ""),
        ("= (1 × 4 + 1)/4 + 5/12", "Mixed number to fraction: whole × denominator + numerator"),
        ("= 5/4 + 5/12", "Work out the numerator"),
        ("= 15/12 + 5/12", "Common denominator: lcm(4; 12) = 12"),
        ("= (15 + 5)/12", "Same denominator: work on the numerators"),
        ("= 20/12", "Work out the numerator"),
        ("= 5/3", "Simplify: divide both by 4, the gcd of 20 and 12"),
        ("= 1 2/3", "As a mixed number: 5 ÷ 3 is 1, remainder 2"),
        ("= 1.666…", "As a decimal: 5 ÷ 3"),
    ]


def test_the_order_of_operations_is_given_as_the_reason():
    assert working("20 - 8:2:2 + [1 + (4-1)^2]") == [
        ("20 − 8 : 2 : 2 + [1 + (4 − 1)²]", ""),
        ("= 20 − 8 : 2 : 2 + [1 + 3²]", "Brackets first: 4 − 1 = 3"),
        ("= 20 − 8 : 2 : 2 + [1 + 9]", "Power: 3² = 3 × 3 = 9"),
        ("= 20 − 8 : 2 : 2 + 10", "Brackets first: 1 + 9 = 10"),
        ("= 20 − 4 : 2 + 10", "Divide before adding or subtracting: 8 : 2 = 4"),
        ("= 20 − 2 + 10", "Divide before adding or subtracting: 4 : 2 = 2"),
        ("= 18 + 10", "From left to right: 20 − 2 = 18"),
        ("= 28", "Add"),
    ]


@pytest.mark.parametrize(
    ("expression", "lines"),
    [
        ("1/2 : 1/4", "1/2 × 4/1 = (1 × 4)/(2 × 1) = 4/2 = 2"),
        ("0,(3) · 6", "3/9 · 6 = (3 · 6)/9 = 18/9 = 2"),
        ("0,1(6)", "(16 − 1)/90 = 15/90 = 1/6"),
        ("20% of 50", "20/100 of 50 = 20/100 × 50 = (20 × 50)/100 = 1000/100 = 10"),
        ("(1/2)^-2", "2² = 4"),
        ("3 − (−2)", "3 + 2 = 5"),
        ("12/4 + 1", "3 + 1 = 4"),
        ("0.1 + 0.2", "0.3 = 3/10"),
        ("2(3 + 4)", "2 × 7 = 14"),
        ("6/8", "3/4 = 0.75"),
    ],
)
def test_the_lines(expression, lines):
    assert " ".join(text for text, _reason in working(expression)[1:]) == f"= {lines}"


def test_the_previous_answer_is_written_out():
    assert working("ans × 3", "1/3")[1] == ("= 1/3 × 3", "ans is the previous answer")
    assert working("ans − ans", "√2") == []


@pytest.mark.parametrize(
    "expression",
    ["√2 × √8", "π/π", "2^100 − 2^100", "9^9^2/9^9^2", "1+" * 45 + "1", "1/2÷" * 16 + "1"],
)
def test_there_is_no_working_with_an_irrational_number_or_past_the_limits(expression):
    assert working(expression) == []


@pytest.mark.parametrize(
    ("language", "expression", "forms", "mark"),
    [
        ("es", "7/6", "7/6 = 1 1/6 = 1,1(6)", "⏜"),
        ("ca", "-1/7", "−1/7 = −0,(142857)", "⏜"),
        ("en", "7/6", "7/6 = 1 1/6 = 1.1666…", 'notation="top"'),
        ("en", "1.25 + 2.5", "3.75 = 15/4 = 3 3/4", "<mfrac>"),
        ("en", "1/97", "1/97 ≈ 0.0103092783505154639175257731959", "≈"),
    ],
)
def test_the_forms_of_a_result(language, expression, forms, mark):
    i18n.set_language(language)
    found = explained(expression).forms
    assert found.text == forms
    assert mark in found.mathml


@pytest.mark.parametrize("expression", ["4/2", "√2", "1/3^40"])
def test_a_whole_irrational_or_long_result_has_one_form(expression):
    assert explained(expression).forms is None


def python_of(element):
    """Read MathML as a pupil would, with none of the calculator's code."""
    inner = [python_of(child) for child in element]
    match element.tag:
        case "mfrac":
            return f"(({inner[0]})/({inner[1]}))"
        case "msup":
            return f"({inner[0]})**({inner[1]})"
        case "mover" | "menclose":
            return f"~{inner[0]}~"
        case "mn":
            return f"<{element.text}>".replace("<−>", "-").replace("<−", "-<")
    signs = {"−": "-", "×": "*", "·": "*", ":": "/", "÷": "/", "[": "(", "]": ")", "=": ""}
    return signs.get(element.text, element.text) or "".join(inner)


def seen_value(mathml):
    def periodic(found):
        head = found[1].replace(",", ".")
        places = len(head.partition(".")[2])
        return f"(<{head}>+<{found[2]}>/{(10 ** len(found[2]) - 1) * 10**places})"

    code = python_of(ElementTree.fromstring(mathml.replace(">=<", "><")))
    code = re.sub(r"<([\d.,]+)>~<(\d+)>~", periodic, code)
    code = re.sub(r"(<\d+>)(\(\(<\d+>\)/\(<\d+>\)\))", r"(\1+\2)", code)  # a mixed number
    code = re.sub(r"(<\d+>)\u2009?%", r"(\1/100)", code)
    code = re.sub(r"<([\d.,]+)>", lambda found: f"F('{found[1].replace(',', '.')}')", code)
    return eval(code.replace("de", "*").replace("of", "*"), {"F": Fraction})


def operand(chance, depth):
    """Return a text and its value."""
    a, b, c = (chance.randint(1, 12) for _ in range(3))
    if depth and chance.random() < 0.3:
        text, value = exercise(chance, depth - 1)
        other, divisor = exercise(chance, 0)
        power = chance.choice([-2, -1, 0, 2, 3])
        return chance.choice(
            [
                (f"({text})", value),
                (f"[{text}]", value),
                (f"(-({text}))", -value),
                (f"(({text})/({other}))", value / divisor),
                (f"({text})^{power}", value**power),
            ]
        )
    return chance.choice(
        [
            (f"{a}", Fraction(a)),
            (f"(-{a})", Fraction(-a)),
            (f"{a}/{b}", Fraction(a, b)),
            (f"(-{a}/{b})", Fraction(-a, b)),
            (f"{c} {a}/{a + b}", c + Fraction(a, a + b)),
            (f"{a},{b}", Fraction(f"{a}.{b}")),
            (f"{a},({b % 9})", a + Fraction(b % 9, 9)),
            (f"({a}% de {b})", Fraction(a * b, 100)),
        ]
    )


def exercise(chance, depth):
    text, value = operand(chance, depth)
    code = f"Fraction('{value}')"
    for _ in range(chance.randint(0, 2)):
        sign, (more, value) = chance.choice("+-*:"), operand(chance, depth)
        text += f" {sign} {more}"
        code += f"{sign.replace(':', '/')}Fraction('{value}')"
    return text, eval(code)


@pytest.mark.parametrize("language", ["es", "en"])
def test_every_line_has_the_value_of_the_first_both_typeset_and_as_text(language):
    i18n.set_language(language)
    chance, worked = random.Random(language), 0
    for _ in range(150):
        try:
            expression, expected = exercise(chance, 2)
        except ZeroDivisionError:
            continue
        lines = explained(expression).working
        worked += bool(lines)
        for place, (maths, reason) in enumerate(lines):
            assert seen_value(maths.mathml) == expected, (expression, maths.text)
            again = calculate(maths.text, strict=True)
            assert Fraction(again.fraction or again.digits.plain()) == expected, maths.text
            assert bool(reason) == bool(place)
    assert worked > 120


PIECES = [*"0123412+-*/:^%!()()|;½√∛²", " ", " de ", "gcd(", "root(", "mod", "0,(3)", "1,5", "π"]


def test_whatever_has_a_value_is_explained_and_reads_back_the_same():
    i18n.set_language("es")
    chance, found = random.Random(1), 0
    for _ in range(6000):
        expression = "".join(chance.choices(PIECES, k=chance.randint(2, 8)))
        try:
            answer = preview(expression, 12, None, Progress())
        except UserError:
            continue
        if answer:
            found += 1
            explanation = explain(expression, answer)
            for maths in (explanation.reading, *(line.maths for line in explanation.working)):
                assert calculate(maths.text, 12).digits == answer.digits, (expression, maths.text)
    assert found > 300


def test_a_fraction_after_a_remainder_is_bracketed_in_text():
    assert reading("7 % ½").text == "7 mod (1/2)"


def test_every_kind_of_operation_is_typeset():
    for expression in (
        "−2½ + 0,(3) × 5% of ans",
        "{[(1+2)/3]^-2}!",
        "|√π − ∛2| mod ⁵√2",
        "lcm(2; 3)",
    ):
        assert typeset(reading(expression).mathml, "#000000", "#0000FF")
