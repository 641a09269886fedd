import json
import os
import random
import re
import statistics
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest


def test_piped_numbers_are_all_read(cli):
    answer = cli("stats", "--json", stdin="3\n0.1\n0.2\n").json()
    assert (answer["n"], answer["min"], answer["max"], answer["mean"]) == (3, "0.1", "3", "1.1")
    assert answer["ascending"] == ["0.1", "0.2", "3"]
    assert answer["sample_sd"].startswith("1.646207763315")  # the root of 2.71


def test_the_report_labels_both_deviations_and_lists_both_orders(cli):
    report = cli("stats", stdin="9 2 4 4 4 5 5 7").stdout
    assert "Population standard deviation (n)   2\n" in report
    assert "Sample standard deviation (n − 1)   ≈ 2.1380899352994\n" in report
    assert "Ascending: 2; 4; 4; 4; 5; 5; 7; 9\nDescending: 9; 7; 5; 5; 4; 4; 4; 2\n" in report
    assert "4 to under 5" in report
    assert "Box plot" in report


def test_a_file_as_excel_saves_it_in_spanish(cli, tmp_path):
    file = tmp_path / "notas.csv"
    file.write_bytes("Año;Número\r\n2025;1.234,5\r\n2026;2.000\r\n;\r\n".encode("cp1252"))
    answers = [
        cli("stats", file, "--column", "número", "--json", "--lang", language).stdout
        for language in ("es", "en")
    ]
    assert answers[0] == answers[1]
    assert json.loads(answers[0])["ascending"] == ["1234.5", "2000"]


def test_a_bad_cell_stops_it_unless_skipped(cli):
    refused = cli("stats", "--json", stdin="1\nx\n3\n")
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "Row 2: “x”" in refused.stderr
    skipped = cli("stats", "--json", "--skip", stdin="1\nx\n3\n")
    assert (skipped.json()["mean"], skipped.json()["skipped"]) == ("2", 1)
    assert "Row 2" in skipped.stderr


@pytest.mark.parametrize("text", ["", "only words\n"])
def test_no_numbers_is_an_error(cli, text):
    done = cli("stats", stdin=text)
    assert done.returncode == 2
    assert "no numbers" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("keys", "status"), [("0\n2\n1,5\noops\n2,5\n", 0), ("2\n1\n\x04", 2)])
def test_at_a_terminal_it_asks_for_n_and_then_the_values(keys, status):
    keyboard, terminal = os.openpty()
    try:
        os.write(keyboard, keys.encode())
        command = [sys.executable, "-m", "core.cli", "stats", "--json"]
        done = subprocess.run(command, stdin=terminal, capture_output=True, text=True, timeout=120)
    finally:
        os.close(keyboard)
        os.close(terminal)
    assert done.returncode == status
    assert "Value 2 of 2" in done.stderr
    if not status:
        assert json.loads(done.stdout)["mean"] == "2"
        assert "n must be a whole number" in done.stderr
        assert "“oops” is not a number" in done.stderr


BOOK = "Alumno;Nota\nIrene;6,5\nMáximo Roldán;9\nTadeo;NP\nNoelia;4\nEva;6,5\nPromedio;6,5\n"
LISTS = Path(__file__).parents[4] / "shared" / "small-inputs" / "lists"


def test_a_mark_book_in_json(cli):
    done = cli("stats", "--json", "--pass-mark", "6,5", stdin=BOOK)
    answer = done.json()
    assert (answer["n"], answer["modes"], answer["passed"]) == (4, ["6.5"], 3)
    assert answer["frequencies"] == [
        {"value": "4", "count": 1},
        {"value": "6.5", "count": 2},
        {"value": "9", "count": 1},
    ]
    assert (answer["lowest"], answer["highest"]) == (["Noelia"], ["Máximo Roldán"])
    assert answer["left_out"] == [
        {"row": 4, "name": "Tadeo", "text": "NP", "reason": "absent"},
        {"row": 7, "name": "Promedio", "text": "6,5", "reason": "summary"},
    ]
    assert "Row 7: Promedio 6,5 (a total or a summary)" in done.stderr


def test_flags_overrule_the_reader(cli):
    answer = cli("stats", "--json", "--keep", "4", "--leave-out", "irene", stdin=BOOK).json()
    assert answer["ascending"] == ["0", "4", "6.5", "9"]
    assert [row["reason"] for row in answer["left_out"]] == ["chosen", "summary"]
    assert "passed" not in answer
    assert cli("stats", "--json", "--dash", "minus", stdin="- 1\n- 2").json()["max"] == "-1"
    assert cli("stats", "--json", "--slash", "fraction", stdin="7/10").json()["max"] == "0.7"
    refused = cli("stats", "--pass-mark", "five", stdin=BOOK)
    assert (refused.returncode, "Pass mark: “five”" in refused.stderr) == (2, True)


@pytest.mark.parametrize(
    ("text", "modes"), [("1 2 2 3 3", ["2", "3"]), ("1 2 3", []), ("4", ["4"]), ("7 7.0 8", ["7"])]
)
def test_the_modes(cli, text, modes):
    assert cli("stats", "--json", stdin=text).json()["modes"] == modes


def test_long_lists_in_json_are_whole(cli):
    dice = random.Random(1)
    values = sorted(dice.randrange(20_000) for _ in range(30_000))
    answer = cli("stats", "--json", stdin="\n".join(map(str, values))).json()
    assert answer["ascending"] == list(map(str, values))
    assert {int(each["value"]): each["count"] for each in answer["frequencies"]} == Counter(values)
    assert list(map(int, answer["modes"])) == statistics.multimode(values)


def test_whole_numbers_never_look_like_decimals(cli):
    report = cli("stats", "--lang", "es", stdin="768\n3072\n3072\n1536").stdout
    assert "768; 1536; 3072; 3072" in report
    assert not re.search(r"\d\.\d", report)


def test_the_working_of_a_long_list_states_its_limit(cli):
    report = cli("stats", stdin="\n".join(map(str, range(101)))).stdout
    assert "mean = 5050 ÷ 101 = 50" in report
    assert "add up to 85850. Each one is shown for lists of up to 100 values." in report


@pytest.mark.skipif(not LISTS.is_dir(), reason="needs the public files")
def test_the_public_lists(cli):
    cases = json.loads((LISTS / "expected.json").read_text(encoding="utf-8"))
    for case in (case for case in cases if case["args"][0] == "stats"):
        answer = cli("stats", LISTS / case["args"][1], *case["args"][2:]).json()
        assert {"n": answer["n"], "mean": float(answer["mean"])} == case["expect"], case["why"]
