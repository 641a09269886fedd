"""Runs a measurement in a fresh process, in the real app, on a display of its own."""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

STOLEN = 0.02


@contextmanager
def private_display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1064x720x24", "-nolisten", "tcp"]
    command.append("-noreset")  # or a launch would wait while it restarts after the one before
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


def undisturbed(measure, attempts=4):
    """Return ``measure()`` and the share of time that the host took from this virtual machine.

    While that is over `STOLEN`, it is tried again, and the calmest attempt counts.
    """
    tried = []
    while len(tried) < attempts and all(stolen > STOLEN for _result, stolen in tried):
        before = _processor_ticks()
        result = measure()
        spent = [after - start for start, after in zip(before, _processor_ticks(), strict=True)]
        tried.append((result, spent[-1] / max(1, sum(spent))))
    return min(tried, key=lambda attempt: attempt[1])


def _processor_ticks():
    """Return the kernel's counts by state, of which the last is time stolen."""
    return [int(ticks) for ticks in Path("/proc/stat").read_text().split()[1:9]]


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
