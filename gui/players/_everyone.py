"""All the players, for when the picker has no room for them."""

import unicodedata
from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter
from PySide6.QtWidgets import QLineEdit, QListView, QListWidget, QListWidgetItem, QWidget

from core.i18n import Translator
from core.storage.profiles import Profile
from gui import icons, theme
from gui.widgets.basics import Label, row
from gui.widgets.dialog import Dialog
from gui.widgets.face import paint_face

_ = Translator("players")

_FACE = QSize(48, 48)


class EveryoneDialog(Dialog):
    """Faces in the order of the alphabet. A click chooses one, and typing narrows them down."""

    def __init__(
        self, parent: QWidget, everyone: Sequence[Profile], done: Callable[[str], object]
    ) -> None:
        title = _("All players")
        super().__init__(parent, title, heading=False)
        self._done = done
        self.search = QLineEdit(placeholderText=_("Search by name"))
        self.search.setAccessibleName(_("Search by name"))
        self.search.textChanged.connect(self._narrow)
        self.list = QListWidget()
        self.list.setAccessibleName(title)
        self.list.setFlow(QListView.Flow.LeftToRight)
        self.list.setWrapping(True)
        self.list.setResizeMode(QListView.ResizeMode.Adjust)
        self.list.setIconSize(_FACE)
        self.list.setUniformItemSizes(True)
        self.list.setFont(theme.font("body", bold=True))
        self.list.itemClicked.connect(self._choose)
        size = QSize(theme.scaled(212), 58)
        drawn: dict[tuple[str, int], QIcon] = {}
        ordered = sorted((_plain(each.name), each) for each in everyone)
        self._names = [name for name, _profile in ordered]
        for _name, profile in ordered:
            look = (profile.face, profile.colour)
            if look not in drawn:
                drawn[look] = self._icon(profile)
            item = QListWidgetItem(drawn[look], profile.name, self.list)
            item.setSizeHint(size)
        self._nobody = Label(_("Nobody has that name."), tone="muted")
        self.body.addLayout(row(Label(title, "heading", bold=True), None, (self.search, 1)))
        self.body.addWidget(self.list, 1)
        self.footer.insertWidget(0, self._nobody)
        self.add_button(_("Cancel"), self.reject)
        self._accept = self.add_button(_("Choose"), self._choose, "primary", "tick")
        self.fit(920, 560)
        self._narrow("")
        self.setFocusProxy(self.search)
        self.search.setFocus()

    def _icon(self, profile: Profile) -> QIcon:
        picture = icons.blank(_FACE, self.devicePixelRatioF())
        with QPainter(picture) as painter:
            paint_face(painter, QRectF(0, 0, _FACE.width(), _FACE.height()), profile)
        icon = QIcon(picture)
        icon.addPixmap(picture, QIcon.Mode.Selected)  # or Qt would tint it
        return icon

    def _narrow(self, text: str) -> None:
        wanted, found = _plain(text.strip()), []
        for place, name in enumerate(self._names):
            if self.list.isRowHidden(place) != (wanted not in name):
                self.list.setRowHidden(place, wanted not in name)
            if wanted in name:
                found.append((not name.startswith(wanted), place))
        self.list.setCurrentRow(min(found)[1] if found else -1)
        self._nobody.setVisible(not found)
        self._accept.setEnabled(bool(found))

    def _choose(self) -> None:
        name = self.list.currentItem().data(Qt.ItemDataRole.DisplayRole)
        self.accept()
        self._done(name)


def _plain(name: str) -> str:
    """Return a name without capitals or accents, so that Àlex is found under A."""
    letters = unicodedata.normalize("NFD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
