"""The open lesson and its server, kept in the context so that they outlast the pages."""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer, Signal

from core.classroom import Lesson
from core.errors import UserError
from core.storage import lesson_locks
from gui.context import Context
from gui.tasks import Task, post

if TYPE_CHECKING:
    from core.classroom.serving import Server

_QUIET_MS = 100
"""The least time between two signals for what pupils do."""

_Then = Callable[[Future[Any]], object]


def service_of(context: Context) -> "Service":
    """Return the window's one service. Nothing runs until a lesson is opened."""
    if "classroom" not in context.services:
        context.services["classroom"] = Service(context)
    service: Service = context.services["classroom"]
    return service


class Service(QObject):
    """Used from the window's thread. What waits for the disk or the server runs on one other."""

    changed = Signal()
    """The lesson or the server has changed."""
    failed = Signal(str)
    """An `act` was refused or could not be stored, or the server could not listen."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.lesson: Lesson | None = None
        self.server: Server | None = None
        """None for teams, while it is being opened, and if there is a `problem`."""
        self.host = ""
        """Where the server listens, or was asked to."""
        self.problem = ""
        """Why the server could not listen."""
        self._context = context
        self._lock: lesson_locks.Lock | None = None
        self._worker = ThreadPoolExecutor(1, "lesson")
        self._jobs: deque[tuple[Future[Any], _Then]] = deque()
        self._listening: Server | None = None
        """The worker's own view of `server`, which is ahead of the window's."""
        self._opening: Future[Server] | None = None
        self._news = threading.Event()
        self._quiet = QTimer(self, singleShot=True, interval=_QUIET_MS)
        self._quiet.timeout.connect(self._tell)
        context.closing.connect(self._shut_down)

    @property
    def in_lesson(self) -> bool:
        """Whether a lesson is open and has not ended."""
        return self.lesson is not None and self.lesson.state.step.phase != "over"

    def begin(self, lesson: Lesson, host: str | None = None) -> None:
        """Open a lesson in place of any other. Raises `UserError` if another window has it."""
        if self.lesson and self.lesson.id == lesson.id:
            self._drop()
        lock = lesson_locks.Lock(self._context.store.folder, lesson.id)
        self._drop()
        self.lesson, self._lock = lesson, lock
        lesson.listeners.append(self._heard)
        if lesson.plan.mode == "teams":
            self.changed.emit()
        else:
            self.listen(host or lesson.address.host or "127.0.0.1")

    def act(
        self, job: Callable[[Lesson], object], done: Callable[..., object] | None = None
    ) -> None:
        """Run `job` after those before it. `done` is given its result, unless it has `failed`."""
        if (lesson := self.lesson) is None:
            return

        def then(future: Future[object]) -> None:
            if lesson is not self.lesson:
                return
            try:
                result = future.result()
            except UserError as error:
                self.failed.emit(str(error))
                return
            self._news.clear()
            self.changed.emit()
            if done:
                done(result)

        self._queue(lambda: job(lesson), then)

    def listen(self, host: str) -> None:
        """Move the lesson to another network, or try again. Its port and code stay."""
        if (lesson := self.lesson) is not None:
            self.server, self.host, self.problem = None, host, ""
            self.changed.emit()  # first, as loading aiohttp meanwhile would slow the window
            self._opening = self._queue(lambda: self._open_server(lesson, host), self._opened)

    def close(self) -> None:
        """Stop the server. The lesson stays in the store, to be resumed."""
        if self.lesson:
            self._drop()
            self.changed.emit()

    def _drop(self) -> None:
        if self.lesson:
            self.lesson.listeners.remove(self._heard)
            self._queue(self._stop_server, Future.result)
        if self._lock:
            self._lock.close()
        self.lesson = self.server = self._lock = self._opening = None
        self.host = self.problem = ""

    def _shut_down(self) -> None:
        """Wait for the last marks to be stored and the server to stop, while the store is open."""
        self._drop()
        self._quiet.stop()
        self._worker.shutdown()

    def _open_server(self, lesson: Lesson, host: str) -> "Server":
        from core.classroom.serving import Server  # it loads aiohttp

        self._stop_server()
        server = Server(lesson, self._heard)
        server.open(host)
        self._listening = server
        return server

    def _stop_server(self) -> None:
        server, self._listening = self._listening, None
        if server:
            server.stop()

    def _opened(self, future: "Future[Server]") -> None:
        if future is not self._opening:
            return
        try:
            self.server = future.result()
        except UserError as error:
            self.problem = str(error)
            self.failed.emit(self.problem)
        self.changed.emit()

    def _queue(self, job: Callable[[], Any], then: _Then) -> Future[Any]:
        future = self._worker.submit(job)
        self._jobs.append((future, then))
        Task(self, lambda _progress: wait([future]), self._hand_over)
        return future

    def _hand_over(self, _waited: object) -> None:
        """Tasks may end in any order, so each hands over all the results that are ready."""
        while self._jobs and self._jobs[0][0].done():
            future, then = self._jobs.popleft()
            then(future)

    def _heard(self) -> None:
        """Called on any thread."""
        if not self._news.is_set():
            self._news.set()
            post(self._tell)

    def _tell(self) -> None:
        if self.lesson is None:
            self._news.clear()
        elif self._news.is_set() and not self._quiet.isActive():
            self._news.clear()
            self._quiet.start()
            self.changed.emit()
