"""The base of every game's page: it takes a game from setup to its statistics."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, Generic

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from core import formats
from core.errors import UserError
from core.i18n import Phrase, Translator
from core.play import challenge, exposure
from core.play.fairness import Advantage
from core.play.game import G, Setup
from core.play.session import Session
from gui.catalog import Entry
from gui.context import Context
from gui.page import Page
from gui.play._ending import closing_dialog
from gui.play._slips import DoubledKeys
from gui.play.board import Board
from gui.play.fields import Field
from gui.play.report import Report, ReportDialog
from gui.play.rules import Rules, RulesDialog
from gui.play.setup import SetupView
from gui.play.stage import Stage
from gui.players import PlayerPicker
from gui.widgets.basics import Button, Chip, discard
from gui.widgets.dialog import confirm
from gui.widgets.views import Views

_ = Translator("game")


class GamePage(Page, Generic[G]):
    """A game's page names its `model` and `measure`, and overrides the first group of methods."""

    model: type[G]
    measure: ClassVar[Phrase]
    """What a score counts, for the records: "Points", "Attempts"."""
    slow_deal = False
    """Whether `supplies` and dealing can take over 50 ms, and so run off the window's thread."""
    counts_down = False
    """Whether `clock_ms` falls as time passes."""

    @classmethod
    def fields(cls) -> Sequence[Field]:
        """Return the words for the model's options, in the order to show them."""
        return ()

    @classmethod
    def format_score(cls, score: int) -> str:
        return formats.number(score)

    @classmethod
    def challenge_options(cls, chosen: Mapping[str, Any]) -> Mapping[str, Any]:
        """Return the options that a challenge fixes, beyond its code's, given the user's own."""
        return {}

    def rules(self) -> Rules:
        raise NotImplementedError

    def make_board(self, game: G) -> Board[G]:
        raise NotImplementedError

    def report(self, game: G) -> Report:
        raise NotImplementedError

    def supplies(self, setup: Setup) -> Any:
        """Return what the model deals from. A `UserError` here is shown on the setup screen."""
        return None

    def setup_extras(self) -> Sequence[QWidget]:
        """Return more buttons for the foot of the setup screen, such as Print."""
        return ()

    def make_setup(self) -> SetupView:
        """Return the screen before a game. A page's own needs a `message` and a `task_bar`."""
        extras, fixed = self.setup_extras(), self.challenge_options
        view = SetupView(self.context, self.model, self.fields(), self.rules(), extras, fixed)
        view.start.clicked.connect(self._start_chosen)
        view.back.clicked.connect(self._go_back)
        return view

    def seat_name(self, game: G, seat: int) -> str:
        people = game.setup.players
        return people[seat] if seat < len(people) else _("Computer")

    def seat_status(self, game: G, seat: int) -> str:
        """Return a few words for the player bar, such as the score."""
        return ""

    def clock_ms(self, game: G) -> int | None:
        """Return the time for the visible clock, or None for no clock."""
        return None

    # What follows is the same for every game.

    def __init__(self, context: Context, entry: Entry) -> None:
        super().__init__(context, entry)
        self.stage: Stage[G] | None = None
        self._setup_view: SetupView | None = None
        self._doubled_keys = DoubledKeys(self, context.clock)
        self._views = Views()
        self.body.addWidget(self._views, 1)
        context.store_changed.connect(self._keep_setup)
        self._code = Chip()
        self._results = Button(_("Statistics"), self.show_report, "quiet", icon="chart")
        self._pause = Button(_("Pause"), self.toggle_pause, "quiet", icon="pause")
        self._new = Button(_("New game"), self.new_game, "quiet", icon="plus")
        rules = Button(_("Rules"), self.show_rules, "quiet", icon="rules")
        for widget in (self._code, self._results, self._pause, rules, self._new):
            self.header.addWidget(widget)
        try:
            session = context.sessions.get(entry.id) or Session.resume(
                context.store, self.model, self.supplies, context.clock
            )
        except UserError as error:
            session = None
            self.setup_view.message.say(str(error), "bad")
        if session:
            self._seat(session)
        else:
            self.new_game()

    @property
    def game(self) -> G:
        """The game in play."""
        assert self.stage
        return self.stage.game

    @property
    def setup_view(self) -> SetupView:
        if self._setup_view is None:
            view = self.make_setup()
            self._views.addWidget(view)
            self._setup_view = view
        return self._setup_view

    def new_game(self) -> None:
        """Show the setup. A game in progress is kept until another one starts."""
        self.setup_view.back.setVisible(self.stage is not None and not self.game.over)
        self._show(self.setup_view)

    def offer_challenge(self, code: str) -> None:
        """Show the setup for a challenge code, or with none for today's challenge."""
        self.setup_view.puzzle.choose("code" if code else "daily", code)
        self.new_game()

    def start(self, setup: Setup) -> None:
        """Deal a game, in place of any in progress."""

        def deal(progress: object = None) -> G:
            return self.model(setup, self.supplies(setup), self.context.clock)

        if self.slow_deal:
            self.setup_view.task_bar.run(deal, self._begin, self._refuse, _("Dealing…"))
            return
        try:
            game = deal()
        except UserError as error:
            self._refuse(error)
        else:
            self._begin(game)

    def replace_game(self, start: Callable[[], None]) -> None:
        """Call `start`, having asked first if a game in progress would be lost."""
        if self.stage and self.game.begun and not self.game.over:
            names = ", ".join(self.game.setup.players)
            text = _("The game in progress ({names}) cannot be continued afterwards.", names=names)
            confirm(self, _("Start a new game?"), text, _("Start a new game"), start)
        else:
            start()

    def rematch(self) -> None:
        """Play a new puzzle with the same players and options; the next seat opens."""
        last, seed = self.game.setup, self.context.next_seed()
        self.start(Setup(last.players, last.options, seed, last.starter + 1, teams=last.teams))

    def expose(self, setups: Sequence[Setup]) -> None:
        """Say that these puzzles' answers have been in view, now or for when they are played."""
        exposure.remember(self.context.store, self.model, setups, Advantage.ANSWERS)
        names = {exposure.puzzle_name(self.model, setup) for setup in setups}
        if self.stage and exposure.puzzle_name(self.model, self.game.setup) in names:
            self.stage.session.show_answers()

    def toggle_pause(self) -> None:
        if self.stage and self.playing:
            self.stage.toggle_pause()

    def show_rules(self) -> None:
        RulesDialog(self, self.entry.title(), self.rules()).open()

    def show_report(self) -> None:
        assert self.stage
        if any(dialog.isVisible() for dialog in self.findChildren(ReportDialog)):
            return
        dialog = closing_dialog(self, self, self.game, self.stage.session.token)
        dialog.rematch.connect(self.rematch)
        dialog.new_game.connect(self.new_game)
        dialog.open()
        self._doubled_keys.watch(dialog)

    def activate(self) -> None:
        if self.stage and self.playing:
            self.stage.focus()
        else:
            self.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self._doubled_keys.watch(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.stage and not self.playing:
            self._show(self.stage)
        elif not (self.stage and self.playing and self.stage.take_typing(event)):
            super().keyPressEvent(event)

    def snapshot(self) -> Any:
        return self.stage is not None and self.stage.paused

    def restore(self, snapshot: Any) -> None:
        if snapshot:
            self.toggle_pause()

    @property
    def playing(self) -> bool:
        return self.stage is not None and self._views.currentWidget() is self.stage

    def _start_chosen(self) -> None:
        try:
            setup = self.setup_view.setup()
        except UserError as error:
            self._refuse(error)
            return
        self.setup_view.remember()
        self.replace_game(partial(self.start, setup))

    def _go_back(self) -> None:
        self._show(self.stage or self.setup_view)

    def _keep_setup(self) -> None:
        """Changing a player in the picker rebuilds every page. Come back to the same setup."""
        view, context, page_id = self._setup_view, self.context, self.entry.id
        if view and view.isVisible() and view.findChild(PlayerPicker):
            view.remember()
            coded = self.model.code_number is not None
            puzzle = (view.puzzle.source.value(), view.puzzle.code.text()) if coded else None

            def come_back() -> None:
                page = context.find_page(page_id)
                page.new_game()
                if puzzle:
                    page.setup_view.puzzle.choose(*puzzle)

            QTimer.singleShot(0, context, come_back)

    def _refuse(self, error: UserError) -> None:
        self.new_game()
        self.setup_view.message.say(str(error), "warn")

    def _begin(self, game: G) -> None:
        if self.stage:
            discard(self.stage)
            self.stage.session.abandon()
        if self._setup_view and self.model.code_number is not None:
            self._setup_view.puzzle.choose("random")
        self._seat(Session.start(self.context.store, game))

    def _seat(self, session: Session[G]) -> None:
        self.context.sessions[self.entry.id] = session
        self.stage = Stage(self, session)
        self.stage.changed.connect(self._refresh_header)
        self.stage.changed.connect(self._doubled_keys.arm)
        board = self.stage.board
        ending = board.results_wanted if board.holds_results else self.stage.finished
        ending.connect(self.show_report)
        self._views.addWidget(self.stage)
        self._show(self.stage)

    def _show(self, view: QWidget) -> None:
        self._views.show_alone(view)
        self._doubled_keys.arm()
        self._refresh_header()
        self.activate()

    def _refresh_header(self) -> None:
        playing = self.playing
        code = challenge.code_of(self.game) if playing and self.game.setup.challenge else None
        self._code.setText(code or "")
        self._code.setVisible(bool(code))
        self._results.setVisible(playing and self.game.over)
        self._pause.setVisible(playing and not self.game.over)
        self._pause.setEnabled(self.stage is not None and not self.stage.paused)
        self._new.setVisible(playing)
        self.playing_changed.emit()
