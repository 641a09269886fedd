"""The list of pages at the left of the window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QSizePolicy, QWidget

from core.i18n import Translator
from gui import icons, theme
from gui.catalog import Entry, Group
from gui.context import Context
from gui.widgets.basics import ARROW_STEPS, Button, column, row, scrolled, tooltip

_ = Translator("app")

_WIDTH, _NARROW_WIDTH = 216, 56
_ROOM_FOR_A_PAGE = 740
"""At the normal text size. The names give way before a page is left with less."""
_FOLDED_AT_FIRST = ("tools", "arena")
_HOME_HEIGHT, _HEADING_HEIGHT, _LEAST_HEIGHT, _MOST_HEIGHT = 42, 26, 25, 44
_FOOT_HEIGHT = 88
"""Of the foot's buttons, one above the other, and the list's margins."""
_NAME = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip


class _Row(Button):
    """A line of the list. `step` is told the arrow keys."""

    def __init__(self, text: str, action: Callable[[], object], step: "_Step") -> None:
        super().__init__(text, action)
        self._step = step
        self._named = True
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def show_name(self, named: bool) -> None:
        self._named = named
        tooltip(self, "" if named else self.accessibleName())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := ARROW_STEPS.get(event.key()):
            self._step(self, step)
        else:
            super().keyPressEvent(event)

    def sizeHint(self) -> QSize:
        return QSize(_WIDTH, self.minimumHeight())

    def _paint_ground(self, painter: QPainter, colour: str = "") -> QRectF:
        area = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if colour or self.underMouse() or self.hasFocus():
            ring = QPen(theme.colour("gold"), 2, Qt.PenStyle.DashLine)
            painter.setPen(ring if self.hasFocus() else Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour(colour or "stage_raised"))
            painter.drawRoundedRect(area, 9, 9)
        return area


_Step = Callable[[_Row, int], object]


class _Item(_Row):
    def __init__(self, context: Context, entry: Entry, step: _Step) -> None:
        go = partial(context.open_requested.emit, entry.id)
        super().__init__((entry.short or entry.title)(), go, step)
        self.entry = entry
        self.current = False

    def paintEvent(self, event: QPaintEvent) -> None:
        entry = self.entry
        home = entry.group == "home"
        lit = self.current and not home
        with QPainter(self) as painter:
            ground = "on_stage" if lit else "stage_raised" if self.current else ""
            area = self._paint_ground(painter, ground)
            side = min(area.height() - 2, 34 if home else 30)
            # In the same place with or without the names, so that it does not move in play.
            badge = QRectF(0, 0, side, side)
            badge.moveCenter(QPointF(min(20, area.center().x()), area.center().y()))
            if home:
                icons.paint(painter, badge, entry.icon)
            else:
                icons.paint_badge(painter, badge, entry.icon, entry.tone)
            if not self._named:
                return
            painter.setPen(theme.colour("stage" if lit else "on_stage"))
            painter.setFont(theme.font("heading" if home else theme.scaled(14), bold=home or lit))
            area.setLeft(badge.right() + 8)
            painter.drawText(area, _NAME, "Ingenio" if home else self.accessibleName())


class _Heading(_Row):
    """Folds its group. As in a tree, the left arrow key folds it and the right one unfolds it."""

    def __init__(self, title: str, toggle: Callable[[], object], step: _Step) -> None:
        super().__init__(title, toggle, step)
        self.folded = False
        self._title = title

    def set_folded(self, folded: bool) -> None:
        self.folded = folded
        name = _.later("{group}: folded") if folded else _.later("{group}: unfolded")
        self.setAccessibleName(name(group=self._title))
        self.show_name(self._named)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            super().keyPressEvent(event)
        elif self.folded == (event.key() == Qt.Key.Key_Right):
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            area = self._paint_ground(painter)
            pen = QPen(theme.colour("on_stage_muted"), 2)
            pen.setCapStyle(Qt.PenCapStyle.RoundCap)
            painter.setPen(pen)
            middle = QPointF(min(20, area.center().x()), area.center().y())
            ahead, across = QPointF(0, 2), QPointF(4, 0)
            if self.folded:
                ahead, across = ahead.transposed(), across.transposed()
            for wing in (middle - ahead - across, middle - ahead + across):
                painter.drawLine(wing, middle + ahead)
            if self._named:
                painter.setFont(theme.font(theme.scaled(12), bold=True))
                painter.drawText(area.adjusted(39, 0, 0, 0), _NAME, self._title.upper())


class Sidebar(QFrame):
    """Tab reaches the current page's item, and the arrow keys move between items and headings.

    Home and the buttons in `foot` stay in view when the list between them has to scroll.
    """

    def __init__(self, context: Context, *foot: Button) -> None:
        super().__init__()
        self.setObjectName("pages")
        self._settings = context.settings
        self.items: dict[str, _Item] = {}
        self.headings: dict[Group, _Heading] = {}
        self._rows: list[_Row] = []
        head, layout = column(), column(gap=0)
        for part in (head, layout):
            part.setContentsMargins(8, 1, 8, 1)
        titles: dict[Group, str] = {
            "home": "",
            "puzzles": _("Puzzles"),
            "games": _("Games"),
            "tools": _("Tools"),
            "arena": _("School"),
            "foot": "",
        }
        for group, title in titles.items():
            items = {e.id: _Item(context, e, self._step) for e in context.entries(group)}
            self.items |= items
            rows: list[_Row] = [*items.values()]
            if title and items:
                heading = _Heading(title, partial(self._toggle, group), self._step)
                heading.set_folded(self._settings.get(f"folded/{group}", group in _FOLDED_AT_FIRST))
                self.headings[group] = heading
                rows.insert(0, heading)
            if group == "foot":
                layout.addStretch(1)
            for each in rows:
                (head if group == "home" else layout).addWidget(each, 100)
            self._rows += rows
        self._scroller = scrolled(layout)
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for button in foot:
            button.setIconSize(QSize(22, 22))
        self._foot = row(*foot, gap=4)
        self._foot.setContentsMargins(8, 2, 8, 6)
        self.setLayout(column(head, (self._scroller, 1), self._foot, gap=0))

    def fit_beside_page(self, window_width: int, playing: bool = False) -> None:
        """Show icons alone in play, and where large text or a tiny screen leaves no more room."""
        full = _WIDTH + theme.scaled(190) - 190
        named = not playing and window_width - full >= theme.scaled(_ROOM_FOR_A_PAGE)
        if (width := full if named else _NARROW_WIDTH) != self.maximumWidth():
            self.setFixedWidth(width)
            # From the bottom up, so that the first button keeps its corner.
            ways = QBoxLayout.Direction
            self._foot.setDirection(ways.LeftToRight if named else ways.BottomToTop)
            for each in self._rows:
                each.show_name(named)

    def mark(self, page_id: str) -> None:
        """Show which page is open. Its item stays in view even in a folded group."""
        for name, item in self.items.items():
            item.current = name == page_id
            reachable = Qt.FocusPolicy.TabFocus if item.current else Qt.FocusPolicy.NoFocus
            item.setFocusPolicy(reachable)
            item.update()
        self._fold_items()
        self._scroll_to(self.items[page_id])

    def reveal(self, page_id: str) -> Button:
        """Return a page's item, having unfolded its group if that hid it."""
        item = self.items[page_id]
        if item.isHidden():
            self._toggle(item.entry.group)
        self._scroll_to(item)
        return item

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Size the rows by the height alone, so that they stay put when the names come and go."""
        shown = sum(item.entry.group not in _FOLDED_AT_FIRST for item in self.items.values()) - 1
        room = self.height() - _FOOT_HEIGHT - _HOME_HEIGHT - _HEADING_HEIGHT * len(self.headings)
        least = theme.scaled(_LEAST_HEIGHT)
        for each in self._rows:
            if isinstance(each, _Heading):
                each.setFixedHeight(_HEADING_HEIGHT)
            elif each is self.items["home"]:
                each.setFixedHeight(_HOME_HEIGHT)
            else:
                each.setMinimumHeight(least)
                each.setMaximumHeight(max(least, min(room // shown, _MOST_HEIGHT)))

    def _toggle(self, group: Group) -> None:
        heading = self.headings[group]
        heading.set_folded(not heading.folded)
        self._settings.set(f"folded/{group}", heading.folded)
        self._fold_items()
        if not heading.folded:
            self._scroll_to([item for item in self.items.values() if item.entry.group == group][-1])
            self._scroll_to(heading)

    def _fold_items(self) -> None:
        for item in self.items.values():
            heading = self.headings.get(item.entry.group)
            if (hidden := bool(heading and heading.folded and not item.current)) or item.isHidden():
                item.setHidden(hidden)

    def _scroll_to(self, target: QWidget) -> None:
        content = self._scroller.widget()
        if self.isVisible() and content and content.isAncestorOf(target):
            # Laid out now, as a row that has just been shown has no place yet.
            content.resize(content.size().expandedTo(content.minimumSizeHint()))
            self._scroller.ensureWidgetVisible(target, 0, 0)

    def _step(self, start: _Row, step: int) -> None:
        rows = [each for each in self._rows if not each.isHidden()]
        neighbour = rows[(rows.index(start) + step) % len(rows)]
        neighbour.setFocus()
        self._scroll_to(neighbour)
