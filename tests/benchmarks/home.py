"""Opening the home page with 300 players and 50,000 results, beside the same page with none.

python -m tests.benchmarks.home
"""

import statistics
from datetime import date, timedelta

from core.storage import dailies
from tests.benchmarks.fresh import in_fresh_process, private_display
from tests.benchmarks.pages import timed
from tests.core.storage.filling import fill

STORES = {"No players": (0, 0), "300 players, 50,000 results": (300, 50_000)}
DAYS = 100
"""Of the daily five, which every player has finished without a gap."""


def measure(app, players, results):
    names = [f"Player {number}" for number in range(players)]

    def play_every_day(db):
        for number, name in enumerate(names):
            for ago in range(DAYS):
                dailies.record(db, name, date.today() - timedelta(ago), (number + ago) % 6)

    fill(app.store, results // 2, names)  # a game of two leaves two results
    app.store.change(play_every_day)
    app.open("settings")
    app.set(theme="dark")  # which drops the pages that were built
    times = []
    for _ in range(10):
        times.append(timed(app, lambda: app.window.open_page("home")))
        app.open("settings")
    return times[0], statistics.median(times[1:])


def main():
    print("| Home | First opening | Coming back |\n|---|--:|--:|")
    with private_display():
        for name, store in STORES.items():
            runs = [in_fresh_process(measure, *store) for _ in range(3)]
            first, again = map(statistics.median, zip(*runs, strict=True))
            print(f"| {name} | {first:.0f} ms | {again:.0f} ms |")


if __name__ == "__main__":
    from tests.benchmarks import home  # by its name, which the fresh process imports

    home.main()
