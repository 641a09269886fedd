"""Finished games for tests and benchmarks, written the way the app writes them."""

import random
import sqlite3
from contextlib import closing
from datetime import date, timedelta

from core.play.game import Answered
from core.puzzles import KINDS
from core.storage import dailies, ratings, results
from core.storage.store import FILE_NAME

PAGE = 4096


def line(player, score, time_ms=1000, outcome=None, helped=False, code=None, variant="{}"):
    return results.Line(player, variant, score, time_ms, outcome, helped, code)


def finish(store, *lines, game="two-numbers", at=1_800_000_000):
    """Record one game and return its token."""
    token = f"game-{store.query('SELECT coalesce(max(id), 0) FROM results')[0][0]}"
    store.change(lambda db: results.record(db, token, game, lines, at))
    return token


def fill(store, count, names=("Ana", "Luis"), games=("two-numbers",)):
    """Record `count` games between pairs of `names`, an hour apart."""
    chance = random.Random(7)

    def write(db):
        for number in range(count):
            pair = chance.sample(names, 2)
            scores = [chance.randint(0, 5) for _ in pair]
            outcomes = [
                ("draw", "win", "loss")[(a > b) - (a < b)] for a, b in (scores, scores[::-1])
            ]
            lines = [
                line(name, score, chance.randint(20_000, 200_000), outcome, chance.random() < 0.1)
                for name, score, outcome in zip(pair, scores, outcomes, strict=True)
            ]
            at = 1_798_000_000 - 3600 * (count - number)
            results.record(db, f"filled-{number}", chance.choice(games), lines, at)

    store.change(write)


def notices(store):
    return " ".join(notice() for notice in store.notices)


def root_page(home, name):
    with closing(sqlite3.connect(home / FILE_NAME)) as db:
        sql = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        return db.execute(sql, (name,)).fetchone()[0]


def wipe(home, *pages):
    """Fill pages of a store's file with zeros."""
    with (home / FILE_NAME).open("r+b") as file:
        for page in pages:
            file.seek((page - 1) * PAGE)
            file.write(bytes(PAGE))


def answer(store, player, *answers, at=1_800_000_000):
    """Record one run of `Answered`, and return its token."""
    token = f"run-{store.query('SELECT coalesce(max(id), 0) FROM answers')[0][0]}"

    def write(db):
        for number, each in enumerate(answers):
            ratings.record(db, token, number, player, each, at)

    store.change(write)
    return token


def fill_puzzles(store, count, names):
    """Record `count` answers, an hour apart, and as many dailies, on days that end today."""
    chance, today, kinds = random.Random(8), date.today(), list(KINDS)

    def write(db):
        for number in range(count):
            name, kind = names[number % len(names)], chance.choice(kinds)
            level = ratings.of(store, name, kind).level
            right = chance.random() < 1.15 - level / 13
            each = Answered(0, kind, level, f"puzzle {number}", right, chance.random() < 0.1)
            at = 1_798_000_000 - 3600 * (count - number)
            ratings.record(db, f"answered-{number}", 0, name, each, at)
            days_ago = (count - 1 - number) // len(names)
            dailies.record(db, name, today - timedelta(days_ago), chance.randint(1, 5))

    store.change(write)
