"""The setup control that chooses a bank of questions, and leads to import and the editor."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QShowEvent

from core.i18n import Translator
from core.play.exposure import show_source
from core.questions.banks import Banks
from gui.context import Context
from gui.questions._labels import bank_label as bank_label
from gui.widgets.basics import Button, column, row
from gui.widgets.controls import Control, Dropdown

_ = Translator("banks")

BUILT_IN = ""


def bank_name(context: Context, bank_id: str) -> str:
    """Name a `BankPicker`'s value, for the records."""
    if bank_id == BUILT_IN:
        return _("Built-in questions")
    bank = Banks(context.store).get(bank_id)
    return bank.name if bank else _("A deleted bank")


class BankPicker(Control):
    """Its value is a bank's id, or `BUILT_IN`. The dialogs are imported when first opened."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._banks = context, Banks(context.store)
        self.choice = Dropdown(_("Bank of questions"), {})
        self.choice.changed.connect(self.changed)
        importing = Button(_("Import…"), self.import_file, icon="open")
        editing = Button(_("Write or edit…"), self.edit, icon="edit")
        self.setLayout(column(self.choice, row(importing, editing, gap=6), gap=6))
        context.store_changed.connect(self._refresh)
        self._refresh()

    def value(self) -> str:
        return self.choice.value() or BUILT_IN

    def set_value(self, value: Any) -> None:
        self.choice.set_value(value)

    def import_file(self, path: Path | None = None) -> None:
        """Open the import dialog, on a dropped file if given. The new bank becomes the value."""
        from gui.questions.import_dialog import ImportDialog

        dialog = ImportDialog(self.window(), self._banks, path)
        dialog.finished.connect(lambda: self._refresh(dialog.bank_id))
        dialog.open()

    def edit(self) -> None:
        """Open the editor. The bank on which it is closed becomes the value, unless empty."""
        from gui.questions.editor import BankEditor

        editor = BankEditor(self.window(), self._banks, self.value())
        editor.shown.connect(partial(show_source, self._context.store, "millionaire", "bank"))
        editor.finished.connect(lambda: self._refresh(editor.playable_bank()))
        editor.open()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()  # another window may have changed the banks

    def _refresh(self, choose: str = "") -> None:
        before = self.value()
        own = {bank.id: bank_label(bank) for bank in self._banks.all()}
        self.choice.set_choices({BUILT_IN: bank_name(self._context, BUILT_IN), **own})
        if choose:
            self.choice.set_value(choose)
        if self.value() != before:
            self.changed.emit()
