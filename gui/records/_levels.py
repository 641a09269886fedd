"""How a player's level has moved in each kind of puzzle."""

from datetime import date

from PySide6.QtWidgets import QGridLayout, QWidget

from core import formats
from core._kinds import KINDS
from core.i18n import Translator
from core.storage import ratings
from core.storage.store import Store
from gui import catalog
from gui.records._cards import kind_title
from gui.widgets.basics import Card, Chip, Elided, Label, Picture, row
from gui.widgets.charts import LineChart, Series
from gui.widgets.speech import readable, sentences

_ = Translator("records")

_CHARTED = 40


class _KindCard(Card):
    def __init__(self, kind: str) -> None:
        entry = catalog.BY_ID[kind]
        self.level = Chip(tone=entry.tone)
        self.chart = LineChart(kind_title(kind))
        self.chart.setMinimumSize(120, 100)
        self.empty = Label(_("No puzzles of this kind yet."), tone="muted", centre=True, wrap=True)
        title = Elided(kind_title(kind), bold=True)
        heading = row(Picture(entry.icon, 28, badge=entry.tone), (title, 1), self.level, gap=8)
        super().__init__(heading, (self.chart, 1), (self.empty, 1), margin=8, gap=0)


class LevelsView(QWidget):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self.cards = {kind: _KindCard(kind) for kind in KINDS}
        about = _(
            "Each kind of puzzle has ten levels. Yours is the one at which you get about three "
            "in four right, so it moves as you play practice, the daily five and matches."
        )
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(8)
        note = Label(about, tone="muted", wrap=True)
        note.setMargin(10)
        for index, widget in enumerate([*self.cards.values(), note]):
            line, place = divmod(index, 2)
            grid.addWidget(widget, line, place)
            grid.setRowStretch(line, 1)
            grid.setColumnStretch(place, 1)

    def show_player(self, player: str) -> None:
        for kind, card in self.cards.items():
            history = ratings.history(self._store, player, kind, _CHARTED)
            card.level.setText(_("Level {n}", n=ratings.of(self._store, player, kind).level))
            days = [formats.day(date.fromtimestamp(at), "short") for at, _level in history]
            levels = [level for _at, level in history]
            card.chart.set_data(days, [Series(kind_title(kind), levels, catalog.BY_ID[kind].tone)])
            card.chart.setVisible(bool(history))
            card.empty.setVisible(not history)
            readable(card, sentences(kind_title(kind), card.level.text()))
            card.setAccessibleDescription(card.chart.accessibleDescription() if history else "")
