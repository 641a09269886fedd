import json
import sys

import pytest

from core.cli.main import main
from core.puzzles import KINDS
from tests.core.printing.reading import pages


def score(guess, secret):
    fijas = sum(a == b for a, b in zip(guess, secret, strict=True))
    return {"guess": guess, "fijas": fijas, "picas": len(set(guess) & set(secret)) - fijas}


@pytest.mark.parametrize("kind", KINDS)
def test_json_holds_different_puzzles_with_their_answers(cli, kind):
    dealt = cli("puzzle", kind, "--level", 2, "--count", 6, "--json").json()
    assert len({str(puzzle["clues"]) for puzzle in dealt}) == 6
    for puzzle in dealt:
        assert (puzzle["kind"], puzzle["level"]) == (kind, 2)
        assert "answer" in puzzle
        assert "working" not in puzzle


def test_a_variant_gives_its_clues_and_a_pair_for_each_hidden_one(cli):
    (puzzle,) = cli(
        "puzzle", "two-numbers", "--level", 4, "--variant", "two-pairs", "--json"
    ).json()
    assert (puzzle["variant"], len(puzzle["answer"])) == ("two-pairs", 2)
    assert all(b < a <= puzzle["highest"] for a, b in puzzle["answer"])
    results = [each for a, b in puzzle["answer"] for each in (a + b, a - b, a * b, a / b)]
    assert sorted(puzzle["clues"]) == sorted(results)


def test_a_seed_deals_the_same_in_every_language(cli):
    words = ("puzzle", "picas-fijas", "--level", 3, "--seed", 5, "--json")
    (puzzle,) = cli(*words).json()
    assert cli(*words, "--lang", "ca").json() == [puzzle]
    assert puzzle["clues"] == [score(row["guess"], puzzle["answer"]) for row in puzzle["clues"]]


def test_text_gives_the_puzzles_and_then_the_answers(cli):
    words = ("puzzle", "picas-fijas", "--level", 1, "--seed", 5, "--count", 2)
    posed, answers = cli(*words).stdout.split("Answers\n")
    dealt = cli(*words, "--json").json()
    assert all(row["guess"] in posed for puzzle in dealt for row in puzzle["clues"])
    assert posed.count("Find the number") == 1
    assert max(map(len, posed.splitlines())) < 80
    assert answers.split() == ["1.", dealt[0]["answer"], "2.", dealt[1]["answer"]]
    assert "Attempt" in cli(*words, "--explain").stdout.split("Answers\n")[1]


def test_each_equation_of_an_explanation_has_a_line_of_its_own(cli):
    words = ("puzzle", "two-numbers", "--level", 4, "--seed", 1)
    ((a, b),) = cli(*words, "--json").json()[0]["answer"]
    lines = [line.strip() for line in cli(*words, "--explain").stdout.splitlines()]
    assert lines[-2:] == [f"{a} × {b} = {a * b}", f"{a} ÷ {b} = {a // b}"]


@pytest.mark.parametrize("terminal", [True, False])
def test_progress_is_drawn_on_a_terminal_and_never_among_the_output(terminal, capsys, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    assert main(["puzzle", "two-numbers", "--level", "9", "--count", "5", "--json"]) == 0
    out, err = capsys.readouterr()
    assert len(json.loads(out)) == 5
    assert "100%" in err if terminal else err == ""


def test_a_pdf_holds_the_puzzles_that_json_lists(cli, tmp_path):
    words = ("puzzle", "picas-fijas", "--level", 1, "--seed", 5, "--count", 3, "--json")
    dealt = cli(*words, "--pdf", tmp_path / "a.pdf").json()
    assert dealt == cli(*words).json()
    sheet, *key = ("".join(page.split()) for page in pages(tmp_path / "a.pdf"))
    assert all(row["guess"] in sheet for puzzle in dealt for row in puzzle["clues"])
    assert all(puzzle["answer"] in "".join(key) for puzzle in dealt)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("chess --level 1", "chess"),
        ("picas-fijas", "--level"),
        ("picas-fijas --level 11", "11"),
        ("picas-fijas --level 1 --count 0", "1 to 1,000"),
        ("picas-fijas --level 10 --count 1001", "1 to 1,000"),
        ("picas-fijas --level 10 --count 20 --sheets 51 --pdf OUT", "1 to 1,000"),
        ("picas-fijas --level 1 --variant classic --pdf OUT", "no variants"),
        ("picas-fijas --level 1 --sheets 2", "need --pdf"),
        ("two-numbers --level 1 --variant easy", "labelled, classic"),
    ],
)
def test_bad_input_is_refused_with_its_cause(cli, tmp_path, words, cause):
    out = tmp_path / "a.pdf"
    done = cli("puzzle", *(out if word == "OUT" else word for word in words.split()))
    assert (done.returncode, done.stdout, out.exists()) == (2, "", False)
    assert cause in done.stderr
