"""The main window: menu bar, sidebar, and the page in view."""

from collections.abc import Iterator
from importlib import import_module
from typing import Any

from PySide6.QtCore import QByteArray, QCoreApplication, QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QIcon, QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from core._kinds import KINDS
from core.i18n import Translator
from core.storage import lesson_locks
from gui import catalog, icons, preferences
from gui.context import Context
from gui.menus import Menus
from gui.notices import Notices
from gui.page import Page
from gui.page_stack import PageStack
from gui.sidebar import Sidebar
from gui.widgets.basics import Button, column, discard, holder, row
from gui.widgets.focus import step_focus
from gui.widgets.mute import MuteButton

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


def _warm_up() -> Iterator[object]:
    """Do what the first click would otherwise wait for, in steps that keep no click waiting."""
    yield QApplication.style()  # PySide6 makes all of QStyle's enums on first use
    kinds = (row.partition(":")[0] for row in KINDS.values())  # the daily five leads Home
    yield from map(import_module, ("gui.play.page", "core.runs", "gui.puzzles._page", *kinds))


class _SecondClick(QObject):
    """Drops the second half of a double click whose first half changed what is under the mouse.

    Buttons ignore it anyway, but a board that has taken the sidebar's place would make a move.
    """

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonRelease:
            watched.removeEventFilter(self)
        return event.type() == QEvent.Type.MouseButtonDblClick


class MainWindow(QMainWindow):
    """Builds each page on first use, and all of them again when the preferences change."""

    _blocked = False
    _painted = False

    def __init__(self, context: Context, page_id: str = "home", language: str | None = None):
        super().__init__()
        self.context = context
        self.pages: dict[str, Page] = {}
        self._current = "home"
        self._playing = False
        self._second_click = _SecondClick(self)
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
        if lessons := lesson_locks.found(context.store.folder):
            from gui.classroom._recovery import recover

            recover(context, lessons)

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
        self._arrange()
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

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:  # timed from here, so that it never delays the first paint
            self._painted = True
            # Not QTimer.singleShot, which takes 2 ms on first use.
            settled, steps = QTimer(self, singleShot=True), _warm_up()
            settled.timeout.connect(lambda: next(steps, None) and settled.start(1))
            settled.start(_SETTLED_MS)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange and self.centralWidget():
            self._follow_screen()
            self._drop_second_click()
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let the page have what is typed while the sidebar or a notice has the focus.

        An Esc that nothing else wanted leaves the full screen.
        """
        focused = self.focusWidget()
        if event.key() == Qt.Key.Key_Escape and self.isFullScreen() and not event.isAutoRepeat():
            self.menus.items["full_screen"].trigger()
        elif event.text().isalnum() and not (focused and self.page.isAncestorOf(focused)):
            self.page.keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.sidebar.fit_beside_page(self.width(), self._playing)

    def closeEvent(self, event: QCloseEvent) -> None:
        if (classroom := self.context.services.get("classroom")) and classroom.in_lesson:
            event.ignore()
            self._ask_to_quit()
            return
        self.hide()  # which stops and saves the clock of a game in view
        self.context.closing.emit()
        self.context.settings.set("geometry", self.saveGeometry().toBase64().toStdString())

    def _ask_to_quit(self) -> None:
        from gui.widgets.dialog import confirm

        text = _("Every answer so far is kept, and you can resume the lesson in Classroom.")
        if not self.context.store.persistent:
            text = _("Nothing can be saved, so the lesson and its results will be lost.")
        confirm(self, _("Close Ingenio during the lesson?"), text, _("Close Ingenio"), self._quit)

    def _quit(self) -> None:
        self.context.services["classroom"].close()
        self.close()

    def _find_page(self, page_id: str) -> Page:
        if page_id not in self.pages:
            entry = catalog.BY_ID[page_id]
            self.pages[page_id] = entry.load()(self.context, entry)
            self.pages[page_id].playing_changed.connect(self._follow_play)
            if (snapshot := self._snapshots.pop(page_id, None)) is not None:
                self.pages[page_id].restore(snapshot)
        return self.pages[page_id]

    def _follow_play(self) -> None:
        if self.sender() is self.pages.get(self._current) and self.page.playing != self._playing:
            self._arrange()

    def _arrange(self) -> None:
        """Give a board the sidebar's room, or take it back."""
        self._playing = self.page.playing
        self.sidebar.fit_beside_page(self.width(), self._playing)
        self._drop_second_click()

    def _drop_second_click(self) -> None:
        if self.isVisible():
            self.windowHandle().installEventFilter(self._second_click)

    def _follow_screen(self) -> None:
        full = self.isFullScreen()
        self.menus.setHidden(full)
        self.full_screen.setText(_("Leave full screen") if full else _("Full screen"))
        self.full_screen.set_icon("leave-full-screen" if full else "full-screen")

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
        self.menus = Menus(self.context, self.close)
        self.setMenuBar(self.menus)
        self.addActions(list(self.menus.items.values()))  # so the keys work with the bar hidden
        self.mute = MuteButton(self.context)
        self.mute.setProperty("role", "stage")
        self.mute.refresh()
        self.mute.clicked.connect(self.context.sound_changed)
        toggle = self.menus.items["full_screen"].trigger
        self.full_screen = Button("", toggle, "stage", icon_only=True)
        self._follow_screen()
        self.sidebar = Sidebar(self.context, self.mute, self.full_screen)
        self._columns.insertWidget(0, self.sidebar)
        self._stack.show()  # now, so that the page can give the focus to a visible control

    def _rebuild(self) -> None:
        self._snapshots |= {page_id: page.snapshot() for page_id, page in self.pages.items()}
        self.pages.clear()
        for action in self.actions():
            self.removeAction(action)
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
