import html
import random
import re
import subprocess
import sys
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

import pytest

from core.maths_text import has_maths, plain, split
from core.typesetting import typeset

TEACHERS = Path(__file__).parents[3] / "shared" / "teachers-files"


def drawn(maths):
    return typeset(maths.mathml, "#000000", "#000000")


@pytest.mark.parametrize(
    ("latex", "signs"),
    [
        (r"\dfrac {3}{4}", "3/4"),
        (r"\sqrt{49}\cdot 2^2", "√49 · 2²"),
        (r"\alpha \in \mathbb {R}", "α ∈ ℝ"),
        (r"\frac{\partial f}{\partial x}", "∂f/∂x"),
        (r"\frac{\partial^2 f}{\partial x\partial y}", "∂²f/(∂x∂y)"),
        (r"\frac{a+b}{2c}", "(a + b)/(2c)"),
        (r"\frac12 x", "(1/2)x"),
        (r"2\frac{1}{3}", "2 1/3"),
        (r"\frac{1}{2}:\frac{3}{4}", "(1/2) : (3/4)"),
        (r"1/{2x}", "1/(2x)"),
        (r"\frac{1}{(x+1)^2}", "1/(x + 1)²"),
        (r"\left(\frac{a}{b}\right)^2", "(a/b)²"),
        (r"\sqrt{2x}", "√(2x)"),
        (r"\sqrt{2}x", "(√2)x"),
        (r"2\sqrt[5]{x}", "2 · ⁵√x"),
        (r"e^{x+y}", "e^(x+y)"),
        (r"e^x y", "e^x y"),
        (r"x^{2^3}", "x^(2³)"),
        (r"-3-(-2)", "−3 − (−2)"),
        (r"0,75+50%", "0,75 + 50%"),
        (r"(1, 2)", "(1, 2)"),
        (r"0,\overline{36}", "0,3̅6̅"),
        (r"\begin{pmatrix}1&2\\-3&4\end{pmatrix}^2", "(1, 2; −3, 4)²"),
        (r"\begin{cases}x+y=1\\x-y=2\end{cases}", "{x + y = 1; x − y = 2}"),
        (r"\begin{aligned}x&=1\\[2pt]y&=2\end{aligned}", "x = 1; y = 2"),
        (r"\lim_{x\to 0}\frac{\sen x}{x}", "lim_(x→0) (sen x)/x"),
        (r"\int_0^1 x\,dx", "∫₀¹ x dx"),
        (r"\binom{5}{2}+1", "C(5, 2) + 1"),
        (r"x\not\in A", "x ∉ A"),
        (r"90^\circ", "90°"),
        (r"SO_4^{2-}", "SO₄²⁻"),
        (r"5\text{ km/h}", "5 km/h"),
        (r"a<b", "a < b"),
        (r"A^{\mathbin {\intercal }}\label{t}", "A^⊺"),
        (r"\begin {array}{r@{\,}p{2cm}|l}1&2&3\end {array}", "1, 2, 3"),
        (r"\begin{array}{*{20}{c}}1&2\\3&4\end{array}", "1, 2; 3, 4"),
        (r"\begin{gathered}x=1\\y=2\end{gathered}", "x = 1; y = 2"),
        (r"\nicefrac{1}{2}\in\R", "1/2 ∈ ℝ"),
        (r"0,\wideparen{3}", "0,3̑"),
    ],
)
def test_latex_is_written_in_ordinary_signs_and_can_be_drawn(latex, signs):
    (maths,) = split(rf"\({latex}\)")
    assert maths.text == signs
    assert drawn(maths)


