"""The board of Series numéricas: a series to complete, and then its explanation."""

from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QStackedWidget

from core.formats import MINUS
from core.games.series import wording
from core.games.series.explanation import plain
from core.games.series.game import ENDLESS, Attempt, SeriesGame
from core.games.series.series import COUNTING, LARGEST, SKIP_COUNTING
from core.i18n import Translator
from core.play.game import Refusal
from gui import sound, theme
from gui.context import Context
from gui.games.series.diagram import Diagram
from gui.play.board import Board
from gui.widgets.basics import (
    Button,
    Card,
    Chip,
    Label,
    Picture,
    centred,
    column,
    holder,
    row,
    scrolled,
)
from gui.widgets.keypad import Keypad
from gui.widgets.speech import announce, readable, sentences
from gui.widgets.tiles import Tile

_ = Translator("series")

_MOST_DIGITS = len(str(LARGEST))
_WIDEST = 1100
_ROOMY = 640
"""From this height of board on, the explanation is set in larger type."""


class SeriesBoard(Board[SeriesGame]):
    finale_ms = 0  # the last answer has had its own screen

    def __init__(self, context: Context, game: SeriesGame) -> None:
        super().__init__(context, game)
        self._digits, self._negative = "", False
        self._heading = Label(size="large", bold=True)
        self._worth = Chip(tone="good")
        self.diagram = readable(Diagram(least_height=130))
        top = row((self._heading, 1), self._worth)
        puzzle = Card(top, (self.diagram, 1), margin=12, gap=4)

        for_age_six = game.setup.options["level"] in (COUNTING, SKIP_COUNTING)
        self.keypad = Keypad(wide=True, minus=not for_age_six)
        self.keypad.typed.connect(self._type)
        self.keypad.erased.connect(self._erase)
        self.keypad.submitted.connect(self._submit)
        skip = Button(_("Show the answer"), self._give_up, icon="eye", big=True)
        stop = Button(_("End the game"), self._finish, icon="flag", big=True)
        prompt = Label(_("Which number is missing?"), "heading", bold=True, centre=True, wrap=True)
        aside = column((prompt, 1), skip, stop, gap=6)

        self.rule = Label(bold=True, wrap=True)
        self.tip = Label(wrap=True)
        hint = row(Picture("hint", 22, "good"), (self.tip, 1), gap=8)
        self._lesson = Card(scrolled(column(None, self.rule, hint, None, gap=4)), margin=10)
        self._next = Button("", self._advance, "primary", icon="next", big=True)
        self._stop = Button(_("End the game"), self._finish, icon="flag", big=True)
        # Next takes the place of Check, so that a double click cannot end the game.
        onward = column(self._stop, None, self._next, gap=6)

        self._panels = QStackedWidget()
        self._panels.addWidget(holder(centred(row((aside, 2), (self.keypad, 3), gap=24), _WIDEST)))
        self._panels.addWidget(holder(centred(row((self._lesson, 1), onward), _WIDEST)))
        self._panels.setMaximumHeight(self.keypad.maximumHeight())
        self.setLayout(column((puzzle, 5), self.message, (self._panels, 4), gap=8))

    def explain(self, refusal: Refusal) -> str:
        return _("That cannot be done right now.")

    def refresh(self) -> None:
        game = self.game
        length = game.setup.options["length"]
        if length == ENDLESS:
            self._heading.setText(_("Series {n}", n=game.round))
        else:
            self._heading.setText(_("Series {n} of {count}", n=game.round, count=length))
        self._worth.setText(wording.worth(game.series))
        self._panels.setCurrentIndex(0 if game.attempt is None and not game.over else 1)
        self._next.setText(_("See results") if game.is_last else _("Next series"))
        for button in (self._next, self._stop):
            button.setEnabled(not game.over)
        if game.attempt or game.over:
            self._reveal(game.attempt or Attempt(game.series, None, 0, 0))
        else:
            self._digits, self._negative = "", False
            self._show_typed()
            announce(self, f"{self._heading.text()}: {self.diagram.accessibleName()}")
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() == "!":
            self._finish()
        elif event.text() == "?" and self.game.attempt is None:
            self._give_up()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_lesson()

    def _size_lesson(self) -> None:
        roomy, brief = self.height() >= _ROOMY, "\n" not in self.rule.text()
        sizes: tuple[theme.Size, ...] = ("heading", "title") if roomy else ("body", "large")
        self.rule.setFont(theme.font(sizes[brief], bold=True))
        self.tip.setFont(theme.font(sizes[0]))

    def _reveal(self, attempt: Attempt) -> None:
        explanation = attempt.series.explain()
        tone: theme.Tone = "good" if attempt.right else "accent" if attempt.given is None else "bad"
        answer = Tile(plain(attempt.series.answer), "good" if attempt.right else "accent")
        self.diagram.show_series(attempt.series, answer, explanation.rows)
        self.message.say(wording.verdict(attempt), tone)
        self.rule.setText(explanation.rule)
        self.tip.setText(explanation.tip)
        readable(self._lesson, sentences(explanation.rule, explanation.tip))
        self._size_lesson()
        announce(self, explanation.rule)

    def _show_typed(self) -> None:
        text = MINUS * self._negative + self._digits
        gap = Tile(text or "?", theme.seat_tone(self.game.turn), "cursor")
        self.diagram.show_series(self.game.series, gap)

    def _type(self, character: str) -> None:
        self.message.clear()
        if character == "-":
            self._negative = not self._negative
        elif len(self._digits) < _MOST_DIGITS:
            self._digits = str(int(self._digits + character))
        else:
            self.message.say(_("No term has more than {n} digits.", n=_MOST_DIGITS), "warn")
        self._show_typed()

    def _erase(self) -> None:
        self.message.clear()
        self._negative = self._negative and bool(self._digits)
        self._digits = self._digits[:-1]
        self._show_typed()

    def _submit(self) -> None:
        with self.attempt():
            if self._digits:
                given = -int(self._digits) if self._negative else int(self._digits)
                sound.play("right" if self.game.answer(given).right else "miss")
            else:
                self.message.say(_("Enter the missing number first."), "warn")

    def _give_up(self) -> None:
        if self._digits and not self.insists(_("Press it again to see the answer.")):
            return
        with self.attempt():
            self.game.skip()
            sound.play("clue")

    def _advance(self) -> None:
        with self.attempt():
            self.game.advance()

    def _finish(self) -> None:
        typing = self._digits and self.game.attempt is None  # "!" is the 1 with Shift held
        if typing and not self.insists(_("Press it again to end the game.")):
            return
        with self.attempt():
            self.game.finish()
