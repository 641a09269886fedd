"""The daily five: each player's own, one a day."""

from datetime import date, timedelta
from functools import partial
from typing import Any

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QLayout

from core import formats
from core.i18n import Translator
from core.play.game import Setup
from core.play.names import name_key
from core.play.session import Session
from core.puzzles import KINDS
from core.runs import Daily, finished_daily, open_daily
from core.storage import dailies
from gui.catalog import Entry
from gui.context import Context
from gui.play._ending import closing_dialog
from gui.play.report import Report, ReportDialog
from gui.play.rules import Rules
from gui.puzzles._board import RunBoard
from gui.puzzles._daily_faces import DailyFaces
from gui.puzzles._daily_result import daily_result
from gui.puzzles._five import Five
from gui.puzzles._page import RunPage
from gui.puzzles._review import review_action
from gui.widgets.basics import Label, column, discard, row

_ = Translator("runs")


class DailyBoard(RunBoard[Daily]):
    holds_results = True

    def __init__(self, context: Context, game: Daily) -> None:
        super().__init__(context, game)
        self.five = Five(game.kinds, 32)
        self.view.heading.addWidget(self.five)

    def refresh(self) -> None:
        super().refresh()
        self.five.show_progress(_outcomes(self.game), self.game.attempt is None)

    def tick(self) -> None:
        self.status_changed.emit()  # at midnight, today's five become yesterday's

    def attend(self, attended: bool) -> None:
        self.tick()


class DailyPage(RunPage[Daily]):
    """It opens on the faces, so that nobody spends another's one try."""

    model = Daily
    measure = _.later("Right answers")

    def __init__(self, context: Context, entry: Entry) -> None:
        super().__init__(context, entry)
        self._new.set_icon("people")
        self._new.setText(_("Another player"))
        self.new_game()

    def play_as(self, name: str) -> None:
        """Open a player's five, or their result if they have played today."""
        store, clock, today = self.context.store, self.context.clock, date.today()
        if self.stage and self._is_current(name) and self.game.day not in dailies.of(store, name):
            self._go_back()
            return

        if self.setup_view.task_bar.busy:  # a second deal could leave the player two saves
            return

        def deal(progress: object) -> Session[Daily] | tuple[Daily, str] | None:
            return open_daily(store, name, today, clock) or finished_daily(store, name, today)

        self.new_game()
        done = partial(self._opened, name, today)
        self.setup_view.task_bar.run(deal, done, self._refuse, _("Dealing…"))

    def rules(self) -> Rules:
        steps = (
            _("There is one puzzle of each kind, at your own level."),
            _("You have one try at each, and no clock. Hints are free."),
            _("You can stop at any time, and go on later that day or the next."),
            _("Each day that you finish adds to your streak, right or wrong."),
        )
        tip = _("A miss teaches most: read why before you go on.")
        return Rules(steps, _example, tip)

    def make_setup(self) -> Any:
        faces = DailyFaces(self.context)
        faces.chosen.connect(self.play_as)
        return faces

    def make_board(self, game: Daily) -> DailyBoard:
        return DailyBoard(self.context, game)

    def seat_status(self, game: Daily, seat: int) -> str:
        number = len(game.attempts) + (game.attempt is None)
        place = _("Puzzle {n} of {total}", n=number, total=game.length)
        return f"{_which(game.day)} · {place}"

    def report(self, game: Daily) -> Report:
        five = Five(game.kinds, 56)
        five.show_progress(_outcomes(game))
        hints = sum(attempt.hints for attempt in game.attempts)
        return Report(
            headline=_("{hits} right out of {total}", hits=game.hits, total=game.length),
            detail=_which(game.day),
            verdicts=[_("Time: {time} · Hints: {n}", time=formats.clock(game.now), n=hints)],
            extra=daily_result(self.context.store, game, five),
            success=2 * game.hits > len(game.attempts),
            actions=review_action(game, self.context.store),
            rematch=False,
        )

    def new_game(self) -> None:
        self._show(self.setup_view)

    def show_report(self) -> None:
        """Closing the result leads back to the faces, for whoever is next."""
        super().show_report()
        for dialog in self.findChildren(ReportDialog):
            dialog.finished.connect(self._report_closed)

    def start(self, setup: Setup) -> None:
        self.play_as(setup.players[0])

    def rematch(self) -> None:
        """There is one try a day, so the seat is left to the next player."""
        self.new_game()
        self._leave_seat()

    def snapshot(self) -> Any:
        return super().snapshot(), self.game.setup.players if self.playing else ()

    def restore(self, snapshot: Any) -> None:
        inner, players = snapshot
        if self.stage and players == self.game.setup.players:
            self._go_back()
        super().restore(inner)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self.playing and not (self.game.over or self.game.is_open(date.today())):
            self.new_game()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.playing and self.game.over and self.isHidden():
            self.new_game()

    def _seat(self, session: Session[Daily]) -> None:
        super()._seat(session)
        assert self.stage
        self.stage.changed.connect(self._leave_if_withdrawn)

    def _leave_if_withdrawn(self) -> None:
        """Another window has taken the try, so there is no result here to show."""
        if self.game.over and self.game.has_next:
            self.new_game()

    def _report_closed(self) -> None:
        self.new_game()

    def _is_current(self, name: str) -> bool:
        theirs = name_key(self.game.setup.players[0]) == name_key(name)
        return theirs and self.game.is_open(date.today())

    def _leave_seat(self) -> None:
        """Put the five in view away. They stay saved."""
        if self.stage:
            discard(self.stage)
            self.stage = None
            self.context.sessions.pop(self.entry.id, None)

    def _opened(
        self, name: str, day: date, found: Session[Daily] | tuple[Daily, str] | None
    ) -> None:
        if isinstance(found, Session):
            self._leave_seat()
            self._seat(found)
        elif found:
            closing_dialog(self, self, *found, reopened=True).open()
        else:
            hits = dailies.of(self.context.store, name).get(day, 0)
            text = _("{name} has already played today's five.", name=name)
            score = _("{hits} right out of {total}", hits=hits, total=len(KINDS))
            self.setup_view.message.say(f"{text} {score}.")


def _outcomes(game: Daily) -> list[bool]:
    return [attempt.right for attempt in game.attempts]


def _which(day: date) -> str:
    today = date.today()
    names = {today: _("Today's five"), today - timedelta(1): _("Yesterday's five")}
    return names.get(day) or _("The five of {day}", day=formats.day(day))


def _example() -> QLayout:
    five = Five(list(KINDS), 44)
    five.show_progress([True, False, True], in_play=True)
    text = _("Two right and one missed so far. The word is in play, and the question is to come.")
    return column(row(None, five, None), Label(text, wrap=True, centre=True))
