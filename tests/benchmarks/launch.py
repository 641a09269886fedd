"""From starting the process to a painted window: Ingenio beside a bare PySide6 window."""

import ctypes
import statistics
import subprocess
import sys
import time
from pathlib import Path

BUILT = Path(__file__).parents[2] / "dist" / "Ingenio" / "ingenio"
SUBSTRUCTURE_EVENTS, MAPPED = 1 << 19, 19  # Xlib's SubstructureNotifyMask and MapNotify

# Reports once the first paint has been handled, with the resident memory in KiB.
PROBE = """
from PySide6.QtCore import QEvent, QObject, QTimer
def report():
    print(open("/proc/self/status").read().split("VmRSS:")[1].split()[0], flush=True)
    qt.exit()
class Probe(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, report)
        return False
def run(window):
    probe = Probe()
    window.installEventFilter(probe)
    qt.exec()
"""
BARE = f"""
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow
{PROBE}
qt = QApplication([])
window = QMainWindow()
window.setCentralWidget(QLabel("Hello"))
window.resize(1024, 640)
window.show()
run(window)
"""
INGENIO = f"""
from gui import app
args = app.read_arguments([])
qt = app.create_application()
{PROBE}
with app.open_window(args) as window:
    run(window)
"""


def once(script):
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as process:
        kibibytes = int(process.stdout.readline())
        return 1000 * (time.perf_counter() - start), kibibytes / 1024


def until_mapped(command):
    """Return the milliseconds until a program's window is mapped, as the X server tells it."""
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = x11.XDefaultRootWindow.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    root = ctypes.c_void_p(x11.XDefaultRootWindow(display))
    x11.XSelectInput(display, root, ctypes.c_long(SUBSTRUCTURE_EVENTS))
    x11.XSync(display, 0)
    event, start = (ctypes.c_int * 48)(), time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while event[0] != MAPPED:
            x11.XNextEvent(display, event)
        took = 1000 * (time.perf_counter() - start)
        process.kill()
    x11.XCloseDisplay(display)
    return took


def print_row(name, unit, pairs):
    bare, ours = map(statistics.median, zip(*pairs, strict=True))
    # Within each pair, as the machine's speed drifts from one second to the next.
    ratio = statistics.median(second / first for first, second in pairs)
    print(f"| {name} | {bare:.0f} {unit} | {ours:.0f} {unit} | {ratio:.2f} |")


def report(runs=41):
    pairs = [(once(BARE), once(INGENIO)) for _ in range(runs + 1)][1:]  # the first warms caches
    print("| Launch | Bare PySide6 window | Ingenio | Ratio |\n|---|--:|--:|--:|")
    print_row("To the first paint", "ms", [(bare[0], ours[0]) for bare, ours in pairs])
    print_row("Resident memory", "MiB", [(bare[1], ours[1]) for bare, ours in pairs])
    if BUILT.exists():
        bare = [sys.executable, "-c", BARE]
        pairs = [(until_mapped(bare), until_mapped([BUILT])) for _ in range(runs + 1)][1:]
        print_row("The double-click app, to a mapped window", "ms", pairs)
    print()
