"""From starting the process to a painted window: Ingenio beside a bare PySide6 window."""

import statistics
import subprocess
import sys
import time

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
{PROBE}
args = app.read_arguments([])
qt = app.create_application()
with app.open_window(args) as window:
    run(window)
"""


def once(script):
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as process:
        kibibytes = int(process.stdout.readline())
        return 1000 * (time.perf_counter() - start), kibibytes / 1024


def report(runs=41):
    pairs = [(once(BARE), once(INGENIO)) for _ in range(runs + 1)][1:]  # the first warms caches
    print("| Launch | Bare PySide6 window | Ingenio | Ratio |\n|---|--:|--:|--:|")
    for index, (name, unit) in enumerate(
        [("To the first paint", "ms"), ("Resident memory", "MiB")]
    ):
        bare, ours = (statistics.median(pair[side][index] for pair in pairs) for side in (0, 1))
        # Within each pair, as the machine's speed drifts from one second to the next.
        ratio = statistics.median(second[index] / first[index] for first, second in pairs)
        print(f"| {name} | {bare:.0f} {unit} | {ours:.0f} {unit} | {ratio:.2f} |")
    print()
