"""What every command prints in the same way."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from core.progress import Progress

if TYPE_CHECKING:
    from core.storage.store import Store


def print_json(value: object) -> None:
    """Print the one JSON value of a ``--json`` run."""
    print(json.dumps(value, ensure_ascii=False))


@contextmanager
def progress_bar(title: str) -> Iterator[Progress]:
    """Draw a bar on standard error while long work runs, if that is a terminal."""
    if not sys.stderr.isatty():
        yield Progress()
        return
    import rich.console
    import rich.progress

    console = rich.console.Console(stderr=True)
    with rich.progress.Progress(console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(title, total=1)
        yield Progress(lambda done: bar.update(task, completed=done))


def open_store() -> "Store":
    """Open the user's store, with its notices going to standard error."""
    import logging

    from core.storage.store import Store

    logging.getLogger("core").addHandler(logging.NullHandler())  # the notices say it in words
    store = Store()
    store.on_notice = lambda notice: print(notice(), file=sys.stderr)
    for notice in store.notices:
        store.on_notice(notice)
    return store
