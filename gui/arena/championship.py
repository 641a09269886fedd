"""A championship in play or over: its boards, bracket, podium and games."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from core.arena import wording
from core.arena.bracket import Knockout
from core.arena.championship import Plan
from core.arena.state import State
from core.errors import UserError
from core.i18n import Translator
from core.writing import write_bytes
from gui import theme
from gui.arena.bracket import BracketView
from gui.arena.games import GamesView
from gui.arena.live import Wall
from gui.arena.podium import Podium
from gui.arena.replay import ReplayDialog
from gui.arena.service import ArenaService
from gui.tasks import Task
from gui.widgets.basics import Button, Label, column, holder, row, scrolled
from gui.widgets.controls import Segments
from gui.widgets.files import choose_to_save
from gui.widgets.message import Message
from gui.widgets.views import Views

_ = Translator("arena")


class ChampionshipView(QWidget):
    """Only the tab in view is kept up to date."""

    def __init__(self, service: ArenaService, resume: Callable[[Plan], None]) -> None:
        super().__init__()
        self._service = service
        self._state = State()
        self._stage: tuple[object, ...] = ()
        names = {"live": _("Live"), "podium": _("Podium"), "bracket": "", "games": _("Games")}
        self.tabs = Segments(_("View"), names)
        self.tabs.changed.connect(self._show_tab)
        self.pace = Segments(
            _("Pace"), {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast")}
        )
        self.pace.set_value(service.pace)
        self.pace.changed.connect(lambda: service.set_pace(self.pace.value()))
        self._pacing = holder(row(Label(_("Pace"), tone="muted"), self.pace, gap=8))
        self._export = Button(_("Export CSV"), self._choose_file, icon="save")
        self._resume = Button(_("Resume"), lambda: resume(self._plan), "primary", icon="play")
        self.summary, self.bracket = BracketView(following=True), BracketView()
        self.wall, self.podium, self.games = Wall(), Podium(), GamesView()
        for view in (self.summary, self.bracket, self.wall):
            view.picked.connect(self.replay)
        self.games.picked.connect(self.replay)
        self._pages = {
            "live": holder(row((scrolled(column(self.summary)), 1), (self.wall, 1))),
            "podium": self.podium,
            "bracket": scrolled(column(self.bracket)),
            "games": self.games,
        }
        self._stack = Views(*self._pages.values())
        self.message = Message()
        self._news = ""
        bar = row(self.tabs, None, self._pacing, self._export, self._resume, gap=8)
        self.setLayout(column(bar, (self._stack, 1), self.message, gap=8))

    @property
    def _plan(self) -> Plan:
        assert self._state.plan
        return self._state.plan

    def show_state(self, state: State) -> None:
        self._state, bracket = state, state.bracket
        assert bracket
        playing = state.phase == "playing"
        # The phase is not enough: a resumed championship can end before it is seen playing.
        if (stage := (state.phase, state.plan, bracket.finished)) != self._stage:
            self._stage = stage
            tabs = self.tabs.buttons
            tabs["live"].setVisible(playing)
            tabs["live"].setEnabled(playing)
            tabs["podium"].setVisible(bracket.finished and not playing)
            tabs["podium"].setEnabled(bracket.finished and not playing)
            tabs["bracket"].setText(_("Bracket") if isinstance(bracket, Knockout) else _("Table"))
            self.tabs.set_value("live" if playing else "podium" if bracket.finished else "bracket")
            # Room for two lines, so that the boards keep still as the news changes.
            self.message.setMinimumHeight(theme.scaled(52 if playing else 38))
            self._pacing.setVisible(playing)
            self._export.setVisible(not playing)
            self._resume.setVisible(not playing and not bracket.finished)
        text, tone = _news(state)
        if text != self._news:
            self._news = text
            self.message.say(text, tone)
        self._show_tab()

    def replay(self, number: int, index: int = 0) -> None:
        bracket = self._state.bracket
        if bracket and index < len((match := bracket.matches[number]).games):
            ReplayDialog(self, wording.round_name(bracket, match), match, index).open()

    def _show_tab(self) -> None:
        state, tab = self._state, self.tabs.value()
        assert state.bracket
        self._stack.setCurrentWidget(self._pages[tab])
        if tab == "live":
            self.summary.show_bracket(state.bracket, state.live)
            self.wall.show_games(state.bracket, state.live)
        elif tab == "podium":
            self.podium.show_names(state.bracket.podium)
        elif tab == "bracket":
            self.bracket.show_bracket(state.bracket, state.live)
        else:
            self.games.show_bracket(state.bracket)

    def _choose_file(self) -> None:
        name = _("championship-{day}.csv", day=self._plan.begun.partition("T")[0])
        choose_to_save(self, _("Export CSV"), name, self._save)

    def _save(self, path: Path) -> None:
        bracket = self._state.bracket
        assert bracket

        def failed(error: UserError) -> None:
            self.message.say(str(error), "bad")

        Task(
            self,
            lambda _progress: write_bytes(path, wording.results_csv(bracket)),
            lambda _none: self.message.say(_("Saved as “{name}”.", name=path), "good"),
            failed,
        )


def _news(state: State) -> tuple[str, theme.Tone]:
    assert state.bracket
    if state.phase == "review":
        if state.bracket.finished:
            podium = state.bracket.podium
            news = _("{name} wins the championship!", name=podium[0])
            if podium != state.bracket.ranking[:3]:
                news += " " + _("Built-in bots give up their podium places to students.")
            return news, "good"
        return _("This championship was stopped. Its finished games are saved."), "warn"
    if (match := state.latest) is None:
        return _("Each pairing plays twice, so that both bots move first once."), "accent"
    game = match.games[-1]
    if game.forfeited:
        return game.sentence(), "warn"
    return wording.verdict(match) if match.winner else game.sentence(), "accent"
