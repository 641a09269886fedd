"""The list of past lessons, to open the report of one, resume it or delete it."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from core.classroom import Classes, _rows
from core.errors import UserError
from core.i18n import Translator
from core.storage import lesson_locks
from gui.classroom import _wording
from gui.classroom._modes import MODES
from gui.classroom._starter import Starter
from gui.context import Context
from gui.widgets._zoom import Zoom
from gui.widgets.basics import Button, Card, Label, column, holder, row
from gui.widgets.dialog import confirm
from gui.widgets.table import Cell, Table

_ = Translator("classroom")


class PastView(QWidget):
    report_wanted = Signal(int)

    def __init__(self, context: Context, starter: Starter) -> None:
        super().__init__()
        self._store, self._starter = context.store, starter
        self._headings: list[_rows.Heading] = []
        headers = _("Date"), _("Lesson"), _("Class"), _("Mode"), _("State")
        self.table = Table(_("Past lessons"), headers, wide=(1,))
        self.table.doubleClicked.connect(self._open_report)
        self.table.selectionModel().currentRowChanged.connect(self._follow_choice)
        self._resume = Button(_("Resume"), self._resume_chosen, icon="play", big=True)
        buttons = row(
            Button(_("Delete…"), self._ask_to_delete, "danger", icon="delete"),
            None,
            self._resume,
            Button(_("See the report"), self._open_report, "primary", icon="chart", big=True),
            gap=8,
        )
        self._list = holder(column((self.table, 1), buttons, gap=8))
        nothing = _("Each lesson is kept here, with its report, until you delete it.")
        self._empty = Card(Label(nothing, "large", tone="muted", wrap=True, centre=True))
        self.setLayout(column((self._list, 1), (self._empty, 1)))
        self._zoom = Zoom(self)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    @property
    def _chosen(self) -> _rows.Heading:
        return self._headings[max(0, self.table.currentIndex().row())]

    def _refresh(self) -> None:
        place = max(0, self.table.currentIndex().row())
        latest = self._headings[0].id if self._headings else 0
        self._headings = _rows.headings(self._store)
        classes = {each.id: each.name for each in Classes(self._store).all()}
        self.table.set_rows(
            [
                (
                    _wording.when(heading),
                    heading.plan.title,
                    classes.get(heading.class_id or 0, ""),
                    MODES[heading.plan.mode].title(),
                    _("Finished") if heading.over else Cell(_("Not finished"), "warn"),
                )
                for heading in self._headings
            ]
        )
        self._list.setVisible(bool(self._headings))
        self._empty.setHidden(bool(self._headings))
        if self._headings:
            has_newer = self._headings[0].id > latest
            self.table.selectRow(0 if has_newer else min(place, len(self._headings) - 1))
            self._follow_choice()

    def _follow_choice(self) -> None:
        self._resume.setEnabled(bool(self._headings) and not self._chosen.over)

    def _open_report(self) -> None:
        self.report_wanted.emit(self._chosen.id)

    def _resume_chosen(self) -> None:
        self._starter.resume(self._chosen.id)

    def _ask_to_delete(self) -> None:
        text = _wording.describe(self._chosen) + "\n" + _("Its results go with it, for good.")
        delete = partial(self._delete, self._chosen.id)
        confirm(self, _("Delete this lesson?"), text, _("Delete"), delete)

    def _delete(self, lesson_id: int) -> None:
        try:
            lesson_locks.check_free(self._store.folder, lesson_id)
            _rows.delete(self._store, lesson_id)
        except UserError as error:
            self._starter.refuse(error)
        self._refresh()
