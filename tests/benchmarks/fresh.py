"""Runs a measurement in a fresh process, in the real app, on a display of its own."""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path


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


def in_fresh_process(measure, *arguments):
    """Return what ``measure(app, *arguments)`` returns in an app that has just been started."""
    call = json.dumps([measure.__module__, measure.__name__, *arguments])
    command = [sys.executable, "-X", "faulthandler", "-m", "tests.benchmarks.fresh", call]
    return json.loads(subprocess.check_output(command).splitlines()[-1])


def main(module, name, *arguments):
    from gui.app import create_application
    from gui.quick_import import no_collections
    from tests.gui.driver import Driver

    qt = create_application()
    measure = getattr(import_module(module), name)
    with tempfile.TemporaryDirectory() as folder:
        with no_collections():
            app = Driver(Path(folder), animations=True)
        print(json.dumps(measure(app, *arguments)))
        app.quit()
    qt.quit()


if __name__ == "__main__":
    main(*json.loads(sys.argv[1]))
