import pytest


@pytest.mark.parametrize(("number", "factors"), [(40, [["2", 3], ["5", 1]]), (1, [])])
def test_json(cli, number, factors):
    assert cli("factor", number, "--json").json() == {"factors": factors}


def test_the_ladder_is_printed(cli):
    assert cli("factor", 12).stdout == (
        "12 = 2² × 3\nIt is composite, and has 6 divisors.\n\n12 | 2\n 6 | 2\n 3 | 3\n 1 |\n"
    )
    assert "|" not in cli("factor", 12, "--method", "fast").stdout


def test_a_negative_number_is_refused(cli):
    done = cli("factor", -12)
    assert (done.returncode, done.stdout) == (2, "")
    assert "positive" in done.stderr


def test_divisors_and_several_numbers(cli):
    assert cli("factor", 12, "--divisors", "--json").json() == {
        "factors": [["2", 2], ["3", 1]],
        "divisor_count": "6",
        "divisors": ["1", "2", "3", "4", "6", "12"],
    }
    assert "1024, 1536, 3072" in cli("factor", 3072, "--divisors", "--lang", "es").stdout
    assert cli("factor", 4, 6, "--json").json() == {
        "numbers": [
            {"number": "4", "factors": [["2", 2]]},
            {"number": "6", "factors": [["2", 1], ["3", 1]]},
        ],
        "gcd": "2",
        "lcm": "12",
    }
    assert "lcm(4, 6) = 2² × 3 = 4 × 3 = 12" in cli("factor", "4 and 6").stdout


@pytest.mark.parametrize(
    ("words", "gcd", "lcm"),
    [
        ((12, 18), 6, 36),
        ((120, 180, 240), 60, 720),
        (("12,", "y", 18), 6, 36),
        (("1.000", "2^4"), 8, 2000),
        ((2**127 - 1, 2**89 - 1), 1, (2**127 - 1) * (2**89 - 1)),
    ],
)
def test_gcd_and_lcm(cli, words, gcd, lcm):
    assert cli("gcd", *words, "--json").json() == {"value": str(gcd)}
    assert cli("lcm", *words, "--json").json() == {"value": str(lcm)}
    assert str(lcm) in cli("lcm", *words).stdout.split()


def test_the_working_is_a_textbooks(cli):
    assert cli("gcd", 360, 84, "--lang", "es").stdout == (
        "360 = 2³ × 3² × 5\n"
        " 84 = 2² × 3      × 7\n\n"
        "Toma los factores primos comunes, cada uno con su menor exponente.\n"
        "m.c.d.(360, 84) = 2² × 3 = 4 × 3 = 12\n"
    )


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ((12,), "two or more"),
        (("120,180",), "write 120; 180"),
        (("12,18",), "a decimal or two numbers"),
        ((1, "024"), "“1024” or “1; 24”"),
        ((12, -18), "positive"),
        ((0, 5), "every number divides it"),
        (("2.5", 5), "Only whole numbers"),
    ],
)
def test_bad_numbers_for_a_gcd_are_refused(cli, words, cause):
    done = cli("gcd", *words)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
