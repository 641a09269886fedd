"""How the app feels on a slow computer: launch, opening pages, clicks, idling and memory.

python -m tests.benchmarks.app                 everything
python -m tests.benchmarks.app --only PAGE     one page, with its slowest clicks
python -m tests.benchmarks.app --only launch   or another section: pages, busy, memory

Linux only; it needs Xvfb.
"""

import argparse

from gui import catalog
from tests.benchmarks import busy, launch, memory, pages
from tests.benchmarks.fresh import private_display

# Every click on these three leads to a new screen, so there is no answer in place to time.
PAGES = [page for page in catalog.BY_ID if page not in ("home", "settings", "arena")]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["launch", "pages", "busy", "memory", *PAGES])
    only = parser.parse_args().only
    with private_display():
        if only in (None, "launch"):
            launch.report()
        if only in (None, "pages", *PAGES):
            pages.report([only] if only in PAGES else PAGES)
        if only in (None, "busy"):
            busy.report()
        if only in (None, "memory"):
            memory.report()


if __name__ == "__main__":
    main()
