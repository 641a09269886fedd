import pytest

from core.games.scramble._kind import ScrambleKind
from core.play.dice import Dice
from core.puzzles import Text
from core.words.lists import Lists
from tests.core.printing.reading import pages


@pytest.fixture
def glossary(tmp_path):
    path = tmp_path / "plants.txt"
    path.write_text("root - Roots take in water\nstem - Holds the plant up", encoding="utf-8")
    return path


def test_the_definitions_are_no_words_and_the_reading_is_told(cli, glossary):
    done = cli("wordsearch", "--words", glossary, "--json")
    assert [(w["word"], "clue" in w) for w in done.json()["words"]] == [
        ("root", False),
        ("stem", False),
    ]
    assert "--read-as words" in done.stderr


def test_clues_in_json_in_text_and_on_paper(cli, glossary, tmp_path):
    flags = ("wordsearch", "--words", glossary, "--clues")
    clues = {word["word"]: word["clue"] for word in cli(*flags, "--json").json()["words"]}
    assert clues == {"root": "___ take in water", "stem": "Holds the plant up"}
    cli(*flags, "--pdf", tmp_path / "a.pdf")
    for shown in (cli(*flags).stdout, pages(tmp_path / "a.pdf")[0]):
        assert "Holds the plant up (4)" in shown
        assert "STEM" not in shown


def test_two_columns_of_words_name_the_flag(cli, tmp_path):
    (tmp_path / "w.csv").write_text("perro;dog\ngato;cat", encoding="utf-8")
    flags = ("wordsearch", "--words", tmp_path / "w.csv", "--json")
    assert "--read-as glossary" in cli(*flags).stderr
    assert "--clues needs" in cli(*flags, "--clues").stderr
    words = cli(*flags, "--clues", "--read-as", "glossary").json()["words"]
    assert {word["word"]: word["clue"] for word in words} == {"perro": "dog", "gato": "cat"}


def test_the_scramble_gives_each_clue(cli, glossary):
    shown = cli("scramble", "--words", glossary, "--clues", stdin="\n\n").stdout
    assert "Clue: ___ take in water" in shown
    assert "Clue: Holds the plant up" in shown


def test_a_puzzle_from_a_glossary_has_its_clue(store):
    Lists(store).save("Plants", ["root"], definitions={"root": "Roots take in water"})
    kind = ScrambleKind().with_own(store, "Plants")
    assert Text("Clue: ___ take in water") in kind.show(kind.deal(Dice(1), 3)).blocks
