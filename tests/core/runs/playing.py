from core.puzzles import find_kind


def solve(game):
    return game.answer(find_kind(game.puzzle.kind).right_answer(game.puzzle))


def play(game, outcomes):
    """Answer right for each 1 and give up for each 0, going on after each."""
    for outcome in outcomes:
        solve(game) if outcome == "1" else game.give_up()
        if not game.over:
            game.advance()
    return game
