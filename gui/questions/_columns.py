"""A file's own columns, with a list above each in which to say what it holds."""

from functools import partial
from typing import cast

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QSizePolicy, QWidget

from core.i18n import Translator
from core.questions.choices import Columns, Role
from core.questions.rules import excerpt
from gui import theme
from gui.widgets.basics import (
    ARROW_STEPS,
    Button,
    Card,
    Elided,
    Label,
    clear,
    column,
    row,
    scrolled,
    tooltip,
)
from gui.widgets.controls import Dropdown
from gui.widgets.speech import sentences

_ = Translator("banks")

_MOST_COLUMNS, _MOST_ROWS = 60, 4
_CARD_WIDTH = 176
_REPEATABLE = ("", "option", "wrong")


def _role_names() -> dict[Role, str]:
    return {
        "": _("Not used"),
        "text": _("Question"),
        "option": _("One option"),
        "options": _("All the options"),
        "correct": _("Which is right"),
        "right": _("Right answer"),
        "wrong": _("Wrong answer"),
        "level": _("Level"),
        "category": _("Category"),
        "explanation": _("Explanation"),
        "picture": _("Picture"),
    }


def _steps(event: QKeyEvent) -> bool:
    return event.key() in ARROW_STEPS or event.text().isalpha()


class ColumnChooser(QWidget):
    changed = Signal()
    confirmed = Signal()
    forgotten = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.pickers: list[Dropdown] = []
        self._cards: list[Card] = []
        self._columns = Columns("", (), (), ())
        self._grid = QGridLayout()
        self._grid.setSpacing(6)
        self._hint = Label(size="small", tone="muted", wrap=True)
        self._forget = Button(_("Forget my choice"), self.forgotten.emit, "quiet", icon="erase")
        confirm = Button(_("Use these columns"), self.confirmed.emit, icon="tick")
        foot = row((self._hint, 1), self._forget, confirm, gap=6)
        self.setLayout(column((scrolled(column(self._grid, None)), 1), foot, gap=6))

    def roles(self) -> tuple[Role, ...]:
        shown = tuple(picker.value() for picker in self.pickers)
        return shown + self._columns.roles[len(shown) :]

    def show_columns(self, columns: Columns, chosen: bool) -> None:
        """`chosen` says that the roles are the teacher's, and not the reader's."""
        before, self._columns = self._columns, columns
        # Built again only for other cells, so that the focus and an open list stay.
        if (before.headings, before.sample) != (columns.headings, columns.sample):
            self._build()
        for picker, role in zip(self.pickers, columns.roles, strict=False):
            picker.set_value(role)
        self._tint()
        self._forget.setVisible(chosen)
        hint = _(
            "Pick the options and which is right, or else the right answer and the wrong ones."
        )
        if len(columns.headings) > _MOST_COLUMNS:
            hint += " " + _("Only the first {n} columns are shown.", n=_MOST_COLUMNS)
        self._hint.setText(hint)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Change a role only in the open list: each one passed would leave its own column."""
        if event.type() == QEvent.Type.Wheel:
            event.ignore()
            return True
        pressed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress
        if pressed and isinstance(watched, QComboBox) and _steps(cast(QKeyEvent, event)):
            watched.showPopup()
            return True
        return False

    def _build(self) -> None:
        clear(self._grid)
        self.pickers, self._cards = [], []
        for index, heading in enumerate(self._columns.headings[:_MOST_COLUMNS]):
            title = excerpt(heading) or _("Column {n}", n=index + 1)
            cells = [excerpt(line[index]) for line in self._columns.sample[:_MOST_ROWS]]
            picker = Dropdown(_("What “{column}” holds", column=title), _role_names())
            picker.box.setAccessibleDescription(sentences(picker.box.accessibleName(), *cells[:2]))
            picker.box.installEventFilter(self)
            picker.changed.connect(partial(self._pick, index))
            labels = [Elided(title, bold=True), *(Elided(cell, "small") for cell in cells)]
            for label in labels:
                tooltip(label, label.text())
            card = Card(picker, *labels, None, margin=6, gap=4)
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            self.pickers.append(picker)
            self._cards.append(card)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """Wrap the columns, so that none is out of sight to the right."""
        across = max(self.width() // theme.scaled(_CARD_WIDTH), 1)
        for index, card in enumerate(self._cards):
            self._grid.removeWidget(card)
            self._grid.addWidget(card, *divmod(index, across))

    def _pick(self, index: int) -> None:
        role = self.pickers[index].value()
        if role not in _REPEATABLE:
            for other, picker in enumerate(self.pickers):
                if other != index and picker.value() == role:
                    picker.set_value("")
        self._tint()
        self.changed.emit()

    def _tint(self) -> None:
        for card, picker in zip(self._cards, self.pickers, strict=True):
            role = picker.value()
            card.set_tone("good" if role in ("correct", "right") else "accent" if role else None)
