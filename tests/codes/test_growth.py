"""Released codes, saves and records keep their meaning as options, lists and banks grow."""

import json
import shutil
from dataclasses import replace

import pytest

import resources
from core.errors import UserError
from core.games.millionaire import builtin, supply
from core.games.millionaire.model import Millionaire
from core.games.scramble.model import Scramble
from core.games.series.game import SeriesGame
from core.games.word_search.game import WordSearch
from core.play import challenge
from core.play.game import Setup
from core.play.options import Option
from core.words import lexicon
from tests.codes.dealing import MODELS, digest, shown
from tests.codes.make import FILE, samples

GOLDEN = json.loads(FILE.read_text(encoding="utf-8"))


def golden_of(model):
    return {code: entry for code, entry in GOLDEN.items() if entry["game"] == model.id}


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    """A copy of the word lists and the questions, to add to."""
    for folder in ("words", "questions"):
        shutil.copytree(resources.path(folder), tmp_path / folder)
    monkeypatch.setattr(resources, "ROOT", tmp_path)
    return tmp_path


@pytest.mark.parametrize("model", MODELS.values(), ids=MODELS)
def test_every_value_on_offer_has_a_code_and_every_released_one_is_on_offer(model):
    options = {option.key: option for option in model.options}
    for option in options.values():
        if option.coded and option.values:
            assert all(challenge.encode(model, 1, {option.key: each}) for each in samples(option))
    for frozen in (option for layout in model.code_options for option in layout):
        assert options[frozen.key].default == frozen.default
        assert set(frozen.values) <= set(options[frozen.key].values)


def test_values_added_to_an_option_leave_codes_as_they_were():
    class Grown(SeriesGame):
        options = (Option("level", 0, range(8)), *SeriesGame.options[1:])

    class Versioned(Grown):
        generator_version = len(SeriesGame.code_options)
        code_options = (*SeriesGame.code_options, Grown.options)

    for model in (Grown, Versioned):
        assert challenge.decode(model, "FJM-K9G-27R").options == {"level": 3, "length": 10}
    assert challenge.encode(Grown, 5, {"level": 7}) is None
    code = challenge.encode(Versioned, 5, {"level": 7, "length": 5})
    assert challenge.decode(Versioned, code).options == {"level": 7, "length": 5}
    with pytest.raises(UserError, match="another version"):
        challenge.decode(SeriesGame, code)


def test_a_game_from_an_older_code_shows_that_code():
    class Later(SeriesGame):
        generator_version = 7

    game = Later(challenge.decode(Later, "FJM-K9G-27R").setup(("Ana",)))
    assert (game.setup.generator_version, challenge.code_of(game)) == (0, "FJM-K9G-27R")
    fresh = Later(replace(game.setup, generator_version=None))
    assert challenge.decode(Later, challenge.code_of(fresh)).generator_version == 7


@pytest.mark.parametrize(("model", "version"), [(Scramble, 6), (WordSearch, 7)])
def test_new_words_reach_new_codes_alone(shipped, model, version):
    folder = shipped / "words" / "es" / str(version)
    shutil.copytree(folder.parent, folder)
    posed = (folder / "posed.txt").read_bytes()
    (folder / "posed.txt").write_bytes(b"zuzuzu ZUZUZU\n" + posed)
    later = type("Later", (model,), {"generator_version": version})
    code, entry = next(iter(golden_of(model).items()))
    chosen = challenge.decode(later, code)
    assert digest(later, chosen) == entry["deals"]
    assert digest(later, replace(chosen, generator_version=version)) != entry["deals"]
    assert lexicon.load("es", version).posed[0] == "zuzuzu"
    assert lexicon.load("ca", version).posed == lexicon.Lexicon("ca", version - 1).posed


def test_new_questions_reach_new_codes_alone(shipped, store):
    file = shipped / "questions" / "13-up" / "rung-01.toml"
    text = file.read_text(encoding="utf-8")
    first = "[" + text.split("\n[")[1].replace("]\n", "-again]\nsince = 7\n", 1)
    file.write_text(f"{text}\n{first}", encoding="utf-8")

    def easiest(version):
        setup = Setup(("Ana",), generator_version=version)
        return {card.key for card in supply.from_store(store, setup).deck.levels[0]}

    assert easiest(7) - easiest(6) == {"spider-legs-again"}
    code, entry = next(iter(golden_of(Millionaire).items()))
    builtin.deck.cache_clear()
    assert digest(Millionaire, challenge.decode(Millionaire, code)) == entry["deals"]


def test_an_adapting_code_deals_the_same_series_whatever_is_answered():
    setup = challenge.decode(SeriesGame, "10MW-D3QX").setup(("Ana",))
    game, given_up = SeriesGame(setup), []
    for _ in range(5):
        given_up.append(game.series.shown)
        game.skip(), game.advance()
    assert given_up == shown(SeriesGame, setup)
    assert challenge.code_of(game) == "10MW-D3QX"


def test_a_game_that_adapted_has_no_code():
    game = SeriesGame(Setup(("Ana",), seed=4))
    game.answer(game.series.answer), game.advance()
    assert challenge.code_of(game)
    game.skip(), game.advance()
    assert (game.series.difficulty, challenge.code_of(game)) == (1, None)


def test_a_save_replays_under_the_rules_that_it_was_begun_with():
    setup = challenge.decode(SeriesGame, "10MW-D3QX").setup(("Ana",))
    log = SeriesGame(setup).log
    release_1 = [{"dealt": log[0]["dealt"]}]
    levels = []
    for saved in (log, release_1):
        game = SeriesGame(setup, log=saved)
        game.skip(), game.advance()
        levels.append(SeriesGame(setup, log=game.log).series.difficulty)
    assert levels == [2, 1]
    with pytest.raises(UserError, match="newer version"):
        SeriesGame(setup, log=[{**log[0], "rules": SeriesGame.rules_version + 1}])
    with pytest.raises(UserError, match="newer version"):
        SeriesGame(replace(setup, generator_version=SeriesGame.generator_version + 1), log=log)
