"""Setting up a match: players and teams, kinds, rounds, and whether all share a level."""

from collections.abc import Sequence
from typing import Any

from core.i18n import Translator
from core.play.game import Setup
from core.play.names import clean_names, name_key
from core.puzzles import LEVELS
from core.runs import MOST_SEATS, OWN_LEVEL, TEAM_LEVEL, Match
from core.storage import profiles
from gui.context import Context
from gui.play.fields import Field
from gui.puzzles._setup import RunSetup, own_material_fields
from gui.puzzles._teams import Teams
from gui.widgets.basics import Card, Label, row
from gui.widgets.controls import Dropdown, Stepper, Switch

_ = Translator("runs")


def fields() -> Sequence[Field]:
    return Field("rounds", _("Rounds")), *own_material_fields()


class MatchSetup(RunSetup):
    kinds_key = "kinds"

    def __init__(self, context: Context) -> None:
        super().__init__(context, Match, fields(), ())
        self.teams = Teams(self.players.chosen)
        self.who.body.addWidget(self.teams)
        self.who.body.addStretch(1)
        option = next(each for each in Match.options if each.key == "rounds")
        assert option.values
        self.rounds = Stepper(_("Rounds"), option.values[0], option.values[-1])
        self.rounds.set_value(option.default)
        self.rounds.setFixedWidth(190)
        self.same = Switch(_("Same level for all"))
        self.level = Dropdown(_("Everyone's level"), {n: str(n) for n in LEVELS})
        self.level.box.setMinimumContentsLength(2)
        self.level.set_value(TEAM_LEVEL)
        self.same.changed.connect(self.refresh)
        self._fair = Label(_("Each plays at their own level."), "small", tone="muted", wrap=True)
        self._terms = Card(
            row((Label(_("Rounds"), bold=True), 1), self.rounds),
            row(self.same, (self.level, 1), gap=2),
            self._fair,
            gap=4,
            margin=12,
        )
        self.right.insertWidget(1, self._terms)
        self.controls |= {"rounds": self.rounds, "same": self.same, "level": self.level}
        self.players.set_limits(0, MOST_SEATS)
        self.teams.changed.connect(self._seat_teams)
        self.teams.show_stored(self.recall().get("teams", []))

    def values(self) -> dict[str, Any]:
        return {
            **super().values(),
            "rounds": self.rounds.value(),
            "level": self.level.value() if self.same.value() else OWN_LEVEL,
            "team_levels": [team.level for team in self.teams.teams],
        }

    def setup(self) -> Setup:
        people = self.players.chosen()
        names = clean_names([*people, *(team.name for team in self.teams.teams)])
        teams = tuple(range(len(people), len(names)))
        return Setup(names, self.values(), self.context.next_seed(), teams=teams)

    def choices(self) -> dict[str, Any]:
        return {**super().choices(), "teams": self.teams.stored()}

    def refresh(self) -> None:
        super().refresh()
        same = self.same.value()
        self.level.setVisible(same)
        self._fair.setVisible(not same and self.folded)
        for level in self.teams.levels:
            level.setEnabled(not same)
        self.teams.add.setEnabled(len(self.players.chosen()) + len(self.teams.teams) < MOST_SEATS)

    def _seat_teams(self) -> None:
        """Leave the players the seats that are free. A stand-in gives way to a team."""
        count = len(self.teams.teams)
        known = {name_key(each.name) for each in profiles.everyone(self.context.store)}
        people = [name for name in self.players.chosen() if not count or name_key(name) in known]
        self.players.set_limits(max(0, 2 - count), MOST_SEATS - count)
        self.players.set_chosen(people)
        self.players.setVisible(count < MOST_SEATS)
        self.refresh()
