"""What the teacher can do for one pupil."""

from PySide6.QtWidgets import QLineEdit, QWidget

from core.classroom._classes import LONGEST_NAME, tidy_name
from core.errors import UserError
from core.i18n import Translator
from gui import theme
from gui.classroom._live._stage import shorten
from gui.classroom._service import Service
from gui.widgets.basics import Button, Elided, Label, row
from gui.widgets.dialog import Dialog, confirm
from gui.widgets.message import Message

_ = Translator("projector")


class PupilDialog(Dialog):
    """`where` says where the pupil is. Like all on the projector, it holds no mark."""

    def __init__(self, parent: QWidget, service: Service, seat: int, name: str, where: str) -> None:
        super().__init__(parent, _("Pupil"), heading=False)
        self._owner, self._service, self._seat, self._name = parent, service, seat, name
        self.name = QLineEdit(name, maxLength=LONGEST_NAME)
        self.name.setAccessibleName(_("Name"))
        self.name.setFont(theme.font("large", bold=True))
        self.message = Message(collapse=True)
        rename = Button(_("Rename"), self._rename, "primary", icon="edit")
        move = Button(_("Move to another device"), self._release, icon="swap")
        how = _("The pupil opens the address there and picks their name. Their answers are kept.")
        self.body.addWidget(Elided(where, "heading", bold=True))
        self.body.addLayout(row((self.name, 1), rename))
        self.body.addWidget(self.message)
        self.body.addWidget(move)
        self.body.addWidget(Label(how, tone="muted", wrap=True))
        self.add_button(_("Remove from the lesson"), self._ask_to_remove, "danger", "delete")
        self.add_button(_("Close"), self.reject)
        self.grow(560)
        self.name.selectAll()
        self.name.setFocus()

    def _rename(self) -> None:
        try:
            seat, name = self._seat, tidy_name(self.name.text())
        except UserError as error:
            self.message.say(str(error), "warn")
            return
        self._service.act(lambda lesson: lesson.rename(seat, name))
        self.accept()

    def _release(self) -> None:
        seat = self._seat
        self._service.act(lambda lesson: lesson.release(seat))
        self.accept()

    def _ask_to_remove(self) -> None:
        service, seat = self._service, self._seat
        self.accept()
        confirm(
            self._owner,
            _("Remove {name}?", name=shorten(self._name)),
            _("Their answers are deleted. They can join again unless you lock the door."),
            _("Remove"),
            lambda: service.act(lambda lesson: lesson.remove(seat)),
        )
