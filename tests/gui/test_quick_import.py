"""What starting the app does to the process, tried in fresh ones: pytest-qt has imported Qt."""

import subprocess
import sys

STATE = """
import argparse, builtins, gc, sys
def state():
    return (
        dict(vars(builtins)), dict(vars(argparse)), sys.getswitchinterval(),
        sys.getrecursionlimit(), gc.isenabled(), gc.get_threshold(), gc.get_freeze_count(),
    )
"""


def printed(script):
    return subprocess.check_output([sys.executable, "-c", script], text=True).split()


def test_importing_every_module_leaves_python_as_it_was():
    script = f"""{STATE}
import importlib, pkgutil, PySide6.QtWidgets
before = state()
for package in map(importlib.import_module, ("core", "gui")):
    for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
print(state() == before, "gui.tasks" in sys.modules, hasattr(sys.modules["flint"], "fmpz_poly"))
"""
    assert printed(script) == ["True"] * 3


def test_qt_comes_after_the_store_and_the_collector_is_on_again():
    script = """
import gc, sys
from gui import app
print("PySide6" in sys.modules)
qt = app.create_application()
order = list(sys.modules).index
with app.open_window(app.Arguments()):
    print(order("core.storage.store") < order("shiboken6"), gc.isenabled())
"""
    assert printed(script) == ["False", "True", "True"]
