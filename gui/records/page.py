"""The Records page. Games appear in it by finishing; none has code of its own here."""

from typing import Any

from PySide6.QtGui import QShowEvent

from core.i18n import Translator
from core.reading.text import fold
from core.storage import players
from gui.catalog import Entry
from gui.context import Context
from gui.page import Page
from gui.records.manage import ManageView
from gui.records.progress import ProgressView
from gui.records.rivals import RivalsView
from gui.widgets.basics import Button, Card, Label, Picture, row
from gui.widgets.controls import Dropdown, Segments
from gui.widgets.views import Views

_ = Translator("records")


class RecordsPage(Page):
    def __init__(self, context: Context, entry: Entry) -> None:
        super().__init__(context, entry)
        self._wanted = ""
        self.player = Dropdown(_("Player"), {})
        self.player.changed.connect(lambda: self._select(self.player.value()))
        tabs = {"progress": _("Progress"), "rivals": _("Head to head"), "manage": _("Manage")}
        self.tabs = Segments(_("View"), tabs)
        self.tabs.changed.connect(self._refresh)
        self.progress = ProgressView(context)
        self.rivals = RivalsView(context)
        self.manage = ManageView(context, self._select)
        play = Button(_("Choose a game"), self._go_home, "primary", icon="play", big=True)
        self._nobody = Card(
            None,
            row(None, Picture("trophy", 84, badge="warn"), None),
            Label(_("No records yet"), "title", bold=True, centre=True),
            Label(_("Finish a game and it will appear here."), "large", tone="muted", centre=True),
            row(None, play, None),
            None,
        )
        self._views = Views(self.progress, self.rivals, self.manage, self._nobody)
        who = Picture("person", 36, badge="player0")
        self.body.addLayout(row(who, (self.player, 2), (self.tabs, 3), gap=8))
        self.body.addWidget(self._views, 1)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def snapshot(self) -> Any:
        return self._wanted, self.tabs.value()

    def restore(self, snapshot: Any) -> None:
        self._wanted, tab = snapshot
        self.tabs.set_value(tab)

    def _go_home(self) -> None:
        self.context.open_requested.emit("home")

    def _select(self, player: str) -> None:
        self._wanted = player
        self._refresh()

    def _refresh(self) -> None:
        everyone = players.names(self.context.store)
        player = self._wanted if self._wanted in everyone else next(iter(everyone), "")
        self.player.set_choices({name: name for name in sorted(everyone, key=fold)})
        self.player.set_value(player)
        self.player.setEnabled(bool(everyone))
        if self.tabs.value() == "manage":
            self.manage.show_player(player, everyone)
            self._views.setCurrentWidget(self.manage)
        elif not everyone:
            self._views.setCurrentWidget(self._nobody)
        elif self.tabs.value() == "rivals":
            self.rivals.show_player(player, everyone)
            self._views.setCurrentWidget(self.rivals)
        else:
            self.progress.show_player(player)
            self._views.setCurrentWidget(self.progress)
