"""Which words are posed, and what is done about rude ones."""

import pytest

from core.errors import UserError
from core.games.scramble import wording
from core.games.scramble.dealing import Supplies, shuffle
from core.games.scramble.model import Event, Refused, Scramble
from core.play import challenge
from core.play.dice import Dice
from core.play.game import Refusal, Setup
from core.words._choosing import choose
from core.words.lexicon import Graded, load
from core.words.themes import THEMES

LANGUAGES = ["es", "ca", "en"]


def deal(own=None, version=1, players=("Ana",), language="es", **options):
    setup = Setup(players, {"language": language, **options}, 1, generator_version=version)
    return Scramble(setup, Supplies(load(language, version), own))


def played_through(game, most=30):
    while not game.over and len(game.rounds) < most:
        game.pass_word()
    return [game.supplies.entry(played.word) for played in game.rounds]


@pytest.mark.parametrize(
    ("difficulty", "plenty", "least", "levels"),
    [
        (0, 1, 1, range(1, 11)),
        (6, 4, 1, range(3, 7)),
        (6, 5, 1, range(2, 7)),
        (6, 99, 6, range(1, 7)),
        (1, 99, 2, range(1, 3)),
        (1, 99, 99, range(1, 4)),
    ],
)
def test_easier_levels_come_before_harder_ones(difficulty, plenty, least, levels):
    words = [Graded("", "", n, (theme,), "") for n in range(1, 11) for theme in ("sea", "food")]
    assert [word.level for word in choose(words, "sea", difficulty, plenty, least)] == list(levels)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("difficulty", range(1, 11))
def test_a_difficulty_keeps_to_its_levels_and_the_first_three_have_pictures(language, difficulty):
    game = deal(language=language, difficulty=difficulty)
    words = played_through(game)
    assert len(words) == 30
    assert all(difficulty - 3 <= word.level <= difficulty for word in words)
    pictures = [word.picture if difficulty <= 3 else "" for word in words]
    assert [played.picture for played in game.rounds] == pictures
    assert all(pictures) == (difficulty <= 3)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_theme_makes_a_game_at_every_difficulty(language):
    supplies = Supplies(load(language, 1))
    for theme in THEMES:
        themed = {word.word for word in supplies.lexicon.graded if theme in word.themes}
        for difficulty in range(11):
            pool = supplies.pool("mixed", theme, difficulty)
            assert len(pool) >= 5, (theme, difficulty)
            assert set(pool) <= themed


def test_a_theme_that_runs_out_shortens_the_game_and_says_so():
    options = {"theme": "music", "difficulty": 2, "rounds": 20}
    game = deal(players=("Ana", "Pau"), **options)
    each = len(game.supplies.pool("mixed", "music", 2)) // 2
    assert wording.progress(game) == f"Word 1 of {each}"
    assert len(played_through(game, 40)) == 2 * each < 40
    assert wording.ran_out(game) == "There are no more words for these options."
    game = deal(rounds=5)
    played_through(game)
    assert (game.over, wording.ran_out(game)) == (True, "")


def test_options_with_no_word_say_what_to_change():
    with pytest.raises(UserError, match="Choose mixed lengths, another theme"):
        deal(version=0, theme="sea")


def test_a_save_keeps_its_pictures_and_a_code_its_options():
    game = deal(theme="farm", difficulty=1)
    game.pass_word()
    assert Scramble(game.setup, Supplies(load("en")), log=game.log).rounds == game.rounds
    chosen = challenge.decode(Scramble, challenge.code_of(game))
    assert (chosen.options["theme"], chosen.options["difficulty"]) == ("farm", 1)


def test_the_clue_for_a_picture_does_not_name_the_word():
    assert wording.clue("COW", ("farm", "animals")) == "Theme: The farm."
    assert wording.clue("SEA", ("sea", "nature")) == "Theme: Nature."
    assert wording.clue("SCHOOL", ("school",)) == "It begins with S."


@pytest.mark.parametrize("version", [0, 1])
@pytest.mark.parametrize("others", ["all", "some", "any"])
@pytest.mark.parametrize("typed", ["putón", "puto", "mierda", "culito", "huevada"])
def test_an_obscenity_gets_the_answer_of_any_other_miss(version, others, typed):
    game = deal(["punto"], version, list="mine", others=others)
    said = []
    for word in (typed, "tnupo"):
        with pytest.raises(Refusal) as caught:
            game.answer(word)
        assert caught.value.reason is Refused.UNKNOWN
        said.append(wording.refusal(caught.value))
    assert said == ["That word is not in the list. Trying costs nothing."] * 2


@pytest.mark.parametrize("word", ["verano", "osito"])
def test_an_old_code_accepts_innocent_and_newly_listed_words(word):
    assert deal(version=0, others="any").answer(word).event is Event.OTHER_WORD


def test_a_save_in_which_an_obscenity_scored_still_opens():
    game = deal(["punto"], 0, list="mine")
    log = [*game.log, {"move": "guess", "args": ["putón"], "at": 5, "dealt": {"word/PUTON": True}}]
    assert Scramble(game.setup, game.supplies, log=log).score(0) == 25


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("version", [0, 1])
def test_no_shuffle_spells_an_obscenity(language, version):
    supplies, dice = Supplies(load(language, version)), Dice(1)
    shown = " ".join(shuffle(dice, tiles, supplies) for tiles in supplies.lexicon.posed_keys[:1500])
    shown += " " + shown[::-1] * version
    assert [rude for rude in load(language, 1).obscene if rude in shown] == []
