"""The one way to run work off the window's thread, with progress and cancel."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from core.errors import UserError
from core.i18n import Translator
from core.progress import Cancelled, Progress
from gui.widgets.basics import Button, Elided, row

_ = Translator("app")

T = TypeVar("T")
Work = Callable[[Progress], T]
Failed = Callable[[UserError], object]

_TURN_SECONDS = 0.008
"""How long a task works before it lets the window catch up."""
_LONGEST_WAIT_SECONDS = 0.1

_running: dict[threading.Thread, Progress] = {}


class _Courier(QObject):
    """Carries calls from any thread to the window's."""

    posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def _call(self, action: Callable[[], object]) -> None:
        action()


_courier = _Courier()


def post(action: Callable[[], object]) -> None:
    """Call `action` soon, on the window's thread."""
    _courier.posted.emit(action)


def _once_painted(action: Callable[[], object], turns: int = 4) -> None:
    """Let the window show its answer to a click before it has to share the interpreter.

    A change of size climbs one layout at each turn of the event loop, and is painted at each.
    """
    QTimer.singleShot(0, _courier, partial(_once_painted, action, turns - 1) if turns else action)


class _YieldingProgress(Progress):
    """Pauses the work at its checks until the window has handled its pending events.

    Many calls into Qt release the GIL, and the window waits 5 ms each time to get it back from a
    busy thread. Without the pauses, one repaint would take several times as long.
    """

    def __init__(self, listener: Callable[[float], None]) -> None:
        super().__init__(listener)
        self._caught_up = threading.Event()
        self._caught_up.set()
        self._next_pause = 0.0

    def check(self) -> None:
        # A window that has not answered the last pause may be waiting for a lock that the work
        # holds, so there is no second pause until it has.
        if time.perf_counter() >= self._next_pause and self._caught_up.is_set():
            self._caught_up.clear()
            post(self._caught_up.set)
            self._caught_up.wait(_LONGEST_WAIT_SECONDS)
            self._next_pause = time.perf_counter() + _TURN_SECONDS
        super().check()


class Task(QObject):
    """Runs `work`, which must not touch widgets, and gives its result to `done`.

    A `UserError` goes to `failed`; any other error, or one with no `failed`, is logged and shown.
    Nothing is called after `cancel`, or after `owner` has been deleted, which cancels too.
    """

    ended = Signal()
    """Emitted just before the result or error is handed over."""

    def __init__(
        self,
        owner: QObject,
        work: Work[T],
        done: Callable[[T], object],
        failed: Failed | None = None,
        advanced: Callable[[float], object] | None = None,
    ) -> None:
        super().__init__(owner)
        self._done: Callable[[Any], object] = done
        self._failed, self._advanced = failed, advanced
        progress = _YieldingProgress(lambda share: post(partial(self._advance, share)))
        self._progress = progress
        self.destroyed.connect(lambda: progress.cancel())
        thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        _running[thread] = progress
        _once_painted(thread.start)

    def cancel(self) -> None:
        """Stop the work and drop its result. Harmless once it has ended."""
        if not self._progress.cancelled:
            self._progress.cancel()
            self.deleteLater()

    def _run(self, work: Work[Any]) -> None:
        result, error = None, None
        try:
            with suppress(Cancelled):
                result = work(self._progress)
        except Exception as raised:
            error = raised
        post(partial(self._finish, threading.current_thread(), result, error))

    def _advance(self, share: float) -> None:
        if self._advanced and not self._progress.cancelled:
            self._advanced(share)

    def _finish(self, thread: threading.Thread, result: object, error: Exception | None) -> None:
        del _running[thread]
        if self._progress.cancelled:
            return
        self.cancel()
        self.ended.emit()
        if error is None:
            self._done(result)
        elif self._failed and isinstance(error, UserError):
            self._failed(error)
        else:
            raise error


def busy() -> bool:
    """Return whether any task has yet to hand its result over."""
    return bool(_running)


def stop_all() -> None:
    """Cancel every task and give each a moment to clean up, before the app ends."""
    for progress in _running.values():
        progress.cancel()
    for thread in list(_running):
        if thread.is_alive():
            thread.join(2)


class TaskBar(QWidget):
    """Runs one task at a time, and shows its progress and a Cancel button if it takes a while."""

    cancelled = Signal()
    """The user pressed Cancel."""

    def __init__(self) -> None:
        super().__init__()
        self._task: Task | None = None
        self._label = Elided(tone="muted")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(_("Progress"))
        self.cancel_button = Button(_("Cancel"), self._cancel_clicked)
        self.setLayout(row(self._label, (self._bar, 1), self.cancel_button))
        self._delay = QTimer(self, singleShot=True, interval=200)
        self._delay.timeout.connect(self.show)
        self.hide()

    @property
    def busy(self) -> bool:
        return self._task is not None

    def run(
        self,
        work: Work[T],
        done: Callable[[T], object],
        failed: Failed | None = None,
        text: str = "",
    ) -> None:
        """Start `work` as a `Task`, cancelling the one before."""
        self.cancel()
        self._label.setText(text or _("Working…"))
        self._bar.setRange(0, 0)
        self._task = Task(self, work, done, failed, self._advance)
        self._task.ended.connect(self.cancel)
        self._delay.start()

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None
        self._delay.stop()
        self.hide()

    def _cancel_clicked(self) -> None:
        self.cancel()
        self.cancelled.emit()

    def _advance(self, share: float) -> None:
        self._bar.setRange(0, 100)
        self._bar.setValue(round(share * 100))
