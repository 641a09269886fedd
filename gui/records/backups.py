"""The buttons that back up and restore everything."""

from datetime import date
from pathlib import Path

from PySide6.QtWidgets import QWidget

from core.errors import UserError
from core.i18n import Translator
from core.storage import backup, lesson_locks
from gui.context import Context
from gui.tasks import Task
from gui.widgets.basics import Button, column, row
from gui.widgets.dialog import confirm
from gui.widgets.files import choose_to_open, choose_to_save
from gui.widgets.message import Message

_ = Translator("records")


class Backups(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.message = Message(collapse=True)
        buttons = row(
            Button(_("Back up everything…"), self._choose_target, icon="save"),
            Button(_("Restore a backup…"), self._choose_source, icon="open"),
            None,
            gap=8,
        )
        self.setLayout(column(buttons, self.message, gap=8))

    def _choose_target(self) -> None:
        name = f"ingenio-{date.today().isoformat()}.ingenio"
        choose_to_save(self, _("Back up everything"), name, self._back_up)

    def _choose_source(self) -> None:
        choose_to_open(self, _("Restore a backup"), "*.ingenio *.sqlite3", self._confirm)

    def _back_up(self, path: Path) -> None:
        Task(
            self,
            lambda progress: backup.back_up(self._context.store, path),
            lambda warning: self._backed_up(path, warning),
            self._failed,
        )

    def _backed_up(self, path: Path, warning: str) -> None:
        saved = _("Saved as “{name}”.", name=path.name)
        self.message.say(f"{saved} {warning}".strip(), "warn" if warning else "good")

    def _confirm(self, path: Path) -> None:
        if (arena := self._context.services.get("arena")) and arena.in_championship:
            refusal = _("A championship is being played. Stop it before restoring a backup.")
            self.message.say(refusal, "bad")
            return
        if lesson_locks.any_held(self._context.store.folder):
            refusal = _("A lesson is open in Classroom. Leave it before restoring a backup.")
            self.message.say(refusal, "bad")
            return
        text = _(
            "Players, records, games in progress, classes, lessons, settings and your own "
            "questions and words will be replaced by those in “{name}”. A copy of what you have "
            "now will be kept.",
            name=path.name,
        )
        confirm(self, _("Restore a backup"), text, _("Restore"), lambda: self._restore(path))

    def _restore(self, path: Path) -> None:
        # Nobody may play on while the store is replaced under the games.
        self.window().setEnabled(False)
        task = Task(
            self,
            lambda progress: backup.restore(self._context.store, path),
            self._restored,
            self._failed,
        )
        task.ended.connect(lambda: self.window().setEnabled(True))

    def _restored(self, kept: Path | None) -> None:
        self._context.store_changed.emit()
        if kept:
            self._context.success.emit(
                _("The backup has been restored. What you had before is in “{name}”.", name=kept)
            )

    def _failed(self, error: UserError) -> None:
        self.message.say(str(error), "bad")
