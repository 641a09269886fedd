"""The lobby: how to join, who has, and the start of the championship."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from core import formats, network
from core.arena import protocol, wording
from core.arena.bots.levels import LEVELS, level_name
from core.arena.bracket import Knockout, RoundRobin
from core.arena.state import MOST_BUILT_IN, State
from core.errors import UserError
from core.i18n import Translator
from core.storage.settings import Settings
from gui import theme
from gui.arena.canvas import CENTRE, panel, write
from gui.arena.roster import Roster, Seat
from gui.arena.service import ArenaService
from gui.widgets.basics import Button, Card, Label, column, holder, row, scrolled
from gui.widgets.controls import Dropdown, Segments
from gui.widgets.dialog import confirm
from gui.widgets.message import Message, announce

_ = Translator("arena")

_MOVE_MS = (200, 500, 1000, 2000, 5000, 10_000)
_FIELDS = ((0.48, "on_stage"), (0.2, "on_stage"), (0.32, "gold"))
"""The share of the banner's width, and the colour, of address, port and code."""


class Banner(QWidget):
    """The address, port and code, to be read from the back of the room."""

    def __init__(self) -> None:
        super().__init__()
        self.fields: list[tuple[str, str]] = []
        self._command = ""
        self.setMinimumHeight(104)
        self.setMaximumHeight(260)

    def show_state(self, state: State) -> None:
        address, *others = state.addresses
        code = state.code or protocol.NOTHING
        caption = _("Address")
        if network.is_loopback(address):
            caption = _("Address, only on this computer")
        elif others:
            caption = _("Address (others: {list})", list=", ".join(others))
        self.fields = [(caption, address), (_("Port"), str(state.port)), (_("Code"), code)]
        self._command = f"python bot.py {_('NAME')} {address} {state.port} {code}"
        self.setAccessibleName(", ".join(" ".join(field) for field in self.fields))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(400, 104)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        unit = area.height() / 100
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            panel(painter, area, 14, "stage_raised")
            left, room = area.width() * 0.02, area.width() * 0.96
            for (caption, value), (share, colour) in zip(self.fields, _FIELDS, strict=False):
                wide = room * share
                above = QRectF(left, 7 * unit, wide, 18 * unit)
                write(painter, above, caption, 13 * unit, "on_stage_muted", CENTRE)
                size = min(44 * unit, room * 0.06)
                write(
                    painter, QRectF(left, 25 * unit, wide, 48 * unit), value, size, colour, CENTRE
                )
                left += wide
            below = QRectF(12, 74 * unit, area.width() - 24, 20 * unit)
            write(painter, below, self._command, 13 * unit, "on_stage_muted", CENTRE, bold=False)


class LobbyView(QWidget):
    """Also shows who has come back to a championship that is being resumed."""

    def __init__(self, service: ArenaService, settings: Settings) -> None:
        super().__init__()
        self._service = service
        self.banner, self.roster = Banner(), Roster()
        self.roster.picked.connect(self._ask_to_remove)
        self.count = Label("", "large", bold=True)
        self.message = Message(collapse=True)
        self.adders = [
            Button(level_name(level), partial(self._add, level), icon="plus") for level in LEVELS
        ]
        self._adding = holder(row(Label(_("Built-in bot"), tone="muted"), *self.adders, gap=6))
        self.system = Segments(
            _("Format"), {Knockout.id: _("Knockout"), RoundRobin.id: _("Round robin")}
        )
        self.system.set_value(settings.get("arena.system", Knockout.id))
        self.move_ms = Dropdown(_("Time for a move"), {ms: _per_move(ms) for ms in _MOVE_MS})
        self.move_ms.set_value(protocol.DEFAULT_MOVE_MS)
        self.move_ms.set_value(settings.get("arena.move_ms", 0))
        self.move_ms.setMaximumWidth(theme.scaled(260))
        for key, control in (("arena.system", self.system), ("arena.move_ms", self.move_ms)):
            control.changed.connect(lambda k=key, c=control: settings.set(k, c.value()))
        self.start = Button(_("Start"), self._start, "primary", icon="play", big=True)
        self.start.setMinimumWidth(160)
        self._starting = holder(row(self.system, (self.move_ms, 3), None, self.start))
        self._returning = holder(
            row(
                (Label(_("Play goes on as soon as all are back with their keys."), wrap=True), 1),
                Button(_("Go on without them"), service.play_now, icon="play", big=True),
            )
        )
        heading = row(self.count, None, self._adding)
        card = Card(heading, (scrolled(column(self.roster)), 1), margin=12, gap=8)
        self.setLayout(
            column(
                (self.banner, 1), (card, 3), self.message, self._starting, self._returning, gap=10
            )
        )

    def show_state(self, state: State) -> None:
        gathering = state.phase == "lobby"
        self.banner.show_state(state)
        starting = [name for name in state.levels if name not in state.connected]
        awaited = starting if gathering else state.missing
        seats = [
            Seat(name, name in state.connected, name in state.levels)
            for name in (*state.connected, *awaited)
        ]
        self.roster.show_seats(seats, removable=gathering)
        here = len(state.connected)
        count = (
            _.plural("{n} bot", "{n} bots", here)
            if gathering
            else _("Back: {n} of {total}", n=here, total=len(seats))
        )
        if count != self.count.text():
            self.count.setText(count)
            announce(self, count)
        self._adding.setVisible(gathering)
        self._starting.setVisible(gathering)
        self._returning.setVisible(not gathering)
        self.start.setEnabled(here >= 2 and not starting)  # or the last one added is left out
        for button in self.adders:
            button.setEnabled(len(state.levels) < MOST_BUILT_IN and here < protocol.MOST_BOTS)
        self._show_refusal(state)

    def _show_refusal(self, state: State) -> None:
        if state.refusal:
            text = wording.refusal(state.refusal)
            if text != self.message.text():
                self.message.say(text, "warn")
        else:
            self.message.clear()

    def _add(self, level: str) -> None:
        self._attempt(lambda: self._service.add_bot(level))

    def _start(self) -> None:
        self._attempt(lambda: self._service.start(self.system.value(), self.move_ms.value()))

    def _attempt(self, action: Callable[[], None]) -> None:
        try:
            action()
        except UserError as error:
            self.message.say(str(error), "warn")

    def _ask_to_remove(self, number: int) -> None:
        name = self.roster.seats[number].name
        confirm(
            self,
            _("Remove {name}?", name=name),
            _("The bot will be disconnected. It can join again before the championship starts."),
            _("Remove"),
            lambda: self._service.remove_bot(name),
        )


def _per_move(ms: int) -> str:
    return _("{time} a move", time=formats.seconds(ms, 1 if ms % 1000 else 0))
