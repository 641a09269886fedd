"""Deals the puzzle of a challenge code as the app does, and sums it up in a few characters."""

import hashlib
import json

from core.games.millionaire import supply
from core.games.millionaire.model import Millionaire
from core.games.picas_fijas.model import PicasFijas
from core.games.scramble.dealing import Supplies
from core.games.scramble.model import Scramble
from core.games.series.game import SeriesGame
from core.games.two_numbers.game import TwoNumbers
from core.games.word_search.dealing import deal, vocabulary_for
from core.games.word_search.game import WordSearch
from core.words import lexicon

MODELS = {
    model.id: model
    for model in (PicasFijas, TwoNumbers, Millionaire, Scramble, WordSearch, SeriesGame)
}
ROUNDS = 5


def shown(model, setup):
    """Return what the players are asked in the first rounds, all answered right."""
    options, version = setup.options, model.generator_of(setup)
    match model.id:
        case "picas-fijas":
            return [board.secret for board in model(setup).boards]
        case "two-numbers":
            game, clues = model(setup), []
            while not game.over:
                if game.clock_runs:
                    clues.append(game.question.clues)
                    game.give_up()
                game.proceed()
            return clues
        case "millionaire":
            game = model(setup, lambda: supply.built_in(setup))
            while not game.over:
                game.select(game.round.correct), game.confirm(), game.reveal(), game.proceed()
            # By name and place, so that a question can be reworded.
            return [(asked.card.key, asked.correct) for asked in game.rounds]
        case "scramble":
            game = model(setup, Supplies(lexicon.load(options["language"], version)))
            for _ in range(ROUNDS - 1):
                game.pass_word()
            return [(played.word, played.shown) for played in game.rounds]
        case "word-search":
            words = vocabulary_for(options, [], version)
            puzzle = model(setup, lambda *dealt: deal(words, *dealt)).puzzle
            return [puzzle.grid, [(word.word, word.ends) for word in puzzle.words]]
        case "series":
            game, series = model(setup), []
            for _ in range(ROUNDS):
                series.append(game.series.shown)
                game.answer(game.series.answer), game.advance()
            return series


def digest(model, chosen):
    """Sum up what a `Challenge` deals to one player, and to two."""
    puzzles = [shown(model, chosen.setup(players)) for players in (("Ana",), ("Ana", "Pau"))]
    return hashlib.sha256(json.dumps(puzzles).encode()).hexdigest()[:12]
