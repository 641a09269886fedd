"""¿Quién quiere ser millonario?: its options, its rules, and the way in for teachers' files."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QLayout

from core import formats
from core.games.millionaire import supply
from core.games.millionaire._kind import RUNGS
from core.games.millionaire.model import (
    BUILT_IN,
    FILE_PREFIX,
    LIFELINE_SECONDS,
    SAME,
    SECONDS,
    Millionaire,
    Supplies,
)
from core.i18n import Translator
from core.play.ages import AGES
from core.play.game import Setup
from gui.catalog import Entry
from gui.context import Context
from gui.games.millionaire._picker import bank_picker
from gui.play._suggestion import Skill, Suggestion
from gui.play.board import Board
from gui.play.fields import Field
from gui.play.page import GamePage
from gui.play.report import Report
from gui.play.rules import Rules
from gui.questions.picker import BankPicker, bank_name
from gui.widgets.basics import Label, column
from gui.widgets.controls import Segments
from gui.widgets.files import FileDrop
from gui.widgets.tiles import Tile, TileRow

_ = Translator("millionaire")

_USUAL_AGES = "9-12"


class MillionairePage(GamePage[Millionaire]):
    model = Millionaire
    measure = _.later("Prize")
    slow_deal = True  # a bank can hold tens of thousands of questions
    counts_down = True

    def __init__(self, context: Context, entry: Entry) -> None:
        super().__init__(context, entry)
        FileDrop(self, self._import)

    @classmethod
    def fields(cls) -> Sequence[Field]:
        limits = {n: formats.seconds(1000 * n, 0) if n else _("No limit") for n in SECONDS}
        ages = {band: title() for band, title in AGES.items()}
        second_ages = {SAME: _("The same"), **ages}
        unseen = {
            True: _("None returns until you have seen the rest of its level."),
            False: _("Any may come up, and the game can be shared with a code."),
        }
        suit = Suggestion("millionaire", _suggest, for_each=True)
        return (
            Field("bank", _("Questions"), control=bank_picker, describe=_describe_bank),
            Field("ages", _("Age"), ages, initial=_USUAL_AGES, applies=_has_ages, suggestion=suit),
            Field(
                "second_ages",
                _("Age of the second player"),
                second_ages,
                control=lambda _context: Segments(_("Age of the second player"), second_ages),
                applies=lambda people, values: people == 2 and _has_ages(people, values),
            ),
            Field("seconds", _("Time for each question"), limits),
            Field("unseen_first", _("Avoid repeating questions"), hint=unseen),
        )

    def rules(self) -> Rules:
        steps = (
            _("Answer 15 questions, each harder than the last, to win the million."),
            _("Choose an answer, then confirm it. A wrong one ends your climb."),
            _("The 5th and 10th prizes are safe: once you win one, you cannot fall below it."),
            _("Before confirming, you can walk away with all that you have won."),
            _(
                "You have three lifelines, once each: 50:50, the audience and a phone call. With "
                "a clock, each adds {n} seconds.",
                n=LIFELINE_SECONDS,
            ),
            _("Two players take turns, each with questions for their age. The greater prize wins."),
        )
        tip = _(
            "Weigh what you could lose against what you could gain. Just after a safe prize a "
            "miss costs nothing, so always answer."
        )
        return Rules(steps, _example, tip)

    def supplies(self, setup: Setup) -> Callable[[], Supplies]:
        return partial(supply.from_store, self.context.store, setup)

    def make_board(self, game: Millionaire) -> Board[Millionaire]:
        from gui.games.millionaire.board import MillionaireBoard  # the setup opens without it

        supply.track(self.context.store, game)
        return MillionaireBoard(self.context, game)

    def seat_status(self, game: Millionaire, seat: int) -> str:
        prize = formats.number(game.prize(seat))
        if game.is_playing(seat):
            return _("Prize so far: {prize}", prize=prize)
        return _("Final prize: {prize}", prize=prize)

    def clock_ms(self, game: Millionaire) -> int | None:
        remaining = game.remaining_ms
        return None if remaining is None else remaining + 999  # 0:00 only when time is up

    def report(self, game: Millionaire) -> Report:
        from gui.games.millionaire import results

        return results.report(game, self.context.store)

    def _import(self, path: Path) -> None:
        self.new_game()
        self.setup_view.puzzle.choose("random")  # a challenge would lock the choice of bank
        picker = self.setup_view.options.controls["bank"]
        assert isinstance(picker, BankPicker)
        picker.import_file(path)


def _suggest(skills: Sequence[Skill | None]) -> dict[str, str]:
    """Give each player their own age band, or for one who gave none, that of their level."""
    bands = [skill.ages or RUNGS[skill.level][0] if skill else _USUAL_AGES for skill in skills]
    return {"ages": bands[0], "second_ages": SAME if bands[-1] == bands[0] else bands[-1]}


def _has_ages(people: int, values: Mapping[str, Any]) -> bool:
    return bool(values["bank"] == BUILT_IN)


def _describe_bank(context: Context, bank: str) -> str:
    if bank.startswith(FILE_PREFIX):
        return bank.removeprefix(FILE_PREFIX)
    return bank_name(context, bank)


def _example() -> QLayout:
    tiles = [
        Tile(formats.number(1_000), "bad", "soft", _("Wrong")),
        Tile(formats.number(4_000), "warn", "soft", _("Walk away")),
        Tile(formats.number(8_000), "good", "solid", _("Right")),
    ]
    return column(
        Label(_("On question 8 you have 4,000:"), centre=True),
        TileRow(tiles, tallest=56, shortest=32, aspect=2.2, captions=True),
        gap=4,
    )