def test_ordinary_signs_keep_the_value():
    dice = random.Random(1)

    def make(depth):
        if not depth:
            number = dice.randint(1, 9)
            return str(number), Fraction(number)
        (left, a), (right, b) = make(depth - 1), make(dice.randrange(depth))
        forms = [
            (f"{left}+{right}", a + b),
            (f"{left}-({right})", a - b),
            (rf"({left})\cdot({right})", a * b),
            (rf"\left({left}\right)^2", a * a),
        ]
        if b:
            over = rf"\frac{{{left}}}{{{right}}}"
            forms += [(over, a / b), (f"{over}^2", (a / b) ** 2), (rf"2\cdot{over}", 2 * a / b)]
            forms += [(rf"6\div{over}", 6 * b / a)] if a else []
        return dice.choice(forms)

    python = str.maketrans({"−": "-", "·": "*", "÷": "/", "²": "**2"})
    for _ in range(200):
        latex, value = make(3)
        signs = re.sub(r"\d", r"Fraction(\g<0>)", plain(rf"\({latex}\)").translate(python))
        assert eval(signs) == value, latex


@pytest.mark.parametrize(
    ("text", "signs"),
    [
        (r"Si \(x^2\) o \[y_1\] o $$z+1$$.", "Si x² o y₁ o z + 1."),
        (r"Con $x$, $2x+1$ y $\pi$.", "Con x, 2x + 1 y π."),
        ("Cuesta $5 si $x^2 = 4$", "Cuesta $5 si x² = 4"),
        ("$ x^2 $ y $f(x) = 3$", "x² y f(x) = 3"),
        ("$$a$$$$b$$", "ab"),
        (r"\(\nada\) y \(2^3\)", r"\(\nada\) y 2³"),
    ],
)
def test_formulas_are_found_among_words(text, signs):
    assert plain(text) == signs


@pytest.mark.parametrize(
    "text",
    [
        "$5 y $10",
        "5$ o 10$",
        "US$ 3 o US$ 4",
        "De $5-$10",
        "$5 o 10$",
        "5 $ + 3 $",
        "$ 5 y $ 10",
        "$20 = US$ 1",
        "$5 = 4€ y 3$",
        "¿$$ o $$$?",
        "echo $HOME/$USER $? $#",
        "$a = $b + $c;",
        "$a.$b",
        "$$a y $$b",
        "${a}${b}",
        "$('a').b($)",
        "=$A$1+$B$2",
        "$course$/top",
        r"\$x\$",
        r"`$x$` o `\(x\)`",
        r"sed 's/\(.*\)/x/'",
        "¿Qué hacen <math> y </math>?",
        r"\(\foo{x}\)",
        r"\(\frac{1}\)",
        r"\(\frac{1}{2\)",
        r"\(x^\)",
        r"\( \)",
        r"\(\def\a{x}\a\)",
        "<math><mi>x</math>",
        "<math><mfrac><mn>1</mn></mfrac></math>",
        "<math><mi>&unknown;</mi></math>",
        "<math><script>x</script></math>",
        pytest.param(r"\(" + "1+" * 2000 + r"1\)", id="long"),
        pytest.param(r"\(" + "{" * 900 + "1" + "}" * 900 + r"\)", id="deep"),
        pytest.param("<math>" + "<mrow>" * 1200 + "</mrow>" * 1200 + "</math>", id="deep XML"),
    ],
)
def test_prices_code_and_formulas_that_fail_stay_as_they_are(text):
    assert split(text) == (text,)


@pytest.mark.parametrize(
    ("inside", "signs"),
    [
        ("<semantics><mi>σ</mi><annotation>\\sigma</annotation></semantics>", "σ"),
        ('<mover><mi>x</mi><mo accent="true">‾</mo></mover>', "x̄"),
        ("<mi>&alpha;</mi><mo>&lt;</mo><mn>0</mn><mo>,</mo><mn>5</mn>", "α < 0,5"),
        ("<mfrac><mn>1</mn><mfenced><mi>a</mi><mi>b</mi></mfenced></mfrac>", "1/(a, b)"),
        ('<mstyle mathvariant="double-struck"><mi>N</mi></mstyle>', "ℕ"),
        ("<mn>2</mn><mo>&InvisibleTimes;</mo><mi>x</mi>", "2x"),
        ("<mmultiscripts><mi>C</mi><mprescripts/><mn>6</mn><mn>14</mn></mmultiscripts>", "₆¹⁴C"),
    ],
)
def test_mathml(inside, signs):
    (maths,) = split(f'<math xmlns="http://www.w3.org/1998/Math/MathML">{inside}</math>')
    assert maths.text == signs
    assert drawn(maths)


