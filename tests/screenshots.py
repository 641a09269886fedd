"""Makes the README's pictures by playing the real app.

python -m tests.screenshots
"""

import tempfile
from datetime import date, timedelta
from pathlib import Path

from PySide6.QtWidgets import QApplication

from core.classroom import Lesson, Plan, deal
from core.games.picas_fijas.solver import next_guess
from core.play.dice import Dice
from core.runs import open_daily
from core.storage import profiles
from gui.classroom._service import service_of
from gui.play.report import ReportDialog
from tests.conftest import FakeClock
from tests.core.runs.playing import play
from tests.gui.driver import Driver

FOLDER = Path(__file__).parent.parent / "docs" / "images"
PLAYERS = ("Ana", "Luis")


def add_family(app):
    """Add four players, three of whom have played the daily five lately."""
    family = [("Abuela", "owl", 4, ""), ("Marta", "lion", 3, "9-12")]
    family += [("Luis", "panda", 1, "13-up"), ("Ana", "fox", 0, "6-8")]
    for profile in family:
        profiles.save(app.store, profiles.Profile(*profile))
    for name, days in (("Marta", range(1, 3)), ("Luis", range(4)), ("Ana", range(1, 7))):
        for ago in reversed(days):
            game = open_daily(app.store, name, date.today() - timedelta(ago)).game
            play(game, "10111" if (ago + len(name)) % 2 else "01101")


def guess(app):
    """The first player guesses as the solver does; the second forgets the older clues."""
    game = app.game
    clues = game.boards[game.turn].clues
    heeded = clues[-2:] if game.turn and len(clues) < 6 else clues
    app.clock.advance(19)
    app.type(f"{next_guess(6, heeded, leading_zero=False)}\n")


def picas_fijas(app):
    app.start("picas-fijas", PLAYERS, digits=6)
    for _ in range(8):
        guess(app)
    app.type("408")
    app.screenshot(FOLDER / "picas-fijas.png")
    app.open("home")
    app.screenshot(FOLDER / "home.png")
    app.open("picas-fijas")
    for _ in range(3):
        app.click("Erase")
    while not app.game.over:
        guess(app)
    report = app.dialog(ReportDialog)
    app.click("Review")
    report.hide()
    app.screenshot(FOLDER / "review.png")


def millionaire(app):
    app.set(language="es")
    app.start("millionaire", PLAYERS[:1])
    for _ in range(6):
        app.click(app.board.desk.answers[app.game.round.correct])
        app.click(app.board.main)
        app.until(lambda: app.game.round.verdict)
        app.click(app.board.main)
    app.click("Público")
    app.click(app.board.desk.answers[app.game.round.correct])
    app.screenshot(FOLDER / "millionaire.png")


def word_search(app):
    app.set(language="ca", theme="dark")
    app.start("word-search", PLAYERS)
    for word in app.game.puzzle.words[::2]:
        app.clock.advance(23)
        for cell in word.ends:
            app.click(app.board.grid.viewport(), app.board.grid.frame.centre(cell).toPoint())
    app.screenshot(FOLDER / "word-search.png")


def daily(app):
    game = play(app.start("daily", PLAYERS[:1]).game, "101")
    app.settle()
    app.type(game.puzzle.answer[:2])
    app.screenshot(FOLDER / "daily.png")


def match(app):
    game = app.start("match", ("Ana", "Luis", "Marta", "Abuela"), rounds=3).game
    for outcome in "111110101100":
        game.take_turn(), play(game, outcome), app.settle()
    app.dialog(ReportDialog)
    app.screenshot(FOLDER / "match.png")


def teams(app):
    plan = Plan("teams", "Number Series", "series")
    sets = deal(app.store, plan, 8, Dice(2))
    lesson = Lesson.create(app.store, plan, sets, teams=("Owls", "Foxes", "Lions", "Pandas"))
    for outcomes in ("1101", "1001", "1110"):
        for team, right in zip(lesson.state.seats, outcomes, strict=True):
            lesson.mark_team(team, right=right == "1")
        lesson.advance(lesson.state.step), lesson.advance(lesson.state.step)
    lesson.back()
    project(app, lesson, "teams.png")


def together(app):
    app.set(language="es")
    plan = Plan("together", "Cultura general", "millionaire", level=5)
    lesson = Lesson.create(app.store, plan, deal(app.store, plan, 10, Dice(3)))
    lesson.advance(lesson.state.step)
    right = "ABCD"[lesson.puzzle(0).answer]
    for n, letter in enumerate(right * 12 + "AAAABBCDDD"):
        lesson.answer(lesson.join(f"{n:032}", f"Estudiante {n}").id, 0, letter)
    lesson.advance(lesson.state.step)
    project(app, lesson, "together.png")


def project(app, lesson, name):
    app.open("classroom")
    service_of(app.context).begin(lesson, "127.0.0.1")
    app.settle()
    app.screenshot(FOLDER / name)


def main():
    qt = QApplication(["screenshots", "-style", "Fusion"])
    FOLDER.mkdir(exist_ok=True)
    for scene in (picas_fijas, millionaire, word_search, daily, match, teams, together):
        with tempfile.TemporaryDirectory() as home:
            app = Driver(Path(home), FakeClock(), seed=4)
            app.window.resize(1180, 700)
            add_family(app)
            scene(app)
            app.quit()
    qt.quit()


if __name__ == "__main__":
    main()
