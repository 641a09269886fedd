"""A player's figures, the table of questions, and the way to solve any of them."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from core import formats
from core.games.two_numbers import wording
from core.games.two_numbers.game import Answer, TwoNumbers
from core.games.two_numbers.method import ASCENDING
from core.games.two_numbers.puzzles import Puzzle
from core.i18n import Translator
from gui import theme
from gui.widgets.basics import ENTER_KEYS, Card, Chip, Label, column, scrolled
from gui.widgets.dialog import Dialog
from gui.widgets.table import Cell, Table
from gui.widgets.tiles import Tile, TileRow

_ = Translator("two-numbers")


def figures(game: TwoNumbers, seats: Sequence[int]) -> list[tuple[str, list[str]]]:
    """Return hits and times, each with a value for every one of `seats`."""
    totals = [sum(game.times_ms(seat)) for seat in seats]
    bests = [game.best_ms(seat) for seat in seats]
    return [
        (_("Hits"), [f"{game.hits(seat)} / {game.rounds}" for seat in seats]),
        (_("Total time"), [formats.seconds(total) for total in totals]),
        (_("Mean time"), [formats.seconds(total / game.rounds) for total in totals]),
        (_("Best time"), ["–" if best is None else formats.seconds(best) for best in bests]),
    ]


class AnswersTable(Table):
    """Every question played. Clicking one shows how to solve it."""

    def __init__(self, game: TwoNumbers, seats: Sequence[int], whole: bool = False) -> None:
        played = [(seat, answer) for seat in seats for answer in game.answers[seat]]
        self._puzzles = [Puzzle(*answer.puzzle.pairs[0]) for _seat, answer in played]
        headers = [_("Player"), _("Clues"), _("Numbers"), _("Result"), _("Time"), ""]
        rows: list[list[str | Cell]] = [
            [Cell(game.setup.players[seat], theme.seat_tone(seat)), *_cells(answer)]
            for seat, answer in played
        ]
        if len(seats) == 1:
            headers, rows = headers[1:], [cells[1:] for cells in rows]
        super().__init__(_("Questions"), headers, rows, right=range(len(headers))[-2:], whole=whole)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._explain)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space) and self.currentIndex().isValid():
            self._explain(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _explain(self, index: QModelIndex) -> None:
        MethodDialog(self, self._puzzles[index.row()]).open()


def _cells(answer: Answer) -> list[str | Cell]:
    puzzle = answer.puzzle
    miss = _("Miss: {given}", given=wording.both(*answer.given)) if answer.given else _("Miss")
    return [
        "   ".join(map(formats.listed, puzzle.clues)),
        wording.all_pairs(puzzle.pairs),
        Cell(_("Hit"), "good") if answer.hit else Cell(miss, "bad"),
        formats.seconds(answer.time_ms),
        Cell(_("How?"), "accent"),
    ]


class MethodDialog(Dialog):
    """Show me how: the clues in order, and the steps from them to the numbers."""

    def __init__(self, parent: QWidget, puzzle: Puzzle) -> None:
        super().__init__(parent, _("How to find them"))
        self.steps = wording.steps(puzzle.clues)
        tiles = [
            Tile(
                formats.listed(puzzle.value(operation)),
                "teal",
                "solid" if place in (1, 2) else "soft",
                wording.operation_name(operation),
            )
            for place, operation in enumerate(ASCENDING)
        ]
        grid = QGridLayout()
        grid.setHorizontalSpacing(14)
        grid.setVerticalSpacing(10)
        grid.setColumnStretch(1, 1)
        for line, step in enumerate(self.steps):
            grid.addWidget(Chip(str(line + 1), "teal"), line, 0)
            grid.addWidget(Label(step.words, wrap=True), line, 1)
            grid.addWidget(Label(step.sums, "large", bold=True, tone="teal"), line, 2)
        clues = TileRow(tiles, tallest=60, shortest=60, aspect=2.2, captions=True)
        self.body.addWidget(scrolled(column(clues, (Card(grid), 1), gap=6)), 1)
        self.add_button(_("Got it"), self.accept, "primary")
        self.fit(820, 580)
