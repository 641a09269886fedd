"""Practice: its options, rules, printing and closing statistics."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from core import formats
from core.i18n import Translator
from core.play.game import Setup
from core.puzzles import find_kind
from core.runs import Attempt, Practice, Supply
from gui.catalog import Entry
from gui.context import Context
from gui.play.fields import Field
from gui.play.page import GamePage
from gui.play.report import Report
from gui.play.rules import Rules
from gui.play.setup import SetupView
from gui.puzzles import _setup
from gui.puzzles._board import PracticeBoard
from gui.puzzles._printing import offer_sheets
from gui.widgets.basics import Button, Label, column
from gui.widgets.clue_rows import ClueRows
from gui.widgets.speech import readable
from gui.widgets.table import Cell, Table

_ = Translator("puzzles")


class PracticePage(GamePage[Practice]):
    model = Practice
    measure = _.later("Points")
    slow_deal = True

    def __init__(self, context: Context, entry: Entry) -> None:
        self._finish = Button(_("Finish"), self._finish_game, "quiet", icon="flag")
        self._about = Label(bold=True, tone="accent", wrap=True)
        super().__init__(context, entry)
        self.header.insertWidget(self.header.indexOf(self._pause), self._finish)
        self._refresh_header()

    @classmethod
    def fields(cls) -> Sequence[Field]:
        return _setup.fields()

    def rules(self) -> Rules:
        steps = (
            _("You have one try at each puzzle, and no clock."),
            _("A right answer scores as many points as its level."),
            _("Hints are free, but a game with hints sets no personal best."),
            _("After a miss you are shown why. Choose a step to light up its clues."),
        )
        tip = _(
            "Do not guess: begin with the clue that tells you most. Before you answer, try your "
            "answer against every clue."
        )
        return Rules(steps, _example, tip)

    def supplies(self, setup: Setup) -> Supply:
        return Supply(self.context.store, setup)

    def make_board(self, game: Practice) -> PracticeBoard:
        return PracticeBoard(self.context, game)

    def setup_extras(self) -> Sequence[QWidget]:
        return (Button(_("Print a worksheet"), self._print, icon="print", big=True),)

    def seat_status(self, game: Practice, seat: int) -> str:
        points = _.plural("{n} point", "{n} points", game.points)
        return f"{points} · {_right_of(game)}" if game.attempts else points

    def report(self, game: Practice) -> Report:
        if not game.attempts:
            return Report(headline=_("No puzzle was answered"))
        times = [attempt.time_ms for attempt in game.attempts]
        figures = [
            (_("Points"), [formats.number(game.points)]),
            (_("Highest level solved"), [str(max(a.points for a in game.attempts) or "—")]),
            (_("Hints"), [formats.number(sum(attempt.hints for attempt in game.attempts))]),
            (_("Average time"), [formats.clock(sum(times) // len(times))]),
        ]
        headers = [_("Puzzle"), _("Level"), _("Result"), _("Hints"), _("Time")]
        rows = [_line(attempt) for attempt in game.attempts]
        table = Table(_("Puzzles"), headers, rows, right=(1, 3, 4), whole=True)
        return Report(headline=_right_of(game), figures=figures, extra=table)

    @property
    def setup_view(self) -> SetupView:
        built, view = self._setup_view is not None, super().setup_view
        if not built:
            view.players.number.hide()
            view.options.body.insertWidget(view.options.body.count() - 1, self._about)
            view.options.changed.connect(self._describe_level)
            self._describe_level()
        return view

    def rematch(self) -> None:
        """Play again at the level that was reached."""
        last = self.game.setup
        options = {**last.options, "level": self.game.level}
        self.start(Setup(last.players, options, self.context.next_seed()))

    def snapshot(self) -> Any:
        return super().snapshot(), self._board.view.entry.draft() if self.stage else []

    def restore(self, snapshot: Any) -> None:
        paused, draft = snapshot
        super().restore(paused)
        if self.stage and draft:
            self._board.view.entry.set_draft(draft)

    @property
    def _board(self) -> PracticeBoard:
        assert self.stage
        assert isinstance(self.stage.board, PracticeBoard)
        return self.stage.board

    def _refresh_header(self) -> None:
        super()._refresh_header()
        if self._finish.parentWidget():
            self._finish.setVisible(self.playing and not self.game.over)

    def _finish_game(self) -> None:
        assert self.stage
        if self.stage.paused:
            self.stage.toggle_pause()
        if not self._board.at_work or self._board.insists(_("Press it again to finish.")):
            self.game.finish()

    def _describe_level(self) -> None:
        text = _setup.about(self.setup_view.options.values())
        self._about.setText(text)
        readable(self._about, text)

    def _print(self) -> None:
        offer_sheets(self, self.context, self.setup_view.options.values())


def _right_of(game: Practice) -> str:
    return _("{hits} right out of {total}", hits=game.hits, total=len(game.attempts))


def _line(attempt: Attempt) -> list[str | Cell]:
    if attempt.right:
        result = Cell(_("Right"), "good")
    else:
        result = Cell(_("Passed"), "neutral") if attempt.given is None else Cell(_("Missed"), "bad")
    title, level = find_kind(attempt.puzzle.kind).title(), str(attempt.puzzle.level)
    return [title, level, result, str(attempt.hints), formats.clock(attempt.time_ms)]


def _example() -> QLayout:
    rows = ClueRows(3, [("123", 0, 0), ("145", 2, 0), ("723", 1, 0)])
    rows.setFixedHeight(114)
    text = _("The 1, 2 and 3 are out, so the other digits are in their places: 745.")
    return column(rows, Label(text, wrap=True, centre=True), gap=4)
