"""The board of Los dos números: ready, question, feedback and summary."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QStackedWidget

from core import formats
from core.games.two_numbers import coach, wording
from core.games.two_numbers.game import Answer, Phase, Reason, TwoNumbers
from core.games.two_numbers.question import Variant, paired
from core.i18n import Translator
from core.play.game import Refusal
from core.puzzles import remark_text
from gui import sound, theme
from gui.context import Context
from gui.games.two_numbers._boxes import Boxes
from gui.games.two_numbers._clues import Clues
from gui.games.two_numbers._working import worked_out
from gui.games.two_numbers.results import AnswersTable, MethodDialog, figures
from gui.play.board import Board
from gui.players import seated
from gui.widgets.basics import Button, Card, Label, Picture, clear, column, holder, row, scrolled
from gui.widgets.face import Face
from gui.widgets.keypad import Keypad
from gui.widgets.message import announce
from gui.widgets.speech import readable, readable_whole, sentences
from gui.widgets.tiles import Tile

_ = Translator("two-numbers")

_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_SEPARATORS = (" ", "+", ",", ";")
_CRAMPED = 380
"""Below this height, which only large text brings about, a hint takes the heading's room."""


class TwoNumbersBoard(Board[TwoNumbers]):
    finale_ms = 0  # the last answer has had its own screen

    def __init__(self, context: Context, game: TwoNumbers) -> None:
        super().__init__(context, game)
        self._asked: tuple[int, int] | None = None
        """The seat and the round that the boxes hold an answer to."""
        self._profiles = seated(context.store, game.setup)
        self._two_pairs = game.variant is Variant.TWO_PAIRS
        self._heading = Label(size="large", bold=True, centre=True)
        task = coach.task(game.variant, game.highest)
        self._task = readable_whole(Label(task, tone="muted", centre=True, wrap=True))
        self.clues = Clues(game.variant, game.highest)
        self.hint = Label(bold=True, wrap=True)
        words = row(Picture("hint", 24, "good"), (self.hint, 1), gap=8)
        self._hint_card = Card(words, tone="good", margin=6)

        self.boxes = Boxes(4 if self._two_pairs else 2)
        self.boxes.clicked.connect(self._choose_box)
        self._give_up = Button(_("I don't know"), self._pass, icon="eye")
        self._more_help = Button("", self._take_hint, icon="hint")
        self._entry_title = Label(bold=True, centre=True)
        self._help = holder(row(None, self._give_up, self._more_help, None, gap=8))
        self._entry = holder(
            column(None, self._entry_title, (self.boxes, 20), self._help, None, gap=6)
        )
        self._trials = row(gap=8)
        self._working = scrolled(self._trials)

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

        puzzle = Card(self._heading, (self.clues, 1), self._task, self._hint_card, margin=10, gap=4)
        below = row((self._entry, 1), (self._working, 3), (self._controls, 1), gap=24)
        self._parts = column((puzzle, 5), self.message, (below, 4), gap=8)
        self._round = holder(self._parts)
        self._interlude = Card()
        self.setLayout(column(self._round, self._interlude))

    def explain(self, refusal: Refusal) -> str:
        return wording.explain(refusal)

    def refresh(self) -> None:
        phase, on_hint = self.game.phase, self._more_help.hasFocus()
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
            self._help.setVisible(asking)
            (self._ask if asking else self._reveal)()
        shown.show()  # last, so that it is laid out once
        more = on_hint and self._more_help.isVisible() and self._more_help.isEnabled()
        (self._more_help if more else self).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        text = event.text()
        shortcut = event.modifiers() & (
            Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.ControlModifier
        )
        if self.game.phase is not Phase.QUESTION or shortcut:
            super().keyPressEvent(event)
        elif step := _STEPS.get(event.key()):
            self._choose_box(self.boxes.current + step)
        elif text == "?":
            self._more_help.click()
        elif text in _SEPARATORS:
            if self.boxes.typed[self.boxes.current]:  # so that "12, 3" moves on once
                self._choose_box(self.boxes.current + 1)
        elif text and text.isprintable() and text not in self.keypad.keys:
            said = _("“{key}” is not a digit. Use the digits from 0 to 9.", key=text)
            self.message.say(said, "warn")
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Make the boxes stops for Tab, ahead of the buttons."""
        box = self.boxes.current + (1 if forward else -1)
        asking = self.hasFocus() and self.game.phase is Phase.QUESTION
        if asking and 0 <= box < len(self.boxes.typed):
            self._choose_box(box)
            return True
        if asking:  # or an answer typed after a hint would begin in the last box
            self.boxes.rewind()
            self._name_main_key()
        return super().focusNextPrevChild(forward)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.hint.text():
            self._show_aids()

    def _ready(self) -> QLayout:
        game, tone = self.game, theme.seat_tone(self.game.turn)
        name = game.setup.players[game.turn]
        go = Button(_("I'm ready"), self._proceed, "primary", icon="play", big=True)
        go.setMinimumWidth(220)
        question = _("Ready, {name}?", name=name)
        task = Label(self._task.text(), "large", centre=True, wrap=True)
        announce(self, sentences(question, task.text()))
        return column(
            None,
            row(None, Face(self._profiles[game.turn], 150), None),
            Label(question, "display", bold=True, tone=tone, centre=True, wrap=True),
            readable_whole(task),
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
        game = self.game
        hint = coach.hints(game.question)[game.hints_taken - 1] if game.hints_taken else None
        self.clues.ask(game.question, hint.lit if hint else ())
        if self._asked != (game.turn, game.round):  # a hint leaves what has been typed
            self._asked = (game.turn, game.round)
            self.boxes.reset(theme.seat_tone(game.turn))
            announce(self, f"{self._heading.text()}: {self.clues.spoken()}")
        self._entry_title.setText(
            _("Which two pairs?") if self._two_pairs else _("Which two numbers?")
        )
        self.hint.setText(remark_text(hint) if hint else "")
        readable(self._hint_card, self.hint.text())
        announce(self, self.hint.text())
        left = game.question.hint_count - game.hints_taken
        self._more_help.setText(_("Help me ({left})", left=left))
        self._more_help.setEnabled(left > 0)
        self._show_aids()
        self._name_main_key()

    def _reveal(self) -> None:
        game, question = self.game, self.game.question
        answer = game.answers[game.turn][-1]
        trials = coach.try_answer(question, paired(answer.given or ()))
        self.clues.reveal(question, [place for each in trials for place in each.unexplained])
        self._entry_title.setText(_("The two pairs") if self._two_pairs else _("The two numbers"))
        tone: theme.Tone = "good" if answer.hit else "neutral"
        numbers = (number for pair in question.pairs for number in pair)
        self.boxes.name = self._entry_title.text()
        self.boxes.set_tiles(Tile(formats.listed(number), tone) for number in numbers)
        self._say_outcome(answer)
        announce(self, sentences(*(each.fault for each in trials)))
        self.hint.clear()
        self._show_aids()
        self._next.setText(_("Next round") if game.round < game.rounds else _("See results"))
        self._next.setEnabled(not game.over)

    def _say_outcome(self, answer: Answer) -> None:
        right = wording.all_pairs(answer.puzzle.pairs)
        if answer.hit:
            time = formats.seconds(answer.time_ms)
            self.message.say(_("Right! {numbers}, in {time}.", numbers=right, time=time), "good")
        elif answer.given and self._two_pairs:
            self.message.say(_("Not quite: the pairs were {numbers}.", numbers=right), "bad")
        elif answer.given:
            given = wording.as_given(answer.given)
            self.message.say(
                _("Not {given}: they were {numbers}.", given=given, numbers=right), "bad"
            )
        else:
            self.message.say(_("They were {numbers}.", numbers=right))

    def _show_aids(self) -> None:
        """Show the hint in force, or a wrong answer worked out in place of the boxes."""
        game, hinted = self.game, bool(self.hint.text())
        self._hint_card.setVisible(hinted)
        self._heading.setVisible(not hinted or self.height() >= theme.scaled(_CRAMPED))
        answered = game.phase in (Phase.FEEDBACK, Phase.OVER)
        self._task.setVisible(not (hinted or answered))
        clear(self._trials)
        last = game.answers[game.turn][-1] if answered else None
        if last and last.given and not last.hit:
            for card in worked_out(game.question, last.given):
                self._trials.addWidget(card, 1)
        self._entry.setVisible(self._trials.count() == 0)
        self._working.setVisible(self._trials.count() > 0)
        self._parts.setStretch(0, 3 if self._trials.count() > 1 else 5)

    def _name_main_key(self) -> None:
        last = self.boxes.next_empty() is None
        self.keypad.submit_key.setText(_("Check") if last else _("Next number"))
        self.keypad.submit_key.set_icon("tick" if last else "next")

    def _choose_box(self, box: int) -> None:
        if self.game.phase is Phase.QUESTION:
            self.boxes.choose(box)
            self._name_main_key()

    def _out_of_range(self) -> Refusal:
        return Refusal(Reason.OUT_OF_RANGE, highest=self.game.highest, count=len(self.boxes.typed))

    def _type(self, digit: str) -> None:
        typed = (self.boxes.typed[self.boxes.current] + digit).lstrip("0")
        with self.attempt():
            if len(typed) > len(str(self.game.highest)) or not typed:
                raise self._out_of_range()
            self.boxes.write(typed)

    def _erase(self) -> None:
        self.message.clear()
        self.boxes.erase()
        self._name_main_key()

    def _submit(self) -> None:
        typed = self.boxes.typed
        too_high = [int(text or 0) > self.game.highest for text in typed]
        with self.attempt():
            if any(too_high):
                self._choose_box(too_high.index(True))
                raise self._out_of_range()
            if all(typed):
                seat = self.game.turn
                self.game.answer(*map(int, typed))
                sound.play("right" if self.game.answers[seat][-1].hit else "miss")
            elif typed[self.boxes.current]:
                self._choose_box(self.boxes.next_empty() or 0)
                sound.play("key")
            elif self._two_pairs:
                self.message.say(_("Enter all four numbers, one pair and then the other."), "warn")
            else:
                self.message.say(_("Enter both numbers, one in each box."), "warn")

    def _take_hint(self) -> None:
        with self.attempt():
            self.game.hint()
            sound.play("clue")

    def _pass(self) -> None:
        if any(self.boxes.typed) and not self.insists(_("Press it again to give up this round.")):
            return
        with self.attempt():
            self.game.give_up()
            sound.play("clue")

    def _proceed(self) -> None:
        with self.attempt():
            self.game.proceed()

    def _show_method(self) -> None:
        answer = self.game.answers[self.game.turn][-1]
        MethodDialog(self, self.game.question, () if answer.hit else answer.given or ()).open()
