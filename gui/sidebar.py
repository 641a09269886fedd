"""The list of pages at the left of the window."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QSizePolicy

from core.i18n import Translator
from gui import icons, theme
from gui.catalog import Entry, Group
from gui.context import Context
from gui.widgets.basics import ARROW_STEPS, Button, Label, column, scrolled, tooltip

_ = Translator("app")

_WIDTH, _NARROW_WIDTH = 216, 56
_ROOM_FOR_A_PAGE = 740
"""At the normal text size. The names give way before a page is left with less."""


class _Item(Button):
    def __init__(
        self, context: Context, entry: Entry, step: Callable[["_Item", int], object]
    ) -> None:
        super().__init__((entry.short or entry.title)(), lambda: self._open(context))
        self._entry, self._step = entry, step
        self.current = False
        self._named = True
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setMaximumHeight(theme.scaled(52 if entry.group == "home" else 42))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def show_name(self, named: bool) -> None:
        self._named = named
        least = 40 if self._entry.group == "home" else 25
        self.setMinimumHeight(theme.scaled(least) if named else least)
        tooltip(self, "" if named else self.accessibleName())

    def _open(self, context: Context) -> None:
        context.open_requested.emit(self._entry.id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := ARROW_STEPS.get(event.key()):
            self._step(self, step)
        else:
            super().keyPressEvent(event)

    def sizeHint(self) -> QSize:
        return QSize(_WIDTH, self.minimumHeight())

    def paintEvent(self, event: QPaintEvent) -> None:
        entry, area = self._entry, QRectF(self.rect()).adjusted(1, 1, -1, -1)
        home = entry.group == "home"
        lit = self.current and not home
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ring = QPen(theme.colour("gold"), 2, Qt.PenStyle.DashLine)
            painter.setPen(ring if self.hasFocus() else Qt.PenStyle.NoPen)
            raised = self.current or self.underMouse()
            painter.setBrush(theme.colour("stage_raised" if raised else "stage"))
            if lit:
                painter.setBrush(theme.colour("on_stage"))
            painter.drawRoundedRect(area, 9, 9)
            side = min(area.height() - 4, 36 if home else 26)
            left = area.left() + 5 if self._named else area.center().x() - side / 2
            badge = QRectF(left, area.center().y() - side / 2, side, side)
            if home:
                icons.paint(painter, badge, entry.icon)
            else:
                icons.paint_badge(painter, badge, entry.icon, entry.tone)
            if not self._named:
                return
            painter.setPen(theme.colour("stage" if lit else "on_stage"))
            painter.setFont(theme.font("heading" if home else theme.scaled(14), bold=home or lit))
            area.setLeft(badge.right() + 8)
            text = "Ingenio" if home else self.accessibleName()
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text)


class Sidebar(QFrame):
    """Tab reaches the current page's item, and the arrow keys move between items."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setObjectName("pages")
        self._headings: list[Label] = []
        self.items: dict[str, _Item] = {}
        layout = column(margin=8, gap=0)
        headings: dict[Group, str] = {
            "home": "",
            "games": _("Games"),
            "tools": _("Tools"),
            "arena": _("Arena"),
            "foot": "",
        }
        for group, heading in headings.items():
            entries = context.entries(group)
            if group == "foot":
                layout.addSpacing(6)
                layout.addStretch(1)
            if heading and entries:
                label = Label(heading.upper(), tone="on_stage_muted")
                label.setFont(theme.font(theme.scaled(11), bold=True))
                label.setContentsMargins(7, 0, 0, 1)
                layout.addSpacing(6)
                layout.addWidget(label)
                self._headings.append(label)
            for entry in entries:
                self.items[entry.id] = _Item(context, entry, self._step)
                layout.addWidget(self.items[entry.id], 100)
        self._scroller = scrolled(layout)
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(column(self._scroller))

    def fit_beside_page(self, window_width: int) -> None:
        """Show icons alone where large text or a tiny screen leaves no room for the names."""
        full = _WIDTH + theme.scaled(190) - 190
        named = window_width - full >= theme.scaled(_ROOM_FOR_A_PAGE)
        if (width := full if named else _NARROW_WIDTH) != self.maximumWidth():
            self.setFixedWidth(width)
            for heading in self._headings:
                heading.setHidden(not named)
            for item in self.items.values():
                item.show_name(named)

    def mark(self, page_id: str) -> None:
        """Show which page is open."""
        for name, item in self.items.items():
            item.current = name == page_id
            reachable = Qt.FocusPolicy.TabFocus if item.current else Qt.FocusPolicy.NoFocus
            item.setFocusPolicy(reachable)
            item.update()
        if self.isVisible():
            self._scroller.ensureWidgetVisible(self.items[page_id], 0, 0)

    def _step(self, item: _Item, step: int) -> None:
        items = list(self.items.values())
        neighbour = items[(items.index(item) + step) % len(items)]
        neighbour.setFocus()
        self._scroller.ensureWidgetVisible(neighbour)
