"""What was understood of a word list: the words, and each entry left out with its reason."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from core import formats
from core.i18n import Translator
from core.words import own
from gui import theme
from gui.widgets.basics import Card, Label, Picture, column, holder, row
from gui.widgets.controls import Dropdown
from gui.widgets.message import announce
from gui.widgets.table import Table

_ = Translator("words")

_SAMPLE_LETTERS = 200
_WIDEST_ENTRY = 140


class _RejectedRows(Sequence[Sequence[str]]):
    """Rows made as they come into view: a dictionary leaves out tens of thousands of names."""

    def __init__(self, rejected: Sequence[own.Rejected]) -> None:
        self._rejected = rejected

    def __len__(self) -> int:
        return len(self._rejected)

    def __getitem__(self, index: Any) -> Any:
        left_out = self._rejected[index]
        return str(left_out.line), left_out.entry, left_out.reason


class Preview(QWidget):
    column_chosen = Signal(int)
    reading_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.columns = Dropdown(_("Column"), {})
        self.columns.changed.connect(lambda: self.column_chosen.emit(self.columns.value()))
        self._column_row = holder(row(Label(_("Column"), bold=True), (self.columns, 1)))
        readings = {
            own.Reading.WORDS: _("Only words"),
            own.Reading.GLOSSARY: _("Each word, then its definition"),
            own.Reading.REVERSED: _("Each definition, then its word"),
        }
        self.reading = Dropdown(_("Read as"), readings)
        self.reading.changed.connect(lambda: self.reading_chosen.emit(self.reading.value()))
        self._reading_row = holder(row(Label(_("Read as"), bold=True), (self.reading, 1)))
        self._summary = Label(bold=True, tone="good")
        self.cards = Table(_("Words and definitions"), [_("Word"), _("Definition")], wide=(1,))
        self._cards = holder(column(self._summary, (self.cards, 1), gap=4))
        self.count = Label("", "heading", bold=True, centre=True)
        self._sample = Label(wrap=True, centre=True)
        self._picture = holder(row(None, Picture("scramble", 72, badge="accent"), None, margin=8))
        self._usable = Card(None, self._picture, self.count, self._sample, None, margin=12, gap=2)
        self._left_out = Label(bold=True, tone="warn")
        headers = [_("Line"), _("Entry"), _("Reason")]
        self.rejected = Table(_("Entries left out"), headers, right=(0,), wide=(2,))
        self._rejected = holder(column(self._left_out, (self.rejected, 1), gap=4))
        choices = (self._reading_row, self._column_row)
        understood = ((self._usable, 1), (self._cards, 30), (self._rejected, 20))
        self.setLayout(column(*choices, *understood, gap=8))

    def show_list(self, found: own.WordList) -> None:
        names = {index: f"{index + 1} · {first[:40]}" for index, first in enumerate(found.columns)}
        self.columns.set_choices({own.ALL_COLUMNS: _("All columns"), **names})
        self.columns.set_value(found.column)
        # With two columns, which of them has the words is what the reading says.
        self._column_row.setVisible(len(names) > (2 if found.definitions else 0))
        self.reading.set_value(found.reading)
        self._reading_row.setVisible(found.reading is not None)

        n = len(found.words)
        self.count.setText(_.plural("{n} word", "{n} words", n, n=formats.number(n)))
        self._usable.set_tone("good" if n else None)
        room = _SAMPLE_LETTERS * (1 if found.rejected else 3)
        sample = " · ".join(found.words[:room])
        if len(sample) > room:
            sample = sample[:room].rpartition(" · ")[0] + " …"
        self._sample.setText(
            sample
            or _(
                "The words that can be played with will appear here. Accents and capitals make no "
                "difference, and an entry may have spaces, like “Costa Rica”."
            )
        )

        self._show_cards(found)

        n = len(found.rejected)
        self._left_out.setText(
            _.plural("{n} entry left out", "{n} entries left out", n, n=formats.number(n))
        )
        self.rejected.set_rows(_RejectedRows(found.rejected))
        widest = theme.scaled(_WIDEST_ENTRY)
        self.rejected.setColumnWidth(1, min(self.rejected.columnWidth(1), widest))
        self._rejected.setVisible(bool(n))
        self._picture.setVisible(not n)
        announce(self, f"{self.count.text()}. {self._left_out.text()}" if n else self.count.text())

    def _show_cards(self, found: own.WordList) -> None:
        defined, n = found.definitions, len(found.definitions)
        said = _.plural("{n} with a definition", "{n} with definitions", n, n=formats.number(n))
        self._summary.setText(f"{self.count.text()}, {said}")
        self.cards.set_rows([(word, defined.get(word, "")) for word in found.words] if n else [])
        self._cards.setVisible(bool(n))
        self._usable.setVisible(not n)
