"""The base of the widget on which a game is played."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Generic

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from core.i18n import Translator
from core.play.game import Ended, G, Refusal
from gui import sound
from gui.context import Context
from gui.widgets.message import Message

_ = Translator("game")


class Board(QWidget, Generic[G]):
    """Shows one game and makes its moves. It may be rebuilt at any time from the model alone.

    A subclass lays itself out in ``__init__``, with `message` somewhere in it.
    """

    status_changed = Signal()
    """The player bar is out of date though no move was made, as when an animation ends."""

    results_wanted = Signal()
    """The players ask for the statistics of the game that has ended."""

    holds_results = False
    """Whether the statistics wait for `results_wanted`, as the last move has more to read."""
    finale_ms = 700
    """How long the last move stays in view before the statistics cover it."""

    def __init__(self, context: Context, game: G) -> None:
        super().__init__()
        self.context = context
        self.game = game
        self.message = Message()
        self.setAccessibleName(_("Board"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    @property
    def turn_shown(self) -> int | None:
        """The seat that the player bar marks; it may lag behind the model during a reveal."""
        return None if self.game.over else self.game.turn

    def refresh(self) -> None:
        """Show the model's state. Called once the board is built, and after every move."""
        raise NotImplementedError

    def explain(self, refusal: Refusal) -> str:
        """Say why a move was refused."""
        raise NotImplementedError

    def tick(self) -> None:
        """Called about once a second while the page's clock runs, to enforce a time limit."""

    def attend(self, attended: bool) -> None:
        """Called when the players stop or start being able to see the board."""

    def hideEvent(self, event: QHideEvent) -> None:
        sound.stop()  # paused, minimised, or left for another page

    def insists(self, warning: str) -> bool:
        """Guard an action that may be a slip: say `warning`, and return True if it was in view."""
        if self.message.text() == warning:
            return True
        self.message.say(warning, "warn")
        return False

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Make moves inside this block: a refusal ends it, and is explained in `message`."""
        self.message.clear()
        try:
            yield
        except Refusal as refusal:
            over = refusal.reason is Ended.GAME_OVER
            self.message.say(_("The game is over.") if over else self.explain(refusal), "warn")
