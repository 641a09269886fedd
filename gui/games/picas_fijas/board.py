"""The board on which people guess: their histories, the notepad and the keypad."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QStackedWidget

from core.games.picas_fijas import wording
from core.games.picas_fijas.board import Aid, Mark
from core.games.picas_fijas.guide import advise
from core.games.picas_fijas.model import Phase, PicasFijas
from core.games.picas_fijas.options import Mode
from core.games.picas_fijas.rules import Clue, ruled_out_by
from core.i18n import Translator
from core.play.game import Refusal
from gui import sound, theme
from gui.context import Context
from gui.games.picas_fijas._guide_card import GuideCard
from gui.games.picas_fijas._hint_card import HintCard
from gui.games.picas_fijas.commentary import comment, note_text, place_text, sound_attempt
from gui.games.picas_fijas.entry import NumberEntry
from gui.games.picas_fijas.help_panel import HelpPanel
from gui.games.picas_fijas.history import HIDDEN, History, Row
from gui.games.picas_fijas.notepad import Notepad
from gui.games.picas_fijas.thinking import Computer
from gui.play.board import Board
from gui.widgets.basics import Button, Elided, Label, column, holder, row
from gui.widgets.controls import Segments
from gui.widgets.speech import readable, sentences
from gui.widgets.views import Views

_ = Translator("picas-fijas")

_ROOMY = 640  # from this height on, the prompt and the hint are set larger
_WIDE = 700  # from this width on, the guide is set larger
_LONG_HINT = 90  # a taller hint needs the room of the other help
_TALLEST_ENTRY = 420  # any taller, and the slots would drift away from the keys
_RECALLS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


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
        self._recalled: int | None = None
        """The attempt that the number typed started from."""

        self.histories = [
            History(game.length, game.limit, theme.seat_tone(seat), clickable=True)
            for seat in range(game.seats)
        ]
        for seat, history in enumerate(self.histories):
            history.sheet.clicked.connect(partial(self._start_from, seat))
        self.guide = GuideCard()
        self.guide.hide()
        self.prompt = Elided(bold=True, centre=True)
        self.entry = NumberEntry(game.length)
        self.entry.edited.connect(self._comment)
        self.entry.refused.connect(self._refuse)
        self.entry.submitted.connect(self._submit)
        self.notepad = Notepad(game.length, upright=game.seats == 1)
        self.notepad.marked.connect(self._mark)
        self.notepad.placed.connect(self._mark_place)
        self.hint = HintCard(game, names)
        self.hint.changed.connect(self._comment)
        self.hint.refused.connect(self._say)
        self.help = HelpPanel(game)
        self.help.counted.connect(self._show_prompt)
        self.help.switched.connect(self._say_cost)
        self.help.suggested.connect(self._take_suggestion)
        self.tabs = Segments(_("Notepad or help"), {0: _("Notepad"), 1: _("Help")})
        self._finish = Button(_("Finish now"), game.stop, icon="flag", big=True)

        table = self._table_for_one() if game.seats == 1 else self._table_for_two()
        foot = row((self.message, 1), (self.hint, 1), gap=8)
        for button in (self._finish, self.hint.button):
            foot.addWidget(button, alignment=Qt.AlignmentFlag.AlignBottom)
        # In a `Views`, or wrapped text would keep the table from giving way to a long hint.
        self.setLayout(column(self.guide, (Views(holder(table)), 1), foot, gap=6))

    def _table_for_one(self) -> QLayout:
        """The notepad has a column of its own, so there is no use for the tabs."""
        self._tools = holder(column(self.tabs, self.help, gap=0))
        self.tabs.hide()
        self.entry.setMaximumHeight(_TALLEST_ENTRY)
        keys = column(self.prompt, (self.entry, 1000), None, self._tools, gap=5)
        console = holder(keys, widest=560)
        title = Label(_("Notepad"), bold=True, tone="muted", centre=True)
        pad = holder(column(title, (self.notepad, 1), gap=5), widest=66 * (self.game.length + 1))
        pad_share = 6 + self.game.length // 2
        return row((self.histories[0], 13), (pad, pad_share), (console, 11), gap=8)

    def _table_for_two(self) -> QLayout:
        """The notepad and the help take turns under the keypad."""
        self.tabs.changed.connect(self._open_tool)
        self._panels = QStackedWidget()
        self._panels.setMinimumHeight(self.notepad.minimumSizeHint().height())
        self._panels.addWidget(self.notepad)
        self._panels.addWidget(self.help)
        for tab in self.tabs.buttons.values():
            tab.setFixedHeight(theme.scaled(28))
        self._tools = holder(column(self.tabs, (self._panels, 1), gap=4))
        console = holder(column(self.prompt, (self.entry, 6), (self._tools, 5), gap=4), widest=560)
        return row((self.histories[0], 1), (console, 1), (self.histories[1], 1), gap=8)

    def explain(self, refusal: Refusal) -> str:
        return wording.refusal_text(refusal)

    def attend(self, attended: bool) -> None:
        self._computer.attend(attended)

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy = self.height() >= _ROOMY
        self.prompt.setFont(theme.font("heading" if roomy else "body", bold=True))
        self.hint.set_text_size("heading" if roomy else "body")
        plain: theme.Size = "large" if self.width() >= theme.scaled(_WIDE) else "body"
        self.guide.set_text_size("heading" if roomy else plain, 2 if roomy else 3)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() == "?":
            self.hint.button.click()
        elif step := _RECALLS.get(event.key()):
            if count := len(self.histories[self._seat].rows):
                last = self._recalled if self._recalled is not None else count if step < 0 else -1
                self._start_from(self._seat, (last + step) % count)
        elif not self.entry.take_key(event):
            super().keyPressEvent(event)

    def refresh(self) -> None:
        game, seat = self.game, self._seat
        board, tone, setting = game.boards[seat], theme.seat_tone(seat), game.phase is Phase.SECRET
        entering = (seat, setting, len(board.clues))
        if entering != self._entering:
            self._entering, self._recalled = entering, None
            verb = _("Hide it") if setting else _("Check")
            self.entry.begin(verb, tone, masked=self._rivals_watch, secret=setting)
            self.setFocus()
        self.entry.setEnabled(board.playing)
        for tool in (self._tools, self.notepad):
            tool.setEnabled(board.playing and not setting)
        self._finish.setVisible(game.winner is not None and not game.over)
        self.notepad.show_marks(board.marks, tone, board.places)
        self.hint.follow(seat)
        self.help.follow(seat)
        if board.guided:
            self.guide.show()
            self.guide.follow(advise(board))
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
        task = _("Find the secret number of {length} different digits.", length=game.length)
        readable(self.prompt, sentences(task * (game.phase is Phase.GUESS), text, self.help.count))
        self.prompt.set_tone(theme.seat_tone(self._seat))

    def _comment(self) -> None:
        """Go back to the open hint, or else to the line on what has just happened."""
        self._warned, self._insisting = None, False
        text, tone = comment(self.game, self._names)
        # Or a screen reader would repeat it at every digit, and over the hint.
        if text != self.message.text() and not self.hint.open:
            self.message.say(text, tone)
        self._show_foot(hint=self.hint.open)
        self._show_histories()
        if self.hint.open:
            self.notepad.light(*self.hint.spots())
        else:
            self.notepad.light(self.guide.advice.spots, "pink")

    def _show_foot(self, hint: bool) -> None:
        # The message takes the hint's place at the same height, so that no key moves.
        least = self.hint.height() if self.hint.open and not hint else 0
        self.message.setMinimumHeight(max(least, theme.scaled(48)))  # a warning takes two lines
        focused = self.focusWidget()
        if focused and (self.message if hint else self.hint).isAncestorOf(focused):
            self.setFocus()  # or Qt would hand the focus, and the next Enter, to a button
        self.message.setVisible(not hint)
        self.hint.setVisible(hint)
        if self.game.seats == 1:  # the other help gives way to the guide, and to a long hint
            long = self.hint.open and self.hint.sizeHint().height() > _LONG_HINT
            cramped = long and self.height() < _ROOMY
            self._tools.setVisible(not (cramped or self.game.boards[0].guided))

    def _say(self, text: str, tone: theme.Tone = "accent") -> None:
        self.message.say(text, tone)
        self._show_foot(hint=False)

    def _refuse(self, text: str) -> None:
        self._say(text, "warn")

    def _open_tool(self) -> None:
        tool = self.help if self.tabs.value() else self.notepad
        self._panels.setCurrentWidget(tool)
        # A stack would otherwise keep room for the help while the notepad could give way.
        self._panels.setMinimumHeight(tool.minimumSizeHint().height())
        if tool is self.help:
            self._say_cost()
        else:
            self._comment()

    def _say_cost(self) -> None:
        self._say(_("If you use any of this help, the game sets no personal best."))

    def _mark(self, digit: str, mark: str) -> None:
        self.game.mark(self._seat, digit, mark)
        sound.play("key")
        if not self.hint.open:
            self._say(note_text(digit, Mark(mark)))

    def _mark_place(self, digit: str, place: int, mark: str) -> None:
        self.game.mark_place(self._seat, digit, place, mark)
        sound.play("key")
        if not self.hint.open:
            self._say(place_text(digit, place, Mark(mark)))

    def _take_suggestion(self, guess: str) -> None:
        self.entry.fill(guess)
        self.hint.put_away()

    def _start_from(self, seat: int, index: int) -> None:
        if not self.entry.isEnabled() or self.game.hides_guess(seat, index):
            return
        self._recalled = index if seat == self._seat else None
        guess = self.game.boards[seat].clues[index].guess
        self.entry.fill(guess)
        self.setFocus()
        self._comment()
        text = _(
            "Starting from {guess}. Choose a digit to change, with a click or the arrow keys.",
            guess=guess,
        )
        if not self.hint.open:
            self._say(text)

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
            notes = game.boards[self._seat if shared else seat]
            active = game.phase is Phase.GUESS and seat == game.turn
            history.show_rows(rows, notes.marks, active, notes.places)
            if self.hint.open and not self._warned:
                history.light(self.hint.lit(seat))
            else:
                history.light(self.guide.advice.attempts, "pink")

    def _submit(self, number: str) -> None:
        game = self.game
        with self.attempt():
            if game.computer_to_play:
                self.message.say(_("One moment: it is the computer's turn."), "warn")
            elif game.phase is Phase.SECRET:
                game.set_secret(number)
                sound.play("key")
            elif not self._warn_of(number):
                seat = game.turn
                game.guess(number)
                sound_attempt(game, seat)
        self._show_foot(hint=False)

    def _warn_of(self, number: str) -> bool:
        """Hold back, once, a guess that cannot be the secret, for a player who asked for that."""
        game, board = self.game, self.game.boards[self._seat]
        game.check_guess(number)
        if Aid.WARNING not in board.aids or self._insisting or number == board.guess_hint:
            return False
        if warning := wording.warning_text(game, number):
            self._warned, self._insisting = ruled_out_by(number, game.known(self._seat)), True
            self.message.say(f"{warning} {_('Press Check again to play it anyway.')}", "warn")
            self._show_histories()
        return self._insisting
