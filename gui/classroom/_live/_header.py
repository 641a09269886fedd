"""The line above the scene: where the lesson is, its address, and the ways out of it."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from core.classroom import State
from core.i18n import Translator
from gui import theme
from gui.classroom._live._door import typed
from gui.classroom._live._scorer import earlier_number
from gui.classroom._live._stage import StageButton
from gui.widgets.basics import Elided, Label, row

_ = Translator("projector")

_Action = Callable[[], object]


class Header(QWidget):
    def __init__(
        self, title: str, look_back: _Action, toggle_room: _Action, end: _Action, leave: _Action
    ) -> None:
        super().__init__()
        self.earlier = StageButton(_("Previous question"), look_back, "back")
        self.place = Label("", "heading", bold=True, tone="gold")
        self.address = StageButton("", toggle_room, "people")
        self.address.setCheckable(True)
        self.address.setFont(theme.font("large", bold=True))
        self.address.setAccessibleDescription(_("Shows how to join, and who has joined"))
        self.end = StageButton(_("End now"), end, "flag")
        self.leave = StageButton("", leave, "pause")
        name = Elided(title, "large", bold=True, tone="on_stage_muted")
        buttons = self.earlier, self.address, self.end, self.leave
        self.setLayout(row(self.place, (name, 1), *buttons, gap=8))

    def show_state(self, state: State, url: str, room_open: bool) -> None:
        phase, number = state.step
        mode, under_way = state.plan.mode, phase in ("asking", "revealed")
        if under_way and mode != "pace":
            self.place.setText(_("Question {n} of {count}", n=number + 1, count=state.count))
        else:
            self.place.setText(_.plural("{n} question", "{n} questions", state.count))
        self.place.setVisible(phase != "over")
        self.earlier.setVisible(mode == "teams")
        self.earlier.setEnabled(earlier_number(state.step) >= 0)
        self.address.setText(typed(url) or _("Address and pupils"))
        self.address.set_icon("lock" if state.locked else "people")
        self.address.setChecked(room_open)
        self.address.setVisible(under_way and mode != "teams")
        self.end.setVisible(under_way and (room_open or mode != "pace"))  # else it leads on
        self.leave.setText(_("Close") if phase == "over" else _("Put aside"))
        self.leave.set_icon("cross" if phase == "over" else "pause")
