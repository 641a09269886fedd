"""The main window: menu bar, sidebar, and the page in view."""

from importlib import import_module
from typing import Any

from PySide6.QtCore import QByteArray, QCoreApplication, QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QIcon, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from core.i18n import Translator
from gui import catalog, icons, preferences
from gui.context import Context
from gui.menus import Menus
from gui.notices import Notices
from gui.page import Page
from gui.page_stack import PageStack
from gui.sidebar import Sidebar
from gui.widgets.basics import column, discard, holder, row
from gui.widgets.focus import step_focus

_ = Translator("app")

_SMALLEST = QSize(1024, 640)
"""Every page fits this at the normal text size."""
_FRAME = QSize(40, 80)
"""Room for the title bar and borders, whose size is unknown until the window is shown."""
_SETTLED_MS = 300
_ATTENTION_EVENTS = (
    QEvent.Type.WindowBlocked,
    QEvent.Type.WindowUnblocked,
    QEvent.Type.WindowStateChange,
)


def _warm_up() -> None:
    """Do what the first click would otherwise wait for, while the user is still looking."""
    QApplication.style()  # PySide6 makes all of QStyle's enums on first use
    import_module("gui.play.page")


class MainWindow(QMainWindow):
    """Builds each page on first use, and all of them again when the preferences change."""

    _blocked = False

    def __init__(self, context: Context, page_id: str = "home", language: str | None = None):
        super().__init__()
        self.context = context
        self.pages: dict[str, Page] = {}
        self._current = "home"
        self._language = language
        self._chosen_language = context.settings.get("language", preferences.SYSTEM)
        self._snapshots: dict[str, Any] = {}
        preferences.apply(self, context.settings, language)
        self.setWindowIcon(QIcon(icons.pixmap("ingenio", side=128)))
        self._place()

        self.notices = Notices()
        self._main_column = column(self.notices, gap=0)
        self._columns = row((self._main_column, 1), gap=0)
        self.setCentralWidget(holder(self._columns))
        self._build_navigation()

        queued = Qt.ConnectionType.QueuedConnection  # the sender is about to be deleted
        context.preferences_changed.connect(self._rebuild, queued)
        context.store_changed.connect(self._reload, queued)
        context.find_page = self._find_page
        context.open_requested.connect(self.open_page)
        context.challenge_requested.connect(self._open_challenge)
        context.notice.connect(self.notices.add)
        context.success.connect(lambda text: self.notices.add(text, "good"))
        context.store.on_notice = lambda notice: context.notice.emit(notice())
        for notice in context.store.notices:
            self.notices.add(notice())
        self.open_page(page_id)
        QTimer.singleShot(_SETTLED_MS, self, _warm_up)

    @property
    def page(self) -> Page:
        """The page in view."""
        return self.pages[self._current]

    def open_page(self, page_id: str) -> None:
        entry = catalog.BY_ID[page_id]
        if entry not in self.context.entries():
            self.notices.add(_("{page} is hidden in Settings.", page=entry.title()))
            self.open_page("home")
            return
        self._find_page(page_id)
        self._current = page_id
        self._stack.show_page(self.page)
        self.sidebar.mark(page_id)
        self.menus.follow(self.page)
        self.setWindowTitle("Ingenio" if page_id == "home" else f"{entry.title()} – Ingenio")
        self.page.activate()

    def minimumSizeHint(self) -> QSize:
        """Return the size below which the page in view has to scroll."""
        return self.size() - self._stack.size() + self.page.minimumSizeHint()

    def focusNextPrevChild(self, forward: bool) -> bool:
        return step_focus(self, forward)

    def event(self, event: QEvent) -> bool:
        if event.type() in _ATTENTION_EVENTS:
            if event.type() != QEvent.Type.WindowStateChange:
                self._blocked = event.type() == QEvent.Type.WindowBlocked
            self.context.attended = not self._blocked and not self.isMinimized()
            self.context.attention_changed.emit()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let the page have what is typed while the sidebar or a notice has the focus."""
        focused = self.focusWidget()
        if event.text().isalnum() and not (focused and self.page.isAncestorOf(focused)):
            self.page.keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.sidebar.fit_beside_page(self.width())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.hide()  # which stops and saves the clock of a game in view
        self.context.closing.emit()
        self.context.settings.set("geometry", self.saveGeometry().toBase64().toStdString())

    def _find_page(self, page_id: str) -> Page:
        if page_id not in self.pages:
            entry = catalog.BY_ID[page_id]
            self.pages[page_id] = entry.load()(self.context, entry)
            if (snapshot := self._snapshots.pop(page_id, None)) is not None:
                self.pages[page_id].restore(snapshot)
        return self.pages[page_id]

    def _place(self) -> None:
        """Open where the window last was; the first time, at a size that the screen holds."""
        room = self.screen().availableSize() - _FRAME
        self.setMinimumSize(_SMALLEST.boundedTo(room))
        geometry = self.context.settings.get("geometry", "")
        if not self.restoreGeometry(QByteArray.fromBase64(geometry.encode())):
            self.resize(room.boundedTo(_SMALLEST * 1.2))

    def _open_challenge(self, page_id: str, code: str) -> None:
        self.open_page(page_id)
        getattr(self.page, "offer_challenge")(code)  # noqa: B009 - game pages load on first use

    def _build_navigation(self) -> None:
        self._stack = PageStack()
        self._main_column.addWidget(self._stack, 1)
        self.sidebar = Sidebar(self.context)
        self.sidebar.fit_beside_page(self.width())
        self._columns.insertWidget(0, self.sidebar)
        self._stack.show()  # now, so that the page can give the focus to a visible control
        self.menus = Menus(self.context, self.close)
        self.setMenuBar(self.menus)

    def _rebuild(self) -> None:
        self._snapshots |= {page_id: page.snapshot() for page_id, page in self.pages.items()}
        self.pages.clear()
        for old in (self._stack, self.sidebar):
            discard(old)
            # Deleted now, or the new style sheet would be applied to every old page first.
            QCoreApplication.sendPostedEvents(old, QEvent.Type.DeferredDelete)
        chosen = self.context.settings.get("language", preferences.SYSTEM)
        if chosen != self._chosen_language:
            self._language, self._chosen_language = None, chosen  # a choice outranks --lang
        preferences.apply(self, self.context.settings, self._language)
        self._build_navigation()
        self.notices.refresh()
        self.open_page(self._current)

    def _reload(self) -> None:
        self.context.sessions.clear()
        self.context.settings.reload()
        self._rebuild()
