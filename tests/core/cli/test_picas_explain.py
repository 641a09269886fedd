import pytest

from core.games.picas_fijas.rules import Clue
from tests.core.games.picas_fijas import brute_force, oracle


def typed(clues):
    return [":".join(map(str, clue)) for clue in clues]


def test_json_steps_are_true_and_the_same_in_every_language(cli):
    guesses = ["123456", "789012", "345678", "902345", "395862", "935286"]
    clues = [oracle.clue("395286", guess) for guess in guesses]
    output = cli("picas", "explain", *typed(clues), "--json", "--lang", "ca").json()
    assert output == cli("picas", "explain", *typed(clues), "--json", "--lang", "en").json()
    assert brute_force.proved(6, clues) <= set(
        brute_force.check_json(output["steps"], clues).values()
    )


def test_the_flag_allows_a_leading_zero(cli):
    steps = cli("picas", "explain", "012:3:0", "--leading-zero", "--json").json()["steps"]
    brute_force.check_json(steps, [Clue("012", 3, 0)], leading_zero=True)
    assert {"digit": 0, "place": 0, "holds": True} in [step["fact"] for step in steps]


def test_sentences_are_numbered(cli):
    assert cli("picas", "explain", "123:0:0", "--lang", "es").stdout.splitlines() == [
        "1. El intento 1 no tiene fijas ni picas. Así que el 1, el 2 y el 3 no están."
    ]
    assert cli("picas", "explain", "123:1:0", "--json").json() == {"steps": []}


@pytest.mark.parametrize(
    ("clues", "message"),
    [
        ("456:0:1 123:0:0 789:1:0 321:1:0", "one another: 2 (123:0:0), 4 (321:1:0). No number"),
        ("012:3:0", "No number fits clue 1 (012:3:0). One that starts with 0 would"),
        ("123:0:1 456", "Clue 2, “456”: Write the guess, its fijas and its picas"),
        ("123:-1:1", "Clue 1, “123:-1:1”: Write the guess"),
        ("1a3:0:1", "Use only the digits"),
        ("12:0:1", "A guess has 3 to 8 digits."),
        ("123:0:1 4567:0:1", "Clue 2, “4567:0:1”: It has 4 digits, and the first has 3."),
        ("121:0:1", "The 1 is repeated."),
        ("123:2:2", "cannot be more than 3"),
        ("123:2:1", "the last one cannot be a pica"),
        ("123456:0:1", "always share at least 2"),
        ("123:0:0 " * 61, "There are 61 clues, and the most is 60."),
    ],
)
def test_bad_clues_are_named_with_the_cause(cli, clues, message):
    result = cli("picas", "explain", *clues.split(), "--json", "--lang", "en")
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr
