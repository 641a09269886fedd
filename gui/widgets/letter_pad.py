"""Keys on the screen that type into a field, so that a name or a code needs no keyboard."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLineEdit, QSizePolicy, QWidget

from core.i18n import Translator
from gui import theme
from gui.widgets.basics import Button
from gui.widgets.dialog import Dialog

_ = Translator("players")

_NAME_ROWS = ("ABCÇDEFGHIJKLM", "NÑOPQRSTUVWXYZ", "ÁÀÉÈÍÏÓÒÚÜ·-'.", "1234567890")
_CODE_ROWS = ("1234567890-", "BCDFGHJKMNP", "QRSTWXYZ")
"""Challenge codes have no vowels, L or V."""


class LetterPad(QWidget):
    """Types into `field`. Tab passes the keys by, since a keyboard types into the field itself.

    In a name, the keys turn to capitals at the start of each word.
    """

    def __init__(self, field: QLineEdit, for_code: bool = False) -> None:
        super().__init__()
        self._field = field
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(3)
        rows: Sequence[str] = _CODE_ROWS if for_code else _NAME_ROWS
        self.keys: dict[str, Button] = {}
        """By capital letter, digit or sign."""
        for line, characters in enumerate(rows):
            for place, character in enumerate(characters):
                self.keys[character] = self._add(
                    character, partial(self._type, character), line, place
                )
        last, free, width = len(rows) - 1, len(rows[-1]), len(rows[0])
        self._capitals = True
        if for_code:
            self.erase = self._add(_("Erase"), field.backspace, last, width - 2, 2, "erase")
        else:
            self.shift = self._add("Aa", self._shift, last, free)
            self.shift.setAccessibleName(_("Capital letters"))
            self.shift.setCheckable(True)
            self.keys[" "] = self._add(_("Space"), partial(self._type, " "), last, free + 1, 2)
            self.keys[" "].setFont(theme.font("body", bold=True))
            self.erase = self._add(_("Erase"), field.backspace, last, width - 1, 1, "erase")
            for signal in (field.textChanged, field.cursorPositionChanged, field.selectionChanged):
                signal.connect(self._follow_cursor)
            self._follow_cursor()
        self.erase.setAutoRepeat(True)
        for place in range(width):
            self._grid.setColumnStretch(place, 1)

    def _add(
        self,
        text: str,
        action: Callable[[], object],
        line: int,
        place: int,
        span: int = 1,
        icon: str = "",
    ) -> Button:
        key = Button(text, action, "key", icon=icon, big=True, icon_only=bool(icon))
        key.setFont(theme.font("heading", bold=True))
        key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        key.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        key.setMinimumWidth(theme.TOUCH)
        key.setFixedHeight(theme.TOUCH)
        self._grid.addWidget(key, line, place, 1, span)
        return key

    def _type(self, character: str) -> None:
        self._field.insert(character if self._capitals else character.lower())

    def _shift(self) -> None:
        self._show_case(not self._capitals)

    def _follow_cursor(self) -> None:
        field = self._field
        cursor = field.selectionStart() if field.hasSelectedText() else field.cursorPosition()
        self._show_case(field.text()[:cursor][-1:] in ("", " ", "-"))

    def _show_case(self, capitals: bool) -> None:
        self.shift.setChecked(capitals)
        if capitals != self._capitals:
            self._capitals = capitals
            for character, key in self.keys.items():
                if character.isalpha():
                    key.setText(character if capitals else character.lower())


def offer_code_pad(line_edit: QLineEdit) -> Button:
    """Return a button, to go beside a field, that lets its code be typed with the mouse."""
    action = partial(_ask_code, line_edit)
    return Button(_("Type with the mouse"), action, icon="keyboard", icon_only=True)


def _ask_code(line_edit: QLineEdit) -> None:
    dialog = Dialog(line_edit.window(), _("Type the code"))
    field = QLineEdit(line_edit.text(), placeholderText="XXXX-XXXX")
    field.setMaxLength(line_edit.maxLength())
    field.setAccessibleName(line_edit.accessibleName())
    field.setFont(theme.font("title", bold=True))
    field.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def accept() -> None:
        line_edit.selectAll()
        line_edit.insert(field.text())  # as if typed, for those who listen to edits alone
        dialog.accept()
        line_edit.setFocus()

    dialog.body.addWidget(field)
    dialog.body.addWidget(LetterPad(field, for_code=True))
    dialog.add_button(_("Cancel"), dialog.reject)
    dialog.add_button(_("Done"), accept, "primary", "tick")
    dialog.grow(620)
    dialog.setFocusProxy(field)  # or a click on a key would take the cursor
    dialog.open()
    field.setFocus()
