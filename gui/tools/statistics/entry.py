"""Where the numbers come from: typed or pasted into a box, or a file that takes its place."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QComboBox

from core.i18n import Translator
from core.progress import Progress
from core.reading.text import clean
from core.tools.statistics import source
from core.tools.statistics.source import Column
from gui import theme
from gui.tools.page import InputCard
from gui.tools.statistics._rows import RowsTable
from gui.widgets.basics import Button, Elided, Label, Picture, column, holder, row
from gui.widgets.controls import Dropdown, combo_box
from gui.widgets.number_pad import NumberPad
from gui.widgets.text_box import TextBox

_ = Translator("statistics")

_PASS_MARKS = ("", "3", "4", "5", "6", "7", "10", "11", "40", "50", "60", "65", "70", "80")


class Data(NamedTuple):
    """Text or a file, ready to be read on any thread."""

    content: str | Path
    name: str = ""
    """Empty for what is in the box."""

    def columns(self, point: str | None, progress: Progress) -> list[Column]:
        if isinstance(self.content, Path):
            return source.read_file(self.content, point, progress)
        return source.read_text(clean(self.content), point, progress)


class EntryCard(InputCard):
    changed = Signal()

    def __init__(self, tone: theme.Tone) -> None:
        super().__init__(gap=6)
        self._loaded: Data | None = None
        self.box = TextBox(_("Your numbers"))
        self.box.setFont(theme.font("large"))
        self.box.setAcceptDrops(False)  # so that a dropped file reaches the page
        self.box.viewport().setAcceptDrops(False)
        self.box.setMinimumHeight(70)
        self.box.setPlaceholderText(
            _("Type or paste numbers, with or without names, or drop a file here.")
        )
        self._name = Elided(bold=True)
        self.preview = RowsTable(_("Your numbers"), reasons=False)
        close = Button(_("Close the file"), self.unload, "quiet", icon="cross", icon_only=True)
        self._file = holder(
            column(
                row(Picture("open", 22, tone), (self._name, 1), close, gap=8), self.preview, gap=6
            )
        )
        clear = Button(_("Clear"), self._clear, "quiet", icon="delete", icon_only=True)
        paste = Button(_("Paste"), self._paste, "quiet")
        top = row((Elided(_("Your numbers"), bold=True), 1), paste, clear, gap=0)
        self._typing = holder(column(top, (self.box, 1), gap=4))
        self._pad = NumberPad(self.box, ("minus", "point"))
        self.columns = Dropdown(_("Column"), {})
        self._column_row = holder(row(Label(_("Column"), bold=True), (self.columns, 1)))
        points = {None: _("Automatic"), ",": _("Comma: 1,5"), ".": _("Point: 1.5")}
        self.point = Dropdown(_("Decimal mark"), points)
        self.pass_mark = combo_box(_("Pass mark"))
        self.pass_mark.setEditable(True)
        self.pass_mark.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.pass_mark.setCompleter(None)  # type: ignore[arg-type]
        self.pass_mark.setMinimumContentsLength(2)
        self.pass_mark.addItems(_PASS_MARKS)
        if field := self.pass_mark.lineEdit():
            field.setAccessibleName(_("Pass mark"))
        self.pass_mark.installEventFilter(self)
        self.body.addWidget(self._typing, 2)
        self.body.addWidget(self._file, 2)
        self.body.addWidget(self._column_row)
        fields = [
            column(Label(title, "small", bold=True), field, gap=2)
            for title, field in ((_("Pass mark"), self.pass_mark), (_("Decimal mark"), self.point))
        ]
        self.body.addLayout(row((fields[0], 2), (fields[1], 3), gap=12))
        self.body.addWidget(self._pad, 1)
        self._file.hide()
        self._column_row.hide()
        self.box.textChanged.connect(self.changed)
        self.box.overflowed.connect(self._take_long_paste)
        self.point.changed.connect(self.changed)
        self.body.addStrut(self._pad.minimumSizeHint().width())  # for when a file hides the keys

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # The keys follow the cursor, and a drop-down list takes the focus in its field's place.
        if event.type() == QEvent.Type.FocusIn and (field := self.pass_mark.lineEdit()):
            self._pad.aim(field)
        return False

    def data(self) -> Data:
        return self._loaded or Data(self.box.toPlainText())

    def load(self, data: Data) -> None:
        """Read this instead of the box, whose text comes back when the file is closed."""
        self._name.setText(data.name)
        self.columns.set_choices({})
        self._show(data)
        self.take_focus()

    def unload(self) -> None:
        self._show(None)
        self.take_focus()

    def take_focus(self) -> None:
        (self.preview if self._loaded else self.box).setFocus()

    def offer(self, columns: list[Column], chosen: Column | None) -> None:
        self.columns.set_choices({column.key: column.name() for column in columns})
        self.columns.set_value(chosen and chosen.key)
        self._column_row.setVisible(len(columns) > 1)

    def _show(self, loaded: Data | None) -> None:
        self._loaded = loaded
        self.preview.show_selection(None)
        self._typing.setVisible(loaded is None)
        self._pad.setVisible(loaded is None)
        self._file.setVisible(loaded is not None)
        self.changed.emit()

    def _take_long_paste(self, text: str) -> None:
        self.load(Data(text, _("Pasted numbers")))

    def _paste(self) -> None:
        self.box.setFocus()
        self.box.paste()

    def _clear(self) -> None:
        self.box.selectAll()  # unlike clear(), this can be undone
        self.box.textCursor().removeSelectedText()
        self.box.setFocus()
