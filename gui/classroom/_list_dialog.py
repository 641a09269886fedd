"""The dialog in which a class list is pasted or loaded, and seen before it is saved."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from core.classroom import Class, Classes, Pupil
from core.classroom._class_list import Part, Reading, read_file, read_text
from core.classroom._classes import LONGEST_NAME
from core.errors import UserError
from core.i18n import Translator
from core.progress import Progress
from core.reading.text import fold
from gui.tasks import TaskBar
from gui.widgets.basics import Button, Elided, column, row
from gui.widgets.controls import Dropdown, Switch
from gui.widgets.dialog import Dialog, confirm
from gui.widgets.files import FileDrop, choose_to_open
from gui.widgets.message import Message
from gui.widgets.table import Table
from gui.widgets.text_box import TextBox

_ = Translator("classroom")

_PATTERNS = "*.xlsx *.xls *.ods *.csv *.tsv *.txt"
_PAUSE_IN_TYPING_MS = 200
_UNANSWERED = -1
_MOST_QUOTED, _LONGEST_QUOTE = 3, 40


class ListDialog(Dialog):
    """Makes a class, or adds pupils to `group`."""

    saved = Signal(int)
    """The class's id."""

    def __init__(self, parent: QWidget, classes: Classes, group: Class | None = None) -> None:
        super().__init__(parent, _("Add pupils") if group else _("New class"))
        self._classes, self._group = classes, group
        self._parts: list[Part] = []
        self._names: list[str] = []
        self._source = ""
        """What the names come from, if it is not the text in the box."""
        self._unread = False
        self.name = QLineEdit(group.name if group else "", maxLength=LONGEST_NAME)
        self.name.setAccessibleName(_("Name of the class"))
        self.name.setPlaceholderText(_("Name of the class"))
        self.text = TextBox(_("Pupils"))
        self.part = Dropdown(_("Sheet or group"), {})
        self.reading = Dropdown(_("How the names read"), {})
        self.new_only = Switch(_("Leave out those already in the class"))
        self.new_only.set_value(True)
        self.table = Table(_("Pupils found"), ("#", _("Name")), right=(0,), wide=(1,))
        self.message, self._task_bar = Message(collapse=True), TaskBar()
        self._found = Elided(bold=True)
        self._typing = QTimer(self, singleShot=True, interval=_PAUSE_IN_TYPING_MS)
        self._lay_out()

        self.text.textChanged.connect(self._edited)
        self.text.overflowed.connect(self._take_long_paste)
        self._typing.timeout.connect(self._read_box)
        self.part.changed.connect(self._offer_readings)
        for control in (self.reading, self.new_only):
            control.changed.connect(self._preview)
        for target in (self, self.text.viewport()):
            FileDrop(target, self.load)
        self._show([])
        (self.text if group else self.name).setFocus()

    def load(self, path: Path) -> None:
        self._read_apart(path.name, partial(read_file, path))

    def reject(self) -> None:
        if self.text.toPlainText().strip():
            close = partial(self.done, self.DialogCode.Rejected)
            text = _("These names have not been saved.")
            confirm(self, _("Discard the list?"), text, _("Discard"), close)
        else:
            super().reject()

    def _lay_out(self) -> None:
        load = Button(_("Load a file…"), self._choose_file, icon="open")
        left = column(self.name, (self.text, 1), load, gap=8)
        right = column(self._found, self.part, self.reading, (self.table, 1), self.new_only, gap=8)
        self.body.addLayout(row((left, 1), (right, 1), gap=16), 1)
        self.body.addWidget(self._task_bar)
        self.body.addWidget(self.message)
        self.name.setHidden(bool(self._group))
        self.add_button(_("Cancel"), self.reject, "quiet")
        self.add_button(_("Save"), self._save_once_seen, "primary", "save")
        self.grow()
        self.fit(860, 580)

    def _choose_file(self) -> None:
        choose_to_open(self, _("Load a class list"), _PATTERNS, self.load)

    def _take_long_paste(self, text: str) -> None:
        self._read_apart(_("Pasted text"), partial(read_text, text))

    def _read_apart(self, source: str, work: Callable[[Progress], list[Part]]) -> None:
        """Read what does not go through the box. Its text stays, and counts again once edited."""

        def done(parts: list[Part]) -> None:
            self._source, self._unread = source, False
            self._show(parts)

        self._typing.stop()
        self._task_bar.run(work, done, self._refuse, _("Reading…"))

    def _edited(self) -> None:
        self._unread = True
        self._task_bar.cancel()
        self._typing.start()

    def _read_box(self, then: Callable[[], None] = lambda: None) -> None:
        text = self.text.toPlainText()

        def done(parts: list[Part]) -> None:
            self._source, self._unread = "", False
            self._show(parts)
            then()

        def failed(error: UserError) -> None:
            self._show([])
            self._refuse(error)

        self._typing.stop()
        self._task_bar.run(lambda p: read_text(text, p) if text.strip() else [], done, failed)

    def _refuse(self, error: UserError) -> None:
        self.message.say(str(error), "bad")

    def _show(self, parts: list[Part]) -> None:
        self._parts = parts
        titles = {index: part.title for index, part in enumerate(parts)}
        _offer(self.part, _("Which sheet or group?") if parts[1:] else "", titles)
        self.text.setPlaceholderText(
            _("The names come from “{name}”.", name=self._source)
            if self._source
            else _(
                "Type or paste the pupils, one on each line, or paste columns from a spreadsheet. "
                "You can also drop a file here."
            )
        )
        self._offer_readings()

    def _offer_readings(self) -> None:
        part = self._chosen_part()
        if part and self._parts[1:] and not (self._group or self.name.isModified()):
            self.name.setText(part.title)
        readings = part.readings if part else []
        examples = {index: " · ".join(each.names[:3]) for index, each in enumerate(readings)}
        _offer(self.reading, _("Which is right?") if part and not part.sure else "", examples)
        self._preview()

    def _chosen_part(self) -> Part | None:
        index = self.part.value()
        return None if index in (None, _UNANSWERED) else self._parts[index]

    def _chosen_reading(self) -> Reading | None:
        part, index = self._chosen_part(), self.reading.value()
        return part.readings[index] if part and index not in (None, _UNANSWERED) else None

    def _preview(self) -> None:
        reading = self._chosen_reading()
        names = reading.names if reading else []
        new = self._less_known(names)
        self.new_only.setVisible(len(new) < len(names))
        self._names = new if self.new_only.value() else names
        self.table.set_rows([(str(n), name) for n, name in enumerate(self._names, 1)])
        found = (
            _.plural("{n} pupil", "{n} pupils", len(self._names)) if reading else _("Pupils found")
        )
        self._found.setText(" · ".join(filter(None, (found, self._source))))
        if self._parts and not reading:
            self._ask()
        else:
            self.message.say(_remarks(self._names, reading.left_out if reading else []), "warn")

    def _ask(self) -> None:
        self.message.say(
            _("These names can be read in more than one way. Choose the right one, above the list.")
            if self._chosen_part()
            else _("There is more than one list here. Choose a sheet or group, above the list.")
        )

    def _less_known(self, names: list[str]) -> list[str]:
        """Two pupils may share a name, so each one in the class cancels one in the list."""
        known = Counter(fold(pupil.name) for pupil in self._present())
        new = []
        for name in names:
            known[fold(name)] -= 1
            if known[fold(name)] < 0:
                new.append(name)
        return new

    def _present(self) -> list[Pupil]:
        return self._classes.pupils(self._group.id) if self._group else []

    def _save_once_seen(self) -> None:
        if self._unread:
            self._read_box(self._save_if_plain)
        elif not self._task_bar.busy:
            self._save()

    def _save_if_plain(self) -> None:
        """The preview has only now caught up with the text, and what it remarks has to be seen."""
        if not self.message.text():
            self._save()

    def _save(self) -> None:
        if self._parts and not self._chosen_reading():
            self._ask()
            (self.reading if self._chosen_part() else self.part).box.setFocus()
            return
        pupils = [*self._present(), *(Pupil(None, name) for name in self._names)]
        try:
            class_id = self._group.id if self._group else None
            class_id = self._classes.save(class_id, self.name.text(), pupils)
        except UserError as error:
            self._refuse(error)
            if not self.name.text().strip():
                self.name.setFocus()
        else:
            self.accept()
            self.saved.emit(class_id)


def _offer(dropdown: Dropdown, question: str, choices: dict[int, str]) -> None:
    """With a `question`, nothing is chosen until the user answers it."""
    dropdown.set_choices({})
    dropdown.set_choices(({_UNANSWERED: question} if question else {}) | choices)
    dropdown.setVisible(len(choices) > 1)


def _remarks(names: list[str], left_out: list[str]) -> str:
    remarks = []
    if left_out:
        remarks.append(_("Not taken for a pupil: {rows}.", rows=_quoted(left_out)))
    times = Counter(map(fold, names))
    if twice := list({fold(name): name for name in names if times[fold(name)] > 1}.values()):
        remarks.append(
            _(
                "Listed more than once, and kept as different pupils: {rows}. An initial would "
                "help each to pick their own name.",
                rows=_quoted(twice),
            )
        )
    return " ".join(remarks)


def _quoted(texts: list[str]) -> str:
    short = (
        t if len(t) <= _LONGEST_QUOTE else f"{t[:_LONGEST_QUOTE]}…" for t in texts[:_MOST_QUOTED]
    )
    more = len(texts) - _MOST_QUOTED
    return ", ".join(_("“{text}”", text=text) for text in short) + (
        f" (+{more})" if more > 0 else ""
    )
