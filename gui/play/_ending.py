"""Gathers what the dialog at the end of a game has to say."""

from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget

from core.i18n import Translator
from core.play import challenge
from core.play.fairness import Advantage
from core.play.game import G, Game, Standing
from core.storage import records
from gui.play.report import Finisher, ReportDialog

if TYPE_CHECKING:
    from gui.play.page import GamePage

_ = Translator("game")


def closing_dialog(parent: QWidget, page: "GamePage[G]", game: G, token: str) -> ReportDialog:
    """Return the dialog of a finished game, whose rows in the records have this `token`."""
    result = game.result()
    bests = records.new_bests(page.context.store, token, game.lower_is_better)
    finishers = [
        Finisher(
            page.seat_name(game, seat),
            seat == result.winner,
            seat in bests,
            each.helped,
            _mark(game, seat, each),
        )
        for seat, each in enumerate(result.standings)
    ]
    return ReportDialog(parent, page.report(game), finishers, challenge.code_of(game))


def _mark(game: Game[Any], seat: int, standing: Standing) -> str:
    """Name the advantage that keeps a seat from a best, where "With help" would puzzle."""
    if standing.repeated:
        return _("Seen before")
    if Advantage.ANSWERS in game.advantages(seat) or game.tally().standings[seat].helped:
        return ""
    return _("Paused") if standing.helped else ""
