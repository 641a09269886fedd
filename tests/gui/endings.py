"""Plays any game to its end, with some moves that score and some that do not."""

from itertools import count

from core.games.casino.tables import TABLES
from core.games.picas_fijas.solver import next_guess
from core.puzzles import find_kind
from gui.play.report import ReportDialog


def answer_puzzle(game, turn):
    game.answer(find_kind(game.puzzle.kind).right_answer(game.puzzle) if turn % 3 else None)


def take_a_turn(game, turn):
    match game.id:
        case "picas-fijas":
            if game.winner is not None:
                game.stop()
            else:
                game.guess(next_guess(6, game.boards[game.turn].clues, leading_zero=False))
        case "two-numbers":
            if not game.clock_runs:
                game.proceed()
            elif turn % 3:
                game.answer(game.puzzle.larger, game.puzzle.smaller)
            else:
                game.give_up()
        case "millionaire":
            if turn < 6:
                game.select(game.round.correct), game.confirm(), game.reveal()
            else:
                game.walk_away()
            game.proceed()
        case "scramble":
            game.guess(game.round.word) if turn % 3 else game.pass_word()
            if turn == 5 and not game.over:
                game.end()
        case "word-search":
            first, last = game.puzzle.words[turn].ends
            game.find(*first, *last)
        case "series":
            game.answer(game.series.answer) if turn % 3 else game.skip()
            game.advance() if turn < 5 else game.finish()
        case "casino":
            table = ("coin", "cards", "die")[turn % 3]
            game.bet(table, TABLES[table].choices[0], 10) if turn < 6 else game.leave()
        case "connect-four":
            game.drop(int("4433221"[turn]))
        case "practice":
            answer_puzzle(game, turn)
            game.advance() if turn < 3 else game.finish()
        case "daily" | "match":
            if game.id == "match":
                game.take_turn()
            answer_puzzle(game, turn)
            if not game.over:
                game.advance()
        case _:
            raise AssertionError(f"say how {game.id} is played")


def play_to_the_end(app):
    """Play the game in view, which has only people in it, and return its statistics dialog."""
    for turn in count():
        if app.game.over:
            break
        take_a_turn(app.game, turn)
        app.settle()
    app.page.show_report()
    return app.dialog(ReportDialog)
