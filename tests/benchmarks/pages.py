"""How soon each page opens and answers a click, and what it costs when left alone."""

import statistics
import time
from functools import partial

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QComboBox, QFileDialog, QLineEdit, QPlainTextEdit

from gui import tasks
from tests.benchmarks.fresh import in_fresh_process, undisturbed
from tests.gui.inspection import describe
from tests.gui.monkey import Monkey

RUNS = 3
CLICKS = 400
IDLE_SECONDS = 2
PLAYERS = ("Ana", "Luis")


def rest(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def timed(app, action):
    """Return the milliseconds until an action has been handled, saved and painted."""
    start = time.perf_counter()
    action()
    app.settle(wait=False)
    return 1000 * (time.perf_counter() - start)


def measure(app, page_id):
    if page_id == "records":
        fill_the_records(app)
    rest(0.6)  # nobody clicks sooner
    opening = timed(app, lambda: app.window.open_page(page_id))
    app.settle()
    if hasattr(app.page, "rematch"):
        app.start(page_id, PLAYERS)
    rest(1.5)
    start = time.process_time()
    rest(IDLE_SECONDS)
    idle = 100 * (time.process_time() - start) / IDLE_SECONDS
    return {"opening": opening, "idle": idle, **click_about(app)}


def fill_the_records(app):
    from tests.gui.endings import play_to_the_end

    for game_id in ("series", "casino", "two-numbers") * 3:
        app.start(game_id, PLAYERS)
        play_to_the_end(app).reject()


def click_about(app):
    """Time clicks answered in place, the work that they start, and those that open a screen."""
    page, monkey = app.page, Monkey(app, app.page.entry.id)
    clicks, works, screens = [], [], []
    while len(clicks) < CLICKS:
        while app.front is not page:
            app.front.reject()
            app.settle(wait=False)
        stage = getattr(page, "stage", None)
        if stage and stage.game.over:
            screens.append((timed(app, page.show_report), "the statistics"))
            app.front.reject()
            page.rematch()
            app.settle()
            continue
        targets = {
            widget: weight
            for widget, weight in monkey.targets().items()
            if not isinstance(widget, QLineEdit | QPlainTextEdit | QComboBox)
        }
        [widget] = monkey.chance.choices(list(targets), targets.values())
        name = describe(widget)
        took = timed(app, lambda widget=widget: monkey.touch(widget))
        if app.front is page and getattr(page, "stage", None) is stage:
            clicks.append((took, name))
        elif not isinstance(app.front, QFileDialog):  # which is the system's
            screens.append((took, name))
        if tasks.busy():
            works.append(took + timed(app, await_tasks))
    return {"clicks": sorted(clicks), "works": works, "screens": sorted(screens)}


def await_tasks():
    deadline = time.monotonic() + 1  # random digits can ask for hours of factoring
    while tasks.busy() and time.monotonic() < deadline:
        rest(0.001)


def figures(run):
    times = [took for took, _name in run["clicks"]]
    slowest = statistics.quantiles(times, n=100)[98]
    screen = max((took for took, _name in run["screens"]), default=0)
    work = statistics.median(run["works"] or [0])
    return run["opening"], statistics.median(times), slowest, work, screen, run["idle"]


def report(page_ids):
    runs, stolen = {page_id: [] for page_id in page_ids}, []
    for _ in range(RUNS):  # in rounds, so that a busy spell of the machine spoils one run of each
        for page_id in page_ids:
            run, share = undisturbed(partial(in_fresh_process, measure, page_id))
            runs[page_id].append(run)
            stolen.append(share)
    print("| Page | First opening | Median click | 99th percentile | Work | New screen | Idle |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for page_id, its in runs.items():
        *times, idle = map(statistics.median, zip(*map(figures, its), strict=True))
        cells = [f"{took:.{int(took < 20)}f}" if took else "–" for took in times]
        print(f"| {page_id} | {' | '.join(cells)} | {idle:.1f}% |")
    if len(page_ids) == 1:
        for took, name in [*its[-1]["screens"][:-4:-1], *its[-1]["clicks"][:-16:-1]]:
            print(f"{took:6.1f} ms  {name}")
    print(
        f"\nThe host took {statistics.mean(stolen):.1%} of the time, {max(stolen):.1%} at most.\n"
    )
