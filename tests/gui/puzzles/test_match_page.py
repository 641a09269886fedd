import pytest
from PySide6.QtWidgets import QScrollArea

from core.storage import profiles
from tests.gui.puzzles.playing import answer, assert_fits, result


def start(app, players=("Ana", "Luis"), **options):
    return app.start("match", players, **{"kinds": ["series"], "rounds": 2, **options}).game


def scores(app):
    return [seat.status for seat in app.page.stage.bar.seats]


def test_a_puzzle_and_its_clock_wait_for_their_player(app, clock):
    game = start(app)
    assert {"Over to Ana", "Round 1 of 2"} <= {*app.texts()}
    assert not app.board.view.isVisible()
    clock.advance(60), app.type("12"), app.type("\n"), clock.advance(3)
    assert app.board.view.entry.draft() == [""]
    assert app.buttons("Hint") == []
    answer(app, "1")
    assert game.attempts[0].time_ms == 3000
    app.restart(), app.open("match")
    assert "Over to Luis" in app.texts()
    assert scores(app) == ["1 point", "0 points"]


def test_a_child_and_a_parent_play_at_their_own_levels_or_at_one(app):
    for name, ages in (("Ana", "6-8"), ("Luis", "13-up")):
        profiles.save(app.store, profiles.Profile(name, "fox", 0, ages))
    game = start(app, rounds=1)
    answer(app, "10")
    assert [attempt.puzzle.level for attempt in game.attempts] == [1, 6]
    assert result(app).headline.text() == "Ana wins!"
    app.click("Close")
    game = start(app, rounds=1, same=True, level=3)
    answer(app, "00")
    assert [attempt.puzzle.level for attempt in game.attempts] == [3, 3]


def test_teams_are_made_by_mouse_tie_and_stay_for_a_rematch(app):
    view = app.open("match").setup_view
    for _ in range(3):
        app.click("Add a team")
    app.click("Rename Team Wolf")
    app.type("team lion", into=app.front.name), app.click("Done")
    assert "already in the match" in app.front.message.text()
    app.type("<b>5B", into=app.front.name), app.click("Done")
    app.choose(view.teams.levels[1], 2), app.choose(view.rounds, 1)
    app.click("Number Series"), app.click("Play")
    names = ("Team Lion", "<b>5B", "Team Bear")
    assert (app.game.setup.players, app.game.setup.teams) == (names, (0, 1, 2))
    answer(app, "101")
    assert [attempt.puzzle.level for attempt in app.game.attempts] == [4, 2, 4]
    assert result(app).headline.text() == "Team Lion and Team Bear tie!"
    app.click("Rematch")
    assert "Over to <b>5B" in app.texts()
    assert (app.game.setup.teams, profiles.everyone(app.store)) == ((0, 1, 2), [])
    app.restart(), app.open("match").new_game()
    assert app.page.setup_view.setup().players == names


def test_chosen_kinds_take_a_round_each(app):
    app.open("match")
    for kind in ("Millionaire", "Picas y Fijas", "Number Series", "Picas y Fijas"):
        app.click(kind)
    app.click("Play")
    assert app.game.kinds == ["series", "millionaire"]


def test_finishing_early_asks_and_counts_whole_rounds(app):
    start(app, rounds=3)
    answer(app, "011")
    app.click("Finish"), app.click("Cancel")
    assert scores(app) == ["1 point", "1 point"]
    app.click("Finish"), app.click("Finish the match")
    assert result(app).headline.text() == "Luis wins!"
    assert "Finished early: 1 of the 3 rounds count." in app.texts()
    assert scores(app) == ["0 points", "1 point"]


def test_a_match_with_no_whole_round_has_no_winner(app):
    start(app), answer(app, "1")
    app.click("Finish"), app.click("Finish the match")
    assert (result(app).headline.text(), result(app).podium) == ("No round was finished", None)


@pytest.mark.parametrize("teams", [0, 2, 6])
@pytest.mark.parametrize("language", ["es", "ca"])
def test_six_seats_are_the_most_and_fit(app, language, teams):
    app.set(language=language)
    view = app.open("match").setup_view
    for _ in range(teams):
        app.click(view.teams.add)
    view.players.set_chosen([f"{n} " + "W" * 28 for n in range(6)]), view.refresh()
    app.click(view.more), app.choose(view.same, True)
    assert not view.teams.add.isEnabled()
    assert not view.findChild(QScrollArea).verticalScrollBar().isVisible()
    assert_fits(app)
    app.click(view.start)
    assert app.game.seats == 6
    assert_fits(app)


@pytest.mark.parametrize("teams", [3, [["A", 11]], [["A"]], [[1, 1]], [["A", 1], ["a", 1]], None])
def test_damaged_teams_are_left_out(app, teams):
    app.context.settings.set("setup/match", {"teams": teams, "kinds": 4, "rounds": "x"})
    app.open("match"), app.click("Play")
    assert (app.game.seats, app.game.setup.teams, app.game.rounds) == (2, (), 5)


def test_each_screen_shrinks_back_with_the_window(app):
    start(app, kinds=["picas-fijas"])
    for button in ("Ready!", "I don't know", "Next turn", "New game"):
        app.window.resize(2560, 1440), app.settle()
        app.click(button)
        app.window.resize(1024, 640)
        for _ in range(4):  # a size climbs one layout at each turn of the event loop
            app.settle()
        assert_fits(app)
