"""The dialogs that make or change a player, and that ask for a team's name."""

from collections.abc import Callable
from itertools import count

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from core.errors import UserError
from core.i18n import Translator
from core.play.ages import AGES
from core.play.names import LONGEST_NAME, clean_name, default_name, name_key
from core.storage import profiles
from core.storage.profiles import COLOURS, FACES, Profile
from gui import theme
from gui.context import Context
from gui.players._swatches import Swatches
from gui.players._words import COLOUR_NAMES, FACE_NAMES
from gui.widgets.basics import Label, column, row
from gui.widgets.controls import Segments
from gui.widgets.dialog import Dialog
from gui.widgets.face import Face, paint_face
from gui.widgets.letter_pad import LetterPad
from gui.widgets.message import Message

_ = Translator("players")


def edit_player(
    parent: QWidget, context: Context, name: str | None, done: Callable[[Profile], object]
) -> None:
    """Change the player called `name`, or with None make one, and then call `done`.

    Changing a stored player emits `Context.store_changed`, so that games in play follow.
    """
    PlayerDialog(parent, context, name, done).open()


def ask_text(parent: QWidget, title: str, done: Callable[[str], object], text: str = "") -> None:
    """Ask for a name, starting from `text`. A `UserError` from `done` is shown in the dialog."""
    NameDialog(parent, title, text, done).open()


class NameDialog(Dialog):
    """A name, typed with the keyboard or the keys under it."""

    def __init__(
        self, parent: QWidget, title: str, text: str, done: Callable[[str], object]
    ) -> None:
        super().__init__(parent, title, heading=False)
        self._take = done
        self.name = QLineEdit(text, placeholderText=_("Name"), maxLength=LONGEST_NAME)
        self.name.setAccessibleName(_("Name"))
        self.name.setFont(theme.font(26, bold=True))
        self.name.selectAll()
        self.pad = LetterPad(self.name)
        self.message = Message(collapse=True)
        self.name.textEdited.connect(self.message.clear)
        self.top = row(Label(title, "heading", bold=True), (self.name, 1))
        self.body.addLayout(self.top)
        self.body.addWidget(self.pad)
        self.footer.insertWidget(0, self.message, 1000)
        self.add_button(_("Cancel"), self.reject)
        self.add_button(_("Done"), self._finish, "primary", "tick")
        self.setFocusProxy(self.name)  # or a click on a key would take the cursor and selection
        self.name.setFocus()

    def open(self) -> None:
        self.grow(880)  # here, so that what a subclass adds grows too
        super().open()

    def typed(self) -> str:
        return clean_name(self.name.text())

    def _finish(self) -> None:
        try:
            self._take(self.typed())
        except UserError as error:
            self.message.say(str(error), "warn")
            self.name.setFocus()
        else:
            self.accept()


class PlayerDialog(NameDialog):
    """A player who cannot write yet may leave the name empty, and is called after the face."""

    def __init__(
        self, parent: QWidget, context: Context, name: str | None, done: Callable[[Profile], object]
    ) -> None:
        title = _("New player") if name is None else _("Change player")
        super().__init__(parent, title, name or "", self._save)
        self._context, self._old, self._done = context, name, done
        self._before = self._starting_profile()
        self.preview = Face(self._before, 60)
        faces = {face: FACE_NAMES[face]() for face in FACES}
        self.faces = Swatches(_("Face"), faces, len(FACES) // 2, self._paint_face)
        colours = {colour: COLOUR_NAMES[colour]() for colour in COLOURS}
        self.colours = Swatches(_("Colour"), colours, len(COLOURS), _paint_colour)
        bands = {band: title() for band, title in AGES.items()}
        self.ages = Segments(_("Age"), {"": _("Not given"), **bands})
        for control, value in zip(
            (self.faces, self.colours, self.ages), self._before[1:], strict=True
        ):
            control.set_value(value)
            control.changed.connect(self._show_choices)
        why = Label(_("Age, so that games start at the right level"), "small", tone="muted")
        self.top.insertWidget(1, self.preview)
        self.body.addWidget(self.faces)
        self.body.addLayout(row(self.colours, None, column(why, self.ages, gap=2)))
        self.body.setSpacing(10)
        self._show_choices()

    def typed(self) -> str:
        return clean_name(self.name.text().strip() or self.name.placeholderText())

    def _starting_profile(self) -> Profile:
        """Return the player as the setup shows them, and for a new one a face of their own."""
        store = self._context.store
        if self._old is not None:
            beside = [name for name in self._context.settings.get("names", list[str]()) if name]
            shown = profiles.of_each(store, [*beside, self._old])
            return next(each for each in shown if name_key(each.name) == name_key(self._old))
        taken = {each.face for each in profiles.everyone(store)}
        new = profiles.of(store, "")
        return new._replace(face=next((face for face in FACES if face not in taken), new.face))

    def _chosen(self, name: str = "") -> Profile:
        return Profile(name, self.faces.value(), self.colours.value(), self.ages.value())

    def _show_choices(self) -> None:
        self.preview.set_profile(self._chosen())
        self.faces.update()
        animal = FACE_NAMES[self.faces.value()]()
        names = (animal if n == 1 else f"{animal} {n}" for n in count(1))
        store = self._context.store
        self.name.setPlaceholderText(
            next(name for name in names if name == self._old or not profiles.exists(store, name))
        )

    def _paint_face(self, face: str, painter: QPainter, area: QRectF) -> None:
        paint_face(painter, area, Profile("", face, self.colours.value()))

    def _save(self, name: str) -> None:
        context, old = self._context, self._old
        stored = old is not None and profiles.exists(context.store, old)
        profile = profiles.save(context.store, self._chosen(name), old if stored else None)
        if old is not None:

            def renamed(names: list[str]) -> list[str]:
                return [
                    name if name_key(each or default_name(seat)) == name_key(old) else each
                    for seat, each in enumerate(names)
                ]

            context.settings.update("names", renamed, list[str]())
        self._done(profile)
        if stored and profile != self._before:
            context.store_changed.emit()


def _paint_colour(colour: int, painter: QPainter, area: QRectF) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour(theme.player_tone(colour)))
    painter.drawEllipse(area.adjusted(2, 2, -2, -2))
