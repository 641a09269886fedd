"""The setup control that chooses a bank of questions, and leads to import and the editor."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QShowEvent

from core.i18n import Translator
from core.play.exposure import show_source
from core.questions.banks import Banks
from core.questions.model import Question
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
    """Its value is a bank's id, or `BUILT_IN`. The dialogs are imported when first opened.

    `built_in` gives an age band's built-in questions; without it, only users' banks are printed.
    """

    def __init__(
        self, context: Context, built_in: Callable[[str], list[Question]] | None = None
    ) -> None:
        super().__init__()
        self._built_in = built_in
        self._counts: dict[str, int] = {}
        self._context, self._banks = context, Banks(context.store)
        self.choice = Dropdown(_("Bank of questions"), {})
        self.choice.changed.connect(self.changed)
        importing = Button(_("Import…"), self.import_file, icon="open")
        editing = Button(_("Write or edit…"), self.edit, icon="edit")
        self._print = Button(_("Print as a test…"), self._print_test, icon="print", icon_only=True)
        self.choice.changed.connect(self._enable)
        choosing = row((self.choice, 1), self._print, gap=6)
        self.setLayout(column(choosing, row(importing, editing, gap=6), gap=6))
        context.store_changed.connect(self._refresh)
        self._refresh()

    def value(self) -> str:
        return self.choice.value() or BUILT_IN

    def set_value(self, value: Any) -> None:
        self.choice.set_value(value)
        self._enable()

    def import_file(self, path: Path | None = None) -> None:
        """Open the import dialog, on a dropped file if given. The new bank becomes the value."""
        from gui.questions.import_dialog import ImportDialog

        dialog = ImportDialog(self.window(), self._banks, path, store=self._context.store)
        dialog.finished.connect(lambda: self._refresh(dialog.bank_id))
        dialog.open()

    def edit(self) -> None:
        """Open the editor. The bank on which it is closed becomes the value, unless empty."""
        from gui.questions.editor import BankEditor

        editor = BankEditor(self.window(), self._banks, self.value(), self._context)
        editor.shown.connect(partial(show_source, self._context.store, "millionaire", "bank"))
        editor.finished.connect(lambda: self._refresh(editor.playable_bank()))
        editor.open()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()  # another window may have changed the banks

    def _print_test(self) -> None:
        from gui.questions import _printing

        name = bank_name(self._context, self.value())
        if self.value() != BUILT_IN:
            _printing.print_bank(self, self._context, self.value(), name)
        elif self._built_in:
            _printing.print_built_in(self, self._context, _("General knowledge"), self._built_in)

    def _enable(self) -> None:
        own = self.value() != BUILT_IN
        self._print.setEnabled(bool(self._counts.get(self.value()) if own else self._built_in))

    def _refresh(self, choose: str = "") -> None:
        before = self.value()
        banks = self._banks.all()
        own = {bank.id: bank_label(bank) for bank in banks}
        self._counts = {bank.id: bank.count for bank in banks}
        self.choice.set_choices({BUILT_IN: bank_name(self._context, BUILT_IN), **own})
        if choose:
            self.choice.set_value(choose)
        self._enable()
        if self.value() != before:
            self.changed.emit()
