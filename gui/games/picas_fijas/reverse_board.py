"""The board of the reverse game: the computer's guesses, and the clues that a person gives."""

from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget

from core.games.picas_fijas import wording
from core.games.picas_fijas.model import Phase, PicasFijas
from core.games.picas_fijas.rules import DIGITS, Clue, Fault
from core.i18n import Translator
from core.play.game import Refusal
from gui import sound, theme
from gui.context import Context
from gui.games.picas_fijas import thinking
from gui.games.picas_fijas.entry import NumberEntry
from gui.games.picas_fijas.history import History, Row
from gui.games.picas_fijas.thinking import Computer
from gui.play.board import Board
from gui.tasks import Task
from gui.widgets.basics import Button, Card, Label, column, holder, row, scrolled
from gui.widgets.keypad import Keypad
from gui.widgets.message import announce
from gui.widgets.speech import readable
from gui.widgets.tiles import Tile, TileRow

_ = Translator("picas-fijas")


class ReverseBoard(Board[PicasFijas]):
    def __init__(self, context: Context, game: PicasFijas) -> None:
        super().__init__(context, game)
        self._computer = Computer(self, game)
        self._counts = ["", ""]
        self._box = 0
        self._advice = ""
        """What `message` says when no refusal has replaced it."""
        self._clash: tuple[int, ...] = ()
        """The fewest clues that cannot all be true, once they have been found."""
        self._searching: Task | None = None
        self.history = History(game.length, game.limit, theme.seat_tone(1))
        self._title = Label(size="large", bold=True, centre=True)

        self.asked = TileRow(tallest=110, shortest=44, aspect=0.86, name=_("Guess"))
        self.boxes = TileRow(tallest=110, shortest=44, aspect=1.7, captions=True)
        self.boxes.clicked.connect(self._choose_box)
        self.keypad = Keypad(_("Give the clue"), wide=True)
        self.keypad.disable_digits(DIGITS[game.length + 1 :])
        self.keypad.typed.connect(self._type)
        self.keypad.blocked.connect(self._refuse_count)
        self.keypad.erased.connect(self._erase)
        self.keypad.submitted.connect(self._answer)
        self._answering = holder(column((self.asked, 2), (self.boxes, 2), (self.keypad, 5), gap=6))

        self.entry = NumberEntry(game.length)
        self.entry.edited.connect(self._drop_refusal)
        self.entry.refused.connect(lambda text: self.message.say(text, "warn"))
        self.entry.submitted.connect(self._reveal)

        self.slips = Label(size="large", wrap=True, bold=True, centre=True)
        self._correcting = holder(
            column(
                (Card(scrolled(column(None, self.slips, None)), margin=12), 1),
                Button(_("Correct and go on"), game.correct, "primary", icon="tick", big=True),
                Button(_("That was not my number"), lambda: game.reveal(None)),
                gap=6,
            )
        )
        self._panels = QStackedWidget()
        for panel in (self._answering, self.entry, self._correcting):
            self._panels.addWidget(panel)
        self._back = Button(_("Change my last clue"), game.take_back, "quiet", icon="back")
        console = holder(column(self._title, (self._panels, 1), self._back, gap=4), widest=600)
        self.message.setMinimumHeight(theme.scaled(48))  # a warning takes two lines
        table = row((self.history, 14), (console, 10), gap=10)
        self.setLayout(column((table, 1), self.message, gap=6))

    def explain(self, refusal: Refusal) -> str:
        return wording.refusal_text(refusal)

    def attend(self, attended: bool) -> None:
        self._computer.attend(attended)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (self.entry.isVisible() and self.entry.take_key(event)):
            super().keyPressEvent(event)

    def refresh(self) -> None:
        game, phase, clues = self.game, self.game.phase, self.game.boards[0].clues
        asked, slips = game.questioning.asked, game.questioning.slips
        wrong = [slip.given for slip in slips]
        rows = [Row(clue.guess, clue, clue in wrong) for clue in clues]
        self.history.show_rows([*rows, Row(asked, None)] if asked else rows, {}, active=False)
        if phase is Phase.REVEAL:
            self._title.setText(_("What was your number?"))
            self.entry.begin(_("Reveal it"), theme.seat_tone(0))
            self._panels.setCurrentWidget(self.entry)
        elif phase is Phase.CORRECTION:
            self._title.setText(_("Your number: {secret}", secret=game.boards[0].secret))
            self.slips.setText("\n\n".join(map(wording.slip_text, slips)))
            readable(self.slips, self.slips.text())
            self._panels.setCurrentWidget(self._correcting)
        else:
            self._show_question(clues[-1].guess if game.over else asked)
        self._back.setEnabled(bool(clues) and not game.over)
        self._look_for_clash()
        self._comment()
        if phase is Phase.ANSWER:
            announce(self, f"{self._title.text()} {self.asked.accessibleName()}")
        elif phase is Phase.CORRECTION:
            announce(self, self.slips.text())
        self.setFocus()
        self._computer.follow()

    def _look_for_clash(self) -> None:
        if self._searching:
            self._searching.cancel()
        self._clash, self._searching = (), None
        self.history.light(())
        if self.game.phase is Phase.REVEAL:
            work = partial(thinking.conflict, self.game.length, self.game.known(0))
            self._searching = Task(self, work, self._show_clash)

    def _show_clash(self, clash: tuple[int, ...]) -> None:
        self._clash = clash
        self.history.light(clash, "bad")
        self._comment()

    def _show_question(self, guess: str | None) -> None:
        game = self.game
        if guess:
            self._title.setText(_("Game over") if game.over else _("Is it this one?"))
            self.asked.set_tiles(
                Tile(digit, "good" if game.over else theme.seat_tone(1)) for digit in guess
            )
        else:
            self._title.setText(_("Thinking…"))
            self.asked.set_tiles([Tile(look="empty")] * game.length)
        self._counts, self._box = ["", ""], 0
        self._show_counts()
        self._answering.setEnabled(game.phase is Phase.ANSWER)
        self._panels.setCurrentWidget(self._answering)

    def _comment(self) -> None:
        game, phase, clues = self.game, self.game.phase, self.game.boards[0].clues
        if phase is Phase.REVEAL:
            self.message.say(wording.clash_text(clues, self._clash), "warn")
        elif phase is Phase.CORRECTION:
            wrong = len(game.questioning.slips)
            self.message.say(
                _.plural("{n} clue was wrong.", "{n} clues were wrong.", wrong), "warn"
            )
        elif game.over:
            self.message.say(found_text(game), "good")
        elif clues:
            self.message.say(_("Fijas are digits in their place; picas are in another place."))
        else:
            text = _(
                "Think of a number of {length} different digits, write it down, and give each "
                "guess its clue.",
                length=game.length,
            )
            self.message.say(text)
        self._advice = self.message.text()

    def _drop_refusal(self) -> None:
        if self.message.text() != self._advice:
            self._comment()

    def _show_counts(self) -> None:
        fijas, picas = self._counts
        self.boxes.set_tiles(
            tile._replace(look="cursor") if box == self._box else tile
            for box, tile in enumerate(
                (Tile(fijas, "good", "soft", _("Fijas")), Tile(picas, "warn", "soft", _("Picas")))
            )
        )

    def _choose_box(self, box: int) -> None:
        self._box = box
        self._show_counts()

    def _type(self, digit: str) -> None:
        self._counts[self._box] = digit
        if self._counts[0] == str(self.game.length):
            self._counts[1] = "0"
        self._drop_refusal()
        self._choose_box(1)

    def _refuse_count(self, digit: str) -> None:
        self.message.say(self.explain(Refusal(Fault.TOO_MANY, length=self.game.length)), "warn")

    def _erase(self) -> None:
        box = self._box if self._counts[self._box] else 0
        self._counts[box] = ""
        self._choose_box(box)

    def _answer(self) -> None:
        if not all(self._counts):
            self._choose_box(self._counts.index(""))
            self.message.say(_("Give both the fijas and the picas, even if 0."), "warn")
            return
        clue = Clue("".join(self.asked.texts()), *map(int, self._counts))
        try:
            self.game.answer(clue.fijas, clue.picas)
        except Refusal as refusal:
            attempt = len(self.game.boards[0].clues) + 1
            self.message.say(wording.mistyped_text(attempt, clue, refusal), "warn")
        else:
            sound.play("right" if clue.wins else "clue")

    def _reveal(self, number: str) -> None:
        with self.attempt():
            self.game.reveal(number)
            sound.play("clue")


def found_text(game: PicasFijas) -> str:
    if game.boards[0].solved_in is None:  # corrected clues can leave it too few attempts
        return _("The computer has run out of attempts.")
    return _.plural(
        "The computer found it in {n} attempt.",
        "The computer found it in {n} attempts.",
        len(game.boards[0].clues),
    )
