"""A seat's attempts, one to a row, each with its fijas and picas in words."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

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

    def __init__(self, length: int, limit: int, tone: theme.Tone, clickable: bool = False) -> None:
        self._tone = tone
        self.sheet = ClueRows(length, limit=limit, tone=tone, clickable=clickable)
        self._area = scrolled(column(self.sheet))
        super().__init__(self._area, margin=4)
        self._area.verticalScrollBar().rangeChanged.connect(self._scroll)
        self.setAccessibleName(_("Attempts"))
        self.rows: Sequence[Row] = []

    def show_rows(
        self,
        rows: Sequence[Row],
        marks: Mapping[str, Mark],
        active: bool,
        places: Mapping[tuple[str, int], Mark] | None = None,
    ) -> None:
        """Show attempts with a notepad's marks; `active` points at the row to be filled next."""
        if rows != self.rows:
            told = (f"{row.digits}: {wording.clue_text(row.clue)}" for row in rows if row.clue)
            self.setAccessibleDescription("; ".join(told))
        self.rows = rows
        self.sheet.set_rows((self._drawn(row, marks, places or {}) for row in rows), active=active)

    def light(self, indexes: Iterable[int], tone: theme.Tone = "teal") -> None:
        """Light these attempts and no others, and bring the first of them into view."""
        before = self.sheet.lit
        self.sheet.light(indexes, tone)
        if self.sheet.lit != before:
            self._scroll()

    def _scroll(self) -> None:
        bar = self._area.verticalScrollBar()
        first = min(self.sheet.lit, default=len(self.rows))
        bar.setValue(self.sheet.buttons[first].y() if first < len(self.rows) else bar.maximum())

    def _drawn(
        self, row: Row, marks: Mapping[str, Mark], places: Mapping[tuple[str, int], Mark]
    ) -> ClueRow:
        fijas, picas = row.clue[1:] if row.clue else (None, None)
        if row.flagged or (row.clue and row.clue.wins):
            tiles = [Tile(digit, "bad" if row.flagged else "good") for digit in row.digits]
        else:
            homes = {digit: place for (digit, place), mark in places.items() if mark is Mark.IN}
            tiles = [
                self._tile(digit, place, marks.get(digit), places.get((digit, place)), homes)
                for place, digit in enumerate(row.digits)
            ]
        return ClueRow(row.digits, fijas, picas, tuple(tiles))

    def _tile(
        self, digit: str, place: int, mark: Mark | None, here: Mark | None, homes: Mapping[str, int]
    ) -> Tile:
        """A digit takes the colour of a fija or a pica once the notepad says which it is."""
        if mark is Mark.OUT:
            return Tile(digit, self._tone, "empty")
        if digit in homes:
            return Tile(digit, "good" if homes[digit] == place else "warn")
        if mark is Mark.IN:
            return Tile(digit, "warn" if here is Mark.OUT else self._tone)
        return Tile(digit, self._tone, "soft")
