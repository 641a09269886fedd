"""Labels, buttons, cards and layouts in the house style. All text is shown as plain text."""

from collections.abc import Callable
from typing import Literal, TypeVar

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from gui import icons, theme

Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""What a row or column holds: a widget, a layout, either with a stretch, or None for a spring."""

Role = Literal["normal", "primary", "quiet", "danger", "key", "segment", "stage"]
Box = TypeVar("Box", bound=QBoxLayout)

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
ARROW_STEPS: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Down: 1,
}
_LONGEST_TOOLTIP_LINE = 60
"""Qt wraps only a tooltip that is marked up."""
_ICON_COLOURS = {"primary": "on_solid", "quiet": "muted", "danger": "bad", "stage": "on_stage"}


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Change a property that the style sheet looks at."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            font = widget.font()  # unpolishing would bring back the one it was first shown with
            widget.style().unpolish(widget)
            widget.style().polish(widget)
            widget.setFont(font)
            widget.update()


def tooltip(widget: QWidget, text: str) -> None:
    """Set a tooltip that shows `text` as it is; Qt would otherwise guess that it is HTML."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace("\n", "<br>")
    # A screen reader reads the tooltip as it is, markup and all, unless there is a description.
    if marked_up := "<" in text or "&" in text or len(text) > _LONGEST_TOOLTIP_LINE:
        widget.setAccessibleDescription(text)
    elif widget.toolTip().startswith("<qt>"):
        widget.setAccessibleDescription("")
    widget.setToolTip(f"<qt>{escaped}</qt>" if marked_up else text)


