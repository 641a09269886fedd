"""How the app feels on a slow computer: launch, opening pages, clicks, idling and memory.

python -m tests.benchmarks.app                 everything, by the wall clock
python -m tests.benchmarks.app --only PAGE     one page's slowest clicks, in processor time

Linux only. It needs Xvfb, and runs each part in a fresh process on a display of its own.
"""

import argparse
import gc
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from tests.benchmarks import launch

CLICKS = 400
IDLE_SECONDS = 3


@contextmanager
def private_display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1064x720x24", "-nolisten", "tcp"]
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen(command, **quiet) as server, tempfile.TemporaryDirectory() as home:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed app has its bytecode
        os.environ.pop("INGENIO_HOME", None)  # and has to find its folder
        display = f":{server.stdout.readline().strip()}"
        os.environ.update(DISPLAY=display, QT_QPA_PLATFORM="xcb", XDG_DATA_HOME=home)
        try:
            yield
        finally:
            server.terminate()


@contextmanager
def running_app():
    from PySide6.QtWidgets import QApplication

    from tests.gui.driver import Driver

    qt = QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        app = Driver(Path(folder), animations=True)
        yield app
        app.quit()
    qt.quit()


def measure_page(page_id, clock, count):
    """Open a page, click about in it at random and then leave it alone."""
    from PySide6.QtCore import QEventLoop, QTimer
    from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QPlainTextEdit

    from gui import tasks
    from tests.gui.inspection import describe
    from tests.gui.monkey import Monkey

    def timed(action):
        start = clock()
        action()
        app.settle(wait=False)
        return 1000 * (clock() - start)

    def rest(seconds):
        loop = QEventLoop()
        QTimer.singleShot(round(seconds * 1000), loop.quit)
        loop.exec()

    with running_app() as app:
        rest(0.6)  # nobody clicks sooner
        opening = timed(lambda: app.window.open_page(page_id))
        app.settle()
        if not count:
            return {"opening": opening}
        page, monkey, clicks = app.page, Monkey(app, page_id), []
        is_game = hasattr(page, "rematch")
        if is_game:
            app.start(page_id, ("Ana", "Luis"))
        rest(1.5)
        start = time.process_time()
        rest(IDLE_SECONDS)
        idle = 100 * (time.process_time() - start) / IDLE_SECONDS
        while len(clicks) < count:
            app.settle(wait=False)
            deadline = time.monotonic() + 1  # random digits can ask for hours of factoring
            while tasks.busy() and time.monotonic() < deadline:
                rest(0.005)
            while app.front is not page:
                app.front.reject()
                app.settle()
            if is_game and page.game.over:
                page.rematch()
                continue
            targets = {
                widget: weight
                for widget, weight in monkey.targets().items()
                if not isinstance(widget, QLineEdit | QPlainTextEdit | QComboBox)
                and not (isinstance(widget, QAbstractButton) and page.header.indexOf(widget) >= 0)
            }
            if not targets:  # nothing to do until an animation ends
                rest(0.05)
                continue
            [widget] = monkey.chance.choices(list(targets), targets.values())
            name = describe(widget)
            took = timed(lambda widget=widget: monkey.touch(widget))
            if app.front is page:  # a dialog is a new screen, not an answer
                clicks.append((took, name))
    return {"opening": opening, "idle": idle, "clicks": sorted(clicks)}


def measure_memory():
    """Play 500 games, going round every kind, and finishing those that typing can finish."""
    from tests.gui.monkey import Monkey

    def resident():
        app.settle()
        gc.collect()
        return int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) / 1024

    with running_app() as app:
        games = [entry.id for entry in app.context.entries("games")]
        monkey, sizes = Monkey(app, 1), {}
        for page_id in games:
            app.start(page_id)
        for number in range(1, 501):
            page = app.open(games[number % len(games)])
            page.rematch()
            app.settle()
            for _ in range(6):
                monkey.act()
            while app.front is not page:
                app.front.reject()
                app.settle()
            while page.entry.id == "two-numbers" and not page.game.over:
                (page.game.give_up if page.game.clock_runs else page.game.proceed)()
            if page.game.over:
                page.show_report()
                app.settle()
                app.front.reject()
            if number in (100, 300, 500):
                sizes[number] = resident()
    return sizes


def in_fresh_process(*words):
    command = [sys.executable, "-m", "tests.benchmarks.app", "--part", *words]
    return json.loads(subprocess.check_output(command).splitlines()[-1])


def report_pages(page_ids, clock):
    print("| Page | First opening | Median click | 99th percentile | Idle processor |")
    print("|---|--:|--:|--:|--:|")
    for page_id in page_ids:
        figures = in_fresh_process(page_id, clock, str(CLICKS))
        openings = [in_fresh_process(page_id, clock, "0")["opening"] for _ in range(4)]
        figures["opening"] = statistics.median([figures["opening"], *openings])
        times = [took for took, _name in figures["clicks"]]
        print(
            f"| {page_id} | {figures['opening']:.0f} ms | {statistics.median(times):.1f} ms "
            f"| {statistics.quantiles(times, n=100)[98]:.1f} ms | {figures['idle']:.1f}% |",
            flush=True,
        )
        if len(page_ids) == 1:
            for took, name in figures["clicks"][:-16:-1]:
                print(f"{took:6.1f} ms  {name}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", help="a page's id, launch or memory")
    parser.add_argument("--part", nargs="+", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.part == ["memory"]:
        print(json.dumps(measure_memory()))
    elif args.part:
        print(
            json.dumps(measure_page(args.part[0], getattr(time, args.part[1]), int(args.part[2])))
        )
    else:
        with private_display():
            report(args.only)


def report(only):
    from gui import catalog

    if only in (None, "launch"):
        launch.report()
    if only in catalog.BY_ID:
        report_pages([only], "thread_time")
    if only is None:
        skipped = ("home", "arena", "records", "settings")  # their clicks build whole screens
        report_pages([page for page in catalog.BY_ID if page not in skipped], "perf_counter")
    if only in (None, "memory"):
        sizes = in_fresh_process("memory")
        print(f"\n| After games | {' | '.join(sizes)} |\n|---|--:|--:|--:|")
        print(f"| Resident memory | {' | '.join(f'{mib:.1f} MiB' for mib in sizes.values())} |")


if __name__ == "__main__":
    main()
