"""The Classroom page: the teacher's desk, or else the open lesson or a report in its place."""

from dataclasses import replace
from functools import cached_property
from importlib import import_module
from typing import Any, NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from core.classroom import Lesson, Plan
from core.classroom._plan import Sets
from core.i18n import Translator
from gui.catalog import Entry
from gui.classroom._service import service_of
from gui.classroom._setup import SetupView
from gui.classroom._starter import Order, Starter
from gui.classroom._team_names import ask_for_teams
from gui.context import Context
from gui.page import Page
from gui.widgets.basics import discard
from gui.widgets.controls import Segments

_ = Translator("classroom")

_FOR_A_LESSON = ("segno", "gui.puzzles._blocks", "gui.arena.podium", "gui.classroom._live")
"""Loaded one at a time while the teacher chooses, so that Start does not wait for them all."""
_SETTLED_MS = 300


class _Reading(NamedTuple):
    """The report in view: of a ``lesson``, or of a ``class`` over time."""

    of: str
    id: int


class ClassroomPage(Page):
    def __init__(self, context: Context, entry: Entry) -> None:
        super().__init__(context, entry)
        self.service = service_of(context)
        tabs = {"new": _("New lesson"), "past": _("Past lessons"), "classes": _("Classes")}
        self.tabs = Segments(_("Show"), tabs)
        self.tabs.changed.connect(self._arrange)
        self.header.addWidget(self.tabs)
        self.starter = Starter(context, self.service)
        self.setup = SetupView(context, self.starter)
        self.body.addWidget(self.starter)
        self.body.addWidget(self.setup, 1)
        self.view: QWidget = self.setup
        self.live: QWidget | None = None
        self.report: QWidget | None = None
        self._lesson: Lesson | None = None
        self._reading: _Reading | None = None
        self.service.changed.connect(self._follow_service)
        self._follow_service()
        self._to_load = iter(_FOR_A_LESSON)
        self._loader = QTimer(self, singleShot=True)
        self._loader.timeout.connect(self._load_next)
        self._loader.start(_SETTLED_MS)

    @cached_property
    def past(self) -> QWidget:
        from gui.classroom._past import PastView

        view = PastView(self.context, self.starter)
        view.report_wanted.connect(self._show_report)
        return self._add(view)

    @cached_property
    def classes(self) -> QWidget:
        from gui.classroom._classes import ClassesView

        view = ClassesView(self.context)
        view.progress_wanted.connect(self._show_progress)
        return self._add(view)

    @property
    def playing(self) -> bool:
        return self.view in (self.live, self.report)

    def activate(self) -> None:
        self.view.setFocus()

    def snapshot(self) -> Any:
        return self.tabs.value(), self.setup.choices(), self._reading

    def restore(self, snapshot: Any) -> None:
        tab, choices, reading = snapshot
        self.tabs.set_value(tab)
        self.setup.show_choices(choices)
        self._read(reading)

    def _load_next(self) -> None:
        if module := next(self._to_load, ""):
            import_module(module)
            self._loader.start(1)

    def _add(self, view: QWidget) -> QWidget:
        """A view is built when it is first needed, which keeps the page quick to open."""
        view.hide()
        self.body.addWidget(view, 1)
        return view

    def _arrange(self) -> None:
        """Show the report if one is open, or else the lesson, or else the chosen tab."""
        view = self.report or self.live or self._tab()
        if view is self.view:
            return
        self.view.hide()
        self.view = view
        self.starter.message.clear()
        self.tabs.setHidden(self.playing)
        view.show()
        self.playing_changed.emit()
        if self.isVisible() and not self.tabs.isAncestorOf(self.window().focusWidget() or self):
            self.activate()

    def _tab(self) -> QWidget:
        tab = self.tabs.value()
        return self.setup if tab == "new" else self.past if tab == "past" else self.classes

    def _follow_service(self) -> None:
        if self.service.lesson is self._lesson:
            return
        self._lesson = self.service.lesson
        if self.live:
            discard(self.live)
        self.live = self._add(self._make_live()) if self._lesson else None
        self._read(None if self._lesson else self._reading)

    def _make_live(self) -> QWidget:
        from gui.classroom._live import LiveView

        view = LiveView(self.context, self.service)
        view.left.connect(self.service.close)
        view.report_wanted.connect(self._report_on_lesson)
        view.teams_wanted.connect(self._ask_for_teams)
        return view

    def _read(self, reading: _Reading | None) -> None:
        if reading != self._reading:
            if self.report:
                discard(self.report)
            self._reading = reading
            self.report = self._add(self._make_report(reading)) if reading else None
        self._arrange()

    def _make_report(self, reading: _Reading) -> QWidget:
        from gui.classroom._report import ProgressView, ReportView

        view = (ReportView if reading.of == "lesson" else ProgressView)(self.context, reading.id)
        if isinstance(view, ReportView):
            view.again_wanted.connect(self._start_again)
        view.closed.connect(self._close_report)
        return view

    def _show_report(self, lesson_id: int) -> None:
        self._read(_Reading("lesson", lesson_id))

    def _show_progress(self, class_id: int) -> None:
        self._read(_Reading("class", class_id))

    def _close_report(self) -> None:
        self._read(None)

    def _report_on_lesson(self) -> None:
        if self._lesson:
            self._show_report(self._lesson.id)
            if not self.service.in_lesson:
                self.service.close()

    def _start_again(self, plan: Plan, sets: Sets, class_id: int | None) -> None:
        assert self._reading
        teams = getattr(self.report, "teams", ())
        order = Order(plan, class_id, teams, self.setup.host, follows=self._reading.id)
        self.starter.start(order, sets)

    def _ask_for_teams(self) -> None:
        ask_for_teams(self, self.setup.teams.value(), self._start_teams)

    def _start_teams(self, teams: list[str]) -> None:
        if lesson := self._lesson:
            plan = replace(lesson.plan, mode="teams", own_levels=False, speed=False)
            sets = {plan.level: lesson.sets[plan.level]}
            self.starter.start(Order(plan, lesson.class_id, teams, replaces=lesson), sets)
