"""One player's history, best and progress in one game."""

from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean
from typing import Any

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QApplication, QWidget

from core import formats
from core.errors import UserError
from core.i18n import Translator
from core.storage import records
from core.storage.records import Book, Placed, Played
from gui import theme
from gui.context import Context
from gui.records import wording
from gui.records._reopen import reopen
from gui.widgets.basics import Card, Elided, Label, column, holder, row
from gui.widgets.charts import LineChart, Series
from gui.widgets.controls import Dropdown, Segments
from gui.widgets.message import Message
from gui.widgets.table import Cell, Table

_ = Translator("records")

_CHARTED = 60
_RECENT = 5
_BATCH = 100
_LINK = 6
"""The last column, which opens a game again."""


class _History(Sequence[Sequence[str | Cell]]):
    """A book's rows, read and put into words only as they scroll into view."""

    def __init__(self, book: Book) -> None:
        self._length = len(book)
        self._batch = lru_cache(8)(lambda number: book.latest_placed(_BATCH, number * _BATCH))
        self._row = lru_cache(_BATCH)(self._cells)

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, index: Any) -> Any:
        if not 0 <= index < self._length:
            raise IndexError(index)
        return self._row(index)

    def game(self, index: int) -> Placed | None:
        """Return a row's game; None if it was deleted meanwhile, in another window."""
        batch = self._batch(index // _BATCH)
        return batch[index % _BATCH] if index % _BATCH < len(batch) else None

    def _cells(self, index: int) -> list[str | Cell]:
        if (placed := self.game(index)) is None:
            return [""] * (_LINK + 1)
        played = placed.played
        return [
            formats.moment(wording.when(played)),
            Cell(wording.score(played), "accent"),
            wording.duration(played),
            Cell(wording.standing(placed), "good" if played.outcome == "win" else "neutral"),
            wording.rival(played),
            Cell(wording.marks(played), "warn"),
            Cell(_("See again") if placed.token else "", "accent"),
        ]


class Figure(Card):
    def __init__(self) -> None:
        self.value = Elided("", "heading", bold=True)
        self.caption = Elided("", "small", tone="muted")
        super().__init__(self.value, self.caption, margin=10, gap=0)

    def set(self, value: str, caption: str) -> None:
        self.value.setText(value)
        self.caption.setText(caption)


class ProgressView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._player = ""
        self._books: list[tuple[str, str]] = []
        self._latest: list[Played] = []
        self.game = Dropdown(_("Game"), {})
        self.variant = Dropdown(_("Options"), {})
        self.game.changed.connect(self._show_game)
        self.variant.changed.connect(self._show_book)
        self.count, self.best, self.recent = Figure(), Figure(), Figure()
        self.best.set_tone("warn")
        self.chart = LineChart(_("Progress"), zero=False)
        self._chart_title = Elided(bold=True)
        self.charted = Segments(_("Progress"), {"score": _("Score"), "time": _("Time")})
        self.charted.changed.connect(self._show_chart)
        self.history = Table(_("History"), [""] * (_LINK + 1), right=(1, 2), wide=(4,))
        self.history.clicked.connect(self._clicked)
        self.history.activated.connect(self._reopen)
        self.message = Message(collapse=True)
        self._empty = Label(size="large", tone="muted", centre=True, wrap=True)
        figures = holder(column(self.count, self.best, self.recent, gap=8))
        figures.setFixedWidth(theme.scaled(220))
        chart = Card(row((self._chart_title, 1), self.charted), (self.chart, 1), margin=10, gap=2)
        self._content = holder(
            column(
                row((self.game, 2), (self.variant, 3), gap=8),
                (row(figures, (chart, 1), gap=8), 1),
                (self.history, 1),
                self.message,
                gap=8,
            )
        )
        self.setLayout(column(self._content, self._empty))

    def show_player(self, player: str) -> None:
        self._player = player
        offered = {entry.id for entry in self._context.entries()}
        books = records.books_of(self._context.store, player)
        self._books = [book for book in books if book[0] in offered]
        self._content.setVisible(bool(self._books))
        self._empty.setVisible(not self._books)
        self._empty.setText(_("{name} has not finished a game yet.", name=player))
        if self._books:
            self.game.set_choices({game: wording.title(game) for game, _variant in self._books})
            self._show_game()

    def _show_game(self) -> None:
        chosen = self.game.value()
        self.variant.set_choices(
            {
                (game, variant): wording.variant(self._context, game, variant)
                for game, variant in self._books
                if game == chosen
            }
        )
        self._show_book()

    def _show_book(self) -> None:
        game, variant = self.variant.value()
        page = wording.page_of(game)
        book = Book(self._context.store, self._player, game, variant)
        # Read before the book is counted, since reading sets any damaged result aside.
        best = book.best(page.model.lower_is_better)
        self._latest = book.latest(_CHARTED)[::-1]
        history = _History(book)
        self.count.set(formats.number(len(history)), _("Games finished"))
        if best:
            caption = _("Best, on {day}", day=formats.day(wording.when(best).date()))
            self.best.set(f"{wording.score(best)} ({wording.duration(best)})", caption)
        else:
            self.best.set("–", _("No best yet"))
        scores = [played.score for played in self._latest if played.score is not None][-_RECENT:]
        self.recent.set(
            formats.number(fmean(scores), 1) if scores else "–",
            _("Mean of the last {n}", n=len(scores)) if len(scores) > 1 else _("Mean"),
        )
        headers = [_("Date"), page.measure(), _("Time"), _("Result"), _("Rival"), "", ""]
        self.history.set_rows(history, headers)
        self.message.say("")
        self._show_chart()

    def _clicked(self, index: QModelIndex) -> None:
        if index.column() == _LINK:
            self._reopen(index)

    def _reopen(self, index: QModelIndex) -> None:
        history = self.history.rows
        assert isinstance(history, _History)
        placed = history.game(index.row())
        # A double click on the link is both a click and an activation.
        if placed is None or QApplication.activeModalWidget():
            return
        if placed.token is None:
            self.message.say(_("This game's moves were not kept, so it cannot be seen again."))
            return
        self.message.say("")
        try:
            reopen(self, self._context, placed.played.game, placed.token)
        except UserError as error:
            self.message.say(str(error), "warn")

    def _show_chart(self) -> None:
        scored = [played for played in self._latest if played.score is not None]
        if self.charted.value() == "time":
            title, values = _("Seconds"), [played.time_ms / 1000 for played in scored]
        else:
            title, values = (
                wording.page_of(self.game.value()).measure(),
                [p.score or 0 for p in scored],
            )
        self._chart_title.setText(title)
        series = [Series(_("Each game"), values)]
        if len(values) > _RECENT:
            means = [
                fmean(values[max(0, end - _RECENT) : end]) for end in range(1, len(values) + 1)
            ]
            series.append(Series(_("Mean of the last {n}", n=_RECENT), means, "teal"))
        days = [formats.day(wording.when(played).date(), "short") for played in scored]
        self.chart.set_data(days, series)
