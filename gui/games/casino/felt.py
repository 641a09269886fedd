"""The green table, and the buttons that are played with at it."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QIcon,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QRadialGradient,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.games.casino.purse import Bet
from core.games.casino.tables import Card
from core.games.casino.wording import money
from gui import icons, theme
from gui.games.casino import shapes
from gui.games.casino.scenes import HEIGHT, WIDTH, Scene
from gui.widgets.basics import Label, column, row
from gui.widgets.keypad import Key
from gui.widgets.motion import Motion
from gui.widgets.tiles import draw_fitted

"""From this height on, the table's text is set larger."""


class Felt(QWidget):
    """A table's scene, between its rule and a line on how the bets are going."""

    picked = Signal(str)
    """A coin or die lying on the table was clicked: the choice that it shows."""

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.scene = scene
        self.bet: Bet | None = None
        self.motion = Motion(self, 300, QEasingCurve.Type.OutSine)
        self.rule = Label(tone="on_stage", wrap=True, centre=True)
        self.lesson = Label(tone="gold", bold=True, wrap=True, centre=True)
        self._cloth = QPixmap()
        self._room = QWidget()
        self._room.setMinimumHeight(70)
        self.setLayout(column(self.rule, (self._room, 1), self.lesson, gap=2))
        self.setContentsMargins(22, 14, 22, 14)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_scene(self, scene: Scene, bet: Bet | None) -> None:
        if scene.table is self.scene.table and bet is self.bet and self.rule.text():
            return
        self.scene, self.bet = scene, bet
        self.rule.setText(scene.table.rule())
        self.setAccessibleName(scene.table.name())
        self.update()

    def minimumSizeHint(self) -> QSize:
        """Claim room for the rule and the lesson when they wrap, as Qt counts one line each."""
        return QSize(240, theme.scaled(220))

    def to_widget(self) -> QTransform:
        """Return the way from the scene's units to pixels."""
        room = QRectF(self._room.geometry())
        scale = min(room.width() / WIDTH, room.height() / HEIGHT)
        return QTransform(scale, 0, 0, scale, room.center().x(), room.center().y())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.bet is None and event.button() == Qt.MouseButton.LeftButton:
            for choice, area in self.scene.laid_out().items():
                if self.to_widget().mapRect(area).contains(event.position()):
                    self.picked.emit(choice)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._cloth = QPixmap()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._cloth.isNull() or self._cloth.devicePixelRatio() != ratio:  # a gradient is slow
            self._cloth = icons.blank(self.size(), ratio)
            with QPainter(self._cloth) as painter:
                _paint_cloth(painter, QRectF(self.rect()))
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._cloth)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(self.to_widget())
            self.scene.paint(painter, self.bet, self.motion.value)


class Showcase(QWidget):
    """A coin, a card and a die on the felt, for the rules."""

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumHeight(110)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        scale = min(area.width() / 380, area.height() / 130)
        with QPainter(self) as painter:
            _paint_cloth(painter, area)
            painter.translate(area.center())
            painter.scale(scale, scale)
            shapes.card(painter, Card(1, "hearts"))
            painter.translate(-110, 0)
            shapes.coin(painter, "heads")
            painter.translate(220, 0)
            shapes.die(painter, 5)


class ChipKey(Key):
    """A gaming chip that adds its value to the stake."""

    def __init__(self, value: int, tone: theme.Tone) -> None:
        super().__init__(money(value))
        self._tone = tone
        self.setMaximumHeight(100)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.width(), self.height()) / (108 if self.isDown() else 100)
        centre = QPointF(0, 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QRectF(self.rect()).center())
            painter.scale(scale, scale)
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            painter.setPen(QPen(theme.colour("text" if self.hasFocus() else self._tone), 6))
            painter.setBrush(theme.colour(self._tone))
            painter.drawEllipse(centre, 46, 46)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("on_solid"))
            for _spot in range(6):
                painter.drawRoundedRect(QRectF(-7, -46, 14, 9), 2, 2)
                painter.rotate(60)
            painter.drawEllipse(centre, 33, 33)
            painter.setPen(theme.colour(self._tone))
            draw_fitted(painter, QRectF(-29, -28, 58, 58), self.text(), 34)


class ChoiceKey(Key):
    """Something to bet on, with its picture."""

    def __init__(self, label: str, icon: QIcon) -> None:
        super().__init__(label, "segment")
        self.setCheckable(True)
        self.setIcon(icon)
        self.setText(label)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFont(theme.font(min(self.width() * 0.26, self.height() * 0.38), bold=True))
        self.setIconSize(QSize(1, 1) * round(min(self.width() * 0.42, self.height() * 0.66)))


class ChoiceRow(QWidget):
    """All that can be bet on at one table."""

    TALLEST = 100

    def __init__(self, scene: Scene, choose: Callable[[str], object]) -> None:
        super().__init__()
        table = scene.table
        self.keys = {each: ChoiceKey(table.label(each), scene.icon(each)) for each in table.choices}
        for choice, key in self.keys.items():
            key.clicked.connect(lambda _checked=False, choice=choice: choose(choice))
        self.setLayout(row(*self.keys.values(), gap=6))


def _paint_cloth(painter: QPainter, area: QRectF) -> None:
    light = QRadialGradient(area.center(), area.width() * 0.6)
    light.setColorAt(0, theme.colour("felt").lighter(115))
    light.setColorAt(1, theme.colour("felt").darker(125))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(theme.colour("border"))
    painter.setBrush(light)
    painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), 20, 20)
    painter.setPen(QPen(theme.colour("gold", 0.45), 1.5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(area.adjusted(7, 7, -7, -7), 15, 15)
