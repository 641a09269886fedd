"""Imports PySide6 in less time than it takes by itself. Most of a launch is spent there.

Shiboken, the layer under PySide6, holds its Python helpers as source and compiles them at every
start. Ingenio needs none of them unless it calls Qt wrongly, so here they wait until then.
"""

import builtins
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

NEWEST_TRIED = (6, 12)
"""A later PySide6 is imported whole, as its helpers may be arranged differently."""

_LATE = {
    f"shibokensupport/signature/{name}.py"
    for name in (
        *("errorhandler", "layout", "mapping", "parser"),
        *("lib/enum_sig", "lib/pyi_generator", "lib/tool"),
    )
}
# ``from __feature__ import snake_case``, for which it would read the source of every import.
_UNUSED = {"shibokensupport/feature.py": "feature_import = feature_imported = lambda *a, **k: None"}

_compile = builtins.compile
_sources: dict[str, bytes] = {}


def load_on_first_use(namespace: dict[str, Any], filename: str) -> None:
    """Make the module with this namespace run its source when something is first asked of it."""

    def find(name: str) -> Any:
        if name.startswith("__"):  # the import system looks for ``__path__``
            raise AttributeError(name)
        del namespace["__getattr__"]
        exec(_compile(_sources.pop(filename), filename, "exec"), namespace)
        return getattr(sys.modules[namespace["__name__"]], name)

    namespace["__getattr__"] = find
    if filename.endswith("/mapping.py"):  # C++ takes this one straight from the namespace
        namespace["update_mapping"] = lambda: find("update_mapping")()


def _compile_less(source: Any, filename: Any, *arguments: Any, **keywords: Any) -> Any:
    ours = filename in _LATE or filename in _UNUSED
    if ours and sys.modules["shiboken6"].__version_info__[:2] <= NEWEST_TRIED:
        _sources[filename] = source
        waiting = f"import {__name__} as _late; _late.load_on_first_use(globals(), {filename!r})"
        source = _UNUSED.get(filename, waiting)
    return _compile(source, filename, *arguments, **keywords)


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
    """Import PySide6, and leave Python's own ``compile`` as it was."""
    if sys.platform == "linux":
        # Its generated qt.conf breaks in a folder with a comma, and the wheels do not need it.
        os.environ.setdefault("PYSIDE_DISABLE_INTERNAL_QT_CONF", "1")
    with no_collections():
        builtins.compile = _compile_less
        try:
            import_module("shiboken6")
        finally:
            builtins.compile = _compile
        import_module("PySide6.QtWidgets")
