"""The board of Los dos números: ready, question, feedback and summary."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QStackedWidget

from core import formats
from core.games.two_numbers import wording
from core.games.two_numbers.game import Phase, Reason, TwoNumbers
from core.i18n import Translator
from core.play.game import Refusal
from gui import theme
from gui.context import Context
from gui.games.two_numbers.results import AnswersTable, MethodDialog, figures
from gui.play.board import Board
from gui.widgets.basics import Button, Card, Label, Picture, clear, column, holder, row
from gui.widgets.keypad import Keypad
from gui.widgets.message import announce
from gui.widgets.tiles import Tile, TileRow

_ = Translator("two-numbers")

_OTHER_BOX_KEYS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Space, Qt.Key.Key_Plus)
_ROOMY = 700
"""From this height of board on, the words are set in larger type."""


class TwoNumbersBoard(Board[TwoNumbers]):
    finale_ms = 0  # the last answer has had its own screen

    def __init__(self, context: Context, game: TwoNumbers) -> None:
        super().__init__(context, game)
        self._typed = ["", ""]
        self._box = 0
        self._heading = Label(size="large", bold=True, centre=True)
        task = _(
            "The sum, difference, product and quotient of two numbers up to {highest}, in "
            "any order.",
            highest=formats.number(game.highest),
        )
        self._task = Label(task, tone="muted", centre=True, wrap=True)
        wide = theme.scaled(160 if game.highest > 999 else 140) / 100  # room for the captions
        self.clues = TileRow(tallest=230, shortest=64, aspect=wide, captions=True)
        self.boxes = TileRow(tallest=130, shortest=56, aspect=1.7)
        self.boxes.clicked.connect(self._choose_box)
        self._give_up = Button(_("I don't know"), self._pass, icon="eye")
        self.keypad = Keypad(wide=True)
        self.keypad.typed.connect(self._type)
        self.keypad.erased.connect(self._erase)
        self.keypad.submitted.connect(self._submit)
        self._next = Button("", self._proceed, "primary", icon="next", big=True)
        how = Button(_("Show me how"), self._show_method, icon="hint", big=True)
        self._controls = QStackedWidget()
        self._controls.setMaximumSize(self.keypad.maximumSize())
        self._controls.addWidget(self.keypad)
        self._controls.addWidget(holder(column(None, how, self._next, None)))
        self._entry_title = Label(bold=True, centre=True)
        give_up = row(None, self._give_up, None)
        entry = column(None, self._entry_title, (self.boxes, 20), give_up, None, gap=6)
        policy = self._give_up.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._give_up.setSizePolicy(policy)

        puzzle = Card(self._heading, (self.clues, 1), self._task, margin=12, gap=4)
        below = row((entry, 1), (self._controls, 1), gap=24)
        self._round = holder(column((puzzle, 5), self.message, (below, 4), gap=8))
        self._interlude = Card()
        self.setLayout(column(self._round, self._interlude))

    def explain(self, refusal: Refusal) -> str:
        return wording.explain(refusal)

    def refresh(self) -> None:
        phase = self.game.phase
        between = phase in (Phase.READY, Phase.SUMMARY)
        clear(self._interlude.body)
        shown, hidden = (
            (self._interlude, self._round) if between else (self._round, self._interlude)
        )
        hidden.hide()
        if between:
            self._interlude.body.addLayout(
                self._ready() if phase is Phase.READY else self._summary()
            )
        else:
            self._heading.setText(
                _("Round {round} of {rounds}", round=self.game.round, rounds=self.game.rounds)
            )
            asking = phase is Phase.QUESTION
            self._controls.setCurrentIndex(0 if asking else 1)
            self._give_up.setVisible(asking)
            (self._ask if asking else self._reveal)()
        shown.show()  # last, so that it is laid out once
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.game.phase is Phase.QUESTION and event.key() in _OTHER_BOX_KEYS:
            self._choose_box(1 - self._box)
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Make the two boxes stops for Tab, ahead of the buttons."""
        other = int(forward)
        if self.hasFocus() and self.game.phase is Phase.QUESTION and self._box != other:
            self._choose_box(other)
            return True
        return super().focusNextPrevChild(forward)

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy = self.height() >= _ROOMY
        self._heading.setFont(theme.font("title" if roomy else "large", bold=True))
        self._task.setFont(theme.font("heading" if roomy else "body"))
        self._entry_title.setFont(theme.font("heading" if roomy else "body", bold=True))

    def _ready(self) -> QLayout:
        game, tone = self.game, theme.seat_tone(self.game.turn)
        name = game.setup.players[game.turn]
        go = Button(_("I'm ready"), self._proceed, "primary", icon="play", big=True)
        go.setMinimumWidth(220)
        question = _("Ready, {name}?", name=name)
        announce(self, question)
        return column(
            None,
            row(None, Picture("person", 84, badge=tone), None),
            Label(question, "title", bold=True, centre=True, wrap=True),
            Label(_("The clock starts when the clues appear."), "large", tone="muted", centre=True),
            row(None, go, None),
            None,
        )

    def _summary(self) -> QLayout:
        game, seat = self.game, self.game.turn
        names = game.setup.players
        totals = [(label, value) for label, (value,) in figures(game, [seat])]
        numbers = [
            column(Label(value, "title", bold=True), Label(label, tone="muted"), gap=0)
            for label, value in totals
        ]
        announce(self, ". ".join(f"{label}: {value}" for label, value in totals))
        hand_over = _("Hand over to {name}", name=names[1 - seat])
        return column(
            Label(_("Results: {name}", name=names[seat]), "heading", bold=True, wrap=True),
            row(*numbers),
            (AnswersTable(game, [seat]), 1),
            row(None, Button(hand_over, self._proceed, "primary", icon="next", big=True)),
        )

    def _ask(self) -> None:
        self._typed, self._box = ["", ""], 0
        self.clues.set_tiles(Tile(formats.listed(n), "teal") for n in self.game.puzzle.clues)
        self._entry_title.setText(_("Which two numbers?"))
        announce(self, f"{self._heading.text()}: {'; '.join(self.clues.texts())}")
        self._show_typed()

    def _reveal(self) -> None:
        game = self.game
        answer, puzzle = game.answers[game.turn][-1], game.puzzle
        self.clues.set_tiles(
            Tile(formats.listed(puzzle.value(step)), "teal", "soft", wording.label(puzzle, step))
            for step in puzzle.order
        )
        self._entry_title.setText(_("The two numbers"))
        numbers = (puzzle.larger, puzzle.smaller)
        tone: theme.Tone = "good" if answer.hit else "neutral"
        self.boxes.set_tiles(Tile(formats.listed(n), tone) for n in numbers)
        right = wording.both(*numbers)
        if answer.hit:
            time = formats.seconds(answer.time_ms)
            self.message.say(_("Right! {numbers}, in {time}.", numbers=right, time=time), "good")
        elif answer.given:
            given = wording.both(*answer.given)
            self.message.say(
                _("Not {given}: they were {numbers}.", given=given, numbers=right), "bad"
            )
        else:
            self.message.say(_("They were {numbers}.", numbers=right))
        self._next.setText(_("Next round") if game.round < game.rounds else _("See results"))
        self._next.setEnabled(not game.over)

    def _show_typed(self) -> None:
        tone = theme.seat_tone(self.game.turn)
        self.boxes.set_tiles(
            Tile(text, tone, "cursor" if box == self._box else "plain" if text else "empty")
            for box, text in enumerate(self._typed)
        )
        last = bool(self._typed[1 - self._box])
        self.keypad.submit_key.setText(_("Check") if last else _("Next number"))
        self.keypad.submit_key.set_icon("tick" if last else "next")

    def _choose_box(self, box: int) -> None:
        if self.game.phase is Phase.QUESTION:
            self._box = box
            self._show_typed()

    def _type(self, digit: str) -> None:
        typed = (self._typed[self._box] + digit).lstrip("0")
        with self.attempt():
            if len(typed) > len(str(self.game.highest)) or not typed:
                raise Refusal(Reason.OUT_OF_RANGE, highest=self.game.highest)
            self._typed[self._box] = typed
            self._show_typed()

    def _erase(self) -> None:
        self.message.clear()
        if not self._typed[self._box]:
            self._box = 0
        self._typed[self._box] = self._typed[self._box][:-1]
        self._show_typed()

    def _submit(self) -> None:
        too_high = [int(text or 0) > self.game.highest for text in self._typed]
        with self.attempt():
            if any(too_high):
                self._choose_box(too_high.index(True))
                raise Refusal(Reason.OUT_OF_RANGE, highest=self.game.highest)
            if all(self._typed):
                self.game.answer(*map(int, self._typed))
            elif self._typed[self._box]:
                self._choose_box(1 - self._box)
            else:
                self.message.say(_("Enter both numbers, one in each box."), "warn")

    def _pass(self) -> None:
        if any(self._typed) and not self.insists(_("Press it again to give up this round.")):
            return
        with self.attempt():
            self.game.give_up()

    def _proceed(self) -> None:
        with self.attempt():
            self.game.proceed()

    def _show_method(self) -> None:
        MethodDialog(self, self.game.puzzle).open()
