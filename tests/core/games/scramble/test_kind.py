from dataclasses import replace
from itertools import islice, permutations
from statistics import mean

import pytest

from core import i18n
from core.games.scramble._kind import ScrambleKind
from core.play.dice import Dice
from core.puzzles import LEVELS, Picture, Puzzle, deal_run, plain_text
from core.words._anagrams import anagrams
from core.words.letters import key
from core.words.lexicon import load

KIND = ScrambleKind()
LANGUAGES = ["es", "ca", "en"]


def run(language, level, count=20):
    i18n.set_language(language)
    return list(islice(deal_run(KIND, Dice(level), level), count))


def puzzle_of(word, shown, clue="", picture="", themes=(), others=()):
    working = {"word": word, "clue": clue, "picture": picture, "themes": list(themes)}
    working["anagrams"] = list(others)
    return Puzzle("scramble", 5, shown, key(word), {"language": "es"}, working)


def text_of(puzzle):
    shown = KIND.show(puzzle)
    return plain_text(shown.blocks, shown.shape)


@pytest.mark.parametrize("language", LANGUAGES)
def test_levels_rise_have_no_repeat_and_the_first_three_have_pictures(language):
    levels = {word.key: word.level for word in load(language, 1).graded}
    efforts = []
    for level in LEVELS:
        puzzles = run(language, level)
        assert len({puzzle.answer for puzzle in puzzles}) == 20
        for puzzle in puzzles:
            assert sorted(puzzle.clues) == sorted(puzzle.answer)
            assert not KIND.check(puzzle, puzzle.clues) or len(puzzle.clues) == 3
            assert puzzle.terms == {"language": language}
            pictures = [block for block in KIND.show(puzzle).blocks if isinstance(block, Picture)]
            assert len(pictures) == (level <= 3)
            assert puzzle.answer not in [key(word) for word in text_of(puzzle).split()[9:]]
            assert level < 5 or puzzle.working["anagrams"] == []
        efforts.append(mean(levels[puzzle.answer] + len(puzzle.answer) for puzzle in puzzles))
    assert efforts == sorted(set(efforts))


@pytest.mark.parametrize(("language", "word"), [("es", "GATO"), ("es", "NIÑO"), ("en", "HEART")])
def test_anagrams_are_the_orders_that_the_dictionary_accepts(language, word):
    orders = {"".join(order) for order in permutations(word)} - {word}
    assert anagrams(word, language, 1) == sorted(filter(load(language, 1).accepts, orders))


def test_any_real_anagram_is_right_and_accents_are_forgiven():
    puzzle = puzzle_of("camión", "NOCAMI", others=["CAMINO"])
    typed = ["camión", "camion", "Camino", "monica"]
    assert [KIND.check(puzzle, KIND.read(puzzle, each)) for each in typed] == [1, 1, 1, 0]


def test_hints_give_a_habit_and_stop_short_of_the_answer():
    puzzle = puzzle_of("estación", "NTOAISCE", themes=["transport"])
    vowels, theme, ending, first, second = KIND.hints(puzzle)
    assert (vowels.sums, vowels.lit) == ("O A I E", (2, 3, 4, 7))
    assert theme.text.startswith("Theme: Transport.")
    assert "end in -CIÓN" in ending.text
    assert ending.text.endswith("the 40,320 ways to order the letters drop to 24.")
    assert ending.lit == (6, 4, 2, 0)
    assert (first.sums, second.sums) == ("E _ _ _ C I O N", "E S _ _ C I O N")
    assert KIND.explain(puzzle)[1].sums == "ESTA + CION"
    assert [tile.caption for tile in KIND.reveal(puzzle)[-1].tiles] == list("83746251")


def test_a_pictured_word_is_spelt_by_ear_and_its_theme_stands_for_the_picture():
    puzzle = puzzle_of("luna", "ALUN", "picture", "crescent-moon", ["space"])
    assert text_of(puzzle).split("\n")[1:] == [
        "Language of the word: Español.",
        "Theme: Space.",
        "A L U N",
    ]
    assert [hint.sums for hint in KIND.hints(puzzle)] == ["", "L _ _ _", "L U _ _"]
    assert KIND.explain(puzzle)[0].text == "The picture shows: LUNA."


def test_an_innocent_word_is_not_split_where_a_rude_one_would_show():
    assert [step.sums for step in KIND.explain(puzzle_of("computar", "RATMOCUP"))] == ["", ""]


def test_a_wrong_answer_is_told_how_far_it_was_right_and_never_quoted():
    (mistake,) = KIND.solve(puzzle_of("punto", "TONPU"), "PUTON").mistake
    assert mistake.text == "That word is not in the list. Your first 2 letters were right."
    assert mistake.lit == (3, 4)


@pytest.mark.parametrize(
    ("word", "parts"),
    [
        ("táctica", "TAC + TICA"),
        ("almuerzo", "AL + MUERZO"),
        ("piedra", "PIE + DRA"),
        ("etapa", "ETA + PA"),
        ("buey", "BU + EY"),
    ],
)
def test_a_word_with_no_telling_letters_is_begun_by_its_syllable(word, parts):
    assert KIND.explain(puzzle_of(word, key(word)[::-1]))[1].sums == parts


def test_a_rude_syllable_is_not_offered_as_a_beginning():
    assert "PI- leads to PISTA" in KIND.explain(puzzle_of("pista", "TASPI"))[1].text


def test_a_y_that_sounds_is_among_the_vowels():
    puzzle = replace(puzzle_of("anyway", "NYAYAW"), terms={"language": "en"})
    assert KIND.hints(puzzle)[0].sums == "Y A Y A"


def test_a_child_who_is_given_the_theme_is_spared_the_count_of_orders():
    puzzle = puzzle_of("estación", "NTOAISCE", "theme", themes=["transport"])
    assert KIND.explain(puzzle)[0].text.endswith("end in -CIÓN, and so does this one.")


@pytest.mark.parametrize(
    ("word", "boxes"), [("león", "LEÓN"), ("goril·la", "GORILLA"), ("cœur", "COEUR")]
)
def test_the_answer_is_shown_as_it_is_spelt(word, boxes):
    kind = ScrambleKind([word])
    puzzle = kind.deal(Dice(1), 3)
    shape, answer = kind.show(puzzle).shape, kind.right_answer(puzzle)
    assert (shape.write(answer), shape.boxes(answer)) == (word.upper(), list(boxes))
    assert kind.check(puzzle, answer)
