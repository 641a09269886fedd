"""Which words a grid hides, and which it must never spell."""

from dataclasses import replace

import pytest

from core.errors import UserError
from core.games.word_search import wording
from core.games.word_search.dealing import deal, dice_for, vocabulary_for
from core.games.word_search.game import Refused
from core.games.word_search.generator import generate
from core.games.word_search.vocabulary import dictionary, own_words
from core.play.dice import Dice
from core.play.game import Refusal
from core.words import lexicon
from core.words.themes import THEMES
from tests.core.games.word_search.checking import assert_sound, finder, obscenities_in

LANGUAGES = ["es", "ca", "en"]
USUAL = {"language": "es", "rows": 12, "cols": 12, "count": 12, "directions": 8}


def make(seed=0, version=1, **options):
    options = USUAL | options
    return deal(vocabulary_for(options, [], version), options, dice_for(seed))


def graded(puzzle, language="es"):
    entries = {each.word: each for each in lexicon.load(language, 1).graded}
    return [entries[word.word] for word in puzzle.words]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("theme", THEMES)
def test_every_theme_makes_a_grid_at_every_difficulty(language, theme):
    for difficulty in range(11):
        puzzle = make(language=language, theme=theme, difficulty=difficulty)
        assert len(puzzle.words) >= (12 if difficulty not in (1, 2) else 6)
        for word in graded(puzzle, language):
            assert theme in word.themes
            assert word.level <= (difficulty or 10) + 2


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("difficulty", "levels"), [(1, {1}), (4, {1, 2, 3, 4}), (10, {7, 8, 9, 10})]
)
def test_a_difficulty_takes_its_level_and_the_three_below(language, difficulty, levels):
    puzzle = make(language=language, difficulty=difficulty, rows=30, cols=30, count=0)
    assert {word.level for word in graded(puzzle, language)} == levels
    assert puzzle.unplaced == ()
    assert_sound(puzzle, language)


def test_a_few_words_are_spread_over_a_large_grid():
    puzzle = make(theme="music", rows=60, cols=60, count=0)
    quarters = {(word.row // 30, word.col // 30) for word in puzzle.words}
    assert (len(quarters), puzzle.unplaced) == (4, ())
    assert len(puzzle.words) >= 35


def test_a_theme_with_no_word_that_fits_says_what_to_change():
    options = USUAL | {"theme": "jobs", "rows": 4, "cols": 4}
    with pytest.raises(UserError, match=r"No word fits in 4 × 4 cells\. Choose a larger grid"):
        deal(replace(vocabulary_for(options, [], 1), spellings={}), options, Dice(1))


@pytest.mark.parametrize(
    ("language", "words"),
    [("es", "MANO VERANO PERSONA ARROZ"), ("ca", "CULTURA PETIT"), ("en", "CLASS GRAPE")],
)
def test_an_innocent_word_is_judged_as_a_whole(language, words):
    assert set(words.encode().split()) <= set(dictionary(language, 1).choosable)
    puzzle = generate(own_words(words.split(), language, 1), 8, 8, Dice(1))
    assert puzzle.unplaced == ()
    assert_sound(puzzle, language)


def test_no_letter_beside_an_innocent_word_inflects_its_rude_part():
    words = replace(own_words(["grape"], "en", 1), frequencies=dict.fromkeys(b"DSL", 1))
    for seed in range(10):
        find = finder(generate(words, 9, 9, Dice(seed)).grid)
        assert (len(find("GRAPE")), find("RAPED"), find("RAPES")) == (1, set(), set())


def test_chance_picks_the_innocent_words_of_a_loaded_dictionary_and_no_rude_one():
    loaded = ["putas", "mierda", "verano", *lexicon.load("es").posed[:1000]]
    choosable = own_words(loaded, "es", 1).choosable
    assert [word in choosable for word in (b"PUTAS", b"MIERDA", b"VERANO")] == [False, False, True]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("version", [0, 1])
@pytest.mark.parametrize(("count", "grids"), [(12, 40), (0, 4)])
def test_no_grid_spells_an_obscenity(language, version, count, grids):
    for seed in range(grids):
        puzzle = make(seed, version, language=language, count=count)
        assert count in (0, len(puzzle.words))
        assert_sound(puzzle, language)


def released(seed, **options):
    """The grid as release 1 dealt it."""
    options = USUAL | options
    words = replace(dictionary("es"), later_obscene=())
    return deal(words, options, dice_for(seed))


def differences(one, other):
    return sum(map(str.__ne__, "".join(one.grid), "".join(other.grid)))


def test_a_released_grid_changes_only_where_it_was_rude():
    assert finder(released(50).grid)("MEON")
    assert not finder(make(50, 0).grid)("MEON")
    assert (differences(released(50), make(50, 0)), make(50, 0).words) == (1, released(50).words)
    for seed in range(40):
        if not obscenities_in(released(seed), lexicon.load("es", 1).obscene):
            assert make(seed, 0) == released(seed)


def test_a_word_moves_when_hidden_words_spell_an_obscenity_between_them():
    before = released(3, count=25)
    used = {cell for word in before.words for cell in word.cells}
    run = next(
        before.grid[row][col : col + 5]
        for row in range(12)
        for col in range(8)
        if {(row, col + i) for i in range(5)} <= used
        and not any(word.row == row and not word.d_row for word in before.words)
    )
    words = replace(dictionary("es"), later_obscene=(run.encode("latin-1"),))
    after = deal(words, USUAL | {"count": 25}, dice_for(3))
    assert not finder(after.grid)(run)
    assert len(after.words) == 25
    assert len(set(before.words) - set(after.words)) == 1


def test_marked_letters_are_quoted_unless_they_are_rude():
    def said(letters):
        return wording.refusal(Refusal(Refused.NOT_LISTED, letters=letters), "es")

    assert said("COMP") == "COMP is not on the list."
    assert said("MPUTA") == "Those letters are not on the list."
