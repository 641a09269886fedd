"""The door and who has come in: the lobby, and the whole of a lesson at each pupil's own pace."""

from collections import Counter
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from core import formats, network
from core.classroom import Lesson, Seat, State
from core.classroom._state import STUCK_SECONDS
from core.i18n import Translator, speaking
from core.storage.settings import Settings
from gui.classroom._live._door import Door, host_of
from gui.classroom._live._grid import SIGNS, Place, PupilGrid, Status, describe
from gui.classroom._live._help import Help
from gui.classroom._live._pupil_dialog import PupilDialog
from gui.classroom._live._stage import StageButton, shorten
from gui.classroom._service import Service
from gui.widgets.basics import Elided, Label, column, holder, row
from gui.widgets.speech import announce, readable

_ = Translator("projector")

_PATIENCE_SECONDS = 45
"""How long no browser may come before the screen says what to check."""
_FEW = 4
"""So many names fit on one line."""
_ADDRESS = "classroom.address"
_FILTERS: tuple[Status, ...] = ("slow", "away", "finished")


class Room(QWidget):
    teams_wanted = Signal()
    address_changed = Signal()

    def __init__(self, service: Service, lesson: Lesson, settings: Settings) -> None:
        super().__init__()
        self._service, self._lesson, self._settings = service, lesson, settings
        self._host: str = settings.get(_ADDRESS, "")
        self._opened_at = lesson.clock()
        self._only: Status | None = None
        self._help_wanted: bool | None = None
        """None until the teacher has opened or closed the help."""
        with speaking(lesson.plan.language):
            self.door = Door()
        self.grid = PupilGrid(lesson.state.count)
        self.grid.picked.connect(self._open_pupil)
        self.help = Help(service, self._choose_host, self.teams_wanted.emit)
        self.count = Elided("", "title", bold=True, tone="on_stage")
        self.missing = Elided("", "large", bold=True, tone="on_stage_muted")
        self._nobody = Label("", "heading", tone="on_stage_muted", wrap=True, centre=True)
        self.lock = StageButton("", self._toggle_lock, "lock")
        self.trouble = StageButton(_("Nobody can connect?"), self._toggle_help, "warning")
        self.filters: dict[Status, StageButton] = {}
        for status in _FILTERS if lesson.plan.mode == "pace" else ():
            self.filters[status] = StageButton("", partial(self._filter, status), SIGNS[status][0])
        for button in (self.lock, self.trouble, *self.filters.values()):
            button.setCheckable(True)
        self._filters = holder(row(*((button, 1) for button in self.filters.values()), gap=6))
        self.tools = holder(row(self.lock, self.trouble, gap=6))
        """The door's buttons, for the owner to place."""
        pupils = column(self.count, self.missing, self._filters, gap=6)
        for filling in (self.grid, self._nobody, self.help):
            pupils.addWidget(filling, 1)
        self.setLayout(row((self.door, 39), (pupils, 61)))

    @property
    def urls(self) -> list[str]:
        """Where pupils join, beginning with the address that the teacher chose."""
        urls = self._service.server.urls if self._service.server else ()
        return sorted(urls, key=lambda url: host_of(url) != self._host)

    def show_state(self, state: State) -> None:
        urls, places = self.urls, self._places(state)
        self.door.show_address(urls[0] if urls else "", state.locked)
        self.lock.setChecked(state.locked)
        self.lock.setText(_("Unlock the door") if state.locked else _("Lock the door"))
        missing = self._missing(state)
        self._show_counts(Counter(place.status for place in places.values()), len(missing))
        listed = {seat: p for seat, p in places.items() if self._only in (None, _filed(p.status))}
        self.grid.show_places(listed)
        helping = self._needs_help(urls) if self._help_wanted is None else self._help_wanted
        if helping:
            self.help.show_checks(urls)
            if self.help.isHidden():
                announce(self, _("If nobody can connect"))
        self.trouble.setChecked(helping)
        self.help.setVisible(helping)
        self.count.setVisible(not helping)
        self._show_missing([] if helping or not places else missing)
        self._filters.setVisible(bool(self.filters and places) and not helping)
        self.grid.setVisible(bool(listed) and not helping)
        self._nobody.setVisible(not listed and not helping)
        self._nobody.setText(_("Nobody") if places else _("Names appear here as pupils join."))

    def _places(self, state: State) -> dict[int, Place]:
        server, now, labels = self._service.server, self._lesson.clock(), state.labels
        connected = server.connected if server else frozenset()
        pace = state.plan.mode == "pace"

        # Slow goes by time alone: a pupil flagged for misses would be seen to be failing.
        def status(seat: Seat) -> Status:
            if pace and state.has_finished(seat):
                return "finished"
            if not seat.key_hash:
                return "moving"
            if seat.id not in connected:
                return "away"
            return "slow" if pace and now - seat.since >= STUCK_SECONDS else "here"

        return {
            seat.id: Place(labels[seat.id], status(seat), seat.number if pace else None)
            for seat in state.seats.values()
        }

    def _missing(self, state: State) -> list[str]:
        joined = {seat.pupil_id for seat in state.seats.values()}
        return [name for pupil_id, name in self._lesson.roll.items() if pupil_id not in joined]

    def _show_missing(self, names: list[str]) -> None:
        few = 0 < len(names) <= _FEW
        text = _("Not here yet: {names}", names=", ".join(map(shorten, names))) if few else ""
        self.missing.setVisible(few)
        if text != self.missing.text():
            self.missing.setText(text)
            readable(self.missing, text)

    def _show_counts(self, statuses: Counter[Status], missing: int) -> None:
        pupils, away = statuses.total(), statuses["away"] + statuses["moving"]
        text = _.plural("{n} pupil has joined", "{n} pupils have joined", pupils)
        if missing:  # a guest adds to both figures
            text = _("Joined: {n} of {total}", n=pupils, total=pupils + missing)
        elif not pupils:
            text = _("Waiting for pupils")
        if away and not self.filters:
            text += " · " + _.plural("{n} disconnected", "{n} disconnected", away)
        if text != self.count.text():
            self.count.setText(text)
            readable(self.count, text)
        texts = {
            "slow": _("Taking a while: {n}", n=formats.number(statuses["slow"])),
            "away": _("Disconnected: {n}", n=formats.number(away)),
            "finished": _("Finished: {n}", n=formats.number(statuses["finished"])),
        }
        for status, button in self.filters.items():
            button.setText(texts[status])
            button.setChecked(status == self._only)

    def _needs_help(self, urls: list[str]) -> bool:
        server = self._service.server
        if not (server and urls):
            return bool(self._service.problem)
        if server.visited or server.connected:
            return False
        offline = network.is_loopback(host_of(urls[0])) and not network.is_loopback(server.host)
        return offline or self._lesson.clock() - self._opened_at >= _PATIENCE_SECONDS

    def _filter(self, status: Status) -> None:
        self._only = None if status == self._only else status
        self.show_state(self._lesson.state)

    def _toggle_help(self) -> None:
        self._help_wanted = self.help.isHidden()
        self.show_state(self._lesson.state)

    def _toggle_lock(self) -> None:
        locked = self.lock.isChecked()
        self._service.act(lambda lesson: lesson.lock(locked))

    def _choose_host(self, host: str) -> None:
        self._host = host
        self._settings.set(_ADDRESS, host)
        self.address_changed.emit()
        self.door.setFocus()

    def _open_pupil(self, seat: int) -> None:
        state = self._lesson.state
        if seat in state.seats:
            where = describe(self.grid.places[seat], state.count)
            PupilDialog(self, self._service, seat, state.seats[seat].name, where).open()


def _filed(status: Status) -> Status:
    """Return the filter that lists a status."""
    return "away" if status == "moving" else status
