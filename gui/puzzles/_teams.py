"""The teams of a match: each is made with one click, and has a name and a level."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.errors import UserError
from core.i18n import Translator
from core.play.names import clean_name, clean_names, name_key
from core.puzzles import LEVELS
from core.runs import MOST_SEATS, TEAM_LEVEL
from gui.players import ask_text
from gui.widgets.basics import Button, Elided, Picture, clear, column, row
from gui.widgets.controls import Dropdown

_ = Translator("runs")

_NAMES = (
    _.later("Team Lion"),
    _.later("Team Wolf"),
    _.later("Team Bear"),
    _.later("Team Lynx"),
    _.later("Team Puma"),
    _.later("Team Cat"),
)


@dataclass
class Team:
    name: str
    level: int = TEAM_LEVEL


class Teams(QWidget):
    """`players` gives the names of the people who play too, which no team may take."""

    changed = Signal()

    def __init__(self, players: Callable[[], Collection[str]]) -> None:
        super().__init__()
        self._players = players
        self.teams: list[Team] = []
        self.levels: list[Dropdown] = []
        self._rows = column(gap=4)
        self.add = Button(_("Add a team"), self._add, icon="flag")
        self.setLayout(column(self._rows, self.add, gap=6))

    def stored(self) -> list[list[Any]]:
        return [[team.name, team.level] for team in self.teams]

    def show_stored(self, stored: Any) -> None:
        """Show what `stored` returned; no teams if it has been damaged."""
        try:
            names = clean_names([name for name, _level in stored[:MOST_SEATS]])
            levels = [LEVELS[LEVELS.index(level)] for _name, level in stored]
        except (TypeError, ValueError, KeyError, UserError):
            names, levels = (), []
        self.teams = list(map(Team, names, levels))
        self._refresh()

    def _taken(self) -> set[str]:
        return {name_key(name) for name in (*self._players(), *(t.name for t in self.teams))}

    def _add(self) -> None:
        name = next(name() for name in _NAMES if name_key(name()) not in self._taken())
        self.teams.append(Team(name))
        self._refresh()

    def _remove(self, team: Team) -> None:
        self.teams.remove(team)
        self._refresh()

    def _ask_name(self, team: Team) -> None:
        ask_text(self, _("Team name"), partial(self._rename, team), team.name)

    def _rename(self, team: Team, text: str) -> None:
        name = clean_name(text)
        if name_key(name) in self._taken() - {name_key(team.name)}:
            raise UserError(_("{name} is already in the match. Choose another name.", name=name))
        team.name = name
        self._refresh()

    def _set_levels(self) -> None:
        for team, level in zip(self.teams, self.levels, strict=True):
            team.level = level.value()

    def _refresh(self) -> None:
        focused = self.window().focusWidget()
        if focused and self.isAncestorOf(focused):
            self.add.setEnabled(True)
            self.add.setFocus()
        clear(self._rows)
        self.levels = []
        for team in self.teams:
            choices = {level: _("Level {n}", n=level) for level in LEVELS}
            self.levels.append(level := Dropdown(_("Level of {name}", name=team.name), choices))
            level.set_value(team.level)
            level.changed.connect(self._set_levels)
            level.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
            level.box.setMinimumContentsLength(6)
            rename, remove = (
                Button(text, partial(action, team), "quiet", icon=icon, icon_only=True)
                for text, action, icon in (
                    (_("Rename {name}", name=team.name), self._ask_name, "edit"),
                    (_("Remove {name}", name=team.name), self._remove, "cross"),
                )
            )
            name = Elided(team.name, bold=True)
            self._rows.addLayout(row(Picture("flag", 20), (name, 1), rename, level, remove, gap=4))
        self.changed.emit()
