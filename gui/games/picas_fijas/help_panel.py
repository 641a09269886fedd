"""Optional help for the player whose turn it is: the count, the warning and a suggested guess."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from core.games.picas_fijas import wording
from core.games.picas_fijas.board import Aid
from core.games.picas_fijas.model import Phase, PicasFijas
from core.i18n import Translator
from gui.games.picas_fijas import thinking
from gui.tasks import Task
from gui.widgets.basics import Button, column
from gui.widgets.controls import Switch
from gui.widgets.message import announce

_ = Translator("picas-fijas")


class HelpPanel(QWidget):
    counted = Signal()
    """`count` has changed."""
    suggested = Signal(str)
    switched = Signal()

    def __init__(self, game: PicasFijas) -> None:
        super().__init__()
        self.count = ""
        """How many numbers are still possible, in words; empty while that is not to be shown."""
        self._game = game
        self._seat = 0
        self._position: tuple[object, ...] | None = None
        self._counting: Task | None = None
        self._hinting: Task | None = None
        self.switches = {
            Aid.COUNT: Switch(_("Count the numbers left")),
            Aid.WARNING: Switch(_("Warn of impossible guesses")),
        }
        for aid, switch in self.switches.items():
            switch.changed.connect(partial(self._switch, aid))
        self.hint = Button(_("Suggest a guess"), self._suggest, icon="star")
        self.setLayout(column(None, *self.switches.values(), self.hint, None, gap=2))

    def follow(self, seat: int) -> None:
        """Show a seat's help, and drop any work on a position that has passed."""
        game, board = self._game, self._game.boards[seat]
        self._seat = seat
        for aid, switch in self.switches.items():
            switch.set_value(aid in board.aids)
        self.hint.setEnabled(game.phase is Phase.GUESS and game.turn == seat)
        counting = Aid.COUNT in board.aids and board.playing
        position = (seat, len(board.clues), game.phase, counting, game.known(seat))
        if position != self._position:
            self._position = position
            for task in filter(None, (self._counting, self._hinting)):
                task.cancel()
            self.count = ""
            if counting:
                work = partial(thinking.count_left, game.length, game.known(seat))
                self._counting = Task(self, work, self._show_count)

    def showEvent(self, event: QShowEvent) -> None:
        Task(self, thinking.load_coach, lambda _nothing: None)

    def _switch(self, aid: Aid) -> None:
        self._game.switch_aid(self._seat, aid, self.switches[aid].value())
        self.switched.emit()

    def _show_count(self, count: int) -> None:
        self.count = wording.count_text(count)
        self.counted.emit()
        announce(self, self.count)

    def _suggest(self) -> None:
        if self._hinting:
            self._hinting.cancel()
        work = partial(thinking.guess_hint, self._game.length, self._game.known(self._seat))
        self._hinting = Task(self, work, self._take_guess)

    def _take_guess(self, guess: str) -> None:
        self._game.take_guess_hint(guess)
        self.suggested.emit(guess)
