"""The board on which people guess: their histories on either side of the keypad."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget

from core.games.picas_fijas import wording
from core.games.picas_fijas.board import Aid, Mark
from core.games.picas_fijas.model import Phase, PicasFijas
from core.games.picas_fijas.options import Mode
from core.games.picas_fijas.rules import Clue, ruled_out_by
from core.i18n import Translator
from core.play.game import Refusal
from gui import theme
from gui.context import Context
from gui.games.picas_fijas.commentary import comment, note_text
from gui.games.picas_fijas.entry import NumberEntry
from gui.games.picas_fijas.help_panel import HelpPanel
from gui.games.picas_fijas.history import HIDDEN, History, Row
from gui.games.picas_fijas.notepad import Notepad
from gui.games.picas_fijas.thinking import Computer
from gui.play.board import Board
from gui.widgets.basics import Button, Elided, column, holder, row
from gui.widgets.controls import Segments

_ = Translator("picas-fijas")

_SQUEEZED_TOOLS = 74  # the notepad gives way when a banner takes room in the smallest window
_ROOMY = 640  # from this height on, the prompt is set larger


class GuessingBoard(Board[PicasFijas]):
    finale_ms = 1100

    def __init__(self, context: Context, game: PicasFijas, names: Sequence[str]) -> None:
        super().__init__(context, game)
        self._names = names
        self._computer = Computer(self, game)
        self._rivals_watch = game.mode is Mode.SHARED and len(game.setup.players) == 2
        self._entering: tuple[int, bool, int] | None = None
        self._warned: Clue | None = None
        """The clue that rules out the number typed, once the player has been told so."""
        self._insisting = False

        self.histories = [
            History(game.length, game.limit, theme.seat_tone(seat)) for seat in range(game.seats)
        ]
        self.prompt = Elided(bold=True, centre=True)
        self.entry = NumberEntry(game.length)
        self.entry.edited.connect(self._comment)
        self.entry.refused.connect(lambda text: self.message.say(text, "warn"))
        self.entry.submitted.connect(self._submit)
        self.notepad = Notepad()
        self.notepad.marked.connect(self._mark)
        self.help = HelpPanel(game)
        self.help.counted.connect(self._show_prompt)
        self.help.suggested.connect(self.entry.fill)
        self.tabs = Segments(_("Notepad or help"), {0: _("Notepad"), 1: _("Help")})
        self._panels = QStackedWidget()
        self._panels.setMinimumHeight(theme.scaled(_SQUEEZED_TOOLS))
        self._panels.addWidget(self.notepad)
        self._panels.addWidget(self.help)
        self.tabs.changed.connect(self._open_tool)
        self._tools = holder(column(self.tabs, (self._panels, 1), gap=4))
        self.message.setMinimumHeight(theme.scaled(48))  # a warning takes two lines
        self._finish = Button(_("Finish now"), game.stop, icon="flag")

        console = holder(column(self.prompt, (self.entry, 5), (self._tools, 3), gap=5), widest=560)
        table = row((self.histories[0], 10 if game.seats > 1 else 15), (console, 10), gap=8)
        if game.seats > 1:
            table.addWidget(self.histories[1], 10)
        self.setLayout(column((table, 1), row((self.message, 1), self._finish, gap=8), gap=6))

    def explain(self, refusal: Refusal) -> str:
        return wording.refusal_text(refusal)

    def attend(self, attended: bool) -> None:
        self._computer.attend(attended)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.prompt.setFont(theme.font("heading" if self.height() >= _ROOMY else "body", bold=True))

    def refresh(self) -> None:
        game, seat = self.game, self._seat
        board, tone, setting = game.boards[seat], theme.seat_tone(seat), game.phase is Phase.SECRET
        entering = (seat, setting, len(board.clues))
        if entering != self._entering:
            self._entering = entering
            verb = _("Hide it") if setting else _("Check")
            self.entry.begin(verb, tone, masked=self._rivals_watch, secret=setting)
            self.setFocus()
        self.entry.setEnabled(board.playing)
        self._tools.setEnabled(board.playing and not setting)
        self._finish.setVisible(game.winner is not None and not game.over)
        self.notepad.show_marks(board.marks, tone)
        self.help.follow(seat)
        self._show_prompt()
        self._comment()
        self._computer.follow()

    @property
    def _seat(self) -> int:
        """The person at the keypad, who may type ahead while the computer plays."""
        return 0 if self.game.is_computer(self.game.turn) else self.game.turn

    def _show_prompt(self) -> None:
        game, board = self.game, self.game.boards[self._seat]
        if game.phase is Phase.SECRET:
            text = _("The secret number")
        elif board.playing:
            text = _("Attempt {n} of {limit}", n=len(board.clues) + 1, limit=game.limit)
        else:
            text = _("Game over") if game.over else _("The computer is playing")
        self.prompt.setText(self.help.count or text)
        self.prompt.set_tone(theme.seat_tone(self._seat))

    def _comment(self) -> None:
        self._warned, self._insisting = None, False
        text, tone = comment(self.game, self._names)
        if text != self.message.text():  # or a screen reader would repeat it at every digit
            self.message.say(text, tone)
        self._show_histories()

    def _open_tool(self) -> None:
        self._panels.setCurrentIndex(self.tabs.value())
        if self._panels.currentWidget() is self.help:
            self.message.say(_("If you use any of this help, the game sets no personal best."))
        else:
            self.message.say(self.notepad.accessibleDescription())

    def _mark(self, digit: str, mark: str) -> None:
        self.game.mark(self._seat, digit, mark)
        self.message.say(note_text(digit, Mark(mark)))

    def _show_histories(self) -> None:
        game, shared = self.game, self.game.mode is Mode.SHARED
        for seat, history in enumerate(self.histories):
            flagged = self._warned if shared or seat == self._seat else None
            rows = [
                Row(
                    HIDDEN * game.length if game.hides_guess(seat, index) else clue.guess,
                    None if game.hides_clue(seat, index) else clue,
                    clue == flagged,
                )
                for index, clue in enumerate(game.boards[seat].clues)
            ]
            # With one secret, the rival's notes would be a clue: only one notepad shows at a time.
            marks = game.boards[self._seat if shared else seat].marks
            history.show_rows(rows, marks, game.phase is Phase.GUESS and seat == game.turn)

    def _submit(self, number: str) -> None:
        game = self.game
        with self.attempt():
            if game.computer_to_play:
                self.message.say(_("One moment: it is the computer's turn."), "warn")
            elif game.phase is Phase.SECRET:
                game.set_secret(number)
            elif not self._warn_of(number):
                game.guess(number)

    def _warn_of(self, number: str) -> bool:
        """Hold back, once, a guess that cannot be the secret, for a player who asked for that."""
        game, board = self.game, self.game.boards[self._seat]
        game.check_guess(number)
        if Aid.WARNING not in board.aids or self._insisting or number == board.guess_hint:
            return False
        if warning := wording.warning_text(game, number):
            self._warned, self._insisting = ruled_out_by(number, game.known(self._seat)), True
            self.message.say(f"{warning} {_('Check it again to play it anyway.')}", "warn")
            self._show_histories()
        return self._insisting
