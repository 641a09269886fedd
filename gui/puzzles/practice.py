"""Practice: its options, rules, printing and closing statistics."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QLayout

from core import formats
from core.i18n import Translator
from core.play.game import Setup
from core.puzzles import find_kind
from core.runs import Attempt, Practice
from gui.catalog import Entry
from gui.context import Context
from gui.play.fields import Field
from gui.play.report import Report
from gui.play.rules import Rules
from gui.puzzles import _practice_setup
from gui.puzzles._page import RunPage
from gui.puzzles._practice_board import PracticeBoard
from gui.puzzles._printing import offer_sheets
from gui.puzzles._review import review_action, verdict
from gui.widgets.basics import Button, Label, column
from gui.widgets.clue_rows import ClueRows
from gui.widgets.table import Cell, Table

_ = Translator("puzzles")


class PracticePage(RunPage[Practice]):
    model = Practice
    measure = _.later("Points")

    def __init__(self, context: Context, entry: Entry) -> None:
        super().__init__(context, entry)
        self.offer_finish()

    @classmethod
    def fields(cls) -> Sequence[Field]:
        return _practice_setup.fields()

    def rules(self) -> Rules:
        steps = (
            _("You have one try at each puzzle, and no clock."),
            _("The puzzles follow your level in each kind. Press − or + to choose another."),
            _("A right answer scores as many points as its level."),
            _("Hints are free, but a game with hints sets no personal best."),
            _("After a miss you are shown why. Choose a step to light up its clues."),
        )
        tip = _(
            "Do not guess: begin with the clue that tells you most. Before you answer, try your "
            "answer against every clue."
        )
        return Rules(steps, _example, tip)

    def make_setup(self) -> Any:
        printing = Button(_("Print a worksheet"), self._print, icon="print", big=True)
        self._choosing = _practice_setup.PracticeSetup(self.context, [printing])
        return self.wired(self._choosing)

    def make_board(self, game: Practice) -> PracticeBoard:
        return PracticeBoard(self.context, game)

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
        return Report(
            headline=_right_of(game),
            figures=figures,
            extra=table,
            actions=review_action(game, self.context.store),
            success=2 * game.hits > len(game.attempts),
        )

    def rematch(self) -> None:
        """Play again at one's own level, or at the one last pinned."""
        last = self.game.setup
        options = {**last.options, "level": self.game.level}
        self.start(Setup(last.players, options, self.context.next_seed()))

    def finish(self) -> None:
        if not self.board.at_work or self.board.insists(_("Press it again to finish.")):
            self.game.finish()

    def _print(self) -> None:
        view = self._choosing
        levels = [view.level_in(kind) for kind in view.kinds.kinds]
        offer_sheets(self, self.context, view.values(), round(sum(levels) / len(levels)))


def _right_of(game: Practice) -> str:
    return _("{hits} right out of {total}", hits=game.hits, total=len(game.attempts))


def _line(attempt: Attempt) -> list[str | Cell]:
    result = Cell(*verdict(attempt))
    title, level = find_kind(attempt.puzzle.kind).title(), str(attempt.puzzle.level)
    return [title, level, result, str(attempt.hints), formats.clock(attempt.time_ms)]


def _example() -> QLayout:
    rows = ClueRows(3, [("123", 0, 0), ("145", 2, 0), ("723", 1, 0)])
    rows.setFixedHeight(114)
    text = _("The 1, 2 and 3 are out, so the other digits are in their places: 745.")
    return column(rows, Label(text, wrap=True, centre=True), gap=4)
