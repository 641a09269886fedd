"""The lessons in deduction, in a dialog that the game's setup opens."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from core.i18n import Translator
from gui.context import Context
from gui.widgets.basics import Button

__all__ = ["lessons_button"]

_ = Translator("picas-coach")


def lessons_button(page: QWidget, context: Context, first_game: Callable[[], None]) -> Button:
    """Return the way in. The dialog also leads to the guided game, which `first_game` starts."""

    def show() -> None:
        from gui.games.picas_fijas.lessons._dialog import LessonsDialog  # loaded on first use

        dialog = LessonsDialog(page, context.store)
        dialog.first_game_wanted.connect(first_game)
        dialog.open()

    return Button(_("Lessons"), show, icon="hint", big=True)
