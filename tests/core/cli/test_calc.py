import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["0,1 + 0,2", "--lang", "es"], {"value": "0.3", "exact": True}),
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


def test_text_shows_the_working_and_marks_what_is_inexact(cli):
    done = cli("calc", "1", "+", "1.000/3", "--steps", "--digits", 5, "--lang", "ca")
    assert done.stdout == "1000 ÷ 3 = 1000/3\n1 + (1000/3) = 1003/3\n1003/3 ≈ 334,33\n"
    assert "1.000" in done.stderr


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
