"""Choosing who plays: the seats in order, above the faces of those who played last."""

from collections.abc import Iterable
from functools import partial
from itertools import count

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from core.i18n import Translator
from core.play.game import Setup
from core.play.names import default_name, name_key
from core.storage import profiles
from core.storage.profiles import Profile
from gui.context import Context
from gui.players._buttons import FaceButton, SeatButton
from gui.players._editor import edit_player
from gui.players._everyone import EveryoneDialog
from gui.players._seats import seated
from gui.widgets._zoom import Zoom, zoom_of
from gui.widgets.basics import column, holder, row, tooltip
from gui.widgets.speech import announce

_ = Translator("players")

_MOST_FACES, _FACE_GAP, _SEATS_ACROSS = 12, 2, 2
_STRETCH = 1000
"""Faces widen, for longer names, before any room is left over."""


class PlayerPicker(QWidget):
    """Seats from `least` to `most` players, starting with those who were last chosen anywhere.

    A seat that has to be filled goes to a recent player, or else to a stand-in such as "Player 1",
    who becomes a player by playing. A stand-in who has not played gives way to anyone chosen.
    """

    changed = Signal()
    """Other players are seated, or one has changed. `set_chosen` does not emit it."""

    def __init__(self, context: Context, least: int, most: int) -> None:
        super().__init__()
        self._context, self._least, self._most = context, least, most
        self._chosen: list[str] = []
        self._everyone: list[Profile] = []
        self.seats: list[SeatButton] = []
        self.faces: list[FaceButton] = []
        self.new = FaceButton(self._make_player, "plus", _("New"))
        self.all = FaceButton(self._show_everyone, "people", _("All"))
        for button, name in ((self.new, _("New player")), (self.all, _("All players"))):
            button.setAccessibleName(name)
            tooltip(button, name)
        self._seat_grid = QGridLayout()
        self._seat_grid.setSpacing(6)
        self._face_row = row((self.all, _STRETCH), (self.new, _STRETCH), None, gap=_FACE_GAP)
        self._face_row.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        bench = holder(self._face_row)  # it shows as many as fit, so it asks for little width
        bench.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        bench.setMinimumWidth(3 * (FaceButton.least_width() + _FACE_GAP))
        self.setLayout(column(self._seat_grid, bench, gap=6))
        self._read_players()
        self.set_chosen(self._remembered())

    def chosen(self) -> tuple[str, ...]:
        """Return the names, in the order of play."""
        return tuple(self._chosen)

    def set_chosen(self, names: Iterable[str]) -> None:
        """Seat these players, or as many as there is room for."""
        self._followed = self._remembered()
        self._chosen = []
        for profile in profiles.of_each(self._context.store, names):
            if not self._is_seated(profile.name) and len(self._chosen) < self._most:
                self._chosen.append(profile.name)
        while len(self._chosen) < self._least:
            recent = (each.name for each in self._everyone if not self._is_seated(each.name))
            self._chosen.append(next(recent, "") or self._stand_in())
        self._refresh()

    def set_limits(self, least: int, most: int) -> None:
        """Change how many may play."""
        self._least, self._most = least, most
        self.set_chosen(self.chosen())

    def remember(self) -> None:
        """Offer these players in every game. A choice made by the user is remembered at once."""
        self._context.settings.set("names", self._chosen)
        self._context.settings.set("people", len(self._chosen))
        self._followed = self._remembered()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._read_players()
            remembered = self._remembered()
            self.set_chosen(self._chosen if remembered == self._followed else remembered)
            self.changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_faces()

    def _remembered(self) -> list[str]:
        """Release 1 kept two names, blank for "Player 1", and each game kept how many played."""
        settings = self._context.settings
        names = settings.get("names", list[str]())[: settings.get("people", 1)]
        if settings.get("people", -1) < 0:
            return [name.strip() or default_name(seat) for seat, name in enumerate(names)]
        return [name for name in names if name.strip()]

    def _read_players(self) -> None:
        self._everyone = profiles.everyone(self._context.store)

    def _is_seated(self, name: str) -> bool:
        return name_key(name) in map(name_key, self._chosen)

    def _stand_in(self) -> str:
        names = map(default_name, count(len(self._chosen)))
        return next(name for name in names if not self._is_seated(name))

    def _press_seat(self, seat: int) -> None:
        if seat < len(self._chosen):
            self.remember()  # the dialog shows a stand-in as it looks beside those remembered
            edit_player(self, self._context, self._chosen[seat], partial(self._edited, seat))
        else:
            self._chosen.append(self._stand_in())
            self._picked()

    def _press_face(self, place: int) -> None:
        profile = self.faces[place].profile
        assert profile
        if self._is_seated(profile.name):
            self._leave(list(map(name_key, self._chosen)).index(name_key(profile.name)))
        else:
            self._join(profile.name)

    def _join(self, name: str) -> None:
        """Seat a player: in a stand-in's place, in a free seat, or else in the last one."""
        if not self._is_seated(name) and self._most:
            known = {name_key(each.name) for each in self._everyone}
            unknown = (n for n, each in enumerate(self._chosen) if name_key(each) not in known)
            seat = next(unknown, min(len(self._chosen), self._most - 1))
            self._chosen[seat : seat + 1] = [name]
        self._picked()

    def _leave(self, seat: int) -> None:
        if len(self._chosen) > self._least:
            del self._chosen[seat]
            if self.seats[seat].leave.hasFocus():
                self.seats[seat].setFocus()
        self._picked()

    def _make_player(self) -> None:
        edit_player(self, self._context, None, self._made)

    def _made(self, profile: Profile) -> None:
        self._read_players()
        self._join(profile.name)

    def _edited(self, seat: int, profile: Profile) -> None:
        # A stand-in's look is that of the next free row, so one seated earlier would now become
        # the twin of this player. Storing them keeps the look that they have.
        store = self._context.store
        for earlier in (button.profile for button in self.seats[:seat]):
            if earlier and not profiles.exists(store, earlier.name):
                profiles.save(store, earlier)
        self._read_players()
        self._chosen[seat] = profile.name
        self.set_chosen(self.chosen())  # the name may be that of a stand-in in another seat
        self._picked()

    def _show_everyone(self) -> None:
        EveryoneDialog(self, self._everyone, self._found).open()

    def _found(self, name: str) -> None:
        self._everyone.sort(key=lambda each: each.name != name)
        self._join(name)

    def _picked(self) -> None:
        self.remember()
        self._refresh()
        announce(self, f"{_('Playing')}: {', '.join(self._chosen)}")
        self.changed.emit()

    def _refresh(self) -> None:
        playing = seated(self._context.store, Setup(self.chosen()))
        shown = min(len(playing) + 1, self._most)
        while len(self.seats) < shown:
            seat = len(self.seats)
            button = SeatButton(partial(self._press_seat, seat), partial(self._leave, seat))
            self.seats.append(button)
            self._seat_grid.addWidget(button, *divmod(seat, _SEATS_ACROSS))
        for seat, button in enumerate(self.seats):
            profile = playing[seat] if seat < len(playing) else None
            may_leave = profile is not None and len(playing) > self._least
            button.show_player(profile, seat + 1 if len(playing) > 1 else 0, may_leave)
            button.setVisible(seat < shown)
        self._show_faces()

    def _show_faces(self) -> None:
        """Faces keep their places while the picker is in view, so a second click undoes one."""
        pitch = round(FaceButton.least_width() * zoom_of(self)) + _FACE_GAP
        room = max(2, min(_MOST_FACES, (self.width() + _FACE_GAP) // pitch - 1))
        crowded = len(self._everyone) > room
        shown = self._everyone[: room - crowded]
        while len(self.faces) < len(shown):
            self.faces.append(FaceButton(partial(self._press_face, len(self.faces))))
            self._face_row.insertWidget(len(self.faces) - 1, self.faces[-1], _STRETCH)
        for button, profile in zip(self.faces, shown, strict=False):
            button.show_player(profile, self._is_seated(profile.name))
        for place, button in enumerate(self.faces):
            button.setVisible(place < len(shown))
        self.all.setVisible(crowded)
        Zoom.refresh(self)
