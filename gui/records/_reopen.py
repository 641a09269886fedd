"""Shows a finished game's statistics again."""

from typing import Any

from PySide6.QtWidgets import QWidget

from core.play.session import Session
from gui import theme
from gui.context import Context
from gui.play._ending import closing_dialog
from gui.play.page import GamePage
from gui.players import seated


def reopen(parent: QWidget, context: Context, game_id: str, token: str) -> None:
    """Replay it apart from any game in progress. Raises `UserError` if it is damaged."""
    page: GamePage[Any] = context.find_page(game_id)
    # A replay deals nothing, so it needs no supplies: its word list may since have been deleted.
    game = Session.reopen(context.store, page.model, token)
    before = theme.set_seats([each.colour for each in seated(context.store, game.setup)])
    dialog = closing_dialog(parent, page, game, token, reopened=True)
    dialog.finished.connect(lambda: theme.set_seats(before))
    dialog.open()
