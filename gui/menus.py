"""The menu bar."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from core.i18n import Translator
from gui.context import Context
from gui.page import Page

_ = Translator("app")

_NUMBERED = (
    *("home", "picas-fijas", "two-numbers", "millionaire", "scramble", "word-search", "series"),
    *("casino", "practice", "connect-four"),
)
"""Ctrl+0 to Ctrl+9. Named here, so that a new page or another order changes no shortcut."""
_SHORTCUTS = {page: f"Ctrl+{number}" for number, page in enumerate(_NUMBERED)}
_SHORTCUTS |= {"daily": "Ctrl+D", "records": "Ctrl+R"}


class Menus(QMenuBar):
    """The options, and every page. A game's options act on the page in view, when it has them."""

    def __init__(self, context: Context, close: Callable[[], object]) -> None:
        super().__init__()
        self._page: Page | None = None
        self.items: dict[str, QAction] = {}
        options = self.addMenu(_("&Options"))
        for name, text, keys in (
            ("new_game", _("&New game"), "Ctrl+N"),
            ("toggle_pause", _("&Pause or resume"), "Ctrl+P"),
            ("show_rules", _("&Rules"), "F1"),
        ):
            self._add(options, name, text, keys, partial(self._forward, name))
        options.addSeparator()
        self._add(options, "full_screen", _("&Full screen"), "F11", self._toggle_full_screen)
        go = context.open_requested.emit
        self._add(options, "settings", _("&Settings"), "Ctrl+,", partial(go, "settings"))
        options.addSeparator()
        self._add(options, "quit", _("&Quit"), "Ctrl+Q", close)
        self.items["settings"].setMenuRole(QAction.MenuRole.PreferencesRole)
        self.items["quit"].setMenuRole(QAction.MenuRole.QuitRole)

        pages = self.addMenu(_("&Go to"))
        group = "home"
        for entry in context.entries():
            if entry.group != group:
                group = entry.group
                pages.addSeparator()
            if entry.id not in self.items:
                keys = _SHORTCUTS.get(entry.id, "")
                self._add(pages, entry.id, entry.title(), keys, partial(go, entry.id))

    def follow(self, page: Page) -> None:
        """Point the game options at this page."""
        self._page = page
        for name in ("new_game", "toggle_pause", "show_rules"):
            self.items[name].setEnabled(hasattr(page, name))

    def _add(self, menu: QMenu, name: str, text: str, keys: str, act: Callable[[], object]) -> None:
        self.items[name] = menu.addAction(text)
        self.items[name].setShortcut(QKeySequence(keys))
        self.items[name].triggered.connect(lambda: act())

    def _toggle_full_screen(self) -> None:
        window = self.window()
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _forward(self, name: str) -> None:
        getattr(self._page, name)()
