"""Los dos números: its options, rules and closing statistics."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QLayout, QWidget

from core import formats
from core.games.two_numbers import coach, wording
from core.games.two_numbers.game import Decider, Phase, TwoNumbers
from core.games.two_numbers.puzzles import Operation, Puzzle
from core.games.two_numbers.question import Variant
from core.games.two_numbers.worksheet import about, make_sheet
from core.i18n import Translator
from core.printing.document import write_pdf
from core.printing.job import PrintJob
from core.progress import Progress
from gui.games.two_numbers.board import TwoNumbersBoard
from gui.games.two_numbers.results import AnswersTable, figures
from gui.play._suggestion import Suggestion
from gui.play.fields import Field, Preset
from gui.play.page import GamePage
from gui.play.report import Report
from gui.play.rules import Rules
from gui.printing import PrintDialog
from gui.widgets.basics import Button, Label, column
from gui.widgets.tiles import Tile, TileRow

_ = Translator("two-numbers")

# The harder variants change the rules, so past the labelled clues only the numbers grow.
_SUGGESTION = Suggestion.by_level(
    "two-numbers",
    {
        level: {"variant": variant.value, "highest": highest}
        for level, variant, highest in (
            (1, Variant.LABELLED, 20),
            (3, Variant.CLASSIC, 20),
            (4, Variant.CLASSIC, 50),
            (5, Variant.CLASSIC, 100),
            (7, Variant.CLASSIC, 200),
            (9, Variant.CLASSIC, 500),
            (10, Variant.CLASSIC, 1000),
        )
    },
)


class TwoNumbersPage(GamePage[TwoNumbers]):
    model = TwoNumbers
    measure = _.later("Right answers")
    slow_deal = True  # up to 9,999 there are 73,000 pairs to rank

    @classmethod
    def fields(cls) -> Sequence[Field]:
        stops = (10, 20, 30, 50, 100, 200, 500, 1000, 2000, 5000, 9999)
        titles = {variant.value: title() for variant, title in coach.TITLES.items()}
        looks = {
            Variant.LABELLED: (_("Ages 6 to 8"), list(map(wording.sign, Operation))),
            Variant.CLASSIC: (_("4 clues, mixed"), "????"),
            Variant.MISSING: (_("3 of the 4 clues"), "???"),
            Variant.IMPOSTOR: (_("5 clues, 1 false"), "??!??"),
            Variant.TWO_CLUES: (_("2 of the 4 clues"), "??"),
            Variant.TWO_PAIRS: (_("8 clues, mixed"), "????????"),
        }
        presets = [
            Preset(titles[variant], detail, {"variant": variant.value}, tiles)
            for variant, (detail, tiles) in looks.items()
        ]
        bounds = {variant.value: _bounds(variant, stops[0], stops[-1]) for variant in Variant}
        return (
            Field("variant", _("Variant"), titles, bounds, presets=presets, suggestion=_SUGGESTION),
            Field("highest", _("Highest number"), stops=stops),
            Field("rounds", _("Rounds")),
        )

    def rules(self) -> Rules:
        steps = (
            _("The computer thinks of two numbers. One can be divided exactly by the other."),
            _("You see their sum, difference, product and quotient, but not which is which."),
            _("Enter the two numbers, in either order. You have one try in each round."),
            _(
                "Other variants label the clues, leave some out, add a false one or mix those of "
                "two pairs."
            ),
            _(
                "The clock runs only while a question is on the screen. You can ask for hints, "
                "but then the game sets no personal best."
            ),
            _(
                "With two players, each plays all their rounds in turn. Whoever gets more "
                "right wins; in a tie, the faster player."
            ),
        )
        tip = _(
            "Try any pair, work out its four results and compare them with the clues. Are they too "
            "big or too small? Change one number and try again."
        )
        return Rules(steps, _example, tip)

    def make_board(self, game: TwoNumbers) -> TwoNumbersBoard:
        return TwoNumbersBoard(self.context, game)

    def setup_extras(self) -> Sequence[QWidget]:
        return (Button(_("Print a worksheet"), self._print, icon="print", big=True),)

    def seat_status(self, game: TwoNumbers, seat: int) -> str:
        if not game.answers[seat]:
            return _.plural("{n} round to play", "{n} rounds to play", game.rounds)
        hits = _.plural("{n} right answer", "{n} right answers", game.hits(seat))
        return f"{hits} · {formats.seconds(sum(game.times_ms(seat)))}"

    def clock_ms(self, game: TwoNumbers) -> int | None:
        return game.question_ms if game.phase in (Phase.QUESTION, Phase.FEEDBACK) else None

    def report(self, game: TwoNumbers) -> Report:
        seats = range(game.seats)
        table = AnswersTable(game, seats, whole=True)
        if game.seats == 1:
            headline = _("{hits} out of {rounds}", hits=game.hits(0), rounds=game.rounds)
            success = 2 * game.hits(0) > game.rounds
            return Report("", headline, figures=figures(game, seats), extra=table, success=success)
        detail = {
            Decider.HITS: _("Decided by the number of right answers."),
            Decider.TIME: _("Both got the same number right, so the faster player wins."),
            Decider.DRAW: _("Both got the same number right, in the same time."),
        }[game.decider()]
        if game.result().winner != game.tally().winner:
            detail = _("A tie. The quicker time had a pause or help, so it does not decide.")
        return Report(detail, figures=figures(game, seats), extra=table)

    def _print(self) -> None:
        options, seed = self.setup_view.options.values(), self.context.next_seed()
        variant = Variant(options["variant"])
        highest = variant.limit(options["highest"])

        def make(path: Path, job: PrintJob, progress: Progress) -> None:
            write_pdf(path, job, lambda sheet: make_sheet(seed, sheet, highest, variant), progress)

        holds = f"{coach.TITLES[variant]()}. {about(highest)}"
        PrintDialog(self, self.context, self.entry.title(), make, holds).open()


def _bounds(variant: Variant, least: int, most: int) -> str:
    """Say where a variant does not follow the highest number, if anywhere."""
    if variant.limit(most) < most:
        return _("Its highest number is {n} at most.", n=variant.limit(most))
    if variant.limit(least) > least:
        return _("Its highest number is {n} at least.", n=variant.limit(least))
    return ""


def _example() -> QLayout:
    puzzle = Puzzle(12, 3)
    tiles = [
        Tile(str(puzzle.value(operation)), "teal", caption=wording.expression(puzzle, operation))
        for operation in Operation
    ]
    return column(
        TileRow(tiles, tallest=52, shortest=52, aspect=1.3, captions=True),
        Label(_("These clues come from 12 and 3."), wrap=True, centre=True),
        gap=4,
    )
