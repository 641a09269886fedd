"""A player's figures, the table of questions, and the way to solve any of them."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from core import formats
from core.games.two_numbers import coach, wording
from core.games.two_numbers.game import Answer, TwoNumbers
from core.games.two_numbers.puzzles import Puzzle
from core.games.two_numbers.question import Question, Variant
from core.i18n import Translator
from core.puzzles import remark_text
from gui import theme
from gui.games.two_numbers._clues import pair_tone
from gui.games.two_numbers._working import worked_out
from gui.widgets.basics import ENTER_KEYS, Card, Chip, Label, column, row, scrolled
from gui.widgets.dialog import Dialog
from gui.widgets.speech import readable, reader_is_on
from gui.widgets.table import Cell, Table
from gui.widgets.tiles import Tile, TileRow

_ = Translator("two-numbers")


def figures(game: TwoNumbers, seats: Sequence[int]) -> list[tuple[str, list[str]]]:
    """Return hits and times, each with a value for every one of `seats`."""
    totals = [sum(game.times_ms(seat)) for seat in seats]
    bests = [game.best_ms(seat) for seat in seats]
    return [
        (_("Right answers"), [f"{game.hits(seat)} / {game.rounds}" for seat in seats]),
        (_("Total time"), [formats.seconds(total) for total in totals]),
        (_("Mean time"), [formats.seconds(total / game.rounds) for total in totals]),
        (_("Best time"), ["–" if best is None else formats.seconds(best) for best in bests]),
    ]


class AnswersTable(Table):
    """Every question played. Clicking one shows how to solve it."""

    def __init__(self, game: TwoNumbers, seats: Sequence[int], whole: bool = False) -> None:
        played = [(seat, answer) for seat in seats for answer in game.answers[seat]]
        self._played = [
            each
            for seat in seats
            for each in zip(game.questions[seat], game.answers[seat], strict=False)
        ]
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
        question, answer = self._played[index.row()]
        MethodDialog(self, question, () if answer.hit else answer.given or ()).open()


def _cells(answer: Answer) -> list[str | Cell]:
    puzzle = answer.puzzle
    miss = _("Miss: {given}", given=wording.as_given(answer.given)) if answer.given else _("Miss")
    return [
        "   ".join(map(formats.listed, puzzle.clues)),
        wording.all_pairs(puzzle.pairs),
        Cell(_("Right"), "good") if answer.hit else Cell(miss, "bad"),
        formats.seconds(answer.time_ms),
        Cell(_("How?"), "accent"),
    ]


class MethodDialog(Dialog):
    """Show me how: the clues named, the steps to the numbers, and a wrong answer worked out."""

    def __init__(
        self, parent: QWidget, puzzle: Puzzle | Question, given: Sequence[int] = ()
    ) -> None:
        super().__init__(parent, _("How to find them"))
        question = Question.classic(puzzle, puzzle.larger) if isinstance(puzzle, Puzzle) else puzzle
        remarks = coach.explain(question)
        self.steps = [wording.Step(each.text, each.sums) for each in remarks]
        cards = []
        for number, remark in enumerate(remarks, 1):
            sums = Label(remark.sums, "large", bold=True, tone="teal", wrap=True)
            words = Label(remark.text, wrap=True)
            line = Card(row(Chip(str(number), "teal"), (words, 5), (sums, 2), gap=14), margin=8)
            cards.append(readable(line, remark_text(remark)))
        lines = column(*cards, gap=4)
        if given:
            lines.addLayout(row(*((card, 1) for card in worked_out(question, given)), gap=4))
        lines.addStretch(1)
        self.body.addWidget(_named_clues(question))
        self._area = scrolled(lines)
        self.body.addWidget(self._area, 1)
        self.add_button(_("Got it"), self.accept, "primary")
        self.fit_around(lines, 860, above=130)
        if reader_is_on():
            cards[0].setFocus()

    def focusNextPrevChild(self, forward: bool) -> bool:
        moved = super().focusNextPrevChild(forward)
        if (focused := self.focusWidget()) and self._area.isAncestorOf(focused):
            self._area.ensureWidgetVisible(focused, 0, 0)
        return moved


def _named_clues(question: Question) -> TileRow:
    tiles = [
        Tile(
            formats.listed(clue),
            pair_tone(question, made[0]),
            "soft",
            wording.operation_name(made[1]),
        )
        if made
        else Tile(formats.listed(clue), "warn", "soft", _("impostor"))
        for clue, made in zip(question.clues, question.sources(), strict=True)
    ]
    if question.variant is not Variant.LABELLED:
        tiles.sort(key=lambda tile: int(tile.text))
    aspect = 2.2 if len(tiles) < 6 else 1.7
    return TileRow(tiles, tallest=56, shortest=56, aspect=aspect, captions=True, name=_("Clues"))
