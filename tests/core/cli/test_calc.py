import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["0,1 + 0,2", "--lang", "es"], {"value": "0.3", "exact": True, "fraction": "3/10"}),
        (["-2^2"], {"value": "-4", "exact": True}),
        (["√2", "--digits", 5], {"value": "1.4142", "exact": False, "digits": 5}),
        (
            ["1/3", "--digits", 3],
            {"value": "0.333", "exact": False, "digits": 3, "fraction": "1/3"},
        ),
    ],
)
def test_json(cli, words, expected):
    assert cli("calc", *words, "--json").json() == expected


@pytest.mark.parametrize(
    ("expression", "fraction"),
    [("0.75", "3/4"), ("-2 1/2", "-5/2"), ("√2/√8", "1/2"), ("1/2 : 1/4", None), ("π/2", None)],
)
def test_json_has_a_fraction_for_a_rational_result_that_is_not_whole(cli, expression, fraction):
    assert cli("calc", expression, "--json").json().get("fraction") == fraction


def test_a_fraction_longer_than_python_converts_is_given_whole(cli):
    top, bottom = cli("calc", "0.1^5000", "--json").json()["fraction"].split("/")
    assert (top, bottom) == ("1", "1" + "0" * 5000)


@pytest.mark.parametrize(("expression", "printed"), [("3/4", "0.75"), ("1/3", "1/3 ≈ 0.333")])
def test_plain_output_is_the_result_alone(cli, expression, printed):
    assert cli("calc", expression, "--digits", 3).stdout == f"{printed}\n"


def test_steps_shows_the_working_before_the_same_last_line(cli):
    done = cli("calc", "1", "+", "1.000/3", "--steps", "--digits", 5, "--lang", "ca")
    assert done.stdout.splitlines() == [
        "  1 + 1000/3",
        "= 3/3 + 1000/3   Denominador comú: escriu l'enter amb denominador 3",
        "= (3 + 1000)/3   Mateix denominador: opera amb els numeradors",
        "= 1003/3         Calcula el numerador",
        "= 334 1/3        Com a nombre mixt: 1003 ÷ 3 dona 334, amb residu 1",
        "= 334,(3)        Com a decimal: 1003 ÷ 3",
        "1003/3 ≈ 334,33",
    ]
    assert "1.000" in done.stderr


def test_steps_lists_the_operations_where_a_number_is_irrational(cli):
    lines = cli("calc", "1+√2", "--steps", "--digits", 3).stdout.splitlines()
    assert lines == ["  1 + √2", "√2 ≈ 1.414213562", "1 + 1.414213562 ≈ 2.414213562", "≈ 2.41"]


def test_what_is_ambiguous_is_refused_with_both_readings(cli):
    done = cli("calc", "1/2/3/4", "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert "(1/2)/(3/4) or ((1/2)/3)/4" in done.stderr


def test_a_reading_that_release_1_promised_is_kept_with_a_note(cli):
    done = cli("calc", "6/2(1+2)")
    assert done.stdout == "9\n"
    assert "not as 6/(2(1+2))" in done.stderr


def test_a_huge_result_is_printed_whole(cli):
    text = cli("calc", "100000!").stdout.strip()
    assert (len(text), text[:12]) == (456_574, "282422940796")
    assert len(text) - len(text.rstrip("0")) == 24_999


def test_an_error_points_at_its_place(cli):
    done = cli("calc", "2 + * 3", "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == "A number is missing before “*”.\n  2 + * 3\n      ^\n"


def test_a_long_expression_is_quoted_only_around_its_fault(cli):
    done = cli("calc", "(" * 10_000 + "1" + ")" * 10_000)
    assert done.returncode == 2
    assert done.stderr.splitlines()[1:] == [f"  …{'(' * 70}…", " " * 38 + "^"]


def test_flint_waits_for_the_first_calculation():
    script = "import sys, core.cli.calc, core.cli.factor; print('flint' in str(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
