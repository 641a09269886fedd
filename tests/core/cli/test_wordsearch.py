import pytest

from core.games.word_search.puzzle import Placement, Puzzle
from core.words.lexicon import load
from tests.core.games.word_search.checking import assert_sound
from tests.core.printing.reading import pages


def puzzle_of(value):
    return Puzzle(tuple(map("".join, value["grid"])), tuple(Placement(**w) for w in value["words"]))


def test_json_and_its_code(cli):
    words = ("wordsearch", "--rows", 9, "--cols", 14, "--count", 7, "--seed", 4, "--json")
    value = cli(*words, "--lang", "ca").json()
    assert [len(row) for row in value["grid"]] == [14] * 9
    assert (len(value["words"]), value["unplaced"]) == (7, [])
    assert_sound(puzzle_of(value), "ca")
    assert cli(*words, "--words-lang", "ca").json() == value
    assert cli("wordsearch", "--code", value["code"], "--json").json() == value


def test_a_theme_and_a_difficulty_are_in_the_code_and_on_the_sheet(cli, tmp_path):
    flags = ("wordsearch", "--words-lang", "es", "--theme", "food", "--difficulty", 4, "--count", 9)
    value = cli(*flags, "--pdf", tmp_path / "food.pdf", "--json").json()
    known = {w.word for w in load("es", 1).graded if "food" in w.themes and w.level <= 4}
    assert len({word["word"] for word in value["words"]} & known) == 9
    assert cli("wordsearch", "--code", value["code"], "--json").json() == value
    assert "Theme: Food. Difficulty 4 of 10. 9 words" in pages(tmp_path / "food.pdf")[0]


def test_a_theme_that_runs_out_says_so(cli):
    done = cli("wordsearch", "--rows", 60, "--cols", 60, "--count", 500, "--theme", "music")
    assert done.returncode == 0
    assert "of the 500 asked for.\nNo other word of this theme and difficulty fits." in done.stderr


def test_own_words_with_what_was_left_out(cli, tmp_path):
    file = tmp_path / "words.txt"
    file.write_bytes("camión\r\nniño\r\nR2D2\r\nhipopótamo\r\n".encode("cp1252"))
    done = cli("wordsearch", "--rows", 6, "--cols", 6, "--words", file, "--json")
    assert [word["word"] for word in done.json()["words"]] == ["camión", "niño"]
    assert (done.json()["unplaced"], done.json()["code"]) == (["hipopótamo"], None)
    assert "R2D2" in done.stderr
    assert "Too long for the grid: hipopótamo." in done.stderr
    file.write_text("hipopótamo", encoding="utf-8")
    done = cli("wordsearch", "--rows", 6, "--cols", 6, "--words", file)
    assert done.returncode == 2
    assert "No word fits in 6 × 6 cells. Too long for the grid: hipopótamo." in done.stderr


def test_text_with_the_solution(cli):
    lines = cli("wordsearch", "--rows", 5, "--cols", 7, "--count", 2, "--solution").stdout.split(
        "\n"
    )
    assert [len(line.split()) for line in lines[:6]] == [7] * 5 + [0]
    assert lines[6].startswith("2 words are hidden.")
    assert ": row " in lines[7]


def test_the_pdf_holds_the_puzzles_of_the_json(cli, tmp_path):
    pdf = tmp_path / "class.pdf"
    value = cli(
        "wordsearch", "--count", 8, "--pdf", pdf, "--sheets", 2, "--no-key", "--json"
    ).json()
    for sheet, page in zip([value, *value["other_sheets"]], pages(pdf), strict=True):
        assert "".join(sheet["grid"][0]) in page.replace(" ", "")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--rows", 3], "from 4 to 100, not 3 × 15"),
        (["--cols", 101], "from 4 to 100"),
        (["--count", 0], "from 1 to 2,000"),
        (["--words", "absent.txt"], "does not exist"),
        (["--code", "BCDF-GHJK", "--rows", 5], "leave out --rows"),
        (["--code", "BCDF-GHJK", "--theme", "sea"], "leave out --theme"),
        (["--words", "absent.txt", "--difficulty", 2], "not your own"),
        (["--difficulty", 0], "--difficulty"),
        (["--pdf", "absent/a.pdf"], "Cannot write"),
    ],
)
def test_bad_input(cli, words, cause):
    done = cli("wordsearch", *words)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
