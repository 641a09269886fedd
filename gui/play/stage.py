"""A game in play: the player bar above its board, the clock, and the cover of a pause."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Generic, Protocol

from PySide6.QtCore import QCoreApplication, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from core.i18n import Translator
from core.play.game import G
from core.play.session import Session
from gui import theme
from gui.catalog import Entry
from gui.context import Context
from gui.play.board import Board
from gui.players import seated
from gui.widgets._zoom import Zoom
from gui.widgets.basics import Button, Card, Label, Picture, column, row
from gui.widgets.message import announce
from gui.widgets.player_bar import PlayerBar
from gui.widgets.views import Views

_ = Translator("game")

_HEARTBEAT_MS = 5000
"""How often a game with no visible clock checks that the computer has not been asleep."""
_ASLEEP_SECONDS = 20


class _Host(Protocol[G]):
    """What a stage asks of its `GamePage`."""

    context: Context
    entry: Entry
    counts_down: bool

    def make_board(self, game: G) -> Board[G]: ...
    def seat_name(self, game: G, seat: int) -> str: ...
    def seat_status(self, game: G, seat: int) -> str: ...
    def clock_ms(self, game: G) -> int | None: ...
    def setFocus(self) -> None: ...


class Stage(QWidget, Generic[G]):
    """Time counts only while the board is in view: not paused, minimised or behind a dialog."""

    changed = Signal()
    """A move was made, or the pause began or ended."""
    finished = Signal()
    """The game has ended, and its last move has been seen."""

    def __init__(self, page: _Host[G], session: Session[G]) -> None:
        super().__init__()
        self.session, self.game = session, session.game
        self.paused = False
        self._page = page
        self._attended = False
        names = [page.seat_name(self.game, seat) for seat in range(self.game.seats)]
        self.profiles = seated(page.context.store, self.game.setup)
        self._colours = [profile.colour for profile in self.profiles]
        with self._own_colours():
            self.bar = PlayerBar(names, len(self.profiles), self.profiles)
            self.board = page.make_board(self.game)
        self._cost = Label(
            _("After a pause in mid-puzzle, your time sets no personal best and wins no tie."),
            tone="muted",
            centre=True,
            wrap=True,
        )
        self._cover = Card(
            None,
            row(None, Picture("pause", 84, badge=page.entry.tone), None),
            Label(_("Paused"), "title", bold=True, centre=True),
            Label(_("The puzzle is hidden and the clock is stopped."), tone="muted", centre=True),
            self._cost,
            row(
                None, Button(_("Resume"), self.toggle_pause, "primary", icon="play", big=True), None
            ),
            None,
        )
        self._views = Views(self.board, self._cover)
        self.setLayout(column(self.bar, (self._views, 1), gap=10))
        self._zoom = Zoom(self)

        self._last_tick = (time.time(), 0)
        """The wall clock and the game's, when the ticker was last started."""
        self._ticker = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._ticker.timeout.connect(self._tick)
        self._finale = QTimer(self, singleShot=True)
        self._finale.timeout.connect(self._finish)
        self.board.status_changed.connect(self._show_seats)
        page.context.attention_changed.connect(self._attend)
        listeners, listener = self.game.listeners, self._moved
        listeners.append(listener)
        self.destroyed.connect(lambda: listeners.remove(listener))  # the game may outlive us
        self._refresh()

    def toggle_pause(self) -> None:
        self.paused = not self.paused and not self.game.over
        self._attend()
        announce(self, _("Paused") if self.paused else "")
        self.changed.emit()
        self.focus()

    def focus(self) -> None:
        (self._page if self.paused else self.board).setFocus()

    def take_typing(self, event: QKeyEvent) -> bool:
        """Hand the board a letter or digit typed elsewhere. Return whether it was one.

        The focus goes with it, so that the Enter that follows presses no button.
        """
        target = self.board.focusProxy() or self.board
        if (
            not (event.text().isalnum() and target.isVisible())
            or target is self.window().focusWidget()
        ):
            return False
        target.setFocus()
        if target is self.window().focusWidget():
            QCoreApplication.sendEvent(target, event)
        return True

    def showEvent(self, event: QShowEvent) -> None:
        theme.set_seats(self._colours)
        self._attend()

    def hideEvent(self, event: QHideEvent) -> None:
        self._attend(hidden=True)
        # The stage that replaces this one may have been shown already, and then its colours stay.
        if (colours := theme.set_seats()) is not self._colours:
            theme.set_seats(colours)

    @contextmanager
    def _own_colours(self) -> Iterator[None]:
        """Let `theme.seat_tone` give these players' colours, even while the stage is hidden."""
        before = theme.set_seats(self._colours)
        try:
            yield
        finally:
            theme.set_seats(before)

    def _attend(self, hidden: bool = False) -> None:
        watched = self._page.context.attended
        attended = watched and self.isVisible() and not hidden and not self.paused
        # A stopped clock must not buy thinking time, so a dialog hides a timed puzzle too.
        timed = self._page.clock_ms(self.game) is not None and self.game.clock_runs
        covered = self.paused or (not watched and timed and not self.game.over)
        self._cost.setVisible(self.game.puzzle_open)
        shown = self._cover if covered else self.board
        if self._views.currentWidget() is not shown:
            self._views.setCurrentWidget(shown)
            self.focus()
        if attended != self._attended:
            self._attended = attended
            self.game.attend(attended)
            if not attended:
                self.session.save_clock()
            self._run_clock()
            self.board.attend(attended)

    def _moved(self) -> None:
        self._refresh()
        self.changed.emit()
        if self.game.over:
            self._finale.start(self.board.finale_ms if theme.animated() else 0)

    def _finish(self) -> None:
        if self.isVisible():
            self.finished.emit()

    def _refresh(self) -> None:
        with self._own_colours():
            self.board.refresh()
        if self.isVisible():
            self._zoom.apply()
        self._show_seats()
        self._run_clock()

    def _show_seats(self) -> None:
        seats = range(self.game.seats)
        statuses = [self._page.seat_status(self.game, seat) for seat in seats]
        self.bar.show_seats(statuses, self.board.turn_shown if len(seats) > 1 else None)

    def _run_clock(self) -> None:
        """Show the time, and wake up again only when the next second is due."""
        shown = self._page.clock_ms(self.game)
        self.bar.show_time(shown)
        self._last_tick = (time.time(), self.game.now)
        if not self.game.stopwatch.running:
            self._ticker.stop()
        elif shown is None:
            self._ticker.start(_HEARTBEAT_MS)
        else:
            rest = shown % 1000
            self._ticker.start((rest if self._page.counts_down else 1000 - rest) + 5)

    def _tick(self) -> None:
        # Windows's monotonic clock runs on while the computer sleeps, and only a late tick tells.
        wall_seconds, game_ms = self._last_tick
        if time.time() - wall_seconds > _ASLEEP_SECONDS:
            self.game.wake(game_ms)
        self.session.save_clock()
        self.board.tick()
        self._run_clock()
