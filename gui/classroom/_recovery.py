"""Opens again, at launch, the lesson that a killed window left."""

import time
from collections.abc import Mapping
from contextlib import suppress

from core.classroom import Lesson
from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.storage import lesson_locks
from gui.classroom._service import service_of
from gui.context import Context
from gui.tasks import Task

_ = Translator("classroom")

_RECENT_SECONDS = 4 * 3600
"""After that the class has gone, and the computer may be on another network."""


def recover(context: Context, opened: Mapping[int, float]) -> None:
    """Resume the latest recent lesson that is free. `opened` is `lesson_locks.found`."""
    store, service = context.store, service_of(context)

    def load(_progress: Progress) -> list[Lesson]:
        lessons = []
        for lesson_id in sorted(opened, key=opened.__getitem__, reverse=True):
            try:
                lessons.append(Lesson(store, lesson_id))
            except UserError:  # deleted or damaged, so its lock file can go
                with suppress(UserError):
                    lesson_locks.check_free(store.folder, lesson_id)
        return lessons

    def resume(lesson: Lesson) -> None:
        idle = time.time() - max(opened[lesson.id], lesson.state.asked_at)
        if idle > _RECENT_SECONDS:
            lesson_locks.check_free(store.folder, lesson.id)
            if lesson.state.step.phase != "over":
                text = _.later(
                    "The lesson “{title}” was cut short. You can resume it in Classroom."
                )
                context.notice.emit(text(title=lesson.plan.title))
        elif not service.lesson:
            service.begin(lesson)
            context.open_requested.emit("classroom")

    def loaded(lessons: list[Lesson]) -> None:
        for lesson in lessons:
            with suppress(UserError):  # another window has it
                resume(lesson)

    Task(service, load, loaded)
