"""How soon the window answers while background work runs, and what that costs the work."""

import statistics
import time
from decimal import Decimal
from functools import partial

from core.progress import Progress
from gui import tasks
from tests.benchmarks.fresh import in_fresh_process
from tests.benchmarks.pages import PLAYERS, rest, timed

RUNS = 3


def questions():
    from core.questions import export
    from core.questions.importer import read_data
    from tests.benchmarks.questions import COUNT, bank

    return partial(read_data, export.to_csv(bank(COUNT)))


def values():
    from core.tools.statistics.summary import summarise

    return partial(summarise, [Decimal(n * 7919 % 1_000_003) for n in range(1_000_000)])


def word_search():
    from core.games.word_search.generator import generate
    from core.games.word_search.vocabulary import dictionary
    from core.play.dice import Dice

    words = dictionary("en")
    return lambda progress: generate(words, 100, 100, Dice(1), progress=progress)


WORKS = {
    "Reading 50,000 questions": questions,
    "Summarising a million values": values,
    "Filling a 100×100 word search": word_search,
}


def measure(app, name):
    """Return the repaints' times with and without the work, and its slowdown as a task."""
    work = WORKS[name]()
    app.start("picas-fijas", PLAYERS)
    rest(1.5)

    def repaint():
        rest(0.03)
        return timed(app, app.window.update)

    idle = [repaint() for _ in range(15)]
    tasks.Task(app.window, work, id)
    during = []
    while tasks.busy():
        during.append(repaint())

    alone = timed(app, lambda: work(Progress()))
    start = time.perf_counter()
    tasks.Task(app.window, work, id)
    while tasks.busy():
        rest(0.01)
    as_task = 1000 * (time.perf_counter() - start)
    return statistics.median(idle), statistics.median(during), max(during), as_task / alone


def report():
    print("| Work | Repaint when idle | During the work | Slowest | The work as a task |")
    print("|---|--:|--:|--:|--:|")
    for name in WORKS:
        runs = [in_fresh_process(measure, name) for _ in range(RUNS)]
        *times, slowdown = map(statistics.median, zip(*runs, strict=True))
        print(f"| {name} | {' | '.join(f'{took:.0f} ms' for took in times)} | {slowdown:.2f}× |")
    print()
