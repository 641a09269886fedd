"""The head-to-head score of two players."""

from PySide6.QtWidgets import QWidget

from core import formats
from core.i18n import Translator
from core.storage import profiles, records
from gui import catalog, theme
from gui.context import Context
from gui.records import wording
from gui.widgets.basics import Card, Label, column, row
from gui.widgets.controls import Dropdown
from gui.widgets.table import Table
from gui.widgets.tiles import Tile, TileRow

_ = Translator("records")


class RivalsView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._player = ""
        self.rival = Dropdown(_("Rival"), {})
        self.rival.changed.connect(self._refresh)
        self.score = TileRow(tallest=190, shortest=72, aspect=1.6, captions=True)
        self._note = Label(tone="muted", centre=True, wrap=True)
        self.table = Table(_("Head to head"), [""] * 4, right=(1, 2, 3), whole=True)
        against = row(Label(_("Against"), bold=True), (self.rival, 1))
        self.setLayout(column(against, (Card((self.score, 1), self._note, gap=0), 1), self.table))

    def show_player(self, player: str, everyone: list[str]) -> None:
        self._player = player
        self.rival.set_choices({name: name for name in everyone if name != player})
        self._refresh()

    def _refresh(self) -> None:
        player, rival = self._player, self.rival.value() or "–"
        tallies = records.head_to_head(self._context.store, player, rival)
        totals = [sum(counts) for counts in zip(records.Tally(), *tallies.values(), strict=True)]
        wins, draws, losses = map(formats.number, totals)
        own, other = (
            each.colour for each in profiles.of_each(self._context.store, (player, rival))
        )
        self.score.set_tiles(
            [
                Tile(wins, theme.player_tone(own), caption=player),
                Tile(draws, "neutral", "soft", _("Draws")),
                Tile(losses, theme.player_tone(other + (other == own)), caption=rival),
            ]
        )
        self._note.setText("" if tallies else _("They have not played each other yet."))
        rows = [
            [wording.title(game), *map(formats.number, tallies[game])]
            for game in catalog.BY_ID
            if game in tallies
        ]
        self.table.setVisible(bool(rows))
        self.table.set_rows(rows, [_("Game"), player, _("Draws"), rival])
