"""The Records page with large stores, beside the same page with a small one.

python -m tests.benchmarks.records
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core.storage.store import Store
from tests.gui.driver import Driver

STORES = {
    "4 players, 100 results": (4, 100),
    "300 players, 50,000": (300, 50_000),
    "4 players, 50,000": (4, 50_000),
}
"""Each has as many answers and dailies as results, but no more than ten years of dailies each."""
GAMES = ("two-numbers", "picas-fijas", "series", "scramble", "word-search")
PROCESSES = 5


def fill_store(folder, players, count):
    # Imported here, as it loads modules that a first opening would have to pay for.
    from tests.core.storage.filling import fill, fill_puzzles

    names = [f"Player {number}" for number in range(players)]
    with Store(folder) as store:
        fill(store, count // 2, names, GAMES)
        fill_puzzles(store, count, names)
        store.query("DELETE FROM dailies WHERE day < date('now', '-10 years')")


def measure(folder):
    """Return each action's time on the clock and on the processor, in a process just started."""
    qt, app, times = QApplication([]), Driver(folder), {}

    def timed(name, action):
        start, used = time.perf_counter(), time.process_time()
        action()
        app.settle()
        times[name] = (1000 * (time.perf_counter() - start), 1000 * (time.process_time() - used))

    QTest.qWait(1500)  # the window warms up, as it would while the user looks at Home
    timed("First opening", lambda: app.open("records"))
    app.open("home")
    timed("Open again", lambda: app.open("records"))
    for name in ("Family", "All games", "Badges", "Levels", "Progress", "Head to head"):
        timed(name, lambda name=name: app.click(name))
    app.click("Progress")
    timed("Scroll to the oldest game", app.page.progress.history.scrollToBottom)
    app.quit()
    qt.quit()
    return times


def medians(players, count):
    with tempfile.TemporaryDirectory() as folder:
        fill_store(Path(folder), players, count)
        command = [sys.executable, "-m", "tests.benchmarks.records", folder]
        runs = [json.loads(subprocess.check_output(command)) for _ in range(PROCESSES)]
    return {
        action: [statistics.median(run[action][clock] for run in runs) for clock in (0, 1)]
        for action in runs[0]
    }


def main():
    small, *large = [medians(*store) for store in STORES.values()]
    for clock, title in enumerate(("Click to repaint", "Processor time")):
        print(f"| {title} | {' | '.join(STORES)} |\n|---|---|---|---|")
        for action, both in small.items():
            base, others = both[clock], [times[action][clock] for times in large]
            cells = [f"{each:.0f} ms ({each / base:.1f}×)" for each in others]
            print(f"| {action} | {base:.0f} ms | {' | '.join(cells)} |")
        print()


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1])))) if sys.argv[1:] else main()
