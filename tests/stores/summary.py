"""What a user would find in a store, read through the app."""

from core.arena.championship import Championship, stored_plans
from core.classroom import Classes, Lesson
from core.play.session import Session
from core.questions.banks import Banks
from core.runs import Daily
from core.storage import dailies, pictures, players, profiles, ratings, records
from core.tools.calculator.history import History
from core.tools.horoscope.sentences import OwnSentences
from core.tools.income_tax.years import Years
from core.tools.units.rates import Rates
from core.words.lists import Lists
from gui import catalog

_RATED = ("picas-fijas", "two-numbers", "series", "scramble", "millionaire")
_FINISHED = (
    "SELECT token, results.game FROM results JOIN finished USING (token) WHERE seat = 0 ORDER BY id"
)


def summary(app, game_ids):
    store, banks, lists = app.store, Banks(app.store), Lists(app.store)
    return {
        "players": sorted(players.names(store)),
        "results": [
            [played.player, played.game, played.score, played.time_ms, played.outcome, played.code]
            for played in records.everything(store)
        ],
        "questions": {
            bank.name: [[q.text, list(q.answers), q.correct] for q in banks.questions(bank.id)]
            for bank in banks.all()
        },
        "words": {name: lists.words(name) for name in lists.names()},
        "sentences": list(OwnSentences(store).current()[1]),
        "colones_per_dollar": str(Rates(store).per_dollar["CRC"]),
        "own_tax_years": list(filter(Years(store).is_own, Years(store).available())),
        "calculations": [entry.expression for entry in History(store).entries],
        "podiums": [Championship(store, plan).bracket.podium for plan in stored_plans(store)],
        "profiles": sorted(map(list, profiles.everyone(store))),
        "ratings": {
            name: [list(ratings.of(store, name, kind)) for kind in _RATED]
            for name in players.names(store)
        },
        "dailies": {
            name: {str(day): hits for day, hits in dailies.of(store, name).items()}
            for name in players.names(store)
        },
        "finished": [
            state(Session.reopen(store, catalog.BY_ID[game].load().model, token))
            for token, game in store.query(_FINISHED)
        ],
        "pictures": [
            [q.text, q.keep_order, q.picture, len(pictures.get(store, q.picture))]
            for bank in banks.all()
            for q in banks.questions(bank.id)
            if q.picture
        ],
        "classes": {
            each.name: [[pupil.name, pupil.level] for pupil in Classes(store).pupils(each.id)]
            for each in Classes(store).all()
        },
        "lessons": [
            taught(Lesson(store, lesson_id))
            for (lesson_id,) in store.query("SELECT id FROM lessons ORDER BY id")
        ],
        "theme": app.context.settings.get("theme", ""),
        "games": {game_id: state(in_progress(app, game_id)) for game_id in game_ids},
    }


def taught(lesson):
    return {
        "mode": lesson.plan.mode,
        "step": list(lesson.state.step),
        "puzzles": [lesson.shown(n).blocks[0].text for n in range(lesson.state.count)],
        "seats": [
            [seat.name, [[mark.answer, mark.right, mark.points] for mark in seat.marks.values()]]
            for seat in lesson.state.seats.values()
        ],
    }


def in_progress(app, game_id):
    if game_id == "daily":  # the page offers it only for a day or two
        return Session.resume(app.store, Daily, clock=app.clock, player="Ana").game
    return app.open(game_id).game


def state(game):
    return {
        "players": list(game.setup.players),
        "moves": len(game.log) - 1,
        "turn": game.turn,
        "milliseconds": game.now,
        "scores": [standing.score for standing in game.result().standings],
    }
