"""What the end of the daily five shows: the five, the streak, and everyone's week."""

from collections.abc import Mapping
from datetime import date, timedelta

from PySide6.QtWidgets import QWidget

from core import formats
from core.i18n import Translator
from core.runs import Daily
from core.storage import dailies
from core.storage.store import Store
from gui.widgets.basics import Card, Label, column, holder, row
from gui.widgets.table import Table
from gui.widgets.tiles import Tile, TileRow

_ = Translator("runs")


def daily_result(store: Store, game: Daily, five: QWidget) -> QWidget:
    """A game from before yesterday is shown with the streak and the week that it belonged to."""
    days = dailies.of(store, game.setup.players[0])
    recent = game.day >= date.today() - timedelta(1)
    streak = dailies.streak([day for day in days if recent or day <= game.day], game.day)
    in_a_row = Label(
        _.plural("Streak: {n} day", "Streak: {n} days", streak), "heading", bold=True, centre=True
    )
    week = _week(days, game.day)
    week.name = f"{in_a_row.text()}. {week.name}"
    week.set_tiles(week.tiles)
    rows = [
        [each.player, formats.number(each.days), formats.number(each.hits)]
        for each in dailies.week(store, game.day)
    ]
    table = Table(_("The week"), [_("The week"), _("Days"), _("Right answers")], rows, right=(1, 2))
    own = Card(row(None, five, None), in_a_row, week, margin=12, gap=8)
    return holder(column(row((own, 6), (table, 5))))


def _week(days: Mapping[date, int], day: date) -> TileRow:
    """Return Monday to Sunday, each with its right answers if it was played."""
    monday = day - timedelta(day.weekday())
    tiles = [
        Tile(
            str(days.get(each, "")),
            "warn",
            "empty" if each not in days else "solid" if each == day else "soft",
            formats.day(each, "EEE"),
        )
        for each in (monday + timedelta(n) for n in range(7))
    ]
    return TileRow(tiles, tallest=48, shortest=40, captions=True, name=_("Right answers"))
