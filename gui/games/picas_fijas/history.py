"""A seat's attempts, one to a row, each with its fijas and picas in words."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from core.games.picas_fijas import wording
from core.games.picas_fijas.board import Mark
from core.games.picas_fijas.rules import Clue
from core.i18n import Translator
from gui import theme
from gui.widgets import clue_rows
from gui.widgets.basics import Card, column, scrolled
from gui.widgets.clue_rows import ClueRow, ClueRows
from gui.widgets.tiles import Tile

_ = Translator("picas-fijas")

HIDDEN = clue_rows.HIDDEN


class Row(NamedTuple):
    """What may be seen of an attempt."""

    digits: str
    clue: Clue | None
    """None while it is face down or awaited."""
    flagged: bool = False


class History(Card):
    """Rows shrink so that every clue stays in view; only a very long game scrolls."""

    def __init__(self, length: int, limit: int, tone: theme.Tone) -> None:
        self._tone = tone
        self.sheet = ClueRows(length, limit=limit, tone=tone)
        area = scrolled(column(self.sheet))
        bar = area.verticalScrollBar()
        bar.rangeChanged.connect(lambda _low, high: bar.setValue(high))
        super().__init__(area, margin=4)
        self.setAccessibleName(_("Attempts"))
        self.rows: Sequence[Row] = []

    def show_rows(self, rows: Sequence[Row], marks: Mapping[str, Mark], active: bool) -> None:
        """Show attempts with a notepad's `marks`; `active` points at the row to be filled next."""
        if rows != self.rows:
            told = (f"{row.digits}: {wording.clue_text(row.clue)}" for row in rows if row.clue)
            self.setAccessibleDescription("; ".join(told))
        self.rows = rows
        self.sheet.set_rows((self._drawn(row, marks) for row in rows), active=active)

    def _drawn(self, row: Row, marks: Mapping[str, Mark]) -> ClueRow:
        tiles = tuple(self._digit_tile(digit, row, marks) for digit in row.digits)
        fijas, picas = row.clue[1:] if row.clue else (None, None)
        return ClueRow(row.digits, fijas, picas, tiles)

    def _digit_tile(self, digit: str, row: Row, marks: Mapping[str, Mark]) -> Tile:
        if row.flagged:
            return Tile(digit, "bad")
        if row.clue and row.clue.wins:
            return Tile(digit, "good")
        mark = marks.get(digit, Mark.NONE)
        look: Literal["soft", "empty"] = "empty" if mark is Mark.OUT else "soft"
        return Tile(digit, self._tone, "solid" if mark is Mark.IN else look)
