"""Resident memory over 500 games, going round every kind and playing each to its statistics."""

import gc
from pathlib import Path

from gui import catalog
from tests.benchmarks.fresh import in_fresh_process
from tests.gui.endings import play_to_the_end

MARKS = (100, 200, 300, 400, 500)


def resident():
    gc.collect()
    return int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


def measure(app):
    games = [entry.id for entry in catalog.ENTRIES if entry.is_game]
    sizes = []
    for number in range(1, MARKS[-1] + 1):
        page_id = games[number % len(games)]
        if number <= len(games):
            app.start(page_id, ("Ana", "Luis"))
        else:
            app.open(page_id).rematch()
            app.settle()
        play_to_the_end(app).reject()
        app.settle()
        if number in MARKS:
            sizes.append(resident())
    return sizes


def report():
    sizes = in_fresh_process(measure)
    print(f"| After games | {' | '.join(map(str, MARKS))} |\n|---|{'--:|' * len(MARKS)}")
    print(f"| Resident memory, MiB | {' | '.join(f'{mib:.1f}' for mib in sizes)} |")
