"""Games and banks for the quiz's tests."""

import time

from core.games.millionaire import builtin, supply
from core.games.millionaire.deck import Deck
from core.games.millionaire.model import Millionaire, Supplies
from core.play.game import Setup
from core.questions.model import Question

BANDS = {
    ages: [card for level in builtin.deck(1, ages).levels for card in level]
    for ages in ("6-8", "9-12", "13-up")
}
CARDS = [card for cards in BANDS.values() for card in cards]


def sums(count, level=lambda n: None, options=4):
    """Questions such as "7 + 1?", whose right answer is always written first."""
    return [
        Question(f"{n} + 1?", tuple(str(n + 1 + off) for off in range(options)), 0, level(n))
        for n in range(count)
    ]


def new_game(questions=None, players=("Ana",), seed=1, clock=time.monotonic, starter=0, **options):
    setup = Setup(players, options, seed, starter)
    supplies = supply.built_in(setup) if questions is None else Supplies(Deck.of(questions))
    game = Millionaire(setup, lambda: supplies, clock)
    game.attend(True)
    return game


def answer(game, right=True):
    asked = game.round
    game.select(next(choice for choice in asked.choices if (choice == asked.correct) == right))
    game.confirm()
    game.reveal()
    return asked.verdict


def climb(game, questions):
    for _ in range(questions):
        answer(game)
        game.proceed()
    return game


def play_out(game):
    while not game.over:
        climb(game, 1)
    return game
