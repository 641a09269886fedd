import re

import pytest

from core.words.lexicon import load
from core.words.lists import Lists


@pytest.fixture
def words(tmp_path):
    def write(text):
        (tmp_path / "words.txt").write_text(text, encoding="utf-8")
        return tmp_path / "words.txt"

    return write


def test_a_whole_word_with_every_kind_of_answer(cli, words):
    lines = "xyz\nroma\nroma\n?\nAMOR\n"
    done = cli("scramble", "--words", words("amor\nr2d2"), "--words-lang", "es", stdin=lines)
    assert done.returncode == 0
    assert done.stderr == "Line 2, “r2d2”: There is no tile for “2”.\n"
    assert re.findall(r"· Player 1: (\S+) points", done.stdout) == ["0", "0", "20", "20", "0"]
    for sentence in (
        "There is no X among these letters.",
        "Well spotted! ROMA is a word too, and earns 20 points.",
        "ROMA has already earned its points.",
        "Yes, it is AMOR! You earn 40 points.",
        "also spell: MORA, RAMO.",
        "\nPlayer 1: 40 points\n  Words solved: 1 of 1",
    ):
        assert sentence in done.stdout


def test_two_players_pass_and_end_and_their_code_deals_the_same(cli):
    flags = ["--player", "Ana", "--player", "[b]Pau", "--lang", "es"]
    first = cli("scramble", "--code", "0KRX-TJF3", *flags, stdin="aire\n\n!\n").stdout
    assert re.findall(r"Te toca, (.*)\.", first) == ["Ana", "[b]Pau", "Ana"]
    assert "La palabra era RARO." in first
    assert "¡Gana Ana!" in first
    assert first.split()[-1] == "0KRX-TJF3"


def test_a_theme_and_a_difficulty_travel_in_the_code_and_the_theme_stands_for_the_picture(cli):
    flags = ["--words-lang", "es", "--theme", "animals", "--difficulty", 2]
    first = cli("scramble", *flags, stdin="\n\n!\n").stdout
    words = re.findall(r"The word was (\w+)", first)
    animals = {word.word.upper() for word in load("es", 1).graded if "animals" in word.themes}
    assert len(words) == 3
    assert set(words) <= animals
    assert first.count("\nTheme: Animals.\n") == 3
    again = cli("scramble", "--code", first.split()[-1], stdin="\n\n!\n").stdout
    assert again.split("Words solved")[0] == first.split("Words solved")[0]


def test_a_game_is_saved_when_the_input_ends_and_needs_no_file_to_resume(cli, words):
    path = words("sol, luna")
    assert "--resume" in cli("scramble", "--words", path, stdin="sol\n").stdout
    path.unlink()
    assert "\nPlayer 1: 70 points" in cli("scramble", "--resume", stdin="luna\n").stdout


def test_a_list_saved_in_the_window(cli, store):
    Lists(store).save("Escola", ["col·legi"])
    assert "it is COL·LEGI!" in cli("scramble", "--list", "Escola", stdin="col.legi\n").stdout


def test_a_column_can_be_chosen(cli, words):
    path = words("perro;dog\ngato;cat")
    assert "--column" in cli("scramble", "--words", path, stdin="!\n").stderr
    done = cli("scramble", "--words", path, "--column", 2, stdin="\n\n")
    assert sorted(re.findall(r"The word was (\w+)", done.stdout)) == ["CAT", "DOG"]


@pytest.mark.parametrize(
    ("text", "flags", "message"),
    [
        ("123", [], "has no word that can be used"),
        ("sol", ["--level", "long"], "no words of that length"),
        ("sol", ["--daily"], "dictionary's words"),
        ("sol", ["--theme", "food"], "not your own"),
        (None, ["--difficulty", "3", "--daily"], "do not go with"),
        (None, ["--difficulty", "11"], "--difficulty"),
        (None, ["--theme", "dragons"], "animals"),
        (None, ["--list", "nope"], "no list called “nope”"),
        (None, ["--words", "missing.txt"], "does not exist"),
        (None, ["--column", "1"], "needs --words"),
    ],
)
def test_bad_input_names_its_cause(cli, words, text, flags, message):
    done = cli("scramble", *(["--words", words(text)] if text else []), *flags)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr


def test_a_new_game_replaces_the_one_in_progress(cli, store):
    for _ in range(3):
        cli("scramble", stdin="?\n")
    assert store.query("SELECT count(*) FROM saves") == [(1,)]
    assert store.query("SELECT score FROM results") == [(-20,), (-20,)]
    cli("scramble", "--resume", stdin="!\n")
    assert "no saved game" in cli("scramble", "--resume").stderr