def test_only_known_attributes_are_kept_and_text_stays_text():
    source = '<math id="a"><mi href="b" style="c" mathcolor="red">x</mi><mtext>&lt;b&gt;</mtext>'
    (maths,) = split(f'{source}<mspace width="9999em"/></math>')
    inside = '<mi>x</mi><mtext>&lt;b&gt;</mtext><mspace width="0.2em" />'
    assert maths.mathml == f'<math display="block"><mrow>{inside}</mrow></math>'


def test_a_fraction_is_small_only_among_words():
    (alone,), (_words, among) = split(r"\(\frac12\)"), split(r"Es \(\frac12\)")
    assert drawn(among)[0].ascent < 1 < drawn(alone)[0].ascent


def test_a_long_formula_breaks_after_a_sign_outside_brackets():
    (maths,) = split(r"\((100000+200000+300000)+400000=1000000\)")
    pieces = ["".join(piece.itertext()) for piece in ElementTree.fromstring(maths.mathml)]
    assert pieces == ["(100000+200000+300000)+", "400000=1000000"]


def test_any_jumble_is_read_or_left_and_never_raises():
    parts = r"\frac \sqrt { } ^ _ x 1 , \left( \right) & \\ \not \bar \text{ ' \begin{matrix} - /"
    parts = [*parts.split(), r"\end{matrix}", r"\,", "{}", r"\binom", r"\phantom", "\ud800", "|"]
    dice = random.Random(1)
    for number in range(1500):
        source = r"\(" + " ".join(dice.choices(parts, k=dice.randint(1, 6))) + r"\)"
        (part,) = split(source)
        if part != source:
            assert not re.search(r"\\\w", part.text)
            assert number % 10 or all(piece.width >= 0 for piece in drawn(part))


@pytest.mark.parametrize("name", ["derivadas.xml", "estadistica.xml"])
def test_every_formula_of_a_real_file_is_read(name):
    if not TEACHERS.exists():
        pytest.skip("the public files are absent")
    text = (TEACHERS / name).read_text(encoding="utf-8")
    sources = set(re.findall(r"(?s)\\\(.*?\\\)|<math.*?</math>", text))
    assert sources
    assert [each for each in sources if re.search(r"\\|<m", plain(html.unescape(each)))] == []


def test_plain_text_loads_no_library():
    assert not has_maths("¿Cuánto es 2 + 2?")
    script = (
        "import sys; from core.maths_text import plain; plain('$5 y $10');"
        "print({'latex2mathml', 'ziamath', 'defusedxml'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


@pytest.mark.parametrize(
    "shape",
    [
        r"\(\frac{##}{#}x^{-#}+#\frac##\)",
        r"\(x^#_# + x^{##}_{#,#} + #,\overline{##}\)",
        r"\(\{#, #\}_#\)",
        r"\(\sqrt[#]{#} + \sqrt{##}\)",
        r"\(\overset{#}{#} \hspace{#em} \phantom{#} \mathbb{#}\)",
        r"\(x^{##########}_{##########}\)",
        r"\(\begin{array}{*{#}{c}} # & #²\end{array}\)",
        "<math><mroot><mn>#</mn><mn>#</mn></mroot><msup><mn>#</mn><mn>##</mn></msup></math>",
    ],
)
def test_variants_with_other_numbers_read_as_each_does_alone(shape):
    dice = random.Random(1)
    for _round in range(30):
        text = re.sub("#", lambda _mark: str(dice.randrange(10)), shape)
        assert plain(text) == "".join(getattr(part, "text", part) for part in split(text))
