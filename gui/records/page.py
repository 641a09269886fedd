"""The Records page. Games appear in it by finishing; none has code of its own here."""

from datetime import date
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from core import formats
from core.i18n import Translator
from core.reading.text import fold
from core.storage import profiles, records
from gui import catalog
from gui.catalog import Entry
from gui.context import Context
from gui.page import Page
from gui.records._cards import Cards
from gui.tasks import Task
from gui.widgets._medal import Medal
from gui.widgets.basics import Button, Card, Label, holder, row
from gui.widgets.controls import Dropdown, Segments
from gui.widgets.face import Face
from gui.widgets.views import Views

if TYPE_CHECKING:
    from gui.records._badge_view import BadgeView
    from gui.records._family import FamilyView
    from gui.records._levels import LevelsView
    from gui.records.manage import ManageView
    from gui.records.progress import ProgressView
    from gui.records.rivals import RivalsView

_ = Translator("records")

View = TypeVar("View", bound=QWidget)

_SETTLED_MS = 200


class RecordsPage(Page):
    """It opens on the players' cards. Each other view is imported and built when first shown."""

    def __init__(self, context: Context, entry: Entry) -> None:
        super().__init__(context, entry)
        self._wanted = ""
        self._everyone: dict[str, profiles.Profile] = {}
        self.player = Dropdown(_("Player"), {})
        self.player.setMinimumWidth(200)
        self.player.changed.connect(self._player_changed)
        self._face = Face(profiles.Profile("", "", 0), 44)
        self._who = holder(row(self._face, self.player, gap=8))
        self.header.addWidget(self._who)
        tabs = {
            "players": _("Players"),
            "family": _("Family"),
            "badges": _("Badges"),
            "levels": _("Levels"),
            "progress": _("Progress"),
            "rivals": _("Head to head"),
            "manage": _("Manage"),
        }
        self.tabs = Segments(_("View"), tabs)
        self.tabs.changed.connect(self._show_view)
        self.cards = Cards(context.store)
        self.cards.opened.connect(lambda row: self._open_badges(self.cards.profiles[row].name))
        self._views = Views(self.cards)
        self.body.setSpacing(8)
        self.body.addWidget(self.tabs)
        self.body.addWidget(self._views, 1)
        settled = QTimer(self, singleShot=True)
        settled.timeout.connect(self._warm_up)
        settled.start(_SETTLED_MS)

    @cached_property
    def family(self) -> "FamilyView":
        from gui.records._family import FamilyView

        view = FamilyView(self.context.store)
        view.ranking.opened.connect(lambda row: self._open_badges(view.ranking.lines[row].player))
        return self._added(view)

    @cached_property
    def badges(self) -> "BadgeView":
        from gui.records._badge_view import BadgeView

        return self._added(BadgeView(self.context.store))

    @cached_property
    def levels(self) -> "LevelsView":
        from gui.records._levels import LevelsView

        return self._added(LevelsView(self.context.store))

    @cached_property
    def progress(self) -> "ProgressView":
        from gui.records.progress import ProgressView

        return self._added(ProgressView(self.context))

    @cached_property
    def rivals(self) -> "RivalsView":
        from gui.records.rivals import RivalsView

        return self._added(RivalsView(self.context))

    @cached_property
    def manage(self) -> "ManageView":
        from gui.records.manage import ManageView

        return self._added(ManageView(self.context, self._select))

    @cached_property
    def _nobody(self) -> Card:
        play = Button(_("Choose a game"), self._go_home, "primary", icon="play", big=True)
        medals = (Medal("key", 64), Medal("trophy", 96), Medal("rocket", 64))
        card = Card(
            None,
            row(None, *medals, None),
            Label(_("No records yet"), "title", bold=True, centre=True),
            Label(_("Finish a game and it will appear here."), "large", tone="muted", centre=True),
            row(None, play, None),
            None,
        )
        return self._added(card)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def snapshot(self) -> Any:
        return self._wanted, self.tabs.value()

    def restore(self, snapshot: Any) -> None:
        self._wanted, tab = snapshot
        self.tabs.set_value(tab)

    def _warm_up(self) -> None:
        """Load what the other views would wait for: the names of the months, and then code."""
        if self._everyone and self.isVisible():
            Task(self, lambda _progress: formats.day(date.today()), self._import_views)

    def _import_views(self, _day: str) -> None:
        import_module("gui.records._badge_view")
        import_module("gui.records.progress")
        for game, _variant in records.books_of(self.context.store, self.player.value() or "")[:1]:
            if game in catalog.BY_ID:
                catalog.BY_ID[game].load()

    def _added(self, view: View) -> View:
        self._views.addWidget(view)
        return view

    def _go_home(self) -> None:
        self.context.open_requested.emit("home")

    def _select(self, player: str) -> None:
        self._wanted = player
        self._refresh()

    def _player_changed(self) -> None:
        self._wanted = self.player.value()
        if self.tabs.value() in ("players", "family"):
            self.tabs.set_value("badges")
        self._show_view()

    def _open_badges(self, player: str) -> None:
        by_keyboard = self._views.isAncestorOf(self.window().focusWidget() or self)
        self.player.set_value(player)
        self._player_changed()
        if by_keyboard:
            self.tabs.buttons["badges"].setFocus()

    def _refresh(self) -> None:
        everyone = {each.name: each for each in profiles.everyone(self.context.store)}
        self._everyone = everyone
        self.player.set_choices({name: name for name in sorted(everyone, key=fold)})
        self.player.set_value(
            self._wanted if self._wanted in everyone else next(iter(everyone), "")
        )
        self._who.setVisible(bool(everyone))
        self._show_view()

    def _show_view(self) -> None:
        player, names, tab = self.player.value() or "", list(self._everyone), self.tabs.value()
        if player:
            self._face.set_profile(self._everyone[player])
        view: QWidget
        if tab == "manage":
            (view := self.manage).show_player(player, names)
        elif not names:
            view = self._nobody
        elif tab == "players":
            (view := self.cards).show_players(list(self._everyone.values()))
        elif tab == "family":
            (view := self.family).refresh()
        elif tab == "badges":
            (view := self.badges).show_player(self._everyone[player])
        elif tab == "levels":
            (view := self.levels).show_player(player)
        elif tab == "rivals":
            (view := self.rivals).show_player(player, names)
        else:
            (view := self.progress).show_player(player)
        self._views.setCurrentWidget(view)
