"""Series numéricas: its options, rules, worksheets and closing statistics."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QLayout, QWidget

from core import formats
from core.games.series import wording
from core.games.series.explanation import plain
from core.games.series.game import ADAPTIVE, ENDLESS, LENGTHS, Attempt, Player, SeriesGame
from core.games.series.kinds.adding import SecondDifferences
from core.games.series.series import ALL_LEVELS, COUNTING, SKIP_COUNTING, points_at
from core.games.series.worksheet import PER_SHEET, make_sheet
from core.i18n import Translator
from core.printing.document import write_pdf
from core.printing.job import PrintJob
from core.progress import Progress
from core.storage.results import total_score
from gui import theme
from gui.games.series.board import SeriesBoard
from gui.games.series.diagram import Diagram
from gui.play._suggestion import Skill, Suggestion
from gui.play.fields import Field, Preset
from gui.play.page import GamePage
from gui.play.report import Report
from gui.play.rules import Rules
from gui.printing import PrintDialog
from gui.widgets.basics import Button, Label, column
from gui.widgets.table import Cell, Table
from gui.widgets.tiles import Tile

_ = Translator("series")

_SUITED = {1: COUNTING, 2: SKIP_COUNTING, 3: 1, 4: 2, 5: 2, 6: 3, 7: 3, 8: 4, 9: 5, 10: 5}
"""The game's level for each level of the puzzles."""


class SeriesPage(GamePage[SeriesGame]):
    model = SeriesGame
    measure = _.later("Points")

    @classmethod
    def fields(cls) -> Sequence[Field]:
        levels = {ADAPTIVE: wording.level_name(ADAPTIVE)}
        hints = {ADAPTIVE: _("Harder when you are right, and easier when you miss.")}
        for level in ALL_LEVELS:
            levels[level] = f"{wording.level_label(level)} · {wording.level_name(level)}"
            hints[level] = _("{points} points for each series.", points=points_at(level))
        looks = {
            COUNTING: (_("Age 6: by ones, to 20"), ("1", "2", "3", "?")),
            SKIP_COUNTING: (_("Twos, fives and tens"), ("2", "4", "6", "?")),
            ADAPTIVE: (_("From age 7 to adult"), ("1", "4", "9", "?")),
        }
        presets = [
            Preset(wording.level_name(level), detail, {"level": level}, tiles)
            for level, (detail, tiles) in looks.items()
        ]
        suggestion = Suggestion("series", _suggest)
        lengths = {n: _("No limit") if n == ENDLESS else str(n) for n in LENGTHS}
        return (
            Field("level", _("Level"), levels, hints, presets=presets, suggestion=suggestion),
            Field("length", _("Series per player"), lengths),
        )

    def rules(self) -> Rules:
        steps = (
            _("One term of the series is missing, at the end or in the middle."),
            _("Find the rule and enter the number. It can be negative. You have one try."),
            _(
                "A right answer earns 10 points times the level, or 5 at levels A and B. A miss "
                "costs nothing."
            ),
            _("Two players take turns, each with their own series."),
            _("Press ! or “End the game” to stop. Your points join your all-time score."),
        )
        tip = _(
            "Write down the jumps between the terms. If they grow fast, divide instead. If the "
            "series goes up and down, read every other term."
        )
        return Rules(steps, _example, tip)

    def make_board(self, game: SeriesGame) -> SeriesBoard:
        return SeriesBoard(self.context, game)

    def setup_extras(self) -> Sequence[QWidget]:
        return (Button(_("Print a worksheet"), self._print, icon="print", big=True),)

    def seat_status(self, game: SeriesGame, seat: int) -> str:
        player = game.players[seat]
        return _(
            "{score} points · all-time: {total}",
            score=formats.number(player.score),
            total=formats.number(self._all_time(game, player)),
        )

    def report(self, game: SeriesGame) -> Report:
        players = game.players
        figures = [
            (_("Points"), [formats.number(player.score) for player in players]),
            (_("Right"), [f"{player.right} / {len(player.attempts)}" for player in players]),
            (_("Best streak"), [str(player.longest_streak) for player in players]),
            (_("Highest level solved"), [_highest_level(player) for player in players]),
            (_("Mean time"), [_mean_time(player) for player in players]),
            (_("All-time score"), [formats.number(self._all_time(game, p)) for p in players]),
        ]
        headers = [_("Player"), _("Series"), _("Term"), _("Answer"), _("Points")]
        rows: list[list[str | Cell]] = [
            [Cell(player.name, theme.seat_tone(seat)), *_cells(attempt)]
            for seat, player in enumerate(players)
            for attempt in player.attempts
        ]
        if game.seats == 1:
            headers, rows = headers[1:], [cells[1:] for cells in rows]
        places = range(len(headers))
        table = Table(
            _("Series played"), headers, rows, right=places[-3:], wide=[places[-4]], whole=True
        )
        alone = _("{points} points", points=formats.number(players[0].score))
        return Report(
            _unevenness(players),
            headline=alone if game.seats == 1 else "",
            figures=figures,
            extra=table if rows else None,
            success=game.seats > 1 or 2 * players[0].right > len(players[0].attempts),
        )

    def _all_time(self, game: SeriesGame, player: Player) -> int:
        """The records hold a game from the moment that it ends, and not before."""
        recorded = total_score(self.context.store, player.name, game.id)
        return recorded if game.over else recorded + player.score

    def _print(self) -> None:
        level, seed = self.setup_view.options.values()["level"], self.context.next_seed()

        def make(path: Path, job: PrintJob, progress: Progress) -> None:
            write_pdf(path, job, lambda sheet: make_sheet(seed, sheet, level), progress)

        if level == ADAPTIVE:
            about = _("{n} series on each sheet, from easiest to hardest.", n=PER_SHEET)
        else:
            label = wording.level_label(level)
            about = _("{n} series of level {level} on each sheet.", n=PER_SHEET, level=label)
        PrintDialog(self, self.context, wording.title(), make, about).open()


def _suggest(skills: Sequence[Skill | None]) -> dict[str, int]:
    """Suit the weaker player, or let the game adapt to each of two who differ and can both add."""
    levels = {_SUITED[skill.level] for skill in skills if skill}
    return {"level": ADAPTIVE if len(levels) > 1 and min(levels) > 0 else min(levels)}


def _unevenness(players: Sequence[Player]) -> str:
    """Own up to a game that was ended in the middle of a round."""
    if len({len(player.attempts) for player in players}) == 1:
        return ""
    ahead = max(players, key=lambda player: len(player.attempts))
    return _(
        "The game ended in mid-round, so {name}'s last series does not count for the win.",
        name=ahead.name,
    )


def _highest_level(player: Player) -> str:
    levels = [attempt.series.difficulty for attempt in player.attempts if attempt.right]
    return wording.level_label(max(levels)) if levels else "–"


def _mean_time(player: Player) -> str:
    return formats.seconds(player.time_ms / len(player.attempts)) if player.attempts else "–"


def _cells(attempt: Attempt) -> list[str | Cell]:
    return [
        attempt.series.render(),
        plain(attempt.series.answer),
        "–" if attempt.given is None else plain(attempt.given),
        Cell(f"+{attempt.points}", "good") if attempt.right else Cell("0", "bad"),
    ]


def _example() -> QLayout:
    series = SecondDifferences((2, 3, 6, 11, 18), gap=4)
    explanation, diagram = series.explain(), Diagram(least_height=100)
    diagram.show_series(series, Tile(plain(series.answer), "good"), explanation.rows)
    return column(diagram, Label(explanation.rule, wrap=True, centre=True), gap=4)
