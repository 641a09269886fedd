"""Makes the sample store of the current format, and a note of what it holds.

python -m tests.stores.make
"""

import json
import tempfile
from dataclasses import replace
from datetime import date
from decimal import Decimal
from io import BytesIO
from pathlib import Path

from PIL import Image
from PySide6.QtWidgets import QApplication

from core.arena.championship import Championship, Plan
from core.arena.match import Played
from core.arena.reasons import Reason
from core.classroom import Classes, Lesson, Pupil, deal
from core.classroom import Plan as LessonPlan
from core.games.millionaire.lifelines import Lifeline
from core.games.picas_fijas.solver import next_guess
from core.play.dice import Dice
from core.play.game import Setup
from core.play.session import Session
from core.questions.banks import Banks
from core.questions.model import Question
from core.reading import images
from core.runs import Match, Supply, open_daily
from core.storage import backup, profiles, schema
from core.storage.shelf import Shelf
from core.tools.income_tax.years import Years
from core.tools.units.rates import Rates
from core.words.lists import Lists
from gui import catalog
from tests.conftest import FakeClock
from tests.core.games.casino.fortune import choice_to
from tests.core.runs.playing import play
from tests.gui.driver import Driver
from tests.gui.endings import take_a_turn
from tests.stores.summary import summary

PLAYERS = ("Ana", "<b>Ñandú</b> & O'Hara")


def stock(app):
    """Add one of each thing that users load, edit or keep."""
    store = app.store
    Banks(store).create("Año 5", [Question("¿2 + 2?", ("3", "4", "5"), 1, 2, "Mates", "Cuenta.")])
    Lists(store).save("Animales", ["pingüino", "araña", "goril·la"])
    Shelf(store, "horoscope").put(
        "sentences", {"name": "frases.txt", "sentences": [f"Frase {n}." for n in range(6)]}
    )
    Rates(store).edit("CRC", Decimal("500.25"))
    Years(store).add(replace(Years(store).table(2026), year=2027))
    app.open("calculator")
    app.type("1/3+1/7\n")
    keys = {name: f"key-{name}" for name in "ABC"}
    played = Championship(
        store, Plan("connect-four", "knockout", 1000, 1, keys, {}, "127.0.0.1", 1)
    )
    played.keep_plan()
    for number in range(len(played.bracket.matches)):
        while not (match := played.bracket.matches[number]).winner:
            side = match.next_sides.index(min(match.bots))
            moves = ("1212121", "31212141")[side]
            game = Played(match.next_sides, "", moves, side, Reason("won"), (1.0, 2.0))
            played.keep_game(number, game)
            played.bracket.record(number, game)


def teach_a_class(store):
    """Add a bank with a picture, a class, and a lesson of each mode, the last one unfinished."""
    file = BytesIO()
    Image.new("RGB", (40, 30), "red").save(file, "PNG")
    picture = images.scaled(file.getvalue())
    red = Question("¿Qué color es?", ("Rojo", "Azul", "Los dos"), 0, keep_order=True)
    questions = [
        replace(red, picture=images.hash_of(picture), picture_data=picture),
        Question(r"¿Cuánto es \(2^3\)?", ("6", "8"), 1),
    ]
    bank = Banks(store).create("Con imágenes", questions)
    class_id = Classes(store).save(None, "5º A", [Pupil(None, "Ana", 2), Pupil(None, "=Ana")])
    for mode in ("teams", "together", "pace"):
        plan = LessonPlan(mode, bank.name, "millionaire", own=bank.id)
        teams = ("Búhos", "Zorros") if mode == "teams" else ()
        lesson = Lesson.create(store, plan, deal(store, plan, 2, Dice(1)), class_id, teams)
        if mode == "together":
            lesson.advance(lesson.state.step)
        for seat_id in lesson.state.seats:
            lesson.mark_team(seat_id, 0)
        for name, letter in () if teams else (("Ana", "A"), ("Invitada", "B")):
            lesson.answer(lesson.join(name * 16, name).id, 0, letter)
        if mode != "pace":
            lesson.end()


def play_as_a_family(app):
    """Give a player a face, and finish two dailies and a match with a team."""
    store = app.store
    profiles.save(store, profiles.Profile(PLAYERS[1], "unicorn", 3, "9-12"), PLAYERS[1])
    for day, outcomes in enumerate(("10110", "11111"), 4):
        play(open_daily(store, PLAYERS[1], date(2021, 1, day), app.clock).game, outcomes)
    options = {"rounds": 2, "kinds": ["scramble", "millionaire"], "team_levels": [2]}
    setup = Setup((*PLAYERS, "Búhos"), options, 1, teams=(2,))
    match = Session.start(store, Match(setup, Supply(store, setup), app.clock)).game
    for turn in range(6):
        take_a_turn(match, turn)


def finish_a_game(app):
    app.start("picas-fijas", PLAYERS)
    while not app.game.over:
        app.clock.advance(5)
        app.type(f"{next_guess(6, app.game.boards[app.game.turn].clues, leading_zero=False)}\n")
    app.dialog().reject()


def openings(game):
    """Make a few moves that score and leave a game under way, yielding where time passes."""
    match game.id:
        case "picas-fijas":
            yield game.guess("123456"), game.guess("789012"), game.mark(0, "7", "out")
            yield game.guess("345678")
        case "two-numbers":
            yield game.proceed()
            yield game.answer(game.puzzle.larger, game.puzzle.smaller), game.proceed()
        case "millionaire":
            for lifeline in Lifeline:
                yield game.use(lifeline.value), game.select(game.round.correct)
                yield game.confirm(), game.reveal(), game.proceed()
        case "scramble":
            yield game.reveal()
            yield game.guess(game.round.word), game.pass_word()
        case "word-search":
            for word in game.puzzle.words[:3]:
                yield game.find(*word.ends[0], *word.ends[1])
            yield game.hint()
        case "series":
            yield game.answer(game.series.answer), game.advance()
            yield game.skip(), game.advance()
        case "casino":
            for table, win in (("coin", True), ("cards", False), ("die", True)):
                yield game.bet(table, choice_to(game, table, win), 10)
        case "practice":
            yield game.hint(), game.give_up(), game.advance()
        case "daily" | "match":
            for turn in range(3):
                yield take_a_turn(game, turn)
        case "connect-four":
            yield game.drop(4), game.drop(4), game.drop(3)


def leave_in_progress(app, game_id):
    game = app.start(game_id, PLAYERS).game
    for _moves in openings(game):
        app.clock.advance(1.5)
    assert len(game.log) > 3, f"add an opening for {game_id}"


def main():
    target = Path(__file__).with_name(f"format-{schema.VERSION}.ingenio")
    if target.exists():
        raise SystemExit(f"{target.name} exists, and a released sample is never made again.")
    qt = QApplication([])
    # Runs come last, as their answers would change the options that the games suggest.
    games = [entry.id for entry in catalog.ENTRIES if entry.is_game]
    games += [entry.id for entry in catalog.ENTRIES if entry.is_run]
    with tempfile.TemporaryDirectory() as home:
        app = Driver(Path(home), FakeClock(), theme="dark")
        stock(app)
        finish_a_game(app)
        for game_id in games:
            leave_in_progress(app, game_id)
        play_as_a_family(app)
        app.open("home")
        teach_a_class(app.store)
        backup.back_up(app.store, target)
        held = json.dumps(summary(app, games), indent=1, ensure_ascii=False)
        target.with_suffix(".json").write_text(held + "\n", encoding="utf-8")
        app.quit()
    qt.quit()


if __name__ == "__main__":
    main()