class Label(QLabel):
    """Plain text. `tone` is a `theme.Tone`, or muted, on_stage, on_stage_muted or gold."""

    def __init__(
        self,
        text: str = "",
        size: theme.Size = "body",
        *,
        bold: bool = False,
        tone: str = "",
        wrap: bool = False,
        centre: bool = False,
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setFont(theme.font(size, bold))
        self.setWordWrap(wrap)
        self.set_tone(tone)
        if centre:
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def set_tone(self, tone: str) -> None:
        restyle(self, "tone", tone)


class Elided(Label):
    """One line that ends in "…" where it has no room, for names and other users' text."""

    def minimumSizeHint(self) -> QSize:
        return QSize(24, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        text = self.text()
        if self.sizeHint().width() > self.width():
            text = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, area.width())
        with QPainter(self) as painter:
            painter.drawText(area, self.alignment(), text)


class Chip(Label):
    """A few words on a pill of colour."""

    def __init__(
        self, text: str = "", tone: theme.Tone = "accent", size: theme.Size = "small"
    ) -> None:
        super().__init__(text, size, bold=True, tone=tone, centre=True)
        self.setProperty("pill", True)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def set_tone(self, tone: str) -> None:
        restyle(self, "chip", tone)


class Button(QPushButton):
    """A button. Enter, anywhere on a page, presses its first visible ``primary`` one.

    A click does not take the keyboard focus, so the mouse and typing can be mixed.
    """

    _last_pressed = 0

    def __init__(
        self,
        text: str = "",
        action: Callable[[], object] | None = None,
        role: Role = "normal",
        *,
        icon: str = "",
        big: bool = False,
        icon_only: bool = False,
    ) -> None:
        super().__init__()
        self.setProperty("role", role)
        self.setFont(theme.font("large" if big else "body", bold=True))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAutoDefault(False)
        self.setMinimumHeight(theme.TOUCH if big else 36)
        self._icon_only = icon_only
        if icon:
            self.set_icon(icon)
            self.setIconSize(QSize(22, 22) if big else QSize(18, 18))
        self.setText(text)
        # Held here, not in a lambda that PySide6 would keep alive along with all it refers to.
        self._action = action
        if action:
            self.clicked.connect(self._act)

    def _act(self) -> None:
        if self._action:
            self._action()

    def setText(self, text: str) -> None:
        self.setAccessibleName(text)
        if self._icon_only:
            tooltip(self, text)
        else:
            space = " " if text and not self.icon().isNull() else ""
            super().setText(space + text.replace("&", "&&"))

    def set_icon(self, name: str) -> None:
        self.setIcon(icons.icon(name, _ICON_COLOURS.get(self.property("role"), "text")))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        Button._last_pressed = id(self)
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Count a double click once, or its second half would press whatever came next.

        Keys and steppers are meant to be pressed twice in a row.
        """
        repeats = self.autoRepeat() or self.property("role") == "key"
        if repeats and Button._last_pressed == id(self):
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self.click()
        else:
            super().keyPressEvent(event)


def press_primary(root: QWidget, event: QKeyEvent) -> bool:
    """If `event` is Enter, press the main action within `root`. Return whether there was one."""
    if event.key() in ENTER_KEYS and not event.isAutoRepeat():
        for button in root.findChildren(Button):
            usable = button.isVisible() and button.isEnabled() and button.window() is root.window()
            if usable and button.property("role") == "primary":
                button.click()
                return True
    return False


class Picture(QWidget):
    """An icon in a theme colour or, with `badge`, on a rounded square of that tone."""

    def __init__(
        self, name: str, side: int = 24, colour: str = "text", badge: theme.Tone | None = None
    ) -> None:
        super().__init__()
        self.setFixedSize(side, side)
        self._badge = badge
        self.set_icon(name, colour)

    def set_icon(self, name: str, colour: str = "text") -> None:
        self._name, self._colour = name, colour
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._badge:
                icons.paint_badge(painter, QRectF(self.rect()), self._name, self._badge)
            elif self._name:
                icons.paint(painter, QRectF(self.rect()), self._name, self._colour)


class Card(QFrame):
    """A rounded panel holding a column of items, its `body`."""

    def __init__(
        self, *items: Item, tone: theme.Tone | None = None, margin: int = 16, gap: int = theme.GAP
    ) -> None:
        super().__init__()
        self.setProperty("framed", True)
        self.set_tone(tone)
        self.body = column(*items, margin=margin, gap=gap)
        self.setLayout(self.body)

    def set_tone(self, tone: theme.Tone | None) -> None:
        restyle(self, "card", tone or "")


def row(*items: Item, margin: int = 0, gap: int = theme.GAP) -> QHBoxLayout:
    """Lay items out from left to right."""
    return _fill(QHBoxLayout(), items, margin, gap)


def column(*items: Item, margin: int = 0, gap: int = theme.GAP) -> QVBoxLayout:
    """Lay items out from top to bottom."""
    return _fill(QVBoxLayout(), items, margin, gap)


def holder(layout: QLayout, widest: int = 0) -> QWidget:
    """Wrap a layout in a widget, to show and hide it as one or to limit its width."""
    widget = QWidget()
    widget.setLayout(layout)
    if widest:
        widget.setMaximumWidth(widest)
    return widget


def centred(layout: QLayout, widest: int) -> QHBoxLayout:
    """Let a layout grow up to `widest` pixels, and then keep it in the middle."""
    return row(None, (holder(layout, widest), 1000), None, gap=0)


def scrolled(layout: QLayout) -> QScrollArea:
    """Put a layout in an area that scrolls when it does not fit."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    content = holder(layout)
    content.setObjectName("scrolled")
    area.setWidget(content)
    return area


def clear(layout: QLayout) -> None:
    """Delete everything in a layout."""
    while (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            discard(widget)
        elif (inner := item.layout()) is not None:
            clear(inner)
            inner.deleteLater()


def discard(widget: QWidget) -> None:
    """Take a widget off the screen now, and delete it once its own handlers have returned."""
    widget.hide()
    widget.deleteLater()


def _fill(box: Box, items: tuple[Item, ...], margin: int, gap: int) -> Box:
    box.setContentsMargins(margin, margin, margin, margin)
    box.setSpacing(gap)
    for item in items:
        content, stretch = item if isinstance(item, tuple) else (item, 0)
        if content is None:
            box.addStretch(1)
        elif isinstance(content, QLayout):
            box.addLayout(content, stretch)
        else:
            box.addWidget(content, stretch)
    return box
