"""The classes and their pupils: making, renaming, editing and deleting them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from core.classroom import Class, Classes, Pupil, _rows
from core.classroom._classes import LONGEST_NAME
from core.errors import UserError
from core.i18n import Translator
from core.puzzles import LEVELS
from core.storage import lesson_locks
from gui.classroom import _wording
from gui.classroom._list_dialog import ListDialog
from gui.context import Context
from gui.widgets._zoom import Zoom
from gui.widgets.basics import Button, Card, Label, column, holder, row
from gui.widgets.controls import Dropdown
from gui.widgets.dialog import Dialog, confirm
from gui.widgets.message import Message
from gui.widgets.table import Table

_ = Translator("classroom")

_AUTOMATIC = _.later("From their answers")


class ClassesView(QWidget):
    progress_wanted = Signal(int)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._store, self._classes = context.store, Classes(context.store)
        self._all: dict[int, Class] = {}
        self._pupils: list[Pupil] = []
        self.choice = Dropdown(_("Class"), {})
        self.choice.changed.connect(self._refresh)
        headers = "#", _("Name"), _("Level")
        self.table = Table(_("Pupils"), headers, right=(0,), wide=(1,))
        self.table.activated.connect(self._edit_pupil)
        self.message = Message(collapse=True)
        self._lay_out()
        self._zoom = Zoom(self)

    def showEvent(self, event: QShowEvent) -> None:
        self.message.clear()
        self._refresh()

    def _lay_out(self) -> None:
        head = row(
            (self.choice, 1),
            Button(_("Rename the class…"), self._rename, icon="edit", icon_only=True),
            Button(
                _("Delete the class…"), self._ask_to_delete, "danger", icon="delete", icon_only=True
            ),
            Button(_("New class…"), self._new, icon="plus"),
            gap=6,
        )
        self._for_pupil = (
            Button(_("Name and level…"), self._edit_pupil, icon="edit"),
            Button(_("Remove…"), self._ask_to_remove, "danger", icon="cross"),
        )
        # None is the main action, as Enter on the list edits a pupil and would press it too.
        side = column(
            Button(_("Add pupils…"), self._add_pupils, icon="people"),
            *self._for_pupil,
            None,
            Button(_("Progress"), self._show_progress, icon="chart", big=True),
            gap=6,
        )
        self._list = holder(column(head, (row((self.table, 1), side, gap=8), 1), gap=8))
        why = _(
            "With a class list, pupils pick their name, each can have their own level, and you "
            "can follow them over time. They never appear among the players."
        )
        first = Button(_("New class…"), self._new, "primary", icon="plus", big=True)
        about = Label(why, "large", tone="muted", wrap=True, centre=True)
        self._empty = Card(None, about, row(None, first, None), None, margin=48)
        self.setLayout(column(self.message, (self._list, 1), (self._empty, 1), gap=8))

    @property
    def _class(self) -> Class:
        return self._all[self.choice.value()]

    @property
    def _pupil(self) -> Pupil:
        return self._pupils[max(0, self.table.currentIndex().row())]

    def _refresh(self, class_id: int | None = None) -> None:
        self._all = {each.id: each for each in self._classes.all()}
        self.choice.set_choices({key: _wording.sized(each) for key, each in self._all.items()})
        self.choice.set_value(class_id)
        place = max(0, self.table.currentIndex().row())
        self._pupils = self._classes.pupils(self.choice.value())
        self.table.set_rows(
            [(str(n), each.name, _level(each.level)) for n, each in enumerate(self._pupils, 1)]
        )
        self.table.selectRow(min(place, len(self._pupils) - 1))
        for button in self._for_pupil:
            button.setEnabled(bool(self._pupils))
        self._list.setVisible(bool(self._all))
        self._empty.setHidden(bool(self._all))

    def _show_progress(self) -> None:
        self.progress_wanted.emit(self._class.id)

    def _new(self) -> None:
        self._open_list(None)

    def _add_pupils(self) -> None:
        self._open_list(self._class)

    def _open_list(self, group: Class | None) -> None:
        dialog = ListDialog(self, self._classes, group)
        dialog.saved.connect(self._refresh)
        dialog.open()

    def _rename(self) -> None:
        class_id = self._class.id

        def save(name: str) -> None:
            self._classes.save(class_id, name, self._classes.pupils(class_id))

        _NameDialog(self, _("Name of the class"), self._class.name, save, self._refresh).open()

    def _edit_pupil(self) -> None:
        group, pupil = self._class, self._pupil
        level = Dropdown(_("Level"), {n: _level(n) for n in (None, *LEVELS)})
        level.set_value(pupil.level)

        def save(name: str) -> None:
            self._replace(group, pupil, Pupil(pupil.id, name, level.value()))

        dialog = _NameDialog(self, _("Name and level"), pupil.name, save, self._refresh)
        about = _("It counts in lessons where each pupil is at their own level.")
        dialog.add_field(level, Label(about, "small", tone="muted", wrap=True))
        dialog.open()

    def _replace(self, group: Class, old: Pupil, *new: Pupil) -> None:
        """The list is read again, as another window may have changed the rest of it."""
        now = self._classes.pupils(group.id)
        pupils = [each for pupil in now for each in (new if pupil.id == old.id else [pupil])]
        self._classes.save(group.id, group.name, pupils)

    def _ask_to_remove(self) -> None:
        remove = partial(self._try, self._class, partial(self._replace, self._class, self._pupil))
        title = _("Remove {name}?", name=self._pupil.name)
        confirm(
            self, title, _("Their results in every lesson go too, for good."), _("Remove"), remove
        )

    def _ask_to_delete(self) -> None:
        group = self._class
        text = _(
            "Its pupils ({pupils}), its lessons ({lessons}) and their results go too, for good.",
            pupils=group.pupils,
            lessons=len(self._lessons_of(group)),
        )
        delete = partial(self._try, group, partial(self._classes.delete, group.id))
        confirm(self, _("Delete the class {name}?", name=group.name), text, _("Delete"), delete)

    def _lessons_of(self, group: Class) -> set[int]:
        return {each.id for each in _rows.headings(self._store) if each.class_id == group.id}

    def _try(self, group: Class, deletion: Callable[[], None]) -> None:
        self.message.clear()
        try:
            for lesson_id in (
                self._lessons_of(group) & lesson_locks.found(self._store.folder).keys()
            ):
                lesson_locks.check_free(self._store.folder, lesson_id)
            deletion()
        except UserError as error:
            self.message.say(str(error), "bad")
        self._refresh()


class _NameDialog(Dialog):
    """`save` is given the name, and raises `UserError` to keep the dialog open."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        name: str,
        save: Callable[[str], None],
        then: Callable[[], None],
    ) -> None:
        super().__init__(parent, title)
        self._store_name, self._then = save, then
        self.name = QLineEdit(name, maxLength=LONGEST_NAME)
        self.name.setAccessibleName(_("Name"))
        self.message = Message(collapse=True)
        self._fields = column(self.name, gap=8)
        self.body.addLayout(column(self._fields, self.message))
        self.add_button(_("Cancel"), self.reject)
        self.add_button(_("Save"), self._save, "primary", "save")
        self.name.selectAll()
        self.name.setFocus()

    def add_field(self, *widgets: QWidget) -> None:
        self._fields.addLayout(column(*widgets, gap=4))

    def open(self) -> None:
        self.grow(460)
        super().open()

    def _save(self) -> None:
        try:
            if not self.name.text().strip():
                raise UserError(_("Type a name."))
            self._store_name(self.name.text())
        except UserError as error:
            self.message.say(str(error), "bad")
        else:
            self.accept()
            self._then()


def _level(level: int | None) -> str:
    return _("Level {n}", n=level) if level else _AUTOMATIC()
