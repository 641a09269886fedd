from datetime import date, timedelta

import pytest
from PySide6.QtCore import QPoint

from core.play.game import Setup
from core.puzzles import find_kind
from core.storage import dailies
from gui import sound, theme
from gui.play._podium import listed
from gui.play.report import ReportDialog
from gui.widgets.face import COMPUTER, Face
from tests.gui import inspection
from tests.gui.endings import play_to_the_end

NAMES = ("Ana", "Luis", "Eva", "Pau", "Inés", "The Tigers of Class 4B")


@pytest.fixture
def cheers(monkeypatch):
    heard = []
    monkeypatch.setattr(sound, "play", lambda name: name == "win" and heard.append(name))
    return heard


def begin(app, game_id, players=("Ana",), teams=(), **options):
    app.open(game_id).start(Setup(players, options, app.context.next_seed(), teams=teams))
    app.settle()
    return app.game


def reply(game, right):
    game.answer(find_kind(game.puzzle.kind).right_answer(game.puzzle)) if right else game.give_up()


def ending(app):
    app.settle()
    app.page.show_report()
    return app.dialog(ReportDialog)


def match(app, scores, teams=()):
    game = begin(app, "match", NAMES[: len(scores)], teams, rounds=3, kinds=["two-numbers"])
    while not game.over:
        reply(game, game.round <= scores[game.turn])
        game.advance()
    return ending(app)


def test_a_win_leads_with_the_winner_and_is_celebrated_once(app, cheers):
    begin(app, "connect-four", NAMES[:2])
    dialog = play_to_the_end(app)
    assert max(dialog.findChildren(Face), key=Face.width).profile.name == "Ana"
    assert (cheers, dialog.confetti.isVisible(), dialog.podium) == (["win"], False, None)
    dialog.reject()
    app.set(theme="dark")
    ending(app)
    assert cheers == ["win"]


def test_confetti_takes_no_click(app):
    game = begin(app, "connect-four", NAMES[:2])
    theme.choose(theme.current(), animated=True)
    for column in "4433221":
        game.drop(int(column))
    app.page.show_report()
    dialog = app.front
    assert dialog.confetti.isVisible()
    assert dialog.childAt(QPoint(200, 40)) is not dialog.confetti
    app.click("Rematch")
    assert not app.game.over


def test_losing_to_the_computer_is_not_celebrated(app, cheers):
    game = begin(app, "picas-fijas", digits=3, opponent="expert")
    app.until(lambda: game.over or not _waste_a_turn(game))
    dialog = ending(app)
    assert max(dialog.findChildren(Face), key=Face.width).profile.face == COMPUTER
    assert cheers == []


def _waste_a_turn(game):
    if game.winner is not None:
        game.stop()
    elif game.turn == 0:
        board = game.boards[0]
        wrong = [f"0{tens}{units}" for tens in "12" for units in "3456789"]
        game.guess(wrong[len(board.clues)])
    return not game.over


def test_giving_up_while_ahead_is_not_celebrated(app, cheers):
    game = begin(app, "word-search", NAMES[:2])
    first, last = game.puzzle.words[0].ends
    game.find(*first, *last)
    game.give_up()
    assert ending(app).headline.text() == "Ana wins!"
    assert cheers == []


@pytest.mark.parametrize("game_id", ["casino", "millionaire"])
def test_walking_away_alone_is_no_win(app, cheers, game_id):
    begin(app, game_id)
    play_to_the_end(app)
    assert cheers == []


@pytest.mark.parametrize("hits", [2, 3])
@pytest.mark.parametrize("game_id", ["two-numbers", "series", "practice"])
def test_alone_a_win_is_more_right_than_wrong(app, cheers, game_id, hits):
    game = begin(app, game_id, **{"kind": "two-numbers"} if game_id == "practice" else {})
    for turn in range(5):
        if game_id == "practice":
            reply(game, turn < hits), game.advance()
        elif game_id == "series":
            game.answer(game.series.answer) if turn < hits else game.skip()
            game.advance()
        else:
            while not game.clock_runs:
                game.proceed()
            game.answer(game.puzzle.larger, game.puzzle.smaller) if turn < hits else game.give_up()
    while not game.over:
        game.proceed() if game_id == "two-numbers" else game.finish()
    ending(app)
    assert len(cheers) == (hits == 3)


def test_six_stand_on_a_podium_and_a_tie_names_them_all(app, cheers):
    dialog = match(app, (1, 3, 0, 2, 3, 3), teams=(5,))
    assert dialog.headline.text() == "Luis, Inés and The Tigers of Class 4B tie!"
    steps = [(who.name[:3], place) for who, place in dialog.podium.steps]
    assert steps == [("Eva", 6), ("Pau", 4), ("Iné", 1), ("Lui", 1), ("The", 1), ("Ana", 5)]
    assert len({who.colour for who, _place in dialog.podium.steps}) == 6
    assert dialog.news.text == "A new badge for Luis and Inés: Top of the podium"
    assert cheers == ["win"]
    assert dialog.width() <= 1024
    assert dialog.height() <= 640
    assert inspection.clipped(dialog) == inspection.unnamed(dialog) == []


def test_a_match_of_two_has_a_podium_and_with_no_point_no_cheer(app, cheers):
    dialog = match(app, (0, 0))
    assert (dialog.headline.text(), len(dialog.podium.steps)) == ("Ana and Luis tie!", 2)
    assert (cheers, dialog.news) == ([], None)


def test_a_level_gained_before_a_restart_is_told(app):
    game = begin(app, "practice", kind="two-numbers")
    reply(game, True)  # from 2.0 to 2.85
    app.restart()
    app.open("practice").game.finish()
    assert ending(app).news.text == "Ana: up to level 3 in The Two Numbers"


def test_a_best_is_told_and_a_badge_only_the_first_time(app):
    told = []
    for misses in (2, 0):
        game = begin(app, "picas-fijas")
        for guess in ("012345", "012346")[:misses]:
            game.guess(guess)
        game.guess(game.boards[0].secret)
        dialog = ending(app)
        told.append(dialog.news.text)
        dialog.reject()
    assert told == ["A new badge for Ana: Code breaker", "A new personal best for Ana"]


def test_a_streak_is_told_right_or_wrong(app):
    today = date.today()
    app.store.change(lambda db: dailies.record(db, "Ana", today - timedelta(1), 2))
    app.open("daily").play_as("Ana")
    app.settle()
    while not app.game.over:
        app.game.advance() if app.game.attempt else app.game.give_up()
    assert ending(app).news.text == "Ana has played 2 days in a row"


def test_spanish_joins_names_by_their_sound(app):
    app.set(language="es")
    assert [listed(["Ana", last]) for last in ("Inés", "Hilda", "Hierro", "Luis")] == [
        *("Ana e Inés", "Ana e Hilda", "Ana y Hierro", "Ana y Luis")
    ]
