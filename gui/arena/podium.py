"""The three winners, on a stage."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from core.play.dice import Dice
from gui import icons, theme
from gui.arena.canvas import CENTRE, panel, write
from gui.widgets.motion import Motion

# For each place: its share of the height, and its colours.
_STEPS = ((0.46, "gold", "on_gold"), (0.34, "paper", "ink"), (0.25, "on_stage_muted", "ink"))
_COLUMNS = (0, -1, 1)
_CONFETTI = 70
_CONFETTI_COLOURS = ("gold", "on_stage_muted", "paper", "gold")


class Podium(QWidget):
    """`icon` stands above the second and the third."""

    def __init__(self, icon: str = "arena") -> None:
        super().__init__()
        self._icon = icon
        self._places: Mapping[int, Sequence[str]] = {}
        self.names: list[str] = []
        self._rise = Motion(self, 300)
        self.setMinimumHeight(240)

    def show_names(self, names: list[str]) -> None:
        self.show_places({place: [name] for place, name in enumerate(names, 1)})

    def show_places(self, places: Mapping[int, Sequence[str]]) -> None:
        """Show who has each place from 1 to 3, the best first. Those who tie share a step."""
        self._places = places
        self.names = [name for names in places.values() for name in names]
        self.setAccessibleName(", ".join(f"{n}. {', '.join(names)}" for n, names in places.items()))
        self.update()

    def showEvent(self, event: QShowEvent) -> None:
        self._rise.play()

    def paintEvent(self, event: QPaintEvent) -> None:
        stage = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            panel(painter, stage, theme.RADIUS, "stage_raised")
            self._paint_confetti(painter, stage)
            for column, place in enumerate(self._places):
                self._paint_step(painter, stage, column, place)

    def _paint_confetti(self, painter: QPainter, stage: QRectF) -> None:
        dice, side = Dice("confetti"), stage.height() / 60
        strength = (0.25 if self._shared else 0.7) * self._rise.value  # a tie's names reach it
        painter.setPen(Qt.PenStyle.NoPen)
        for _piece in range(_CONFETTI):
            across, down = 0.02 + 0.96 * dice.fraction(), dice.fraction()
            # It thins out downwards, and keeps clear of the names.
            reach = 0.1 + 0.5 * abs(across - 0.5)
            painter.save()
            painter.translate(
                QPointF(across * stage.width(), (0.03 + down * reach) * stage.height())
            )
            painter.rotate(dice.below(180))
            painter.setBrush(theme.colour(dice.choice(_CONFETTI_COLOURS), strength))
            painter.drawRoundedRect(QRectF(-side, -side / 3, 1.6 * side, side * 0.7), 2, 2)
            painter.restore()

    def _paint_step(self, painter: QPainter, stage: QRectF, column: int, place: int) -> None:
        names, (share, fill, ink) = self._places[place], _STEPS[place - 1]
        unit, steps = stage.height() / 100, len(self._places)
        wide = stage.width() * (0.9 / steps if self._shared else 0.3)
        middle = stage.center().x() + (_COLUMNS[column] + 0.5 * (steps == 2)) * wide
        tall = share * stage.height() * (0.5 + 0.5 * self._rise.value) * (1 - 0.35 * self._shared)
        step = QRectF(middle - wide * 0.48, stage.bottom() - 5 * unit - tall, wide * 0.96, tall)
        spare = max(0, wide - stage.width() * 0.45) / 2  # the names of a tie may be wider
        panel(painter, step.adjusted(spare, 0, -spare, 0), 3 * unit, fill)
        write(painter, step, str(place), min(18 * unit, 0.75 * tall), ink, CENTRE)
        size = min(wide / 7, (8 if place == 1 else 6.5) * unit)
        room = QRectF(step.left(), 3 * unit, step.width(), step.top() - 4 * unit)
        top = _paint_names(painter, room, names, size)
        side = min((22 if place == 1 else 15) * unit, top - 2 * unit)
        if side > 8 * unit:
            above = QRectF(middle - side / 2, top - side, side, side)
            icons.paint(painter, above, "trophy" if place == 1 else self._icon, fill)

    @property
    def _shared(self) -> bool:
        return len(self.names) > len(self._places)


def _paint_names(painter: QPainter, room: QRectF, names: Sequence[str], size: float) -> float:
    """Stack names at the foot of `room`, smaller and in columns if need be. Return their top."""
    for share in (1, 0.8, 0.65, 0.5):
        line = size * share * 1.4
        down, most_across = int(room.height() // line), int(room.width() // (line * 5))
        if (fitting := max(1, down) * max(1, most_across)) >= len(names):
            break
    else:
        names = [*names[: fitting - 1], f"+{len(names) - fitting + 1}"]
    across = -(-len(names) // max(1, down))
    wide, top = room.width() / across, room.bottom() - -(-len(names) // across) * line
    for index, name in enumerate(names):
        cell = QRectF(room.left() + index % across * wide, top + index // across * line, wide, line)
        write(painter, cell.adjusted(4, 0, -4, 0), name, size * share, "on_stage", CENTRE)
    return top
