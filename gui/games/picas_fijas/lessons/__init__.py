"""The lessons in deduction, in a dialog that the game's setup opens."""

from PySide6.QtWidgets import QWidget

from core.i18n import Translator
from gui.context import Context
from gui.widgets.basics import Button

__all__ = ["lessons_button"]

_ = Translator("picas-coach")


def lessons_button(page: QWidget, context: Context) -> Button:
    def show() -> None:
        from gui.games.picas_fijas.lessons._dialog import LessonsDialog  # loaded on first use

        LessonsDialog(page, context.store).open()

    return Button(_("Lessons"), show, icon="hint", big=True)
