"""Shortens the launch: the order of imports, and no pauses to collect garbage meanwhile."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

_BEFORE_QT = (
    *("platformdirs", "core.storage.settings", "core.storage.dailies", "core.storage.profiles"),
    *("core.play.dice", "core.play.stopwatch", "core.pictures", "gui.sound"),
)

NEWEST_TRIED = (6, 12)
"""Public since release 1. Nothing depends on it."""


def load_on_first_use(namespace: dict[str, Any], filename: str) -> None:
    """Do nothing, as PySide6's modules are always loaded whole. Public since release 1."""


@contextmanager
def no_collections() -> Iterator[None]:
    """Hold the garbage collector back while making objects that last as long as the app."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()  # or the next collection would go through them all
        if was_enabled:
            gc.enable()


def import_qt() -> None:
    """Import PySide6's widgets, after what the window needs that has no Qt in it.

    Once loaded, PySide6 reads the source of every module that is imported, to see if it uses Qt.
    """
    with no_collections():
        for module in (*_BEFORE_QT, "PySide6.QtWidgets"):
            import_module(module)
