"""The end of a lesson: its podium, where it has one."""

from PySide6.QtWidgets import QWidget

from core.classroom import State
from core.i18n import Translator, speaking
from gui.arena.podium import Podium
from gui.widgets._medal import Medal
from gui.widgets.basics import Label, column, row
from gui.widgets.speech import readable, sentences

_ = Translator("projector")


class Ending(QWidget):
    """Names and places alone. Pupils at their own pace did not race, so they have no podium."""

    def __init__(self, state: State) -> None:
        super().__init__()
        places: dict[int, list[str]] = {}
        for seat, place in state.podium.items() if state.plan.mode != "pace" else ():
            places.setdefault(place, []).append(state.labels[seat])
        self.podium = Podium("star") if places else None
        if self.podium:
            self.podium.show_places(places)
            self.setLayout(column(self.podium))
            self.spoken = _("Podium: {places}", places=self.podium.accessibleName())
            readable(self, self.spoken)
            return
        with speaking(state.plan.language):
            texts = [_("The lesson is over"), _("Thank you for taking part!")]
        labels = (
            Label(texts[0], "display", bold=True, tone="gold", wrap=True, centre=True),
            Label(texts[1], "title", bold=True, tone="on_stage", wrap=True, centre=True),
        )
        self.setLayout(column(None, row(None, Medal("owl", 190), None), *labels, None))
        self.spoken = sentences(*texts)
        readable(self, self.spoken)
