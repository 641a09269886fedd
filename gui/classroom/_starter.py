"""Deals, stores and opens lessons off the window's thread, and says why when it cannot."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from core import network
from core.classroom import Classes, Lesson, Plan, _rows, deal
from core.classroom._plan import Sets
from core.errors import UserError
from core.i18n import Translator
from core.play.dice import Dice
from core.progress import Progress
from gui.classroom._service import Service
from gui.context import Context
from gui.tasks import TaskBar
from gui.widgets.basics import column
from gui.widgets.dialog import confirm
from gui.widgets.message import Message

_ = Translator("classroom")


class Order(NamedTuple):
    """A lesson that is wanted, less its puzzles."""

    plan: Plan
    class_id: int | None = None
    teams: Sequence[str] = ()
    host: str | None = None
    replaces: Lesson | None = None
    """A lesson to delete once this one is open, if nobody answered in it."""
    follows: int | None = None
    """The id of a lesson whose pupils may still be at their browsers."""


class Starter(QWidget):
    def __init__(self, context: Context, service: Service) -> None:
        super().__init__()
        self._context, self._store, self._service = context, context.store, service
        self.message, self.task_bar = Message(collapse=True), TaskBar()
        self.setLayout(column(self.task_bar, self.message, gap=0))

    def deal(self, order: Order, count: int | None) -> None:
        """Deal so many puzzles, or with None all of a bank or list, and start."""
        plan, dice = order.plan, Dice(self._context.next_seed())

        def work(progress: Progress) -> Sets:
            own = Classes(self._store).levels(order.class_id, plan.kind) if plan.own_levels else {}
            return deal(self._store, plan, count, dice, own.values(), progress)

        def dealt(sets: Sets) -> None:
            if count is None or (n := len(sets[plan.level])) == count:
                self.start(order, sets)
                return
            text = _("You asked for {count}, and the different ones come to {n}.", count=count, n=n)
            start = partial(self.start, order, sets)
            confirm(self, _("There are fewer questions"), text, _("Start with {n}", n=n), start)

        if not self.task_bar.busy:
            self.message.clear()
            self.task_bar.run(work, dealt, self.refuse, _("Preparing the questions…"))

    def start(self, order: Order, sets: Sets) -> None:
        """Store a lesson of these puzzles and open it, first asking if it would not be saved."""
        if self._store.persistent:
            self._create(order, sets)
            return
        try:
            self._store.change(lambda _db: None)  # a full or locked store takes no lesson at all
        except UserError as error:
            self.refuse(error)
            return
        text = _(
            "The lesson can be played, but its results will be gone once Ingenio is closed, and it "
            "cannot be resumed. Export its report before you leave."
        )
        create = partial(self._create, order, sets)
        confirm(self, _("Nothing can be saved"), text, _("Start anyway"), create)

    def resume(self, lesson_id: int) -> None:
        """Open a stored lesson where it was left, on the network, port and code that it had."""
        if not self.task_bar.busy:
            self.task_bar.run(
                lambda _progress: Lesson(self._store, lesson_id), self._open, self.refuse
            )

    def refuse(self, error: UserError) -> None:
        self.message.say(str(error), "bad")

    def _create(self, order: Order, sets: Sets) -> None:
        def work(_progress: Progress) -> Lesson:
            store = self._store
            ids = (pupil.id or 0 for pupil in Classes(store).pupils(order.class_id))
            plan = replace(order.plan, last_pupil=max(ids, default=0))
            lesson = Lesson.create(store, plan, sets, order.class_id, order.teams)
            if plan.mode != "teams":  # now, in case the server cannot listen at first
                lesson.keep_address(_rows.Address(order.host or network.LOOPBACK))
            if order.follows:
                _rows.carry_over(store, order.follows, lesson.id, lesson.clock())
                return Lesson(store, lesson.id)
            return lesson

        def created(lesson: Lesson) -> None:
            self._open(lesson)
            old = order.replaces
            if old and not any(seat.marks for seat in old.state.seats.values()):
                with suppress(UserError):  # it then stays among the past lessons
                    _rows.delete(self._store, old.id)

        if not self.task_bar.busy:
            self.task_bar.run(work, created, self.refuse)

    def _open(self, lesson: Lesson) -> None:
        try:
            self._service.begin(lesson)
        except UserError as error:
            self.refuse(error)
